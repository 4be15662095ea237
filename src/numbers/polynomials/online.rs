//! A product whose factors arrive a term at a time.
//!
//! Pairs with one of the first few terms are summed when they are due. The rest lie in squares
//! that double in size away from the axes, and each is multiplied as soon as its terms are known.

use super::convolution::convolution;
use crate::numbers::modular::{Modular, Modulus, dot};

/// So many of the first terms are multiplied directly.
const DIRECT: usize = 32;

/// [`convolution`] for recurrences in which the next terms of the factors depend on the product so
/// far. `T` is a modular integer. n terms take O(n log^2 n).
///
/// ```
/// # use goishi::contest::*;
/// let mut square = OnlineConvolution::new();
/// let mut catalan = vec![ModInt998244353::ONE];
/// for i in 0..5 {
///     catalan.push(square.push(catalan[i], catalan[i]));
/// }
/// assert_eq!(catalan[5].val(), 42);
/// ```
#[derive(Clone, Debug, Default)]
pub struct OnlineConvolution<T> {
    a: Vec<T>,
    b: Vec<T>,
    /// What the squares so far add to each term of the product.
    sums: Vec<T>,
}

impl<M: Modulus> OnlineConvolution<Modular<M>> {
    /// Two factors without terms.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes term i of both factors, and gives term i of their product.
    pub fn push(&mut self, a: Modular<M>, b: Modular<M>) -> Modular<M> {
        self.a.push(a);
        self.b.push(b);
        let len = self.a.len();
        self.sums.resize(2 * len, Modular::ZERO);
        let (a, b) = (&self.a, &self.b);
        let mut side = DIRECT;
        while len % side == 0 && len > side {
            let copies = if len == 2 * side { 1 } else { 2 };
            for (early, late) in &[(a, b), (b, a)][..copies] {
                let square = convolution(&early[side..2 * side], &late[len - side..]);
                self.sums[len..].iter_mut().zip(square).for_each(|(sum, part)| *sum += part);
            }
            side *= 2;
        }
        let with_early_a = dot(a.iter().take(DIRECT).zip(b.iter().rev()));
        let with_early_b = dot(b.iter().take(DIRECT).zip(a.iter().skip(DIRECT).rev()));
        self.sums[len - 1] + with_early_a + with_early_b
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::residues;
    use crate::random::Rng;

    #[test]
    fn matches_the_whole_product() {
        let mut rng = Rng::new(1);
        let [a, b] = [(); 2].map(|_| residues::<998_244_353>(&mut rng, 600));
        let mut online = OnlineConvolution::new();
        let terms = Vec::from_iter(a.iter().zip(&b).map(|(&x, &y)| online.push(x, y)));
        assert_eq!(terms, convolution(&a, &b)[..600]);
    }
}
