//! What follows from keeping one node.

use std::rc::Rc;

use super::{Fact, Pruner};
use crate::bundle::error::{Error, Result};
use crate::bundle::index::{Index, Kind, Namespace, NodeId, Path, Role, Target, Use};
use crate::bundle::resolve::{Found, Origin};

#[derive(Default)]
pub struct Needs {
    pub facts: Vec<Fact>,
    /// The uses, by position, whose first name a bundle has to provide.
    pub origins: Vec<(usize, Origin)>,
}

impl Pruner {
    pub(super) fn needs(&mut self, index: &Index, id: NodeId) -> Result<Rc<Needs>> {
        if let Some(needs) = self.needs.get(&id) {
            return Ok(needs.clone());
        }
        let (node, mut needs) = (&index.nodes[id], Needs::default());
        let inseparable = |&&child: &&NodeId| {
            index.nodes[child].extent.is_none() || index.nodes[child].with_parent
        };
        needs.keep(node.children.iter().filter(inseparable).copied().chain(node.parent));
        match &node.kind {
            Kind::Refused(error) => return Err(error.clone()),
            Kind::ExternCrate { target: Target::Node(root), span, .. } => {
                refuse(index, [*root], span.end)?;
                needs.keep([*root]);
            }
            Kind::Member { .. } => needs.keep(declarations(index, id)),
            _ => {}
        }
        for (position, what) in node.uses.iter().enumerate() {
            match what {
                Use::Path(path, role) => needs.path(index, id, position, path, *role)?,
                Use::Method(name, arguments) => {
                    let modules = index.ancestors(id).filter(|&outer| index.module(outer) == outer);
                    let (name, places) =
                        (Rc::<str>::from(&name[..]), modules.map(Some).chain([None]));
                    needs
                        .facts
                        .extend(places.map(|place| Fact::Called(name.clone(), *arguments, place)));
                }
                Use::Member(name) => needs.any_member(name),
                Use::EveryMember => needs.facts.push(Fact::EveryMember),
                Use::Everything => needs.facts.push(Fact::Everything),
                Use::Fault(error) => return Err(error.clone()),
                Use::CrateVisibility(_) | Use::Prefix(..) | Use::Suffix(..) | Use::Rewrite(_) => {}
            }
        }
        let names_member = |fact: &&Fact| {
            matches!(fact, Fact::Called(.., None) | Fact::OfTrait(_) | Fact::EveryMember)
        };
        let members: Vec<_> = needs.facts.iter().filter(names_member).cloned().collect();
        if !members.is_empty() {
            needs.keep(self.traits_for(index, id, &members));
        }
        let needs = Rc::new(needs);
        self.needs.insert(id, needs.clone());
        Ok(needs)
    }
}

impl Needs {
    fn keep(&mut self, nodes: impl IntoIterator<Item = NodeId>) {
        self.facts.extend(nodes.into_iter().map(Fact::Node));
    }

    fn any_member(&mut self, name: &str) {
        self.facts.extend([Fact::OfAny(name.into()), Fact::OfTrait(name.into())]);
    }

    fn path(
        &mut self,
        index: &Index,
        from: NodeId,
        position: usize,
        path: &Path,
        role: Role,
    ) -> Result<()> {
        for &namespace in role.namespaces() {
            let found = index.resolve(path, from, namespace);
            let is = |wanted: fn(&Kind) -> bool| {
                found.nodes().any(|node| wanted(&index.nodes[node].kind))
            };
            let irrelevant = match role {
                Role::Pattern => {
                    is(|kind| matches!(kind, Kind::Other))
                        && !is(|kind| !matches!(kind, Kind::Other))
                }
                Role::Derive | Role::Attribute => is(|kind| matches!(kind, Kind::Macro(_))),
                // A lone name among unknown tokens is no crate.
                Role::Any => {
                    path.segments.len() == 1
                        && !path.imports
                        && namespace == Namespace::Type
                        && found.origin.is_some()
                }
                Role::Only(_) => false,
            };
            if irrelevant {
                continue;
            }
            if let Some(hiding) = found.leak {
                let (name, library) = (&index.nodes[hiding].name, &index.crate_of(hiding).context);
                let cause = format!(
                    "a glob of `{}` would bring the `{name}` that a private one hides: \
                     import the `{name}` that you mean by name, next to that glob",
                    library.name
                );
                return Err(Error::new(cause).at(index.place(path.head)));
            }
            let support = index.support(&found);
            refuse(index, support.iter().copied(), path.head)?;
            self.keep(support);
            self.origins.extend(found.origin.clone().map(|origin| (position, origin)));
            if !path.imports && namespace != Namespace::Macro {
                self.associated(index, path, &found);
            }
        }
        Ok(())
    }

    /// Records the associated items that `path` ends with.
    fn associated(&mut self, index: &Index, path: &Path, found: &Found) {
        let [_, rest @ ..] = &path.segments[..] else { return };
        for &(node, at) in &found.associated {
            let name: Rc<str> = path.segments[at][..].into();
            for target in index.underlying(node, 0) {
                match target {
                    Some(Target::Node(ty)) => self.facts.push(Fact::OfType(ty, name.clone())),
                    Some(Target::Foreign(_)) => {}
                    None => self.facts.push(Fact::OfAny(name.clone())),
                }
            }
            self.facts.push(Fact::OfTrait(name));
            path.segments[at + 1..].iter().for_each(|name| self.any_member(name));
        }
        let foreign = found.targets.iter().any(|target| matches!(target, Target::Foreign(_)));
        if foreign || found.targets.is_empty() && found.associated.is_empty() {
            // A foreign or generic type has only traits' items, but one of those may be any type.
            self.facts.extend(rest.iter().map(|name| Fact::OfTrait(name[..].into())));
            if !foreign {
                rest.iter().skip(1).for_each(|name| self.any_member(name));
            }
        }
    }
}

/// Fails if one of `nodes` is a crate that cannot be bundled, which the code at `span` uses.
fn refuse(
    index: &Index,
    nodes: impl IntoIterator<Item = NodeId>,
    span: proc_macro2::Span,
) -> Result<()> {
    nodes.into_iter().try_for_each(|node| match &index.nodes[node].kind {
        Kind::Refused(error) => Err(error.clone().at(index.place(span))),
        _ => Ok(()),
    })
}

/// The members of a trait that `member`, in an impl, defines.
pub(super) fn declarations(index: &Index, member: NodeId) -> Vec<NodeId> {
    let mut outer = index.ancestors(member).skip(1);
    let Some(block) = outer.find(|&node| !matches!(index.nodes[node].kind, Kind::Call)) else {
        return Vec::new();
    };
    let Kind::Impl(crate::bundle::index::Impl { implemented: Some(path), .. }) =
        &index.nodes[block].kind
    else {
        return Vec::new();
    };
    let traits = index.resolve(path, block, Namespace::Type);
    let members = traits.nodes().flat_map(|found| index.members(found));
    members.filter(|&other| index.nodes[other].name == index.nodes[member].name).collect()
}
