//! Random sequences of edits, commands and Cargo runs. After each step, a file to paste must be
//! the one that was judged, or be made from the newer sources with the same choices, or be absent.
//!
//! `SEEDS=0..100` runs more of them.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::fixture::Fixture;
use crate::project::{cargo, manifest, project, submission};

const STEPS: usize = 40;
const NAMES: [&str; 2] = ["a", "b"];
const HEADERS: &[&str] = &[
    "",
    "//! url: https://cses.fi/problemset/task/1",
    "//! minify: true",
    "//! features: loud",
    "//! source-limit: 600B",
    "//! source-limit: 50B",
    "//! time-limit: soon",
];
const SETTINGS: &[&str] = &["", "no-default-features = true", "minify = true", "judge = \"spoj\""];
const FLAGS: &[&[&str]] = &[
    &[],
    &["--minify"],
    &["--minify=false"],
    &["--extern", "given"],
    &["--judge", "cses"],
    &["--no-prune"],
    &["--no-default-features"],
    &["--source-limit", "60B"],
];
const ENDINGS: &[&str] = &["", "", "", "fn f() { let = 1; }", "fn f() { unknown() }"];

/// What the test knows of one problem.
#[derive(Default)]
struct Problem {
    version: usize,
    /// The flags of the last command that chose.
    flags: Option<&'static [&'static str]>,
    /// What the last test left, until a source changes.
    judged: Option<Option<String>>,
    /// Whether `test` has seen the compiler reject it since it was last edited.
    is_rejected: bool,
}

struct Game {
    project: Fixture,
    problems: [Problem; 2],
    library: usize,
    edits: usize,
    random: DefaultHasher,
    log: Vec<String>,
}

