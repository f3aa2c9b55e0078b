//! The processor's special instructions. This is the engine's only `unsafe`.

#![allow(unsafe_code)]

/// Which instructions the search's inner loop may use.
#[derive(Clone, Copy, Debug)]
pub struct Instructions {
    /// On x86-64, true only if the processor has all that `run_tuned` enables.
    tuned: bool,
}

impl Instructions {
    /// Those that every processor of the target has.
    pub const PORTABLE: Self = Self { tuned: false };

    /// The best that this processor has.
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            return Self { tuned: true };
        }
        // WebAssembly cannot ask: a module with `simd128` loads only where that works.
        Self {
            tuned: cfg!(target_feature = "simd128"),
        }
    }

    /// Runs `work`, which is compiled once for each kind of processor. For that, it and all that
    /// it calls in its inner loop must be `#[inline(always)]`.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        if self.tuned {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: only `detect` sets `tuned`, and only when the processor has these features.
            return unsafe { run_tuned(work) };
        }
        run_portable(work)
    }

    /// A hidden layer's output: the sum of `max(units + plus - minus, 0) * weights`, where all
    /// arithmetic wraps. `N` is a multiple of 16.
    #[inline(always)]
    pub fn rectified_dot<const N: usize>(
        self,
        units: &[i16; N],
        plus: &[i16; N],
        minus: &[i16; N],
        weights: &[i16; N],
    ) -> i32 {
        if self.tuned {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: only `detect` sets `tuned`, and only when the processor has AVX2.
            return unsafe { avx2::rectified_dot(units, plus, minus, weights) };
        }
        #[cfg(target_feature = "simd128")]
        if self.tuned {
            return simd128::rectified_dot(units, plus, minus, weights);
        }
        (0..N).fold(0, |sum: i32, index| {
            let unit = units[index]
                .wrapping_add(plus[index])
                .wrapping_sub(minus[index]);
            sum.wrapping_add(i32::from(unit.max(0)) * i32::from(weights[index]))
        })
    }
}

#[cfg(target_feature = "simd128")]
mod simd128 {
    use std::arch::wasm32::*;

    #[inline(always)]
    pub fn rectified_dot<const N: usize>(
        units: &[i16; N],
        plus: &[i16; N],
        minus: &[i16; N],
        weights: &[i16; N],
    ) -> i32 {
        let zero = i32x4_splat(0);
        let mut sums = zero;
        // The compiler unrolls two short loops, but not one long one.
        for half in [0, N / 2] {
            for at in (half..half + N / 2).step_by(8) {
                // SAFETY: the slice is the 16 bytes that are read, and they need no alignment.
                let load =
                    |numbers: &[i16; N]| unsafe { v128_load(numbers[at..at + 8].as_ptr().cast()) };
                let unit = i16x8_sub(i16x8_add(load(units), load(plus)), load(minus));
                sums = i32x4_add(sums, i32x4_dot_i16x8(i16x8_max(unit, zero), load(weights)));
            }
        }
        let two = i32x4_add(sums, i32x4_shuffle::<2, 3, 0, 1>(sums, sums));
        i32x4_extract_lane::<0>(two).wrapping_add(i32x4_extract_lane::<1>(two))
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn rectified_dot<const N: usize>(
        units: &[i16; N],
        plus: &[i16; N],
        minus: &[i16; N],
        weights: &[i16; N],
    ) -> i32 {
        let zero = _mm256_setzero_si256();
        let mut sums = zero;
        for at in (0..N).step_by(16) {
            let load = |numbers: &[i16; N]| {
                // SAFETY: the slice is the 32 bytes that are read, and they need no alignment.
                unsafe { _mm256_loadu_si256(numbers[at..at + 16].as_ptr().cast()) }
            };
            let unit = _mm256_sub_epi16(_mm256_add_epi16(load(units), load(plus)), load(minus));
            let products = _mm256_madd_epi16(_mm256_max_epi16(unit, zero), load(weights));
            sums = _mm256_add_epi32(sums, products);
        }
        let four = _mm_add_epi32(
            _mm256_castsi256_si128(sums),
            _mm256_extracti128_si256::<1>(sums),
        );
        let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
        _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
    }
}

/// A browser optimises a busy function only for its next call, so the inner loop must not become
/// part of one that runs for the whole search.
#[inline(never)]
fn run_portable<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn run_tuned<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Starts to bring `items[index]` into the cache, without waiting for it. Any index is harmless.
#[inline(always)]
pub fn prefetch<T: Copy>(items: &[T], index: usize) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch of any address cannot fault.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(items.as_ptr().wrapping_add(index).cast());
    }
    // Elsewhere a plain load starts the fetch, and nothing waits for its result.
    #[cfg(not(target_arch = "x86_64"))]
    std::hint::black_box(items.get(index).copied());
}
