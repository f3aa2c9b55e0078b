//! Large blocks of memory, whose lack is an error and not an abort.

use crate::error::TablesError;

pub use system::Block;

/// What must be left after a large block, for stacks and small blocks, which cannot fail cleanly.
const HEADROOM: usize = 6 << 20;

/// The address space to allow for each thread. It is only tried for, and never touched.
const BYTES_A_THREAD: usize = 32 << 20;

/// Less than this is taken without asking, since asking would slow the many easy searches down.
const SMALL: usize = 4 << 20;

/// For tables of this size, free memory and disk are checked before the work starts. Smaller ones
/// are simply tried: that costs seconds, and a system's figures can be too low.
pub const HUGE: u64 = 1 << 30;

/// Whether that much more may be allocated for something that only makes a search faster.
///
/// It must be asked beforehand: a program's allocator may end it in place of refusing, and a block
/// that only just fits would leave no room for what cannot be done without.
pub fn can_spare(bytes: usize) -> bool {
    bytes < SMALL || system::fits(bytes.saturating_add(HEADROOM))
}

/// Refuses work that needs gigabytes, if the machine has not so much free. The system would lend
/// them all the same, and minutes later kill the process, or swap for ever.
pub fn require(bytes: u64) -> Result<(), TablesError> {
    let fits = || usize::try_from(bytes).is_ok_and(system::fits) && bytes <= system::available();
    if bytes < HUGE || fits() {
        Ok(())
    } else {
        Err(TablesError::OutOfMemory { bytes })
    }
}

pub fn zeroed(bytes: u64) -> Result<Block, TablesError> {
    let block =
        system::zeroed(HEADROOM).and_then(|_headroom| system::zeroed(bytes.try_into().ok()?));
    block.ok_or(TablesError::OutOfMemory {
        bytes: bytes + HEADROOM as u64,
    })
}

/// As many of `wanted` threads as a limit on memory leaves room for, beside the tables. A thread
/// that is short of memory as it starts can take the process down with it.
pub fn affordable_threads(wanted: usize) -> usize {
    let fits = |threads: &usize| system::fits(threads.saturating_mul(BYTES_A_THREAD));
    let halves = std::iter::successors(Some(wanted), |threads| Some(threads / 2));
    (halves.take_while(|&threads| threads > 1).find(fits)).unwrap_or(1)
}

#[cfg(not(target_family = "wasm"))]
mod system {
    pub type Block = memmap2::MmapMut;

    pub fn fits(bytes: usize) -> bool {
        Block::map_anon(bytes).is_ok()
    }

    /// The memory that is free, within a container's limit too.
    pub fn available() -> u64 {
        if !sysinfo::IS_SUPPORTED_SYSTEM {
            return u64::MAX;
        }
        let mut system = sysinfo::System::new();
        system.refresh_memory();
        // A container's own figure for free memory counts cached files as used.
        let limits = system.cgroup_limits();
        let allowed = limits.map_or(u64::MAX, |limits| {
            limits.total_memory.saturating_sub(limits.rss)
        });
        system.available_memory().min(allowed)
    }

    /// Tables are read at scattered places, which with small pages would mostly miss the TLB.
    pub fn zeroed(bytes: usize) -> Option<Block> {
        let block = Block::map_anon(bytes).ok()?;
        #[cfg(target_os = "linux")]
        let _ = block.advise(memmap2::Advice::HugePage);
        Some(block)
    }
}

#[cfg(target_family = "wasm")]
mod system {
    pub type Block = Vec<u8>;

    pub fn fits(bytes: usize) -> bool {
        let mut block = Block::new();
        let fits = block.try_reserve_exact(bytes).is_ok();
        // The compiler may leave out an allocation that is never used.
        std::hint::black_box(block);
        fits
    }

    /// A browser does not say.
    pub fn available() -> u64 {
        u64::MAX
    }

    pub fn zeroed(bytes: usize) -> Option<Block> {
        let mut block = Block::new();
        block.try_reserve_exact(bytes).ok()?;
        block.resize(bytes, 0);
        Some(block)
    }
}
