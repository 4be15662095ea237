//! A failure comes with its cause, and the checked build that finds it changes no verdict.

use crate::fixture::{Fixture, SUM};

/// A package whose library has only goishi's `Io` and `debug!`, and so is prepared in a moment.
fn on_io() -> Fixture {
    let project = Fixture::new();
    let sources = crate::fixture::repository().join("src");
    let library = format!(
        "#[path = {:?}] pub mod io;\n#[path = {:?}] mod local;\n",
        sources.join("io/mod.rs"),
        sources.join("local.rs")
    );
    project.write("src/lib.rs", library);
    project
}

/// Sums each of several tests, but takes every 9 for an 8.
const TESTS: &str = r#"use contest::{debug, io::Io};
fn main() {
    let mut io = Io::new();
    for _ in 0..io.read::<u32>() {
        let n: usize = io.read();
        let values: Vec<u32> = io.read_vec(n);
        debug!(values);
        println!("{}", values.iter().map(|&value| value.min(8)).sum::<u32>());
    }
}
"#;

#[test]
fn a_wrong_line_is_shown_with_the_input_that_it_answers() {
    let project = on_io();
    project.write("src/bin/a.rs", TESTS);
    project.case("samples/a/1", "3\n1\n5\n2\n9 1\n2\n3 4\n", "5\n10\n7\n");
    project.case("samples/a/2", "3\r\n1\r\n1\r\n1\r\n2\r\n2\r\n3\r\n", "1\n2\n3\n");
    project.run(&["prepare"]).exits(0);
    project
        .run(&["test"])
        .rules("1:WA 2:RE")
        .says("input of test 2 of 3\n         4 | 2\n         5 | 9 1\n      expected\n")
        .says("src/bin/a.rs:7: values = [9, 1]")
        .omits("values = [5]")
        .omits("3 4")
        .says("input of test 3 of 3\n         6 | 2\n         7 | 3\n");

    project.write("src/bin/a.rs", TESTS.replace("read_vec", "read_vce").replace("sum", "smu"));
    project.run(&["test"]).exits(1).says("--> src/bin/a.rs:6:").says("`read_vec`").says("CE");
    assert!(!project.has("target/submit/a.rs"));
}

#[cfg(unix)]
#[test]
fn stress_cuts_its_input_down_to_the_test_that_fails() {
    let project = on_io();
    let brute = "read t; while read n; do read a; echo $(($(echo $a | tr ' ' +))); done";
    project.write("src/bin/a.rs", TESTS).write("samples/a/brute.sh", brute);
    project.write("samples/a/generator.sh", r"printf '3\n1\n5\n2\n9 1\n1\n7\n'");
    let stress = ["stress", "--generator", "sh generator.sh", "--brute", "sh brute.sh"];
    project.run(&stress).exits(1).says("one test of seed 1").says("values = [9, 1]");
    assert_eq!(project.read("samples/a/stress-1.in"), "1\n2\n9 1\n");

    project.write("samples/a/brute.sh", "echo 9");
    project.run(&stress).exits(2).says("the brute force is wrong on samples/a/stress-1.in");
}

#[test]
fn an_overflow_is_named_whatever_the_verdict() {
    let project = Fixture::new();
    project.write("src/bin/a.rs", SUM).case("samples/a/1", "2147483647 1 -1", "2147483647");
    let answer = project.run(&["test"]);
    answer.exits(0).says("attempt to add with overflow (case 1").says("paste");
    #[cfg(target_os = "linux")]
    answer.says("warning: src/bin/a.rs:3: attempt");

    project
        .case("samples/a/2", "2147483647 1", "2147483648")
        .write("samples/a/3.in", "2147483647 2");
    let answer = project.run(&["test"]);
    answer.rules("1:AC 2:WA 3:?").says("expected `2147483648`, got `-2147483648`");
    assert_eq!(answer.stdout.matches("with checks on, it panics").count(), 2, "{answer:?}");
    // The sum is std's, and the call the user's.
    #[cfg(target_os = "linux")]
    answer.says("`main` at src/bin/a.rs:3");
}

#[test]
fn code_that_only_a_checked_build_runs_fails_nothing() {
    let project = Fixture::new();
    project.case("samples/a/1", "", "1");
    for code in [
        r#"if cfg!(debug_assertions) { println!("0"); }"#,
        "#[cfg(not(submission))] let _: u8 = true;",
        "debug_assert!(vec![0][std::env::args().count()] == 0);",
    ] {
        project.write("src/bin/a.rs", format!("fn main() {{\n{code}\nprintln!(\"1\");\n}}"));
        project.run(&["test"]).exits(0).rules("1:AC");
    }
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn a_run_that_never_ends_says_where_it_was() {
    let text = r#"fn descend(depth: u64) -> u64 {
    std::hint::black_box(descend(depth + 1)) + 1
}
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    eprintln!("read {input}");
    match input.trim() {
        "main" => println!("{}", descend(0)),
        "thread" => println!("{}", std::thread::spawn(|| descend(0)).join().unwrap()),
        "loop" => while std::hint::black_box(&input).repeat(99).contains("l") {},
        _ => {}
    }
}"#;
    let project = Fixture::new();
    project.write("src/bin/a.rs", format!("//! time-limit: 100ms\n//! stack-size: 8MB\n{text}"));
    for name in ["loop", "main", "thread", "well"] {
        project.case(&format!("samples/a/{name}"), name, "");
    }
    let answer = project.run(&["test"]);
    answer.rules("loop:TLE main:RE thread:RE well:AC").says("`main` at src/bin/a.rs:12");
    assert_eq!(answer.stdout.matches("`descend` at src/bin/a.rs:4").count(), 2, "{answer:?}");

    for name in ["loop", "main", "thread"] {
        project.case(&format!("samples/a/{name}"), "", "");
    }
    project.run(&["test"]).exits(0).says("src/bin/a.rs:8 writes to stderr");
}

#[test]
fn the_first_error_stays_on_the_screen() {
    let project = Fixture::new();
    project.write("src/bin/a.rs", format!("fn main() {{\n{}}}", "let _: u8 = true;\n".repeat(30)));
    let answer = project.run(&["test"]);
    answer.exits(1).says("--> src/bin/a.rs:2:").says("more errors");
    assert!(answer.stdout.lines().count() < 35, "{answer:?}");
}
