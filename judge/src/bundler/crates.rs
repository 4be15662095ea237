//! Loads and indexes a solution and the libraries that it may use, each library once.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::Plan;
use super::cargo::{Graph, Library, Package, Project, Scripts};
use super::context::{CrateContext, Replacements};
use super::load::{LoadedCrate, load};
use super::names::{CrateId, Kind, Target};
use super::prune::{self, Kept, Pruner};
use super::uses::Uses;
use crate::base::cache::Inputs;
use crate::base::edition::Edition;

/// The words of the solution, for a library that nothing else uses.
type Asked<'w> = Option<&'w HashSet<String>>;

pub struct Crates<'a> {
    pub uses: Uses<'a>,
    pub pruner: Pruner,
    /// Whether there is one solution only, so that its library may be read in part.
    pub selects: bool,
    project: &'a Project,
    graph: &'a Graph,
    scripts: &'a Scripts<'a>,
    pub plan: &'a Plan,
    /// The packages that the judge provides.
    provided: Vec<usize>,
    /// By package: its library and, before it, all that it may use.
    libraries: HashMap<usize, Vec<CrateId>>,
    /// By package: what stands for a library that has not been read.
    deferred: HashMap<usize, CrateId>,
    /// The packages that have turned out to be needed, and are not deferred.
    pub reached: Vec<usize>,
    pub replacements: Replacements,
}

