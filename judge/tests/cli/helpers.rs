//! Checkers, interactors and stress tests.

use crate::fixture::{Fixture, SUM, puppet};

#[test]
fn a_rust_checker_tells_a_wrong_output_from_its_own_failure() {
    let project = Fixture::on_library();
    let checker = r#"use goishi::prelude::*;
fn main() {
    run_checker(|_, output, answer| {
        let (most, found): (u8, u8) = (answer.read(), output.read_in(1..=9));
        assert!(found != 7);
        output.require(found <= most, "too large");
    });
}"#;
    project.write("src/bin/a.rs", SUM).write("samples/a/checker.rs", checker);
    for (number, input) in
        ["say 2", "say 6", "say x", "say 10", "say 2 2", "say"].iter().enumerate()
    {
        project.case(&format!("samples/a/{number}"), input, "\u{feff}5\r\n");
    }
    let test =
        |flags: &[&str]| project.run(&[&["test", "a", "--command", puppet()], flags].concat());
    let verdicts = "0:AC 1:WA 2:WA 3:WA 4:WA 5:WA";
    test(&[])
        .exits(1)
        .rules(verdicts)
        .says("checker: output line 1: too large")
        .says("expected u8, found `x`");
    test(&["--checker", "kattis checker.rs"]).rules(verdicts).says("10 is not in 1..=9");
    test(&["--compare", "tokens"]).says("6 WA");
    test(&["--checker", "chekcer.rs"]).exits(2).says("the checker chekcer.rs is in none of");

    project.case("samples/a/0", "say 7", "5");
    test(&[]).exits(2).rules("").says("the checker failed").says("samples/a/checker.rs:5:");
    project.case("samples/a/0", "say 2", "five");
    test(&[]).exits(2).rules("").says("answer line 1: expected u8");
}

#[cfg(unix)]
#[test]
fn any_command_checks_in_either_convention() {
    let project = Fixture::new();
    project.case("cases/1", "say 1\\r\r\n", "1\r\n");
    project.write(
        "kattis.sh",
        "cmp -s - \"$2\" && exit 42; echo differs > \"$3\"judgemessage.txt; exit 43",
    );
    project.write("testlib.sh", "grep -q say \"$1\" && cmp -s \"$2\" \"$3\"");
    project.case("cases/2", "say 1", "2");
    project.puppet(&["--checker", "sh testlib.sh"]).rules("1:AC 2:WA");
    project
        .puppet(&["--checker", "kattis sh kattis.sh"])
        .rules("1:AC 2:WA")
        .says("checker: differs");

    for code in [1, 2, 4, 7, 8] {
        project.puppet(&["--checker", &format!("sh -c 'exit {code}'")]).exits(1).rules("1:WA 2:WA");
    }
    let quoting = "sh -c 'echo wrong answer: found: Syntax error >&2; exit 1'";
    project.puppet(&["--checker", quoting]).rules("1:WA 2:WA");
    let traceback = "sh -c 'echo \"  File \\\"a.py\\\", line 1\" >&2; exit 1'";
    for broken in
        ["sh -c 'exit 3'", "sh -c 'kill -9 $$'", "kattis true", "sh missing.sh", traceback]
    {
        project.puppet(&["--checker", broken]).exits(2).rules("").says("the checker failed");
    }
    project.puppet(&["--checker", "no-such-checker"]).exits(2).says("cannot run `no-such-checker`");
    project.puppet(&["--checker", "sh -c 'exit 42'"]).exits(2).says("put `kattis` before it");
}

#[cfg(unix)]
#[test]
fn library_checkers_own_checker_is_found() {
    use std::os::unix::fs::symlink;
    let project = Fixture::new();
    project.write("cases/in/a.in", "say 1").write("cases/out/a.out", "2");
    symlink("/usr/bin/true", project.root.join("cases/checker")).unwrap();
    project.puppet(&[]).rules("a:AC");
    project.puppet(&["--checker", "none"]).rules("a:WA");
}

#[cfg(unix)]
#[test]
fn whoever_goes_wrong_first_decides_an_interaction() {
    let project = Fixture::new();
    let scripts = [
        "echo hello; read reply; echo quit; [ $reply = hello ]",
        "echo hello; read reply; echo no good >&2; exit 1",
        "echo crash; read reply || exit 1",
        "echo spin; exit 1",
        "echo spin",
        "echo silence; read reply",
        "echo quit; read reply || exit 1",
    ];
    for (number, script) in scripts.iter().enumerate() {
        project.write(&format!("cases/{number}.in"), script);
    }
    let talk = format!("{} talk", puppet());
    let flags = ["--command", &talk, "--interactor", "sh", "--time-limit", "300ms", "--jobs", "2"];
    project
        .puppet(&flags)
        .rules("0:AC 1:WA 2:RE 3:WA 4:TLE 5:TLE 6:WA")
        .says("interactor: no good")
        .says("1 | interactor: hello\n         2 |   solution: hello")
        .says("exit status 42");
    project.write("cases/0.in", "exit 3");
    project.puppet(&flags).exits(2).says("the interactor failed");
}

#[test]
fn stress_finds_shrinks_and_saves_a_failure() {
    let project = Fixture::on_library();
    project.write("src/bin/sum.rs", SUM);
    project.run(&["stress"]).exits(2).says("has no generator");
    let generator = "use goishi::prelude::*;
fn main() {
    let (mut rng, size) = Rng::from_args();
    (0..rng.range(1..=size + 20)).for_each(|_| println!(\"{}\", rng.range(1..=9)));
}";
    project.write("samples/sum/generator.rs", generator).write("samples/sum/brute.rs", SUM);
    project.run(&["stress", "--rounds", "40"]).exits(0).says("passed sum: 40 rounds");

    project.write("src/bin/sum.rs", SUM.replace("unwrap())", "unwrap().min(8))"));
    project.run(&["stress"]).exits(1).says("saved as samples/sum/stress-1.in");
    let saved = ["in", "out"].map(|end| project.read(&format!("samples/sum/stress-1.{end}")));
    assert_eq!(saved, ["9\n", "9\n"]);
    project.run(&["test"]).rules("stress-1:WA");
    project
        .run(&["stress", "--brute", puppet(), "--generator", "rustc"])
        .exits(2)
        .says("the generator failed");
}
