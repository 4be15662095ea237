//! Draws that are not uniform.

use crate::random::Rng;

impl Rng {
    /// A number from the normal distribution, by the method of Box and Muller.
    pub fn normal(&mut self, mean: f64, deviation: f64) -> f64 {
        let radius = (-2.0 * (1.0 - self.fraction()).ln()).sqrt();
        mean + deviation * radius * (std::f64::consts::TAU * self.fraction()).cos()
    }
}

/// Draws an index with a probability in proportion to its weight, in O(1).
///
/// It is Walker's alias table: each index has a column of one height, in which a heavy index fills
/// what a light one leaves.
///
/// ```
/// # use goishi::contest::*;
/// let kind_of_move = WeightedDraw::new(&[7.0, 0.0, 3.0]);
/// assert_ne!(kind_of_move.draw(&mut Rng::new(1)), 1);
/// ```
#[derive(Clone, Debug)]
pub struct WeightedDraw {
    /// The share of each column that is its own, and who has the rest.
    columns: Vec<(f64, usize)>,
}

impl WeightedDraw {
    /// The table for `weights`, in O(n). Panics if one is negative, or unless their sum is positive
    /// and finite.
    #[track_caller]
    pub fn new(weights: &[f64]) -> Self {
        let sum: f64 = weights.iter().sum();
        assert!(weights.iter().all(|&weight| weight >= 0.0), "a weight is negative or no number");
        assert!(sum > 0.0 && sum.is_finite(), "the weights' sum must be positive and finite");
        let count = weights.len();
        let mut columns: Vec<_> =
            (0..count).map(|index| (weights[index] / sum * count as f64, index)).collect();
        let (mut light, mut heavy): (Vec<_>, Vec<_>) =
            (0..count).partition(|&index| columns[index].0 < 1.0);
        while let (Some(taker), Some(&giver)) = (light.pop(), heavy.last()) {
            columns[taker].1 = giver;
            columns[giver].0 -= 1.0 - columns[taker].0;
            if columns[giver].0 < 1.0 {
                light.extend(heavy.pop());
            }
        }
        WeightedDraw { columns }
    }

    /// One index.
    pub fn draw(&self, rng: &mut Rng) -> usize {
        let index = rng.below(self.columns.len());
        let (share, other) = self.columns[index];
        if rng.fraction() < share { index } else { other }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_columns_add_up_to_the_weights() {
        let mut rng = Rng::new(1);
        for count in 1..60 {
            let mut weights: Vec<_> = (0..count).map(|_| rng.below(4).pow(3) as f64).collect();
            weights[0] += 0.1;
            let mut shares = vec![0.0; count];
            for (index, &(share, other)) in WeightedDraw::new(&weights).columns.iter().enumerate() {
                shares[index] += share.min(1.0);
                shares[other] += 1.0 - share.min(1.0);
            }
            let sum: f64 = weights.iter().sum();
            for (share, weight) in shares.iter().zip(&weights) {
                assert!((share / count as f64 - weight / sum).abs() < 1e-12);
            }
        }
    }

    #[test]
    fn draws_have_their_distributions() {
        let mut rng = Rng::new(2);
        let mut share = |holds: &dyn Fn(&mut Rng) -> bool| {
            (0..20_000).filter(|_| holds(&mut rng)).count() as f64 / 20_000.0
        };
        let table = WeightedDraw::new(&[1.0, 0.0, 3.0]);
        assert!((share(&|rng| table.draw(rng) == 2) - 0.75).abs() < 0.01);
        assert!((share(&|rng| rng.normal(5.0, 2.0) < 7.0) - 0.8413).abs() < 0.01);
        assert!((share(&|rng| rng.normal(5.0, 2.0) < 1.0) - 0.0228).abs() < 0.005);
    }
}
