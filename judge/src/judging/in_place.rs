//! Compiling sources where they lie. The compiler lists the files that it has read, in the form of
//! a Makefile, and what it made is kept for as long as those stay the same.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

use super::{BuildError, Scratch, file_size, run_compiler};
use crate::base::cache::{Cache, Inputs, hash};
use crate::base::error::Context;
use crate::base::files;
use crate::base::terms::Limits;

/// The file, in the working folder, to which a compiler is to write its list.
pub const READ_FILES: &str = "read.d";

/// One run of a compiler.
pub struct InPlace {
    /// With absolute paths. It writes `product` and [`READ_FILES`] to its working folder.
    pub command: Command,
    pub product: String,
    /// What tells this compiler from another.
    pub identity: String,
}

/// What a compiler has made.
pub struct Product {
    pub path: PathBuf,
    pub inputs: Inputs,
}

impl InPlace {
    fn folder(&self, cache: &Path) -> PathBuf {
        let arguments: Vec<_> = self.command.get_args().collect();
        let variables: Vec<_> = self.command.get_envs().collect();
        cache.join("in-place").join(hash((&self.identity, arguments, variables)))
    }

    /// The product under `cache`, if it is current.
    pub fn kept(&self, cache: &Path) -> Option<Product> {
        let entry = Cache::at(self.folder(cache)).get("entry")?;
        let [path, size] = &entry.fields[..] else { return None };
        let is_whole = file_size(path.as_ref()).to_string() == *size;
        is_whole.then(|| Product { path: path.into(), inputs: entry.inputs })
    }

    /// The product, which is compiled unless it is current.
    pub fn compile(self, cache: &Path) -> Result<Product, BuildError> {
        if let Some(product) = self.kept(cache) {
            return Ok(product);
        }
        let folder = self.folder(cache);
        let scratch = Scratch::new(cache)?;
        let start = SystemTime::now();
        run_compiler(self.command, Limits::GENEROUS.time * 5, &scratch)?;
        let list = scratch.path().join(READ_FILES);
        let inputs = read_files(&fs::read_to_string(&list).at(&list)?);

        // The path changes with the sources, and so does all that is compiled against it.
        let path = folder.join(hash(inputs.encode())).join(&self.product);
        fs::remove_dir_all(&folder).ok();
        files::make_room(&path)?;
        fs::rename(scratch.path().join(&self.product), &path).at(&path)?;
        let meanwhile = start..=SystemTime::now();
        let is_saved_meanwhile = |file: &PathBuf| {
            file.metadata()
                .and_then(|facts| facts.modified())
                .is_ok_and(|date| meanwhile.contains(&date))
        };
        if !inputs.found().any(is_saved_meanwhile) {
            let size = file_size(&path).to_string();
            Cache::at(folder).put("entry", &inputs, &[&path.to_string_lossy(), &size]);
        }
        Ok(Product { path, inputs })
    }
}

/// The files and the variables that `list` names. The files are the prerequisites of its first rule.
fn read_files(list: &str) -> Inputs {
    let list =
        list.replace("\\\n", " ").replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    let rule = list.lines().next().and_then(|line| line.split_once(": "));
    let names = rule.map_or("", |(_, names)| names).split_whitespace();
    let mut inputs = Inputs::of(names.map(|name| name.replace('\0', " ").into()));
    for variable in list.lines().filter_map(|line| line.strip_prefix("# env-dep:")) {
        inputs.variable(variable.split('=').next().unwrap_or(variable));
    }
    inputs
}

#[cfg(test)]
mod tests {
    #[test]
    fn reads_the_lists_of_rustc_and_gcc() {
        let list = "a.o: /my\\ contest/a.rs \\\n /b\\#.h\n\n/b.h:\n# env-dep:SEED=1\n";
        let inputs = super::read_files(list);
        let files: Vec<_> = inputs.files().flat_map(|file| file.to_str()).collect();
        assert_eq!(files, ["/b#.h", "/my contest/a.rs"]);
        assert!(inputs.variables().eq(["SEED"]));
    }
}
