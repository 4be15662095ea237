//! A command as the user wrote it: its words, and the files that they name.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use crate::base::error::{Result, fail};
use crate::base::os;
use crate::base::words::{Word, words};

/// Stands for a validator's three arguments, where their place cannot be told from the files.
const ARGUMENTS: &str = "{}";

/// Scripts of these kinds import their neighbours without naming them on the command line.
const SCRIPTS: [&str; 5] = ["py", "sh", "js", "rb", "pl"];

/// A command, and the folders in which its files are looked for.
pub struct CommandLine<'a> {
    pub(super) text: &'a str,
    words: Vec<Word>,
    folders: &'a [PathBuf],
}

impl<'a> CommandLine<'a> {
    /// The name of a file is one word, whatever spaces and quotes it holds.
    pub fn parse(text: &'a str, folders: &'a [PathBuf]) -> Result<Self> {
        let words = match folders.iter().find_map(|folder| program_in(folder, text)) {
            Some(_) => vec![Word { text: text.into(), span: 0..text.len() }],
            None => words(text)?,
        };
        if words.is_empty() {
            fail!("the command is empty");
        }
        Ok(CommandLine { text, words, folders })
    }

    /// The first of the folders that holds a file that the command names.
    pub(super) fn folder(&self) -> Option<&'a PathBuf> {
        self.folders.iter().find(|folder| {
            let mut relative = self.words.iter().filter(|word| !Path::new(&word.text).has_root());
            relative.any(|word| self.file(folder, word).is_some())
        })
    }

    fn file(&self, folder: &Path, word: &Word) -> Option<PathBuf> {
        match word.span == self.words[0].span {
            true => program_in(folder, &word.text),
            false => Some(resolve(folder, &word.text)).filter(|path| path.is_file()),
        }
    }

    /// The program and its arguments, unless it takes a shell to run the command.
    pub(super) fn direct(&self) -> Option<(PathBuf, Vec<String>)> {
        if let Some(file) = self.folders.iter().find_map(|folder| program_in(folder, self.text)) {
            return Some((file, Vec::new()));
        }
        let first = &self.words[0].text;
        if os::needs_shell(self.text) || first.contains('=') || first == "exec" {
            return None;
        }
        let program = find_program(self.folder().or(self.folders.first())?, first);
        let arguments = self.words[1..].iter().map(|word| word.text.clone());
        Some((program, arguments.collect()))
    }

    /// Parts a Kattis validator from its flags, which are the words after its last file.
    pub fn validator_and_flags(&self) -> (&'a str, Vec<String>) {
        let mark = self.words.iter().position(|word| &self.text[word.span.clone()] == ARGUMENTS);
        let last_file = self
            .words
            .iter()
            .rposition(|word| self.folders.iter().any(|folder| self.file(folder, word).is_some()));
        let (end, first_flag) = match (mark, last_file) {
            (Some(mark), _) => (self.words[mark].span.start, mark + 1),
            // What follows `/usr/bin/java` is the validator, not its flags.
            (None, Some(0)) if self.starts_with_system_program() => return (self.text, Vec::new()),
            (None, Some(file)) if !os::needs_shell(&self.text[self.words[file].span.end..]) => {
                (self.words[file].span.end, file + 1)
            }
            _ => return (self.text, Vec::new()),
        };
        let flags = self.words[first_flag..].iter().map(|word| word.text.clone());
        (self.text[..end].trim_end(), flags.collect())
    }

    fn starts_with_system_program(&self) -> bool {
        let path = Path::new(&self.words[0].text);
        let name = path.file_name().and_then(|name| name.to_str());
        path.has_root() && name.and_then(on_path).is_some()
    }

    /// The command with the full path of each file, to run in another folder. The names in
    /// `except` will mean files of that folder.
    pub fn anchored(&self, except: &[&str]) -> String {
        let mut text = self.text.to_owned();
        let Some(folder) = self.folder() else { return text };
        for word in self.words.iter().rev().filter(|word| !except.contains(&&*word.text)) {
            if let Some(file) = self.file(folder, word) {
                text.replace_range(word.span.clone(), &os::quote(&file.to_string_lossy()));
            }
        }
        text
    }

    /// Every file that the command may read, whether or not it exists yet.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let spaced = self.text.replace('>', " > ");
        let parts = |letter: char| letter.is_whitespace() || "|&;<()`'\"=".contains(letter);
        let pieces: Vec<_> = spaced.split(parts).filter(|piece| !piece.is_empty()).collect();
        // A file that the command writes would set off the next run of a watch, for ever.
        let written = pieces.windows(2).filter(|pair| matches!(pair[0], ">" | "-o" | "tee"));
        let written = self.in_each_folder(written.map(|pair| pair[1]));

        let first = &self.words[0].text;
        let programs: Vec<_> = os::PROGRAM_SUFFIXES.iter().map(|end| first.clone() + end).collect();
        let words = self.words.iter().map(|word| &word.text).chain(&programs).map(String::as_str);
        let mut files = self.in_each_folder(words.chain(pieces.iter().copied()).chain([self.text]));
        files.retain(|path| !written.contains(path) && (path.is_file() || !path.exists()));
        let neighbours: Vec<_> = files.iter().flat_map(|file| scripts_beside(file)).collect();
        files.extend(neighbours.into_iter().chain(on_path(first)));
        files.sort();
        files.dedup();
        files
    }

    fn in_each_folder<'n>(&self, names: impl Iterator<Item = &'n str>) -> Vec<PathBuf> {
        let paths = |name| self.folders.iter().map(move |folder| resolve(folder, name));
        names.flat_map(paths).collect()
    }
}

