//! Moving contests out of Cargo's way, and back.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::fixture::{Fixture, SUM};

/// Every file of the user's, with its contents.
pub fn files(root: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    let mut folders = vec![root.to_owned()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let name = path.strip_prefix(root).unwrap().to_owned();
            if ["target", ".goishi", "Cargo.lock"].iter().any(|ours| name == Path::new(ours)) {
                continue;
            } else if path.is_dir() {
                folders.push(path);
            } else {
                files.insert(name, fs::read(path).unwrap());
            }
        }
    }
    files
}

/// Two rounds of two problems each. The second is current.
fn season() -> Fixture {
    let project = Fixture::new();
    project.write("src/lib.rs", "").write("judge/templates/problem.rs", SUM);
    for round in ["first", "second"] {
        project.run(&["new", round, "a-b"]).exits(0);
        for letter in ["a", "b"] {
            project.case(&format!("samples/{round}_{letter}/1"), "1 2\n", "3\n");
        }
    }
    project
}

#[test]
fn an_archived_contest_still_works_and_comes_back_whole() {
    let project = season();
    project.write("samples/second_b/checker.rs", "fn main() { std::process::exit(1) }");
    let before = files(&project.root);
    project.run(&["archive"]).exits(0).says("moved second_a to src/archive/second/second_a.rs");
    assert!(project.has("src/archive/second/samples/second_b/checker.rs"));
    assert!(!project.has("src/bin/second_a.rs") && !project.has("samples/second_a"));
    project.run(&["archive", "second"]).exits(0).says("archived already");

    project.run(&["list"]).says("first (current)").says("2 problems archived").omits("second_a");
    project.run(&["test", "second_a"]).exits(0).rules("1:AC");
    project.run(&["test", "--archived"]).exits(1).rules("1:AC 1:WA").says("1 failed (second_b)");
    project.run(&["list", "--archived"]).says("second (archived)\nsecond_a").omits("first_a");
    assert!(project.run(&["bundle", "second/b"]).exits(0).stdout.ends_with(SUM));

    project.run(&["restore", "second"]).exits(0).says("the current contest is second");
    assert_eq!(files(&project.root), before);
    assert!(!project.has("src/archive/second"));
}

#[test]
fn a_letter_is_no_prefix_of_an_archived_problem() {
    let project = season();
    project.write("src/bin/dp_table.rs", SUM).run(&["archive", "dp_table"]).exits(0);
    project.run(&["bundle", "d"]).exits(2).says("second has no D");
    assert!(project.run(&["bundle", "dp"]).exits(0).stdout.ends_with(SUM));
}

#[test]
fn namesakes_stay_apart() {
    let project = Fixture::new();
    for number in ["1", "2", "3"] {
        project.write("src/bin/a.rs", format!("fn main() {{ println!(\"{number}\") }}"));
        project.case("samples/a/1", "", number);
        if number != "3" {
            project.run(&["archive", "a"]).exits(0);
        }
    }
    project.run(&["test", "a", "other-a", "other/a_2"]).exits(0).rules("1:AC 1:AC 1:AC");
    assert!(project.read("target/submit/a.rs").contains("\"3\""));
    project.run(&["restore", "other"]).exits(0);
    project.run(&["test"]).exits(0).rules("1:AC 1:AC 1:AC");
}

#[test]
fn modules_and_helpers_beside_a_problem_go_with_it() {
    let project = Fixture::new();
    let problem =
        |modules: &str| format!("{modules}\nfn main() {{ println!(\"{{}}\", shared::N) }}");
    let own = "//! checker: local/check.rs\nmod shared;\n#[cfg(not(submission))]\nmod local;";
    project.write("src/bin/a.rs", problem(own)).write("src/bin/b.rs", problem("mod shared;"));
    project.write("src/bin/shared/mod.rs", "pub const N: u8 = 7;");
    project.write("src/bin/local/mod.rs", "").write("src/bin/local/check.rs", "fn main() {}");
    project.write("src/bin/c/main.rs", problem("mod shared;"));
    project.write("src/bin/c/shared.rs", "pub const N: u8 = 8;").write("src/lib.rs", "");
    project.case("samples/a/1", "", "any").case("samples/b/1", "", "7").case(
        "samples/c/1",
        "",
        "8",
    );
    let before = files(&project.root);

    project.run(&["archive", "a", "c"]).exits(0);
    assert!(!project.has("src/bin/local") && project.has("src/archive/other/local/mod.rs"));
    project.run(&["test", "a", "b", "c"]).exits(0).rules("1:AC 1:AC 1:AC");
    project.run(&["restore", "other"]).exits(0);
    assert_eq!(files(&project.root), before);
}

