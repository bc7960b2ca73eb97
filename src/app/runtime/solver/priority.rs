#![allow(unsafe_code)]

/// Lets every other thread of the process run before this one.
pub fn yield_priority(niceness: i32) {
    #[cfg(target_os = "linux")]
    // SAFETY: no memory is involved. On Linux the niceness belongs to the calling thread alone.
    unsafe {
        libc::nice(niceness);
    }
    #[cfg(not(target_os = "linux"))]
    let _ = niceness;
}
