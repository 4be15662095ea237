//! The packages that a problem can use, with the features that Cargo gives each.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use super::{Package, Project, cargo, host, parse, selector, stdout, strings, text};
use crate::base::cache::{Inputs, hash};
use crate::base::json::Json;
use crate::bundler::cfg::{FALSE, TRUE, Truth};
use crate::bundler::error::{Error, Result};

/// The project's package and all that it depends on.
pub struct Graph {
    pub packages: Vec<Package>,
    /// The position of the project's own package.
    pub root: usize,
    /// What its examples use besides, as [`Package::dependencies`]. Empty unless they are bundled.
    pub dev_dependencies: Vec<(String, usize)>,
    /// The manifests and other files that decide all this.
    pub inputs: Inputs,
}

impl Project {
    /// The features in use, with those that they imply.
    pub(super) fn enabled_features(&self) -> BTreeSet<String> {
        let mut features = BTreeSet::new();
        let mut pending = self.features.clone().unwrap_or_else(|| vec!["default".to_owned()]);
        while let Some(feature) = pending.pop() {
            let implied = &self.package["features"][feature.as_str()];
            if *implied != Json::Null && features.insert(feature) {
                pending.extend(strings(implied).map(str::to_owned));
            }
        }
        features
    }
}

impl Graph {
    pub fn of(project: &Project) -> Result<Graph> {
        let declared = project.package["dependencies"].elements();
        if declared.iter().any(|dependency| project.links(dependency)) {
            return Graph::resolved(project);
        }
        let features = project.enabled_features();
        let packages = vec![Package::new(project, &project.package, features)?];
        Ok(Graph {
            inputs: inputs(project, &packages),
            packages,
            root: 0,
            dev_dependencies: Vec::new(),
        })
    }

    /// Cargo takes longer to resolve than we take to bundle, so its answers are cached for as long
    /// as the files that they came from stay the same.
    fn resolved(project: &Project) -> Result<Graph> {
        let key =
            format!("graph-{}", hash((&project.root, &project.features, project.is_for_examples)));
        if let Some(entry) = project.cache().get(&key)
            && let [targets, metadata, tree] = &entry.fields[..]
            && let Ok(graph) = Graph::read(project, metadata, tree)
            && graph.targets() == *targets
        {
            return Ok(graph);
        }
        let ask = |arguments: &[&str]| {
            stdout(cargo(&project.manifest(), arguments).args(project.feature_flags()))
        };
        let all = ["metadata", "--format-version", "1"];
        // Offline, the packages of other platforms may be missing.
        let for_host = || ask(&[&all[..], &["--filter-platform", &host()?]].concat());
        let metadata = ask(&all).or_else(|error| for_host().map_err(|_| error))?;
        // `metadata` merges the features that tests and build scripts ask for; `tree` does not.
        let own = selector(text(&project.package, "id"));
        let edges = match project.is_for_examples {
            true => "--edges=normal,dev,no-proc-macro",
            false => "--edges=normal,no-proc-macro",
        };
        let tree = ask(&["tree", &own, edges, "--prefix=none", "--format={f}|{p}"])?;
        let graph = Graph::read(project, &metadata, &tree)?;
        project.cache().put(&key, &graph.inputs, &[&graph.targets(), &metadata, &tree]);
        Ok(graph)
    }

