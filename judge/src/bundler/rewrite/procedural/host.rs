//! Builds a copy of a procedural macro's crate that rustc can be asked for expansions.
//!
//! Stable rustc shows no expansion. But within its own crate a procedural macro is a plain
//! function, so the copy has one macro more, which calls the others and writes down their answers.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use proc_macro2::TokenStream;
use quote::ToTokens;

use crate::base::cache::{Inputs, hash};
use crate::bundler::cargo::{Build, Graph, Package, Script, output, rustc, write};
use crate::bundler::context::CrateContext;
use crate::bundler::error::{Error, Result};
use crate::bundler::names::Export;
use crate::bundler::text::{Edit, Text};
use crate::bundler::tokens;

const DRIVER: &str = include_str!("driver.rs");
/// The macro that the copy has more.
pub const ENTRY: &str = "goishi_expand";

/// All that the answers of the crate `macros` depend on, besides what they are asked.
pub fn inputs(macros: &CrateContext) -> Inputs {
    let mut files = Vec::new();
    local_sources(macros.graph, macros.package, &mut files);
    let mut inputs = Inputs::of(files);
    inputs.extend(&macros.graph.inputs);
    inputs
}

/// Adds the source files of `package` and its dependencies, as far as they can change.
fn local_sources(graph: &Graph, package: &Package, files: &mut Vec<PathBuf>) {
    let Some(library) = package.library.as_ref().filter(|_| package.local) else { return };
    if files.contains(&library.path) {
        return;
    }
    files.extend(package.script_file().map(Path::to_owned));
    let mut pending = Vec::from_iter(library.path.parent().map(Path::to_owned));
    while let Some(dir) = pending.pop() {
        for path in fs::read_dir(dir).into_iter().flatten().flatten().map(|entry| entry.path()) {
            let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes()[0] == b'.');
            if path.is_file() && !is_hidden {
                files.push(path);
            } else if !is_hidden && !path.ends_with("target") && !path.is_symlink() {
                pending.push(path);
            }
        }
    }
    for (_, position) in &package.dependencies {
        local_sources(graph, &graph.packages[*position], files);
    }
}

/// The copy of the crate `macros`, which is built unless one from these `inputs` is there.
pub fn library(macros: &CrateContext, inputs: &Inputs) -> Result<PathBuf> {
    let project = macros.project;
    let key = format!("macros-{}", hash((&macros.package.id, &macros.package.features)));
    // rustc takes only a file that is named as a library.
    let library = project.scratch().join(format!("{DLL_PREFIX}{key}{DLL_SUFFIX}"));
    // Only the compiler that built it can load it.
    let maker = hash((DRIVER, output(rustc(project).arg("-vV"))?.stdout));
    let is_current = project.cache().get(&key).is_some_and(|entry| entry.fields == [&*maker]);
    if !is_current || !library.is_file() {
        let draft = project.private_scratch();
        let built = build(macros, &draft).and_then(|built| {
            let failure =
                |error| Error::new(format!("cannot write {}: {error}", library.display()));
            fs::rename(built, &library).map_err(failure)
        });
        fs::remove_dir_all(draft).ok();
        built?;
        project.cache().put(&key, inputs, &[&maker]);
    }
    Ok(library)
}

