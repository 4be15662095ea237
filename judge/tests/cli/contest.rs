//! Starting problems, adding cases, and the ways to run them.

mod archive;
mod rounds;
mod solutions;
mod upgrade;

use crate::fixture::{Fixture, SUM};

const COMMANDS: &[&str] = &[
    "new", "listen", "add", "list", "test", "run", "stress", "bundle", "archive", "restore",
    "switch", "init", "upgrade",
];

#[test]
fn every_command_has_help_and_slips_get_a_suggestion() {
    let project = Fixture::new();
    for &command in COMMANDS {
        project
            .run(&[command, "--help"])
            .exits(0)
            .says(&format!("Examples:\n  cargo judge {command}"));
        project.run(&["--help"]).says(&format!("\n  {command} "));
    }
    project.run(&["tset"]).exits(2).says("did you mean `test`?");
    project.run(&["test", "--tim-limit", "1s"]).exits(2).says("did you mean `--time-limit`?");
    project.run(&["test", "--time-limit", "2"]).exits(2).says("such as 2s");
    project.run(&["test", "--compare", "float 1e6"]).exits(2).says("did you mean 1e-6?");
    project.run(&["test", "--cases"]).exits(2).says("needs a value");
    project.run(&["new"]).exits(2).says("NAME is missing");
}

#[test]
fn new_add_and_list_never_overwrite() {
    let project = Fixture::new();
    project.write("src/lib.rs", "").write("judge/templates/problem.rs", format!("//! url:\n{SUM}"));
    project.run(&["new", "a", "https://cses.fi/1\nfn x() {}"]).exits(0);
    assert_eq!(
        project.read("src/bin/a.rs"),
        format!("//! url: https://cses.fi/1 fn x() {{}}\n{SUM}")
    );
    project.run(&["new", "A"]).exits(2).says("exists already");
    for name in ["../b", "b.rs", "build", "NUL", "com1", ""] {
        project.run(&["new", name]).exits(2).says("cannot name a problem");
    }
    project.write("samples/a/brute.rs", "mine").write("samples/a/1.out", "mine");
    project.run(&["new", "a", "--stress"]).exits(0).says("kept samples/a/brute.rs");

    project.run_on("1 2\r\n---\r\n3", &["add", "a"]).exits(0).says("samples/a/2.in");
    project.run_on("1 2\n---\n3\n", &["add", "a"]).exits(0).says("already");
    project.run_on("4", &["add", "a"]).exits(0).says("3.in, without an answer");
    project.run_on("1\n---\n2\n---\n3", &["add", "a"]).exits(2).says("unclear");
    project.run(&["add", "a"]).exits(2).says("empty");
    let files = ["brute.rs", "1.out", "2.in", "2.out"]
        .map(|name| project.read(&format!("samples/a/{name}")));
    assert_eq!(files, ["mine", "mine", "1 2\n", "3\n"]);

    project.run(&["new", "b", "http://poj.org/problem?id=1"]).says("POJ itself accepts no Rust");
    project
        .run(&["list"])
        .exits(0)
        .says("a        CSES                 2\nb        POJ (no Rust)        0\n");
}

#[test]
fn every_template_compiles_and_no_unwritten_helper_accepts() {
    let plain = Fixture::new();
    plain.write("src/lib.rs", "");
    for project in [plain, Fixture::on_library()] {
        let flags = ["--rustc-flags", "-Copt-level=0"];
        project.run(&["new", "a", "--stress", "--checker"]).exits(0);
        project.run(&["new", "b", "--stress", "--multi"]).exits(0);
        for name in ["a", "b"] {
            let stress = project.run(&[&["stress", name], &flags[..]].concat());
            stress.exits(2).says("the brute force failed").says("not yet implemented");
        }
        project.run(&["new", "a", "--interactor"]).exits(0);
        project.case("samples/a/1", "1", "1");
        project.run(&[&["test", "a"], &flags[..]].concat()).exits(2).says("the interactor failed");
    }
}

