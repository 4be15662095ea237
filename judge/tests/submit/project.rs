//! A project with a `build.rs` like ours.

use std::env;
use std::process::Command;

use crate::fixture::Fixture;

/// Runs as the scratch project's build script, which spares compiling the tool for it.
#[test]
#[ignore = "part of other tests"]
fn as_build_script() {
    if env::var_os("CARGO_CFG_TARGET_ARCH").is_some() {
        println!();
        goishi_judge::project::build_script::bundle_problems();
    }
}

/// The manifest, with `settings` as the tool's table.
pub fn manifest(settings: &str) -> String {
    format!(
        "[workspace]\n[package]\nname = \"contest\"\nedition = \"2024\"\n\
         [features]\ndefault = [\"driver\"]\ndriver = []\nloud = []\n\
         [dependencies]\ngiven = {{ path = \"given\" }}\n\
         [build-dependencies]\ngoishi-judge = {{ path = \"tool\" }}\n\
         [package.metadata.goishi]\nrustc-flags = \"-Copt-level=0\"\n{settings}\n"
    )
}

/// It has the features `driver` (a default) and `loud`, the dependency `given`, and no problem.
pub fn project() -> Fixture {
    let project = Fixture::new();
    let package = |name| format!("[package]\nname = \"{name}\"\nedition = \"2021\"\n");
    let this = env::current_exe().unwrap();
    let arguments = ["--ignored", "--nocapture", "as_build_script"];
    let tool = format!(
        "pub fn run() {{ std::process::Command::new({this:?}).args({arguments:?}).status().unwrap(); }}"
    );
    project
        .write("Cargo.toml", manifest(""))
        .write("build.rs", "fn main() { goishi_judge::run() }")
        .write("tool/Cargo.toml", package("goishi-judge"))
        .write("tool/src/lib.rs", tool)
        .write("given/Cargo.toml", package("given"))
        .write("given/src/lib.rs", "pub const GIVEN: u8 = 42;")
        .write("src/lib.rs", "");
    project
}

/// Cargo, at work on `project`.
pub fn cargo(project: &Fixture, arguments: &[&str]) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(arguments).current_dir(&project.root).env_remove("CARGO_TARGET_DIR");
    cargo
}

/// Checks the library, which runs the build script, and gives Cargo's messages.
pub fn check(project: &Fixture, variables: &[(&str, &str)]) -> String {
    let output = cargo(project, &["check", "--lib"]).envs(variables.iter().copied()).output();
    let output = output.unwrap();
    let messages = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{messages}");
    messages
}

/// The file to paste for `name`, if there is one.
pub fn submission(project: &Fixture, name: &str) -> Option<String> {
    std::fs::read_to_string(project.root.join(format!("target/submit/{name}.rs"))).ok()
}
