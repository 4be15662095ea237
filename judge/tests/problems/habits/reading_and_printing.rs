//! What is first tried on input and output.

use goishi::contest::*;
use std::fs;
use std::path::Path;

/// What `solve` prints for `input`, both in named files.
fn answer(name: &str, input: &str, solve: impl FnOnce(&mut Io)) -> String {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let [from, to] = ["in", "out"].map(|extension| file.with_extension(extension));
    fs::write(&from, input).unwrap();
    solve(&mut Io::from_file(from).printing_to(&to));
    fs::read_to_string(to).unwrap()
}

#[test]
fn a_length_and_then_that_many() {
    let printed = answer("length", "3\n5 6 7\n", |io| {
        input!(io, a: [i64]);
        output!(io, a.iter().rev());
    });
    assert_eq!(printed, "7 6 5\n");
}

#[test]
fn reading_while_printing() {
    let printed = answer("while", "2\n4 5\n", |io| {
        input!(io, q: usize);
        output!(io, (0..q).map(|_| isqrt::<u32>(io.read())));
    });
    assert_eq!(printed, "2 2\n");
}

#[test]
fn a_word_slices_and_prints_as_text() {
    let printed = answer("word", "abab 1 4", |io| {
        input!(io, word: Bytes, l: usize, r: usize);
        io.println(&word[l..r]);
        output!(io, word[..l], word);
    });
    assert_eq!(printed, "bab\na abab\n");
}

#[test]
fn a_grid_of_bytes_has_neighbours() {
    let printed = answer("grid", "2 4\n..#.\n#...\n", |io| {
        input!(io, h: usize, w: usize, grid: Grid(h, w));
        let walls = |cell| grid.neighbours4(cell).filter(|&next| grid[next] == b'#').count();
        output!(io, Grid::from_fn(h, w, walls));
        output!(io, grid);
    });
    assert_eq!(printed, "1 1 0 1\n0 1 1 0\n..#.\n#...\n");
}

#[test]
fn a_one_based_index_inside_a_tuple() {
    let printed = answer("index", "1 2 9\n3 1\n", |io| {
        input!(io, edges: [(Usize1, Usize1, i64); 1]);
        let (Usize1(u), weight): (_, i64) = io.read();
        output!(io, edges, u, weight, Usize1(u));
    });
    assert_eq!(printed, "0 1 9 2 1 3\n");
}

#[test]
fn each_usual_answer_is_one_call() {
    let printed = answer("usual", "", |io| {
        output!(io, BTreeSet::from([2, 1]));
        output!(io);
        output!(io, YESNO(true), YesNo(false));
        output!(io, [7u8].iter().position(|&x| x == 0));
        output!(io, OrElse(None::<u32>, "IMPOSSIBLE"));
    });
    assert_eq!(printed, "1 2\n\nYES No\n-1\nIMPOSSIBLE\n");
}
