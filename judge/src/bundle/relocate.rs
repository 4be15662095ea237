//! Makes each library a module of the bundle, and each path mean what it meant.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use proc_macro2::Span;

use super::cfg::{FALSE, TRUE, Truth};
use super::edition::Edition::E2021;
use super::error::{Error, Result};
use super::index::{CrateId, Index, Kind, Macro, Namespace, NodeId, Path, Rewrite, Target, Use};
use super::prune::Kept;
use super::resolve::Origin;
use super::text::{Edit, Edits};

/// The module, name and method of each trait that edition 2021 added to the prelude.
const PRELUDE_2021: [(&str, &str, &str); 3] = [
    ("convert", "TryFrom", "try_from"),
    ("convert", "TryInto", "try_into"),
    ("iter", "FromIterator", "from_iter"),
];

/// The changes to the crates of one bundle.
pub struct Layout {
    /// The module that holds each library, in the order of printing.
    pub modules: Vec<(CrateId, String)>,
    pub edits: HashMap<CrateId, Edits>,
    /// Declarations to add at the end of each crate's root.
    pub additions: HashMap<CrateId, Vec<String>>,
    /// Attributes and `extern crate` items for the root of the bundle.
    pub hoisted: BTreeSet<String>,
}

/// The new texts that expansions want for some tokens; `None` is the old text.
#[derive(Default)]
struct Wishes {
    texts: BTreeSet<Option<String>>,
    required: bool,
}

struct Relocator<'r, 'a> {
    index: &'r Index<'a>,
    solution: CrateId,
    modules: Vec<(CrateId, String)>,
    wishes: BTreeMap<(CrateId, usize, usize), Wishes>,
    /// The declarations that each module is to get, and when.
    additions: BTreeMap<(NodeId, String), Truth>,
    hoisted: BTreeSet<String>,
}

/// Lays out what is `kept` of `crates`, the last of which is the solution.
pub fn relocate(index: &Index, crates: &[CrateId], kept: &Kept) -> Result<Layout> {
    let (&solution, libraries) = crates.split_last().expect("a solution is a crate");
    let (modules, wishes, additions, hoisted) = Default::default();
    let mut relocator = Relocator { index, solution, modules, wishes, additions, hoisted };
    for &krate in
        libraries.iter().rev().filter(|&&krate| kept.contains_key(&index.crates[krate].root()))
    {
        relocator.add_module(krate, libraries);
    }
    for (&id, needs) in kept {
        relocator.definition(id);
        for (position, what) in index.nodes[id].uses.iter().enumerate() {
            relocator.import_prelude(id, what);
            match what {
                Use::Path(path, _) => {
                    let origins = needs.origins.iter().filter(|(at, _)| *at == position);
                    relocator.path(id, path, origins.map(|(_, origin)| origin).next());
                }
                Use::CrateVisibility(span) => {
                    relocator.wish(&(*span..*span), relocator.crate_visibility(id), false);
                }
                Use::Prefix(span, text) => relocator.insert(*span, span.byte_range().start, text),
                Use::Rewrite(Rewrite { span, with, optional }) => {
                    relocator.wish(span, with.clone(), !optional)
                }
                _ => {}
            }
        }
    }
    relocator.finish()
}

impl Relocator<'_, '_> {
    /// Names the module for `krate` as the solution names the crate, if that name is free.
    fn add_module(&mut self, krate: CrateId, libraries: &[CrateId]) {
        let (index, solution) = (self.index, &self.index.crates[self.solution]);
        let root = Target::Node(index.crates[krate].root());
        let direct =
            solution.externs.iter().filter(|(_, (target, by))| *target == root && by.is_none());
        let mut name =
            direct.map(|(name, _)| name).min().unwrap_or(&index.crates[krate].context.name).clone();
        let is_taken = |name: &String| {
            let found = index.resolve_in(solution.root(), name, Namespace::Type);
            let declares = |&by: &NodeId| matches!(&index.nodes[by].kind, Kind::ExternCrate { target, .. } if *target == root);
            let means_other = |(target, _): &(Target, _)| {
                *target != root
                    && (matches!(target, Target::Foreign(_))
                        || libraries
                            .iter()
                            .any(|&other| *target == Target::Node(index.crates[other].root())))
            };
            !found.targets.is_empty() && !found.via.first().is_some_and(declares)
                || solution.externs.get(name).is_some_and(means_other)
                || self.modules.iter().any(|(_, other)| other == name)
        };
        while is_taken(&name) {
            name.push('_');
        }
        self.modules.push((krate, name));
    }

