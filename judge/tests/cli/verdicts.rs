//! Verdicts, limits, and the end of every process.

use crate::fixture::{Fixture, puppet};

#[test]
fn every_verdict_names_its_cause() {
    let project = Fixture::new();
    let inputs =
        ["say 1", "say 2", "spin", "hoard", "reserve", "exit 3", "abort", "flood", "complain"];
    for (number, input) in inputs.iter().enumerate() {
        project.case(&format!("cases/{number}"), input, "1");
    }
    project
        .puppet(&["--time-limit=400ms", "--memory-limit=16MB", "--output-limit=1MB"])
        .exits(1)
        .rules("0:AC 1:WA 2:TLE 3:MLE 4:MLE 5:RE 6:RE 7:OLE 8:OLE")
        .says("line 1: expected `1`, got `2`")
        .says("over 400 ms of CPU time")
        .says("over 16 MiB of memory")
        .says("exit status 3")
        .says("(abort)")
        .says("1 AC, 1 WA, 1 TLE, 2 MLE, 2 RE, 2 OLE")
        .omits("\x1b");
}

#[test]
fn time_asleep_is_not_cpu_time_but_has_an_end() {
    let project = Fixture::new();
    project.case("cases/nap", "sleep 500", "").case("cases/coma", "sleep 600000", "");
    let answer = project.puppet(&["--time-limit", "200ms", "--jobs", "2"]);
    answer.rules("coma:TLE nap:AC").says("asleep or waiting for input");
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

#[test]
fn a_large_case_is_compared_in_little_memory() {
    let project = Fixture::new();
    project.case("big/1", "megabytes 24", "123456789\n".repeat(2_400_000) + "END");
    // The tool measures the tool, whose status for a wrong answer reads as RE and not as MLE.
    let tool = format!(
        "'{}' test --cases big --command \"{}\"",
        env!("CARGO_BIN_EXE_goishi-judge"),
        puppet()
    );
    project
        .write("cases/1.in", "")
        .puppet(&["--command", &tool, "--memory-limit=12MB", "--time-limit=30s"])
        .says("expected `END`, got `e")
        .says("2400001 | END")
        .rules("1:RE");
}

#[cfg(unix)]
fn assert_all_gone(project: &Fixture) {
    for id in project.read("ids").split_whitespace() {
        let probe =
            std::process::Command::new("sh").args(["-c", &format!("kill -0 {id}")]).output();
        assert!(!probe.unwrap().status.success(), "process {id} lives on");
    }
}

#[cfg(unix)]
#[test]
fn nothing_outlives_a_time_out_or_an_exit() {
    for (input, verdict) in [("breed ids", "1:TLE"), ("abandon ids", "1:AC")] {
        let project = Fixture::new();
        project.case("cases/1", input, "").puppet(&["--time-limit", "200ms"]).rules(verdict);
        assert_all_gone(&project);
    }
}

#[cfg(unix)]
#[test]
fn nothing_outlives_an_interrupt() {
    use std::os::unix::process::ExitStatusExt;
    let project = Fixture::new();
    project.case("cases/1", "breed ids", "").write("ids", "").write("tmp/keep", "");
    let mut command = project.command(&["test", "--command", puppet(), "--cases", "cases"]);
    let mut tool = command.env("TMPDIR", project.root.join("tmp")).spawn().unwrap();
    crate::fixture::eventually(|| project.read("ids").ends_with('\n'));
    // A test run in the background inherits an ignored SIGINT; SIGTERM takes the same path.
    let kill = format!("kill -INT {0}; kill -TERM {0}", tool.id());
    std::process::Command::new("sh").args(["-c", &kill]).output().unwrap();
    assert!(tool.wait().unwrap().signal().is_some());
    assert_all_gone(&project);
    assert_eq!(std::fs::read_dir(project.root.join("tmp")).unwrap().count(), 1);
}
