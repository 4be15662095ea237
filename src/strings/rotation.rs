use std::cmp::Ordering;

/// The first start of the least rotation of `text`: what to `rotate_left` it by. O(n).
///
/// ```
/// # use goishi::contest::*;
/// assert_eq!(least_rotation("banana"), 5);
/// ```
pub fn least_rotation<T: Ord>(text: impl AsRef<[T]>) -> usize {
    let text = text.as_ref();
    let letter = |index: usize| &text[if index < text.len() { index } else { index - text.len() }];
    // Every other start before `rival` has lost. These two agree in their first `common` letters.
    let mut best = 0;
    let mut rival = 1;
    let mut common = 0;
    while rival < text.len() && common < text.len() {
        // A start loses together with those in the common part behind it.
        match letter(best + common).cmp(letter(rival + common)) {
            Ordering::Equal => common += 1,
            Ordering::Less => rival += std::mem::take(&mut common) + 1,
            Ordering::Greater => {
                best = rival.max(best + std::mem::take(&mut common) + 1);
                rival = best + 1;
            }
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_trying_every_rotation() {
        for text in crate::strings::sample_texts() {
            let least = (0..text.len()).min_by_key(|&i| [&text[i..], &text[..i]].concat());
            assert_eq!(least_rotation(&text), least.unwrap_or(0));
        }
    }
}
