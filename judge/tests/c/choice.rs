//! Which language is used, on a machine that cannot make C.

use crate::fixture::{Answer, Fixture, SUM};

/// A project whose one problem, `sum`, adds numbers for POJ.
pub fn sum() -> Fixture {
    let project = Fixture::new();
    project.write("src/bin/sum.rs", format!("//! judge: poj\n{SUM}"));
    project.case("samples/sum/1", "1 2", "3");
    project
}

fn without_cc(project: &Fixture, arguments: &[&str]) -> Answer {
    let output = project.command(arguments).env("CC", "no-such-cc").output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Answer {
        status: output.status.code(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

#[test]
fn rust_is_judged_unless_c_was_asked_for() {
    let project = sum();
    let answer = without_cc(&project, &["test"]);
    answer.exits(0).rules("1:AC").says("POJ itself accepts no Rust").says("submit/sum.rs");
    answer.says("`no-such-cc` does not run").says("To install:\n");
    without_cc(&project, &["test", "--language=rust"]).exits(0).omits("To install");

    for command in ["test", "run"] {
        without_cc(&project, &[command, "--language=c"]).exits(2).rules("").says("To install");
    }
    project.write("src/bin/sum.rs", format!("//! language: c\n//! judge: codeforces\n{SUM}"));
    without_cc(&project, &["test"]).exits(2).says("To install").says("Codeforces bans");
    assert!(!project.has("target/submit/sum.c"));
}

#[test]
fn a_plain_bundle_is_rust() {
    let project = sum();
    assert!(project.run(&["bundle"]).exits(0).stdout.ends_with(SUM));
    project.run(&["bundle", "--language=java"]).exits(2).says("`java` is neither c nor rust");
}
