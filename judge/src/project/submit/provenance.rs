//! What a submission was made from.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use crate::base::cache::{Cache, Inputs, Stamp, stamp, stamp_of_file};
use crate::bundler::Problem;

/// Who made a file, which decides who may leave it as it is.
#[derive(Clone, Debug, PartialEq)]
pub enum Maker {
    /// A command, which has built and run it.
    Command,
    /// A build, with the choices of the last command.
    BuildAsCommanded,
    /// A build, with this hash of the tool and of the build's features.
    Build(String),
    /// Nobody vouches for it, so each build tries again and repeats its warning.
    Nobody,
}

impl Maker {
    fn encode(&self) -> &str {
        match self {
            Maker::Command => "command",
            Maker::BuildAsCommanded => "as commanded",
            Maker::Build(hash) => hash,
            Maker::Nobody => "",
        }
    }

    fn decode(text: String) -> Maker {
        let named = [Maker::Command, Maker::BuildAsCommanded, Maker::Nobody];
        named.into_iter().find(|maker| maker.encode() == text).unwrap_or(Maker::Build(text))
    }
}

/// The account of one problem's file, or of why it has none.
#[derive(PartialEq)]
pub struct Provenance {
    /// The problem's own file, and the variables.
    pub own: Inputs,
    /// The other inputs, still encoded. Most problems have the same, which are checked once.
    shared: String,
    text: Stamp,
    /// The C that a test has made of that text.
    c: Stamp,
    pub maker: Maker,
}

fn key(name: &str) -> String {
    format!("submission-{name}")
}

impl Provenance {
    pub fn new(problem: &Problem, inputs: &Inputs, text: Option<&str>, maker: Maker) -> Provenance {
        let mut shared = inputs.clone();
        let own = shared.split_off(&problem.path);
        let text = stamp(text.map(str::as_bytes));
        Provenance { own, shared: shared.encode(), text, c: None, maker }
    }

    pub fn with_c(self, c: Option<&str>) -> Provenance {
        Provenance { c: stamp(c.map(str::as_bytes)), ..self }
    }

    /// Takes over the C of an `earlier` account, if that is of the same text and sources.
    pub fn inherit_c(&mut self, earlier: Provenance) {
        if self.is_of_the_same(&earlier) {
            self.c = earlier.c;
        }
    }

    /// Whether both are of one text, from the same sources.
    pub fn is_of_the_same(&self, other: &Provenance) -> bool {
        self.own == other.own && self.shared == other.shared && self.text == other.text
    }

    pub fn read(cache: &Cache, name: &str) -> Option<Provenance> {
        let entry = cache.read(&key(name))?;
        let [shared, text, c, maker] = entry.fields.try_into().ok()?;
        let [text, c] = [text, c].map(|stamp| stamp.parse().ok());
        Some(Provenance { own: entry.inputs, shared, text, c, maker: Maker::decode(maker) })
    }

    pub fn write(&self, cache: &Cache, name: &str) -> io::Result<()> {
        let digits = |stamp: Stamp| stamp.map(|hash| hash.to_string()).unwrap_or_default();
        let fields = [&self.shared, &digits(self.text), &digits(self.c), self.maker.encode()];
        cache.write(&key(name), &self.own, &fields, None)
    }

    /// Whether `file` is as it was left: the same text, or still absent.
    pub fn describes(&self, file: &Path) -> bool {
        self.text == stamp_of_file(file)
    }

    /// The same for the file of C.
    pub fn describes_c(&self, file: &Path) -> bool {
        self.c == stamp_of_file(file)
    }
}

/// Checks many accounts, and what they share only once.
#[derive(Default)]
pub struct Audit(BTreeMap<String, Option<Inputs>>);

impl Audit {
    /// Whether none of the files of `provenance` has changed.
    pub fn confirm(&mut self, provenance: &Provenance) -> bool {
        if !provenance.own.files_are_current() {
            return false;
        }
        let check = || Inputs::decode(&provenance.shared).filter(Inputs::are_current);
        self.0.entry(provenance.shared.clone()).or_insert_with(check).is_some()
    }

    /// The shared inputs that were confirmed.
    pub fn confirmed(&self) -> impl Iterator<Item = &Inputs> {
        self.0.values().flatten()
    }
}
