//! Every position of the 2x2x2 cube with one corner fixed, counted by its distance from solved.
//!
//! `cargo run --release --example pocket_cube`

use goishi::prelude::*;

/// The rank of the order of seven corners, and that of the twists of six: the seventh's follows.
pub type Cube = [u16; 2];

/// A quarter turn of the right, upper and front face: where each place's corner comes from, and
/// the twist that it gains.
const FACES: [([usize; 7], [u8; 7]); 3] = [
    ([4, 1, 2, 0, 6, 5, 3], [2, 0, 0, 1, 1, 0, 2]),
    ([3, 0, 1, 2, 4, 5, 6], [0, 0, 0, 0, 0, 0, 0]),
    ([1, 5, 2, 3, 0, 4, 6], [1, 2, 0, 0, 2, 1, 0]),
];

/// For each rank, the ranks after three quarter turns, their inverses and three half turns.
fn table<R: Ranking>(space: R, turn: impl Fn(&R::State, usize) -> R::State) -> Vec<[u16; 9]> {
    let after = |rank, way: usize| {
        let quarters = 0..[1, 3, 2][way / 3];
        space.rank(&quarters.fold(space.unrank(rank), |state, _| turn(&state, way % 3))) as u16
    };
    (0..space.count()).map(|rank| [0, 1, 2, 3, 4, 5, 6, 7, 8].map(|way| after(rank, way))).collect()
}

/// The tables of the two halves of a cube.
pub fn tables() -> [Vec<[u16; 9]>; 2] {
    let orders = table(Permutations::new(7), |order, face| FACES[face].0.map(|from| order[from]));
    let twists = table(MixedRadix::new([3; 6]), |twists: &[u8; 6], face| {
        let (from, gain) = FACES[face];
        let twist = |place| twists.get(place).copied().unwrap_or(12 - twists.iter().sum::<u8>());
        [0, 1, 2, 3, 4, 5].map(|to| (twist(from[to]) + gain[to]) % 3)
    });
    [orders, twists]
}

/// The number of cubes at each distance, with the first `WAYS` turns of the tables as moves.
pub fn census<const WAYS: usize>() -> Vec<usize> {
    let [orders, twists] = tables();
    let mut search = Bfs::new(MixedRadix::new([5040, 729]), |cube: &Cube, next| {
        let (orders, twists) = (&orders[cube[0] as usize], &twists[cube[1] as usize]);
        next.extend((0..WAYS).map(|way| [orders[way], twists[way]]));
    });
    search.levels(&[[0, 0]]).iter().map(Vec::len).collect()
}

fn main() {
    for (metric, counts) in [("face turns", census::<9>()), ("quarter turns", census::<6>())] {
        let (states, deepest) = (counts.iter().sum::<usize>(), counts.len() - 1);
        println!("{}: {} states, deepest {}\n{:?}", metric, states, deepest, counts);
    }
}
