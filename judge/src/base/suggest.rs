//! Guessing which word was meant.

/// The candidate that `word` is most likely a slip for, if any is close.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let scored = candidates.into_iter().filter_map(|candidate| {
        let lower = candidate.to_lowercase();
        let edits = distance(&word, &lower);
        let close = edits <= (lower.chars().count() / 3).max(1);
        (close || (word.len() > 2 && lower.contains(&word))).then_some((edits, candidate))
    });
    scored.min_by_key(|&(edits, _)| edits).map(|(_, candidate)| candidate)
}

/// The message for a `word` that is no `kind`: with the nearest candidate, or else the first few.
pub fn unknown<'a>(
    kind: &str,
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> String {
    let candidates: Vec<_> = candidates.into_iter().collect();
    let advice = match nearest(word, candidates.iter().copied()) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None if candidates.is_empty() => "there is none".to_owned(),
        None => format!("try {}", listed(candidates)),
    };
    format!("unknown {kind} `{word}`; {advice}")
}

/// The first few of `names`, between commas.
pub fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    const LISTED: usize = 16;
    let mut names: Vec<_> = names.into_iter().take(LISTED + 1).collect();
    if let Some(extra) = names.get_mut(LISTED) {
        *extra = "...";
    }
    names.join(", ")
}

/// The fewest insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`.
pub fn distance(a: &str, b: &str) -> usize {
    let (a, b): (Vec<_>, Vec<_>) = (a.chars().collect(), b.chars().collect());
    let mut edits: Vec<Vec<_>> = (0..=a.len()).map(|i| (i..=i + b.len()).collect()).collect();
    for i in 0..a.len() {
        for j in 0..b.len() {
            let replace = edits[i][j] + usize::from(a[i] != b[j]);
            let mut best = replace.min(edits[i][j + 1] + 1).min(edits[i + 1][j] + 1);
            if i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j] {
                best = best.min(edits[i - 1][j - 1] + 1);
            }
            edits[i + 1][j + 1] = best;
        }
    }
    edits[a.len()][b.len()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_edits() {
        assert_eq!(distance("kitten", "sitting"), 3);
        assert_eq!(distance("tset", "test"), 1);
        assert_eq!(distance("", "abc"), 3);
    }

    #[test]
    fn suggests_only_what_is_close() {
        let commands = ["list", "listen", "test", "stress"];
        assert_eq!(nearest("lsit", commands), Some("list"));
        assert_eq!(nearest("STRES", commands), Some("stress"));
        assert_eq!(nearest("submit", commands), None);
        assert_eq!(
            nearest("unionfind", ["lc_scc", "lc_unionfind_tree"]),
            Some("lc_unionfind_tree")
        );
    }
}
