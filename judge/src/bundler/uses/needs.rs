//! What follows from keeping one node.

use std::rc::Rc;

use proc_macro2::Span;

use super::Reference;
use super::traits::{Mention, Owner};
use crate::bundler::error::{Error, Result};
use crate::bundler::names::standard::{FLOATS, RARE_TYPES, is_in_std};
use crate::bundler::names::{
    Found, Kind, Namespace, NodeId, Origin, Path, PathRole, Piece, Target, Tree,
};

/// Something that holds of a bundle.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Fact {
    /// The node stays.
    Node(NodeId),
    /// This text stays, for every expansion that it is part of.
    Piece(Piece),
    /// A method of this name is called with so many arguments, inside this module or anywhere.
    Called(Rc<str>, usize, Option<NodeId>),
    /// A path names this item of this type.
    OfType(NodeId, Rc<str>),
    /// A path names this item of some type, so perhaps of a trait.
    OfTrait(Rc<str>),
    /// This item of any type may be used.
    OfAny(Rc<str>),
    /// There may be a value of this one of the [`RARE_TYPES`].
    StdType(&'static str),
    EveryMember,
    Everything,
}

#[derive(Default)]
pub struct Needs {
    pub facts: Vec<Fact>,
    /// The paths whose first name a bundle has to provide.
    pub origins: Vec<(Path, Origin)>,
    /// Where it uses a procedural macro.
    pub procedural: Option<Span>,
    /// The members for whose sake a trait may have to be in scope.
    pub(super) mentions: Vec<Mention>,
}

impl Needs {
    /// Resolves the `references` of the node `id`.
    pub(super) fn of(tree: &Tree, id: NodeId, references: &[Reference]) -> Result<Needs> {
        let node = &tree.nodes[id];
        let mut needs = Needs::default();
        let inseparable = node.children.iter().filter(|&&child| !tree.nodes[child].removable);
        needs.keep(inseparable.copied().chain(node.parent));
        needs.facts.extend(node.piece.map(Fact::Piece));
        match &node.kind {
            Kind::Refused(error) => return Err(error.clone()),
            Kind::ExternCrate { target: Target::Node(root), span, .. } => {
                refuse(tree, [*root], span.end)?;
                needs.keep([*root]);
            }
            Kind::Import(_) if tree.imports_procedural(id) => return Ok(needs),
            Kind::Member { .. } => needs.keep(tree.declarations(id)),
            _ => {}
        }
        for reference in references {
            needs.facts.extend(rare_types(reference).into_iter().map(Fact::StdType));
            match reference {
                Reference::Float => {}
                Reference::Path(path, role) => needs.path(tree, id, path, *role)?,
                Reference::Method(name, arguments) => {
                    let name = Rc::<str>::from(&name[..]);
                    let modules = tree.ancestors(id).filter(|&outer| tree.module(outer) == outer);
                    let called = |place| Fact::Called(name.clone(), *arguments, place);
                    needs.facts.extend(modules.map(Some).chain([None]).map(called));
                    needs.mentions.push(Mention::Called(name, *arguments));
                }
                Reference::Member(name) => needs.any_member(name),
                Reference::EveryMember => {
                    needs.facts.push(Fact::EveryMember);
                    needs.mentions.push(Mention::Any);
                }
                Reference::Everything => needs.facts.push(Fact::Everything),
            }
        }
        Ok(needs)
    }

    fn keep(&mut self, nodes: impl IntoIterator<Item = NodeId>) {
        self.facts.extend(nodes.into_iter().map(Fact::Node));
    }

    fn any_member(&mut self, name: &str) {
        self.facts.push(Fact::OfAny(name.into()));
        self.trait_member(name, None);
    }

    fn trait_member(&mut self, name: &str, owner: Option<Owner>) {
        self.facts.push(Fact::OfTrait(name.into()));
        self.mentions.push(Mention::Named(name.into(), owner));
    }

