//! The numbers, names and lists that the binary format is made of.

use super::super::ir::Type;

pub type Decoded<T> = Result<T, String>;

/// A cursor in one section, or in a part of one.
#[derive(Clone, Default)]
pub struct Bytes<'a> {
    rest: &'a [u8],
    /// The offset in the section, as relocations count it.
    pub position: usize,
}

impl<'a> Bytes<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Bytes { rest: bytes, position: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn bytes(&mut self, length: usize) -> Decoded<&'a [u8]> {
        self.position += length;
        Ok(self.rest.split_off(..length).ok_or("it ends too early")?)
    }

    pub fn byte(&mut self) -> Decoded<u8> {
        Ok(self.bytes(1)?[0])
    }

    /// The bits of a LEB128 number, and how many there were.
    fn leb(&mut self) -> Decoded<(u64, u32)> {
        let mut value = 0;
        for shift in (0..64).step_by(7) {
            let byte = self.byte()?;
            value |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok((value, shift + 7));
            }
        }
        Err("a number is too long".into())
    }

    pub fn index(&mut self) -> Decoded<usize> {
        let value = u32::try_from(self.leb()?.0).map_err(|_| "a number is too large")?;
        Ok(value as usize)
    }

    pub fn signed(&mut self) -> Decoded<i64> {
        let (value, bits) = self.leb()?;
        let unused = 64u32.saturating_sub(bits);
        Ok((value as i64) << unused >> unused)
    }

    /// Bytes that follow their length.
    pub fn sized_bytes(&mut self) -> Decoded<&'a [u8]> {
        let length = self.index()?;
        self.bytes(length)
    }

    /// The same, to be read in turn.
    pub fn part(&mut self) -> Decoded<Bytes<'a>> {
        let rest = self.sized_bytes()?;
        Ok(Bytes { rest, position: self.position - rest.len() })
    }

    pub fn name(&mut self) -> Decoded<&'a str> {
        str::from_utf8(self.sized_bytes()?).map_err(|error| error.to_string())
    }

    /// Items that follow their count. An absent section has none.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Decoded<T>) -> Decoded<Vec<T>> {
        let count = if self.is_empty() { 0 } else { self.index()? };
        (0..count).map(|_| item(self)).collect()
    }

    /// The part with this number, among the numbered parts that remain; or an empty one.
    pub fn subsection(mut self, number: u8) -> Decoded<Bytes<'a>> {
        while !self.is_empty() {
            let found = self.byte()?;
            let part = self.part()?;
            if found == number {
                return Ok(part);
            }
        }
        Ok(Bytes::default())
    }

    pub fn value_type(&mut self) -> Decoded<Type> {
        value_type(self.byte()?)
    }
}

pub fn value_type(byte: u8) -> Decoded<Type> {
    match byte {
        0x7f => Ok(Type::I32),
        0x7e => Ok(Type::I64),
        0x7d => Ok(Type::F32),
        0x7c => Ok(Type::F64),
        _ => Err(format!("unknown type {byte:#04x}")),
    }
}

/// The item at `index`, which the module has named.
pub fn item<T>(items: &[T], index: usize) -> Decoded<&T> {
    items.get(index).ok_or_else(|| format!("the index {index} is out of range"))
}
