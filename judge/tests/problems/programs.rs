//! Programs on the library, bundled and compiled as a judge would compile them.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use goishi_judge::bundler::{Plan, Project, bundle, bundle_all};

fn project() -> Project {
    Project::open(Path::new(env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// What the program `source` prints for `input`.
fn run(name: &str, source: &str, input: &str) -> String {
    let file =
        |extension| Path::new(env!("CARGO_TARGET_TMPDIR")).join(name).with_extension(extension);
    fs::write(file("rs"), source).unwrap();
    fs::write(file("in"), input).unwrap();
    fs::write(file("txt"), bundle(&project(), &file("rs"), &Plan::default()).unwrap().text)
        .unwrap();
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    rustc.args(["-O", "--edition=2021", "-Dwarnings", "-o"]).args([file("exe"), file("txt")]);
    assert!(rustc.status().unwrap().success());
    let output = Command::new(file("exe")).stdin(File::open(file("in")).unwrap()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_examples_of_the_library_hold() {
    let blocks = include_str!("../../../docs/library.md").split("```").skip(1).step_by(2);
    let examples: Vec<_> = blocks.filter_map(|block| block.strip_prefix("rust")).collect();
    assert!(!examples.is_empty());
    let source = format!("use goishi::contest::*;\nfn main() {{ {{{}}} }}", examples.join("} {"));
    assert_eq!(run("examples", &source, ""), "");
}

#[test]
fn the_guide_is_true() {
    let blocks = include_str!("../../../docs/search.md").split("```").skip(1).step_by(2);
    let blocks: Vec<_> = blocks.map(|block| block.split_once('\n').unwrap().1).collect();
    let [solution, input, output, further] = blocks[..] else { panic!("a block goes untested") };
    assert_eq!(run("pancakes", solution, input), output);
    assert_eq!(run("further", further, ""), "");
}

#[test]
fn the_pocket_cube_has_3_674_160_states_and_depth_11_or_14() {
    let output = run("pocket_cube", include_str!("pocket_cube.rs"), "");
    assert!(output.contains("face turns: 3674160 states, deepest 11\n"), "{output}");
    assert!(output.contains("quarter turns: 3674160 states, deepest 14\n"), "{output}");
}

/// For several problems at once the library is read whole; for one, only what it mentions.
#[test]
fn a_problem_gives_the_same_bundle_alone_as_among_others() {
    let project = project();
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let listing = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = listing(&source.join("archive"))
        .chain([source.join("bin")])
        .flat_map(|folder| listing(&folder))
        .filter(|file| file.extension().is_some_and(|extension| extension == "rs"))
        .collect();
    files.sort();
    let files: Vec<_> = files.iter().map(|file| file.as_path()).step_by(5).collect();
    assert!(files.len() > 1);
    for (file, among_others) in files.iter().zip(bundle_all(&project, &files, &Plan::default())) {
        let alone = bundle(&project, file, &Plan::default()).unwrap();
        assert_eq!(alone.text, among_others.unwrap().text, "{}", file.display());
    }
}
