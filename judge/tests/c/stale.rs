//! A file of C is the one that was judged, from the sources as they are, or is absent.

use std::fs;

use crate::fixture::Fixture;
use crate::project::{check, manifest, project};

const FILE: &str = "target/submit/a.c";
const SOLUTION: &str = "fn main() { println!(\"{}\", contest::N) }";

type Step = fn(&Fixture);

/// Each makes the file out of date.
const EDITS: [Step; 5] = [
    |project| _ = project.write("src/bin/a.rs", format!("//! judge: hdu\n{SOLUTION}")),
    |project| _ = project.write("src/bin/a.rs", "//! judge: poj\nfn main() { let = 1; }"),
    |project| _ = project.write("src/lib.rs", "pub const N: u8 = 2;"),
    |project| _ = project.write("Cargo.toml", manifest("minify = true")),
    |project| fs::remove_file(project.root.join("src/bin/a.rs")).unwrap(),
];

/// None of these makes a file of C.
const OTHER_WORK: [Step; 5] = [
    |project| _ = check(project, &[]),
    |project| _ = project.run(&["list"]),
    |project| _ = project.run(&["run", "a"]),
    |project| _ = project.run(&["test", "a", "--language=rust"]),
    |project| _ = project.run(&["test", "a", "--debug"]),
];

/// Puts the first sources back, and tests them.
fn judged(project: &Fixture) -> String {
    project.write("src/bin/a.rs", format!("//! judge: poj\n{SOLUTION}"));
    project.write("src/lib.rs", "pub const N: u8 = 1;").write("Cargo.toml", manifest(""));
    project.case("samples/a/1", "", "1").run(&["test", "a"]).exits(0).says(FILE);
    project.read(FILE)
}

#[test]
fn it_stays_until_a_source_changes() {
    skip_unless_c_can_be_made!();
    let project = project();
    // Each kind of work follows two of the edits, and each edit precedes two kinds of work.
    for (index, work) in OTHER_WORK.into_iter().enumerate() {
        for edit in [index, (index + 1) % EDITS.len()] {
            let text = judged(&project);
            work(&project);
            assert_eq!(project.read(FILE), text, "work {index}");
            EDITS[edit](&project);
            work(&project);
            assert!(!project.has(FILE), "edit {edit}, then work {index}");
        }
    }
}

#[test]
fn it_goes_with_its_bundle_and_is_mended() {
    skip_unless_c_can_be_made!();
    let project = project();
    let text = judged(&project);
    project.run(&["test", "a", "--language=rust", "--minify"]).exits(0);
    assert!(!project.has(FILE));

    judged(&project);
    project.write(FILE, &text[..text.len() / 2]);
    assert_eq!(judged(&project), text);
    project.write(FILE, &text[..text.len() / 2]);
    check(&project, &[]);
    assert!(!project.has(FILE));
}
