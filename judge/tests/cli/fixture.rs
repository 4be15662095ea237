//! A project in a temporary folder, and the tool's answers in it.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use goishi_judge::base::terms::Limits;
use goishi_judge::judging::{CompileJob, Compiler, Scratch};

/// Adds the numbers of its input.
pub const SUM: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", input.split_whitespace().map(|n| n.parse::<i32>().unwrap()).sum::<i32>());
}
"#;

/// The command line of `puppet.rs`.
pub fn puppet() -> &'static str {
    static COMMAND: LazyLock<String> =
        LazyLock::new(|| compile("puppet", include_str!("puppet.rs")));
    &COMMAND
}

/// The command line of `puppet_jury.rs`.
pub fn jury() -> &'static str {
    static COMMAND: LazyLock<String> =
        LazyLock::new(|| compile("jury", include_str!("puppet_jury.rs")));
    &COMMAND
}

/// The program's path, in quotes.
fn compile(name: &str, text: &str) -> String {
    let Limits { stack, time, .. } = Limits::GENEROUS;
    let flags = &["-O".into(), "--edition=2021".into()];
    let job = CompileJob { name, text, flags, stack, time };
    let path = Compiler::find(None).unwrap().compile(&job, &temporary()).unwrap();
    format!("'{}'", path.display())
}

/// A path from the build, as this system spells it: Wine runs tests that were built on Linux.
fn native(path: &str) -> PathBuf {
    std::path::absolute(path).unwrap()
}

fn temporary() -> PathBuf {
    native(env!("CARGO_TARGET_TMPDIR"))
}

pub fn tool() -> PathBuf {
    native(env!("CARGO_BIN_EXE_goishi-judge"))
}

pub fn repository() -> PathBuf {
    native(env!("CARGO_MANIFEST_DIR")).parent().unwrap().to_owned()
}

/// A tool that keeps running, with its output in a file. It is stopped when dropped.
pub struct Running {
    pub child: Child,
    log: PathBuf,
}

impl Running {
    /// Waits until it has printed `words` so many `times`, and gives all that it printed.
    #[track_caller]
    pub fn prints(&self, words: &str, times: usize) -> String {
        let text = || fs::read_to_string(&self.log).unwrap();
        assert!(happens(|| text().matches(words).count() >= times), "no {words:?} in:\n{}", text());
        text()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

pub struct Fixture {
    pub root: PathBuf,
    _scratch: Scratch,
}

impl Fixture {
    /// A package without a library, in a folder with a space in its name.
    pub fn new() -> Fixture {
        let scratch = Scratch::new(&temporary()).unwrap();
        let fixture = Fixture { root: scratch.path().join("my contest"), _scratch: scratch };
        let manifest = "[workspace]\n[package]\nname = \"contest\"\nedition = \"2024\"\n";
        fixture.write("Cargo.toml", manifest);
        fixture
    }

    /// A package whose library is goishi's.
    pub fn on_library() -> Fixture {
        let fixture = Fixture::new();
        let library = repository().join("src/lib.rs");
        let lib = format!("[lib]\nname = \"goishi\"\npath = '{}'\n", library.display());
        fixture.write("Cargo.toml", fixture.read("Cargo.toml") + &lib);
        fixture
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// Links the program of [`puppet`] or [`jury`] to `stem`, with the system's suffix.
    pub fn install(&self, command: &str, stem: &str) -> &Self {
        let path = self.root.join(format!("{stem}{}", std::env::consts::EXE_SUFFIX));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        // A copy could still be open for writing in another test's child, and then does not start.
        fs::hard_link(command.trim_matches('\''), path).unwrap();
        self
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).expect(path)
    }

    pub fn has(&self, path: &str) -> bool {
        self.root.join(path).exists()
    }

    /// Writes `STEM.in` and `STEM.out`.
    pub fn case(&self, stem: &str, input: impl AsRef<[u8]>, answer: impl AsRef<[u8]>) -> &Self {
        self.write(&format!("{stem}.in"), input).write(&format!("{stem}.out"), answer)
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(tool());
        command.args(arguments).current_dir(&self.root).env_remove("CARGO_TARGET_DIR");
        command.env("GOISHI_PREPARE", "never");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn start(&self, arguments: &[&str]) -> Running {
        let log = self.root.join("log");
        let file = fs::File::create(&log).unwrap();
        let child = self.command(arguments).stderr(file.try_clone().unwrap()).stdout(file).spawn();
        Running { child: child.unwrap(), log }
    }

    pub fn run(&self, arguments: &[&str]) -> Answer {
        self.run_on("", arguments)
    }

    pub fn run_on(&self, input: impl AsRef<[u8]>, arguments: &[&str]) -> Answer {
        let mut child = self.command(arguments).spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Answer {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    /// Judges the puppet on the folder `cases`.
    pub fn puppet(&self, flags: &[&str]) -> Answer {
        self.run(&[&["test", "--command", puppet(), "--cases", "cases"], flags].concat())
    }
}

#[derive(Debug)]
pub struct Answer {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Answer {
    fn text(&self) -> String {
        let text = format!("{}{}", self.stdout, self.stderr);
        if cfg!(windows) { text.replace('\\', "/") } else { text }
    }

    #[track_caller]
    pub fn exits(&self, status: i32) -> &Self {
        assert_eq!(self.status, Some(status), "{}", self.text());
        self
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.text().contains(words), "no {words:?} in:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn omits(&self, words: &str) -> &Self {
        assert!(!self.text().contains(words), "{words:?} in:\n{}", self.text());
        self
    }

    /// The words of each case's line: verdict, name, time, `ms`, memory and so on.
    pub fn rows(&self) -> Vec<Vec<&str>> {
        let rows = self.stdout.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
        rows.filter(|words| words.get(3) == Some(&"ms") && words.get(5) == Some(&"MiB")).collect()
    }

    /// Asserts every case's verdict, written as `NAME:VERDICT NAME:VERDICT`.
    #[track_caller]
    pub fn rules(&self, verdicts: &str) -> &Self {
        let found: Vec<_> =
            self.rows().iter().map(|row| format!("{}:{}", row[1], row[0])).collect();
        assert_eq!(found.join(" "), verdicts, "{}", self.text());
        self
    }
}

/// Waits for something that another process brings about.
#[cfg(unix)]
#[track_caller]
pub fn eventually(happened: impl FnMut() -> bool) {
    assert!(happens(happened), "it never happened");
}

fn happens(mut happened: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !happened() {
        if start.elapsed() > Duration::from_secs(90) {
            return false;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    true
}
