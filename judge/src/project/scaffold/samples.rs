//! What a problem's samples show of it: that an input holds several tests, or that answers are
//! approximate. Both guesses stay silent where the samples leave doubt.

/// An input and its answer.
pub type Sample<'a> = (&'a str, &'a str);

/// The words of each line that has any.
fn rows(text: &str) -> Vec<Vec<&str>> {
    let rows = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    rows.filter(|row| !row.is_empty()).collect()
}

/// A sample whose first line is one number.
struct Counted<'a> {
    count: usize,
    /// The input's other lines.
    input: Vec<Vec<&'a str>>,
    answer: Vec<Vec<&'a str>>,
}

/// How many lines a test has: `fixed`, plus those numbers of its first line that `counts` has a bit
/// for.
#[derive(Clone, Copy)]
struct Form {
    fixed: usize,
    counts: usize,
}

impl Form {
    fn lines(self, first: &[&str]) -> Option<usize> {
        let mut counted = (0..3).filter(|at| self.counts >> at & 1 == 1);
        let add = |lines: usize, at: usize| lines.checked_add(first.get(at)?.parse().ok()?);
        counted.try_fold(self.fixed, add).filter(|&lines| lines > 0)
    }

    /// Whether the input is just its count of such tests.
    fn fits(self, sample: &Counted) -> bool {
        let mut rest = &sample.input[..];
        for _ in 0..sample.count {
            let first = rest.first().filter(|first| first.len() == sample.input[0].len());
            match first.and_then(|first| rest.get(self.lines(first)?..)) {
                Some(after) => rest = after,
                None => return false,
            }
        }
        rest.is_empty()
    }
}

/// Whether each input is a count and that many tests of one form, with an answer to each.
pub fn hold_several_tests(samples: &[Sample]) -> bool {
    let counted = samples.iter().map(|(input, answer)| {
        let mut input = rows(input);
        let [count] = input.first()?[..] else { return None };
        input.remove(0);
        Some(Counted { count: count.parse().ok()?, input, answer: rows(answer) })
    });
    let Some(samples) = counted.collect::<Option<Vec<_>>>() else { return false };
    if samples.iter().all(|sample| sample.count < 2)
        || samples.iter().any(|sample| sample.answer.len() < sample.count)
    {
        return false;
    }
    // `n` and a line for each of `n` things is also how one test looks. Such a problem tends to have
    // several samples, or to turn a square grid into another.
    if samples.iter().all(|sample| sample.input.len() == sample.count) {
        let [only] = &samples[..] else { return false };
        let is_square =
            |row: &Vec<&str>| row.len() == only.count || row.concat().len() == only.count;
        let is_grid = only.input.iter().chain(&only.answer).all(is_square);
        return !is_grid && Form { fixed: 1, counts: 0 }.fits(only);
    }
    let mut forms = (0..=5).flat_map(|fixed| (0..8).map(move |counts| Form { fixed, counts }));
    forms.any(|form| samples.iter().all(|sample| form.fits(sample)))
}

/// The error to allow, if the answers have more decimals than money or a fixed format would.
pub fn tolerance(samples: &[Sample]) -> Option<&'static str> {
    /// With more, a number was worked out exactly.
    const MOST_DECIMALS: usize = 24;
    let decimals = samples.iter().flat_map(|(input, answer)| {
        // A number that is copied from the input is no result.
        let given: std::collections::HashSet<_> = input.split_whitespace().collect();
        answer.split_whitespace().filter(move |word| !given.contains(word)).filter_map(|word| {
            let (_, fraction) = word.split_once('.').filter(|_| word.parse::<f64>().is_ok())?;
            Some(fraction.bytes().take_while(u8::is_ascii_digit).count())
        })
    });
    match decimals.max()? {
        5 => Some("1e-5"),
        6..=MOST_DECIMALS => Some("1e-6"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Calls `guess` on samples written `INPUT=ANSWER;INPUT=ANSWER`, with `/` for a new line.
    fn on<T>(samples: &str, guess: fn(&[Sample]) -> T) -> T {
        let text = samples.replace('/', "\n");
        guess(&text.split(';').map(|sample| sample.split_once('=').unwrap()).collect::<Vec<_>>())
    }

    #[test]
    fn several_tests_are_told_from_one() {
        for several in [
            "3/2 5 3/1 1 1/4 0 4=YES/NO/YES",
            "2/3/1 2 3/1/7=6/7",
            "2/3/1 2/2 3/2/1 2=2/1",
            "2/2 1/5 6/1 2/3 2/1 2 3/1 1/2 3=11/1/5",
            "2//2 2/.#/#.//1 3/...=2/0",
            "1/2/4 5=9;2/1/4/1/5=4/5",
        ] {
            assert!(on(several, hold_several_tests), "{several}");
        }
        for one in [
            "3/1 2 3=6",
            "3/1 2 3=1/3/6",
            "3/0 0/1 1/2 0=1",
            "3/1 2/2 3=2/1/2",
            "3/.#./.../#..=###/.#./...",
            "2/0 0/1 1=2/1;3/0 0/1 1/5 5=3/3/1",
            "2 2/1/2=1/2",
            "1/5=5",
            "99999999999/1=1",
            "=",
        ] {
            assert!(!on(one, hold_several_tests), "{one}");
        }
    }

    #[test]
    fn only_long_fractions_are_approximate() {
        for (samples, allowed) in [
            ("1 3=0.333333", Some("1e-6")),
            ("1=2;3=Case #1: -1.7320508076", Some("1e-6")),
            ("1=3.14159", Some("1e-5")),
            ("1=12.50/0.33", None),
            ("1=0.3333", None),
            ("1=192.168.100000.1 a.bcdefgh", None),
            ("0.1234567 2=0.1234567", None),
            ("1=0.0009765625000000000000000000931", None),
        ] {
            assert_eq!(on(samples, tolerance), allowed, "{samples}");
        }
    }
}
