//! The flags of `poj2697`, which no judge sees.

use super::*;

const USAGE: &str = "usage: poj2697 [--show] [--blocked-corners] < CASES";

/// The other reading of the rules: a diagonal step also needs both cells beside it empty.
fn open_between_corners(empty: u64, (down, right): Direction) -> u64 {
    let sides = [(down, 0), (0, right)].into_iter().filter(|&side| side != (0, 0));
    sides.fold(open(empty, (down, right)), |cells, side| cells & open(empty, side))
}

/// Draws the boards side by side, each under the number of moves that lead to it.
fn draw(io: &mut Io, path: &[State]) {
    let spell = |(board, _): &State| boards().spell(board, ['w', 'b'], '*');
    let spelt: Vec<_> = path.iter().map(spell).collect();
    io.println_joined((0..path.len()).map(|moves| format!("{moves:>4}")), "  ");
    for row in 0..4 {
        io.println_joined(spelt.iter().map(|cells| &cells[4 * row..][..4]), "  ");
    }
    io.println("");
}

/// Answers the cases as the flags ask.
pub fn run(io: &mut Io) {
    let (mut show, mut rule) = (false, open as fn(u64, Direction) -> u64);
    for flag in std::env::args().skip(1) {
        match flag.as_str() {
            "--show" => show = true,
            "--blocked-corners" => rule = open_between_corners,
            "--help" | "-h" => return io.println(USAGE),
            _ => {
                eprintln!("unknown argument {flag:?}\n{USAGE}");
                std::process::exit(2)
            }
        }
    }
    let mut search = TwoWay::bounded(
        Product::new(boards(), 0..2),
        |state, next| slide::<_, false>(state, next, rule),
        |state, next| slide::<_, true>(state, next, rule),
        at_least,
    );
    for case in 1..=io.read() {
        let (start, goal) = (read_board(io, case, "start"), read_board(io, case, "goal"));
        let path = search.path(&[(start, 0)], &[(goal, 0), (goal, 1)]);
        io.println(path.as_ref().map_or(-1, |path| path.len() as i64 - 1));
        if let Some(path) = path.filter(|_| show) {
            draw(io, &path);
        }
    }
}
