//! url: http://poj.org/problem?id=2697
//!
//! White and black take turns to slide one of their four stones across a 4x4 board, in one of
//! eight directions, until something stops it. Find the fewest moves from one board to another.

use goishi::prelude::*;

#[cfg(not(submission))]
#[path = "local/poj2697.rs"]
mod local;

/// The cells of white and of black, and the colour to move.
type State = ([u64; 2], usize);
/// Rows down and columns right.
type Direction = (i32, i32);

const DIRECTIONS: [Direction; 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
/// A word holds four copies of the board, so that a colour's four stones slide at once.
const COPIES: u64 = 0x0001_0001_0001_0001;

fn step(cells: u64, (down, right): Direction) -> u64 {
    cells.rotate_left((4 * down + right) as u32)
}

/// The cells from which a stone may step: those with an empty cell ahead.
fn open(empty: u64, (down, right): Direction) -> u64 {
    let rows = [0xfff0, 0xffff, 0x0fff][(down + 1) as usize];
    let columns = [0xeeee, 0xffff, 0x7777][(right + 1) as usize];
    step(empty, (-down, -right)) & ((rows & columns) * COPIES)
}

/// Pushes the states one move after `state`, or one move before it.
fn slide<F: Fn(u64, Direction) -> u64, const BACK: bool>(
    &(board, turn): &State,
    next: &mut Vec<State>,
    open: F,
) {
    let colour = turn ^ BACK as usize;
    let stones = members(board[colour]).fold(0, |stones, cell| stones << 16 | 1 << cell);
    let empty = !((board[0] | board[1]) * COPIES);
    let mut targets = 0;
    for &(down, right) in &DIRECTIONS {
        let (ahead, behind) = (open(empty, (down, right)), open(empty, (-down, -right)));
        // A slide ends where it is blocked, so one that is taken back begins there.
        let (begins, ends) = if BACK { (!behind, !0) } else { (!0, !ahead) };
        let mut sliding = stones & begins;
        for _ in 0..3 {
            sliding = step(sliding & ahead, (down, right));
            targets |= sliding & ends;
        }
    }
    next.extend(members(targets).map(|to| {
        let change = (stones >> (to / 16 * 16) & 0xffff) | 1 << (to % 16);
        (
            if colour == 0 { [board[0] ^ change, board[1]] } else { [board[0], board[1] ^ change] },
            turn ^ 1,
        )
    }));
}

/// Each stone out of place needs a turn of its colour.
fn at_least(&(from, turn): &State, &(to, last): &State) -> usize {
    let misplaced = |colour: usize| (from[colour] & !to[colour]).count_ones() as usize;
    let odd = turn ^ last;
    (2 * misplaced(turn)).saturating_sub(odd).max(2 * misplaced(turn ^ 1) + odd)
}

fn boards() -> Placements<2> {
    Placements::new(16, [4, 4])
}

fn read_board(io: &mut Io, case: usize, name: &str) -> [u64; 2] {
    let rows: Vec<String> =
        (0..4).map(|_| if io.at_end() { String::new() } else { io.read() }).collect();
    let board = match rows.iter().find(|row| row.chars().count() != 4) {
        Some(row) => Err(format!("has the row {:?}, which is not 4 cells long", row)),
        None => boards().parse(&rows.concat(), ['w', 'b'], '*'),
    };
    board.unwrap_or_else(|cause| {
        eprintln!("case {}: the {} {}", case, name, cause);
        std::process::exit(1)
    })
}

fn main() {
    let mut io = Io::new();
    #[cfg(not(submission))]
    if std::env::args().len() > 1 {
        return local::run(&mut io);
    }
    let mut search = TwoWay::bounded(
        Product::new(boards(), 0..2),
        |state, next| slide::<_, false>(state, next, open),
        |state, next| slide::<_, true>(state, next, open),
        at_least,
    );
    for case in 1..=io.read() {
        let (start, goal) = (read_board(&mut io, case, "start"), read_board(&mut io, case, "goal"));
        let moves = search.distance(&[(start, 0)], &[(goal, 0), (goal, 1)]);
        io.println(moves.map_or(-1, |moves| moves as i64));
    }
}
