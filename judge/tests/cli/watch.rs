//! `test --watch` keeps no old verdict.

use crate::fixture::{Fixture, SUM, jury, puppet};

#[test]
fn watch_sees_helpers_and_every_folder_of_cases() {
    let project = Fixture::new();
    project.write("src/bin/a.rs", "//! checker: bin/check\nfn main() {}");
    project.case("samples/a/deep/er/1", "say 1", "1").write("bin/keep", "");
    let tool = project.start(&["test", "a", "--watch", "--command", puppet()]);
    assert!(tool.prints("watching", 1).contains("cannot run"));
    project.install(jury(), "bin/check");
    tool.prints("passed a: 1 AC", 1);
    project.case("samples/a/deep/er/2", "say 1", "2");
    tool.prints("failed a: 1 AC, 1 WA", 1);
}

#[cfg(unix)]
#[test]
fn watch_sees_a_script_and_what_it_imports() {
    let project = Fixture::new();
    project.write("src/bin/a.rs", "//! checker: sh check.sh\nfn main() {}");
    project
        .case("samples/a/1", "say 1", "1")
        .write("check.sh", "exit 0")
        .write("rule.sh", "exit 1");
    let tool = project.start(&["test", "a", "--watch", "--command", puppet()]);
    tool.prints("passed a", 1);
    project.write("check.sh", ". ./rule.sh");
    tool.prints("failed a", 1);
    project.write("rule.sh", "exit 3");
    tool.prints("the checker failed", 1);
}

#[test]
fn watch_sees_a_missing_module_come() {
    let project = Fixture::new();
    project.write("src/bin/a/main.rs", "mod two;\nfn main() { print!(\"{}\", two::TWO) }");
    project.case("samples/a/1", "", "2");
    let tool = project.start(&["test", "a", "--watch"]);
    tool.prints("failed a: CE", 1);
    project.write("src/bin/a/two/mod.rs", "pub const TWO: u8 = 2;");
    tool.prints("passed a", 1);
}

#[test]
fn watch_sees_a_mended_setting() {
    let project = Fixture::new();
    let manifest = project.read("Cargo.toml") + "[package.metadata.goishi]\n";
    project.write("Cargo.toml", manifest.clone() + "time-limit = 'soon'");
    project.write("src/bin/a.rs", SUM).case("samples/a/1", "say 1", "1");
    let tool = project.start(&["test", "a", "--watch", "--command", puppet()]);
    tool.prints("watching", 1);
    project.write("Cargo.toml", manifest + "time-limit = '9s'");
    tool.prints("passed a", 1);
}

#[test]
fn watch_without_a_name_waits_for_problems_and_follows_the_saved_one() {
    let project = Fixture::new();
    project.write("src/lib.rs", "").case("samples/a/1", "1 2", "3").case("samples/b/1", "1", "2");
    let tool = project.start(&["test", "--watch"]);
    tool.prints("waiting for a problem", 1);
    project.write("src/bin/a.rs", SUM);
    tool.prints("passed a", 1);
    project.write("src/bin/b.rs", SUM);
    let before = tool.prints("failed b", 1).matches("passed a").count();
    project.case("samples/b/1", "1", "1");
    assert_eq!(tool.prints("passed b", 1).matches("passed a").count(), before);
}

#[test]
fn watch_waits_for_a_save_and_drops_a_run_for_a_newer_one() {
    let project = Fixture::new();
    project.write("src/bin/a.rs", "fn main() {}").write("src/bin/b.rs", "fn main() {}");
    project.case("samples/a/1", "", "1").case("samples/b/1", "", "1");
    let tool = project.start(&["test", "--watch", "--time-limit=1000s"]);
    tool.prints("waiting for a problem", 1);
    project.write("src/bin/a.rs", "fn main() { loop { std::thread::park() } }");
    tool.prints("\na ", 1);
    project.write("src/bin/a.rs", "fn main() { print!(\"1\") }");
    let text = tool.prints("passed a", 1);
    assert!(!["failed", "error", "\nb "].iter().any(|noise| text.contains(noise)), "{text}");
}
