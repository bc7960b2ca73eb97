#![allow(unsafe_code)]

/// glibc gives each thread a heap of its own, and each keeps the megabytes of picture buffers that it once
/// needed. With one heap, a long-running bot's memory stays flat. Call this before starting any thread.
pub fn use_one_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: this only sets a number that the allocator reads, and no other thread is running.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}
