use super::montgomery::wrapping_inverse;
use super::power::power;

// Arithmetic modulo an odd number below 2^31, in a form that compilers turn into vector code.
#[derive(Clone, Copy)]
struct Ring {
    modulus: u32,
    inverse: u32,
}

impl Ring {
    // Brings -modulus..modulus into 0..modulus.
    fn lift(self, x: u32) -> u32 {
        x.wrapping_add((x as i32 >> 31) as u32 & self.modulus)
    }

    fn plus(self, a: u32, b: u32) -> u32 {
        self.minus(a + b, self.modulus)
    }

    fn minus(self, a: u32, b: u32) -> u32 {
        self.lift(a.wrapping_sub(b))
    }

    // Montgomery's product, a * b / 2^32: the plain product if b comes from `scaled`.
    fn times(self, a: u32, b: u32) -> u32 {
        let product = u64::from(a) * u64::from(b);
        let multiple =
            u64::from((product as u32).wrapping_mul(self.inverse)) * u64::from(self.modulus);
        self.lift((product.wrapping_sub(multiple) >> 32) as u32)
    }

    fn scaled(self, x: u32) -> u32 {
        ((u64::from(x) << 32) % u64::from(self.modulus)) as u32
    }

    fn raise(self, scaled: u32, exponent: u32) -> u32 {
        power(self.scaled(1), scaled, exponent.into(), |&a, &b| self.times(a, b))
    }
}

// The number-theoretic transform of one length, a power of two.
pub(super) struct Ntt {
    ring: Ring,
    // Half of the roots of unity, scaled, in bit-reversed order.
    roots: Vec<u32>,
}

impl Ntt {
    // `None` if the modulus has no root of unity of this order, which is at least 8.
    pub(super) fn new(modulus: u32, len: usize) -> Option<Self> {
        if modulus == 1 || modulus >> 31 == 1 || modulus as usize % len != 1 {
            return None;
        }
        let ring = Ring { modulus, inverse: wrapping_inverse(modulus.into()) as u32 };
        // Powers of a number that reaches -1 half way are enough, even if the modulus is not prime.
        let reaches = |&x: &u32| ring.raise(x, modulus / 2) == ring.scaled(modulus - 1);
        let generator = (2..100).map(|x| ring.scaled(x)).find(reaches)?;
        let mut roots = vec![ring.scaled(1); len / 2];
        for level in 0..len.trailing_zeros() - 1 {
            let turn = ring.raise(generator, modulus >> (level + 2));
            let (known, rest) = roots.split_at_mut(1 << level);
            rest.iter_mut().zip(known).for_each(|(new, old)| *new = ring.times(*old, turn));
        }
        Some(Ntt { ring, roots })
    }

    // The cyclic convolution of two lists of residues.
    pub(super) fn convolve(&self, mut a: Vec<u32>, mut b: Vec<u32>) -> Vec<u32> {
        let (ring, len) = (self.ring, self.roots.len() * 2);
        for values in &mut [&mut a, &mut b] {
            values.resize(len, 0);
            for level in (0..len.trailing_zeros()).rev() {
                self.pass(values, 1 << level, |x, y, root| {
                    let turned = ring.times(y, root);
                    (ring.plus(x, turned), ring.minus(x, turned))
                });
            }
        }
        let shrink = ring.scaled(ring.scaled(ring.modulus - ring.modulus / len as u32));
        a.iter_mut().zip(b).for_each(|(x, y)| *x = ring.times(ring.times(*x, y), shrink));
        // The transposed transform is the inverse, but for the order and the factor `len`.
        for level in 0..len.trailing_zeros() {
            self.pass(&mut a, 1 << level, |x, y, root| {
                (ring.plus(x, y), ring.times(ring.minus(x, y), root))
            });
        }
        a[1..].reverse();
        a
    }

    fn pass(
        &self,
        values: &mut [u32],
        half: usize,
        butterfly: impl Fn(u32, u32, u32) -> (u32, u32),
    ) {
        // Short blocks become vector code only where their length is a constant.
        match half {
            1 => self.blocks(values, 1, butterfly),
            2 => self.blocks(values, 2, butterfly),
            4 => self.blocks(values, 4, butterfly),
            _ => self.blocks(values, half, butterfly),
        }
    }

    #[inline(always)]
    fn blocks(
        &self,
        values: &mut [u32],
        half: usize,
        butterfly: impl Fn(u32, u32, u32) -> (u32, u32),
    ) {
        for (block, &root) in values.chunks_exact_mut(2 * half).zip(&self.roots) {
            let (low, high) = block.split_at_mut(half);
            for (x, y) in low.iter_mut().zip(high) {
                let (new_x, new_y) = butterfly(*x, *y, root);
                *x = new_x;
                *y = new_y;
            }
        }
    }
}
