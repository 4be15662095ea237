//! The bundler: one source file from a problem and the parts of its libraries that it uses.
//!
//! ```text
//! cargo → load → names → uses → prune → rewrite → print → migrate
//! ```
//!
//! It knows nothing of any one library. `docs/bundler.md` gives its rules and limits.

mod cargo;
mod cfg;
mod compact;
mod context;
mod crates;
mod error;
mod load;
mod migrate;
mod names;
mod novelties;
mod passes;
mod print;
mod prune;
mod reuse;
mod rewrite;
mod text;
mod tokens;
mod uses;

use std::path::{Path, PathBuf};

pub(crate) use cargo::{Bare, NESTED, usual_target_dirs};
use cargo::{Graph, Package, Scripts};
pub use cargo::{JudgeCrate, Problem, Project};
use crates::Crates;
pub use error::Error;
use names::CrateId;
pub(crate) use novelties::Novelty;
use print::{licence, minify};
use prune::Kept;
use rewrite::Layout;
use text::Text;

use crate::base::cache::Inputs;
use crate::base::edition::Edition;

/// Enough for the deepest syntax that the nesting limits let through. Little of it is touched.
const STACK_SIZE: usize = 512 << 20;

/// How to bundle.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    /// Drop comments and spacing.
    pub minify: bool,
    /// Keep the whole of every library that is used.
    pub keep_unused: bool,
    /// The crates that the judge provides, which are not inlined.
    pub externs: Vec<String>,
    /// Make `cfg(submission)` false. Such a bundle is not for the judge.
    pub local: bool,
    /// Make `cfg(tunable)` true. Nor is such a bundle.
    pub tunable: bool,
    /// The judge's edition, if it is not the package's.
    pub edition: Option<Edition>,
    /// The features to turn on in place of the default ones.
    pub features: Option<Vec<String>>,
    /// The crates that the judge provides, if the judge is known.
    pub judge_crates: Option<&'static [JudgeCrate]>,
    /// Whether those are left to it, where they are compatible with the project's.
    pub leaves_judge_crates: bool,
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
    /// Each place where it may not behave as Cargo's build does, as `file:line: cause`, and each
    /// crate that it leaves to a judge with another version.
    pub warnings: Vec<String>,
    /// Its files as they were when read, the missing ones too, and its variables.
    pub(crate) stamps: Inputs,
    /// The ids of the packages that it leaves to the judge.
    pub(crate) externs: Vec<String>,
    /// Its size before it was [compacted](Self::compacted), if it was.
    pub(crate) full_size: Option<usize>,
    /// The files of the solution, as opposed to its libraries.
    own_files: Vec<PathBuf>,
    /// Whether it depends on more than its `stamps`.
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

    /// The same without its libraries' comments and indentation.
    pub(crate) fn compacted(self) -> Result<Bundle, Error> {
        let origins = on_big_stack(|| compact::compact(&self.origins, &self.own_files))?;
        let full_size = Some(self.text.len());
        Ok(Bundle { text: origins.to_string(), origins, full_size, ..self })
    }
}

/// Bundles the program whose crate root is `file`, on the library and dependencies of `project`.
pub fn bundle(project: &Project, file: &Path, plan: &Plan) -> Result<Bundle, Error> {
    let file = std::path::absolute(file).unwrap_or_else(|_| file.into());
    reuse::reuse_or(project, &file, plan, || make_all(project, &[&file], plan).remove(0))
}

/// Bundles each of `files`, reading the libraries once.
pub fn bundle_all(project: &Project, files: &[&Path], plan: &Plan) -> Vec<Result<Bundle, Error>> {
    match files {
        [file] => vec![bundle(project, file, plan)],
        _ => make_all(project, files, plan),
    }
}

fn make_all(project: &Project, files: &[&Path], plan: &Plan) -> Vec<Result<Bundle, Error>> {
    // Only examples have the dev-dependencies, and the features that those turn on.
    let is_example = |file: &&Path| project.is_example(file);
    let (examples, others): (Vec<_>, Vec<_>) = files.iter().copied().partition(is_example);
    let project = project.with_features(plan.features.clone());
    let mut others = bundle_alike(&project, &others, plan).into_iter();
    let mut examples = bundle_alike(&project.for_examples(), &examples, plan).into_iter();
    let next = |file| if is_example(file) { examples.next() } else { others.next() };
    files.iter().filter_map(next).collect()
}