    fn module_name(&self, node: NodeId) -> Option<&str> {
        let krate = self.index.nodes[node].krate;
        self.modules.iter().find(|(other, _)| *other == krate).map(|(_, name)| name.as_str())
    }

    /// The path of the library that holds `node`; `None` for the solution.
    fn library_path(&self, node: NodeId) -> Option<String> {
        self.module_name(node).map(|name| format!("crate::{name}"))
    }

    /// The name of an exported macro in the bundle, where all libraries export to one root.
    fn exported_name(&self, node: NodeId) -> Option<String> {
        Some(format!("{}__{}", self.module_name(node)?, self.index.nodes[node].name))
    }

    /// The path in the bundle of a crate or an exported macro.
    fn path_of(&self, target: &Target) -> String {
        match *target {
            Target::Foreign(ref name) => format!("::{name}"),
            Target::Node(node) => match (&self.index.nodes[node].kind, self.exported_name(node)) {
                (Kind::Macro(_), Some(name)) if self.is_made_by_macro(node) => {
                    format!("{}::{name}", self.library_path(node).unwrap_or_default())
                }
                (Kind::Macro(_), Some(name)) => format!("crate::{name}"),
                _ => self.library_path(node).unwrap_or_else(|| "crate".to_owned()),
            },
        }
    }

    fn wish(&mut self, span: &Range<Span>, text: Option<String>, required: bool) {
        let Some(author) = self.index.author(span.start) else { return };
        let (start, end) = (span.start.byte_range().start, span.end.byte_range().end);
        let wishes = self.wishes.entry((author, start, end)).or_default();
        wishes.texts.insert(text);
        wishes.required |= required;
    }

    /// Inserts `text` at the offset `at` of the crate that holds `span`.
    fn insert(&mut self, span: Span, at: usize, text: &str) {
        let Some(author) = self.index.author(span) else { return };
        self.wishes.entry((author, at, at)).or_default().texts.insert(Some(text.to_owned()));
    }

    fn append(&mut self, span: Span, text: String) {
        self.insert(span, span.byte_range().end, &text);
    }

    /// What `crate` becomes in a `pub(crate)` of `node`, which must not reach the solution.
    fn crate_visibility(&self, node: NodeId) -> Option<String> {
        let (index, path) = (self.index, self.library_path(node)?);
        let modules = index.ancestors(node).skip(1).filter(|&outer| index.module(outer) == outer);
        let as_written = index.nodes[node].extent.is_some();
        Some(if as_written && modules.count() == 2 {
            "super".to_owned()
        } else {
            format!("in {path}")
        })
    }

    /// Imports what the prelude of 2021 has, for a library that lands in an older edition.
    fn import_prelude(&mut self, id: NodeId, what: &Use) {
        let (index, context) = (self.index, &self.index.crate_of(id).context);
        if context.is_solution || context.edition < E2021 || context.bundle_edition >= E2021 {
            return;
        }
        let names = match what {
            Use::Path(path, _) => &path.segments[..],
            Use::Method(name, _) | Use::Member(name) => std::slice::from_ref(name),
            _ => return,
        };
        for (module, name, method) in PRELUDE_2021 {
            if names.iter().any(|used| used == name || used == method)
                && index.resolve_in(index.module(id), name, Namespace::Type).targets.is_empty()
            {
                self.add(index.module(id), format!("use std::{module}::{name};"), &TRUE);
            }
        }
    }

