//! Bundles of random crates have to print what Cargo's build of them prints.
//!
//! `SEEDS=START..END` picks other seeds.

use std::collections::BTreeSet;

use goishi_judge::base::json::Json;
use goishi_judge::bundler::Plan;

use crate::generate::Generator;
use crate::workspace::{Workspace, output, package};

/// Seeds in one project. They share no names, so each is pruned on its own.
const BATCH: usize = 12;

/// The bundler may refuse one line in so many seeds, and the compiler crash on one batch in so many.
const SEEDS_PER_REFUSAL: usize = 40;
const BATCHES_PER_CRASH: usize = 8;

const FUEL: &str = "
    static STEPS: std::sync::atomic::AtomicU32 = std::sync::atomic::AtomicU32::new(1);
    pub fn step() -> bool { STEPS.fetch_add(1, std::sync::atomic::Ordering::Relaxed) % 8 != 0 }
    pub fn zero() -> u64 { 0 }";

#[test]
fn bundles_behave_as_cargo_builds() {
    let seeds = std::env::var("SEEDS").unwrap_or(format!("0..{BATCH}"));
    let (start, end) = seeds.split_once("..").expect("SEEDS is START..END");
    let seeds: Vec<u64> = (start.parse().unwrap()..end.parse().unwrap()).collect();
    let workspace = Workspace::new();
    let fuel = "[dependencies]\nfuel = { path = \"../fuel\" }\n";
    workspace.write("fuel/Cargo.toml", package("fuel", "2021"));
    workspace.write("fuel/src/lib.rs", FUEL);
    workspace.write("mylib/Cargo.toml", package("mylib", "2021") + fuel);
    workspace.write(
        "sol/Cargo.toml",
        package("sol", "2021") + fuel + "mylib = { path = \"../mylib\" }\n",
    );
    let mut skipped = Vec::new();
    let mut refusals = 0;
    for batch in seeds.chunks(BATCH) {
        if !write_valid(&workspace, batch, &mut refusals) {
            skipped.push(batch);
            continue;
        }
        let expected = output(&mut workspace.cargo(&["run", "--quiet"]), "").unwrap();
        let bundle =
            workspace.bundle(&Plan::default()).unwrap_or_else(|error| panic!("{batch:?}: {error}"));
        let printed = workspace.run(&bundle, &["-Awarnings".to_owned()], "");
        if printed.as_ref() != Ok(&expected) {
            let (dir, printed) = (workspace.dir.clone(), printed.unwrap_or_else(|error| error));
            let first = printed.lines().zip(expected.lines()).find(|(a, b)| a != b);
            std::mem::forget(workspace);
            panic!("{batch:?} differ at {first:?}; see {}\n{printed:.1500}", dir.display());
        }
        let whole = workspace.bundle(&Plan { keep_unused: true, ..Plan::default() }).unwrap();
        assert!(bundle.text.len() * 10 < whole.text.len() * 9, "too little is pruned to test");
        assert!(expected.lines().count() >= batch.len(), "too little is left to test");
    }
    println!("{refusals} lines were refused, and these seeds skipped: {skipped:?}");
    assert!(!seeds.is_empty(), "SEEDS is empty");
    assert!(refusals <= seeds.len().div_ceil(SEEDS_PER_REFUSAL), "too many lines were refused");
    let batches = seeds.len().div_ceil(BATCH);
    assert!(skipped.len() <= batches / BATCHES_PER_CRASH, "too many batches were skipped");
}

/// Writes the samples of `seeds`, less the lines that do not compile or are refused, and counts
/// the latter. Fails if the compiler crashes, as it does on some cycles of globs.
fn write_valid(workspace: &Workspace, seeds: &[u64], refusals: &mut usize) -> bool {
    // The compiler is phasing out its tolerance of ambiguous globs.
    let lints = "#![allow(warnings)] #![deny(ambiguous_glob_imports, ambiguous_glob_imported_traits, unconditional_recursion)]";
    let mut files =
        [("mylib/src/lib.rs", vec![lints.to_owned()]), ("sol/src/main.rs", vec![lints.to_owned()])];
    for &seed in seeds {
        let sample = Generator::sample(seed);
        files[0].1.push(format!("pub mod s{seed} {{"));
        files[0].1.extend(sample.library.into_iter().chain(["}".to_owned()]));
        files[1].1.extend(sample.solution);
    }
    let calls: String = seeds.iter().map(|seed| format!("s{seed}::run(); ")).collect();
    files[1]
        .1
        .extend(["#[macro_use] extern crate mylib;".to_owned(), format!("fn main() {{ {calls}}}")]);
    loop {
        files.iter().for_each(|(path, lines)| workspace.write(path, lines.join("\n")));
        let check = workspace
            .cargo(&["check", "--message-format=json"])
            .env("CARGO_INCREMENTAL", "0")
            .output()
            .unwrap();
        let refused = check.status.success().then(|| refused_line(workspace)).flatten();
        *refusals += usize::from(refused.is_some());
        if check.status.success() && refused.is_none() {
            // The lints only pick the lines; they are no part of the programs to compare.
            files.iter().for_each(|(path, lines)| {
                workspace.write(path, lines.join("\n").replacen("deny", "allow", 1))
            });
            return true;
        }
        let messages = String::from_utf8(check.stdout).unwrap();
        let rejected: BTreeSet<_> =
            messages.lines().filter_map(rejected_line).chain(refused).collect();
        let mut removed = false;
        for (file, line) in rejected {
            let line = &mut files[file].1[line - 1];
            removed |= !line.is_empty();
            line.clear();
        }
        if !removed {
            return false;
        }
    }
}

/// The file and line of a name that one crate's globs would resolve differently from two crates'.
fn refused_line(workspace: &Workspace) -> Option<(usize, usize)> {
    let error = workspace.bundle(&Plan { keep_unused: true, ..Plan::default() }).err()?;
    let error = error.to_string();
    let (file, line) = error.split_once(": a glob of `")?.0.rsplit_once(':')?;
    Some((usize::from(file.ends_with("main.rs")), line.parse().ok()?))
}

/// The file and line that a message of Cargo's blames, outside any macro.
fn rejected_line(message: &str) -> Option<(usize, usize)> {
    let message = &Json::parse(message).ok()?["message"];
    let mut span =
        message["spans"].elements().iter().find(|span| span["is_primary"] == Json::Bool(true))?;
    while span["expansion"] != Json::Null {
        span = &span["expansion"]["span"];
    }
    let file = usize::from(span["file_name"].as_str()?.ends_with("main.rs"));
    (message["level"].as_str() == Some("error"))
        .then_some((file, span["line_start"].as_f64()? as usize))
}
