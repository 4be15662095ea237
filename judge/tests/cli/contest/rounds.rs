//! Contests in hand: starting a round, and what a name means in it.

use crate::fixture::Fixture;

/// A project whose new problems print their own name.
fn project() -> Fixture {
    let project = Fixture::new();
    let template = "fn main() { println!(\"{}\", env!(\"CARGO_CRATE_NAME\")) }\n";
    project.write("src/lib.rs", "").write("judge/templates/problem.rs", template);
    project
}

fn names(project: &Fixture) -> String {
    let files = std::fs::read_dir(project.root.join("src/bin")).unwrap();
    let mut names: Vec<_> =
        files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names.join(" ").replace(".rs", "")
}

#[test]
fn new_starts_problems_and_rounds() {
    let round = "https://codeforces.com/contest/1742";
    for (operands, made, header) in [
        ("b c", "b c", "fn main"),
        ("a..c", "a b c", "fn main"),
        ("a-c", "a-c", "fn main"),
        ("cup a-b C1", "cup_a cup_b cup_c1", "//! contest: cup\n"),
        ("--contest Cup a extra", "cup_a extra", "//! contest: cup\n"),
        (
            round,
            "cf1742_a cf1742_b cf1742_c cf1742_d cf1742_e cf1742_f",
            "//! url: https://codeforces.com/contest/1742/problem/A\nfn",
        ),
        (
            "c d https://atcoder.jp/contests/abc300",
            "abc300_c abc300_d",
            "//! url: https://atcoder.jp/contests/abc300/tasks/abc300_c\nfn",
        ),
        ("https://codeforces.com/problemset/problem/4/A", "cf4_a", "//! url: https://"),
        ("https://open.kattis.com/problems/hello", "hello", "//! url: https://"),
        ("x example.org/1", "x", "//! url: example.org/1\n"),
    ] {
        let project = project();
        let words: Vec<_> = ["new"].into_iter().chain(operands.split(' ')).collect();
        project.run(&words).exits(0);
        assert_eq!(names(&project), made);
        let first = project.read(&format!("src/bin/{}.rs", made.split(' ').next().unwrap()));
        assert!(first.starts_with(header), "{operands}: {first}");
    }
}

#[test]
fn a_round_is_started_whole_or_not_at_all() {
    let project = project();
    project.run(&["new", "a", "b", "build"]).exits(2).says("`build` cannot name a problem");
    project.run(&["new", "a-c", "codeforces.com/contest/4/problem/A"]).exits(2).says("one problem");
    project.run(&["new", "a", "x.org/1", "x.org/2"]).exits(2).says("a second URL");
    assert!(!project.has("src/bin"));
    project.run(&["new", "cup", "a-b"]).exits(0);
    project.write("src/bin/cup_a.rs", "//! contest: cup\n// mine");
    project.run(&["new", "cup", "a-c"]).exits(0).says("kept src/bin/cup_a.rs");
    assert!(project.read("src/bin/cup_a.rs").ends_with("mine") && project.has("src/bin/cup_c.rs"));
    project.run(&["new", "d"]).exits(0);
    assert!(project.read("src/bin/d.rs").starts_with("//! contest: cup\n"));
    project.run(&["new", "a"]).exits(0).says("`a` will no longer mean cup_a");
}

