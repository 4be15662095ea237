//! Problems with an `input-file` or an `output-file`.

use crate::fixture::Fixture;

/// Adds up `a.in` into `a.out`, where a file that an earlier case left would show.
const SOLUTION: &str = r#"//! input-file: a.in
//! output-file: a.out
use std::io::Write;
fn main() {
    let input = std::fs::read_to_string("a.in").unwrap();
    let sum = input.split_whitespace().map(|n| n.parse::<i32>().unwrap()).sum::<i32>();
    std::fs::write("a.in", "spoilt").unwrap();
    match sum {
        0 => println!("0"),
        _ => writeln!(std::fs::File::create_new("a.out").unwrap(), "{sum}").unwrap(),
    }
}
"#;

#[test]
fn each_case_has_a_folder_of_its_own() {
    let project = Fixture::new();
    project.write("src/bin/a.rs", SOLUTION);
    project.case("samples/a/1", "1 2\n", "3").case("samples/a/2", "2 2\r\n", "4");
    project.case("samples/a/3", "1", "2").case("samples/a/4", "0", "0");
    for jobs in ["1", "4"] {
        project
            .run(&["test", "--jobs", jobs])
            .rules("1:AC 2:AC 3:WA 4:WA")
            .says("it wrote no a.out")
            .says("standard output, which is not judged");
    }
    assert_eq!(project.read("samples/a/1.in"), "1 2\n");
    assert!(!project.has("a.out"));
}

#[test]
fn a_solution_on_the_standard_streams_fails_as_on_the_judge() {
    let project = Fixture::new();
    project.case("cases/1", "say 1", "1");
    project.puppet(&["--input-file", "a.in"]).exits(1).says("standard input is empty");
    project.puppet(&["--output-file", "a.out"]).exits(1).says("it wrote no a.out");
    project.puppet(&["--output-file", "../a.out"]).exits(2).says("no plain file name");
}

#[test]
fn stress_takes_a_brute_force_on_the_standard_streams() {
    let project = Fixture::new();
    project.write("src/bin/a.rs", SOLUTION).write("samples/a/brute.rs", crate::fixture::SUM);
    let generator = r#"fn main() { println!("{} -3", std::env::args().nth(1).unwrap()) }"#;
    project.write("samples/a/generator.rs", generator);
    project.run(&["stress", "a", "--rounds", "2"]).exits(0);
    project.run(&["stress", "a", "--rounds", "3"]).exits(1).says("it wrote no a.out");
}

#[cfg(unix)]
#[test]
fn a_script_is_found_from_the_cases_folder_and_its_file_counts_as_output() {
    let project = Fixture::new();
    project.case("cases/1", "7", "7").write("a.sh", "cp a.in a.out");
    let files = ["--input-file", "a.in", "--output-file", "a.out", "--command", "sh a.sh"];
    project.puppet(&files).rules("1:AC");
    project.write("a.sh", "yes > a.out");
    project.puppet(&[&files[..], &["--output-limit", "1MB"]].concat()).rules("1:OLE");
}