fn bundle_alike(project: &Project, files: &[&Path], plan: &Plan) -> Vec<Result<Bundle, Error>> {
    if files.is_empty() {
        return Vec::new();
    }
    let work = || {
        let graph = Graph::of(project)?;
        let scripts = Scripts::new(project, &graph);
        let provided = plan.externs.iter().map(|name| graph.provided(name));
        let mut provided = provided.collect::<Result<Vec<_>, _>>()?;
        let offered = plan.judge_crates.filter(|_| plan.leaves_judge_crates).unwrap_or_default();
        provided.extend(offered.iter().filter_map(|offered| graph.replaced_by(offered)));
        let mut crates = Crates::new(project, &graph, &scripts, plan, provided);
        crates.selects = files.len() == 1 && !plan.keep_unused;
        let bundle = |file: &&Path| {
            let file = std::path::absolute(file).unwrap_or_else(|_| file.into());
            passes::bundle(&mut crates, &file, plan)
        };
        Ok(files.iter().map(bundle).collect())
    };
    on_big_stack(work).unwrap_or_else(|error| vec![Err(error); files.len()])
}

/// Runs `work` on a thread, which also takes with it the texts that `proc_macro2` keeps for spans.
fn on_big_stack<T: Send>(work: impl FnOnce() -> Result<T, Error> + Send) -> Result<T, Error> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, work);
        let thread =
            thread.map_err(|error| Error::new(format!("cannot start a thread: {error}")))?;
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// The bundle of the last of the `used` crates, but for its inputs.
fn assemble(
    crates: &Crates,
    used: &[CrateId],
    kept: &Kept,
    layout: &Layout,
) -> Result<Bundle, Error> {
    let tree = crates.uses.tree();
    let solution = used[used.len() - 1];
    let mut printed = print::print(tree, solution, kept, layout)?;
    let mut warnings = migrate::migrate(crates, &mut printed, solution)?;
    let mut text = printed.text;
    let files = text.files();
    if crates.plan.minify {
        text = minify::minify(&text)?;
    }
    let own = &tree.crates[solution].context;
    let mut notices = licence::Notices::default();
    for context in layout.modules.iter().map(|(krate, _)| &tree.crates[*krate].context) {
        if !std::ptr::eq(context.package, own.package) {
            let inputs = context.inputs.borrow().clone();
            let own = files
                .iter()
                .map(|file| &**file)
                .filter(|file| inputs.files().any(|read| read == file));
            notices.add(context, &own.collect::<Vec<_>>());
            let offered = crates.plan.judge_crates.filter(|_| crates.plan.leaves_judge_crates);
            warnings.extend(context.graph.advice(context.package, offered.unwrap_or_default()));
        }
    }
    text.push_generated(&notices.comment());
    let externs = crates.left_to_judge(&text);
    warnings.extend(externs.iter().filter_map(|package| version_warning(crates.plan, package)));
    Ok(Bundle {
        text: text.to_string(),
        edition: own.bundle_edition,
        inputs: Vec::new(),
        stamps: Inputs::default(),
        externs: externs.iter().map(|package| package.id.clone()).collect(),
        full_size: None,
        own_files: own.inputs.borrow().found().cloned().collect(),
        parts: printed.parts,
        warnings,
        volatile: used.iter().any(|&krate| tree.crates[krate].context.volatile.get()),
        origins: text,
    })
}

/// A warning if the judge's version of `package`, which is left to it, is not the one tested here.
fn version_warning(plan: &Plan, package: &Package) -> Option<String> {
    let offered = plan.judge_crates?.iter().find(|offered| offered.name == package.name)?;
    if offered.matches(package) {
        return None;
    }
    Some(format!(
        "the judge has `{}` {}, not your {}, and may not compile this; {} takes its version",
        offered.name,
        offered.version,
        package.version,
        offered.add_command()
    ))
}