    fn add(&mut self, module: NodeId, declaration: String, condition: &Truth) {
        let when = self.additions.entry((module, declaration)).or_insert(FALSE);
        *when = when.or(condition);
    }

    /// Moves an exported macro or an `extern crate`.
    fn definition(&mut self, id: NodeId) {
        let (index, node) = (self.index, &self.index.nodes[id]);
        let (name, in_library) = (escaped(&node.name), node.krate != self.solution);
        match &node.kind {
            Kind::Macro(Macro { exported: true, name: span, hides, body, .. }) if in_library => {
                let exported = self.exported_name(id);
                let path = self.path_of(&Target::Node(id));
                self.wish(&(*span..*span), exported, true);
                self.add(
                    index.crate_of(id).root(),
                    format!("pub use {path} as {name};"),
                    &node.condition,
                );
                if *hides {
                    let rule = format!("($($all:tt)*) => {{ {path}! {{ $($all)* }} }}");
                    self.append(body.span_close(), format!("\nmacro_rules! {name} {{ {rule} }}"));
                }
                if self.is_made_by_macro(id) {
                    self.pass_up(id, &self.exported_name(id).unwrap_or_default());
                }
            }
            Kind::ExternCrate { target, span, macro_use } => {
                self.extern_crate(id, target, span, *macro_use)
            }
            _ => {}
        }
    }

    fn is_made_by_macro(&self, node: NodeId) -> bool {
        self.index.ancestors(node).any(|outer| matches!(self.index.nodes[outer].kind, Kind::Call))
    }

    /// Re-exports the macro `id` from its module up to its library's root, since no path may lead
    /// through the bundle's root to a macro that another made.
    fn pass_up(&mut self, id: NodeId, name: &str) {
        let (index, mut path) = (self.index, name.to_owned());
        for module in index.ancestors(id).filter(|&outer| index.module(outer) == outer) {
            self.add(module, format!("pub use {path};"), &index.nodes[id].condition);
            path = format!("self::{}::{name}", escaped(&index.nodes[module].name));
        }
    }

    fn extern_crate(&mut self, id: NodeId, target: &Target, span: &Range<Span>, macro_use: bool) {
        let (index, node) = (self.index, &self.index.nodes[id]);
        let (name, scope) = (escaped(&node.name), index.scope(id));
        let text = match target {
            Target::Foreign(_) if node.krate == self.solution => return,
            Target::Foreign(original) => {
                let standard = ["std", "core", "alloc"].contains(&&**original);
                if macro_use && !standard {
                    self.hoisted.insert(format!("#[macro_use] extern crate {original} as _;"));
                }
                let declared = index.crates[self.solution].externs.contains_key("alloc");
                if &**original == "alloc" && !declared {
                    self.hoisted.insert("extern crate alloc;".to_owned());
                }
                format!("extern crate {original} as {name};")
            }
            Target::Node(root) if index.nodes[*root].krate == self.solution => return,
            Target::Node(root) if self.is_at_hand(scope, &node.name, *root) => {
                return self.wish(span, Some(String::new()), true);
            }
            Target::Node(_) => format!("use {} as {name};", self.path_of(target)),
        };
        let bindings = index.nodes[scope].names.get(&node.name).into_iter().flatten();
        let visibility = match bindings
            .filter(|binding| binding.node == id)
            .find_map(|binding| binding.within)
        {
            None => "pub ",
            Some(within) if within == index.module(id) => "",
            Some(_) => "pub(crate) ",
        };
        self.wish(span, Some(format!("{}{visibility}{text}", node.condition.guard())), true);
    }

    /// Whether `name` in `scope` is the module of the library `root` as it stands.
    fn is_at_hand(&self, scope: NodeId, name: &str, root: NodeId) -> bool {
        scope == self.index.crates[self.solution].root() && self.module_name(root) == Some(name)
    }

