/// A shortest path of at most `most` moves, with both ends, by iterative-deepening depth-first
/// search (IDA*).
///
/// `bound(state)` must not exceed the fewest moves from `state` to a goal; `usize::MAX` says that
/// there is no way. Memory is only the current path and its alternatives, on the heap. No state is
/// remembered, beyond never undoing the last move, so the time rests on the bound. The path is the
/// one that [`Bfs::path`](super::Bfs::path) gives.
///
/// ```
/// # use goishi::contest::*;
/// let moves = |&n: &usize, next: &mut Vec<_>| next.extend([n + 1, n + 5]);
/// let bound = |&n: &usize| if n > 12 { usize::MAX } else { (12 - n) / 5 };
/// assert_eq!(ida_star(&[0], moves, |&n| n == 12, bound, 50), Some(vec![0, 1, 2, 7, 12]));
/// assert_eq!(ida_star(&[0], moves, |&n| n == 12, bound, 3), None);
/// ```
pub fn ida_star<T: Clone + PartialEq>(
    starts: &[T],
    mut moves: impl FnMut(&T, &mut Vec<T>),
    is_goal: impl Fn(&T) -> bool,
    bound: impl Fn(&T) -> usize,
    most: usize,
) -> Option<Vec<T>> {
    let mut limit = 0;
    let mut path = Vec::new();
    let mut next = Vec::new();
    while limit <= most && limit < usize::MAX {
        let mut stack: Vec<_> = starts.iter().rev().map(|start| (start.clone(), 0)).collect();
        let mut skipped = usize::MAX;
        while let Some((state, depth)) = stack.pop() {
            let least = bound(&state).saturating_add(depth);
            if least > limit {
                skipped = skipped.min(least);
                continue;
            }
            path.truncate(depth);
            if is_goal(&state) {
                path.push(state);
                return Some(path);
            }
            moves(&state, &mut next);
            let onward = next.drain(..).rev().filter(|after| Some(after) != path.last());
            stack.extend(onward.map(|after| (after, depth + 1)));
            path.push(state);
        }
        limit = skipped;
    }
    None
}
