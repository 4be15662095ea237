//! What is first tried on recursion, numbers and slices.

use goishi::contest::*;

type Mint = ModInt998244353;

#[test]
fn a_search_changes_what_is_around_it() {
    let tree = Graph::undirected(4, &[(0, 1), (1, 2), (1, 3)]);
    let mut size = vec![1; 4];
    let mut best = 0;
    recursive!(dfs, [size, best], |u: usize, parent: usize| {
        for &v in &tree[u] {
            if v != parent {
                dfs!(v, u);
                size[u] += size[v];
                chmax!(*best, size[v] * (4 - size[v]));
            }
        }
    });
    dfs!(0, 0);
    assert_eq!((size, best), (vec![4, 3, 1, 1], 3));
}

#[test]
fn a_memoized_function_may_be_modular() {
    memoized!(paths, |x: u32, y: u32| -> Mint {
        if x == 0 || y == 0 { Mint::ONE } else { paths!(x - 1, y) + paths!(x, y - 1) }
    });
    assert_eq!(paths!(40, 30), Binomials::new(70).choose(70, 30));
}

#[test]
fn one_line_gives_main_a_big_stack() {
    fn main() -> u32 {
        big_stack!(256);
        let mut io = Io::from_reader("500000".as_bytes());
        recursive!(depth, |n: u32| -> u32 { if n == 0 { 0 } else { depth!(n - 1) + 1 } });
        depth!(io.read())
    }
    assert_eq!(main(), 500_000);
}

#[test]
fn a_modular_table_is_updated_from_itself() {
    let p = 1 / Mint::new(2);
    let mut dp = vec![Mint::ZERO; 4];
    dp[0] = Mint::ONE;
    for i in 1..4 {
        for d in 1..=min(i, 2) {
            update!(dp[i] += dp[i - d] * p);
        }
    }
    assert_eq!(dp[3], Mint::new(5) / 8);
}

#[test]
fn modular_constants_and_zero() {
    const ZERO: Mint = Mint::new(0);
    assert!(ZERO.is_zero() && ZERO == Mint::ZERO && !Mint::new(3).is_zero());
    let n: usize = 7;
    assert_eq!(1 / Mint::new(n) * n, Mint::ONE);
}

#[test]
fn binomials_are_zero_out_of_range() {
    let binomials = Binomials::<Mint>::new(9);
    let n: i64 = 3;
    let row = (0..6).map(|k: i64| binomials.choose_signed(n, k - 1).val());
    assert!(row.eq([0, 1, 3, 3, 1, 0]));
}

#[test]
fn slices_answer_in_one_call() {
    let v = vec![1i64, 1, 4, 6];
    assert_eq!((v.lower_bound(&4), v[1..].upper_bound(&4)), (2, 2));
    assert_eq!(v.prefix_sums(), [0, 1, 2, 6, 12]);
    assert_eq!(v.counts(), BTreeMap::from([(1, 2), (4, 1), (6, 1)]));
    assert_eq!(Bytes::from("aab").run_lengths(), [(b'a', 2), (b'b', 1)]);
    assert_eq!(table![0; 1, 2, 3], [[[0; 3]; 2]]);
}

#[test]
fn a_search_ends_at_its_deadline() {
    let start = std::time::Instant::now();
    let deadline = Deadline::after_ms(2);
    while !deadline.has_passed() {}
    assert!(start.elapsed().as_micros() >= 2000);
}
