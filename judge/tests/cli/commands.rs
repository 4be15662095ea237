//! How a command line finds its program, on each system.

use crate::fixture::{Fixture, jury, puppet};

#[test]
fn a_quoted_path_runs_with_and_without_the_shell() {
    let project = Fixture::new();
    project.case("cases/1", "say 1", "1").case("cases/2", "say 1", "2");
    project.install(puppet(), "Program Files (x86)/a").install(jury(), "Program Files (x86)/check");
    let quoted =
        |name| format!("\"{}\"", project.root.join("Program Files (x86)").join(name).display());
    for shell in ["", " 2>log"] {
        let command = quoted("a") + shell;
        let checker = quoted("check") + shell;
        project.puppet(&["--command", &command, "--checker", &checker]).rules("1:AC 2:WA");
    }
    // The folder for feedback ends in a separator, which must not escape its quote.
    let validator = format!("kattis {} 2>log {{}} want 2", quoted("check"));
    project.puppet(&["--checker", &validator]).rules("1:WA 2:WA").says("checker: not 2");
}

#[test]
fn a_program_needs_no_suffix() {
    let project = Fixture::new();
    project.write("src/bin/a.rs", "//! checker: ./near\nfn main() {}");
    project.case("samples/a/1", "say 1", "1").case("samples/a/2", "say 1", "2");
    project.install(puppet(), "solve").install(jury(), "check").install(jury(), "samples/a/near");
    for checker in [&[][..], &["--checker", "./check"], &["--checker", "near"]] {
        let arguments = [&["test", "a", "--command", "./solve"], checker].concat();
        project.run(&arguments).rules("1:AC 2:WA");
    }
}