#[test]
fn a_word_is_a_name_then_a_letter_then_a_prefix() {
    let project = project();
    project.run(&["new", "b", "dp_table", "flow_1", "flow_2"]).exits(0);
    project.run(&["new", "old", "a-e"]).exits(0).says("`b` means src/bin/b.rs, not old_b");
    project.run(&["new", "cup", "a", "b", "d", "e1", "e2"]).exits(0);
    let means = |word, name: &str| {
        project.run(&["bundle", word]).exits(0).says(&format!("\"{name}\""));
    };
    means("b", "b");
    means("d", "cup_d");
    means("E2", "cup_e2");
    means("dp", "dp_table");
    means("old/d", "old_d");
    project.run(&["bundle", "e"]).exits(2).says("could be any of cup_e1, cup_e2");
    project.run(&["bundle", "flow"]).exits(2).says("could be any of flow_1, flow_2");
    project.run(&["bundle", "g"]).exits(2).says("cup has no G").omits("did you mean");

    project.run_on("1\n---\ncup_d", &["add", "d"]).exits(0).says("samples/cup_d/1.in");
    project.run(&["test", "d"]).exits(0).says("passed cup_d");
    assert_eq!(project.run(&["run", "d"]).exits(0).stdout, "cup_d\n");
    project.run(&["new", "d", "--stress"]).exits(0).says("samples/cup_d/brute.rs");

    project.run(&["switch", "olf"]).exits(2).says("did you mean `old`?");
    project.run(&["switch", "old"]).exits(0).says("`b` means src/bin/b.rs, not old_b");
    means("d", "old_d");
    // A slip in a header is reported, and does not take the problem out of its contest.
    project.write("src/bin/old_d.rs", "//! contest: old\n//! time-limt: 1s\nfn main() {}");
    project.run(&["test", "d"]).exits(2).says("old_d.rs:2");
}

#[test]
fn old_samples_are_never_inherited_in_silence() {
    let project = project();
    project.case("samples/a/1", "1", "1");
    project.run(&["new", "a"]).exits(0).says("warning: samples/a already holds old samples");
    project.run(&["new", "b"]).exits(0).omits("warning");
}

#[test]
fn the_template_of_several_tests_reads_their_number() {
    let plain = Fixture::new();
    plain.write("src/lib.rs", "");
    for project in [plain, Fixture::on_library()] {
        project.run(&["new", "a", "--multi"]).exits(0);
        project.case("samples/a/1", "2\n5\n7\n", "5\n7\n");
        project.run(&["test", "--rustc-flags", "-Copt-level=0"]).exits(0);
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_no_part_of_a_case() {
    let project = Fixture::new();
    project
        .write("src/bin/a.rs", crate::fixture::SUM)
        .write("small", "1\n")
        .write("large", "1\n".repeat(5000));
    for [input, answer] in [["large", "small"], ["small", "large"]] {
        // Past the limit on a file's size, a write fails as it does on a full disk.
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$@\"", "sh"]);
        shell.arg(env!("CARGO_BIN_EXE_goishi-judge")).current_dir(&project.root);
        let output =
            shell.args(["add", "a", "--input", input, "--answer", answer]).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains("samples/a/1."), "{output:?}");
        assert_eq!(output.status.code(), Some(2));
        assert_eq!(std::fs::read_dir(project.root.join("samples/a")).unwrap().count(), 0);
    }
}

