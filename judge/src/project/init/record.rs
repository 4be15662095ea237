//! What we wrote in a project, so that an upgrade can tell it from what its owner wrote.
//!
//! A record is a line with the tool's version, then `FINGERPRINT PATH` for each file. A file that
//! is merged also has a line for each of its parts.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::Path;

use super::merge::Document;
use super::shipped::{Files, Ownership, RECORD};
use crate::base::error::{Context, Result, Shown, fail};
use crate::base::files;

/// The record of a project that has none, which the first release made.
const FIRST_RELEASE: &str = include_str!("first-release.record");

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// A record, as read or as about to be written.
pub struct Fingerprints {
    version: String,
    fingerprints: BTreeMap<String, BTreeSet<u64>>,
}

impl Fingerprints {
    /// The record of a project that consists of `files`.
    pub fn of(files: &Files) -> Result<Fingerprints> {
        let mut fingerprints = BTreeMap::new();
        for (name, text) in files {
            let mut texts = vec![text.clone()];
            match Ownership::of(name) {
                Ownership::User => continue,
                Ownership::Both => {
                    texts.extend(Document::parse(name, text).context(name)?.identities())
                }
                Ownership::Goishi | Ownership::UserOnceEdited | Ownership::UserOnceWritten => {}
            }
            fingerprints.insert(name.clone(), texts.iter().map(fingerprint).collect());
        }
        Ok(Fingerprints { version: VERSION.to_owned(), fingerprints })
    }

    /// The record of the project in `root`, unless a later version wrote it.
    pub fn read(root: &Path) -> Result<Fingerprints> {
        let path = root.join(RECORD);
        let text = files::read_if_present(&path)?;
        let mut lines = text.as_deref().unwrap_or(FIRST_RELEASE).lines();
        let version = lines.next().unwrap_or_default().to_owned();
        match numbers(&version) {
            None => fail!("{}:1: not a version", Shown(&path)),
            found if found > numbers(VERSION) => {
                fail!("the project has version {version}, and this tool is the older {VERSION}")
            }
            Some(_) => {}
        }
        let mut fingerprints = BTreeMap::<_, BTreeSet<_>>::new();
        for (number, line) in (2..).zip(lines) {
            let entry = line.split_once(' ').filter(|(_, name)| files::stays_inside(name));
            let entry = entry
                .and_then(|(digits, name)| Some((u64::from_str_radix(digits, 16).ok()?, name)));
            let Some((fingerprint, name)) = entry else {
                fail!("{}:{number}: not a fingerprint and a path in the project", Shown(&path));
            };
            fingerprints.entry(name.to_owned()).or_default().insert(fingerprint);
        }
        Ok(Fingerprints { version, fingerprints })
    }

    /// The paths of the files that we wrote.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.fingerprints.keys()
    }

    pub fn has_file(&self, name: &str) -> bool {
        self.fingerprints.contains_key(name)
    }

    /// Whether we wrote `text` as the file `name`, or as a part of it.
    pub fn has_text(&self, name: &str, text: impl AsRef<[u8]>) -> bool {
        self.fingerprints.get(name).is_some_and(|known| known.contains(&fingerprint(text)))
    }
}

impl fmt::Display for Fingerprints {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.version)?;
        for (name, fingerprints) in &self.fingerprints {
            fingerprints
                .iter()
                .try_for_each(|fingerprint| writeln!(f, "{fingerprint:016x} {name}"))?;
        }
        Ok(())
    }
}

fn numbers(version: &str) -> Option<Vec<u32>> {
    version.split(['-', '+']).next()?.split('.').map(|number| number.parse().ok()).collect()
}

/// FNV-1a, which unlike std's hasher is the same in every version. Git may add carriage returns.
pub fn fingerprint(text: impl AsRef<[u8]>) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    let bytes = text.as_ref().iter().filter(|&&byte| byte != b'\r');
    bytes.fold(OFFSET_BASIS, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
}

#[cfg(test)]
mod tests {
    #[test]
    fn fingerprints_are_the_published_ones() {
        assert_eq!(super::fingerprint("foobar"), 0x8594_4171_f739_67e8);
        assert_eq!(super::fingerprint("a\r"), 0xaf63_dc4c_8601_ec8c);
    }
}
