//! The limits that take a measure of CPU time, memory or the stack. Wine gives none of them.

use crate::fixture::Fixture;

#[test]
fn time_and_memory_name_their_limit() {
    let project = Fixture::new();
    for (number, input) in ["spin", "hoard", "reserve"].iter().enumerate() {
        project.case(&format!("cases/{number}"), input, "1");
    }
    project
        .puppet(&["--time-limit=400ms", "--memory-limit=16MB"])
        .exits(1)
        .rules("0:TLE 1:MLE 2:MLE")
        .says("over 400 ms of CPU time")
        .says("over 16 MiB of memory")
        .says("1 TLE, 2 MLE");
}

#[test]
fn memory_is_the_solutions_own() {
    let project = Fixture::new();
    project.case("cases/1", "hold 40", "").case("cases/2", "hold 0", "");
    let answer = project.puppet(&[]);
    let memory: Vec<f64> =
        answer.exits(0).rows().iter().map(|row| row[4].parse().unwrap()).collect();
    assert!((40.0..48.0).contains(&memory[0]) && (0.1..6.0).contains(&memory[1]), "{memory:?}");
}

#[test]
fn recursion_goes_as_deep_as_on_the_judge() {
    let project = Fixture::new();
    project.write("src/bin/a.rs", include_str!("puppet.rs"));
    project.case("samples/a/deep", "recurse 30000", "30000");
    project.run(&["test", "--judge", "codeforces"]).exits(0);
    project.run(&["test", "--stack-size", "8MB"]).rules("deep:RE").says("stack overflow");
}
