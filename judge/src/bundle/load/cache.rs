//! Keeps a library as it was loaded, since a contest edits the problem and rarely the library.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::Source;
use crate::bundle::cargo::{Project, hash};
use crate::bundle::context::Context;
use crate::bundle::text::Text;

/// Separates the parts of an entry. Only the last, the text, can hold it.
const END: &str = "\n\0\n";

impl Context<'_> {
    fn entry(&self, project: &Project) -> PathBuf {
        let settings = (&self.package.features, self.edition, self.bundle_edition, self.submission);
        let key = hash((&self.root, settings, env::current_exe().ok()));
        project.scratch().join(format!("library-{key}"))
    }

    /// The library as [`Self::keep`] left it, if none of its files has changed.
    pub fn kept(&self, project: &Project) -> Option<Source> {
        let entry = fs::read_to_string(self.entry(project)).ok()?;
        let [earlier, inputs, hoisted, text] = entry.splitn(4, END).collect::<Vec<_>>()[..] else {
            return None;
        };
        let inputs: Vec<_> = inputs.lines().map(PathBuf::from).collect();
        if stamp(inputs.iter().map(|file| (file, fs::read(file).ok().map(hash)))) != earlier {
            return None;
        }
        let hoisted = hoisted.split_terminator('\0').map(str::to_owned).collect();
        let source =
            Source { text: Text::from_saved(text)?, hoisted, parses: true, ..Source::default() };
        self.inputs.borrow_mut().extend(inputs.into_iter().filter(|file| file.is_file()));
        Some(source)
    }

    /// Keeps `source`, which has been parsed without fault.
    pub fn keep(&self, project: &Project, source: &Source) {
        let (seen, mut inputs) = (&source.seen, String::new());
        seen.keys().for_each(|file| writeln!(inputs, "{}", file.display()).unwrap_or_default());
        let stamp = stamp(seen.iter().map(|(file, contents)| (file, contents.clone())));
        let entry = [stamp, inputs, source.hoisted.join("\0"), source.text.saved()].join(END);
        // A read-only target directory only costs time.
        project.write(&self.entry(project), &entry, None).ok();
    }
}

/// Changes with this program, and with the hash or absence of any of the `files`.
fn stamp(files: impl Iterator<Item = (impl AsRef<Path>, Option<String>)>) -> String {
    let built = env::current_exe().and_then(|program| program.metadata()?.modified());
    let files: Vec<_> =
        files.map(|(file, contents)| (file.as_ref().to_owned(), contents)).collect();
    hash((built.ok(), files))
}
