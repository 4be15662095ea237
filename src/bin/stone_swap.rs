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

use goishi::prelude::*;

#[cfg(not(submission))]
#[path = "local/stone_swap.rs"]
mod local;

/// The empty cell and the white ones. The rest are black.
type Board = [u64; 2];

const PUZZLE: [&str; 2] = ["wwwwwwww*bbbbbbbb", "bbbbbbbb*wwwwwwww"];
/// The column and the row of each cell.
#[rustfmt::skip]
const CELLS: [(i32, i32); 17] = [
    (0, 2), (1, 1), (1, 3), (2, 0), (2, 2), (2, 4), (3, 1), (3, 3), (4, 2),
    (5, 1), (5, 3), (6, 0), (6, 2), (6, 4), (7, 1), (7, 3), (8, 2),
];

/// A way onto a cell: where from, and which of the cells `among` must be white.
struct Line {
    from: u64,
    among: u64,
    white: u64,
}

/// The steps and jumps onto the cell `to`, in the order of the cells that they leave.
fn lines(to: usize) -> Vec<Line> {
    let (x, y) = CELLS[to];
    let bit = |place| CELLS.iter().position(|&cell| cell == place).map(|cell| 1 << cell);
    let line = |(cell, &(from_x, from_y)): (usize, &(i32, i32))| {
        let over = match ((from_x - x).abs(), (from_y - y).abs()) {
            (1, 1) => 0,
            (2, 2) => bit(((from_x + x) / 2, (from_y + y) / 2))?,
            _ => return None,
        };
        let from = 1 << cell;
        Some(Line { from, among: from | over, white: if from_x < x { from } else { over } })
    };
    CELLS.iter().enumerate().filter_map(line).collect()
}

fn rules() -> impl Fn(&Board, &mut Vec<Board>) {
    let lines: Vec<_> = (0..CELLS.len()).map(lines).collect();
    move |&[empty, white], next| {
        for line in &lines[empty.trailing_zeros() as usize] {
            if white & line.among == line.white {
                let moved = if white & line.from == 0 { 0 } else { line.from | empty };
                next.push([line.from, white ^ moved]);
            }
        }
    }
}

/// The number of the empty cell, which is also the name of the move that emptied it.
fn vacated(board: &Board) -> u32 {
    board[0].trailing_zeros() + 1
}

fn boards() -> Placements<2> {
    Placements::new(CELLS.len(), [1, 8])
}

fn parse(text: &str, case: usize, name: &str) -> Board {
    boards().parse(text, ['*', 'w'], 'b').unwrap_or_else(|cause| {
        eprintln!("case {}: the {} {}", case, name, cause);
        std::process::exit(1)
    })
}

/// Answers each case, and hands its path to `then`.
fn solve(io: &mut Io, then: impl Fn(&mut Io, &[Board])) {
    let mut search = Bfs::new(boards(), rules());
    let given = !io.at_end();
    for case in 1..=if given { io.read() } else { 1 } {
        let mut board = |end: usize| {
            let text =
                if given { io.try_parse().unwrap_or_default() } else { PUZZLE[end].to_string() };
            parse(&text, case, ["start", "goal"][end])
        };
        let (start, goal) = (board(0), board(1));
        match search.path(&[start], |&board| board == goal) {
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