    fn read(project: &Project, metadata: &str, tree: &str) -> Result<Graph> {
        let metadata = parse(metadata)?;
        let all = metadata["packages"].elements();
        let position: HashMap<_, _> = all.iter().map(|one| text(one, "id")).zip(0..).collect();
        let nodes = metadata["resolve"]["nodes"].elements();
        let nodes: HashMap<_, _> = nodes.iter().map(|node| (text(node, "id"), node)).collect();
        let (mut packages, mut users) = (Vec::new(), vec![Vec::new(); all.len()]);
        let mut dev_dependencies = Vec::new();
        for one in all {
            let is_own = one["id"] == project.package["id"];
            let node = nodes.get(text(one, "id")).copied().unwrap_or(&Json::Null);
            let mut lines = tree.lines().filter_map(|line| line.split_once('|'));
            let line = lines.find(|(_, name)| is_listed_as(one, name));
            let features = match line {
                Some((features, _)) => features.split_terminator(',').map(str::to_owned).collect(),
                None => strings(&node["features"]).map(str::to_owned).collect(),
            };
            let mut package =
                Package { built: line.is_some(), ..Package::new(project, one, features)? };
            for edge in node["deps"].elements() {
                let kinds = edge["dep_kinds"].elements();
                let is_normal = |kind: &Json| kind["kind"] == Json::Null;
                let list = match kinds.iter().any(is_normal) {
                    true => &mut package.dependencies,
                    false => &mut dev_dependencies,
                };
                let kinds =
                    kinds.iter().filter(|kind| is_normal(kind) || is_own && project.links(kind));
                let when = kinds.fold(FALSE, |when, kind| when.or(&platform(text(kind, "target"))));
                if when != FALSE
                    && let Some(&other) = position.get(text(edge, "pkg"))
                {
                    users[other].push((packages.len(), when));
                    list.push((text(edge, "name").to_owned(), other));
                }
            }
            packages.push(package);
        }
        let root = position.get(text(&project.package, "id"));
        let root = *root.ok_or_else(|| Error::new("cargo does not list the project's package"))?;
        let mut known = HashMap::from([(root, TRUE)]);
        for (position, package) in packages.iter_mut().enumerate() {
            package.condition = condition(position, &users, &mut known);
        }
        Ok(Graph { inputs: inputs(project, &packages), packages, root, dev_dependencies })
    }

    /// Changes with the files that make a target or an input by being there.
    fn targets(&self) -> String {
        let implicit = ["Cargo.toml", "build.rs", "src/lib.rs"];
        let exists = |package: &Package| implicit.map(|file| package.dir.join(file).exists());
        hash((self.inputs.encode(), self.packages.iter().map(exists).collect::<Vec<_>>()))
    }
}

/// Whether `cargo tree` means `package` by `title`, which is `NAME vVERSION (SOURCE)` and has no
/// source for the default registry.
fn is_listed_as(package: &Json, title: &str) -> bool {
    let name = format!("{} v{}", text(package, "name"), text(package, "version"));
    let Some(rest) = title.trim_end_matches(" (*)").strip_prefix(&name) else { return false };
    let listed = rest.strip_prefix(" (").and_then(|rest| rest.strip_suffix(')'));
    let source = text(package, "source");
    match (listed, source.strip_prefix("git+")) {
        // The hash after its `#` is cut short.
        (Some(listed), Some(url)) => url.starts_with(listed),
        (Some(listed), None) if source.is_empty() => {
            Path::new(text(package, "manifest_path")).parent() == Some(Path::new(listed))
        }
        (Some(listed), None) => listed.starts_with("registry "),
        (None, git) => rest.is_empty() && git.is_none() && !source.is_empty(),
    }
}

/// The condition of a `[target.'...'.dependencies]` table.
fn platform(target: &str) -> Truth {
    let predicate = target.strip_prefix("cfg(").and_then(|rest| rest.strip_suffix(')'));
    predicate.map_or(TRUE, |predicate| Truth::Open(predicate.to_owned()))
}

/// When `package` is needed, given the `users` of each package and when they need it.
fn condition(
    package: usize,
    users: &[Vec<(usize, Truth)>],
    known: &mut HashMap<usize, Truth>,
) -> Truth {
    if !known.contains_key(&package) {
        let ways =
            users[package].iter().map(|(user, when)| condition(*user, users, known).and(when));
        let any = ways.fold(FALSE, |any, way| any.or(&way));
        known.insert(package, any);
    }
    known[&package].clone()
}

fn inputs(project: &Project, packages: &[Package]) -> Inputs {
    let local = packages.iter().filter(|package| package.local);
    let folders = local.flat_map(|package| package.dir.ancestors());
    let manifests = folders.map(|folder| folder.join("Cargo.toml"));
    let configs = project.root.ancestors().map(|folder| folder.join(".cargo/config.toml"));
    let files = manifests.chain(configs).chain([project.workspace.join("Cargo.lock")]);
    Inputs::of(files.collect::<BTreeSet<_>>()).without_missing()
}
