//! Upgrading a project. `.ci/upgrade` does the same to those that each release made.

use std::path::Path;

use super::archive::files;
use crate::fixture::Fixture;

fn fresh() -> Fixture {
    let project = Fixture::new();
    std::fs::remove_file(project.root.join("Cargo.toml")).unwrap();
    project.run(&["init", "."]).exits(0);
    project
}

/// Makes it look as if an older version had written `text` as the file `name`, or no such file.
fn older(project: &Fixture, name: &str, text: Option<&str>) {
    let record = project.read(".goishi/record");
    let others = record.lines().filter(|line| !line.ends_with(&format!(" {name}")));
    let mut record: String = others.map(|line| format!("{line}\n")).collect();
    if let Some(text) = text {
        let fnv = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100000001b3);
        record += &format!("{:016x} {name}\n", text.bytes().fold(0xcbf29ce484222325, fnv));
        project.write(name, text);
    } else {
        std::fs::remove_file(project.root.join(name)).unwrap();
    }
    project.write(".goishi/record", record);
}

/// Makes it look as if an older version had lacked a module, and gives that version's `lib.rs`.
fn without_module(project: &Fixture, declaration: &str, folder: &str) -> String {
    assert!(project.read("src/lib.rs").contains(declaration));
    let library = project.read("src/lib.rs").replace(declaration, "");
    older(project, "src/lib.rs", Some(&library));
    for name in files(&project.root).keys().filter(|name| name.starts_with(folder)) {
        older(project, &name.to_str().unwrap().replace('\\', "/"), None);
    }
    library
}

#[test]
fn an_unedited_project_becomes_a_new_one() {
    let project = fresh();
    let new = files(&project.root);
    let record = project.read(".goishi/record");
    project.run(&["upgrade"]).exits(0).says("up to date");
    older(&project, "src/io/mod.rs", Some("// old\n"));
    older(&project, "src/lib.rs", Some("mod io;\n"));
    older(&project, "judge/templates/problem.rs", Some("// old\n"));
    older(&project, "judge/src/gone/mod.rs", Some("// old\n"));
    older(&project, "docs/contest.md", None);
    project.write("src/io/mod.rs", "// old\r\n");

    let old = files(&project.root);
    project.run(&["upgrade", "--dry-run"]).exits(0).says("would write 4 files and remove 1");
    assert!(files(&project.root) == old);
    project.run(&["upgrade", "judge/src"]).exits(0).omits("warning");
    assert!(files(&project.root) == new && !project.has("judge/src/gone"));
    assert_eq!(project.read(".goishi/record"), record);
}

#[test]
fn what_the_user_wrote_stays_or_is_kept_aside_and_named() {
    let project = fresh();
    let new = files(&project.root);
    older(&project, "docs/gone.md", Some("old"));
    older(&project, "src/rank/sets.rs", None);
    older(&project, "src/random/rng.rs", None);
    let displaced = ["src/io/mod.rs", "docs/gone.md", "src/rank/sets.rs", "src/random/rng/mod.rs"];
    let kept = [
        "README.md",
        "judge/templates/problem.rs",
        "src/own/mod.rs",
        "src/bin/a_plus_b.rs",
        "src/io/x.rs",
    ];
    for name in displaced.iter().chain(&kept) {
        project.write(name, format!("// my {name}"));
    }
    std::fs::remove_dir_all(project.root.join("samples")).unwrap();

    let answer = project.run(&["upgrade"]);
    answer.exits(0);
    let now = files(&project.root);
    for name in displaced {
        answer.says(&format!("your version of {name} goes to "));
        assert_eq!(project.read(&format!("before-upgrade/{name}")), format!("// my {name}"));
        assert_eq!(now.get(Path::new(name)), new.get(Path::new(name)));
    }
    for name in kept {
        assert_eq!(project.read(name), format!("// my {name}"));
    }
    assert!(!project.has("samples"));

    project.write("src/io/mod.rs", "// again");
    project.run(&["upgrade"]).exits(0).says("before-upgrade_2");
    assert_eq!(project.read("before-upgrade/src/io/mod.rs"), "// my src/io/mod.rs");
}

#[test]
fn a_module_of_the_user_s_keeps_its_name_against_a_new_one_of_ours() {
    let project = fresh();
    let library = without_module(&project, "pub mod geometry;\n", "src/geometry");
    project.write("src/lib.rs", library + "\n// Mine.\npub mod geometry;\n");
    project.write("src/geometry.rs", "pub struct Point(pub i64);");
    let problem =
        "use goishi::contest::*;\nfn main() { Io::new().println(goishi::geometry::Point(7).0) }";
    project.write("src/bin/a.rs", problem).case("samples/a/1", "", "7");

    project.run(&["upgrade"]).exits(0).says("ours is called `goishi_geometry`");
    project.run(&["test", "a", "--no-prune", "--rustc-flags", "-Copt-level=0"]).exits(0);
    assert!(project.read("src/lib.rs").ends_with("\n// Mine.\npub mod geometry;\n"));
    project.run(&["upgrade"]).exits(0).says("up to date");
}

