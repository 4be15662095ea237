//! A walk that collects the most from a board of 64 by 64 bytes, by either beam. It prints the moves.

use goishi::contest::*;

const SIDE: usize = 64;
const CELLS: usize = SIDE * SIDE;

#[derive(Clone)]
struct State {
    board: [u8; CELLS],
    at: usize,
    score: i64,
    hash: u64,
}

/// Where a step starts and ends, and what it collects.
type Step = (u16, u16, u8);

fn main() {
    let width = std::env::args().nth(2).unwrap().parse().unwrap();
    let mut rng = Rng::new(1);
    let keys = Zobrist::new(CELLS, 2);
    let start = State { board: std::array::from_fn(|_| rng.range(1..100)), at: 0, score: 0, hash: 0 };
    let taken = |to: usize, gain: u8| if gain > 0 { keys.key(to, 0) } else { 0 };
    let expand = |state: &mut State, offers: &mut Offers<Step>| {
        for shift in [1, SIDE, CELLS - 1, CELLS - SIDE] {
            let to = (state.at + shift) % CELLS;
            let gain = state.board[to];
            let hash = state.hash ^ taken(to, gain) ^ keys.key(to, 1);
            offers.push((state.at as u16, to as u16, gain), state.score + i64::from(gain), hash);
        }
    };
    let apply = |state: &mut State, (_, to, gain): Step| {
        state.at = to.into();
        state.board[state.at] = 0;
        state.score += i64::from(gain);
        state.hash ^= taken(to.into(), gain);
    };
    let undo = |state: &mut State, (from, to, gain): Step| {
        state.board[state.at] = gain;
        state.at = from.into();
        state.score -= i64::from(gain);
        state.hash ^= taken(to.into(), gain);
    };
    let steps = match std::env::args().nth(1).unwrap().as_str() {
        "walk" => Beam::new(width).walk(start, 300, expand, apply, undo),
        _ => Beam::new(width).search(start, 300, expand, apply),
    };
    println!("{steps:?}");
}
