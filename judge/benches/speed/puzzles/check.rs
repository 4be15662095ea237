//! `poj2697` against a plain one-way search that shares no code with it, under both readings.

use std::collections::HashSet;
use std::fs;

use goishi_judge::bundler::{self, Plan};

use crate::measure::{self, Program};

type Board = [u8; 16];

const STARTS: [&Board; 5] = [
    b"w**b*wb**bw*b**w",
    b"wwwwbbbb********",
    b"ww***w***wbb**bb",
    b"*b*bb**bwww***w*",
    b"bbbbwww****w****",
];
/// The most goals taken at each distance, and among the boards that cannot be reached.
const GOALS_A_LEVEL: usize = 120;

fn moves(board: Board, colour: u8, blocked_corners: bool) -> impl Iterator<Item = Board> {
    let free = move |row: i32, column: i32| {
        (0..4).contains(&row)
            && (0..4).contains(&column)
            && board[(4 * row + column) as usize] == b'*'
    };
    let stones = (0..16).filter(move |&cell| board[cell as usize] == colour);
    stones.flat_map(|from| (0..9).map(move |way| (from, way))).filter_map(move |(from, way)| {
        let (mut row, mut column, down, right) = (from / 4, from % 4, way / 3 - 1, way % 3 - 1);
        let squeezed = blocked_corners && down != 0 && right != 0;
        while free(row + down, column + right)
            && (!squeezed || free(row + down, column) && free(row, column + right))
        {
            (row, column) = (row + down, column + right);
        }
        let mut after = board;
        after.swap(from as usize, (4 * row + column) as usize);
        (after != board).then_some(after)
    })
}

/// The boards by their fewest moves from `start`.
fn levels(start: Board, blocked_corners: bool) -> Vec<Vec<Board>> {
    let mut seen = [HashSet::from([start]), HashSet::new()];
    let (mut levels, mut level) = (Vec::<Vec<_>>::new(), vec![start]);
    while !level.is_empty() {
        let turn = levels.len() % 2;
        levels
            .push(level.iter().filter(|&board| !seen[1 - turn].contains(board)).copied().collect());
        let next = level.iter().flat_map(|&board| moves(board, b"wb"[turn], blocked_corners));
        level = next.filter(|&board| seen[1 - turn].insert(board)).collect();
    }
    levels
}

fn all_boards() -> Vec<Board> {
    let sets: Vec<_> = (0..=u16::MAX).filter(|set| set.count_ones() == 4).collect();
    let pairs = sets.iter().flat_map(|white| sets.iter().map(move |black| (white, black)));
    let spell = |(white, black): (&u16, &u16)| {
        std::array::from_fn(|cell| {
            b"*wb"[usize::from((white >> cell & 1) + 2 * (black >> cell & 1))]
        })
    };
    pairs.filter(|&(white, black)| white & black == 0).map(spell).collect()
}

/// Pairs of boards with their answers, spread over every distance.
fn cases(blocked_corners: bool) -> Vec<([Board; 2], i32)> {
    let mut cases = Vec::new();
    for &start in STARTS {
        let levels = levels(start, blocked_corners);
        let reached: HashSet<_> = levels.iter().flatten().collect();
        let unreached = all_boards().into_iter().filter(|board| !reached.contains(board)).collect();
        for (goals, answer) in [&unreached].into_iter().chain(&levels).zip(-1..) {
            let some = goals.iter().step_by(goals.len() / GOALS_A_LEVEL + 1);
            cases.extend(some.map(|&goal| ([start, goal], answer)));
        }
    }
    cases
}

pub fn run() {
    let local = Plan { local: true, ..Plan::default() };
    let with_flags =
        bundler::bundle(&measure::project(), &super::file("src/bin/poj2697.rs"), &local);
    let blocked =
        Program::source("blocked corners", &with_flags.unwrap().text).arg("--blocked-corners");
    for (program, blocked_corners) in [(Program::problem("poj2697"), false), (blocked, true)] {
        let cases = cases(blocked_corners);
        let rows = cases.iter().flat_map(|(boards, _)| boards.as_flattened().chunks(4));
        let input = [format!("{}\n", cases.len()).into_bytes(), Vec::from_iter(rows).join(&b'\n')];
        let output = program.run(&measure::write("check.in", input.concat())).output;
        let answers = fs::read_to_string(output).unwrap();
        assert_eq!(answers.lines().count(), cases.len());
        for (line, (boards, answer)) in answers.lines().zip(&cases) {
            assert_eq!(line, answer.to_string(), "{}", boards.as_flattened().escape_ascii());
        }
        let answers = || cases.iter().map(|&(_, answer)| answer);
        println!(
            "{}: agrees with a one-way search on {} pairs ({} unreachable, deepest {})",
            program.name,
            cases.len(),
            answers().filter(|&answer| answer < 0).count(),
            answers().max().unwrap()
        );
    }
}
