#![allow(unsafe_code)]

#[derive(Clone, Copy)]
pub enum Priority {
    Nice(i32),
    /// Below every niceness: any other thread that wakes takes the core at once.
    Idle,
}

/// Lowers the priority of the calling thread. Only Linux has one for each thread.
pub fn lower_to(priority: Priority) {
    #[cfg(target_os = "linux")]
    // SAFETY: the only memory involved is a parameter of plain integers, which outlives its call.
    unsafe {
        match priority {
            Priority::Nice(niceness) => libc::nice(niceness),
            Priority::Idle => libc::sched_setscheduler(0, libc::SCHED_IDLE, &std::mem::zeroed()),
        };
    }
    #[cfg(not(target_os = "linux"))]
    let _ = priority;
}