/// What `name` means to a shell in `folder`.
fn resolve(folder: &Path, name: &str) -> PathBuf {
    let at_home = name.strip_prefix("~/").and_then(|rest| Some(env::home_dir()?.join(rest)));
    at_home.unwrap_or_else(|| folder.join(name))
}

/// The program `name` in `folder`. On Windows `check` also means `check.exe`.
fn program_in(folder: &Path, name: &str) -> Option<PathBuf> {
    let names = os::PROGRAM_SUFFIXES.iter().map(|suffix| format!("{name}{suffix}"));
    names.map(|name| resolve(folder, &name)).find(|path| path.is_file())
}

/// The program that `name` means in `folder`: a file there, or else one that `PATH` leads to.
pub fn find_program(folder: &Path, name: &str) -> PathBuf {
    // The system looks along `PATH` by itself, but on Windows for no script.
    let script = || on_path(name).filter(|path| cfg!(windows) && path.extension().is_some());
    program_in(folder, name).or_else(script).unwrap_or_else(|| name.into())
}

fn on_path(name: &str) -> Option<PathBuf> {
    env::split_paths(&env::var_os("PATH")?).find_map(|folder| program_in(&folder, name))
}

/// The scripts of the same kind as `file` in its folder, itself included.
pub(super) fn scripts_beside(file: &Path) -> Vec<PathBuf> {
    let is_script = file.extension().is_some_and(|kind| SCRIPTS.iter().any(|known| kind == *known));
    let folder = file.parent().filter(|_| is_script && file.is_file());
    let entries = folder.into_iter().flat_map(fs::read_dir).flatten().flatten();
    entries.map(|entry| entry.path()).filter(|path| path.extension() == file.extension()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judging::Scratch;

    #[test]
    fn a_validators_flags_are_what_follows_its_last_file() {
        let scratch = Scratch::new(&env::temp_dir()).unwrap();
        for name in ["v", "v.py", "my v", "words"] {
            scratch.create(name).unwrap();
        }
        let folders = [scratch.path().to_owned()];
        for (line, validator, flags) in [
            ("./v", "./v", ""),
            ("./v float_tolerance 1e-6", "./v", "float_tolerance,1e-6"),
            ("python3 -O v.py 'a b' c", "python3 -O v.py", "a b,c"),
            ("'my v' x", "'my v'", "x"),
            ("my v", "my v", ""),
            ("./v x | cat", "./v x | cat", ""),
            ("java Validator", "java Validator", ""),
            ("java Validator {} x", "java Validator", "x"),
            ("./v {} words", "./v", "words"),
            #[cfg(unix)]
            ("/bin/sh -c true", "/bin/sh -c true", ""),
        ] {
            let found = CommandLine::parse(line, &folders).unwrap().validator_and_flags();
            assert_eq!((found.0, &*found.1.join(",")), (validator, flags), "{line}");
        }
    }

    #[test]
    fn inputs_are_what_a_command_reads_and_not_what_it_writes() {
        let scratch = Scratch::new(&env::temp_dir()).unwrap();
        for name in ["a.py", "common.py", "notes.txt"] {
            scratch.create(name).unwrap();
        }
        let folders = [scratch.path().to_owned()];
        let line = "cc -I . c.c -o c&&./c 2>log|sh -c 'python3 a.py' \"my data\"";
        let inputs = CommandLine::parse(line, &folders).unwrap().inputs();
        let is_input = |name: &str| inputs.contains(&scratch.path().join(name));
        assert_eq!(["c.c", "a.py", "common.py", "my data"].map(is_input), [true; 4]);
        assert_eq!(["c", "log", ".", "notes.txt"].map(is_input), [false; 4]);
    }
}