#[test]
fn a_move_that_would_break_something_is_taken_back() {
    let project = season();
    project.write("src/data.txt", "1");
    project.write("src/bin/far.rs", "fn main() { print!(\"{}\", include_str!(\"../data.txt\")) }");
    project.write("Cargo.toml", project.read("Cargo.toml") + "[[bin]]\nname = \"first_b\"\n");
    project.write("src/archive/second", "a file in the way");
    let before = files(&project.root);
    for (name, cause) in [("far", "data.txt"), ("first", "first_b"), ("second", "archive/second")] {
        project.run(&["archive", name]).exits(2).says("nothing was moved").says(cause);
        assert_eq!(files(&project.root), before, "{name}");
    }
}

#[test]
fn a_move_breaks_no_helper_and_no_problem_that_stays() {
    let project = season();
    project.write("samples/first_a/check.py", "").write("src/data.txt", "1");
    project.case("samples/x/1", "1", "1");
    let far = "fn main() { include_str!(\"../../src/data.txt\"); }";
    for (file, text, moved, complaint) in [
        ("src/bin/x.rs", "//! brute: src/bin/first_a.rs", "first", "`src/bin/first_a.rs` would"),
        ("src/bin/x.rs", "//! checker: sh ../first_a/check.py", "x", "`../first_a/check.py` would"),
        ("src/bin/x.rs", "#[cfg(not(submission))] mod first_a;", "first", "break x, since its"),
        ("src/bin/x.rs", "//! brute: first_a.rs", "x", "x needs the problem first_a"),
        ("samples/x/brute.rs", far, "x", "its helper `brute.rs` would fail"),
    ] {
        project.write("src/bin/x.rs", SUM);
        project.write(file, if text == far { far.to_owned() } else { format!("{text}\n{SUM}") });
        let before = files(&project.root);
        project.run(&["archive", moved]).exits(2).says(complaint);
        assert_eq!(files(&project.root), before, "{text}");
    }
}

#[test]
fn a_shared_file_stays_while_anything_names_it() {
    for (user, text) in [
        ("src/bin/b.rs", "mod util;\nfn main( {"),
        ("src/own/mod.rs", "#[path = \"../bin/util/mod.rs\"]\npub mod util;"),
        (
            "src/bin/b.rs",
            "fn main() { include!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/src/bin/util/mod.rs\")) }",
        ),
    ] {
        let project = Fixture::new();
        project.write("src/lib.rs", "").write("src/bin/a.rs", "mod util;\nfn main( {");
        project.write("src/bin/util/mod.rs", "mod inner;").write("src/bin/util/inner.rs", "");
        project.write(user, text).run(&["archive", "a"]).exits(0);
        for folder in ["src/bin", "src/archive/other"] {
            assert!(project.has(&format!("{folder}/util/inner.rs")), "{folder}: {text}");
        }
    }
}

