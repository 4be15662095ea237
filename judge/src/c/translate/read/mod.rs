//! From the binary format to a [`Module`].

mod bytes;
mod code;
mod linking;

use std::collections::HashMap;

use super::ir::{Action, Expr, Function, FunctionId, Linkage, Module, Op, Signature, Type};
use bytes::{Bytes, Decoded, item};

const MAGIC: &[u8] = b"\0asm\x01\0\0\0";
const SECTIONS: [&str; 13] = [
    "custom", "type", "import", "function", "table", "memory", "global", "export", "start",
    "element", "code", "data", "count",
];
/// The kind of an import or an export.
const FUNCTION: u8 = 0;
/// The part of the name section that names functions.
const FUNCTION_NAMES: u8 = 1;

struct Sections<'a>(HashMap<&'a str, Bytes<'a>>);

impl<'a> Sections<'a> {
    fn split(wasm: &'a [u8]) -> Decoded<Self> {
        let mut file = Bytes::new(wasm.strip_prefix(MAGIC).ok_or("it is not a module")?);
        let mut sections = HashMap::new();
        while !file.is_empty() {
            let number = file.byte()?;
            let mut section = Bytes::new(file.sized_bytes()?);
            let name = match SECTIONS.get(usize::from(number)) {
                Some(&"custom") => section.name()?,
                Some(&"start") | None => return Err(format!("unknown section {number}")),
                Some(name) => name,
            };
            sections.insert(name, section);
        }
        Ok(Sections(sections))
    }

    fn get(&self, name: &str) -> Bytes<'a> {
        self.0.get(name).cloned().unwrap_or_default()
    }
}

/// A piece of the initial memory.
struct Segment<'a> {
    address: usize,
    bytes: &'a [u8],
    /// Where the bytes are in their section.
    position: usize,
}

pub fn module(wasm: &[u8]) -> Decoded<Module> {
    let sections = Sections::split(wasm)?;
    let signatures = sections.get("type").list(signature)?;
    let mut functions = declarations(&sections, &signatures)?;
    let bodies = sections.get("code").list(Bytes::part)?;
    let first_body = functions.len().checked_sub(bodies.len()).ok_or("there is too much code")?;
    let exports = exports(&sections, &functions)?;

    let table = table(&sections, &functions)?;
    let first_dispatcher = functions.len();
    for signature in &signatures {
        functions.push(dispatcher(signature, &table, &functions));
    }
    let memory_copy = functions.len();
    functions.push(Function::builtin("memory_copy", &[Type::I32; 3]));
    let memory_fill = functions.len();
    functions.push(Function::builtin("memory_fill", &[Type::I32; 3]));

    let context = code::Referents {
        signatures: functions.iter().map(|function| function.signature.clone()).collect(),
        dispatchers: (first_dispatcher..memory_copy).collect(),
        memory_copy,
        memory_fill,
        addresses: linking::addresses(sections.get("reloc.CODE"))?.into_iter().collect(),
    };
    for (function, body) in functions[first_body..].iter_mut().zip(bodies) {
        let read = code::read(function, body, &context);
        read.map_err(|cause| format!("{cause}, in the function `{}`", function.name))?;
    }

    let segments = sections.get("data").list(segment)?;
    let symbols = linking::symbols(&sections, &segments)?;
    let data_end = segments.iter().map(|segment| segment.address + segment.bytes.len()).max();
    let data_end = data_end.unwrap_or(0) as u32;
    Ok(Module { functions, exports, symbols, image: image(&segments), data_end })
}

fn signature(input: &mut Bytes) -> Decoded<Signature> {
    const FUNCTION_TYPE: u8 = 0x60;
    if input.byte()? != FUNCTION_TYPE {
        return Err("a type is not a function's".into());
    }
    let parameters = input.list(Bytes::value_type)?;
    match input.list(Bytes::value_type)?[..] {
        [] => Ok(Signature { parameters, result: None }),
        [result] => Ok(Signature { parameters, result: Some(result) }),
        _ => Err("a function has several results".into()),
    }
}

