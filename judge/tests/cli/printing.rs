//! What goishi's `Io` prints comes in the order written, and outlasts `exit`.

use crate::fixture::Fixture;

const HELPER: &str = r#"
    use std::process::exit as stop;
    pub fn show(value: u8) { println!("{}", value) }
    pub fn quit() -> ! { stop(0) }"#;

const ENDINGS: [&str; 8] =
    ["crate", "glob", "leaked", "locked", "path", "pointer", "return", "thread"];

fn mixed_output() -> Fixture {
    let project = Fixture::on_library();
    let dependency = "[dependencies]\nhelper = { path = \"helper\" }\n";
    project.write("Cargo.toml", project.read("Cargo.toml") + dependency);
    project.write("helper/Cargo.toml", "[package]\nname = \"helper\"\nedition = \"2021\"\n");
    project.write("helper/src/lib.rs", HELPER);
    project.write("src/bin/a.rs", include_str!("programs/mixed_output.rs"));
    let edges = (0..20).flat_map(|power| [10i128.pow(power) - 1, 10i128.pow(power)]);
    let others = [i64::MIN.into(), u64::MAX.into(), 1234567890123456789, -5];
    let numbers: String = (1..=25).chain(edges).chain(others).map(|n| format!("{n} ")).collect();
    for ending in ENDINGS {
        project.case(&format!("samples/a/{ending}"), ending, format!("{numbers}end"));
    }
    project
}

fn passes(project: &Fixture, flags: &[&str]) {
    let all = ENDINGS.map(|ending| format!("{ending}:AC")).join(" ");
    project
        .run(&[&["test", "a", "--time-limit=30s"], flags].concat())
        .exits(0)
        .rules(&all)
        .omits("warning");
}

#[test]
fn output_keeps_its_order_and_outlasts_exit() {
    passes(&mixed_output(), &[]);
}

#[test]
#[ignore = "slow"]
fn so_it_does_minified_in_edition_2018_and_outside_a_submission() {
    let project = mixed_output();
    passes(&project, &["--minify", "--edition=2018"]);
    passes(&project, &["--debug"]);
}

#[test]
fn the_usual_mistakes_in_output_are_named() {
    let project = Fixture::on_library();
    let main = r#"use goishi::contest::*;
        fn main() {
            let mut io = Io::new();
            let best = 1;
            output!(io, "{} {}", best, 2);
            output!(best);
        }"#;
    project.write("src/bin/a.rs", main).case("samples/a/1", "", "");
    let answer = project.run(&["test", "a"]);
    answer.says("use `writeln!(io, ...)`").says("src/bin/a.rs:5");
    answer.says("name the `Io` first").says("src/bin/a.rs:6");
}
