//! The linker's records, which tell addresses from other numbers.
//!
//! The format is that of WebAssembly's tool conventions, `Linking.md`.

use super::super::ir::{Symbol, SymbolId};
use super::bytes::{Bytes, Decoded, item};
use super::{Sections, Segment};

const SYMBOL_TABLE: u8 = 8;

const FUNCTION: u8 = 0;
const DATA: u8 = 1;
const SECTION: u8 = 3;

const UNDEFINED: usize = 0x10;
const EXPLICIT_NAME: usize = 0x40;
const ABSOLUTE: usize = 0x200;

/// The places in a section that hold the address of data or a function, in order.
pub fn addresses(mut relocations: Bytes) -> Decoded<Vec<(usize, SymbolId)>> {
    let mut addresses = Vec::new();
    if relocations.is_empty() {
        return Ok(addresses);
    }
    let _section = relocations.index()?;
    relocations.list(|input| {
        let kind = input.byte()?;
        let place = (input.index()?, input.index()?);
        match kind {
            // The index of a function, a type, a global or a table.
            0 | 6 | 7 | 20 => {}
            // A function pointer.
            18 | 19 => addresses.push(place),
            // An address in memory, and what is added to it.
            14..=16 => {
                input.signed()?;
                addresses.push(place);
            }
            _ => return Err(format!("unknown relocation {kind}")),
        }
        Ok(())
    })?;
    addresses.sort_unstable();
    Ok(addresses)
}

pub fn symbols(sections: &Sections, segments: &[Segment]) -> Decoded<Vec<Symbol>> {
    let mut linking = sections.get("linking");
    let _version = linking.index().map_err(|_| "it was linked without --emit-relocs")?;
    let pointers = addresses(sections.get("reloc.DATA"))?;
    linking.subsection(SYMBOL_TABLE)?.list(|input| {
        let kind = input.byte()?;
        let flags = input.index()?;
        if kind == DATA {
            return data(input, flags, segments, &pointers);
        }
        let index = input.index()?;
        if kind != SECTION && (flags & UNDEFINED == 0 || flags & EXPLICIT_NAME != 0) {
            input.name()?;
        }
        Ok(if kind == FUNCTION { Symbol::Function(index) } else { Symbol::Other })
    })
}

fn data(
    input: &mut Bytes,
    flags: usize,
    segments: &[Segment],
    pointers: &[(usize, SymbolId)],
) -> Decoded<Symbol> {
    input.name()?;
    if flags & UNDEFINED != 0 {
        return Ok(Symbol::Other);
    }
    let segment = input.index()?;
    let offset = input.index()?;
    let size = input.index()?;
    if flags & ABSOLUTE != 0 || size == 0 {
        return Ok(Symbol::Other);
    }
    let segment = item(segments, segment)?;
    let start = segment.position + offset;
    let onward = &pointers[pointers.partition_point(|&(place, _)| place < start)..];
    let held = onward.iter().take_while(|&&(place, _)| place < start + size);
    let address = segment.address + offset;
    Ok(Symbol::Data(address..address + size, held.map(|&(_, symbol)| symbol).collect()))
}
