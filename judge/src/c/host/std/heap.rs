//! The allocator: boundary tags, and a list of free blocks for each class of sizes.
//!
//! The real `std`'s would take a quarter of a judge's source limit. Here a block is a word with its
//! size and two flags, followed by its contents. A free block holds the links of its list, and ends
//! in its size, so that a block that is freed can merge with both of its neighbours. Each stretch of
//! memory ends in a block of size 0 that is never free. The memory has under 4 GiB, so a word has
//! 32 bits.
//!
//! All of it is sound because one thread runs, and every address is of a block that it laid out.

#![allow(unsafe_op_in_unsafe_fn)]

use std::alloc::{GlobalAlloc, Layout};

use crate::host;

const WORD: u32 = 4;
/// Sizes of blocks and addresses of their contents are multiples of this.
const GRAIN: u32 = 16;
const LEAST_GROWTH: u32 = 1 << 16;
/// A request for more ends the program, so that no size wraps.
const MOST_BYTES: usize = (u32::MAX - 2 * LEAST_GROWTH) as usize;

const FREE: u32 = 1;
const FOLLOWS_FREE: u32 = 2;

/// The first free block of each class, or 0.
static mut LISTS: [u32; 64] = [0; 64];
/// A bit for each list that is not empty.
static mut FILLED: u64 = 0;
/// The address after the last stretch.
static mut END: u32 = 0;

/// The address of a block's contents.
#[derive(Clone, Copy)]
struct Block(u32);

impl Block {
    fn contents(self) -> *mut u8 {
        word(self.0).cast()
    }

    fn header(self) -> *mut u32 {
        word(self.0 - WORD)
    }

    /// The link to the next free block of its class.
    fn next(self) -> *mut u32 {
        word(self.0)
    }

    /// The address of the link that leads to it.
    fn link(self) -> *mut u32 {
        word(self.0 + WORD)
    }

    /// The last word of the block before it.
    fn size_before(self) -> *mut u32 {
        word(self.0 - 2 * WORD)
    }

    unsafe fn size(self) -> u32 {
        *self.header() & !(GRAIN - 1)
    }

    unsafe fn after(self) -> Block {
        Block(self.0 + self.size())
    }
}

/// A class for each small size, and two for each power of two from 256.
fn class(size: u32) -> u32 {
    if size < 256 {
        return size / GRAIN;
    }
    let power = size.ilog2();
    2 * power + (size >> (power - 1) & 1)
}

/// The address of a class's list.
fn list(class: u32) -> u32 {
    &raw mut LISTS as u32 + class * WORD
}

fn word(address: u32) -> *mut u32 {
    address as usize as _
}

/// Takes a free block off its list.
#[inline(never)]
unsafe fn claim(block: Block) {
    let next = *block.next();
    *word(*block.link()) = next;
    if next != 0 {
        *Block(next).link() = *block.link();
    }
    let class = class(block.size());
    if *word(list(class)) == 0 {
        FILLED &= !(1 << class);
    }
    *block.header() &= !FREE;
    *block.after().header() &= !FOLLOWS_FREE;
}

/// Joins the next block to `block`, if it is free.
unsafe fn absorb_next(block: Block) {
    let after = block.after();
    if *after.header() & FREE != 0 {
        claim(after);
        *block.header() += after.size();
    }
}

#[inline(never)]
unsafe fn release(mut block: Block) {
    absorb_next(block);
    let mut size = block.size();
    if *block.header() & FOLLOWS_FREE != 0 {
        block = Block(block.0 - *block.size_before());
        claim(block);
        size += block.size();
    }
    *block.header() = size | FREE;
    let after = block.after();
    *after.size_before() = size;
    *after.header() |= FOLLOWS_FREE;

    let class = class(size);
    let next = word(list(class)).replace(block.0);
    *block.next() = next;
    *block.link() = list(class);
    if next != 0 {
        *Block(next).link() = block.0;
    }
    FILLED |= 1 << class;
}

/// Frees all of `block` beyond `size`.
unsafe fn trim(block: Block, size: u32) {
    let spare = block.size() - size;
    if spare > 0 {
        *block.header() -= spare;
        *block.after().header() = spare;
        release(block.after());
    }
}

/// Adds a free block of at least `size`.
#[inline(never)]
unsafe fn grow(size: u32) {
    let size = size + LEAST_GROWTH;
    let start = host::extend_memory(size);
    let mut block = Block(start);
    // The stack may have taken the memory in between.
    if start != END {
        block.0 += GRAIN;
        *block.header() = 0;
    }
    END = start + size;
    *block.header() += END - block.0;
    *Block(END).header() = 0;
    release(block);
}

fn block_size(bytes: usize) -> u32 {
    if bytes > MOST_BYTES {
        std::process::abort();
    }
    (bytes as u32 + WORD).next_multiple_of(GRAIN)
}

#[inline(never)]
unsafe fn allocate(bytes: usize) -> Block {
    let size = block_size(bytes);
    let class = class(size);
    loop {
        let mut block = Block(*word(list(class)));
        if block.0 == 0 || block.size() < size {
            let larger = FILLED & (!1 << class);
            if larger == 0 {
                grow(size);
                continue;
            }
            block = Block(*word(list(larger.trailing_zeros())));
        }
        claim(block);
        trim(block, size);
        return block;
    }
}

#[inline(never)]
unsafe fn resize(block: Block, old_bytes: usize, bytes: usize) -> Block {
    let size = block_size(bytes);
    absorb_next(block);
    if block.size() < size && block.after().0 == END {
        grow(size - block.size());
        absorb_next(block);
    }
    if block.size() >= size {
        trim(block, size);
        return block;
    }
    let moved = allocate(bytes);
    moved.contents().copy_from_nonoverlapping(block.contents(), old_bytes);
    release(block);
    moved
}

struct Heap;

#[global_allocator]
static HEAP: Heap = Heap;

unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.align() <= GRAIN as usize {
            return allocate(layout.size()).contents();
        }
        // What comes before the aligned address becomes a block of its own.
        let padding = allocate(layout.size() + layout.align());
        let block = Block((padding.0 | (layout.align() as u32 - 1)) + 1);
        *block.header() = padding.after().0 - block.0;
        *padding.header() -= block.size();
        release(padding);
        block.contents()
    }

    unsafe fn dealloc(&self, address: *mut u8, _: Layout) {
        release(Block(address as u32));
    }

    unsafe fn realloc(&self, address: *mut u8, layout: Layout, bytes: usize) -> *mut u8 {
        if layout.align() <= GRAIN as usize {
            return resize(Block(address as u32), layout.size(), bytes).contents();
        }
        let moved = self.alloc(Layout::from_size_align_unchecked(bytes, layout.align()));
        moved.copy_from_nonoverlapping(address, bytes.min(layout.size()));
        self.dealloc(address, layout);
        moved
    }
}
