//! From a [`Module`] to the text of a C file.

mod expression;
mod function;
mod macros;
mod pack;
mod phrase;
mod snippets;
mod tokens;

use std::fmt::Write;

use super::Untranslatable;
use super::ir::{FunctionId, Linkage, Module};
use snippets::Snippets;

const HEADERS: &str = include_str!("headers.c");
const RUNTIME: &str = include_str!("runtime.c");
/// What a function that calls no other may use below the stack pointer, and a segment's own words.
const STACK_SLACK: u32 = 256;

pub fn file(module: &Module, host: &str, room: usize) -> Result<String, Untranslatable> {
    let constants = constants(module);
    let snippets = Snippets::split(&[HEADERS, &constants, RUNTIME, host]);
    let mut names: Vec<String> = module.functions.iter().map(|f| f.name.clone()).collect();
    for (id, _) in module.functions.iter().enumerate().filter(|(_, f)| f.has_body()) {
        names[id] = format!("function_{id}");
    }
    let mut own_names = snippets.names();
    let mut code = Code { module, names: &names, text: String::new(), states: Vec::new() };
    code.states.resize(module.functions.len(), State::Absent);
    let mut exports = String::new();
    for (name, id) in module.exports.iter().filter(|(name, _)| host.contains(&export(name))) {
        code.define(*id);
        let _ = writeln!(exports, "#define {} {}", export(name), names[*id]);
    }
    for ((function, name), state) in module.functions.iter().zip(&names).zip(&code.states) {
        if function.has_body() {
            own_names.insert(name);
        } else if function.linkage == Linkage::Import
            && *state != State::Absent
            && !snippets.defines(name)
        {
            return Err(Untranslatable::Import(name.clone()));
        }
    }

    let (before, main) = snippets.needed_by(&code.text);
    let before = tokens::split(&before);
    let after = exports + &main;
    let after = tokens::split(&after);
    let body = tokens::split(&code.text);
    let plain = tokens::join(&[&before[..], &body, &after].concat(), &own_names);
    if super::size_as_sent(&plain) <= room {
        return Ok(plain);
    }
    let macro_names: Vec<String> = (0..macros::MOST).map(|n| format!("macro_{n}")).collect();
    own_names.extend(macro_names.iter().map(String::as_str));
    let body = macros::abbreviate(body, &macro_names, &own_names);
    Ok(tokens::join(&[before, body, after].concat(), &own_names))
}

fn export(name: &str) -> String {
    format!("export_{name}")
}

/// The snippets of C that tell the runtime about this module.
fn constants(module: &Module) -> String {
    // No chain of calls between two checks for room passes through a function twice.
    let frames = module.functions.iter().map(|function| u64::from(function.frame));
    let margin = (frames.sum::<u64>() + u64::from(STACK_SLACK)).next_multiple_of(16);
    let data_end = module.data_end.next_multiple_of(16) + 16;
    let image_size = module.image.len();
    let lines = pack::pack(&module.image).join("\",\n\"");
    format!(
        "// STACK_MARGIN DATA_END IMAGE_SIZE packed:\n\
         #define STACK_MARGIN {margin}\n\
         #define DATA_END {data_end}\n\
         #define IMAGE_SIZE {image_size}\n\
         static const char *packed[] = {{\"{lines}\"}};\n"
    )
}

#[derive(Clone, PartialEq)]
enum State {
    Absent,
    /// Waiting for its callees.
    Begun,
    Declared,
}

/// The functions, each after those that it calls, so that few need a prototype.
struct Code<'a> {
    module: &'a Module,
    names: &'a [String],
    text: String,
    states: Vec<State>,
}

impl Code<'_> {
    fn define(&mut self, id: FunctionId) {
        let function = &self.module.functions[id];
        match self.states[id] {
            State::Absent if function.has_body() => {
                self.states[id] = State::Begun;
                function.callees().for_each(|callee| self.define(callee));
                self.text += &function::definition(function, &self.names[id], self.names);
            }
            State::Begun => self.text += &function::prototype(function, &self.names[id]),
            State::Absent | State::Declared => {}
        }
        self.states[id] = State::Declared;
    }
}