    fn path(&mut self, tree: &Tree, from: NodeId, path: &Path, role: PathRole) -> Result<()> {
        let mut origin = None;
        for &namespace in role.namespaces() {
            let found = tree.resolve(path, from, namespace);
            let is = |wanted: fn(&Kind) -> bool| {
                found.nodes().any(|node| wanted(&tree.nodes[node].kind))
            };
            if is(|kind| matches!(kind, Kind::Procedural(_))) {
                // The bundle has its expansion, and needs no way to it.
                self.procedural = self.procedural.or((role != PathRole::Any).then_some(path.head));
                continue;
            }
            let irrelevant = match role {
                // It is a variable, and no constant that a procedural macro is yet to define.
                PathRole::Pattern
                    if found.via.iter().any(|&by| tree.nodes[by].macro_input.is_some()) =>
                {
                    found.targets.is_empty() && !path.last().contains(char::is_uppercase)
                }
                PathRole::Pattern => {
                    is(|kind| matches!(kind, Kind::Other))
                        && !is(|kind| !matches!(kind, Kind::Other))
                }
                PathRole::Derive | PathRole::Attribute => is(|kind| matches!(kind, Kind::Macro(_))),
                // A lone name among unknown tokens is no crate.
                PathRole::Any => {
                    path.segments.len() == 1
                        && !path.imports
                        && namespace == Namespace::Type
                        && found.origin.is_some()
                }
                PathRole::Only(_) => false,
            };
            if irrelevant {
                continue;
            }
            if let Some(hiding) = found.leak {
                let name = &tree.nodes[hiding].name;
                let library = &tree.crate_of(hiding).context;
                let cause = format!(
                    "a glob of `{}` would bring the `{name}` that a private one hides: \
                     import the `{name}` that you mean by name, next to that glob",
                    library.name
                );
                return Err(Error::new(cause).at(tree.place(path.head)));
            }
            if found
                .targets
                .iter()
                .any(|target| matches!(target, Target::Foreign(path) if !is_in_std(path)))
            {
                // A crate that is out of sight may take or give any type.
                self.facts.extend(RARE_TYPES.map(Fact::StdType));
            }
            let support = tree.support(&found);
            refuse(tree, support.iter().copied(), path.head)?;
            self.keep(support);
            origin = origin.or(found.origin.clone());
            if !path.imports && namespace != Namespace::Macro {
                self.associated(tree, path, &found);
            }
        }
        self.origins.extend(origin.map(|origin| (path.clone(), origin)));
        Ok(())
    }

    /// Records the associated items that `path` ends with.
    fn associated(&mut self, tree: &Tree, path: &Path, found: &Found) {
        let [_, rest @ ..] = &path.segments[..] else { return };
        for &(node, at) in &found.associated {
            let name: Rc<str> = path.segments[at][..].into();
            for target in tree.underlying(node, 0) {
                self.trait_member(&name, Owner::of(tree, &target));
                match target {
                    Some(Target::Node(ty)) => self.facts.push(Fact::OfType(ty, name.clone())),
                    Some(Target::Foreign(_)) => {}
                    None => self.facts.push(Fact::OfAny(name.clone())),
                }
            }

            path.segments[at + 1..].iter().for_each(|name| self.any_member(name));
        }
        let foreign = found.targets.iter().any(|target| matches!(target, Target::Foreign(_)));
        if foreign || found.targets.is_empty() && found.associated.is_empty() {
            // A foreign or generic type has only traits' items, but one of those may be any type.
            let owner = Owner::before_last(path, found);
            rest.iter().for_each(|name| self.trait_member(name, owner));
            if !foreign {
                rest.iter().skip(1).for_each(|name| self.any_member(name));
            }
        }
    }
}

/// Those of the [`RARE_TYPES`] that `reference` may lead to. The standard library has no way to
/// them from other types but by these names.
fn rare_types(reference: &Reference) -> Vec<&'static str> {
    let names = match reference {
        Reference::Path(path, _) => &path.segments[..],
        Reference::Method(name, _) | Reference::Member(name) => std::slice::from_ref(name),
        Reference::Float => return vec![FLOATS],
        Reference::EveryMember | Reference::Everything => return RARE_TYPES.to_vec(),
    };
    let rare_type = |name: &String| match name.as_str() {
        "c_double" | "c_float" => Some(FLOATS),
        _ if name.ends_with("f32") || name.ends_with("f64") => Some(FLOATS),
        _ if is_float_intrinsic(name) => Some(FLOATS),
        _ if name.starts_with(char::is_lowercase) => None,
        _ => RARE_TYPES.into_iter().find(|rare| rare == name),
    };
    names.iter().filter_map(rare_type).collect()
}

/// Whether `name` may be a function of `std::arch` that takes or gives floats.
fn is_float_intrinsic(name: &str) -> bool {
    let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    name.starts_with("_mm") && has(&["_ps", "_pd", "_ss", "_sd"])
        || name.starts_with('v') && has(&["_f32", "_f64"])
}

/// Fails if one of `nodes` is a crate that cannot be bundled, which the code at `span` uses.
fn refuse(tree: &Tree, nodes: impl IntoIterator<Item = NodeId>, span: Span) -> Result<()> {
    nodes.into_iter().try_for_each(|node| match &tree.nodes[node].kind {
        Kind::Refused(error) => Err(error.clone().at(tree.place(span))),
        _ => Ok(()),
    })
}
