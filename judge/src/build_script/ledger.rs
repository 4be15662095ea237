//! Remembers what each bundle was made from, so that an edit to one problem bundles only that.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs, io};

use crate::bundle::hash;

/// A line for each bundle: a hash of its files' contents, then the files, the bundle first.
pub struct Ledger {
    path: PathBuf,
    /// What else decides a bundle: this program and the features.
    salt: String,
    earlier: HashMap<PathBuf, (String, Vec<PathBuf>)>,
    now: BTreeMap<PathBuf, (String, Vec<PathBuf>)>,
    contents: HashMap<PathBuf, String>,
}

impl Ledger {
    pub fn open(path: PathBuf) -> Ledger {
        let entry = |line: &str| {
            let (sum, files) = line.split_once('\t')?;
            let files: Vec<_> = files.split('\t').map(PathBuf::from).collect();
            Some((files[0].clone(), (sum.to_owned(), files)))
        };
        let earlier =
            fs::read_to_string(&path).unwrap_or_default().lines().filter_map(entry).collect();
        let built = env::current_exe().and_then(|program| program.metadata()?.modified());
        let salt = hash((built.ok(), env::var_os("CARGO_CFG_FEATURE")));
        Ledger { path, salt, earlier, now: BTreeMap::new(), contents: HashMap::new() }
    }

    /// The files of `bundle`, if neither it nor any of them has changed.
    pub fn confirm(&mut self, bundle: &Path, problem: &Path) -> Option<&[PathBuf]> {
        let entry = self.earlier.remove(bundle)?;
        let holds = self.sum(&entry.1) == entry.0 && entry.1.iter().any(|file| file == problem);
        holds.then(|| &self.now.entry(bundle.to_owned()).or_insert(entry).1[..])
    }

    /// Notes that `bundle` has just been made from `inputs`, which were read after `start`. One
    /// saved since then may differ from what was read.
    pub fn record(&mut self, bundle: &Path, inputs: &[PathBuf], start: SystemTime) {
        self.contents.remove(bundle);
        let files: Vec<_> = [bundle.to_owned()].into_iter().chain(inputs.iter().cloned()).collect();
        let sum = self.sum(&files);
        let is_settled = |file: &PathBuf| {
            fs::metadata(file).and_then(|data| data.modified()).is_ok_and(|date| date < start)
        };
        if inputs.iter().all(is_settled) {
            self.now.insert(bundle.to_owned(), (sum, files));
        }
    }

    pub fn close(self) -> io::Result<()> {
        let line = |(sum, files): &(String, Vec<PathBuf>)| {
            let files: Vec<_> = files.iter().map(|file| file.to_string_lossy()).collect();
            format!("{sum}\t{}\n", files.join("\t"))
        };
        fs::write(&self.path, self.now.values().map(line).collect::<String>())
    }

    fn sum(&mut self, files: &[PathBuf]) -> String {
        let mut of_file = |file: &PathBuf| {
            self.contents.entry(file.clone()).or_insert_with(|| hash(fs::read(file).ok())).clone()
        };
        hash((&self.salt, files.iter().map(&mut of_file).collect::<Vec<_>>()))
    }
}
