//! Shortens code by a macro for each run of tokens that is common enough.
//!
//! The run that saves the most is taken first. What a run saves only falls as others take its
//! tokens, so it is counted again when it comes to the top of the heap, and no sooner. A second
//! round finds runs of the first round's macros. Any run will do, balanced or not, because neither
//! these macros nor the runtime's take arguments.

use std::collections::{BinaryHeap, HashMap, HashSet};

use super::tokens::is_word;

/// C99 promises 4,095 macros, of which the headers take some.
pub const MOST: usize = 2000;
const ROUNDS: usize = 2;
const LONGEST_RUN: usize = 40;
/// The length of most names, once they are shortened.
const NAME_LENGTH: usize = 2;
const DEFINITION_LENGTH: usize = "#define  \n".len() + NAME_LENGTH;

/// The definitions of some of the macros `names`, and then `code` in terms of them.
pub fn abbreviate<'a>(
    mut code: Vec<&'a str>,
    names: &'a [String],
    own_names: &HashSet<&str>,
) -> Vec<&'a str> {
    let mut names = names.iter();
    let mut definitions = Vec::new();
    for _ in 0..ROUNDS {
        let mut spacing = Spacing::new(&code, own_names);
        let runs = repeated_runs(&code);
        let savings = runs.iter().map(|run| spacing.replaceable(run).0);
        let mut heap: BinaryHeap<(usize, usize)> = savings.zip(0..).collect();
        let mut replaced: Vec<Option<&str>> = code.iter().copied().map(Some).collect();
        while let Some((expected, index)) = heap.pop().filter(|&(saving, _)| saving > 0) {
            let run = &runs[index];
            let (saving, starts) = spacing.replaceable(run);
            if saving < expected {
                heap.push((saving, index));
                continue;
            }
            let Some(name) = names.next() else { break };
            definitions.extend(["#", "define", name, " "]);
            definitions.extend(&code[starts[0]..][..run.length]);
            definitions.push("\n");
            for start in starts {
                spacing.is_taken[start..][..run.length].fill(true);
                replaced[start..][..run.length].fill(None);
                replaced[start] = Some(name);
            }
        }
        code = replaced.into_iter().flatten().collect();
    }
    [definitions, code].concat()
}

/// Tokens that occur in a row more than once.
struct Repeat {
    length: usize,
    starts: Vec<usize>,
}

fn repeated_runs(code: &[&str]) -> Vec<Repeat> {
    let mut numbers = HashMap::new();
    let number = |&token| {
        let next = numbers.len();
        *numbers.entry(token).or_insert(next)
    };
    let code: Vec<usize> = code.iter().map(number).collect();
    let mut runs = Vec::new();
    let mut pending = vec![Repeat { length: 0, starts: (0..code.len()).collect() }];
    while let Some(run) = pending.pop() {
        let next = |start: &usize| code.get(start + run.length);
        let mut starts = run.starts.clone();
        starts.sort_by_key(next);
        let mut always_continues = false;
        for same in starts.chunk_by(|a, b| next(a) == next(b)) {
            if same.len() > 1 && run.length < LONGEST_RUN {
                always_continues = same.len() == starts.len();
                pending.push(Repeat { length: run.length + 1, starts: same.to_vec() });
            }
        }
        if run.length > 0 && !always_continues {
            runs.push(run);
        }
    }
    runs
}

/// What is known of each token's place in the final text.
struct Spacing {
    /// The offset of each token and of the end, counting the space that a token needs before it.
    offsets: Vec<usize>,
    is_word: Vec<bool>,
    is_taken: Vec<bool>,
}

impl Spacing {
    fn new(code: &[&str], own_names: &HashSet<&str>) -> Spacing {
        let is_word: Vec<bool> = code.iter().map(|token| is_word(token)).collect();
        let mut offsets = vec![0];
        for (index, token) in code.iter().enumerate() {
            let length = if own_names.contains(token) { NAME_LENGTH } else { token.len() };
            let space = index > 0 && is_word[index - 1] && is_word[index];
            offsets.push(offsets[index] + length + usize::from(space));
        }
        Spacing { offsets, is_word, is_taken: vec![false; code.len()] }
    }

    /// The bytes that a macro for `run` would save now, and the places where it would stand.
    fn replaceable(&self, run: &Repeat) -> (usize, Vec<usize>) {
        let ends_up_a_word = |index: usize| {
            self.is_word.get(index).is_some_and(|&is_word| is_word || self.is_taken[index])
        };
        let mut starts = Vec::new();
        let mut saving = 0;
        let mut length = 0;
        let mut free_from = 0;
        for &start in &run.starts {
            let end = start + run.length;
            if start < free_from || self.is_taken[start..end].contains(&true) {
                continue;
            }
            length = self.offsets[end] - self.offsets[start];
            let space_before = start > 0 && ends_up_a_word(start - 1);
            let new_space_after = ends_up_a_word(end) && !self.is_word[end - 1];
            let cost = NAME_LENGTH + usize::from(space_before) + usize::from(new_space_after);
            if length > cost {
                saving += length - cost;
                starts.push(start);
                free_from = end;
            }
        }
        (saving.saturating_sub(length + DEFINITION_LENGTH), starts)
    }
}
