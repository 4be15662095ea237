use super::lanes::{LANES, Lanes};

/// Work on lanes. `run` and all that it calls must be `#[inline(always)]`: only code that is
/// inlined into the AVX2 entry is compiled for AVX2.
pub(crate) trait Kernel: Sized {
    fn run<L: Lanes>(self);

    fn run_fastest(self) {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has AVX2.
            return unsafe { run_on_avx2(self) };
        }
        self.run::<[u32; LANES]>();
    }
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
#[target_feature(enable = "avx2")]
unsafe fn run_on_avx2(kernel: impl Kernel) {
    kernel.run::<super::avx2::Avx2>();
}
