//! From a problem's file and its samples to the file to paste.

use crate::fixture::{Fixture, SUM};

fn sum() -> Fixture {
    let project = Fixture::new();
    project.write("src/bin/sum.rs", SUM).case("samples/sum/1", "1 2\n", "3\n");
    project
}

#[test]
fn a_pass_names_the_file_that_bundle_prints() {
    let project = sum();
    project.run(&["test", "sum"]).exits(0).rules("1:AC").says("paste target/submit/sum.rs");
    let bundle = project.run(&["bundle"]);
    assert_eq!(bundle.exits(0).stdout, project.read("target/submit/sum.rs"));
    project.run(&["test", "smu"]).exits(2).says("did you mean `sum`?");

    let builds = || {
        let files = std::fs::read_dir(project.root.join("target/judge/bin/sum")).unwrap();
        files.map(|file| file.unwrap().metadata().unwrap().modified().unwrap()).collect::<Vec<_>>()
    };
    let before = builds();
    project.case("samples/sum/2", "2\n2\n", "5\n");
    let answer = project.run(&["test", "src/bin/sum.rs"]);
    answer.exits(1).rules("1:AC 2:WA").says("2 | 2").says("expected `5`, got `4`").omits("paste");
    assert_eq!(builds(), before, "nothing changed, so nothing is compiled");
}

#[test]
fn errors_and_panics_point_at_the_sources() {
    let project = sum();
    let library = |body| {
        format!("//! Left out.\n\npub fn unused() {{}}\n\npub fn f() -> u8 {{\n    {body}\n}}\n")
    };
    project.write("src/lib.rs", library("panic!(\"no\")"));
    project.write("src/bin/sum.rs", "//! url: x\n\nfn main() {\n    contest::f();\n}\n");
    project.run(&["test"]).rules("1:RE").says("panicked at src/lib.rs:6:");

    project.write("src/lib.rs", library("\"text\""));
    project.run(&["test"]).exits(1).says("--> src/lib.rs:6:").says("6 | ").says("failed sum: CE");
    assert!(!project.has("target/submit/sum.rs"));

    project
        .write("src/lib.rs", library("1"))
        .write("src/bin/sum.rs", "fn main() { contest::unusde() }");
    project
        .run(&["test", "--minify"])
        .says("--> src/bin/sum.rs:1:")
        .says("::: src/lib.rs:3\n")
        .says("pub fn unused()");

    project.write("src/bin/sum.rs", "\nfn main() {\n    let = 1;\n}\n");
    project.run(&["test"]).exits(1).says("sum.rs:3").says("3 |     let = 1;").says("CE");
    assert_eq!(project.run(&["bundle"]).exits(2).says("sum.rs:3").stdout, "");
}

#[test]
fn the_judge_sets_edition_flags_and_source_limit() {
    let project = sum();
    let text = "fn main() { let gen = 3; if cfg!(ONLINE_JUDGE) { println!(\"{}\", gen); } }";
    project.write("src/bin/sum.rs", format!("//! url: https://codeforces.com/1\n{text}"));
    project.run(&["test", "--edition", "2015"]).exits(0).says("Codeforces");
    project.run(&["test", "--judge", "kattis"]).rules("1:WA");
    project
        .run(&["test", "--judge", "poj", "--edition", "2015", "--language", "rust"])
        .says("POJ itself accepts no Rust");
    project.run(&["test", "--rustc", "no-such-rustc"]).exits(2).says("no-such-rustc");

    let table = format!("pub const TABLE: &str = \"{}\";", "x".repeat(70_000));
    project.write("src/lib.rs", "pub mod big;").write("src/big.rs", table);
    project.write("src/bin/sum.rs", "fn main() { println!(\"{}\", contest::big::TABLE); }");
    project.run(&["bundle", "--judge", "codeforces"]).exits(2).says("65,536 bytes").says("big");
    project.run(&["test", "--judge", "spoj"]).exits(1).says("50,000 bytes").omits("paste");
}

#[test]
fn what_is_not_checked_never_passes() {
    let project = Fixture::new();
    project.write("src/bin/sum.rs", SUM);
    project.run(&["test", "sum"]).exits(2).says("unchecked sum: no cases");
    project.write("samples/sum/1.in", "20 22");
    project.run(&["test", "sum"]).exits(2).rules("1:?").says("| 42").omits("passed");
}

/// Runs as the scratch project's test of its samples, which spares compiling the tool for it.
#[test]
#[ignore = "part of another test"]
fn as_cargo_test() {
    if let Some(root) = std::env::var_os("PROJECT_UNDER_TEST") {
        let passed = goishi_judge::cli::samples::main(root) == std::process::ExitCode::SUCCESS;
        assert!(passed);
    }
}

#[test]
fn cargo_test_has_a_test_for_each_problem() {
    let project = Fixture::new();
    for name in ["as_cargo_test_1", "as_cargo_test_2", "other"] {
        project.write(&format!("src/bin/{name}.rs"), SUM);
    }
    project.case("samples/as_cargo_test_1/1", "1 2", "4");
    let mut test = std::process::Command::new(std::env::current_exe().unwrap());
    test.args(["--include-ignored", "as_cargo_test"]).env("PROJECT_UNDER_TEST", &project.root);
    let output = test.output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    for part in ["_1 ... FAILED", "expected `4`, got `3`", "_2 ... ignored", "1 failed; 1 ignored"]
    {
        assert!(text.contains(part) && !output.status.success(), "{text}");
    }
}

#[test]
fn samples_judge_alike_however_they_were_saved() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let project = Fixture::new();
    let (input, answer) = ("quote a\nb\n", "\"a\\nb\\n\"\n");
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    project.case("cases/bom", windows(input), windows(answer));
    project.case("cases/cut", input.trim_end(), answer.trim_end());
    project.case("cases/utf16", utf16(&windows(input)), utf16(&windows(answer)));
    project.case("cases/written", "say 1\\r\n", "1\n");
    project.puppet(&["--compare", "exact"]).exits(0).rules("bom:AC cut:AC utf16:AC written:AC");
    project.case("cases/spaces", input, answer.replace('\n', " \t\n"));
    project.puppet(&["--compare", "lines"]).exits(0).says("5 AC");
    project.puppet(&["--compare", "exact"]).exits(1).says("4 AC, 1 WA");
}

#[test]
fn reads_the_three_layouts() {
    let project = Fixture::new();
    project.case("oj/test/sample-10", "say 1", "1").case("oj/test/sample-2", "say 1", "1");
    project.write("kattis/data/sample/1.in", "say 1").write("kattis/data/sample/1.ans", "1");
    project.write("kattis/data/secret/g/1.in", "say 1").write("kattis/data/secret/g/1.ans", "2");
    project.write("kattis/data/invalid_input/1.in", "abort");
    project
        .write("lc/in/a.b.in", "say 1")
        .write("lc/out/a.b.out", "1")
        .write("lc/gen/c.in", "abort");
    project.write("none/1.out", "1").write("none/._1.in", "abort");
    project.puppet(&["--cases", "oj"]).rules("sample-2:AC sample-10:AC");
    project.puppet(&["--cases", "kattis"]).rules("sample/1:AC secret/g/1:WA");
    project.puppet(&["--cases", "lc"]).rules("a.b:AC");
    project.puppet(&["--cases", "none"]).exits(2).says("1.out has no input");
    project.puppet(&["--cases", "missing"]).exits(2).says("missing: no such folder");
}
