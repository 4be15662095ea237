//! A heuristic contest: its own tools, the clock, and parameters.

use crate::fixture::{Fixture, puppet};

#[cfg(unix)]
const VIS: &str = r#"fn main() {
    let output = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap();
    std::fs::write("vis.html", "").unwrap();
    println!("Score = {}", output.trim());
}"#;

/// It works for as long as its input's first line says, tells the solution the second, and takes
/// the reply for the score.
#[cfg(unix)]
const TESTER: &str = r#"use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
fn main() {
    let words: Vec<_> = std::env::args().skip(1).collect();
    let lines: Vec<_> = std::io::stdin().lines().map(Result::unwrap).collect();
    let mut command = Command::new(&words[0]);
    let child = command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut child = child.unwrap();
    let start = std::time::Instant::now();
    while start.elapsed().as_millis() < lines[0].parse().unwrap() {}
    writeln!(child.stdin.as_ref().unwrap(), "{}\nquit", lines[1]).unwrap();
    let mut reply = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut reply).unwrap();
    print!("{reply}");
    match reply.trim().parse::<u32>() {
        Ok(score) => eprintln!("Score = {score}"),
        Err(_) => eprintln!("no number\nScore = 0"),
    }
    child.wait().unwrap();
}"#;

#[cfg(unix)]
fn with_tools(project: Fixture, name: &str, source: &str) -> Fixture {
    project.write(
        "tools/Cargo.toml",
        "[package]\nname = \"tools\"\nedition = \"2021\"\n[profile.release]\nopt-level = 0\n",
    );
    project.write(&format!("tools/src/bin/{name}.rs"), source);
    project
}

#[test]
#[cfg(unix)]
fn a_tester_scores_and_its_time_is_its_own() {
    let project = with_tools(Fixture::new(), "tester", TESTER);
    project.write("src/bin/a.rs", "fn main() {}");
    for (number, input) in ["1500\n7", "0\nseven", "0\nspin", "0\ncrash"].iter().enumerate() {
        project.write(&format!("tools/in/000{number}.txt"), input);
    }
    let talk = format!("{} talk", puppet());
    let answer = project.run(&["test", "a", "--command", &talk, "--time-limit", "1s"]);
    answer.rules("0000:AC 0001:WA 0002:TLE 0003:RE").says("score 7").says("no number");
    assert_eq!(project.read("target/runs/a/1/0000.txt"), "7\n");
}

#[test]
fn real_time_is_the_limit_of_a_solution_that_may_read_the_clock() {
    let project = Fixture::new();
    project
        .write("src/bin/a.rs", "//! score: high\nfn main() {}")
        .write("samples/a/1.in", "sleep 600");
    let test =
        project.run(&["test", "--command", puppet(), "--time-limit", "300ms", "--jobs", "200"]);
    test.rules("1:TLE").says("real time").says("needs a core");
}

#[test]
#[cfg(unix)]
fn a_parameter_is_set_from_outside_and_pasted_as_a_constant() {
    let project = with_tools(Fixture::on_library(), "vis", VIS);
    let source = "//! rustc-flags: -Copt-level=0\nuse goishi::contest::*;\n\
                  param!(WIDTH: u32 = 5, 1..=9);\nfn main() { println!(\"{}\", *WIDTH) }\n";
    project.write("src/bin/a.rs", source).write("tools/in/0000.txt", "1");
    project.run(&["test", "a"]).exits(0).says("score 5").says("paste");
    project
        .run(&["test", "a", "--param", "WIDTH=7"])
        .exits(0)
        .says("score 7")
        .omits("paste target");
    project.run(&["test", "a", "--param", "WIDTH=10"]).exits(2).says("from 1 to 9");
    project.run(&["test", "a", "--param", "WIDHT=2"]).exits(2).says("did you mean `WIDTH`?");
    let pasted = project.read("target/submit/a.rs");
    assert!(pasted.contains("const $name") && !pasted.contains("env::var"), "{pasted}");
    assert!(!project.has("vis.html") && !project.has("tools/target"));

    project.write("src/bin/a.rs", "fn main() {}");
    assert_eq!(project.run(&["runs", "a", "1", "--source"]).stdout, source);
}
