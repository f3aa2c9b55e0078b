//! Running under a limit on memory, as judges and batch systems set with `ulimit -v`.
//!
//! Such a limit counts addresses that are only reserved. So the command reserves few, and if it
//! still runs out, it says so and exits with code 3 in place of aborting.

#![allow(
    unsafe_code,
    reason = "an allocator and `mallopt` have no safe interface"
)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};

/// The system's allocator, but for what happens when it fails.
pub struct Allocator;

// SAFETY: each call is passed on to `System` as it is, and gives what that gives or never returns.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        or_exit(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        or_exit(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above.
        or_exit(unsafe { System.realloc(block, layout, size) }, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn or_exit(block: *mut u8, bytes: usize) -> *mut u8 {
    if block.is_null() {
        // Standard error has no buffer, so this allocates nothing.
        let _ = writeln!(
            io::stderr(),
            "error: out of memory: {} KB more were needed",
            bytes.div_ceil(1000)
        );
        std::process::exit(3);
    }
    block
}

/// To be called before any thread starts. glibc reserves 64 MiB for each thread's own heap, and
/// eight of those use up even a limit of 512 MiB. So under a limit they share one.
pub fn share_one_heap_if_limited() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    if rustix::process::getrlimit(rustix::process::Resource::As)
        .current
        .is_some()
    {
        // SAFETY: it only changes a setting, and no other thread is allocating.
        unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
    }
}