#[test]
fn what_a_script_imports_goes_with_it() {
    let project = Fixture::new();
    project
        .write("src/lib.rs", "")
        .write("src/bin/a.rs", format!("//! checker: python3 check.py\n{SUM}"));
    project
        .write("src/bin/check.py", "import sys, grader")
        .write("src/bin/grader.py", "from kit.io import read");
    project
        .write("src/bin/kit/io.py", "")
        .write("samples/testlib.h", "")
        .write("samples/common.py", "");
    project.write("samples/a/generator.cpp", "#include \"../testlib.h\"");
    project.write("samples/a/brute.py", "sys.path.append('..')\nimport common");
    let before = files(&project.root);
    project.run(&["archive", "a"]).exits(0);
    for file in ["grader.py", "kit/io.py", "samples/testlib.h", "samples/common.py"] {
        assert!(project.has(&format!("src/archive/other/{file}")), "{file}");
    }
    project.run(&["restore", "a"]).exits(0);
    assert_eq!(files(&project.root), before);

    project.write("far.py", "").write("samples/common.py", "sys.path.append('..')\nimport far");
    project.run(&["archive", "a"]).exits(2).says("far.py");
}

#[cfg(unix)]
#[test]
fn relative_links_still_lead_to_their_files() {
    let project = Fixture::new();
    project.write("src/lib.rs", "").write("mine/a.rs", SUM).write("mine/input", "1");
    project.write("samples/a/1.out", "1").write("src/bin/b.rs", SUM);
    let links = [("src/bin/a.rs", "../../mine/a.rs"), ("samples/a/1.in", "../../mine/input")];
    for (link, target) in links {
        std::os::unix::fs::symlink(target, project.root.join(link)).unwrap();
    }
    project.run(&["archive", "a"]).exits(0);
    assert_eq!(project.read("src/archive/other/a.rs"), SUM);
    assert_eq!(project.read("src/archive/other/samples/a/1.in"), "1");
    project.run(&["restore", "a"]).exits(0);
    for (link, target) in links {
        assert_eq!(fs::read_link(project.root.join(link)).unwrap(), Path::new(target));
    }
}

#[test]
fn a_whole_heap_goes_and_comes_back() {
    let project = season();
    project.write("src/bin/x.rs", format!("//! checker: sh samples/x/check.sh\n{SUM}"));
    project.write("samples/x/check.sh", "");
    let before = files(&project.root);
    project.run(&["archive"]).exits(0).says("the current contest is first");
    project.run(&["archive", "--all"]).exits(0).says("archive/first/").says("archive/other/x.rs");
    project.run(&["list"]).says("5 problems archived");
    project.run(&["restore", "first", "second", "x"]).exits(0);
    assert_eq!(files(&project.root), before);
    assert_eq!(project.read(".goishi/.gitignore"), "*\n!record\n");
}

#[test]
fn a_move_interrupted_after_any_step_is_finished_by_the_next_command() {
    let whole = season();
    whole.run(&["archive"]).exits(0);
    let steps = ["a", "b"].map(|letter| {
        let name = format!("second_{letter}");
        [
            [format!("src/bin/{name}.rs"), format!("src/archive/second/{name}.rs")],
            [format!("samples/{name}"), format!("src/archive/second/samples/{name}")],
        ]
    });
    let steps = steps.concat();
    let journal: String = steps.iter().map(|step| step.join("\t") + "\n").collect();
    for done in 0..=steps.len() {
        let project = season();
        project.write(".goishi/moving", &journal);
        fs::create_dir_all(project.root.join("src/archive/second/samples")).unwrap();
        for [from, to] in &steps[..done] {
            fs::rename(project.root.join(from), project.root.join(to)).unwrap();
        }
        project.run(&[["archive", "list"][done % 2]]).exits(0).says("was interrupted");
        assert_eq!(files(&project.root), files(&whole.root), "after {done} steps");
        assert!(!project.has(".goishi/moving"));
    }
    let before = files(&whole.root);
    whole.write(".goishi/moving", "src/lib.rs\tsrc/other.rs\nsamples\tCargo.toml/samples\n");
    whole.run(&["list"]).exits(2).says("is now taken back");
    whole.run(&["list"]).exits(0);
    assert_eq!(files(&whole.root), before);

    whole.write(".goishi/moving", "src/lib.rs\t../lib.rs\n");
    whole.run(&["list"]).exits(2).says("moving:1: not two paths in the project");
}