#[test]
fn list_shows_each_last_verdict() {
    let project = project();
    project.run(&["new", "cup", "a-d"]).exits(0);
    project.case("samples/cup_a/1", "", "cup_a").case("samples/cup_b/1", "", "cup_b");
    project.case("samples/cup_b/2", "", "other");
    project.write("src/bin/cup_c.rs", "//! contest: cup\nfn main(");
    project.run(&["test", "a", "b", "c"]).exits(1);
    let verdicts = |words: &[&str]| {
        let list = project.run(words).stdout;
        let rows = list.lines().filter(|line| line.starts_with("cup_"));
        rows.map(|row| row.split_whitespace().nth(3).unwrap_or("none"))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(verdicts(&["list"]), "AC WA CE none");
    project.run(&["test", "b", "--case", "1"]).exits(0);
    assert_eq!(verdicts(&["list"]), "AC WA CE none");
    project.write("src/bin/cup_b.rs", project.read("src/bin/cup_b.rs") + "// edited");
    project.run(&["archive"]).exits(0);
    assert_eq!(verdicts(&["list", "cup"]), "AC WA* CE none");

    project.run_on("1\n---\nother", &["add", "cup_a"]).exits(0);
    assert_eq!(verdicts(&["list", "cup"]), "AC* WA* CE none");
    project.case("elsewhere/1", "", "cup_a");
    project.run(&["test", "cup_a", "--cases", "elsewhere"]).exits(0);
    assert_eq!(verdicts(&["list", "cup"]), "AC* WA* CE none");
    project.run(&["test", "cup_a"]).exits(1);
    assert_eq!(verdicts(&["list", "cup"]), "WA WA* CE none");
    project.write("src/lib.rs", "// edited").write("Cargo.toml", project.read("Cargo.toml") + "\n");
    assert!(verdicts(&["list", "cup"]).starts_with("WA* "));
}

#[test]
fn a_new_problem_imports_what_its_library_has() {
    let project = Fixture::on_library();
    project.run(&["new", "a", "--input-file", "a.in", "--output-file", "a.out"]).exits(0);
    let text = project.read("src/bin/a.rs");
    assert!(text.contains("use goishi::contest::*;"), "{text}");
    assert!(text.contains("Io::from_file(\"a.in\").printing_to(\"a.out\")"), "{text}");
}

#[test]
fn a_problem_named_by_its_letter_hides_no_later_contest() {
    let project = project();
    project.run(&["new", "a", "https://codeforces.com/contest/1/problem/A"]).exits(0);
    project.run(&["bundle", "a"]).exits(0).says("contest/1/");
    project.run(&["new", "https://codeforces.com/contest/2", "a"]).exits(0).omits("warning");
    assert_eq!(names(&project), "a cf2_a");
    project.run(&["bundle", "a"]).exits(0).says("contest/2/problem/A");
    project.run(&["bundle", "cf1/a"]).exits(0).says("contest/1/");
}

#[test]
fn a_problem_played_again_means_its_latest_attempt() {
    let project = project();
    for attempt in ["first", "second"] {
        project.run(&["new", "https://codeforces.com/contest/20/problem/C"]).exits(0);
        project
            .write("src/bin/cf20_c.rs", project.read("src/bin/cf20_c.rs").replace("{}", attempt));
        project.run(&["bundle", "cf20/c"]).exits(0).says(attempt);
        project.run(&["archive"]).exits(0);
        project.run(&["bundle", "cf20/c"]).exits(0).says(attempt);
    }
}

#[test]
fn helpers_fit_their_problem() {
    let project = project();
    project.run(&["new", "a", "b", "c"]).exits(0);
    project.case("samples/a/1", "2\n1\n5\n2\n3 4\n", "5\n7\n").case(
        "samples/b/1",
        "2\n3 4\n",
        "7\n",
    );
    for (name, is_multi) in [("a", true), ("b", false)] {
        project.run(&["new", name, "--stress"]).exits(0);
        for role in ["generator", "brute"] {
            let text = project.read(&format!("samples/{name}/{role}.rs"));
            assert_eq!(text.contains("0..tests"), is_multi, "{text}");
        }
    }
    project.write("samples/c/interactor.py", "");
    project.run(&["new", "c", "--stress"]).exits(0).says("generator.rs").omits("brute");
}

#[test]
fn add_completes_a_case_and_allows_for_approximate_answers() {
    let project = project();
    project.run(&["new", "a", "--time-limit", "1s"]).exits(0);
    project.write("samples/a/in/1.txt", "5").write("samples/a/out_2.txt", "6");
    project.run_on("1\n---\n12.50", &["add", "a"]).exits(0).says("3.in").omits("compare");
    project.run_on("1\u{a0}3", &["add", "a"]).exits(0).says("4.in, without an answer");
    project.run_on("1 3\n---\n0.333333", &["add", "a"]).exits(0).says("4.out").says("float 1e-6");
    project.run_on("2 3\n---\n0.666667", &["add", "a"]).exits(0).omits("compare");
    let header = "//! time-limit: 1s\n//! compare: float 1e-6\nfn";
    assert!(project.read("src/bin/a.rs").starts_with(header));
}

#[test]
fn add_takes_a_missing_answer_from_the_brute_force() {
    let project = project();
    project.run(&["new", "a"]).exits(0);
    project.write("samples/a/brute.rs", crate::fixture::SUM);
    project.run_on("20 22", &["add", "a"]).exits(0).says("the brute force's");
    assert_eq!(project.read("samples/a/1.out"), "42\n");
    project.run_on("x", &["add", "a"]).exits(0).says("brute force failed").says("2.in, without");
    project.run_on("1", &["add", "a", "--no-brute"]).exits(0).says("3.in, without");
}
