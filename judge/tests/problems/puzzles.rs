//! The two stone puzzles under `cargo run`: their flags, and what they say to bad input.

use std::io::Write;
use std::process::{Command, Stdio};

const POJ: &str = env!("CARGO_BIN_EXE_poj2697");
const SWAP: &str = env!("CARGO_BIN_EXE_stone_swap");

const MAGAZINE: &str = "11,7,9,8,10,13,11,14,9,6,8,5,7,11,9,10,8,2,1,6,3,5,7,4,9,12,15,17,14,16,\
                        13,15,11,7,9,14,11,13,10,8,9,6,8,2,5,7,11,9,12,10,8,9";
const SHORTEST: &str = "7,11,14,9,10,8,9,6,3,7,11,13,10,16,17,14,9,6,8,10,16,14,9,4,2,8,10,12,9,\
                        4,1,3,7,11,15,12,9,4,7,5,8,10,9,11,7,9";

/// The exit status, stdout and stderr.
fn run(program: &str, arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn success(stdout: &str) -> (i32, String, String) {
    (0, stdout.into(), String::new())
}

fn read(path: &str) -> String {
    std::fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn blocked_corners_match_the_baseline() {
    for case in ["sample", "edges", "random"] {
        let input = read(&format!("samples/poj2697/{case}.in"));
        let answers = read(&format!("judge/tests/problems/blocked-corners/{case}.out"));
        assert_eq!(run(POJ, &["--blocked-corners"], &input), success(&answers), "{case}");
    }
}

#[test]
fn the_board_game_shows_every_board() {
    let input = "2  w**b *wb* *bw* b**w  w**b *wb* *bw* bw**
                    wwww bbbb **** ****  w**b *wb* *bw* b**w";
    let picture = "1\n   0     1\nw**b  w**b\n*wb*  *wb*\n*bw*  *bw*\nb**w  bw**\n\n-1\n";
    assert_eq!(run(POJ, &["--show"], input), success(picture));
}

#[test]
fn the_swap_shows_every_board() {
    let (status, picture, _) = run(SWAP, &["--show"], "");
    assert_eq!((status, picture.matches('*').count()), (0, 47));
    let first = "move 1: 7 to 9
    w       b
  w   *   b   b
w   w   w   b   b
  w   w   b   b
    w       b";
    assert!(picture.contains(first), "{picture}");
}

#[test]
fn published_answers_replay() {
    for (list, moves) in [(MAGAZINE, 52), (SHORTEST, 46)] {
        let verdict = format!("all {moves} moves are legal, and the colours are swapped\n");
        assert_eq!(run(SWAP, &["--replay", list], ""), success(&verdict));
        assert_eq!(run(SWAP, &["--replay", &list.replace(',', " ")], ""), success(&verdict));
    }
}

#[test]
fn a_replay_names_the_first_illegal_move() {
    for (list, message) in [
        ("11,7,1,99", "move 3 (1) is illegal: that white stone cannot reach the empty cell 7"),
        ("7,9", "move 2 (9) is illegal: that white stone cannot"), // backward
        ("4", "move 1 (4) is illegal: that white stone cannot"),   // over its own colour
        ("11,11", "move 2 (11) is illegal: that cell is empty"),
        ("11,18", "move 2 (18) is illegal: the cells are numbered from 1 to 17"),
        ("x", "move 1 (x) is illegal: the cells are numbered"),
        ("11,7", "the colours are not yet swapped"),
    ] {
        let (status, _, stderr) = run(SWAP, &["--replay", list], "");
        assert!(status == 1 && stderr.contains(message), "{list}: {stderr}");
    }
}

#[test]
fn a_bad_board_names_its_case_and_keeps_earlier_answers() {
    let good = "wwww bbbb **** ****";
    for (bad, cause) in [
        ("wwww bbbb **x* ****", "has the unknown character 'x'"),
        ("wwww bbbb *** *****", "has the row \"***\", which is not 4 cells long"),
        ("wwww bbbb ****", "has the row \"\", which is not 4 cells long"),
        ("wwww bbbb **** ***b", "has 5 of 'b', not 4"),
    ] {
        let expected = (1, "0\n".into(), format!("case 2: the goal {cause}\n"));
        assert_eq!(run(POJ, &[], &format!("2 {good} {good} {good} {bad}")), expected);
    }
    let good = "wwwwwwww*bbbbbbbb";
    for (bad, cause) in [
        ("wwwwwwww.bbbbbbbb", "has the unknown character '.'"),
        ("wwwwwwww*bbbbbbb", "has 16 cells, not 17"),
        ("", "has 0 cells, not 17"),
        ("wwwwwwwwwbbbbbbbb", "has 0 of '*', not 1"),
        ("wwwwwww*bbbbbbbbb", "has 7 of 'w', not 8"),
    ] {
        let expected = (1, "0\n\n".into(), format!("case 2: the start {cause}\n"));
        assert_eq!(run(SWAP, &[], &format!("2 {good} {good} {bad}")), expected);
    }
}

#[test]
fn an_unknown_flag_is_refused() {
    for program in [POJ, SWAP] {
        let (status, _, stderr) = run(program, &["--shwo"], "");
        assert!(status == 2 && stderr.contains("\"--shwo\"\nusage:"), "{stderr}");
    }
}
