//! Published values of classic puzzles, each computed on the search library.

#![allow(clippy::incompatible_msrv)]

use goishi::prelude::*;

#[test]
fn the_eight_puzzle_has_181_440_states_and_depth_31() {
    let slide = |tiles: &[u8; 9], next: &mut Vec<_>| {
        let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
        for cell in (0..9usize).filter(|&cell| steps(cell, blank) == 1) {
            let mut tiles = *tiles;
            tiles.swap(cell, blank);
            next.push(tiles);
        }
    };
    fn steps(a: usize, b: usize) -> usize {
        (a / 3).abs_diff(b / 3) + (a % 3).abs_diff(b % 3)
    }
    let goal = [0, 1, 2, 3, 4, 5, 6, 7, 8];
    let levels = Bfs::new(Permutations::new(9), slide).levels(&[goal]);
    assert_eq!((levels.concat().len(), levels.len() - 1), (181_440, 31));

    let manhattan = |tiles: &[u8; 9]| {
        (0..9).filter(|&cell| tiles[cell] > 0).map(|cell| steps(cell, tiles[cell].into())).sum()
    };
    let hardest = ida_star(&levels[31], slide, |&tiles| tiles == goal, manhattan, 80);
    assert_eq!(hardest.unwrap().len() - 1, 31);
}

#[test]
fn n_toads_and_frogs_take_n_times_n_plus_2_moves() {
    for n in 0..=9 {
        let hop = |&[gap, toads]: &[u64; 2], next: &mut Vec<_>| {
            let frogs = ((1 << (2 * n + 1)) - 1) ^ gap ^ toads;
            let toad = toads & (gap >> 1 | (gap >> 1 & frogs) >> 1);
            let frog = frogs & (gap << 1 | (gap << 1 & toads) << 1);
            next.extend((toad != 0).then_some([toad, toads ^ toad ^ gap]));
            next.extend((frog != 0).then_some([frog, toads]));
        };
        let (gap, left) = (1 << n, (1 << n) - 1);
        let mut search = Bfs::new(Placements::new(2 * n + 1, [1, n]), hop);
        let moves = search.distance(&[[gap, left]], |&row| row == [gap, left << (n + 1)]);
        assert_eq!(moves, Some(n * (n + 2)));
    }
}

#[test]
fn guarinis_knights_take_16_moves() {
    let leaps = |a: usize, b: usize| (a / 3).abs_diff(b / 3) * (a % 3).abs_diff(b % 3) == 2;
    let moves = |board: &[u64; 2], next: &mut Vec<_>| {
        for colour in 0..2 {
            for from in members(board[colour]) {
                for to in members(0o777 ^ board[0] ^ board[1]).filter(|&to| leaps(from, to)) {
                    let mut board = *board;
                    board[colour] ^= 1 << from | 1 << to;
                    next.push(board);
                }
            }
        }
    };
    let mut search = TwoWay::new(Placements::new(9, [2, 2]), moves, moves);
    assert_eq!(search.distance(&[[0o005, 0o500]], &[[0o500, 0o005]]), Some(16));
}

/// The stone swap: the empty cell, and the white cells as a mask. Cells count from 0.
type Swap = (usize, usize);
const START: Swap = (8, 0xff);
const GOAL: Swap = (8, 0xff << 9);

/// The moves when white heads along `heading`, 1 or -1. A stone outside `known` may be of either
/// colour, and is recorded as black.
fn swap_moves(heading: i32, known: usize) -> impl Fn(&Swap, &mut Vec<Swap>) {
    let height = |x: i32| [1, 2, 3, 2, 1, 2, 3, 2, 1][x as usize];
    let column = |x| (0..height(x)).map(move |row| (x, 2 * row - height(x) + 1));
    let cells: Vec<(i32, i32)> = (0..9).flat_map(column).collect();
    let lines = |&(x, y): &(i32, i32)| {
        let at = |right, down| cells.iter().position(|&cell| cell == (x + right, y + down));
        let line = |(right, down)| (at(right, down), at(2 * right, 2 * down), right == -heading);
        [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(line)
    };
    let lines: Vec<_> = cells.iter().map(lines).collect();
    move |&(empty, white), next| {
        let may_be =
            |cell: usize, colour| known >> cell & 1 == 0 || (white >> cell & 1 == 1) == colour;
        for (near, far, colour) in lines[empty] {
            let jumper = far.filter(|_| near.is_some_and(|near| may_be(near, !colour)));
            for from in near.into_iter().chain(jumper).filter(|&from| may_be(from, colour)) {
                next.push((from, (white & !(1 << from) | usize::from(colour) << empty) & known));
            }
        }
    }
}

#[test]
fn the_stone_swap_has_133_864_states_and_9_904_solutions_of_46_moves() {
    let mut search = Bfs::new(Product::new(0..17, 0..1 << 17), swap_moves(1, !0));
    assert_eq!(search.levels(&[START]).concat().len(), 133_864);
    assert_eq!(search.distance(&[START], |&board| board == GOAL), Some(46));
    let mut search = TwoWay::new(Hashed::new(), swap_moves(1, !0), swap_moves(-1, !0));
    assert_eq!(search.count_paths::<u64>(&[START], &[GOAL]), 9_904);
}

#[test]
fn the_stone_swap_takes_46_moves_depth_first() {
    // Each table knows the colours of only eleven cells, the leftmost or the rightmost.
    let known = 0x7ff;
    let table = |shift: usize| {
        let reverse = swap_moves(-1, known << shift);
        let goal = (GOAL.0, GOAL.1 & known << shift);
        let table = DistanceTable::new(Product::new(0..17, 0..1 << 17), &[goal], reverse);
        move |&(empty, white): &Swap| table.bound(&(empty, white & known << shift))
    };
    let (left, right) = (table(0), table(6));
    let bound = |board: &Swap| left(board).max(right(board));
    let path = ida_star(&[START], swap_moves(1, !0), |&board| board == GOAL, bound, usize::MAX);
    assert_eq!(path.unwrap().len() - 1, 46);
}
