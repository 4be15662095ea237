//! The programs of `programs/` print the same and end alike, as C and as plain Rust.

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::compilers::{COMPILERS, compile};
use crate::fixture::Fixture;

const INPUT: &str = "2\n1 -20\r\n300 4000000000\n#7.5 1e300 -0.0 4.9e-324 0.1 NaN -inf Straße";

/// The exit status and the output, with the input from the file `input` or else from a pipe.
fn outcome(program: &Path, folder: &Path, is_piped: bool) -> (Option<i32>, String) {
    let file = File::open(folder.join("input")).unwrap();
    let mut command = Command::new(program);
    command.stdin(if is_piped { Stdio::piped() } else { file.into() });
    command.current_dir(folder).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A program may end without reading.
    let _ = child.stdin.take().map(|mut pipe| pipe.write_all(INPUT.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(!errors.contains("runtime error"), "the sanitizer says: {errors}");
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

/// Each program goes through the first compiler, and through the one whose `turn` it is.
fn check(name: &str, source: &str, turn: usize) {
    let project = Fixture::new();
    let root = &project.root;
    let file = format!("src/bin/{name}.rs");
    project.write(&file, source).write("input", INPUT);
    let mut rustc = Command::new("rustc");
    rustc.args([&file, "-O", "--edition=2024", "-Awarnings", "-o", "native"]);
    assert!(rustc.current_dir(root).status().unwrap().success());
    let expected = outcome(&root.join("native"), root, false);
    assert_ne!(expected.1, "");

    project.write("program.c", &project.run(&["bundle", "--language=c"]).exits(0).stdout);
    let others = COMPILERS.iter().skip(1).cycle();
    for compiler in COMPILERS.iter().take(1).chain(others.skip(turn).take(1)) {
        let program = compile(compiler, &root.join("program.c"));
        for is_piped in [false, true] {
            assert_eq!(outcome(&program, root, is_piped), expected, "{compiler}");
        }
    }
}

macro_rules! programs {
    ($($name:ident $turn:literal)*) => {$(
        #[test]
        fn $name() {
            skip_unless_c_can_be_made!();
            check(stringify!($name), include_str!(concat!("programs/", stringify!($name), ".rs")), $turn);
        }
    )*};
}
programs!(collections 4 endings 0 files 2 floats 3 heap 1 numbers 2 panics 0 recursion 3 streams 4 widths 1);
