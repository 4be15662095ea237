//! Runs the case files. `constructs.txt` describes their format; `CASE=name` picks one case.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use goishi_judge::bundler::Plan;

use crate::workspace::{Workspace, mentions, output, package, rustc, tokens};

const CONSTRUCTS: &str = include_str!("constructs.txt");
const KINDS: &str = include_str!("kinds.txt");
const FIELD: &str = include_str!("field.txt");
const PROCEDURAL: &str = include_str!("procedural.txt");
const CRATES: &str = include_str!("crates.txt");

#[test]
fn constructs() {
    check_all(CONSTRUCTS, |case| case.check(false));
}

#[test]
fn further_kinds() {
    check_all(KINDS, |case| case.check(false));
}

#[test]
fn faults_from_the_field() {
    check_all(FIELD, |case| case.check(false));
}

#[test]
#[ignore = "slow"]
fn procedural_macros() {
    check_all(PROCEDURAL, |case| case.check(true));
}

#[test]
#[ignore = "downloads crates"]
fn published_crates() {
    check_all(CRATES, |case| case.check(true));
}

#[test]
#[ignore = "slow"]
fn every_case_runs_minified_and_unpruned() {
    for file in [CONSTRUCTS, KINDS, FIELD] {
        check_all(file, |case| case.check(true));
    }
}

#[test]
#[ignore = "slow"]
fn cargo_prints_what_the_cases_expect() {
    for file in [KINDS, FIELD, PROCEDURAL] {
        check_all(file, |case| {
            let expected = case.sections.get("cargo prints").or(case.sections.get("stdout"));
            let Some(expected) = expected else { return Ok(()) };
            let workspace = case.lay_out();
            let printed = output(&mut workspace.cargo(&["run", "--quiet"]), case.section("stdin"));
            same(&printed?, expected)
        });
    }
}

struct Case<'a> {
    name: &'a str,
    sections: BTreeMap<&'a str, String>,
}

fn check_all(file: &str, check: impl Fn(&Case) -> Result<(), String>) {
    let only = std::env::var("CASE").ok();
    let cases: Vec<_> = file.split("\n=== ").skip(1).map(Case::parse).collect();
    assert!(!cases.is_empty());
    if let Some(only) = &only {
        let files = [CONSTRUCTS, KINDS, FIELD, PROCEDURAL, CRATES];
        let title = format!("\n=== {only}\n");
        assert!(files.iter().any(|file| file.contains(&title)), "there is no case `{only}`");
    }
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

    /// An empty workspace. Cases with the same usual packages share one, since asking Cargo about
    /// them takes longer than a case does.
    fn workspace(&self, edition: &str) -> Rc<Workspace> {
        thread_local!(static SHARED: RefCell<BTreeMap<String, Rc<Workspace>>> = RefCell::default());
        let names = || self.sections.keys();
        let is_unusual = |name: &&str| {
            *name == "dependencies" || name.ends_with("Cargo.toml") || name.ends_with("build.rs")
        };
        if names().any(is_unusual) {
            return Rc::new(Workspace::new());
        }
        let roots: Vec<_> = names().filter(|name| name.ends_with("src/lib.rs")).collect();
        let workspace = SHARED.with_borrow_mut(|shared| {
            let new = || Rc::new(Workspace::new());
            shared.entry(format!("{edition} {roots:?}")).or_insert_with(new).clone()
        });
        workspace.clear();
        workspace
    }

    fn lay_out(&self) -> Rc<Workspace> {
        let edition = self.sections.get("edition").map_or("2021", |edition| edition.trim());
        let workspace = self.workspace(edition);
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
        let options = Plan { externs, ..Plan::default() };
        let bundle = |options| workspace.bundle(&options).map_err(|error| error.to_string());
        let refused = |options, phrases: &str| {
            let error = bundle(options).err().ok_or("not refused")?;
            let is_absent = self.section("absent").lines().all(|line| !error.contains(line));
            require(is_absent && phrases.lines().all(|phrase| error.contains(phrase)), error)
        };
        if let Some(phrases) = self.sections.get("refused") {
            return refused(options, phrases);
        }
        let mut flags = Vec::new();
        for name in &options.externs {
            let arguments =
                ["--crate-type=lib", "--crate-name", name, &format!("{name}/src/lib.rs")];
            output(rustc().args(arguments).current_dir(&workspace.dir), "")?;
            flags.push(format!("--extern={name}=../lib{name}.rlib"));
        }
        let run = |bundle| {
            let printed = workspace.run(bundle, &flags, self.section("stdin"));
            printed.and_then(|printed| same(&printed, self.section("stdout")))
        };
        let plain = bundle(options.clone())?;
        let small = bundle(Plan { minify: true, ..options.clone() })?;
        run(&plain).map_err(|fault| format!("{fault}\n{}", plain.text))?;
        let warnings = plain.warnings.join("\n");
        let is_warned = self.section("warns").lines().all(|phrase| warnings.contains(phrase));
        let is_expected = is_warned && warnings.is_empty() == self.section("warns").is_empty();
        require(is_expected, format!("warns {warnings:?}"))?;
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
        let sizes = [plain.text.len(), small.text.len()];
        let limits = self.section("bytes").lines().map(|limit| limit.parse::<usize>().unwrap());
        // A limit that is far off would hide a loss.
        let are_near =
            limits.zip(sizes).all(|(limit, size)| (limit * 4 / 5..=limit).contains(&size));
        require(are_near, format!("takes {sizes:?} bytes"))?;
        if thorough || plain.text.contains("stringify") {
            run(&small).map_err(|fault| format!("minified: {fault}"))?;
        }
        let whole = Plan { keep_unused: true, ..options };
        match self.sections.get("refused unpruned") {
            Some(phrases) => refused(whole, phrases),
            None if thorough => run(&bundle(whole)?).map_err(|fault| format!("unpruned: {fault}")),
            None => Ok(()),
        }
    }
}
