//! Hints to the processor and the kernel. None changes a result.
#![allow(unsafe_code)]

/// Starts loading `value` into the cache.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch neither reads nor writes.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

/// Runs `work`, which must be inlined, with 256-bit vectors where the processor has them.
#[inline(always)]
pub fn vectorised<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: the feature was detected just above.
        return unsafe { with_avx2(work) };
    }
    work()
}

/// Allocates a table on huge pages where Linux offers them, since random reads otherwise miss the
/// TLB each time.
pub fn large_table<T>(length: usize, fill: impl FnMut() -> T) -> Box<[T]> {
    let mut table = Vec::<T>::with_capacity(length);
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let start = table.as_mut_ptr().cast::<u8>();
        let skipped = start.align_offset(HUGE_PAGE);
        if let Some(bytes) = (length * size_of::<T>()).checked_sub(skipped) {
            // SAFETY: the range lies inside the allocation, and this advice leaves its contents
            // alone.
            unsafe { libc::madvise(start.add(skipped).cast(), bytes, libc::MADV_HUGEPAGE) };
        }
    }
    table.resize_with(length, fill);
    table.into_boxed_slice()
}
