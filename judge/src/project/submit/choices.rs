//! The flags that each problem was last tested with, which its file is remade with.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::time::SystemTime;

use crate::base::cache::{Cache, Inputs};
use crate::bundler::Problem;
use crate::project::facts::Flags;

/// They are one entry of the cache, so that Cargo has one file to watch.
pub const KEY: &str = "choices";

/// By name, the file of each problem that a command has written a submission for, and its flags.
#[derive(Default, PartialEq)]
pub struct Choices(BTreeMap<String, (PathBuf, Flags)>);

impl Choices {
    pub fn read(cache: &Cache) -> Option<Choices> {
        let choice = |field: &String| {
            let mut parts = field.split('\0');
            let name = parts.next()?.to_owned();
            let path = parts.next()?.into();
            let pairs = parts.filter_map(|flag| flag.split_once('='));
            let flags = pairs.map(|(key, value)| (key.to_owned(), value.to_owned())).collect();
            Some((name, (path, flags)))
        };
        Some(Choices(cache.read(KEY)?.fields.iter().filter_map(choice).collect()))
    }

    pub fn write(&self, cache: &Cache, date: Option<SystemTime>) -> io::Result<()> {
        let field = |(name, (path, flags)): (&String, &(PathBuf, Flags))| {
            let flags: String =
                flags.iter().map(|(key, value)| format!("\0{key}={value}")).collect();
            format!("{name}\0{}{flags}", path.display())
        };
        let fields: Vec<_> = self.0.iter().map(field).collect();
        let fields: Vec<_> = fields.iter().map(String::as_str).collect();
        cache.write(KEY, &Inputs::default(), &fields, date)
    }

    pub fn of(&self, problem: &Problem) -> Option<&Flags> {
        self.0.get(&problem.name).filter(|(path, _)| *path == problem.path).map(|(_, flags)| flags)
    }

    /// Notes the flags of `problem`, and forgets the problems that are gone.
    pub fn set(&mut self, problem: &Problem, flags: &Flags) {
        self.0.retain(|_, (path, _)| path.is_file());
        self.0.insert(problem.name.clone(), (problem.path.clone(), flags.clone()));
    }

    /// The problems whose files are still there.
    pub fn problems(&self) -> impl Iterator<Item = Problem> {
        let present = self.0.iter().filter(|(_, (path, _))| path.is_file());
        present.map(|(name, (path, _))| Problem { name: name.clone(), path: path.clone() })
    }
}
