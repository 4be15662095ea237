//! Recursion far deeper than C's stack would hold: direct, mutual, through pointers, and in `drop`.

use std::hint::black_box;

const DEPTH: u32 = 300_000;

/// Keeps a value of each type, and a frame that its callee writes to, across the call.
fn mixed(depth: u32, wide: u64, single: f32, parent: &mut [u32; 9]) -> f64 {
    parent[depth as usize % 9] += depth;
    if depth == 0 {
        return 0.5;
    }
    let mut own = [depth; 9];
    let below = mixed(depth - 1, wide.rotate_left(7), -single, black_box(&mut own));
    below * 0.5 + f64::from(own.iter().sum::<u32>()) + (wide % 10) as f64 + f64::from(single)
}

#[inline(never)]
fn even(depth: u32, a: u64, b: u64) -> u64 {
    if depth == 0 { a } else { black_box(odd(b, depth - 1, a) as u64) ^ b }
}

#[inline(never)]
fn odd(a: u64, depth: u32, b: u64) -> i32 {
    if depth == 0 { 1 } else { black_box(even(depth - 1, b + 1, a * 3 % 1009) as i32) + 1 }
}

/// Its arguments change places.
fn swapping(depth: u32, a: u32, b: u32, c: u32) -> u32 {
    if depth == 0 {
        a * 100 + b * 10 + c
    } else {
        black_box(swapping(depth - 1, b, c, a)) % 997 + a
    }
}

struct Recurse<'a>(&'a dyn Fn(&Recurse, u32) -> u32);

struct List(Option<Box<List>>);

fn main() {
    let work = || {
        // Twice, so that the stack shrinks and grows again.
        for depth in [DEPTH, DEPTH + 1] {
            println!("{}", mixed(black_box(depth), 12345, 1.5, &mut [0; 9]));
            println!("{} {}", even(black_box(depth), 2, 3), odd(5, black_box(depth), 7));
            println!("{}", swapping(black_box(depth), 1, 2, 3));
        }
        let count = Recurse(&|own, n| if n == 0 { 0 } else { black_box(own).0(own, n - 1) + 2 });
        println!("{}", count.0(&count, DEPTH));
        let list = (0..DEPTH).fold(List(None), |list, _| List(Some(Box::new(list))));
        let large_frame = black_box([7u32; 1 << 20]);
        println!("{} {}", black_box(&list).0.is_some(), large_frame.iter().sum::<u32>());
    };
    std::thread::Builder::new().stack_size(512 << 20).spawn(work).unwrap().join().unwrap();
}
