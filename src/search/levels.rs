/// The states that a search has reached, by their number of moves from its start.
pub type Levels<T> = Vec<Vec<T>>;

/// A path to `end` with one state from each level, from `end` backward. Taking the first parent
/// each time gives the path whose moves come earliest, so no parents need be stored.
pub fn trace<T: Clone + PartialEq>(
    levels: &[Vec<T>],
    end: T,
    mut moves: impl FnMut(&T, &mut Vec<T>),
) -> Vec<T> {
    let (mut path, mut next) = (vec![end], Vec::new());
    for level in levels.iter().rev() {
        let parent = level.iter().find(|state| {
            next.clear();
            moves(state, &mut next);
            next.contains(&path[path.len() - 1])
        });
        path.push(parent.expect("the moves of a state have changed").clone());
    }
    path
}
