//! Kattis's validators, and interactors that take their time.

use crate::fixture::{Fixture, SUM, jury, puppet};

#[test]
fn flags_follow_the_three_arguments() {
    let project = Fixture::new();
    project.case("cases/1", "say a b", "").case("cases/2", "say a", "");
    let validator = format!("kattis {} want 'a b'", jury());
    project.puppet(&["--checker", &validator]).rules("1:AC 2:WA").says("checker: not a b");
}

#[test]
fn a_validator_in_rust_takes_flags_too() {
    let project = Fixture::new();
    project.write("src/bin/a.rs", format!("//! checker: kattis v.rs want 3\n{SUM}"));
    project.write("samples/a/v.rs", include_str!("puppet_jury.rs"));
    project.case("samples/a/1", "1 2", "").case("samples/a/2", "1 1", "");
    project.run(&["test"]).rules("1:AC 2:WA");
}

#[test]
fn every_pass_is_run_and_judged() {
    let project = Fixture::new();
    project.case("cases/1", "say ok", "say ok\nsay ok");
    project.case("cases/2", "say ok", "say ok\nsay no");
    project.case("cases/3", "say ok", "exit 3");
    let flags = ["--checker", &format!("kattis {} want ok", jury())];
    project
        .puppet(&flags)
        .rules("1:AC 2:WA 3:RE")
        .says("pass 3: checker: not ok")
        .says("input of this pass\n         1 | say no")
        .says("pass 2: exit status 3");

    project.case("talks/1", "a; hear; quit", "b; hear; quit").case("talks/2", "quit", "crash");
    let talk = format!("{} talk", puppet());
    let interactor = format!("kattis {} play", jury());
    project
        .puppet(&["--cases", "talks", "--command", &talk, "--interactor", &interactor])
        .rules("1:AC 2:RE");
}

#[cfg(unix)]
#[test]
fn passes_without_end_are_the_validators_failure() {
    let project = Fixture::new();
    project.case("cases/1", "say 1", "").write("v.sh", "cp \"$1\" \"$3\"nextpass.in; exit 42");
    project.puppet(&["--checker", "kattis sh v.sh"]).exits(2).says("more than 100 passes");
}

#[test]
fn a_slow_interactor_costs_the_solution_nothing() {
    let project = Fixture::new();
    project.write("cases/long.in", "a; hear; sleep 3000; quit");
    project.write("cases/often.in", "a; hear; sleep 300; ".repeat(10) + "quit");
    project.write("cases/stuck.in", "silence; hear");
    let mut verdicts = "long:AC often:AC stuck:TLE".to_owned();
    if cfg!(target_os = "linux") {
        project.write("cases/tardy.in", "sleep 3000; quit");
        project.write("cases/unasked.in", "silence; sleep 3000; quit");
        project.write("cases/wants_more.in", "a; hear; hear");
        verdicts += " tardy:AC unasked:AC wants_more:TLE";
    }
    let talk = format!("{} talk", puppet());
    let interactor = format!("{} play", jury());
    project
        .puppet(&[
            "--command",
            &talk,
            "--interactor",
            &interactor,
            "--time-limit=200ms",
            "--jobs=6",
        ])
        .rules(&verdicts)
        .says("is each line flushed?");
}
