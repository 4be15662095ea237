//! Packages as people bring them: with their own profiles, examples and aliases.

use crate::fixture::{Fixture, SUM};

/// A package `NAME` beside the problems, with these dependencies and this library.
fn add_crate(project: &Fixture, name: &str, dependencies: &str, library: &str) {
    let manifest = format!("[package]\nname = \"{name}\"\nedition = \"2021\"\n{dependencies}");
    project.write(&format!("{name}/Cargo.toml"), manifest);
    project.write(&format!("{name}/src/lib.rs"), library);
}

fn extend_manifest(project: &Fixture, text: &str) {
    project.write("Cargo.toml", project.read("Cargo.toml") + text);
}

#[test]
fn a_crate_left_to_the_judge_links_whatever_the_project_sets() {
    let project = Fixture::new();
    add_crate(&project, "inner", "", "pub fn one() -> u8 { 1 }");
    let outer = "pub fn two() -> u8 { inner::one() + 1 }";
    add_crate(&project, "out-er", "[dependencies]\ninner.path = \"../inner\"", outer);
    extend_manifest(&project, "[dependencies]\nout-er.path = \"out-er\"\n");
    extend_manifest(&project, "[profile.release]\npanic = \"abort\"\nlto = true\n");
    project.write(".cargo/config.toml", "[build]\ntarget = \"wasm32-unknown-unknown\"\n");
    project.write("src/bin/a.rs", "fn main() { print!(\"{}\", out_er::two()) }");
    project.case("samples/a/1", "", "2");
    for has_new_layout in ["false", "true"] {
        let mut test = project.command(&["test", "--extern=out-er"]);
        test.env("RUSTC_BOOTSTRAP", "1").env("CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT", has_new_layout);
        let output = test.output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }
}

#[test]
fn an_example_is_a_problem_if_it_says_so_or_is_named() {
    let project = Fixture::new();
    project.write("src/lib.rs", "pub const ONE: u8 = 1;");
    let helper = "pub const TWO: u8 = contest::ONE + 1;";
    add_crate(&project, "helper", "[dependencies]\ncontest.path = \"..\"", helper);
    extend_manifest(&project, "[dev-dependencies]\nhelper.path = \"helper\"\n");
    let program = "fn main() { print!(\"{}\", contest::ONE + helper::TWO) }";
    let marker = "// verification-helper: PROBLEM https://judge.yosupo.jp/problem/aplusb";
    project.write("examples/marked.rs", format!("{marker}\n{program}"));
    project.write("examples/headed/main.rs", format!("//! judge: atcoder\n{program}"));
    project.write("examples/sampled.rs", program).case("samples/sampled/1", "", "3");
    project.write("examples/tour.rs", format!("//! See: https://example.org\n{program}"));
    project.write("src/bin/binary.rs", program);

    project.run(&["list"]).says("marked").says("headed").says("sampled").omits("tour");
    project.run(&["test", "sampled"]).exits(0).rules("1:AC").says("submit/sampled.rs");
    for name in ["tour", "examples/tour.rs"] {
        project.run(&["bundle", name]).exits(0).says("pub const TWO");
    }
    // As under Cargo, a binary has no dev-dependencies.
    project.run(&["bundle", "binary"]).omits("pub const TWO");

    project.write("src/bin/binary.rs", "fn main() {}").run(&["archive", "--all"]).exits(0);
    assert!(project.has("examples/sampled.rs") && !project.has("src/bin/binary.rs"));
}

#[test]
fn a_binary_is_found_by_its_alias_to_cargo_compete() {
    let project = Fixture::new();
    extend_manifest(
        &project,
        "[package.metadata.cargo-compete.bin]\nabc300-h = { alias = \"ex\" }\n",
    );
    extend_manifest(&project, "[[bin]]\nname = \"abc300-h\"\npath = \"src/bin/last.rs\"\n");
    project.write("src/bin/last.rs", SUM).write("src/bin/extra.rs", "fn main() {}");
    assert!(project.run(&["bundle", "ex"]).exits(0).stdout.ends_with(SUM));
}