impl<'a> Crates<'a> {
    pub fn new(
        project: &'a Project,
        graph: &'a Graph,
        scripts: &'a Scripts<'a>,
        plan: &'a Plan,
        provided: Vec<usize>,
    ) -> Crates<'a> {
        Crates {
            uses: Uses::default(),
            pruner: Pruner::default(),
            selects: false,
            project,
            graph,
            scripts,
            plan,
            provided,
            libraries: HashMap::new(),
            deferred: HashMap::new(),
            reached: Vec::new(),
            replacements: Replacements::default(),
        }
    }

    /// What the `used` crates were read from.
    pub fn inputs(&self, used: &[CrateId]) -> Inputs {
        let of = |&krate: &CrateId| self.uses.tree().crates[krate].context.inputs.borrow();
        // The first is a library, with most of the files, and a copy is cheaper than insertions.
        let mut inputs = used.first().map(|first| of(first).clone()).unwrap_or_default();
        used.iter().skip(1).for_each(|krate| inputs.extend(&of(krate)));
        inputs.extend(&self.graph.inputs);
        inputs
    }

    /// The packages that are left to the judge and that `text` names.
    pub fn left_to_judge(&self, text: &str) -> Vec<&'a Package> {
        let packages = self.provided.iter().map(|&position| &self.graph.packages[position]);
        let named =
            packages.filter(|one| one.library.iter().any(|lib| names_crate(text, &lib.name)));
        named.collect()
    }

    /// A fresh start, with all that has been learnt.
    pub fn again(&self) -> Crates<'a> {
        let Crates { project, graph, scripts, plan, selects, .. } = *self;
        Crates {
            selects,
            reached: self.reached.clone(),
            replacements: self.replacements.clone(),
            ..Crates::new(project, graph, scripts, plan, self.provided.clone())
        }
    }

    /// The crate rooted at `file` and, before it, all that it may use.
    pub fn solution(&mut self, file: &Path) -> Vec<CrateId> {
        let problem = self.project.problems.iter().find(|problem| problem.path == file);
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let name = problem.map_or(&*stem, |problem| &problem.name);
        let context = CrateContext {
            is_solution: true,
            ..self.context(self.graph.root, name, file, self.project.edition_of(file))
        };
        let own =
            context.package.library.iter().map(|library| (library.name.clone(), self.graph.root));
        let declared = context.package.dependencies.iter().chain(&self.graph.dev_dependencies);
        let dependencies = own.chain(declared.cloned()).collect();
        self.add(context, dependencies, None)
    }

    fn library(
        &mut self,
        position: usize,
        gateway: Option<&'a Package>,
        asked: Asked,
    ) -> Vec<CrateId> {
        let package = &self.graph.packages[position];
        if !self.libraries.contains_key(&position)
            && let Some(library) = &package.library
        {
            let context = self.context(position, &library.name, &library.path, library.edition);
            let dependencies =
                if library.procedural { Vec::new() } else { package.dependencies.clone() };
            let crates = self.add(CrateContext { gateway, ..context }, dependencies, asked);
            self.libraries.insert(position, crates);
        }
        self.libraries.get(&position).cloned().unwrap_or_default()
    }

    /// An empty crate in the place of `library`, which is read only if kept code reaches that.
    fn defer(&mut self, position: usize, library: &Library) -> CrateId {
        let context = self.context(position, &library.name, &library.path, library.edition);
        let source = LoadedCrate { is_deferred: true, ..LoadedCrate::default() };
        let add = || self.uses.add(context, Ok(source), HashMap::new());
        *self.deferred.entry(position).or_insert_with(add)
    }

    /// The packages that were deferred and are `kept`.
    pub fn newly_reached(&self, kept: &Kept) -> Vec<usize> {
        let is_kept = |krate: CrateId| kept.contains_key(&self.uses.tree().crates[krate].root());
        self.deferred.iter().filter(|(_, krate)| is_kept(**krate)).map(|(at, _)| *at).collect()
    }

    fn context(
        &self,
        package: usize,
        name: &str,
        root: &Path,
        edition: Edition,
    ) -> CrateContext<'a> {
        CrateContext {
            project: self.project,
            graph: self.graph,
            package: &self.graph.packages[package],
            scripts: self.scripts,
            name: name.to_owned(),
            root: root.to_owned(),
            edition,
            bundle_edition: self.plan.edition.unwrap_or(self.project.edition),
            is_solution: false,
            gateway: None,
            judge_crates: self.plan.judge_crates,
            submission: !self.plan.local,
            tunable: self.plan.tunable,
            replacements: self.replacements.of(root),
            inputs: Default::default(),
            volatile: Default::default(),
        }
    }

    fn add(
        &mut self,
        context: CrateContext<'a>,
        mut dependencies: Vec<(String, usize)>,
        asked: Asked,
    ) -> Vec<CrateId> {
        let reusable = !context.is_solution && context.replacements.count() == 0;
        let source = if context.package.is_binding() {
            Err(context.refuse("binds native code"))
        } else {
            let cached = reusable.then(|| self.cached(&context, &dependencies, asked));
            cached.flatten().map_or_else(|| load(&context), Ok)
        };
        let is_new = reusable
            && !context.volatile.get()
            && source.as_ref().is_ok_and(|source| !source.parses);
        let (mut crates, mut externs) = (Vec::new(), HashMap::new());
        // Only a dependency that is named is read: here, or in a macro that is expanded here.
        let mut words = source.as_ref().map(|source| source.words.clone()).unwrap_or_default();
        let selects = self.selects
            && context.is_solution
            && self.inlined(&dependencies, |name| words.contains(name)) == 1;
        while let Some(at) = dependencies.iter().position(|(name, _)| words.contains(name)) {
            let (name, position) = dependencies.remove(at);
            let package = &self.graph.packages[position];
            let Some(library) = &package.library else { continue };
            // A macro that only another platform's crates use is left to that platform.
            let elsewhere = library.procedural && !context.package.built;
            let target = if elsewhere || self.provided.contains(&position) {
                Target::Foreign(library.name[..].into())
            } else {
                let gateway = context.gateway.or((position != self.graph.root).then_some(package));
                let is_named = |source: &LoadedCrate| names_crate(&source.text, &name);
                // To start again costs more than to read a crate that is likely to be reached.
                let is_likely = self.reached.contains(&position)
                    || context.is_solution && source.as_ref().is_ok_and(is_named)
                    || !context.package.local && context.package.requires(package);
                let used = if package.is_costly() && gateway.is_some() && !is_likely {
                    vec![self.defer(position, library)]
                } else {
                    self.library(position, gateway, selects.then_some(&words))
                };
                let krate =
                    &self.uses.tree().crates[*used.last().expect("the package has a library")];
                let text = &krate.source.text;
                if text.contains("macro_export") {
                    let names = dependencies.iter().map(|(name, _)| name);
                    words.extend(names.filter(|name| text.contains(&format!("{name}::"))).cloned());
                }
                let new: Vec<_> =
                    used.into_iter().filter(|krate| !crates.contains(krate)).collect();
                crates.extend(new);
                Target::Node(krate.root())
            };
            externs.insert(name, (target, None));
        }
        let added = self.uses.add(context, source, externs);
        crates.push(added);
        let root = self.uses.tree().crates[added].root();
        if is_new && matches!(self.uses.tree().nodes[root].kind, Kind::Module) {
            let krate = self.uses.tree().crate_of(root);
            krate.context.cache(&krate.source, prune::index(&self.uses, added));
        }
        crates
    }

    /// The library from the cache. Only the part that is `asked` for is to be read, unless it has
    /// dependencies, whose macros could ask for more.
    fn cached(
        &self,
        context: &CrateContext,
        dependencies: &[(String, usize)],
        asked: Asked,
    ) -> Option<LoadedCrate> {
        let library = context.cached()?;
        let asked =
            asked.filter(|_| self.inlined(dependencies, |name| library.has_word(name)) == 0);
        library.read(asked, &dependencies.iter().map(|(name, _)| name).collect::<Vec<_>>())
    }

    /// How many of `dependencies` a crate has to have inlined.
    fn inlined(&self, dependencies: &[(String, usize)], is_named: impl Fn(&str) -> bool) -> usize {
        let named = dependencies.iter().filter(|(name, _)| is_named(name));
        named.filter(|(_, position)| !self.provided.contains(position)).count()
    }
}

/// Whether `text` may use `name` as a crate's. A variable called `num` is no reason to build one.
fn names_crate(text: &str, name: &str) -> bool {
    text.match_indices(name).any(|(at, _)| {
        let before = text[..at].trim_end();
        let after = text[at + name.len()..].trim_start();
        after.starts_with("::")
            || after.starts_with("as ")
            || ["use", "crate", "::"].iter().any(|word| before.ends_with(word))
    })
}
