//! `submit`, with a command that only writes down its arguments.

use std::path::Path;

use crate::fixture::{Fixture, SUM, jury};

/// A shell would split it, and expand it.
const URL: &str = "https://example.org/p?a=1&b=$HOME;{file} %PATH%";

fn project(command: &str) -> Fixture {
    let project = Fixture::new();
    project.install(jury(), "bin/send").case("samples/a/1", "1 2", "3");
    project.write("src/bin/a.rs", format!("//! url: {URL}\n{SUM}"));
    configure(&project, command);
    project
}

fn configure(project: &Fixture, command: &str) {
    let manifest = project.read("Cargo.toml");
    let package = manifest.split("[package.metadata").next().unwrap();
    project.write("Cargo.toml", format!("{package}[package.metadata.goishi]\n{command}\n"));
}

#[test]
fn the_command_gets_the_file_that_passed_and_the_url() {
    let project = project("submit = ['bin/send', 'record', '0']");
    project.run(&["submit", "a", "--minify"]).exits(0).rules("1:AC");
    let submitted = project.read("submitted");
    let (file, url) = submitted.split_once('\n').unwrap();
    assert_eq!((Path::new(file), url), (&*project.root.join("target/submit/a.rs"), URL));
    assert_eq!(project.read(file), project.run(&["bundle", "a", "--minify"]).stdout);
    project.run(&["list"]).says("AC");

    configure(&project, "submit = \"bin/send record 0 {url} '--file={file}'\"");
    let mut from_below = project.command(&["submit", "a", "--minify"]);
    assert!(from_below.current_dir(project.root.join("src")).output().unwrap().status.success());
    assert_eq!(project.read("submitted"), format!("{URL}\n--file={file}"));

    configure(&project, "submit = ['bin/send', 'record', '3']");
    project.run(&["submit", "a", "--minify"]).exits(2).says("`bin/send` failed");
    configure(&project, "submit = ['bin/sned']");
    project.run(&["submit", "a", "--minify"]).exits(2).says("cannot run the submit command");
}

#[test]
fn nothing_is_submitted_without_a_pass_unless_forced() {
    let project = project("submit = ['bin/send', 'record', '0']");
    project.run(&["submit", "a", "--url=--help"]).exits(2).says("is no URL");
    project.case("samples/a/1", "1 2", "4");
    project.run(&["submit", "a"]).exits(1).says("nothing was submitted");
    std::fs::remove_file(project.root.join("samples/a/1.out")).unwrap();
    project.run(&["submit", "a"]).exits(2).says("nothing was submitted");
    project.write("src/bin/b.rs", "fn main() { 1 }");
    project.run(&["submit", "b"]).exits(2).says("no `//! url:`");
    project.run(&["submit", "b", "--force", "--url", URL]).exits(1).says("CE");
    assert!(!project.has("submitted"));
    project.run(&["submit", "a", "--force"]).exits(0);
    assert!(project.has("submitted"));
}

#[cfg(unix)]
#[test]
fn without_a_command_the_file_is_copied_and_the_page_shown() {
    let project = project("");
    for name in ["pbcopy", "clip.exe", "wl-copy", "xclip", "xsel"] {
        project.write(&format!("bin/{name}"), "#!/bin/sh\ncat >clipboard");
        let executable = std::os::unix::fs::PermissionsExt::from_mode(0o755);
        std::fs::set_permissions(project.root.join("bin").join(name), executable).unwrap();
    }
    let path = format!("{}/bin:{}", project.root.display(), std::env::var("PATH").unwrap());
    let output = project.command(&["submit", "a"]).env("PATH", path).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stdout).contains(&format!("submit at {URL}\n")));
    assert_eq!(project.read("clipboard"), project.read("target/submit/a.rs"));
}
