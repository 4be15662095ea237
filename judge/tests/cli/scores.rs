//! Scored problems.

use goishi_judge::base::json::Json;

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
        .says("510.00; total score 1,020 on 2 cases");
    test(&project, "900 50", &[])
        .says("score 900 (-100 from best 1,000)")
        .says("score 50 (new best, +30 from 20)")
        .says("95.00% of each case's best")
        .says("25.00% better (±444.71%): could be noise; of 2 cases, 1 better and 1 worse")
        .says("0001 20 -> 50; 0000 1,000 -> 900");
    std::fs::remove_dir_all(project.root.join("target")).unwrap();
    test(&project, "1000 30", &[]).says("score 1,000 (= best)").says("80.00% of each");
    test(&project, "901 10", &["--score", "low"]).says("score 901 (+1 from best 900)");
    test(&project, "1 2", &["--forget-best"]).says("score 1\n").says("100.00% of each");
}

#[test]
fn a_failure_counts_as_nothing_and_hides_no_other_case() {
    let project = scored();
    let low = &["--score", "low"];
    test(&project, "5 5", low).exits(0);
    test(&project, "4 invalid", low)
        .exits(1)
        .rules("0000:AC 0001:WA")
        .says("Out of range")
        .says("total score 4 on 1 case\n")
        .says("50.00% of each")
        .says("20.00% better");
    test(&project, "5 6", low).says("score 6 (+1 from best 5)");
    project.write("samples/a/in/0001.txt", "recite  1");
    test(&project, "5 7", low).says("score 7\n").says("the same scores on 1 case");
}

#[test]
fn a_long_run_is_summed_up_kept_and_compared() {
    let project = scored();
    for number in 0..30 {
        project.write(
            &format!("samples/a/in/{number:04}.txt"),
            format!("recite {}{}", " ".repeat(number), number % 2),
        );
    }
    let comment = "</script> \"first\"\ttry";
    test(&project, "10 20", &["--comment", comment]).exits(0).omits("0007").says("30 AC");
    test(&project, "11 21", &["--case", "4..24"]).says("more than noise; of 20 cases, 20 better");
    assert_eq!(project.read("target/runs/a/2/0005.txt").trim(), "21");

    let json = |answer: &Answer| Json::parse(&answer.stdout).unwrap();
    let run = json(test(&project, "12 invalid", &["--case", "8-9", "--json"]).exits(1));
    let cases = run["cases"].elements();
    assert_eq!(
        (cases[0]["score"].as_f64(), cases[1]["verdict"].as_str()),
        (Some(12.0), Some("WA"))
    );
    test(&project, "10 20", &[]).says("against 1 ").says("the same scores on 30 cases");
    let all = json(&project.run(&["runs", "a", "--json"]));
    assert_eq!(all.elements()[0]["comment"].as_str(), Some(&*comment.replace('\t', " ")));
    assert_eq!(all.elements()[1]["mean"].as_f64(), Some(16.0));
    project.run(&["runs", "a"]).says("\"first\" try");
    project.run(&["runs", "a", "2", "1"]).says("worse").says("of 20 cases, 0 better");
    project.run(&["runs", "a", "9"]).exits(2).says("no run 9");
    project.run(&["runs", "a", "--html", "runs.html"]).exits(0);
    assert_eq!(project.read("runs.html").matches("</script>").count(), 2);
}

#[test]
fn an_interrupted_run_keeps_the_cases_that_ended() {
    let project = scored();
    project.write("samples/a/in/0001.txt", "sleep 60000");
    let (command, checker) = (format!("{} 7", puppet()), format!("atcoder {} vis", jury()));
    let running = project.start(&["test", "--command", &command, "--checker", &checker]);
    running.prints("score 7", 1);
    drop(running);
    project.write("samples/a/in/0001.txt", "recite 1").run(&["runs", "a"]).says("1/2");
    test(&project, "6 1", &[]).says("score 6 (-1 from best 7)");
}

/// The entry is one that format 2 wrote, for a case `0000` of `recite 0`.
#[test]
#[cfg(all(target_pointer_width = "64", target_endian = "little"))]
fn bests_are_brought_over_from_the_target_directory() {
    let project = scored();
    project.write(
        "target/judge/goishi-scores/a/2f9a9a86d37e05f6",
        "4ac64ac7d6066cbb\n0\n5\n1,0005\n1,000",
    );
    project.run(&["list"]);
    std::fs::remove_dir_all(project.root.join("target")).unwrap();
    test(&project, "900 1", &[]).says("score 900 (-100 from best 1,000)");
}

#[test]
fn kattis_and_testlib_give_scores_in_their_own_ways() {
    let project = Fixture::new();
    project.write("src/bin/a.rs", "fn main() {}").case("samples/a/1", "say 2.5", "3");
    let test = |checker: &str, flags: &[&str]| {
        project.run(&[&["test", "--command", puppet(), "--checker", checker], flags].concat())
    };
    let points = format!("{} points", jury());
    test(&points, &[]).exits(1).says("`//! score: high`");
    test(&format!("kattis {} score", jury()), &[]).exits(0).says("total score 2.5 on");
    test(&points, &["--score", "high"]).exits(0).says("score 2.5 (= best)");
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
