//! WebAssembly modules made by hand, and what the translator says of those that it cannot take.

use crate::translate::{Host, Untranslatable, translate};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Type {
    I32 = 0x7f,
    I64 = 0x7e,
    F32 = 0x7d,
    F64 = 0x7c,
}

/// A number in signed LEB128, which serves for a size too.
pub fn number(mut value: i64) -> Vec<u8> {
    let mut bytes = Vec::new();
    while !(-64..64).contains(&value) {
        bytes.push(value as u8 | 0x80);
        value >>= 7;
    }
    bytes.push(value as u8 & 0x7f);
    bytes
}

fn sized(bytes: &[u8]) -> Vec<u8> {
    [&number(bytes.len() as i64), bytes].concat()
}

fn section(id: u8, items: impl ExactSizeIterator<Item = Vec<u8>>) -> Vec<u8> {
    let mut contents = number(items.len() as i64);
    contents.extend(items.flatten());
    [vec![id], sized(&contents)].concat()
}

/// A module that exports each of `bodies` as `f0`, `f1` and so on. All give an `i64`.
pub fn module(parameters: &[Type], bodies: &[Vec<u8>]) -> Vec<u8> {
    const NO_LOCALS: u8 = 0;
    const END: u8 = 0x0b;
    let parameters: Vec<u8> = parameters.iter().map(|&kind| kind as u8).collect();
    let signature = [vec![0x60], sized(&parameters), sized(&[Type::I64 as u8])].concat();
    let export = |index| [sized(format!("f{index}").as_bytes()), vec![0], number(index as i64)];
    let code = |body: &Vec<u8>| sized(&[&[NO_LOCALS], &body[..], &[END]].concat());
    [
        b"\0asm\x01\0\0\0".to_vec(),
        section(1, [signature].into_iter()),
        section(3, bodies.iter().map(|_| vec![0])),
        section(7, (0..bodies.len()).map(|index| export(index).concat())),
        section(10, bodies.iter().map(code)),
        [vec![0], sized(b"\x07linking\x02")].concat(),
    ]
    .concat()
}

pub fn host(source: &str) -> Host<'_> {
    Host { source, from_library: &[], aborting: &[], skippable: &[] }
}

const MAIN: &str = "// The program.\nint main() { return export_f0(); }";
const SEVEN: [u8; 2] = [0x42, 7];

#[test]
fn an_unknown_instruction_is_named() {
    let refusal = |body: &[u8]| {
        let error = translate(&module(&[], &[body.to_vec()]), &host(MAIN), usize::MAX).unwrap_err();
        error.to_string()
    };
    assert!(refusal(&[0xfd, 12]).contains("unknown instruction 0xfd"));
    assert!(refusal(&[0xfc, 17]).contains("unknown instruction 0xfc 17"));
    assert!(refusal(&[0x7c]).contains("an operand is missing"));
}

#[test]
fn a_module_that_is_cut_short_is_refused() {
    let whole = module(&[], &[SEVEN.to_vec()]);
    assert!(translate(&whole, &host(MAIN), usize::MAX).unwrap().contains("return 7;"));
    for length in 0..whole.len() {
        let result = translate(&whole[..length], &host(MAIN), usize::MAX);
        assert!(matches!(result, Err(Untranslatable::Unreadable(_))), "{length}: {result:?}");
    }
}
