//! Using wider vector instructions, and prefetching, where the processor has them.

use wide::{i16x16, i32x8};

/// The vectors that some work is being compiled for.
#[derive(Clone, Copy)]
pub(crate) struct Vectors {
    /// Only [`widest`] sets it.
    #[cfg(target_arch = "x86_64")]
    has_avx2: bool,
}

/// Runs `work`, compiled for AVX2 if that is available. Only what is inlined into it gains.
/// The results are the same either way.
#[inline(always)]
pub(crate) fn widest<T>(work: impl FnOnce(Vectors) -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") {
        #[allow(unsafe_code, reason = "the gain is measured in docs/performance.md")]
        // SAFETY: the processor has just been found to have both features.
        return unsafe { with_avx2(work) };
    }
    work(Vectors {
        #[cfg(target_arch = "x86_64")]
        has_avx2: false,
    })
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi2")]
fn with_avx2<T>(work: impl FnOnce(Vectors) -> T) -> T {
    work(Vectors { has_avx2: true })
}

/// Defines each operation twice. `wide` picks its instructions when it is compiled, so by itself it
/// would use half of each AVX2 register, and plain loops are vectorised well only by luck.
macro_rules! operations {
    ($($(#[$doc:meta])* $name:ident($($arg:ident: $kind:ty),*) -> $result:ty = $anywhere:expr, $avx2:expr;)*) => {
        impl Vectors {
            $($(#[$doc])*
            #[inline(always)]
            pub(crate) fn $name(self, $($arg: $kind),*) -> $result {
                #[cfg(target_arch = "x86_64")]
                if self.has_avx2 {
                    use std::arch::x86_64::*;
                    use wide::bytemuck::cast;
                    #[allow(unsafe_code, reason = "the gain is measured in docs/performance.md")]
                    // SAFETY: `widest` has found that the processor has AVX2.
                    return cast(unsafe { $avx2 });
                }
                $anywhere
            })*
        }
    };
}

operations! {
    add(a: i16x16, b: i16x16) -> i16x16 = a + b, _mm256_add_epi16(cast(a), cast(b));
    sub(a: i16x16, b: i16x16) -> i16x16 = a - b, _mm256_sub_epi16(cast(a), cast(b));
    mul(a: i16x16, b: i16x16) -> i16x16 = a * b, _mm256_mullo_epi16(cast(a), cast(b));
    max(a: i16x16, b: i16x16) -> i16x16 = a.max(b), _mm256_max_epi16(cast(a), cast(b));
    shr(a: i16x16, bits: u32) -> i16x16 =
        a >> bits, _mm256_sra_epi16(cast(a), _mm_cvtsi32_si128(bits as i32));
    /// `sums` plus the products of the lanes, added in pairs.
    add_products(sums: i32x8, a: i16x16, b: i16x16) -> i32x8 =
        sums + a.dot(b), _mm256_add_epi32(cast(sums), _mm256_madd_epi16(cast(a), cast(b)));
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
