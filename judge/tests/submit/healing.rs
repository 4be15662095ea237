//! Damage under `target/judge/` costs time and nothing else.

use std::fs;
use std::path::{Path, PathBuf};

use crate::project::project;

fn files(dir: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(dir).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

#[test]
fn no_damaged_file_changes_a_verdict() {
    let project = project();
    project.write("src/lib.rs", "pub fn spare() {}\npub const N: u8 = 7;");
    project.write("src/bin/a.rs", "fn main() { println!(\"{}\", contest::N + given::GIVEN) }");
    project.case("samples/a/1", "", "49");
    // The second run caches the package too, now that there is a target directory.
    for _ in 0..2 {
        project.run(&["test", "a"]).exits(0);
    }
    let files = files(&project.root.join("target/judge"));
    assert!(files.len() >= 8, "{files:?}");
    let damages: [fn(&mut Vec<u8>); 3] =
        [|bytes| bytes.clear(), |bytes| bytes.truncate(bytes.len() - 8), |bytes| bytes.fill(0)];
    for damage in damages {
        for file in &files {
            let mut bytes = fs::read(file).unwrap();
            if bytes.len() > 8 {
                damage(&mut bytes);
                fs::write(file, bytes).unwrap();
                project.run(&["test", "a"]).exits(0).rules("1:AC").says("paste");
            }
        }
    }
}
