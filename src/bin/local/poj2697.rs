//! The flags of `poj2697`, which no judge sees.

#![allow(clippy::incompatible_msrv)]

use super::*;
use std::sync::LazyLock;

const USAGE: &str = "usage: poj2697 [--show] [--blocked-corners] < CASES";

/// What the command line asks for.
pub struct Flags {
    /// Whether to draw each solution.
    pub show: bool,
    blocked_corners: bool,
}

/// The flags of this run.
pub static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
    let mut show = false;
    let mut blocked_corners = false;
    for flag in std::env::args().skip(1) {
        match flag.as_str() {
            "--show" => show = true,
            "--blocked-corners" => blocked_corners = true,
            "--help" | "-h" => {
                println!("{USAGE}");
                std::process::exit(0)
            }
            _ => {
                eprintln!("unknown argument {flag:?}\n{USAGE}");
                std::process::exit(2)
            }
        }
    }
    Flags { show, blocked_corners }
});

/// The rule for a step, in place of [`open`].
pub fn rule() -> impl Fn(u64, Way) -> u64 {
    let blocked_corners = FLAGS.blocked_corners;
    move |empty, way| if blocked_corners { between_corners(empty, way) } else { open(empty, way) }
}

/// The other reading of the rules: a diagonal step also needs both cells beside it empty.
fn between_corners(empty: u64, (down, right): Way) -> u64 {
    let beside =
        if down * right == 0 { !0 } else { open(empty, (down, 0)) & open(empty, (0, right)) };
    open(empty, (down, right)) & beside
}

/// Draws the boards side by side, each under the number of moves that lead to it.
pub fn draw(boards: &Placements<2>, path: Option<Vec<State>>) {
    let Some(path) = path else { return };
    let spell = |(board, turn): &State| boards.spell(board, [['w', 'b'], ['b', 'w']][*turn], '*');
    let spelt: Vec<_> = path.iter().map(spell).collect();
    println!("{}", Vec::from_iter((0..path.len()).map(|moves| format!("{moves:>4}"))).join("  "));
    for row in 0..4 {
        println!("{}", Vec::from_iter(spelt.iter().map(|cells| &cells[4 * row..][..4])).join("  "));
    }
    println!();
}
