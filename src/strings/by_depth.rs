/// The indices of `depths` in ascending order of depth, by counting. Each depth must be below their
/// number.
pub(super) fn sort_by_depth(depths: &[u32]) -> Vec<u32> {
    let mut starts = vec![0u32; depths.len() + 1];
    depths.iter().for_each(|&depth| starts[depth as usize + 1] += 1);
    let deepest = depths.iter().copied().max().unwrap_or(0) as usize;
    (0..deepest).for_each(|depth| starts[depth + 1] += starts[depth]);
    let mut order = vec![0; depths.len()];
    for (index, &depth) in depths.iter().enumerate() {
        let start = &mut starts[depth as usize];
        order[*start as usize] = index as u32;
        *start += 1;
    }
    order
}
