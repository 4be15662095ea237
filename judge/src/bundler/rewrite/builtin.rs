//! Fills in what only Cargo's build knows: features, the environment, files and source positions.

use std::path::{Component, Path};

use proc_macro2::Literal;

use super::edits::Editor;
use crate::bundler::cfg::{self, Truth};
use crate::bundler::error::{Error, Result};
use crate::bundler::names::{At, Call, Decision, Kind, Tree};
use crate::bundler::tokens::{self, literal};

/// Variables by which a program may ask whether it runs on a judge.
const JUDGES_VARIABLES: [&str; 2] = ["ONLINE_JUDGE", "ATCODER"];

/// Writes the value of a `cfg` option in its place.
pub fn decision(editor: &mut Editor, Decision { option, value }: &Decision) {
    let tree = editor.tree;
    let span = option[0].span()..option[option.len() - 1].span();
    let author = tree.author(span.start).map(|author| &tree.crates[author]);
    let text = author.and_then(|author| author.source.text.get(tokens::range(option)));
    let is_whole = text.is_some_and(|text| {
        text.parse().is_ok_and(|stream| tokens::list(stream).len() == option.len())
    });
    if is_whole && editor.is_verbatim(&span) {
        editor.require(&span, Some(Truth::Known(*value).predicate().to_owned()));
    } else if *value {
        // The judge sets no such option, so one that is off needs no rewriting.
        let option = tokens::stream(option);
        let cause = format!("a macro assembles `{option}`: pass it whole, as `$name:meta`");
        editor.conflict(cause, span.start);
    }
}

/// Replaces a call of the compiler's own macro `name` by its value.
pub fn call(editor: &mut Editor, name: &str, call: &Call, at: At) -> Result<()> {
    let tree = editor.tree;
    let span = call.start()..call.end;
    let is_position = ["line", "column", "file", "module_path"].contains(&name);
    let value = match name {
        _ if is_position => Ok(position(tree, name, call, at)),
        "cfg" => condition(editor, call, at),
        "env" | "option_env" => variable(tree, name, call, at),
        "stringify" => {
            freeze(editor, call);
            Ok(None)
        }
        _ => file(tree, name, call, at),
    };
    match value.map_err(|error| error.at(tree.place(span.start)))? {
        // The loader has inlined every `include!` that is not in a rule.
        None if name == "include" => {
            let cause = "cannot inline an `include!` in a macro's rule: pass the call to the macro";
            editor.conflict(cause, span.start);
        }
        None => {}
        Some(_) if !editor.is_verbatim(&span) => {
            let cause = format!("a macro assembles this `{name}!`: pass the whole call to it");
            editor.conflict(cause, span.start);
        }
        value if is_position => editor.prefer(&span, value),
        value => editor.require(&span, value),
    }
    Ok(())
}

/// The paths and calls in a `stringify!` are text, so no other expansion may replace them.
fn freeze(editor: &mut Editor, call: &Call) {
    tokens::each_position(call.arguments.clone(), &mut |tokens, position| {
        if tokens::is_word(tokens.get(position), "crate") {
            let span = tokens[position].span();
            editor.require(&(span..span), None);
        } else if let Some((name, arguments)) = tokens::call(&tokens[position..]) {
            editor.require(&(name.span()..arguments.span_close()), None);
        }
    });
}

/// Settles the options in a `cfg!`, and gives its value if that can stand for the whole call.
fn condition(editor: &mut Editor, call: &Call, at: At) -> Result<Option<String>> {
    let context = &editor.tree.crate_of(at.node).context;
    let truth =
        cfg::evaluate(&tokens::flat(call.arguments.clone()), &mut |name, value, option| {
            let known = context.option(name, value)?;
            if let Some(value) = known {
                decision(editor, &Decision { option: option.to_vec(), value });
            }
            Ok(known)
        })?;
    Ok(match truth {
        Truth::Known(value) if at.call.is_none() => Some(value.to_string()),
        _ => None,
    })
}

fn position(tree: &Tree, name: &str, call: &Call, at: At) -> Option<String> {
    let context = &tree.crate_of(at.node).context;
    let place = tree.place(at.call.map_or(call.start(), |(outermost, _)| outermost))?;
    Some(match name {
        "line" => format!("{}u32", place.line),
        "column" => format!("{}u32", place.column),
        "file" => literal(&context.show(&place.file)),
        _ => {
            let nodes = tree.ancestors(at.node).map(|node| &tree.nodes[node]);
            let modules =
                nodes.filter(|node| matches!(node.kind, Kind::Module) && node.parent.is_some());
            let mut names: Vec<_> = modules.map(|node| node.name.clone()).collect();
            names.push(context.name.replace('-', "_"));
            names.reverse();
            literal(&names.join("::"))
        }
    })
}

fn variable(tree: &Tree, macro_name: &str, call: &Call, at: At) -> Result<Option<String>> {
    let context = &tree.crate_of(at.node).context;
    let name = context.string(call.arguments.clone())?;
    if JUDGES_VARIABLES.contains(&name.as_str()) {
        return Ok(None);
    }
    let value = match macro_name {
        "env" => Some(context.required_variable(call.arguments.clone())?),
        _ => context.variable(&name)?,
    };
    let is_local = |value: &String| {
        let rooted = Path::new(value).components().any(|part| part == Component::RootDir);
        rooted && Path::new(value).parent().is_some() && Path::new(value).exists()
    };
    if value.as_ref().is_some_and(is_local) {
        let way_out = "use it only to name a file for `include_str!` and its kin";
        return Err(Error::new(format!("`{name}` is a path of this computer: {way_out}")));
    }
    Ok(Some(match value {
        Some(value) if macro_name == "env" => literal(&value),
        Some(value) => format!("::std::option::Option::Some({})", literal(&value)),
        None => "::std::option::Option::None::<&str>".to_owned(),
    }))
}

fn file(tree: &Tree, macro_name: &str, call: &Call, at: At) -> Result<Option<String>> {
    let context = &tree.crate_of(at.node).context;
    let place = tree.place(at.call.map_or(call.start(), |(outermost, _)| outermost));
    let dir = place.as_ref().and_then(|place| place.file.parent()).unwrap_or(Path::new(""));
    let path = dir.join(context.string(call.arguments.clone())?);
    let bytes = context.read(&path)?;
    Ok(match macro_name {
        "include_bytes" => Some(Literal::byte_string(&bytes).to_string()),
        "include_str" => Some(literal(str::from_utf8(&bytes).map_err(|error| {
            Error::new(format!("{} is not UTF-8: {error}", context.show(&path)))
        })?)),
        _ => None,
    })
}
