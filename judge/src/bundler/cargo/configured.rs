//! The variables that `[env]` in Cargo's configuration gives the compiler.
//!
//! No stable command prints them, so Cargo is given a program to build that does.

use std::fs;

use super::description::configurations;
use super::{Project, cargo, host, stdout, write};
use crate::base::cache::{Inputs, hash};
use crate::bundler::error::Result;

const MANIFEST: &str = r#"
[package]
name = "variable"
version = "0.0.0"
edition = "2021"

[workspace]
"#;

impl Project {
    /// The variable `name` as Cargo passes it on. Adds what that depends on to `inputs`.
    pub(in crate::bundler) fn variable(
        &self,
        name: &str,
        inputs: &mut Inputs,
    ) -> Result<Option<String>> {
        let mut own = Inputs::of(configurations(&self.root));
        let inherited = own.variable(name);
        inputs.extend(&own.clone().without_missing());
        let may_set = |file| {
            fs::read_to_string(file).is_ok_and(|text| text.contains("env") && text.contains(name))
        };
        if !own.found().any(may_set) {
            return Ok(inherited);
        }
        let key = format!("variable-{}", hash((&self.root, name)));
        let printed = match self.cache().get(&key).and_then(|mut entry| entry.fields.pop()) {
            Some(printed) => printed,
            None => {
                let printed = self.print_variable(name, &key)?;
                self.cache().put(&key, &own, &[&printed]);
                printed
            }
        };
        Ok(printed.strip_prefix('=').map(str::to_owned))
    }

    /// `=VALUE`, or nothing if `name` is not set.
    fn print_variable(&self, name: &str, folder: &str) -> Result<String> {
        let dir = self.scratch().join(folder);
        let print = format!(r#"if let Some(it) = option_env!({name:?}) {{ print!("={{it}}") }}"#);
        write(&dir.join("Cargo.toml"), MANIFEST)?;
        write(&dir.join("src/main.rs"), &format!("fn main() {{ {print} }}"))?;
        let mut run = cargo(&dir.join("Cargo.toml"), &["run", "--quiet", "--target", &host()?]);
        // Cargo looks for its configuration where it is started.
        run.current_dir(&self.root);
        stdout(run.env("CARGO_TARGET_DIR", &dir).env("CARGO_BUILD_BUILD_DIR", &dir))
    }
}
