//! What the compiler is told when Cargo builds one crate: its options and its environment.

use std::cell::{Cell, RefCell};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use proc_macro2::{TokenStream, TokenTree};

use super::cargo::{Graph, JudgeCrate, Package, Project, Script, Scripts};
use super::error::{Error, Result};
use super::text::{Place, Text};
use super::tokens;
use crate::base::cache::Inputs;
use crate::base::edition::Edition;

/// Options that a judge's compiler sets or leaves unset, besides those that start with `target_`.
const JUDGES_OPTIONS: [&str; 7] =
    ["unix", "windows", "debug_assertions", "overflow_checks", "panic", "ONLINE_JUDGE", "atcoder"];
/// Options that are set only by tools other than a plain build.
const TOOLS_OPTIONS: [&str; 6] = ["test", "doc", "doctest", "clippy", "miri", "proc_macro"];

/// Whether neither a judge nor this computer has the target property `name = value`. Published
/// crates have code for dozens of such platforms, which would fill a bundle.
fn is_exotic(name: &str, value: &str) -> bool {
    use std::env::consts::{ARCH, OS};
    let known: &[&str] = match name {
        "target_os" => &["linux", "windows", "macos", OS],
        "target_arch" => &["x86_64", "x86", "aarch64", ARCH],
        "target_env" => &["gnu", "musl", "msvc", ""],
        "target_family" => &["unix", "windows"],
        "target_vendor" => &["unknown", "pc", "apple"],
        _ => return false,
    };
    !known.contains(&value)
}

/// A macro call that is to be loaded as the text that it expands to.
#[derive(Clone, PartialEq)]
pub struct WrittenOut {
    /// The root file of its crate.
    pub root: PathBuf,
    /// Its first token and its closing bracket.
    pub call: RangeInclusive<Place>,
    pub text: String,
}

/// A use of a procedural macro that is to be loaded as the text that the macro makes of it.
#[derive(Clone)]
pub struct Expanded {
    /// The root file of its crate.
    pub root: PathBuf,
    pub place: Place,
    /// The call or the whole item, as it was loaded.
    pub call: String,
    pub text: Text,
}

/// The macro calls that are to be loaded as their expansions.
#[derive(Clone, Default)]
pub struct Replacements {
    pub written: Vec<WrittenOut>,
    /// Each after those that it comes out of.
    pub expanded: Vec<Expanded>,
}

impl Replacements {
    pub fn extend(&mut self, more: Replacements) {
        self.written.extend(more.written);
        self.expanded.extend(more.expanded);
    }

    /// Those in the crate with this `root`.
    pub fn of(&self, root: &Path) -> Replacements {
        Replacements {
            written: self.written.iter().filter(|call| call.root == root).cloned().collect(),
            expanded: self.expanded.iter().filter(|call| call.root == root).cloned().collect(),
        }
    }

    pub fn count(&self) -> usize {
        self.written.len() + self.expanded.len()
    }

    pub fn are_all_in(&self, root: &Path) -> bool {
        self.of(root).count() == self.count()
    }
}

/// One crate, as Cargo would hand it to the compiler.
pub struct CrateContext<'a> {
    pub project: &'a Project,
    pub graph: &'a Graph,
    pub package: &'a Package,
    pub scripts: &'a Scripts<'a>,
    /// The crate's own name; a binary's keeps its hyphens.
    pub name: String,
    pub root: PathBuf,
    pub edition: Edition,
    pub bundle_edition: Edition,
    /// Whether it is the problem and not a library.
    pub is_solution: bool,
    /// The project's own dependency through which the crate is reached; `None` for its own.
    pub gateway: Option<&'a Package>,
    /// The crates that the judge provides, if the judge is known.
    pub judge_crates: Option<&'a [JudgeCrate]>,
    pub submission: bool,
    pub tunable: bool,
    pub replacements: Replacements,
    /// Every file and variable that was asked for.
    pub inputs: RefCell<Inputs>,
    /// Whether a local build script was asked, whose own inputs are unknown.
    pub volatile: Cell<bool>,
}

