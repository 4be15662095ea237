#[cfg(target_arch = "x86")]
use std::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

use super::lanes::{LANES, Lanes};

// SAFETY, for every intrinsic here: only `run_on_avx2` names this type, and its caller has found AVX2.
#[derive(Clone, Copy)]
pub(super) struct Avx2(__m256i);

/// Shuffles that copy the even, or the odd, lane of each pair to both, and a blend of odd lanes.
const COPY_EVEN: i32 = 0b10_10_00_00;
const COPY_ODD: i32 = 0b11_11_01_01;
const TAKE_ODD: i32 = 0b1010_1010;

impl Lanes for Avx2 {
    /// The even lanes and the odd ones.
    type Wide = (__m256i, __m256i);

    #[inline(always)]
    fn splat(value: u32) -> Self {
        unsafe { Avx2(_mm256_set1_epi32(value as i32)) }
    }
    #[inline(always)]
    fn load(values: &[u32]) -> Self {
        unsafe { Avx2(_mm256_loadu_si256(values[..LANES].as_ptr().cast())) }
    }
    #[inline(always)]
    fn store(self, values: &mut [u32]) {
        unsafe { _mm256_storeu_si256(values[..LANES].as_mut_ptr().cast(), self.0) }
    }
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        unsafe { Avx2(_mm256_add_epi32(self.0, other.0)) }
    }
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        unsafe { Avx2(_mm256_sub_epi32(self.0, other.0)) }
    }
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        unsafe { Avx2(_mm256_mullo_epi32(self.0, other.0)) }
    }
    #[inline(always)]
    fn least(self, other: Self) -> Self {
        unsafe { Avx2(_mm256_min_epu32(self.0, other.0)) }
    }
    #[inline(always)]
    fn wide_zero() -> Self::Wide {
        (Self::splat(0).0, Self::splat(0).0)
    }
    #[inline(always)]
    fn add_product((even, odd): Self::Wide, a: Self, b: Self) -> Self::Wide {
        unsafe {
            let a_odd = _mm256_shuffle_epi32(a.0, COPY_ODD);
            let b_odd = _mm256_shuffle_epi32(b.0, COPY_ODD);
            let even = _mm256_add_epi64(even, _mm256_mul_epu32(a.0, b.0));
            (even, _mm256_add_epi64(odd, _mm256_mul_epu32(a_odd, b_odd)))
        }
    }
    #[inline(always)]
    fn shrink_high((even, odd): Self::Wide, bound: u32) -> Self::Wide {
        let bound = unsafe { Avx2(_mm256_set1_epi64x(i64::from(bound) << 32)) };
        (Avx2(even).least(Avx2(even).sub(bound)).0, Avx2(odd).least(Avx2(odd).sub(bound)).0)
    }
    #[inline(always)]
    fn low((even, odd): Self::Wide) -> Self {
        unsafe { Avx2(_mm256_blend_epi32(even, _mm256_shuffle_epi32(odd, COPY_EVEN), TAKE_ODD)) }
    }
    #[inline(always)]
    fn high((even, odd): Self::Wide) -> Self {
        unsafe { Avx2(_mm256_blend_epi32(_mm256_shuffle_epi32(even, COPY_ODD), odd, TAKE_ODD)) }
    }
}
