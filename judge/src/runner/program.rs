//! A program and how to start it.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Arc, LazyLock};

use crate::error::{Result, fail};
use crate::os;

/// The loader's path without the folders that `cargo run` adds, which every start would search.
static LIBRARY_PATH: LazyLock<Option<OsString>> = LazyLock::new(|| {
    let (path, tool) = (env::var_os("LD_LIBRARY_PATH")?, env::current_exe().ok()?);
    let added = [tool.parent()?.to_owned(), env::var_os("RUSTUP_HOME")?.into()];
    let is_cargos = |dir: &PathBuf| added.iter().any(|added| dir.starts_with(added));
    env::join_paths(env::split_paths(&path).filter(|dir| !is_cargos(dir))).ok()
});

/// A program with its first arguments.
#[derive(Clone)]
pub struct Program {
    words: Vec<OsString>,
    folder: Option<PathBuf>,
    locator: Option<Locator>,
}

type Locator = Arc<dyn Fn(&str) -> String + Send + Sync>;

impl Program {
    /// The executable file at `path`.
    pub fn at(path: PathBuf) -> Program {
        Program { words: vec![path.into()], folder: None, locator: None }
    }

    /// The same, with a function that points its messages at its sources.
    pub fn located_by(self, locator: impl Fn(&str) -> String + Send + Sync + 'static) -> Program {
        Program { locator: Some(Arc::new(locator)), ..self }
    }

    /// What it wrote to standard error, in terms of its sources.
    pub fn locate(&self, text: &str) -> String {
        self.locator.as_ref().map_or_else(|| text.into(), |locator| locator(text))
    }

    /// A command line. It runs in the first of `folders` that holds a file that it names, or else
    /// in the working folder; and through the shell only if it needs one.
    pub fn parse(line: &str, folders: &[PathBuf], takes_arguments: bool) -> Result<Program> {
        let words = split(line)?;
        let Some(first) = words.first() else { fail!("the command is empty") };
        let folder = folders.iter().find(|folder| {
            words.iter().any(|word| folder.join(word).is_file() && !word.starts_with('/'))
        });
        let local = folder.map(|folder| folder.join(first)).filter(|path| path.is_file());
        let special = |letter| "|&;<>()$`*?~\n".contains(letter) || (cfg!(unix) && letter == '\\');
        let needs_shell = line.contains(special) || first.contains('=') || first == "exec";
        let words = match folders.iter().map(|folder| folder.join(line)).find(|path| path.is_file())
        {
            Some(whole) => vec![whole.into()],
            None if needs_shell => {
                os::shell(line, takes_arguments).iter().map(Into::into).collect()
            }
            None => {
                let program = local.map_or_else(|| first.into(), OsString::from);
                [program].into_iter().chain(words[1..].iter().map(Into::into)).collect()
            }
        };
        Ok(Program { words, folder: folder.cloned(), locator: None })
    }

    /// A command that starts it.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if let Some(path) = &*LIBRARY_PATH {
            command.env("LD_LIBRARY_PATH", path);
        }
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

/// Splits a line at spaces outside quotes.
pub fn split(line: &str) -> Result<Vec<String>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    let mut letters = line.chars();
    while let Some(letter) = letters.next() {
        match (quote, letter) {
            (None | Some('"'), '\\') if cfg!(unix) => {
                word.get_or_insert_default().extend(letters.next());
            }
            (None, '"' | '\'') => {
                quote = Some(letter);
                word.get_or_insert_default();
            }
            (Some(open), _) if open == letter => quote = None,
            (None, _) if letter.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(letter),
        }
    }
    if let Some(open) = quote {
        fail!("the quote {open} is not closed in `{line}`");
    }
    words.extend(word);
    Ok(words)
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn quotes_keep_words_whole() {
        let words = split(r#" python3  "my dir"/a.py '' 'say "hi"' "#).unwrap();
        assert_eq!(words, ["python3", "my dir/a.py", "", r#"say "hi""#]);
        assert!(split("echo 'oops").is_err());
    }
}