#[test]
fn debug_adds_checks_and_leaves_nothing_in_the_submission() {
    let project = Fixture::on_library();
    let text = "use goishi::prelude::*;
fn main() {
    let secret: u8 = Io::new().read();
    debug!(secret, \"here\");
    println!(\"{}\", secret + 200);
}";
    project.write("src/bin/a.rs", text).case("samples/a/1", "1", "201").case(
        "samples/a/2",
        "56",
        "0",
    );
    project.run(&["test"]).exits(0).omits("secret");
    let answer = project.run(&["test", "--debug"]);
    answer.rules("1:AC 2:RE").says("src/bin/a.rs:4: secret = 1, \"here\"").says("overflow");
    assert!(!project.read("target/submit/a.rs").contains("debug!"));

    assert_eq!(project.run_on("2", &["run"]).exits(0).says("MiB").stdout, "202\n");
    project
        .run_on("99", &["run", "--debug"])
        .exits(1)
        .says("panicked at src/bin/a.rs:5:")
        .says("RE");
}

#[test]
fn watch_tests_again_on_each_save() {
    let project = Fixture::new();
    project.write("src/bin/a.rs", "fn main() { println!(\"{}\", contest::N) }");
    project.write("src/lib.rs", "pub const N: u8 = ;").case("samples/a/1", "", "2");
    let tool = project.start(&["test", "a", "--watch"]);
    tool.prints("failed a: CE", 1);
    project.write("src/lib.rs", "pub const N: u8 = 2;");
    tool.prints("passed a: 1 AC", 1);
    project.case("samples/a/2", "", "3");
    tool.prints("failed a: 1 AC, 1 WA", 1);
}

#[cfg(unix)]
#[test]
fn only_a_pass_is_copied() {
    use std::os::unix::fs::PermissionsExt;
    let project = Fixture::new();
    project.write("src/bin/a.rs", SUM);
    let name = if cfg!(target_os = "macos") { "bin/pbcopy" } else { "bin/wl-copy" };
    project.write(name, "#!/bin/sh\ncat > clipboard");
    std::fs::set_permissions(project.root.join(name), PermissionsExt::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", project.root.join("bin").display(), std::env::var("PATH").unwrap());
    for (answer, copied) in [("2", false), ("1", true)] {
        project.case("samples/a/1", "1", answer);
        project.command(&["test", "--copy"]).env("PATH", &path).output().unwrap();
        assert_eq!(project.has("clipboard"), copied);
    }
    assert_eq!(project.read("clipboard"), project.read("target/submit/a.rs"));
}

#[cfg(unix)]
#[test]
fn a_bundle_that_compiles_only_whole_is_tested_whole() {
    use std::os::unix::fs::PermissionsExt;
    let project = Fixture::new();
    project.write("src/bin/a.rs", "fn main() { contest::used() }").case("samples/a/1", "", "");
    project.write("src/lib.rs", "pub fn used() {}\npub fn spare() {}\n");
    // Stands in for a fault of pruning: a compiler that wants the unused function.
    let picky = "#!/bin/sh\n[ $1 = -vV ] || grep -q spare $1 || { echo 'error[E0425]' >&2; exit 1; }\nrustc \"$@\"";
    project.write("picky", picky);
    std::fs::set_permissions(project.root.join("picky"), PermissionsExt::from_mode(0o755)).unwrap();
    project
        .run(&["test", "--rustc", "./picky"])
        .exits(0)
        .says("warning: only the whole library compiles");
    assert!(project.read("target/submit/a.rs").contains("spare"));
}

#[test]
fn init_starts_a_clean_project_and_overwrites_nothing() {
    let fixture = Fixture::new();
    fixture.write("taken/build.rs", "mine");
    fixture.run(&["init", "taken"]).exits(2).says("build.rs exists");
    assert!(fixture.read("taken/build.rs") == "mine" && !fixture.has("taken/Cargo.toml"));

    fixture.run(&["init", "my contests"]).exits(0);
    assert!(
        fixture.has("my contests/judge/src/lib.rs")
            && !fixture.has("my contests/src/bin/poj2697.rs")
    );
    let mut test = fixture.command(&["test"]);
    let dir = test.get_current_dir().unwrap().join("my contests");
    let output = test.current_dir(dir).output().unwrap();
    assert!(
        output.status.success() && String::from_utf8_lossy(&output.stdout).contains("a_plus_b.rs"),
        "{output:?}"
    );
}

#[test]
fn a_crate_that_the_judge_provides_is_linked_and_not_inlined() {
    let fixture = Fixture::new();
    let manifest = fixture.read("Cargo.toml") + "\n[dependencies]\ngiven = { path = \"given\" }\n";
    fixture.write("Cargo.toml", manifest);
    fixture.write("given/Cargo.toml", "[package]\nname = \"given\"\nedition = \"2021\"\n");
    fixture.write("given/src/lib.rs", "pub const ANSWER: u8 = 42;");
    fixture.write("src/bin/a.rs", "fn main() { println!(\"{}\", given::ANSWER) }");
    fixture.case("samples/a/1", "", "42");
    fixture.run(&["test", "a", "--extern", "given"]).exits(0);
    assert!(!fixture.read("target/submit/a.rs").contains("42"));
    fixture.run(&["test", "a", "--extern", "other"]).says("no such dependency");
}