impl Game {
    fn below(&mut self, count: usize) -> usize {
        count.hash(&mut self.random);
        self.random.finish() as usize % count
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    fn edit_problem(&mut self, at: usize, header: &str, ending: &str) {
        self.edits += 1;
        let text = format!(
            "{header}\nfn main() {{\n    let _ = (\"solution {}.\", contest::used(), given::GIVEN);\n}}\n{ending}",
            self.edits
        );
        self.project.write(&format!("src/bin/{}.rs", NAMES[at]), text);
        let flags = self.problems[at].flags;
        self.problems[at] = Problem { version: self.edits, flags, ..Problem::default() };
        self.log.push(format!("edit {}: {header:?} {ending:?}", NAMES[at]));
    }

    fn edit_library(&mut self) {
        self.edits += 1;
        self.library = self.edits;
        let comment = "    // A comment that takes the bundle over a small limit.\n".repeat(6);
        let text = format!(
            "pub fn used() -> (&'static str, bool, bool) {{\n{comment}    \
             (\"library {}.\", cfg!(feature = \"driver\"), cfg!(feature = \"loud\"))\n}}\n\
             pub fn r#gen() {{}}\n",
            self.edits
        );
        self.edit_shared("src/lib.rs", text);
    }

    fn edit_shared(&mut self, file: &str, text: String) {
        if self.project.read(file) != text {
            self.log.push(format!("edit {file}: {:?}", text.lines().last()));
            self.project.write(file, text);
            for problem in &mut self.problems {
                problem.judged = None;
                problem.is_rejected = false;
            }
        }
    }

    /// Cuts a file of the cache short. The choices are spared: nothing could bring them back.
    fn damage_cache(&mut self) {
        let entries = fs::read_dir(self.project.root.join("target/judge/cache")).into_iter();
        let mut files: Vec<_> = entries.flatten().map(|entry| entry.unwrap().path()).collect();
        files.retain(|file| !file.ends_with("choices"));
        files.sort();
        if !files.is_empty() {
            let file = &files[self.below(files.len())];
            let bytes = fs::read(file).unwrap();
            fs::write(file, &bytes[..bytes.len() / 2]).unwrap();
            self.log.push(format!("cut {}", file.display()));
            // Without its record, a file may be withdrawn, and a rejection is forgotten.
            if file.to_string_lossy().contains("submission-") {
                self.problems.iter_mut().for_each(|problem| problem.judged = None);
            }
        }
    }

    fn test(&mut self, at: usize) {
        let flags = self.pick(FLAGS);
        self.log.push(format!("test {} {flags:?}", NAMES[at]));
        let answer = self.project.run(&[&["test", NAMES[at]], flags].concat());
        let left = submission(&self.project, NAMES[at]);
        assert_eq!(answer.stdout.contains("paste"), left.is_some(), "{answer:?} {:#?}", self.log);
        if answer.status != Some(2) {
            let problem = &mut self.problems[at];
            problem.flags = Some(flags);
            problem.judged = Some(left);
            problem.is_rejected = answer.stdout.contains("error[E");
        }
    }

    fn other_command(&mut self, at: usize) {
        let commands: &[&[&str]] = &[
            &["run"],
            &["test", "--debug"],
            &["stress", "--rounds=1"],
            &["bundle", "--minify"],
            &["test", "--cases=missing"],
        ];
        let command = self.pick(commands);
        self.log.push(format!("{command:?} {}", NAMES[at]));
        let answer = self.project.run(&[command, &[NAMES[at]]].concat());
        if matches!(command[0], "run" | "stress") && answer.status != Some(2) {
            self.problems[at].flags.get_or_insert(&[]);
            self.problems[at].is_rejected |= format!("{answer:?}").contains("error[E");
        }
    }

    /// What `bundle` prints from a cache of its own, if the problem can be bundled.
    fn expected(&self, name: &str, flags: &[&str]) -> Option<String> {
        let mut command = self.project.command(&[&["bundle", name], flags].concat());
        let output =
            command.env("CARGO_TARGET_DIR", self.project.root.join("own")).output().unwrap();
        output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
    }

    /// Checks the promise. After a build, no file may be missing that could be made.
    fn verify(&self, after_build: bool) {
        for (name, problem) in NAMES.into_iter().zip(&self.problems) {
            let file = submission(&self.project, name);
            let story = format!("{name} after {:#?}", self.log);
            if let Some(judged) = &problem.judged {
                assert_eq!(file, *judged, "{story}");
            }
            if let Some(text) = &file {
                assert!(text.contains(&format!("solution {}.", problem.version)), "{story}");
                assert!(text.contains(&format!("library {}.", self.library)), "{story}");
            }
            if let Some(flags) = problem.flags
                && (file.is_some() || after_build && !problem.is_rejected)
            {
                assert_eq!(file, self.expected(name, flags), "{story}");
            }
        }
    }

    fn step(&mut self) {
        let at = self.below(NAMES.len());
        match self.below(16) {
            0..=2 => {
                let header = self.pick(HEADERS);
                let ending = self.pick(ENDINGS);
                self.edit_problem(at, header, ending);
            }
            3 => self.edit_library(),
            4 => {
                let settings = self.pick(SETTINGS);
                self.edit_shared("Cargo.toml", manifest(settings));
            }
            5 => self.damage_cache(),
            6..=8 => {
                self.test(at);
                self.verify(false);
            }
            9..=11 => {
                self.other_command(at);
                self.verify(false);
            }
            _ => {
                let runs: &[&[&str]] = &[&["check"], &["check", "--all-features"], &["build"]];
                let arguments = [self.pick(runs), &["--lib"]].concat();
                self.log.push(format!("cargo {arguments:?}"));
                let output = cargo(&self.project, &arguments).output().unwrap();
                assert!(output.status.success(), "{output:?}");
                self.verify(true);
            }
        }
    }
}

#[test]
fn the_file_to_paste_is_judged_or_newer_or_absent() {
    let seeds = std::env::var("SEEDS").unwrap_or_else(|_| "0..2".into());
    let (first, end) = seeds.split_once("..").expect("SEEDS is FIRST..END");
    for seed in first.parse::<u64>().unwrap()..end.parse().unwrap() {
        let mut game = Game {
            project: project(),
            problems: Default::default(),
            library: 0,
            edits: 0,
            random: DefaultHasher::new(),
            log: vec![format!("seed {seed}")],
        };
        seed.hash(&mut game.random);
        game.edit_library();
        for (at, name) in NAMES.into_iter().enumerate() {
            game.edit_problem(at, "", "");
            game.project.case(&format!("samples/{name}/1"), "", "");
            for helper in ["generator", "brute"] {
                game.project.write(&format!("samples/{name}/{helper}.rs"), "fn main() {}");
            }
        }
        (0..STEPS).for_each(|_| game.step());
    }
}
