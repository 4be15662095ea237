//! Scored problems.

use crate::fixture::{Answer, Fixture, jury, puppet};

/// A problem whose two cases score what `test` is told to print.
fn scored() -> Fixture {
    let project = Fixture::new();
    project.write("src/bin/a.rs", "fn main() {}");
    project.write("samples/a/in/0000.txt", "recite 0").write("samples/a/in/0001.txt", "recite 1");
    project
}

fn test(project: &Fixture, outputs: &str, flags: &[&str]) -> Answer {
    let command = format!("{} {outputs}", puppet());
    let checker = format!("atcoder {} vis", jury());
    project.run(&[&["test", "a", "--command", &command, "--checker", &checker], flags].concat())
}

#[test]
fn scores_stand_beside_the_best_by_case_and_in_total() {
    let project = scored();
    test(&project, "1000 20", &[])
        .exits(0)
        .rules("0000:AC 0001:AC")
        .says("score 1,000\n")
        .says("total score 1,020 on 2 cases");
    test(&project, "900 50", &[])
        .says("score 900 (-100 from best 1,000)")
        .says("score 50 (new best, +30 from 20)")
        .says("total score 950 (-70 from best 1,020) on 2 cases");
    test(&project, "1000 30", &[])
        .says("score 1,000 (= best)")
        .says("total score 1,030 (new best, +10 from 1,020)");
    test(&project, "901 10", &["--score", "low"])
        .says("score 901 (+1 from best 900)")
        .says("total score 911 (new best, -39 from 950)");
    test(&project, "1 2", &["--forget-best"]).omits("best");
}

#[test]
fn a_best_is_only_of_the_same_cases_all_accepted() {
    let project = scored();
    let low = &["--score", "low"];
    test(&project, "5 5", low).exits(0);
    test(&project, "5 invalid", low)
        .exits(1)
        .rules("0000:AC 0001:WA")
        .says("Out of range")
        .says("total score 5 on 1 case\n");
    test(&project, "5 5", &["--score", "low", "--case", "1"]).says("total score 5 on 1 case\n");
    test(&project, "5 6", low).says("score 6 (+1 from best 5)").says("11 (+1 from best 10)");
    project.write("samples/a/in/0001.txt", "recite  1");
    test(&project, "5 7", low).says("score 7\n").says("total score 12 on 2 cases");
}

#[test]
fn a_checker_that_scores_needs_no_answer_and_no_key() {
    let project = Fixture::new();
    project.write("src/bin/a.rs", "fn main() {}").write("samples/a/1.in", "say 0.5");
    let test = |checker: &str, flags: &[&str]| {
        project.run(&[&["test", "--command", puppet(), "--checker", checker], flags].concat())
    };
    let scorer = format!("{} score", jury());
    test(&scorer, &[]).exits(0).says("total score 0.5 on 1 case");
    test(jury(), &[]).exits(2).rules("1:?");
    project.write("samples/a/2.in", "say invalid");
    test(&scorer, &[]).exits(2).rules("1:AC 2:?").says("add `//! score: high`");
    test(&scorer, &["--score", "high"]).exits(1).rules("1:AC 2:WA");
}

#[test]
fn a_scorer_that_gives_no_score_is_no_pass() {
    let checker = format!("{} vis", jury());
    test(&scored(), "1 1", &["--checker", &checker]).exits(2).says("put `atcoder` before it");
}

#[test]
fn an_interactor_may_score() {
    let project = Fixture::new();
    project.write("src/bin/a.rs", "fn main() {}").write("samples/a/1.in", "score 7; quit");
    let talk = format!("{} talk", puppet());
    let interactor = format!("{} play", jury());
    project.run(&["test", "--command", &talk, "--interactor", &interactor]).says("total score 7");
}
