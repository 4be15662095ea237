//! What `cargo build` leaves in `target/submit/`, in a project with a `build.rs` like ours.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::workspace::{Workspace, output, package};

/// Runs as the scratch project's build script, which spares compiling the bundler for it.
#[test]
#[ignore = "part of another test"]
fn as_build_script() {
    if env::var_os("CARGO_CFG_TARGET_ARCH").is_some() {
        println!();
        goishi_judge::project::build_script::bundle_problems();
    }
}

fn project() -> Workspace {
    let (workspace, test) = (Workspace::new(), env::current_exe().unwrap());
    let arguments = ["--ignored", "--nocapture", "as_build_script"];
    let script = format!(
        "fn main() {{ std::process::Command::new({test:?}).args({arguments:?}).status().unwrap(); }}"
    );
    workspace.write("sol/build.rs", script);
    workspace.write("sol/Cargo.toml", package("sol", "2021") + "[features]\nloud = []\n");
    workspace.write("sol/src/lib.rs", "pub const LOUD: bool = cfg!(feature = \"loud\");\n");
    workspace.write("sol/src/bin/a.rs", "fn main() { print!(\"{}\", sol::LOUD); }\n");
    workspace.write("sol/src/bin/b/main.rs", "fn main() {}\n");
    workspace
}

/// What Cargo says when it builds the problem `a`.
fn build(workspace: &Workspace, flags: &[&str]) -> String {
    let result = workspace.cargo(&["build", "--bin", "a"]).args(flags).output().unwrap();
    let messages = String::from_utf8(result.stderr).unwrap();
    assert!(result.status.success(), "{messages}");
    messages
}

fn listing(dir: &Path) -> Vec<String> {
    let names = fs::read_dir(dir).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<_> = names.map(|name| name.into_string().unwrap()).collect();
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    names
}

#[test]
fn bundles_follow_their_problems() {
    let workspace = project();
    let submit = workspace.dir.join("sol/target/submit");
    build(&workspace, &[]);
    assert_eq!(listing(&submit), ["a.rs", "b.rs"]);
    assert!(!build(&workspace, &[]).contains("Compiling"));

    workspace.write("sol/src/bin/b/main.rs", "fn main() {\n    let = 1;\n}\n");
    let messages = build(&workspace, &[]).replace('\\', "/");
    assert!(messages.contains("b is not bundled: src/bin/b/main.rs:2: syntax error"), "{messages}");
    assert_eq!(listing(&submit), ["a.rs"]);

    workspace.write("sol/src/bin/b/main.rs", "fn main() {}\n");
    workspace.write("sol/src/bin/c.rs", "fn main() {}\n");
    build(&workspace, &[]);
    assert_eq!(listing(&submit), ["a.rs", "b.rs", "c.rs"]);

    fs::remove_file(workspace.dir.join("sol/src/bin/c.rs")).unwrap();
    build(&workspace, &[]);
    assert_eq!(listing(&submit), ["a.rs", "b.rs"]);

    workspace.write("sol/src/lib.rs", "pub const LOUD: u8 = 77;\n");
    build(&workspace, &[]);
    let current = fs::read_to_string(submit.join("a.rs")).unwrap();
    assert!(current.contains("77"));

    workspace.write("sol/target/submit/a.rs", "edited by mistake");
    build(&workspace, &[]);
    assert_eq!(fs::read_to_string(submit.join("a.rs")).unwrap(), current);

    fs::remove_dir_all(&submit).unwrap();
    build(&workspace, &[]);
    assert_eq!(listing(&submit), ["a.rs", "b.rs"]);
}

#[test]
fn bundles_follow_the_flags_of_the_build() {
    let workspace = project();
    build(&workspace, &["--features", "loud", "--target-dir", "else where"]);
    let dir = workspace.dir.join("sol/else where/submit");
    output(Command::new("rustc").arg("a.rs").current_dir(&dir), "").unwrap();
    assert_eq!(output(&mut Command::new(dir.join("a")), "").unwrap(), "true");
    assert!(!workspace.dir.join("sol/target").exists());
}
