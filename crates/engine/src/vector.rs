//! Using wider vector instructions, and prefetching, where the processor has them.

/// Runs `work`, compiled for AVX2 if that is available. Only what is inlined into it gains.
/// The results are the same either way.
#[inline(always)]
pub(crate) fn widest<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") {
        #[allow(unsafe_code, reason = "the gain is measured in docs/performance.md")]
        // SAFETY: the processor has just been found to have both features.
        return unsafe { with_avx2(work) };
    }
    work()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi2")]
fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Asks for `value` to be brought into the cache.
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    let address = std::ptr::from_ref(value).cast::<i8>();
    #[cfg(target_arch = "x86_64")]
    #[allow(unsafe_code, reason = "it hides most of the wait for the table")]
    // SAFETY: every x86-64 processor has SSE.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address);
    }
    let _ = address;
}
