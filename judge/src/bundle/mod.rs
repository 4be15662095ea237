//! The bundler: one source file from a problem and the parts of its libraries that it uses.
//!
//! ```text
//! cargo → load (files, cfg) → index (macros) → prune (resolve) → relocate → print → minify
//! ```
//!
//! It knows nothing of any one library. `docs/bundler.md` gives its rules and limits.

mod cargo;
mod cfg;
mod context;
mod crates;
mod edition;
mod error;
mod index;
mod licence;
mod load;
mod macros;
mod minify;
mod print;
mod prune;
mod relocate;
mod resolve;
mod text;
mod tokens;

use std::path::{Path, PathBuf};

use cargo::{Graph, Scripts};
pub(crate) use cargo::{NESTED, hash};
pub use cargo::{Problem, Project};
use crates::Crates;
pub use edition::Edition;
pub use error::Error;
use index::{CrateId, Index};
use prune::Pruner;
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
            let (mut result, mut mended) = attempt(&mut crates, &mut pruner, &file, options);
            // Each round writes out one level of the calls that stand in the way.
            for _ in 0..tokens::MAX_NESTING {
                let Some(mut crates) = mended else { break };
                (result, mended) = attempt(&mut crates, &mut Pruner::default(), &file, options);
            }
            result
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

/// The bundle of `file`, or the fault and perhaps crates that do not have it.
fn attempt<'a>(
    crates: &mut Crates<'a>,
    pruner: &mut Pruner,
    file: &Path,
    options: &Options,
) -> (Result<Bundle, Error>, Option<Crates<'a>>) {
    let used = crates.solution(file);
    let result = assemble(&mut crates.index, &used, pruner, options);
    let inputs = crates.inputs(&used);
    match result {
        Ok(bundle) => (Ok(Bundle { inputs, ..bundle }), None),
        Err(error) => {
            let mended = crates.mending(&error, &used);
            (Err(error.after_reading(inputs)), mended)
        }
    }
}

/// The bundle of the last of `crates`.
fn assemble(
    index: &mut Index,
    crates: &[CrateId],
    pruner: &mut Pruner,
    options: &Options,
) -> Result<Bundle, Error> {
    let solution = crates[crates.len() - 1];
    let kept = pruner.prune(index, crates, options.keep_unused)?;
    let layout = relocate::relocate(index, crates, &kept)?;
    let print::Printed { mut text, parts } = print::print(index, solution, &kept, &layout);
    let files = text.files();
    if options.minify {
        text = minify::minify(&text)?;
    }
    let own = &index.crates[solution].context;
    for context in layout.modules.iter().map(|(krate, _)| &index.crates[*krate].context) {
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
        volatile: crates.iter().any(|&krate| index.crates[krate].context.volatile.get()),
        origins: text,
    })
}