impl CrateContext<'_> {
    /// The value of a `cfg` option, or `None` if the judge's compiler is to decide.
    pub fn option(&self, name: &str, value: Option<&str>) -> Result<Option<bool>> {
        Ok(match (name, value) {
            ("true" | "false", None) => Some(name == "true"),
            ("submission", None) => Some(self.submission),
            ("tunable", None) => Some(self.tunable),
            ("feature", Some(feature)) => Some(self.package.features.contains(feature)),
            _ if TOOLS_OPTIONS.contains(&name) => Some(false),
            (_, Some(value)) if !self.package.local && is_exotic(name, value) => Some(false),
            _ if JUDGES_OPTIONS.contains(&name) || name.starts_with("target_") => None,
            _ => {
                let option = value.map_or(name.to_owned(), |value| format!("{name}={value:?}"));
                let script = self.script()?;
                let is_set = script.is_some_and(|script| script.cfgs.contains(&option));
                // The user may know of an option that their judge passes; a published crate cannot.
                (is_set || !self.package.local).then_some(is_set)
            }
        })
    }

    /// The output of the package's build script, if it has one.
    pub fn script(&self) -> Result<Option<Rc<Script>>> {
        let package = self.package;
        let Some(file) = package.script_file().filter(|_| package.built) else { return Ok(None) };
        if package.only_bundles(&String::from_utf8_lossy(&self.read(file)?)) {
            return Ok(None);
        }
        self.volatile.set(package.local);
        self.scripts.of(package).map(Some)
    }

    /// The variables that Cargo sets for this crate by itself.
    pub fn cargo_variables(&self) -> Vec<(String, String)> {
        let mut all = self.package.variables();
        all.push(("CARGO_CRATE_NAME".to_owned(), self.name.replace('-', "_")));
        all.extend(self.is_solution.then(|| ("CARGO_BIN_NAME".to_owned(), self.name.clone())));
        all
    }

    /// The variable `name` of the compiler's environment.
    pub fn variable(&self, name: &str) -> Result<Option<String>> {
        let own = self.cargo_variables().into_iter().find(|(known, _)| known == name);
        if own.is_some() || name == "CARGO_BIN_NAME" {
            return Ok(own.map(|(_, value)| value));
        }
        let set = self.script()?.and_then(|script| script.env.get(name).cloned());
        if set.is_some() || name == "OUT_DIR" {
            return Ok(set);
        }
        self.project.variable(name, &mut self.inputs.borrow_mut())
    }

    /// The value of a string made of literals, `concat!`, `stringify!` and `env!`.
    pub fn string(&self, expression: TokenStream) -> Result<String> {
        let tokens = tokens::flat(expression);
        let first = tokens::arguments(&tokens).next().unwrap_or_default();
        if let [literal @ TokenTree::Literal(_)] = first {
            return Ok(tokens::string(literal).unwrap_or_else(|| literal.to_string()));
        }
        match tokens::call(&first[first.len().saturating_sub(3)..]) {
            Some((name, inside)) if name == "concat" => {
                let parts = tokens::flat(inside.stream());
                tokens::arguments(&parts).map(|part| self.string(tokens::stream(part))).collect()
            }
            Some((name, inside)) if name == "env" => self.required_variable(inside.stream()),
            Some((name, inside)) if name == "stringify" => Ok(inside.stream().to_string()),
            _ => Err(Error::new(format!(
                "cannot work out `{}`: write it with literals, `concat!` and `env!`",
                tokens::stream(first)
            ))),
        }
    }

    /// The value of `env!` for the given arguments.
    pub fn required_variable(&self, arguments: TokenStream) -> Result<String> {
        let name = self.string(arguments)?;
        let unset = || Error::new(format!("the environment variable `{name}` is not set"));
        self.variable(&name)?.ok_or_else(unset)
    }

    pub fn is_procedural(&self) -> bool {
        !self.is_solution && self.package.is_procedural()
    }

    /// The error for a crate that cannot be inlined, because it does `what`.
    pub fn refuse(&self, what: &str) -> Error {
        let name = &self.package.name;
        let user = self.gateway.filter(|gateway| gateway.id != self.package.id);
        let user = user.map_or(String::new(), |user| format!(", a dependency of `{}`,", user.name));
        let way_out = self.way_out().map_or(String::new(), |advice| format!(", or {advice}"));
        Error::new(format!(
            "`{name}`{user} {what}, which cannot be inlined: do without it{way_out}"
        ))
    }

    /// How to leave this crate to the judge, if that may have it.
    fn way_out(&self) -> Option<String> {
        let gateway = self.gateway.filter(|gateway| gateway.is_published())?;
        let pass = format!("pass `--extern {}`", gateway.name);
        let Some(crates) = self.judge_crates else {
            return Some(format!("{pass} if the judge provides that"));
        };
        let offered = crates.iter().find(|offered| offered.name == gateway.name)?;
        if offered.matches(gateway) {
            return Some(pass);
        }
        let add = offered.add_command();
        Some(format!("take the judge's version with {add}, and {pass} unless `judge-crates` is on"))
    }

    /// Reads a file, which becomes an input of the bundle.
    pub fn read(&self, path: &Path) -> Result<Vec<u8>> {
        let unreadable = |error| Error::new(format!("cannot read {}: {error}", self.show(path)));
        self.inputs.borrow_mut().read(path).map_err(unreadable)
    }

    /// `path` as `file!()` gives it, without the folders above the project or package.
    pub fn show(&self, path: &Path) -> String {
        let name = Path::new(path.file_name().unwrap_or_default());
        path.strip_prefix(&self.package.base).unwrap_or(name).display().to_string()
    }
}
