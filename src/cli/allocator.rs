#![allow(unsafe_code)]

/// Makes glibc use one heap for all threads. Call it before starting any thread.
///
/// Otherwise each thread's heap keeps the megabytes of picture buffers that it once needed.
pub fn use_one_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: this only sets a number that the allocator reads, and no other thread is running.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}