/// The imports and then the module's own functions, with their names but no bodies.
fn declarations(sections: &Sections, signatures: &[Signature]) -> Decoded<Vec<Function>> {
    let declare = |input: &mut Bytes| -> Decoded<Function> {
        let signature = item(signatures, input.index()?)?.clone();
        Ok(Function { locals: signature.parameters.clone(), signature, ..Function::default() })
    };
    let mut functions = sections.get("import").list(|input| {
        let _module = input.name()?;
        let name = input.name()?.to_owned();
        if input.byte()? != FUNCTION {
            return Err(format!("the import `{name}` is not a function"));
        }
        Ok(Function { name, linkage: Linkage::Import, ..declare(input)? })
    })?;
    functions.extend(sections.get("function").list(declare)?);
    let mut names = sections.get("name").subsection(FUNCTION_NAMES)?;
    for (index, name) in names.list(|input| Ok((input.index()?, input.name()?)))? {
        if item(&functions, index)?.has_body() {
            functions[index].name = name.into();
        }
    }
    Ok(functions)
}

fn exports(sections: &Sections, functions: &[Function]) -> Decoded<Vec<(String, FunctionId)>> {
    let mut exports = Vec::new();
    sections.get("export").list(|input| {
        let name = input.name()?;
        let kind = input.byte()?;
        let index = input.index()?;
        if kind == FUNCTION {
            item(functions, index)?;
            exports.push((name.to_owned(), index));
        }
        Ok(())
    })?;
    Ok(exports)
}

/// Where a segment of the table or of the memory goes.
fn placement(input: &mut Bytes) -> Decoded<usize> {
    const ACTIVE_AT_A_CONSTANT: &[u8] = &[0x00, 0x42];
    if input.bytes(2)? != ACTIVE_AT_A_CONSTANT {
        return Err("a segment has no fixed place".into());
    }
    let place = u32::try_from(input.signed()?).map_err(|_| "its static data passes 4 GiB")?;
    let _end = input.byte()?;
    Ok(place as usize)
}

/// The value of each function pointer, with its function.
fn table(sections: &Sections, functions: &[Function]) -> Decoded<Vec<(u32, FunctionId)>> {
    let mut table = Vec::new();
    sections.get("element").list(|input| {
        let first = placement(input)? as u32;
        for (pointer, function) in (first..).zip(input.list(Bytes::index)?) {
            item(functions, function)?;
            table.push((pointer, function));
        }
        Ok(())
    })?;
    Ok(table)
}

/// With these, every call is direct: the passes see the whole call graph, and C needs no casts.
fn dispatcher(called: &Signature, table: &[(u32, FunctionId)], all: &[Function]) -> Function {
    let mut signature = called.clone();
    signature.parameters.push(Type::I32);
    let locals = signature.parameters.clone();
    let mut function =
        Function { linkage: Linkage::Dispatcher, signature, locals, ..Default::default() };
    let read = |(local, kind)| Expr::leaf(Op::Local(local), kind);
    let mut arguments: Vec<Expr> = function.locals.iter().copied().enumerate().map(read).collect();
    let pointer = arguments.split_off(called.parameters.len());
    let result = called.result.map(|kind| function.new_local(kind));

    let cases = table.iter().filter(|&&(_, callee)| all[callee].signature == *called);
    let (pointers, callees): (Vec<u32>, Vec<FunctionId>) = cases.copied().unzip();
    function.push(Action::Switch(pointers, (0..=callees.len()).collect()), pointer);
    for (label, &callee) in callees.iter().enumerate() {
        function.push(Action::Label(label), []);
        function.push(Action::Call(callee, result), arguments.clone());
        function.push(Action::Return, Vec::from_iter(result.zip(called.result).map(read)));
    }
    function.push(Action::Label(callees.len()), []);
    function.push(Action::Trap, []);
    function
}

fn segment<'a>(input: &mut Bytes<'a>) -> Decoded<Segment<'a>> {
    let address = placement(input)?;
    let bytes = input.sized_bytes()?;
    Ok(Segment { address, bytes, position: input.position - bytes.len() })
}

fn image(segments: &[Segment]) -> Vec<u8> {
    let mut image = Vec::new();
    // A large static array is a segment of zeros, which one comparison finds quickly.
    for segment in segments.iter().filter(|segment| segment.bytes != vec![0; segment.bytes.len()]) {
        let end = segment.address + segment.bytes.len();
        image.resize(image.len().max(end), 0);
        image[segment.address..end].copy_from_slice(segment.bytes);
    }
    image
}
