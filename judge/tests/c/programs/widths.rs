//! `usize` has 64 bits, wherever its high half could be lost on the way through 32.

use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};
use std::hint::black_box;

/// One argument is only an index, one is only small, and one is neither.
#[inline(never)]
fn mix(table: &[usize], index: usize, small: usize, large: usize) -> usize {
    table[index % table.len()] / (small + 1) + large % (small + 7) + (large >> small % 64)
}

/// Its result is cut to 32 bits at one call, and kept whole at the other.
fn descend(depth: usize, value: usize) -> usize {
    if depth == 0 {
        return value;
    }
    let low = black_box(descend(depth - 1, value.wrapping_mul(31))) as u32;
    descend(depth / 2, value ^ 1 << 40).wrapping_add(low as usize)
}

fn main() {
    println!("{} {} {}", usize::MAX, isize::MIN, size_of::<(usize, &u8, Vec<u8>)>());
    let edges = [0, 1, 255, (1 << 31) - 1, 1 << 31, (1 << 32) - 1, 1 << 32, 1 << 63, usize::MAX];
    let table: Vec<usize> = black_box(edges).iter().map(|x| x.wrapping_add(12345)).collect();
    for a in black_box(edges) {
        for b in black_box(edges) {
            let low = a as u32 as usize;
            let other = b as u32 as usize;
            let moved = table.as_ptr().wrapping_add(a).wrapping_sub(black_box(a)).wrapping_add(3);
            // SAFETY: it is back within the table.
            let fourth = unsafe { *moved };
            print!("{} {} {} ", low + other, low * other, low.wrapping_sub(other));
            print!("{} {} ", (low as isize) < other as isize, low as isize / (other as isize | 1));
            print!("{} {} {} ", low << (b % 64), low << 31 >> 7, (a & b).count_ones());
            println!("{} {:?} {fourth}", mix(&table, a, b & 255, a ^ b), a.checked_add(b));
        }
    }
    let mut hasher = DefaultHasher::new();
    table.hash(&mut hasher);
    println!("{} {}", hasher.finish(), descend(black_box(12), 1 << 33));
    println!("{:?}", black_box("99999999999999").parse::<usize>());
}
