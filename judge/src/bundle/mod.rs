//! The bundler: one source file from a problem and the parts of its libraries that it uses.
//!
//! ```text
//! cargo → load → names → uses → prune → rewrite → print
//! ```
//!
//! It knows nothing of any one library. `docs/bundler.md` gives its rules and limits.

mod cargo;
mod cfg;
mod context;
mod crates;
mod edition;
mod error;

mod load;
mod names;
mod print;
mod prune;
mod rewrite;
mod text;
mod tokens;
mod uses;

use std::path::{Path, PathBuf};

use cargo::{Graph, Scripts};
pub(crate) use cargo::{NESTED, hash};
pub use cargo::{Problem, Project};
use crates::Crates;
pub use edition::Edition;
pub use error::Error;
use names::{CrateId, Tree};
use print::{licence, minify};
use prune::{Kept, Pruner};
use rewrite::{Layout, Rewritten};
use text::Text;

/// Enough for the deepest syntax that the nesting limits let through. Little of it is touched.
const STACK_SIZE: usize = 512 << 20;

/// How to bundle.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Drop comments and spacing.
    pub minify: bool,
    /// Keep the whole of every library that is used.
    pub keep_unused: bool,
    /// The crates that the judge provides, which are not inlined.
    pub externs: Vec<String>,
    /// Make `cfg(submission)` false. Such a bundle is not for the judge.
    pub local: bool,
    /// The judge's edition, if it is not the package's.
    pub edition: Option<Edition>,
}

/// A program in one file.
#[derive(Clone, Debug)]
pub struct Bundle {
    /// Its source.
    pub text: String,
    /// The edition to compile it in.
    pub edition: Edition,
    /// Every file that it depends on.
    pub inputs: Vec<PathBuf>,
    /// The bytes that the solution and each library module take when readable, largest first.
    pub parts: Vec<(String, usize)>,
    /// Whether it depends on more than its `inputs`.
    pub(crate) volatile: bool,
    origins: Text,
}

impl Bundle {
    /// The source file and line of the bundle's `line`, both counted from one. A minified bundle
    /// and the lines that the bundler adds have none.
    pub fn origin(&self, line: usize) -> Option<(&Path, usize)> {
        let start: usize =
            self.text.split_inclusive('\n').take(line.checked_sub(1)?).map(str::len).sum();
        let rest = self.text[start..].trim_start_matches([' ', '\t']);
        self.origins.line_of(self.text.len() - rest.len())
    }
}

/// Bundles the program whose crate root is `file`, on the library and dependencies of `project`.
pub fn bundle(project: &Project, file: &Path, options: &Options) -> Result<Bundle, Error> {
    bundle_all(project, &[file], options).remove(0)
}

/// Bundles each of `files`, reading the libraries once.
pub fn bundle_all(
    project: &Project,
    files: &[&Path],
    options: &Options,
) -> Vec<Result<Bundle, Error>> {
    let work = || {
        let (graph, scripts) = (Graph::of(project)?, Scripts::new(project));
        let provided = options.externs.iter().map(|name| graph.provided(name));
        let provided = provided.collect::<Result<_, _>>()?;
        let (mut crates, mut pruner) =
            (Crates::new(project, &graph, &scripts, options, provided), Pruner::default());
        let bundle = |file: &&Path| {
            let file = std::path::absolute(file).unwrap_or_else(|_| file.into());
            bundle_one(&mut crates, &mut pruner, &file, options, 0)
        };
        Ok(files.iter().map(bundle).collect())
    };
    // The thread also takes with it the texts that `proc_macro2` keeps for its spans.
    let results = std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, work);
        let thread =
            thread.map_err(|error| Error::new(format!("cannot start a thread: {error}")))?;
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    });
    results.unwrap_or_else(|error: Error| vec![Err(error); files.len()])
}

/// The bundle of `file`, for which `crates` have been loaded again so many `rounds`.
fn bundle_one(
    crates: &mut Crates,
    pruner: &mut Pruner,
    file: &Path,
    options: &Options,
    rounds: usize,
) -> Result<Bundle, Error> {
    let used = crates.solution(file);
    let mut run = || {
        let kept = pruner.prune(&mut crates.uses, &used, options.keep_unused)?;
        match rewrite::rewrite(&crates.uses, &used, &kept)? {
            Rewritten::Ready(layout) => {
                assemble(crates.uses.tree(), &used, &kept, &layout, options)
            }
            Rewritten::WriteOut(_) if rounds == tokens::MAX_NESTING => {
                Err(Error::new("macro calls nest too deep to be written out"))
            }
            Rewritten::WriteOut(calls) => {
                let mut crates = crates.writing_out(calls);
                bundle_one(&mut crates, &mut Pruner::default(), file, options, rounds + 1)
            }
        }
    };
    match run() {
        Ok(bundle) if bundle.inputs.is_empty() => {
            Ok(Bundle { inputs: crates.inputs(&used), ..bundle })
        }
        Err(error) if error.inputs.is_empty() => Err(error.after_reading(crates.inputs(&used))),
        later => later,
    }
}

/// The bundle of the last of `crates`.
fn assemble(
    tree: &Tree,
    crates: &[CrateId],
    kept: &Kept,
    layout: &Layout,
    options: &Options,
) -> Result<Bundle, Error> {
    let solution = crates[crates.len() - 1];
    let print::Printed { mut text, parts } = print::print(tree, solution, kept, layout);
    let files = text.files();
    if options.minify {
        text = minify::minify(&text)?;
    }
    let own = &tree.crates[solution].context;
    for context in layout.modules.iter().map(|(krate, _)| &tree.crates[*krate].context) {
        if !std::ptr::eq(context.package, own.package) {
            let own = files.iter().filter(|file| context.inputs.borrow().contains(&***file));
            let notice = licence::notice(context, &own.map(|file| &**file).collect::<Vec<_>>());
            text.push_generated(&format!("\n{notice}"));
        }
    }
    Ok(Bundle {
        text: text.to_string(),
        edition: own.bundle_edition,
        inputs: Vec::new(),
        parts,
        volatile: crates.iter().any(|&krate| tree.crates[krate].context.volatile.get()),
        origins: text,
    })
}