#[test]
fn an_import_of_the_user_s_keeps_its_name_too() {
    let project = fresh();
    let library = without_module(&project, "pub mod trees;\n", "src/trees");
    project.write("src/lib.rs", library + "pub use std::{cmp, collections as trees};\n");
    project.run(&["upgrade"]).exits(0).says("ours is called `goishi_trees`");
    assert!(!project.read("src/lib.rs").contains("mod trees"));
    project.run(&["upgrade"]).exits(0).says("up to date");
}

#[test]
fn a_macro_of_the_user_s_keeps_its_name_and_ours_still_works() {
    let project = fresh();
    let own = ["input", "output", "table", "debug"]
        .map(|name| format!("#[macro_export]\nmacro_rules! {name} {{ () => {{ 3 }} }}\n"));
    project.write("src/own/mod.rs", own.concat());
    let problem = "use goishi::contest::*;\nfn main() {\nlet mut io = Io::new();\n\
                   input!(io, n: usize);\ndebug!(n);\noutput!(io, table![7; n, n][1][1], goishi::input!());\n}";
    project.write("src/bin/a.rs", problem).case("samples/a/1", "2", "7 3");
    project.run(&["upgrade"]).exits(0).says("ours is `goishi::goishi_input!`");
    project.run(&["test", "a", "--rustc-flags", "-Copt-level=0"]).exits(0);
    project.run(&["upgrade"]).exits(0).says("up to date");
}

#[cfg(unix)]
#[test]
fn a_linked_file_stays_a_link() {
    let project = fresh();
    let library = without_module(&project, "pub mod trees;\n", "src/trees");
    project.write("mine/lib.rs", library + "// Mine.\n");
    let link = project.root.join("src/lib.rs");
    std::fs::remove_file(&link).unwrap();
    std::os::unix::fs::symlink("../mine/lib.rs", &link).unwrap();
    project.run(&["upgrade"]).exits(0);
    assert!(link.is_symlink() && project.read("mine/lib.rs").contains("pub mod trees;"));
}

#[test]
fn the_user_s_own_module_is_made_once_and_never_touched() {
    const DECLARATION: &str = "#[allow(missing_docs, clippy::all)]\npub mod own;\n";
    let project = fresh();
    let new = files(&project.root);
    without_module(&project, DECLARATION, "src/own");
    project.run(&["upgrade"]).exits(0);
    assert!(files(&project.root) == new);

    // A tool that was installed from the user's own clone wrote their code.
    older(&project, "src/own/mod.rs", Some("// mine"));
    project.run(&["upgrade"]).exits(0);
    assert_eq!(project.read("src/own/mod.rs"), "// mine");

    let library = without_module(&project, DECLARATION, "src/own");
    project.write("src/lib.rs", library + "pub mod own;\n").write("src/own.rs", "// mine");
    let before = files(&project.root);
    project.run(&["upgrade"]).exits(0).says("up to date").omits("warning");
    assert!(files(&project.root) == before);
}

#[test]
fn what_cannot_be_upgraded_is_left_as_it_is() {
    let project = fresh();
    older(&project, "docs/contest.md", None);
    let record = project.read(".goishi/record");
    for (name, text, complaint) in [
        ("src/lib.rs", "\npub mod 1;".to_owned(), "lib.rs: line 2: "),
        ("Cargo.toml", "[package".to_owned(), "Cargo.toml: line 1: "),
        (".goishi/record", "999.0.0\n".to_owned(), "this tool is the older"),
        (
            ".goishi/record",
            record + "0 ../outside\n",
            "not a fingerprint and a path in the project",
        ),
    ] {
        let sound = project.read(name);
        project.write(name, text).run(&["upgrade"]).exits(2).says(complaint);
        assert!(!project.has("docs/contest.md"));
        project.write(name, sound);
    }
    project.write("judge/benches/speed", "").run(&["upgrade"]).exits(2).says("a clone of goishi");
}

#[test]
fn a_new_project_has_one_default_package_and_only_its_own_targets() {
    let project = fresh();
    project.write("extra/Cargo.toml", "[package]\nname = \"extra\"\nedition = \"2021\"\n");
    project.write("extra/src/lib.rs", "");
    let mut add = std::process::Command::new("cargo");
    let output =
        add.args(["add", "--offline", "--path", "extra"]).current_dir(&project.root).output();
    assert!(output.as_ref().unwrap().status.success(), "{output:?}");
    let manifests = project.read("Cargo.toml") + &project.read("judge/Cargo.toml");
    assert_eq!(manifests.matches("[[").count(), 3, "{manifests}");
    assert!(manifests.contains("judge-crates = true") && !project.has("src/archive"));
    project.run(&["upgrade"]).exits(0).says("up to date");
}
