//! A scratch folder with the package `sol` in it.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs};

use goishi_judge::bundler::{self, Bundle, Plan, Project};
use proc_macro2::{Spacing, TokenStream, TokenTree};

pub struct Workspace {
    pub dir: PathBuf,
}

/// The `[package]` table of a manifest.
pub fn package(name: &str, edition: &str) -> String {
    format!(
        "[package]\nname = {name:?}\nversion = \"0.1.0\"\nedition = {edition:?}\nlicense = \"CC0-1.0\"\n"
    )
}

impl Workspace {
    /// Its path has a space in it, and its package no source yet.
    pub fn new() -> Workspace {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!(
            "goishi bundler {} {}",
            std::process::id(),
            COUNT.fetch_add(1, Ordering::Relaxed)
        );
        let workspace = Workspace { dir: env::temp_dir().join(name) };
        workspace.write("sol/Cargo.toml", package("sol", "2021"));
        workspace
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        let path = self.dir.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// Deletes all but what Cargo and the tool have made, whose answers may thus serve again.
    pub fn clear(&self) {
        for folder in [self.dir.clone(), self.dir.join("sol")] {
            for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
                if !["sol", "target", "Cargo.lock"].iter().any(|made| entry.file_name() == *made) {
                    fs::remove_dir_all(entry.path())
                        .or_else(|_| fs::remove_file(entry.path()))
                        .unwrap();
                }
            }
        }
    }

    pub fn project(&self) -> Project {
        Project::open(&self.dir.join("sol")).unwrap()
    }

    /// The bundle of the first binary.
    pub fn bundle(&self, options: &Plan) -> Result<Bundle, bundler::Error> {
        let project = self.project();
        bundler::bundle(&project, &project.problems[0].path, options)
    }

    /// Cargo, in the package `sol`.
    pub fn cargo(&self, arguments: &[&str]) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(arguments).current_dir(self.dir.join("sol")).env_remove("CARGO_TARGET_DIR");
        cargo
    }

    /// Compiles `bundle` with bare `rustc`, away from the sources, and returns what it prints.
    pub fn run(&self, bundle: &Bundle, flags: &[String], input: &str) -> Result<String, String> {
        self.write("judge/main.rs", &bundle.text);
        let dir = self.dir.join("judge");
        let edition = format!("--edition={}", bundle.edition);
        let mut compiler = rustc();
        // Linking std statically takes a third of the time, and only an allocator needs it.
        if !bundle.text.contains("global_allocator") {
            compiler.args(["-Cprefer-dynamic", "-Crpath"]);
        }
        output(compiler.args(["main.rs", &edition]).args(flags).current_dir(&dir), "")?;
        output(Command::new(dir.join("main")).current_dir(&dir), input)
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.dir).ok();
    }
}

/// The compiler beside Cargo, which starts sooner than rustup's proxy.
pub fn rustc() -> Command {
    let beside = Path::new(env!("CARGO")).with_file_name("rustc");
    Command::new(if beside.exists() { &beside } else { Path::new("rustc") })
}

/// What `command` prints on `input`, or its complaint.
pub fn output(command: &mut Command, input: &str) -> Result<String, String> {
    let command = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().map_err(|error| error.to_string())?;
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) }
}

/// The tokens of `source`, each operator as one.
pub fn tokens(source: &str) -> Vec<String> {
    fn push(stream: TokenStream, tokens: &mut Vec<String>) {
        const OPERATORS: &str =
            ":: -> => == != <= >= && || += -= *= /= %= ^= &= |= << >> <<= >>= .. ..= ... <-";
        let mut joint = false;
        for token in stream {
            let longer = tokens.last().filter(|_| joint).map(|last| format!("{last}{token}"));
            joint = matches!(&token, TokenTree::Punct(punct) if punct.spacing() == Spacing::Joint);
            match (token, longer) {
                (TokenTree::Group(group), _) => {
                    tokens.push(format!("{:?}", group.delimiter()));
                    push(group.stream(), tokens);
                    tokens.push("end".to_owned());
                }
                (_, Some(longer)) if OPERATORS.split(' ').any(|known| known == longer) => {
                    *tokens.last_mut().unwrap() = longer;
                }
                (token, _) => tokens.push(token.to_string()),
            }
        }
    }
    let mut tokens = Vec::new();
    push(source.parse().unwrap(), &mut tokens);
    tokens
}

/// Whether `text` gives away `dir`.
pub fn mentions(text: &str, dir: &Path) -> bool {
    text.contains(&*dir.file_name().unwrap().to_string_lossy())
}
