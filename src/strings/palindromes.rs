use crate::structures::bounds::check_range;
use std::ops::{Range, RangeBounds};

/// The palindromes in a text, found by Manacher's algorithm in O(n).
///
/// ```
/// # use goishi::contest::*;
/// let palindromes = Palindromes::new("abaa");
/// assert_eq!(palindromes.lengths(), [1, 0, 3, 0, 1, 2, 1]);
/// assert!(palindromes.is_palindrome(2..) && !palindromes.is_palindrome(..2));
/// assert_eq!(palindromes.longest(), 0..3);
/// ```
#[derive(Clone, Debug)]
pub struct Palindromes {
    // The centre of `start..end` has the index `start + end - 1`.
    lengths: Vec<usize>,
}

impl Palindromes {
    /// Prepares `text`.
    pub fn new<T: PartialEq>(text: impl AsRef<[T]>) -> Self {
        let text = text.as_ref();
        let mut lengths = vec![0; (2 * text.len()).saturating_sub(1)];
        // Of the palindromes so far, the one around `leader` reaches furthest.
        let mut leader = 0;
        let mut reach = 0;
        for centre in 0..lengths.len() {
            let mut len = 1 - centre % 2;
            if centre + 1 < 2 * reach {
                len = lengths[2 * leader - centre].min(2 * reach - centre - 1);
            }
            let Range { mut start, mut end } = around(centre, len);
            if end >= reach {
                while start > 0 && end < text.len() && text[start - 1] == text[end] {
                    start -= 1;
                    end += 1;
                }
                leader = centre;
                reach = end;
            }
            lengths[centre] = end - start;
        }
        Palindromes { lengths }
    }

    /// The length of the longest palindrome around each letter and each gap between two, in turn.
    pub fn lengths(&self) -> &[usize] {
        &self.lengths
    }

    /// Whether the letters in `range` read the same backward. O(1). Panics if it is out of bounds.
    #[track_caller]
    pub fn is_palindrome(&self, range: impl RangeBounds<usize>) -> bool {
        let (start, end) = check_range(range, self.lengths.len() - self.lengths.len() / 2);
        start == end || self.lengths[start + end - 1] >= end - start
    }

    /// The place of the first longest palindrome. O(n).
    pub fn longest(&self) -> Range<usize> {
        let best = self.lengths.iter().enumerate().rev().max_by_key(|&(_, &len)| len);
        best.map_or(0..0, |(centre, &len)| around(centre, len))
    }
}

fn around(centre: usize, len: usize) -> Range<usize> {
    let start = (centre + 1 - len) / 2;
    start..start + len
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::testing::assert_panics;

    #[test]
    fn agrees_with_reading_backward() {
        for text in crate::strings::sample_texts().into_iter().filter(|text| text.len() < 50) {
            let palindromes = Palindromes::new(&text);
            let mut lengths = vec![0; (2 * text.len()).saturating_sub(1)];
            let mut longest = 0..0;
            for range in (1..=text.len()).flat_map(|end| (0..end).rev().map(move |i| i..end)) {
                let letters = text[range.clone()].iter();
                let is_palindrome = letters.clone().eq(letters.rev());
                assert_eq!(palindromes.is_palindrome(range.clone()), is_palindrome);
                if is_palindrome {
                    lengths[range.start + range.end - 1] = range.len();
                    longest = if range.len() > longest.len() { range } else { longest };
                }
            }
            assert_eq!((palindromes.lengths(), palindromes.longest()), (&lengths[..], longest));
            assert!(palindromes.is_palindrome(text.len()..));
        }
    }

    #[test]
    fn refuses_a_range_out_of_bounds() {
        assert_panics("range 0..3", || Palindromes::new("ab").is_palindrome(..3));
    }
}
