//! Helpers in other languages, a rival's solution, large inputs, dialogues and output-only rounds.

use crate::fixture::{Fixture, SUM};

#[cfg(unix)]
#[test]
fn helpers_and_rivals_may_be_in_other_languages() {
    let project = Fixture::new();
    let checker = r#"#include <cstdio>
#include "slack.h"
int main(int, char** files) {
    int got = 0, wanted = 0;
    fscanf(fopen(files[2], "r"), "%d", &got);
    fscanf(fopen(files[3], "r"), "%d", &wanted);
    return got > wanted + SLACK || got < wanted;
}"#;
    project.write("src/bin/a.rs", SUM).case("samples/a/1", "1 2", "2");
    project.write("samples/a/checker.cpp", checker).write("slack.h", "#define SLACK 1");
    project.run(&["test"]).rules("1:AC");
    project.write("slack.h", "#define SLACK 0");
    project.run(&["test"]).rules("1:WA");
    project.write("slack.h", "#define SLACK missing");
    project.run(&["test"]).exits(2).says("the checker does not compile").says("missing");

    let rival = "#include <stdio.h>\nint main() { int a, b; scanf(\"%d%d\", &a, &b); printf(\"%d\", a | b); }";
    project.write("their.c", rival).case("samples/a/1", "1 2", "3");
    project.write("samples/a/generator.py", "import sys\nprint(sys.argv[2], 1)");
    let stress = ["stress", "--checker=none", "--rival=their.c", "--max-size=1", "--jobs=1"];
    project.run(&stress).exits(1).says("failed their.c, taking a to be right");
    assert_eq!(project.read("samples/a/hack-1.out"), "2\n");
}

#[cfg(unix)]
#[test]
fn large_inputs_need_no_brute_force() {
    let project = Fixture::new();
    project.write("src/bin/a.rs", SUM).write("generate.sh", "yes $1 | head -n $2");
    let flags =
        ["--generator=sh generate.sh", "--size=30000", "--seed=71582", "--rounds=2", "--save"];
    let answer = project.run(&[&["stress"], &flags[..]].concat());
    answer.rules("seed-71582:? seed-71583:?").says("attempt to add with overflow");
    assert_eq!(answer.stdout.matches("with checks on, it panics").count(), 1, "{answer:?}");
    assert_eq!(project.read("samples/a/size30000-2.in"), "71583\n".repeat(30000));
    assert!(!project.has("samples/a/size30000-2.out"));

    project.write("src/bin/a_wide.rs", SUM.replace("i32", "i64"));
    let answer = project.run(&[&["stress", "a", "--brute=a_wide"], &flags[..4]].concat());
    answer.rules("seed-71582:AC seed-71583:WA").says("expected `2147490000`").omits("paste");
}

/// Wine does not tell when a program waits.
#[cfg(unix)]
#[test]
fn a_dialogue_is_replayed_as_far_as_the_questions_are_the_same() {
    let project = Fixture::new();
    let cases = [
        ("same", "? 1\n\n! 2\nquit\n", "? 1\n\n! 2\n"),
        ("other", "? 5\ncrash\n", "? 1\n! 2\n"),
        ("wrong", "? 1\n! 3\nquit\n", "? 1\n! 2\n"),
        ("crash", "? 1\ncrash\n", "? 1\n! 2\n"),
        ("mute", "silence\nquit\n", "? 1\n! 2\n"),
    ];
    for (name, replies, speeches) in cases {
        project.write(&format!("cases/{name}.in"), replies);
        project.write(&format!("cases/{name}.dialogue"), speeches);
    }
    project
        .puppet(&[
            "--command",
            &format!("{} talk", crate::fixture::puppet()),
            "--verbose",
            "--jobs=2",
        ])
        .rules("crash:RE mute:TLE other:? same:AC wrong:WA")
        .says("it says `? 5` where the page has `? 1`")
        .says("solution: ! 2")
        .says("is each line flushed?");
}

#[test]
fn run_writes_an_output_file_only_after_a_good_run() {
    let project = Fixture::new();
    project.write("src/bin/a.rs", SUM).write("full.txt", "\u{feff}20 22\r\n").write("bad.txt", "x");
    let run = |input| project.run(&["run", "--input", input, "--output", "answer.txt"]);
    run("full.txt").exits(0).says(" ms, ").says("wrote answer.txt (3 bytes)");
    run("bad.txt").exits(1).says("answer.txt is not written");
    run("answer.txt").exits(2).says("the same file");
    assert_eq!(project.read("answer.txt"), "42\n");
}
