//! The shape of the tool's own source.

use std::fs;
use std::path::Path;

const WINGS: [&str; 6] = ["cli", "project", "judging", "c", "bundler", "base"];

fn check(path: &Path, above: &[&str]) {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().for_each(|entry| check(&entry.unwrap().path(), above));
    }
    let text = fs::read_to_string(path).unwrap();
    for wing in above {
        let names = |end| text.contains(&format!("crate::{wing}{end}"));
        assert!(!["::", ";"].into_iter().any(names), "{} imports {wing}", path.display());
    }
}

#[test]
fn imports_only_point_down() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (level, wing) in WINGS.iter().enumerate() {
        check(&source.join(wing), &WINGS[..level]);
    }
}
