//! Bringing a project's tool, library and manual to this version, with none of its owner's work lost.
//!
//! The whole plan is made before anything changes. A file is put aside before another takes its
//! place, each is written in one step, and the record comes last. So an upgrade that is interrupted
//! loses nothing, and running it again finishes it.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::merge::Document;
use super::record::{Fingerprints, fingerprint};
use super::shipped::{self, Files, LIBRARY, OWN_MODULE, Ownership, RECORD};
use super::{clash, in_the_way, prelude};
use crate::base::error::{Context, Result, Shown, fail};
use crate::base::files;
use crate::project::scaffold::first_free;

const MANIFEST: &str = "Cargo.toml";

/// These decide what a bundle holds, so an upgrade neither adds nor changes one.
const SETTINGS: &str = "package.metadata.goishi.";

/// What an upgrade will do. Files are named by their path from the root.
#[derive(Default)]
pub struct UpgradePlan {
    pub root: PathBuf,
    /// A new folder, for the user's versions of what is replaced.
    pub aside: PathBuf,
    /// What the user edited or put in the way. It moves to `aside`.
    pub displaced: Vec<String>,
    /// What will hold the changes of both sides. A copy goes to `aside`.
    pub merged: Vec<String>,
    /// What the user should know besides.
    pub notes: Vec<String>,
    pub written: Files,
    pub removed: Vec<String>,
    record: String,
}

impl UpgradePlan {
    /// Plans the upgrade of the project that `dir` is in.
    pub fn plan(dir: &Path) -> Result<UpgradePlan> {
        let root = project_root(dir)?;
        let mut shipped = shipped::files()?;
        if shipped::are_a_users(&shipped) {
            fail!(
                "this is a project's own copy of the tool; install a newer one from goishi's \
                 repository, and run `goishi-judge upgrade`"
            );
        }
        let record = Fingerprints::read(&root)?;
        let aside = root.join(first_free("before-upgrade", |name| !root.join(name).exists()));
        let mut upgrade = UpgradePlan { root, aside, ..UpgradePlan::default() };

        for name in upgrade.clashes(&shipped, &record)? {
            if name == OWN_MODULE {
                // Theirs serves the same purpose.
                shipped = clash::without_own_module(shipped)?;
                continue;
            }
            shipped = clash::rename(shipped, &name);
            let ours = clash::renamed(&name);
            upgrade
                .notes
                .push(format!("your {LIBRARY} has a `{name}`, so ours is called `{ours}`"));
        }
        for name in clash::find_macros(&upgrade.root, &shipped, &record) {
            shipped = clash::rename_macro(shipped, &name);
            let ours = clash::renamed(&name);
            let note = format!("`goishi::{name}!` stays your macro, and ours is `goishi::{ours}!`");
            upgrade.notes.push(note);
        }
        for name in record.names().filter(|name| !shipped.contains_key(*name)) {
            upgrade.retire(name, &record)?;
        }
        for name in shipped.keys() {
            upgrade.bring(name, &shipped, &record)?;
        }
        upgrade.record = Fingerprints::of(&shipped)?.to_string();
        Ok(upgrade)
    }

    pub fn apply(&self) -> Result<()> {
        for name in &self.displaced {
            let (from, to) = (self.root.join(name), self.aside.join(name));
            files::make_room(&to)?;
            if from.is_symlink() && from.is_file() {
                // A relative link would lead nowhere from its new place.
                fs::copy(&from, to).and_then(|_| fs::remove_file(&from)).at(&from)?;
            } else {
                fs::rename(&from, to).at(&from)?;
            }
        }
        for name in &self.merged {
            let path = self.root.join(name);
            files::create(&self.aside.join(name), &fs::read(&path).at(&path)?)?;
        }
        for path in self.removed.iter().map(|name| self.root.join(name)) {
            fs::remove_file(&path).at(&path)?;
        }
        // The library's root goes after its modules, so that it never names one that is missing.
        let (last, first): (Vec<_>, Vec<_>) =
            self.written.iter().partition(|(name, _)| *name == LIBRARY);
        for (name, text) in first.into_iter().chain(last) {
            files::replace(&self.root.join(name), text.as_bytes())?;
        }
        for name in self.removed.iter().chain(&self.displaced) {
            files::remove_empty_folders(&self.root.join(name), &self.root);
        }
        files::replace(&self.root.join(RECORD), self.record.as_bytes())
    }

    fn clashes(&self, shipped: &Files, record: &Fingerprints) -> Result<Vec<String>> {
        let Some(text) = self.read(LIBRARY)? else { return Ok(Vec::new()) };
        let ours = Document::parse(LIBRARY, &shipped[LIBRARY]).context(LIBRARY)?;
        Ok(clash::find(&self.root, &ours, &self.parse(LIBRARY, &text)?, shipped, record))
    }

