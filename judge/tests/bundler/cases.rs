//! Runs the case files. `constructs.txt` describes their format; `CASE=name` picks one case.

use std::collections::BTreeMap;
use std::process::Command;

use goishi_judge::bundle::Options;

use crate::workspace::{Workspace, mentions, output, package, tokens};

const CONSTRUCTS: &str = include_str!("constructs.txt");
const KINDS: &str = include_str!("kinds.txt");
const CRATES: &str = include_str!("crates.txt");

/// The most bytes that each bundle of `crates.txt` may take: readable, and minified.
const SIZES: [(&str, usize, usize); 5] = [
    ("acl_dsu", 3_000, 1_800),
    ("acl_lazy_segtree", 32_000, 18_000),
    ("acl_convolution", 32_000, 18_000),
    ("proconio", 24_000, 14_000),
    ("itertools", 64_000, 50_000),
];

#[test]
fn constructs() {
    check_all(CONSTRUCTS, |case| case.check(false));
}

#[test]
fn further_kinds() {
    check_all(KINDS, |case| case.check(false));
}

#[test]
#[ignore = "downloads crates"]
fn published_crates() {
    check_all(CRATES, |case| case.check(true));
}

#[test]
#[ignore = "slow"]
fn every_case_runs_minified_and_unpruned() {
    check_all(CONSTRUCTS, |case| case.check(true));
    check_all(KINDS, |case| case.check(true));
}

#[test]
#[ignore = "slow"]
fn cargo_prints_what_the_cases_expect() {
    check_all(KINDS, |case| {
        let Some(expected) = case.sections.get("stdout") else { return Ok(()) };
        same(
            &output(&mut case.lay_out().cargo(&["run", "--quiet"]), case.section("stdin"))?,
            expected,
        )
    });
}

struct Case<'a> {
    name: &'a str,
    sections: BTreeMap<&'a str, String>,
}

fn check_all(file: &str, check: impl Fn(&Case) -> Result<(), String>) {
    let only = std::env::var("CASE").ok();
    let cases: Vec<_> = file.split("\n=== ").skip(1).map(Case::parse).collect();
    assert!(!cases.is_empty());
    let picked = cases.iter().filter(|case| only.as_ref().is_none_or(|only| only == case.name));
    let faults = picked.filter_map(|case| Some(format!("{}: {}", case.name, check(case).err()?)));
    let faults: Vec<_> = faults.collect();
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

fn same(printed: &str, expected: &str) -> Result<(), String> {
    if printed == expected { Ok(()) } else { Err(format!("printed {printed:?}, not {expected:?}")) }
}

fn require(holds: bool, fault: impl Into<String>) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.into()) }
}

impl<'a> Case<'a> {
    fn parse(text: &'a str) -> Case<'a> {
        let mut parts = text.split("\n--- ");
        let name = parts.next().unwrap().trim();
        let section = |part: &'a str| {
            let (name, body) = part.split_once('\n').unwrap_or((part, ""));
            (name, format!("{}\n", body.trim_end_matches('\n')))
        };
        Case { name, sections: parts.map(section).collect() }
    }

    fn section(&self, name: &str) -> &str {
        self.sections.get(name).map_or("", String::as_str)
    }

    fn lay_out(&self) -> Workspace {
        let workspace = Workspace::new();
        let edition = self.sections.get("edition").map_or("2021", |edition| edition.trim());
        let mut dependencies = self.section("dependencies");
        if self.sections.keys().any(|path| path.starts_with("mylib/")) {
            let features = "[features]\ndefault = [\"big\"]\nbig = []\nfastest = []\n";
            workspace.write("mylib/Cargo.toml", package("mylib", edition) + features);
            if dependencies.is_empty() {
                dependencies = "mylib = { path = \"../mylib\" }\n";
            }
        }
        workspace
            .write("sol/Cargo.toml", package("sol", edition) + "[dependencies]\n" + dependencies);
        for (path, contents) in self.sections.iter().filter(|(name, _)| name.contains('/')) {
            workspace.write(path, contents);
        }
        workspace
    }

    /// Runs the bundle. Its minified form has to have the same tokens, and if `thorough` or if
    /// spacing could show, is run too.
    fn check(&self, thorough: bool) -> Result<(), String> {
        let workspace = self.lay_out();
        let externs = self.section("extern").lines().map(str::to_owned).collect();
        let options = Options { externs, ..Options::default() };
        let bundle = |options| workspace.bundle(&options).map_err(|error| error.to_string());
        let refused = |options, phrases: &str| {
            let error = bundle(options).err().ok_or("not refused")?;
            require(phrases.lines().all(|phrase| error.contains(phrase)), error)
        };
        if let Some(phrases) = self.sections.get("refused") {
            return refused(options, phrases);
        }
        let mut flags = Vec::new();
        for name in &options.externs {
            let arguments =
                ["--crate-type=lib", "--crate-name", name, &format!("{name}/src/lib.rs")];
            output(Command::new("rustc").args(arguments).current_dir(&workspace.dir), "")?;
            flags.push(format!("--extern={name}=../lib{name}.rlib"));
        }
        let run = |bundle| {
            let printed = workspace.run(bundle, &flags, self.section("stdin"));
            printed.and_then(|printed| same(&printed, self.section("stdout")))
        };
        let (plain, small) =
            (bundle(options.clone())?, bundle(Options { minify: true, ..options.clone() })?);
        run(&plain).map_err(|fault| format!("{fault}\n{}", plain.text))?;
        require(tokens(&plain.text) == tokens(&small.text), "minifying changed its tokens")?;
        for text in [&plain.text, &small.text] {
            require(!mentions(text, &workspace.dir), "holds a local path")?;
            for (section, wanted) in [("present", true), ("absent", false)] {
                let wrong =
                    self.section(section).lines().find(|line| text.contains(line) != wanted);
                wrong
                    .map_or(Ok(()), |line| Err(format!("`{line}` should be {section}\n{text}")))?;
            }
        }
        if let Some((_, readable, minified)) = SIZES.iter().find(|(name, ..)| *name == self.name) {
            let sizes = (plain.text.len(), small.text.len());
            require(
                sizes.0 <= *readable && sizes.1 <= *minified,
                format!("takes {sizes:?} bytes"),
            )?;
        }
        if thorough || plain.text.contains("stringify") {
            run(&small).map_err(|fault| format!("minified: {fault}"))?;
        }
        let whole = Options { keep_unused: true, ..options };
        match self.sections.get("refused unpruned") {
            Some(phrases) => refused(whole, phrases),
            None if thorough => run(&bundle(whole)?).map_err(|fault| format!("unpruned: {fault}")),
            None => Ok(()),
        }
    }
}
