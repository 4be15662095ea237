//! The bundler's speed: `bundler [CARGO_EQUIP]`, given the path of that program to run beside it.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use goishi_judge::base::json::Json;

use crate::measure::{folder, project};

const CRATES: &str = include_str!("../../tests/bundler/crates.txt");

pub fn run(arguments: &[String]) {
    published_crates(arguments.first());
    many_problems();
    larger_library();
}

/// The least wall time of a few runs in milliseconds, and the bytes that the command prints.
fn time(command: &mut Command) -> Option<(f64, usize)> {
    time_after(command, || ())
}

fn time_after(command: &mut Command, mut prepare: impl FnMut()) -> Option<(f64, usize)> {
    let mut once = || {
        prepare();
        let start = Instant::now();
        let output = command.stderr(Stdio::null()).output().unwrap();
        output.status.success().then(|| (start.elapsed().as_secs_f64() * 1e3, output.stdout.len()))
    };
    // The first run may find no cache, or the result of an earlier benchmark.
    once()?;
    (0..7)
        .map(|_| once())
        .collect::<Option<Vec<_>>>()?
        .into_iter()
        .min_by(|a, b| a.0.total_cmp(&b.0))
}

fn bundle(dir: &Path, arguments: &[&str]) -> (f64, usize) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_goishi-judge"));
    // A save, without which the last bundle would be used again. It changes no byte of that.
    let main = dir.join("src/main.rs");
    let save = || {
        let text = fs::read_to_string(&main).unwrap();
        let toggled =
            text.strip_prefix('\u{feff}').map_or(format!("\u{feff}{text}"), str::to_owned);
        fs::write(&main, toggled).unwrap();
    };
    time_after(command.arg("bundle").args(arguments).current_dir(dir), save).expect("it bundles")
}

/// An empty package in the benchmarks' folder.
fn package(folder_name: &str, name: &str, edition: &str, dependencies: &str) -> PathBuf {
    let dir = folder().join(folder_name);
    fs::remove_dir_all(dir.join("src")).ok();
    fs::create_dir_all(dir.join("src/bin")).unwrap();
    let head = format!("[package]\nname = {name:?}\nversion = \"0.1.0\"\nedition = {edition:?}\n");
    fs::write(
        dir.join("Cargo.toml"),
        format!("{head}[workspace]\n[dependencies]\n{dependencies}\n"),
    )
    .unwrap();
    dir
}

fn published_crates(equip: Option<&String>) {
    println!(
        "| Case | Readable | Minified | Time | cargo-equip | Unchecked, unformatted |\n|---|--:|--:|--:|--:|--:|"
    );
    for case in CRATES.split("\n=== ").filter(|case| case.contains("\n--- bytes\n")) {
        let name = case.lines().next().unwrap();
        let section =
            |title: &str| case.split("\n--- ").find_map(|part| part.strip_prefix(title)).unwrap();
        let dir = package(name, "sol", "2021", section("dependencies\n"));
        fs::write(dir.join("src/main.rs"), section("sol/src/main.rs\n").to_owned() + "\n").unwrap();
        let ((ours, readable), (_, minified)) = (bundle(&dir, &[]), bundle(&dir, &["--minify"]));
        // cargo-equip looks other crates' authors up on the network.
        let [usual, bare] = [&[][..], &["--no-check", "--no-rustfmt"]].map(|flags| {
            let equip = equip.filter(|_| name.starts_with("acl"))?;
            let (theirs, _) = time(
                Command::new(equip).args(["equip", "--bin", "sol"]).args(flags).current_dir(&dir),
            )?;
            Some(format!("{theirs:.0} ms, {:.1} times ours", theirs / ours))
        });
        let theirs = [usual, bare].map(Option::unwrap_or_default).join(" | ");
        println!("| {name} | {readable} | {minified} | {ours:.0} ms | {theirs} |");
    }
}

/// Copies the library from `from` to `to`, making it the module `prefix` of its crate.
fn copy_library(from: &Path, to: &Path, prefix: &str) {
    fs::create_dir_all(to).unwrap();
    for entry in
        fs::read_dir(from).unwrap().map(Result::unwrap).filter(|entry| entry.file_name() != "bin")
    {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy_library(&from, &to, prefix);
        } else {
            fs::write(to, fs::read_to_string(from).unwrap().replace("crate::", prefix)).unwrap();
        }
    }
}

/// Times the very build script that `cargo build` runs, on 200 copies of the shipped problems.
fn many_problems() {
    let (project, dir) = (project(), package("many", "goishi", "2024", ""));
    copy_library(&project.root.join("src"), &dir.join("src"), "crate::");
    let mut build = Command::new(env!("CARGO"));
    let messages = build
        .args(["build", "--lib", "--message-format=json"])
        .current_dir(&project.root)
        .output()
        .unwrap();
    let messages: Vec<_> =
        String::from_utf8(messages.stdout).unwrap().lines().flat_map(Json::parse).collect();
    let is_script = |message: &&Json| {
        message["target"]["src_path"]
            .as_str()
            .is_some_and(|path| project.root.join("build.rs") == Path::new(path))
    };
    let script =
        messages.iter().find(is_script).unwrap()["filenames"].elements()[0].as_str().unwrap();
    let out_dir = dir.join("target/debug/build/goishi/out");
    fs::create_dir_all(&out_dir).unwrap();
    let mut script = Command::new(script);
    script.env("CARGO_MANIFEST_DIR", &dir).env("OUT_DIR", out_dir).env("TARGET", "host");
    for (count, problem) in (1..=200).zip(project.problems.iter().cycle()) {
        fs::copy(&problem.path, dir.join(format!("src/bin/p{count}.rs"))).unwrap();
    }
    for (what, file) in [("a problem", "src/bin/p1.rs"), ("the library", "src/lib.rs")] {
        let mut file = fs::File::options().append(true).open(dir.join(file)).unwrap();
        let (time, _) =
            time_after(&mut script, || writeln!(file, "// An edit.").unwrap()).expect("it runs");
        let filed = fs::read_dir(dir.join("target/submit")).unwrap().map(Result::unwrap);
        assert_eq!(filed.filter(|entry| entry.file_name() != ".package").count(), 200);
        assert!((1..=200).all(|count| dir.join(format!("target/submit/p{count}.rs")).is_file()));
        println!("\nbuild.rs on 200 problems, after an edit to {what}: {time:.0} ms");
    }
}

/// One problem on one copy of the library and on ten.
fn larger_library() {
    let [small, large] = [1, 10].map(|copies| {
        let (dir, mut root, mut prelude) =
            (package("larger", "goishi", "2024", ""), String::new(), String::new());
        for copy in 0..copies {
            copy_library(
                &project().root.join("src"),
                &dir.join(format!("src/c{copy}")),
                &format!("crate::c{copy}::"),
            );
            root += &format!("#[path = \"c{copy}/lib.rs\"] pub mod c{copy};\n");
            prelude += &format!(
                "pub use crate::c{copy}::prelude{};\n",
                if copy == 0 { "::*".to_owned() } else { format!(" as p{copy}") }
            );
        }
        fs::write(dir.join("src/lib.rs"), format!("{root}pub mod prelude {{\n{prelude}}}\n"))
            .unwrap();
        fs::copy(
            project().root.join("src/archive/library_checker/lc_unionfind.rs"),
            dir.join("src/main.rs"),
        )
        .unwrap();
        bundle(&dir, &[]).0
    });
    println!("\nten times the library: {large:.0} ms, {:.1} times {small:.0} ms", large / small);
}
