//! Which cases are run, and what they hold.

use crate::fixture::{Fixture, SUM, jury};

#[test]
fn trailing_spaces_reach_the_solution_and_get_a_hint() {
    let project = Fixture::new();
    project.case("cases/grid", "quote #  \r\n   \r\n", "\"#  \\n   \\n\" \n");
    for compare in ["tokens", "lines"] {
        project.puppet(&["--compare", compare]).exits(0).omits("hint");
    }
    project.case("cases/grid", "say 1 \n", "2");
    project.puppet(&[]).exits(1).says("hint: the input has trailing spaces");
    project.case("cases/grid", "say 1\r\n", "2");
    project.puppet(&[]).exits(1).omits("hint");

    project.case("cases/grid", "say # \n", "# \n");
    project.puppet(&["--checker", jury()]).rules("grid:AC");
}

#[test]
fn case_runs_only_the_chosen_and_is_no_full_pass() {
    let project = Fixture::new();
    project.write("src/bin/a.rs", SUM).case("samples/a/10", "1", "2");
    for name in ["1", "0007", "big/1", "big/2"] {
        project.case(&format!("samples/a/{name}"), "1", "1");
    }
    let test = |flags: &[&str]| project.run(&[&["test", "a"], flags].concat());
    test(&["--case", "1"]).exits(0).rules("1:AC").says("4 cases not run").omits("paste");
    test(&["--case", "10", "--case", "1", "--case", "1"]).exits(1).rules("1:AC 10:WA");
    test(&["--case", "big"]).rules("big/1:AC big/2:AC");
    test(&["--case", "2", "--case", "7"]).rules("0007:AC big/2:AC");
    test(&["--case", "samples/a/10.in"]).rules("10:WA");
    test(&["--case", "bgi/1"]).exits(2).says("did you mean `big/1`?");
    test(&["--case", "1", "--copy"]).exits(2).says("--copy needs a full pass");
}

#[test]
fn atcoders_folders_hold_answers_but_for_a_heuristic_contest() {
    let project = Fixture::new();
    project.write("cases/in/00_a.txt", "say 1").write("cases/out/00_a.txt", "1");
    project.puppet(&[]).rules("00_a:AC");
    project.write("ahc/in/0000.txt", "say 1").write("ahc/out/0000.txt", "2");
    for folder in ["ahc", "ahc/in"] {
        project.puppet(&["--cases", folder]).exits(2).rules("0000:?").says("needs a checker");
    }
}
