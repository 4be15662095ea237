//! What people bring from other tools: a package that cargo-compete made, and a shell.

use crate::fixture::{Fixture, SUM};

const SUITE: &str = "---\ntype: Batch\ntimelimit: 2s 500ms\nmatch: Lines\n\ncases:\n  - name: sample1\n    \
    in: |\n      1\n      2\n    out: |\n      3\n\nextend:\n  - type: Text\n    path: \"./a\"\n    \
    in: /in/*.txt\n    out: /out/*.txt\n";

fn package(suite: &str) -> Fixture {
    let project = Fixture::new();
    let manifest = "[package.metadata.cargo-compete.bin]\n\
        cup-a = { alias = \"a\", problem = \"https://atcoder.jp/contests/cup/tasks/cup_a\" }\n\
        [[bin]]\nname = \"cup-a\"\npath = \"src/bin/a.rs\"\n";
    project.write("Cargo.toml", project.read("Cargo.toml") + manifest);
    project.write("src/bin/a.rs", SUM).write("testcases/a.yml", suite);
    project
}

#[test]
fn a_package_is_judged_as_its_own_files_say() {
    let project = package(SUITE);
    project
        .run(&["test", "a"])
        .exits(0)
        .rules("sample1:AC")
        .says("AtCoder")
        .says("2500 ms")
        .omits("warning");
    project.write("testcases/a/in/big.txt", "40 2").write("testcases/a/out/big.txt", "41");
    project.run(&["test", "a"]).exits(1).rules("sample1:AC big:WA");
    assert_eq!(project.read("testcases/a.yml"), SUITE);
    assert!(!project.has("samples"));

    let float = |kind| format!("match:\n  Float:\n    {kind}_error: 0.1\n");
    for (matching, rulings) in [
        (float("relative"), "sample1:AC big:AC"),
        (float("absolute"), "sample1:AC big:WA"),
        #[cfg(unix)]
        (
            "match:\n  Checker:\n    cmd: grep -q '42' \"$ACTUAL_OUTPUT\"\n    shell: Bash\n"
                .into(),
            "sample1:WA big:AC",
        ),
    ] {
        project.write("testcases/a.yml", SUITE.replace("match: Lines\n", &matching));
        project.run(&["test", "a"]).rules(rulings);
    }
}

#[test]
fn other_yaml_is_refused_by_its_line() {
    for (good, bad, place) in [
        ("Lines", "Words", "a.yml:4: "),
        ("name: sample1", "name: &x sample1", "a.yml:7: "),
        ("out: |", "timelimit: 1s\n    out: |", "a.yml:11: "),
    ] {
        package(&SUITE.replace(good, bad)).run(&["test", "a"]).exits(2).says(place);
    }
}

#[test]
#[cfg(unix)]
fn bash_completes_commands_flags_and_problems() {
    let project = package(SUITE);
    let script = project.run(&["completions", "bash"]).exits(0).stdout.clone();
    for (words, completed) in [("str", "stress"), ("test --time", "--time-limit"), ("run ''", "a")]
    {
        let ask = format!(
            "{script}\nCOMP_WORDS=(goishi-judge {words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))\n\
             _goishi_judge; printf %s \"${{COMPREPLY[*]}}\""
        );
        let mut bash = std::process::Command::new("bash");
        let answer = bash.args(["-c", &ask]).current_dir(&project.root).output().unwrap();
        assert_eq!(String::from_utf8(answer.stdout).unwrap(), completed);
    }
}
