//! What a submission was made from.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use crate::base::cache::{Cache, Inputs, stamp, stamp_of_file};
use crate::bundler::Problem;

/// The account of one problem's file, or of why it has none.
#[derive(PartialEq)]
pub struct Record {
    /// The problem's own file, and the variables.
    pub own: Inputs,
    /// The other inputs, still encoded. Most problems have the same, which are checked once.
    shared: String,
    /// The stamp of the submission's text.
    text: String,
    /// The stamp of the C that a test has made of that text.
    c: String,
    /// Who made it, and how.
    pub maker: String,
}

fn key(name: &str) -> String {
    format!("submission-{name}")
}

fn stamp_of_text(text: Option<&str>) -> String {
    format!("{:?}", stamp(text.map(str::as_bytes)))
}

impl Record {
    pub fn new(problem: &Problem, inputs: &Inputs, text: Option<&str>, maker: String) -> Record {
        let mut shared = inputs.clone();
        let own = shared.split_off(&problem.path);
        let text = stamp_of_text(text);
        Record { own, shared: shared.encode(), text, c: stamp_of_text(None), maker }
    }

    pub fn with_c(self, c: Option<&str>) -> Record {
        Record { c: stamp_of_text(c), ..self }
    }

    /// Takes over the C of an `earlier` record, if that is of the same text and sources.
    pub fn inherit_c(&mut self, earlier: Record) {
        if self.is_of_the_same(&earlier) {
            self.c = earlier.c;
        }
    }

    /// Whether both are of one text, from the same sources.
    pub fn is_of_the_same(&self, other: &Record) -> bool {
        self.own == other.own && self.shared == other.shared && self.text == other.text
    }

    pub fn read(cache: &Cache, name: &str) -> Option<Record> {
        let entry = cache.read(&key(name))?;
        let [shared, text, c, maker] = entry.fields.try_into().ok()?;
        Some(Record { own: entry.inputs, shared, text, c, maker })
    }

    pub fn write(&self, cache: &Cache, name: &str) -> io::Result<()> {
        cache.write(&key(name), &self.own, &[&self.shared, &self.text, &self.c, &self.maker], None)
    }

    /// Whether `file` is as it was left: the same text, or still absent.
    pub fn describes(&self, file: &Path) -> bool {
        self.text == format!("{:?}", stamp_of_file(file))
    }

    /// The same for the file of C.
    pub fn describes_c(&self, file: &Path) -> bool {
        self.c == format!("{:?}", stamp_of_file(file))
    }
}

/// Checks many records, and what they share only once.
#[derive(Default)]
pub struct Checker(BTreeMap<String, Option<Inputs>>);

impl Checker {
    /// Whether none of the files of `record` has changed.
    pub fn confirm(&mut self, record: &Record) -> bool {
        if !record.own.files_are_current() {
            return false;
        }
        let check = || Inputs::decode(&record.shared).filter(Inputs::are_current);
        self.0.entry(record.shared.clone()).or_insert_with(check).is_some()
    }

    /// The shared inputs that were confirmed.
    pub fn confirmed(&self) -> impl Iterator<Item = &Inputs> {
        self.0.values().flatten()
    }
}
