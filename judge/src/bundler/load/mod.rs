//! Loads a crate as one text: modules and `include!` inlined, `cfg` resolved, edition upgraded.
//!
//! What stands inside a macro depends on where it is called, so it is left to later steps, except
//! for the files named in a call's arguments.

mod attributes;
mod cache;
mod dead;
mod file;
pub mod index;
mod modules;
mod upgrade;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::cfg::Truth;
use super::context::{CrateContext, Expanded};
use super::error::{Error, Result};
use super::text::{Edit, Text};
use super::tokens::{self, MAX_NESTING};
use index::PartsToRead;

/// A crate that needs no other source file.
#[derive(Default)]
pub struct LoadedCrate {
    pub text: Text,
    /// Attributes of a library that work only at the top of the bundle.
    pub hoisted: Vec<String>,
    /// The lints that a solution turns on for its whole crate.
    pub lints: Vec<String>,
    /// Everything in the text that may be an identifier; from the cache, only dependencies' names.
    pub words: HashSet<String>,
    /// Whether it is known to have no syntax error.
    pub parses: bool,
    /// Whether it is left unread until something in the bundle turns out to need it.
    pub is_deferred: bool,
    /// Which parts the text has, if not all.
    pub partial: Option<PartsToRead>,
}

/// Reads the crate that `context` describes.
pub fn load(context: &CrateContext) -> Result<LoadedCrate> {
    let mut loader = Loader { context, open: Vec::new(), source: LoadedCrate::default() };
    let position = Surroundings { at_root: true, ..Surroundings::beside(&context.root, false) };
    let (mut text, _) = loader.file(&context.root, &position, FileRole::Module)?;
    for expanded in &context.replacements.expanded {
        text = loader.expand(&text, expanded)?;
    }
    Ok(LoadedCrate { words: tokens::words(&text), text, ..loader.source })
}

struct Loader<'a> {
    context: &'a CrateContext<'a>,
    /// The files being read, outermost first.
    open: Vec<PathBuf>,
    source: LoadedCrate,
}

/// What surrounds a run of tokens.
#[derive(Clone)]
struct Surroundings {
    /// Where the files of modules declared here lie.
    module_dir: PathBuf,
    /// Where `#[path]` starts.
    path_dir: PathBuf,
    at_root: bool,
    /// Whether the compiler may never look at it, so that a missing file may be no fault.
    optional: bool,
    in_macro: bool,
}

impl Surroundings {
    /// The top of a file whose modules lie in its own folder.
    fn beside(file: &Path, optional: bool) -> Surroundings {
        let dir = file.parent().unwrap_or(file).to_owned();
        Surroundings {
            module_dir: dir.clone(),
            path_dir: dir,
            at_root: false,
            optional,
            in_macro: false,
        }
    }
}

enum FileRole<'a> {
    Module,
    /// Items, each to exist under the condition, or an expression.
    Included(&'a Truth),
}

/// What a file holds.
#[derive(PartialEq)]
enum Contents {
    Items,
    Expression,
}

impl Loader<'_> {
    fn file(
        &mut self,
        path: &Path,
        position: &Surroundings,
        role: FileRole,
    ) -> Result<(Text, Contents)> {
        let identity = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        if self.open.contains(&identity) {
            let name = self.context.show(path);
            return Err(Error::new(format!("a cycle: {name} is part of itself")));
        } else if self.open.len() == MAX_NESTING {
            return Err(Error::new(format!("files nest deeper than {MAX_NESTING}")));
        }
        let (text, stream) = upgrade::upgrade(self.read(path)?, self.context)?;
        self.open.push(identity);
        let result = file::inline(self, &text, stream, position, role);
        self.open.pop();
        result
    }

    /// `text` with the use of a procedural macro replaced. An earlier macro may have copied it.
    fn expand(&mut self, text: &Text, expanded: &Expanded) -> Result<Text> {
        let Expanded { place, call, text: output, .. } = expanded;
        let position = Surroundings::beside(&place.file, false);
        let (output, _) =
            file::inline(self, output, tokens::lex(output)?, &position, FileRole::Module)?;
        let starts = text.match_indices(call).map(|(start, _)| start);
        let starts = starts.filter(|&start| text.place(start).as_ref() == Some(place));
        Ok(text.apply(starts.map(|at| Edit::new(at..at + call.len(), output.clone())).collect()))
    }

    /// Whether `path` is a file. If not, that it is absent becomes part of what was loaded.
    fn exists(&mut self, path: &Path) -> bool {
        self.context.inputs.borrow_mut().exists(path)
    }

    /// The text of a source file as the compiler sees it: no BOM, no shebang, no CRLF.
    fn read(&mut self, path: &Path) -> Result<Text> {
        let bytes = self.context.read(path)?;
        let string = String::from_utf8(bytes).map_err(|error| {
            let (bytes, valid) = (error.as_bytes(), error.utf8_error().valid_up_to());
            let start = Text::of_file(path, String::from_utf8_lossy(&bytes[..valid]).into_owned());
            let cause = format!("byte 0x{:02x} is not UTF-8: save the file as UTF-8", bytes[valid]);
            Error::new(cause).at(start.place(valid))
        })?;
        let mut string = string.strip_prefix('\u{feff}').unwrap_or(&string).replace("\r\n", "\n");
        if !string.ends_with('\n') {
            string.push('\n');
        }
        let attribute = |rest: &str| ["[", "//", "/*"].iter().any(|start| rest.starts_with(start));
        if string.strip_prefix("#!").is_some_and(|rest| !attribute(rest.trim_start())) {
            string.drain(..string.find('\n').unwrap_or_default());
        }
        Ok(Text::of_file(path, string))
    }
}

/// A stand-in for a file that is missing where the compiler may not need it.
fn missing(error: &Error) -> String {
    format!("compile_error! {{ {} }}", tokens::literal(&error.cause))
}