fn build(macros: &CrateContext, dir: &Path) -> Result<PathBuf> {
    let CrateContext { project, package, .. } = *macros;
    let build = Build::of(project, package)?;
    let features = build.features(package)?;
    let script = package.script_file().map(|_| Script::read(build.script(package)?));
    let script = script.transpose()?.unwrap_or_default();

    let driver = dir.join("libgoishi_driver.rlib");
    write(&dir.join("driver.rs"), DRIVER)?;
    let mut command = rustc(project);
    command.args(["--edition=2021", "--crate-type=rlib", "--crate-name=goishi_driver"]);
    compile(macros, command.arg(dir.join("driver.rs")).arg("-o").arg(&driver))?;

    let mut command = rustc(project);
    command.args(["--crate-type=proc-macro", "--extern=proc_macro", "--cap-lints=allow"]);
    command.args(["--crate-name", &macros.name, &format!("--edition={}", macros.edition)]);
    command.arg(format!("--extern=goishi_driver={}", driver.display()));
    for (name, position) in &package.dependencies {
        // One that is missing is for another platform or feature.
        command.args(build.link(name, &macros.graph.packages[*position], true).iter().flatten());
    }
    let features = features.iter().map(|feature| format!("feature={feature:?}"));
    command.args(features.chain(script.cfgs).map(|option| format!("--cfg={option}")));
    command.envs(macros.cargo_variables()).envs(script.env);
    // For a root that it reads from standard input, rustc seeks the modules where it was started.
    let root = dir.join("root.rs");
    write(&root, &extended_root(macros)?)?;
    let root = fs::File::open(&root).map_err(|error| Error::new(error.to_string()))?;
    command.arg("-").stdin(root).current_dir(macros.root.parent().unwrap_or(&package.dir));
    let library = dir.join("library");
    compile(macros, command.arg("-o").arg(&library))?;
    Ok(library)
}

fn compile(macros: &CrateContext, command: &mut Command) -> Result<()> {
    let output = output(command.arg("--error-format=short"))?;
    if output.status.success() {
        return Ok(());
    }
    let complaint = String::from_utf8_lossy(&output.stderr);
    let name = &macros.package.name;
    Err(Error::new(format!("cannot build the macros of `{name}`:\n{}", complaint.trim_end())))
}

/// The root file of `macros`, with [`ENTRY`] added and with no relative path to include.
fn extended_root(macros: &CrateContext) -> Result<String> {
    let bytes = macros.read(&macros.root)?;
    let source = String::from_utf8_lossy(&bytes).replace('\u{feff}', "");
    let text = Text::of_file(&macros.root, source);
    let stream = tokens::lex(&text)?;
    let mut edits = Vec::new();
    tokens::each_position(stream.clone(), &mut |tokens, at| {
        if let Some((name, arguments)) = tokens::call(&tokens[at..])
            && ["include", "include_bytes", "include_str"].iter().any(|known| name == known)
            && !is_absolute(arguments.stream())
        {
            let dir = macros.root.parent().unwrap_or(&macros.package.dir).display();
            let dir = tokens::literal(&format!("{dir}/"));
            let inside = tokens::range(&tokens::list(arguments.stream()));
            edits.push(Edit::insert(inside.start, format!("concat!({dir}, ")));
            edits.push(Edit::insert(inside.end, ")"));
        }
    });
    let file: syn::File =
        syn::parse2(stream).map_err(|error| tokens::syntax_error(&text, &error))?;
    let mut arms = String::new();
    for (function, export) in Export::all(file.items, macros.edition) {
        for attribute in function.attrs.iter().filter(|one| one.path().is_ident("cfg")) {
            arms += &attribute.to_token_stream().to_string();
        }
        let arguments = export.kind.parameters();
        arms += &format!("{:?} => self::{}({arguments}),\n", export.name, function.sig.ident);
    }
    Ok(format!(
        "{}
        #[proc_macro]
        pub fn {ENTRY}(calls: goishi_driver::TokenStream) -> goishi_driver::TokenStream {{
            goishi_driver::run(calls, |name, arguments, item| match name {{
                {arms} _ => panic!(\"its crate does not have it with these features\"),
            }});
            goishi_driver::TokenStream::new()
        }}",
        &*text.apply(edits)
    ))
}

/// Whether the argument of an `include!` is a whole path. One with a variable is taken to be.
fn is_absolute(argument: TokenStream) -> bool {
    let literal = argument.clone().into_iter().next().as_ref().and_then(tokens::string);
    match literal {
        Some(file) => Path::new(&file).is_absolute(),
        None => argument.is_empty() || tokens::words(&argument.to_string()).contains("env"),
    }
}