    /// Moves the start of `path`, which is written in the node `id`.
    fn path(&mut self, id: NodeId, path: &Path, origin: Option<&Origin>) {
        let (index, head) = (self.index, path.head..path.head);
        let (name, module) = (escaped(&path.segments[0]), index.module(id));
        let text = match origin {
            _ if name == "crate" => return self.wish(&head, self.library_path(id), true),
            None => return,
            Some(Origin::Root) => {
                format!("{}::{name}", self.path_of(&Target::Node(index.crate_of(id).root())))
            }
            Some(Origin::Prelude(target)) => {
                let bare = path.colons.is_none();
                let provided = match *target {
                    Target::Foreign(ref original) => {
                        **original == name
                            || name == "std"
                            || original.contains(':')
                            || index.nodes[id].krate == self.solution
                                && index.crate_of(id).externs[&name].1.is_some()
                    }
                    Target::Node(node) if index.nodes[node].krate == self.solution => true,
                    Target::Node(node) => {
                        bare && index.nodes[node].parent.is_none()
                            && self.is_at_hand(module, &name, node)
                    }
                };
                if provided {
                    return;
                } else if bare && (!path.imports || path.expanded) {
                    // An import leaves the path as it is, for a macro to match or print.
                    let (full, condition) = (self.path_of(target), &index.nodes[id].condition);
                    let renamed = if full.ends_with(&format!("::{name}")) {
                        String::new()
                    } else {
                        format!(" as {name}")
                    };
                    return self.add(module, format!("use {full}{renamed};"), condition);
                }
                self.path_of(target)
            }
        };
        if let Kind::Import(import) = &index.nodes[id].kind
            && let Some(last) = import.last.filter(|_| path.segments.len() == 1)
            && !text.ends_with(&format!("::{name}"))
        {
            self.append(last, format!(" as {name}"));
        }
        if let Some(colons) = &path.colons {
            self.wish(colons, Some(String::new()), true);
        }
        self.wish(&head, Some(text), true);
    }

    fn finish(mut self) -> Result<Layout> {
        let index = self.index;
        let (mut edits, mut additions) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
        for (krate, name) in &self.modules {
            let edit = |range: &Range<usize>| Edit::insert(range.end, format!("::{name}"));
            edits.insert(*krate, index.crates[*krate].dollar_crates.iter().map(edit).collect());
        }
        for ((module, declaration), when) in std::mem::take(&mut self.additions) {
            let (node, declaration) = (&index.nodes[module], when.guard() + &declaration);
            match node.body.as_ref().and_then(|body| Some((index.author(body.end)?, body.end))) {
                Some((author, close)) if node.parent.is_some() => {
                    let at = close.byte_range().start;
                    edits.entry(author).or_default().push(Edit::insert(at, declaration + "\n"));
                }
                _ => additions.entry(node.krate).or_default().push(declaration),
            }
        }
        for ((krate, start, end), mut wishes) in self.wishes {
            let text = &index.crates[krate].source.text;
            if wishes.texts.len() > 1 && wishes.required {
                let cause = format!(
                    "`{}` has to read differently for different uses of one macro: write it outside the macro, or use `$crate`",
                    &text[start..end]
                );
                return Err(Error::new(cause).at(text.place(start)));
            } else if let (Some(Some(with)), true) =
                (wishes.texts.pop_first(), wishes.texts.is_empty())
            {
                let erases = with.is_empty() && !text[start..end].starts_with("::");
                let edit =
                    if erases { text.erase(start..end) } else { Edit::new(start..end, with) };
                edits.entry(krate).or_default().push(edit);
            }
        }
        let edits = edits.into_iter().map(|(krate, edits)| (krate, edits.into())).collect();
        Ok(Layout { modules: self.modules, edits, additions, hoisted: self.hoisted })
    }
}

/// `name` as an identifier of any edition.
fn escaped(name: &str) -> String {
    let is_keyword = name == "gen" || syn::parse_str::<syn::Ident>(name).is_err();
    let can_be_raw = !Path::is_keyword(name) && !["Self", "_", ""].contains(&name);
    if is_keyword && can_be_raw { format!("r#{name}") } else { name.to_owned() }
}
