use super::Space;
use crate::structures::FastMap;
use std::ops::Add;

/// A path to `end` with one state from each level. Taking the first parent each time
/// gives the path whose moves come earliest, so no parents need be stored.
pub fn trace<T: Clone + PartialEq>(
    levels: &[Vec<T>],
    end: T,
    mut moves: impl FnMut(&T, &mut Vec<T>),
) -> Vec<T> {
    let mut path = vec![end];
    let mut next = Vec::new();
    for level in levels.iter().rev() {
        let parent = level.iter().find(|state| {
            next.clear();
            moves(state, &mut next);
            next.contains(&path[path.len() - 1])
        });
        path.push(parent.expect("the moves of a state have changed").clone());
    }
    path.reverse();
    path
}

/// The number of walks that take one state from each of `levels` in turn.
pub fn count_walks<S: Space, N: Clone + From<u8> + Add<Output = N>>(
    space: &mut S,
    levels: &[Vec<S::State>],
    mut moves: impl FnMut(&S::State, &mut Vec<S::State>),
) -> N {
    // Counting from the last level leaves dead ends at zero, where they cannot overflow.
    let mut walks = FastMap::<usize, N>::default();
    let mut next = Vec::new();
    for (steps, level) in levels.iter().rev().enumerate() {
        let count = |state| {
            next.clear();
            if steps > 0 {
                moves(state, &mut next);
            }
            let onward = next.iter().filter_map(|after| walks.get(&space.slot(after)).cloned());
            let count = onward.fold(N::from(u8::from(steps == 0)), N::add);
            (space.slot(state), count)
        };
        walks = level.iter().map(count).collect();
    }
    walks.into_values().fold(N::from(0), N::add)
}
