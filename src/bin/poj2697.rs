//! url: http://poj.org/problem?id=2697
//!
//! White and black take turns to slide a stone across a 4x4 board until something stops it.
//! Find the fewest moves from one board to another.

use goishi::contest::*;

#[cfg(not(submission))]
#[path = "local/poj2697.rs"]
mod local;

/// The cells of the colour to move, those of the other, and whose turn it is.
type State = ([u64; 2], usize);
/// Rows down and columns right.
type Way = (i32, i32);

const WHITE: usize = 0;
const BLACK: usize = 1;
const WAYS: [Way; 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
const SIDE: usize = 4;
const CELLS: usize = SIDE * SIDE;
/// A board has a bit for each cell, row by row.
const BOARD: u64 = (1 << CELLS) - 1;
/// A word holds four copies of the board, so that four stones slide at once.
const COPIES: u64 = 0x0001_0001_0001_0001;

/// How far a step rotates a word to the left.
fn shift((down, right): Way) -> u32 {
    (SIDE as i32 * down + right) as u32
}

/// The cells that have an empty cell ahead.
fn open(empty: u64, way: Way) -> u64 {
    // A step cannot leave the board, which rules out the row and the column at its edge.
    let rows = [0xfff0, BOARD, 0x0fff][(way.0 + 1) as usize];
    let columns = [0xeeee, BOARD, 0x7777][(way.1 + 1) as usize];
    empty.rotate_right(shift(way)) & ((rows & columns) * COPIES)
}

/// The cells that `stones` enter as they slide.
fn slide(stones: u64, open: u64, way: Way) -> u64 {
    let mut entered = 0;
    for _ in 1..SIDE {
        entered = ((entered | stones) & open).rotate_left(shift(way));
    }
    entered
}

/// What `own` can be after a move or, if `back`, before one.
#[inline(always)]
fn play(own: u64, other: u64, back: bool) -> impl Iterator<Item = u64> {
    #[cfg(not(submission))]
    let open = local::rule();
    // Each stone has a copy of the board to itself.
    let stones = members(own).fold(0, |stones, cell| stones << CELLS | 1 << cell);
    let empty = !((own | other) * COPIES);
    let mut targets = 0;
    for way in WAYS {
        let ahead = open(empty, way);
        // A slide ends where it is blocked, so it is taken back from there.
        targets |= if back {
            let behind = open(empty, (-way.0, -way.1));
            slide(stones & !behind, ahead, way)
        } else {
            slide(stones, ahead, way) & !ahead
        };
    }
    members(targets).map(move |target| {
        let from = stones >> (target / CELLS * CELLS) & BOARD;
        let to = 1 << (target % CELLS);
        own ^ from ^ to
    })
}

/// A colour needs a turn for each stone out of place, and one more if they do not line up.
fn least_turns() -> impl Fn(u64, u64) -> usize {
    let lines_through =
        |cells| WAYS.iter().fold(0, |all, &way| all | slide(cells, open(u64::MAX, way), way));
    let lines: Vec<_> = (0..1 << CELLS).map(|cells| lines_through(cells) as u16).collect();
    move |from, to| {
        let left = (from & !to) as u16;
        let entered = (to & !from) as u16;
        let astray = left & !lines[entered as usize] | entered & !lines[left as usize];
        left.count_ones() as usize + (astray != 0) as usize
    }
}

/// The white cells and the black ones of the next board.
fn read(io: &mut Io, boards: &Placements<2>) -> Result<[u64; 2], String> {
    let mut cells = String::new();
    for _ in 0..SIDE {
        let row: String = io.try_parse().unwrap_or_default();
        if row.chars().count() != SIDE {
            return Err(format!("has the row {:?}, which is not {} cells long", row, SIDE));
        }
        cells += &row;
    }
    boards.parse(&cells, ['w', 'b'], '*')
}

fn main() {
    #[cfg(not(submission))]
    let show = local::FLAGS.show;
    let mut io = Io::new();
    let boards = Placements::new(CELLS, [4, 4]);
    let turns = least_turns();
    let mut search = TwoWay::new(
        Product::new(boards, 0..2),
        |&([own, other], turn), next| {
            next.extend(play(own, other, false).map(|own| ([other, own], turn ^ 1)))
        },
        |&([own, other], turn), next| {
            next.extend(play(other, own, true).map(|other| ([other, own], turn ^ 1)))
        },
    );
    for case in 1..=io.try_parse::<u64>().expect("a case count") {
        let mut board = |name| {
            read(&mut io, &boards).unwrap_or_else(|cause| {
                eprintln!("case {}: the {} {}", case, name, cause);
                std::process::exit(1)
            })
        };
        let start = board("start");
        let goal = board("goal");
        let starts = [(start, WHITE)];
        let goals = [(goal, WHITE), ([goal[BLACK], goal[WHITE]], BLACK)];
        // Only the colour that the search has just moved can have strayed.
        let to_goal = |&([_, moved], turn): &State| 2 * turns(moved, goal[turn ^ 1]);
        let from_start = |&([moved, _], turn): &State| 2 * turns(start[turn], moved) + turn;
        let moves = search.distance_bounded(&starts, &goals, to_goal, from_start);
        println!("{}", moves.map_or(-1, |moves| moves as i64));
        #[cfg(not(submission))]
        if show {
            local::draw(&boards, search.path(&starts, &goals));
        }
    }
}
