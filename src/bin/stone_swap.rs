//! White stones move right and black stones left along the diagonals of this board. A stone steps
//! onto the empty cell, or jumps onto it over one stone of the other colour. Find the fewest moves
//! from one board to another, and the first such list of the cells that the stones leave.
//!
//! ```text
//!         4              12
//!     2       7      10      15
//! 1       5       9      13      17
//!     3       8      11      16
//!         6              14
//! ```

use goishi::contest::*;

#[cfg(not(submission))]
#[path = "local/stone_swap.rs"]
mod local;

/// The empty cell and the white ones. The rest are black.
type Board = [u64; 2];

const START: &str = "wwwwwwww*bbbbbbbb";
const GOAL: &str = "bbbbbbbb*wwwwwwww";
const LEFT: i32 = -1;
const RIGHT: i32 = 1;
/// The column and the row of each cell.
#[rustfmt::skip]
const CELLS: [(i32, i32); 17] = [
    (0, 2), (1, 1), (1, 3), (2, 0), (2, 2), (2, 4), (3, 1), (3, 3), (4, 2),
    (5, 1), (5, 3), (6, 0), (6, 2), (6, 4), (7, 1), (7, 3), (8, 2),
];

/// The two nearest cells on each diagonal from `cell`, beginning with the diagonals on `side`.
fn lines(cell: usize, side: i32) -> [[u64; 2]; 4] {
    let (x, y) = CELLS[cell];
    let bit = |place| CELLS.iter().position(|&cell| cell == place).map_or(0, |cell| 1 << cell);
    let line = |(right, down): (i32, i32)| [1, 2].map(|n| bit((x + n * right, y + n * down)));
    [(side, -1), (side, 1), (-side, -1), (-side, 1)].map(line)
}

/// The moves when white comes from `side`, in the order of the cells that they leave.
fn moves(side: i32) -> impl Fn(&Board, &mut Vec<Board>) {
    let lines: Vec<_> = (0..CELLS.len()).map(|cell| lines(cell, side)).collect();
    move |&[empty, white], next| {
        let lines = &lines[empty.trailing_zeros() as usize];
        // The colour that comes along each of the lines.
        let comers = [white, white, !white, !white];
        let mut movers = 0;
        for (&[near, far], comer) in lines.iter().zip(comers) {
            // The near stone steps if it comes this way. If not, the far one may jump it.
            let mover = if comer & near != 0 { near } else { far };
            movers |= mover & comer;
        }
        next.extend(members(movers).map(|cell| {
            let from = 1 << cell;
            let is_white = white & from != 0;
            [from, if is_white { white ^ from ^ empty } else { white }]
        }));
    }
}

/// The number of the empty cell, which is also the name of the move that emptied it.
fn vacated(board: &Board) -> u32 {
    board[0].trailing_zeros() + 1
}

fn boards() -> Placements<2> {
    Placements::new(CELLS.len(), [1, 8])
}

fn parse(text: &str) -> Result<Board, String> {
    boards().parse(text, ['*', 'w'], 'b')
}

/// Answers each case, and hands its path to `then`.
fn solve(io: &mut Io, then: impl Fn(&mut Io, &[Board])) {
    let mut search = TwoWay::new(boards(), moves(LEFT), moves(RIGHT));
    // Without input, the one case is the puzzle itself.
    let has_input = !io.at_end();
    let cases = if has_input { io.read() } else { 1 };
    for case in 1..=cases {
        let mut board = |name, of_puzzle: &str| {
            let text =
                if has_input { io.try_parse().unwrap_or_default() } else { of_puzzle.to_string() };
            parse(&text).unwrap_or_else(|cause| {
                eprintln!("case {}: the {} {}", case, name, cause);
                io.flush();
                std::process::exit(1)
            })
        };
        let start = board("start", START);
        let goal = board("goal", GOAL);
        match search.path(&[start], &[goal]) {
            Some(path) => {
                io.println(path.len() - 1);
                io.println_iter(path[1..].iter().map(vacated));
                then(io, &path);
            }
            None => io.println(-1),
        }
    }
}

fn main() {
    let mut io = Io::new();
    #[cfg(not(submission))]
    if std::env::args().len() > 1 {
        return local::run(&mut io);
    }
    solve(&mut io, |_, _| {});
}
