//! The one cache: Cargo's answers, loaded libraries, compiled programs and what each submission
//! was made from.
//!
//! An entry is a file with a checksum, the [`Inputs`] that it came from, and some strings. One
//! that is damaged or outdated reads as absent, so its owner makes it again and the cache heals.

mod inputs;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

pub use inputs::{Inputs, Stamp, stamp, stamp_of_file};

use super::files::write_whole;

/// A folder of entries.
#[derive(Clone, Debug)]
pub struct Cache {
    dir: PathBuf,
}

/// What was stored under a key.
pub struct Entry {
    pub inputs: Inputs,
    pub fields: Vec<String>,
}

impl Cache {
    /// The cache of a project with this target directory.
    pub fn of(target_dir: &Path) -> Cache {
        Cache::at(target_dir.join("judge").join("cache"))
    }

    pub fn at(dir: PathBuf) -> Cache {
        Cache { dir }
    }

    /// The file of the entry `key`.
    pub fn path(&self, key: &str) -> PathBuf {
        self.dir.join(key)
    }

    /// The entry, if it is whole and its inputs are unchanged.
    pub fn get(&self, key: &str) -> Option<Entry> {
        self.read(key).filter(|entry| entry.inputs.are_current())
    }

    /// The entry, if it is whole, however old.
    pub fn read(&self, key: &str) -> Option<Entry> {
        let text = fs::read_to_string(self.path(key)).ok()?;
        let (checksum, mut rest) = text.split_once('\n')?;
        if checksum != hash(rest) {
            return None;
        }
        let mut next = || {
            let (length, after) = rest.split_once('\n')?;
            let (field, after) = after.split_at_checked(length.parse().ok()?)?;
            rest = after;
            Some(field.to_owned())
        };
        let inputs = Inputs::decode(&next()?)?;
        Some(Entry { inputs, fields: std::iter::from_fn(next).collect() })
    }

    /// Stores an entry that only saves time, so that a full or read-only disk is no fault.
    pub fn put(&self, key: &str, inputs: &Inputs, fields: &[&str]) {
        self.write(key, inputs, fields, None).ok();
    }

    /// Stores an entry, dated `date` if one is given.
    pub fn write(
        &self,
        key: &str,
        inputs: &Inputs,
        fields: &[&str],
        date: Option<SystemTime>,
    ) -> io::Result<()> {
        let inputs = inputs.encode();
        let fields = [inputs.as_str()].into_iter().chain(fields.iter().copied());
        let body: String = fields.map(|field| format!("{}\n{field}", field.len())).collect();
        write_whole(&self.path(key), format!("{}\n{body}", hash(body.as_str())), date)
    }
}

/// A short name for `value`.
pub fn hash(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Changes with the tool's sources, for entries that depend on its code.
pub fn this_build() -> &'static str {
    env!("GOISHI_SOURCES")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_is_whole_and_current_or_absent() {
        let scratch = std::env::temp_dir().join(format!("goishi-cache-{}", std::process::id()));
        fs::create_dir_all(&scratch).unwrap();
        let cache = Cache::of(&scratch);
        let source = scratch.join("a source");
        let missing = scratch.join("missing");
        fs::write(&source, "one").unwrap();
        let fields = ["", "two\nlines", "é\0"];
        cache.put("key", &Inputs::of([source.clone(), missing.clone()]), &fields);
        assert_eq!(cache.get("key").unwrap().fields, fields);

        let whole = fs::read(cache.path("key")).unwrap();
        for at in 0..whole.len() {
            let mut flipped = whole.clone();
            flipped[at] ^= 1;
            for damaged in [&whole[..at], &flipped] {
                fs::write(cache.path("key"), damaged).unwrap();
                assert!(cache.read("key").is_none(), "damage at byte {at}");
            }
        }
        fs::write(cache.path("key"), whole).unwrap();

        fs::write(&source, "two").unwrap();
        assert!(cache.get("key").is_none() && cache.read("key").is_some());
        fs::write(&source, "one").unwrap();
        assert!(cache.get("key").is_some());
        fs::write(&missing, "").unwrap();
        assert!(cache.get("key").is_none());
        fs::remove_dir_all(scratch).unwrap();
    }
}
