//! Blocks of many sizes and alignments come, grow, shrink and go. None may touch another, and a
//! gigabyte passes through while a few megabytes are in use.

use std::alloc::{Layout, alloc, alloc_zeroed, dealloc, realloc};
use std::hint::black_box;

fn main() {
    let mut state = 1u64;
    let mut below = |end: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1);
        (state >> 33) as usize % end
    };
    let mut blocks: [Option<(*mut u8, Layout)>; 200] = [None; 200];
    for round in 0..30_000 {
        let slot = below(blocks.len());
        let scale = 1 << below(14);
        let size = 1 + below(scale);
        let mark = slot as u8 + 1;
        // SAFETY: each block is used within its layout, and only where it was written.
        unsafe {
            let holds = |at, size, byte| std::slice::from_raw_parts(at, size) == vec![byte; size];
            let (at, layout) = match blocks[slot].take() {
                None => {
                    let layout = Layout::from_size_align(size, 1 << below(9)).unwrap();
                    let is_zeroed = round % 2 == 0;
                    let at = if is_zeroed { alloc_zeroed(layout) } else { alloc(layout) };
                    assert!(!is_zeroed || holds(black_box(at), size, 0));
                    (at, layout)
                }
                Some((at, layout)) if round % 2 == 0 => {
                    assert!(holds(at, layout.size(), mark));
                    dealloc(at, layout);
                    continue;
                }
                Some((at, layout)) => {
                    let at = realloc(at, layout, size);
                    assert!(holds(at, size.min(layout.size()), mark));
                    (at, Layout::from_size_align(size, layout.align()).unwrap())
                }
            };
            assert_eq!(black_box(at) as usize % layout.align(), 0);
            at.write_bytes(mark, size);
            blocks[slot] = Some((at, layout));
        }
    }
    // Each size is new, so only blocks that have merged can serve it.
    for size in (1..250).map(|step| step * 160) {
        black_box(vec![vec![1u8; size]; (4 << 20) / size]);
    }
    println!("sound");
}
