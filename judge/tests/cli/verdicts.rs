//! Verdicts, limits, and the end of every process.

use crate::fixture::{Fixture, puppet, tool};

#[test]
fn every_verdict_names_its_cause() {
    let project = Fixture::new();
    let inputs = ["say 1", "say 2", "spin", "exit 3", "abort", "flood", "complain"];
    for (number, input) in inputs.iter().enumerate() {
        project.case(&format!("cases/{number}"), input, "1");
    }
    project
        .puppet(&["--time-limit=400ms", "--output-limit=1MB"])
        .exits(1)
        .rules("0:AC 1:WA 2:TLE 3:RE 4:RE 5:OLE 6:OLE")
        .says("line 1: expected `1`, got `2`")
        .says("exit status 3")
        .says("(abort)")
        .says("1 AC, 1 WA, 1 TLE, 2 RE, 2 OLE")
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
fn a_large_case_is_compared_in_little_memory() {
    let project = Fixture::new();
    project.case(
        "big/1",
        "megabytes 24",
        ("123456789 ".repeat(999) + "123456789\n").repeat(2400) + "END",
    );
    // The tool measures the tool, whose status for a wrong answer reads as RE and not as MLE.
    let tool = format!("'{}' test --cases big --command \"{}\"", tool().display(), puppet());
    project
        .write("cases/1.in", "")
        .puppet(&["--command", &tool, "--memory-limit=20MB", "--time-limit=30s"])
        .says("expected `END`, got `e")
        .says("2401 | END")
        .rules("1:RE");
}

#[test]
fn a_long_difference_says_how_many_lines_differ() {
    let project = Fixture::new();
    let lines = |wrong: &[usize]| -> String {
        (0..1200).map(|at| if wrong.contains(&at) { "2.0\n" } else { "1.0\n" }).collect()
    };
    let output = format!("say {}", lines(&[]).replace("1.0", "1.0000001"));
    project.case("cases/few", &output, lines(&[5, 6, 1100]));
    project.case("cases/one", &output, lines(&[1199]));
    project.case("cases/quits", "say 1.0", lines(&[]));
    project.case("cases/short", "say 1\n2", "1\n3");
    project
        .puppet(&["--compare", "float"])
        .says("line 6: expected `2.0`, got `1.0000001`; 3 of 1,200 lines differ\n")
        .says("; 1 of 1,200 lines differs\n")
        .says("; 1,199 of 1,200 lines differ (the output has 1)\n")
        .says("line 2: expected `3`, got `2`\n");
}

/// A limit on the size of files stands in for a full disk: writes past it fail.
#[cfg(unix)]
#[test]
fn a_full_disk_is_no_verdict() {
    let project = Fixture::new();
    let answer = "123456789 ".repeat(100_000) + "end\n";
    // The first panics when it cannot write, and the second says nothing of it.
    for input in ["megabytes 1", "flood"] {
        project.case("cases/1", input, &answer);
        let script = "trap '' XFSZ; ulimit -f 100; exec \"$0\" test --cases cases --command \"$1\"";
        let mut shell = std::process::Command::new("sh");
        shell.current_dir(&project.root).args(["-c", script]).arg(tool()).arg(puppet());
        let output = shell.output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{output:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("no room"), "{output:?}");
    }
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