    /// Plans for a file that we wrote and do not ship.
    fn retire(&mut self, name: &str, record: &Fingerprints) -> Result<()> {
        match self.read(name)? {
            Some(_) if Ownership::of(name) != Ownership::Goishi => {}
            Some(found) if record.has_text(name, &found) => self.removed.push(name.to_owned()),
            Some(_) => self.displace(name),
            None => {}
        }
        Ok(())
    }

    /// Plans for a file that we ship.
    fn bring(&mut self, name: &str, shipped: &Files, record: &Fingerprints) -> Result<()> {
        let mut text = shipped[name].clone();
        match (Ownership::of(name), self.read(name)?) {
            (Ownership::User, _) | (Ownership::UserOnceWritten, Some(_)) => return Ok(()),
            (_, Some(found)) if fingerprint(&found) == fingerprint(&text) => return Ok(()),
            (_, Some(found)) if record.has_text(name, &found) && name != MANIFEST => {}
            (Ownership::UserOnceEdited, Some(_)) => return Ok(()),
            // The user has deleted it.
            (Ownership::UserOnceEdited | Ownership::UserOnceWritten, None)
                if record.has_file(name) =>
            {
                return Ok(());
            }
            (Ownership::Goishi, Some(_)) => self.displace(name),
            (Ownership::Both, Some(found)) => match self.merge(name, &found, shipped, record)? {
                Some(merged) => text = merged,
                None => return Ok(()),
            },
            (_, None) => self.clear_the_way(name, record),
        }
        self.written.insert(name.to_owned(), text);
        Ok(())
    }

    /// The file `name`, which holds `found`, with our version merged in, if that changes it.
    fn merge(
        &mut self,
        name: &str,
        found: &[u8],
        shipped: &Files,
        record: &Fingerprints,
    ) -> Result<Option<String>> {
        let mut ours = Document::parse(name, &shipped[name]).context(name)?;
        let mut theirs = self.parse(name, found)?;
        let before = theirs.to_string();
        if name == LIBRARY {
            prelude::upgrade(&self.root, &mut theirs, shipped, record);
        }
        for section in &mut ours.sections {
            section.parts.retain(|part| !part.key.join(".").starts_with(SETTINGS));
        }
        let was_ours =
            |identity: &str| !identity.starts_with(SETTINGS) && record.has_text(name, identity);
        let merged = theirs.merge(&ours, was_ours);
        let note = |key| format!("{name} keeps your `{key}`, though ours has changed");
        self.notes.extend(merged.conflicts.iter().map(note));
        if merged.text == before {
            return Ok(None);
        } else if !record.has_text(name, found) {
            self.merged.push(name.to_owned());
        }
        Ok(Some(merged.text))
    }

    /// Displaces what the user has where the new file `name` must go.
    fn clear_the_way(&mut self, name: &str, record: &Fingerprints) {
        let path = self.root.join(name);
        if let Some(other) = in_the_way(&path).and_then(|other| other.strip_prefix(&self.root).ok())
        {
            self.displace(&other.to_string_lossy());
        }
        // rustc refuses a module that is both `NAME.rs` and `NAME/mod.rs`.
        let twin = match name.strip_suffix("/mod.rs") {
            Some(module) => Some(format!("{module}.rs")),
            None => name.strip_suffix(".rs").map(|module| format!("{module}/mod.rs")),
        };
        if let Some(twin) =
            twin.filter(|twin| !record.has_file(twin) && self.root.join(twin).is_file())
        {
            self.displace(&twin);
        }
    }

    fn displace(&mut self, name: &str) {
        if !self.displaced.iter().chain(&self.removed).any(|planned| planned == name) {
            self.displaced.push(name.to_owned());
        }
    }

    /// The contents of the file `name`, if there is such a file.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        let path = self.root.join(name);
        let absent = [ErrorKind::NotFound, ErrorKind::NotADirectory];
        match fs::read(&path) {
            Err(error) if absent.contains(&error.kind()) || path.is_dir() => Ok(None),
            contents => contents.map(Some).at(&path),
        }
    }

    fn parse(&self, name: &str, contents: &[u8]) -> Result<Document> {
        let text = str::from_utf8(contents).map_err(|error| error.to_string());
        let document = text.and_then(|text| Document::parse(name, text));
        document.at(&self.root.join(name)).context("nothing was changed")
    }
}

/// The folder at or above `dir` that `init` made.
fn project_root(dir: &Path) -> Result<PathBuf> {
    fs::read_dir(dir).at(dir)?;
    let dir = std::path::absolute(dir).at(dir)?;
    let has_tool = |folder: &&Path| {
        let manifest = fs::read_to_string(folder.join("judge").join("Cargo.toml"));
        folder.join(RECORD).is_file() || manifest.is_ok_and(|text| text.contains("goishi-judge"))
    };
    match dir.ancestors().find(has_tool) {
        None => fail!("{} is in no project that `init` made", Shown(&dir)),
        Some(root) if root.join("judge").join("benches").is_dir() => {
            fail!("{} is a clone of goishi, which `git pull` brings up to date", Shown(root))
        }
        Some(root) => Ok(root.to_owned()),
    }
}
