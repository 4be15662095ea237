//! url: http://poj.org/problem?id=2697
//!
//! White and black take turns to slide a stone across a 4x4 board until something stops it.
//! Find the fewest moves from one board to another.

use goishi::prelude::*;

#[cfg(not(submission))]
#[path = "local/poj2697.rs"]
mod local;

/// The cells of the colour to move, those of the other, and whose turn it is: 0 is white's.
type State = ([u64; 2], usize);
/// Rows down and columns right.
type Way = (i32, i32);

const WAYS: [Way; 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
/// A word holds four copies of the board, so that four stones slide at once.
const COPIES: u64 = 0x0001_0001_0001_0001;

/// The cells that have an empty cell ahead.
fn open(empty: u64, (down, right): Way) -> u64 {
    let rows = [0xfff0, 0xffff, 0x0fff][(down + 1) as usize];
    let columns = [0xeeee, 0xffff, 0x7777][(right + 1) as usize];
    empty.rotate_right((4 * down + right) as u32) & ((rows & columns) * COPIES)
}

/// The cells that `stones` enter as they slide.
fn slide(stones: u64, open: u64, (down, right): Way) -> u64 {
    (0..3).fold(0, |cells, _| ((cells | stones) & open).rotate_left((4 * down + right) as u32))
}

/// What `own` can be after a move or, if `back`, before one.
#[inline(always)]
fn play(own: u64, other: u64, back: bool) -> impl Iterator<Item = u64> {
    #[cfg(not(submission))]
    let open = local::rule();
    let stones = members(own).fold(0, |stones, cell| stones << 16 | 1 << cell);
    let (empty, mut targets) = (!((own | other) * COPIES), 0);
    for way in WAYS {
        let (ahead, behind) = (open(empty, way), open(empty, (-way.0, -way.1)));
        // A slide ends where it is blocked, so it is taken back from there.
        let (begins, ends) = if back { (!behind, !0) } else { (!0, !ahead) };
        targets |= slide(stones & begins, ahead, way) & ends;
    }
    members(targets).map(move |to| own ^ (stones >> (to / 16 * 16) & 0xffff) ^ 1 << (to % 16))
}

/// A colour needs a turn for each stone out of place, and one more if they do not line up.
fn least_turns() -> impl Fn(u64, u64) -> usize {
    let lines = |cells| WAYS.iter().fold(0, |all, &way| all | slide(cells, open(!0, way), way));
    let lines: Vec<_> = (0..1 << 16).map(|cells| lines(cells) as u16).collect();
    move |from, to| {
        let (from, to) = ((from & !to) as u16, (to & !from) as u16);
        let astray = from & !lines[to as usize] | to & !lines[from as usize];
        from.count_ones() as usize + (astray != 0) as usize
    }
}

fn read(io: &mut Io, boards: &Placements<2>) -> Result<[u64; 2], String> {
    let rows = [(); 4].map(|_| io.try_parse::<String>().unwrap_or_default());
    match rows.iter().find(|row| row.chars().count() != 4) {
        Some(row) => Err(format!("has the row {:?}, which is not 4 cells long", row)),
        None => boards.parse(&rows.concat(), ['w', 'b'], '*'),
    }
}

fn main() {
    #[cfg(not(submission))]
    let show = local::FLAGS.show;
    let (mut io, boards, turns) = (Io::new(), Placements::new(16, [4, 4]), least_turns());
    let mut search = TwoWay::new(
        Product::new(boards, 0..2),
        |&([a, b], turn), next| next.extend(play(a, b, false).map(|a| ([b, a], turn ^ 1))),
        |&([a, b], turn), next| next.extend(play(b, a, true).map(|b| ([b, a], turn ^ 1))),
    );
    for case in 1..=io.try_parse::<u64>().expect("a case count") {
        let [start, goal] = ["start", "goal"].map(|name| {
            read(&mut io, &boards).unwrap_or_else(|cause| {
                eprintln!("case {}: the {} {}", case, name, cause);
                std::process::exit(1)
            })
        });
        let (starts, goals) = ([(start, 0)], [(goal, 0), ([goal[1], goal[0]], 1)]);
        // Only the colour that the search has just moved can have strayed.
        let to_goal = |&(board, turn): &State| 2 * turns(board[1], goal[turn ^ 1]);
        let from_start = |&(board, turn): &State| 2 * turns(start[turn], board[0]) + turn;
        let moves = search.distance_bounded(&starts, &goals, to_goal, from_start);
        println!("{}", moves.map_or(-1, |moves| moves as i64));
        #[cfg(not(submission))]
        if show {
            local::draw(&boards, search.path(&starts, &goals));
        }
    }
}
