pub(crate) const LANES: usize = 8;

/// Eight `u32`s, whose arithmetic wraps.
pub(crate) trait Lanes: Copy {
    /// Eight `u64`s.
    type Wide: Copy;

    fn splat(value: u32) -> Self;
    fn load(values: &[u32]) -> Self;
    fn store(self, values: &mut [u32]);
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    fn least(self, other: Self) -> Self;
    fn wide_zero() -> Self::Wide;
    fn add_product(sums: Self::Wide, a: Self, b: Self) -> Self::Wide;
    /// Subtracts `bound` from each high half that has reached it.
    fn shrink_high(sums: Self::Wide, bound: u32) -> Self::Wide;
    fn low(sums: Self::Wide) -> Self;
    fn high(sums: Self::Wide) -> Self;
}

#[inline(always)]
fn each<T: Copy + Default>(lane: impl Fn(usize) -> T) -> [T; LANES] {
    let mut lanes = [T::default(); LANES];
    for (i, value) in lanes.iter_mut().enumerate() {
        *value = lane(i);
    }
    lanes
}

impl Lanes for [u32; LANES] {
    type Wide = [u64; LANES];

    fn splat(value: u32) -> Self {
        [value; LANES]
    }
    fn load(values: &[u32]) -> Self {
        each(|i| values[i])
    }
    fn store(self, values: &mut [u32]) {
        values[..LANES].copy_from_slice(&self);
    }
    fn add(self, other: Self) -> Self {
        each(|i| self[i].wrapping_add(other[i]))
    }
    fn sub(self, other: Self) -> Self {
        each(|i| self[i].wrapping_sub(other[i]))
    }
    fn mul(self, other: Self) -> Self {
        each(|i| self[i].wrapping_mul(other[i]))
    }
    fn least(self, other: Self) -> Self {
        each(|i| self[i].min(other[i]))
    }
    fn wide_zero() -> Self::Wide {
        [0; LANES]
    }
    fn add_product(sums: Self::Wide, a: Self, b: Self) -> Self::Wide {
        each(|i| sums[i] + u64::from(a[i]) * u64::from(b[i]))
    }
    fn shrink_high(sums: Self::Wide, bound: u32) -> Self::Wide {
        each(|i| sums[i].min(sums[i].wrapping_sub(u64::from(bound) << 32)))
    }
    fn low(sums: Self::Wide) -> Self {
        each(|i| sums[i] as u32)
    }
    fn high(sums: Self::Wide) -> Self {
        each(|i| (sums[i] >> 32) as u32)
    }
}
