//! Settings, header keys and flags, each over the one before.

use crate::fixture::Fixture;
use crate::project::{manifest, project, submission};

const FEATURES: &str = "pub fn on() -> String {
    [(cfg!(feature = \"driver\"), \"driver \"), (cfg!(feature = \"loud\"), \"loud \")]
        .iter().filter(|one| one.0).map(|one| one.1).collect()
}";

#[test]
fn features_are_chosen_as_cargo_would() {
    let project = project();
    project.write("src/lib.rs", FEATURES);
    for (settings, header, flags, on) in [
        ("", "", &[][..], "driver "),
        ("no-default-features = true", "", &[], ""),
        ("no-default-features = true", "//! features: loud", &[], "loud "),
        ("features = [\"loud\"]", "", &[], "driver loud "),
        ("features = [\"loud\"]", "//! features: none", &[], "driver "),
        ("", "//! no-default-features: true", &["--no-default-features=false"], "driver "),
        (
            "",
            "",
            &["--no-default-features", "--features=loud", "--features=driver"],
            "driver loud ",
        ),
        ("", "//! features: sorting, greedy", &[], "driver "),
    ] {
        project.write("Cargo.toml", manifest(settings));
        let text = format!("{header}\nfn main() {{ print!(\"{{}}\", contest::on()) }}");
        project.write("src/bin/a.rs", text);
        let answer = project.run(&[&["run", "a"], flags].concat());
        assert_eq!(answer.exits(0).stdout, on, "{settings} {header} {flags:?}");
    }
    project.run(&["bundle", "a"]).says("a.rs:1: read as prose").says("no feature `sorting`");
    project.run(&["bundle", "a", "--features=quiet"]).exits(2).says("no feature `quiet`");
}

#[test]
fn a_setting_is_a_default_and_a_bad_one_is_named() {
    let project = project();
    project.write("Cargo.toml", manifest("judge = \"atcoder\"\nextern = [\"given\"]"));
    project.write("src/bin/a.rs", "fn main() { let _ = given::GIVEN; }");
    project.write(
        "src/bin/b.rs",
        "//! url: https://cses.fi/1\n//! extern: none\nuse given::GIVEN;\nfn main() {}",
    );
    project.run(&["test", "a"]).says("AtCoder");
    project.run(&["test", "b"]).says("CSES");
    let inlines = |name| submission(&project, name).unwrap().contains("42");
    assert_eq!([inlines("a"), inlines("b")], [false, true]);

    for (settings, cause) in [
        ("minfy = true", "did you mean `minify`?"),
        ("minify = 3", "minify: `3` is neither true nor false"),
        ("source-limit = 65536", "such as 256MB"),
        ("extern = { given = true }", "extern: write a string"),
    ] {
        project.write("Cargo.toml", manifest(settings));
        project
            .run(&["test", "a"])
            .exits(2)
            .says("Cargo.toml: [package.metadata.goishi]")
            .says(cause);
    }
}

#[test]
fn over_the_limit_the_library_loses_its_comments_first() {
    let project = project();
    let comment = "        // Why it is so, at some length.\n".repeat(20);
    let library = format!(
        "pub fn text() -> &'static str {{\n{comment}        /* a */ let text = \"a  // b\n    c\";\n        \
         assert!(std::env::args().count() > 1);\n        text\n}}\n"
    );
    project.write("src/lib.rs", library).case("samples/a/1", "", "");
    let solution = "// Mine stays.\nfn main() {\n    contest::text(); // This too.\n}\n";
    project.write("src/bin/a.rs", solution);
    let answer = project.run(&["test", "a", "--source-limit=500B"]);
    answer.says("comments and indentation are dropped").says("panicked at src/lib.rs:24:");
    let text = submission(&project, "a").unwrap();
    assert!(
        text.starts_with(solution) && text.contains("\nlet text = \"a  // b\n    c\";\n"),
        "{text}"
    );
    assert!(text.len() <= 500 && !text.contains("Why"), "{text}");

    project
        .run(&["test", "a", "--source-limit=100B"])
        .exits(1)
        .says("without the library's comments");
    assert!(project.run(&["bundle", "a"]).stdout.contains("Why"));
}

#[test]
#[ignore = "builds published crates"]
fn a_usual_atcoder_solution_just_passes() {
    let project = Fixture::new();
    let dependencies = "[dependencies]\nproconio = { version = \"0.5\", features = [\"derive\"] }\n\
                        itertools = \"0.14\"\nac-library-rs = \"0.2\"\nrustc-hash = \"1\"\n";
    let plain = project.read("Cargo.toml") + dependencies;
    let text = "//! url: https://atcoder.jp/contests/practice2/tasks/practice2_a
use itertools::Itertools;
use proconio::{fastout, input};

#[fastout]
fn main() {
    input! { n: usize, edges: [(usize, usize); 1] }
    let mut dsu = ac_library::Dsu::new(n);
    let edges: rustc_hash::FxHashSet<_> = edges.into_iter().collect();
    for (a, b) in edges {
        dsu.merge(a, b);
    }
    println!(\"{} {}\", (0..n).permutations(2).count(), dsu.groups().iter().map(Vec::len).join(\" \"));
}
";
    project.write("src/bin/a.rs", text).case("samples/a/1", "3 0 1", "6 2 1");
    project.write("Cargo.toml", plain.clone() + "[package.metadata.goishi]\njudge-crates = true\n");
    project.run(&["test", "a"]).exits(0);
    let modules = |text: &str| {
        ["proconio", "itertools", "ac_library", "rustc_hash"]
            .map(|name| text.contains(&format!("pub mod {name} ")))
    };
    let text = submission(&project, "a").unwrap();
    assert_eq!(modules(&text), [false, false, false, true], "AtCoder's rustc-hash is version 2");

    project.write("src/bin/a.rs", "//! judge: atcoder\nfn main() { ac_library::Dsu::new(1); }");
    assert!(modules(&project.run(&["bundle", "a", "--judge=cses"]).stdout)[2]);
    assert!(modules(&project.write("Cargo.toml", plain).run(&["bundle", "a"]).stdout)[2]);
}

#[test]
#[ignore = "builds published crates"]
fn the_usual_macros_of_a_judge_keep_no_method_that_nothing_names() {
    let project = Fixture::on_library();
    let dependencies = "[dependencies]\nproconio = \"0.5\"\nitertools = \"0.14\"\nmaplit = \"1\"\n";
    project.write("Cargo.toml", project.read("Cargo.toml") + dependencies);
    let text = "//! judge: atcoder
//! judge-crates: true
use goishi::contest::*;
use itertools::{iproduct, izip};
use proconio::input;

fn main() {
    input! { n: usize, weights: [ModInt998244353; n] }
    let mut dsu = Dsu::new(n);
    for (a, b) in iproduct!(maplit::btreeset! { dsu.leader(1) }, 0..1) {
        dsu.merge(a, b);
    }
    for (v, weight) in izip!(0..n, weights) {
        println!(\"{}\", weight * dsu.size(v));
    }
}
";
    project.write("src/bin/a.rs", text).case("samples/a/1", "3 1 2 3", "2 4 3");
    project.run(&["test", "a"]).exits(0).omits("warning");
    assert!(!submission(&project, "a").unwrap().contains("fn same"));
}
