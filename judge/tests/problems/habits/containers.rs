//! What is first tried on containers and graphs.

use goishi::contest::*;

#[test]
fn the_usual_collections_are_at_hand() {
    let mut queue = VecDeque::new();
    let mut heap = BinaryHeap::new();
    let mut map = FastMap::new();
    let mut set = FastSet::new();
    for x in [2, 1, 2] {
        queue.push_front(x);
        heap.push(Reverse(x));
        *map.entry(x).or_insert(0) += 1;
        set.insert(x);
    }
    assert_eq!((queue[1], heap.pop(), map[&2], set.len()), (1, Some(Reverse(1)), 2, 2));
}

#[test]
fn ready_monoids_cover_tuples_floats_and_more() {
    assert_eq!(Segtree::<Min<(i64, usize)>>::from(vec![(3, 0), (2, 1)]).prod(..), (2, 1));
    assert_eq!(Segtree::<Max<f64>>::from(vec![-1.5, -0.5]).prod(..), -0.5);
    assert_eq!(Segtree::<BitwiseXor<u32>>::from(vec![6, 3]).prod(..), 5);
    assert_eq!(Segtree::<Multiplicative<i64>>::from(vec![6, -3]).prod(..), -18);
    assert_eq!(Segtree::<Gcd<u64>>::from(vec![6, 9]).prod(..), 3);
}

#[test]
fn trees_are_made_from_closures_that_capture() {
    let weights = Vec::from([5, 9, 7]);
    let heavier = |i: usize, j: usize| if weights[j] > weights[i] { j } else { i };
    assert_eq!(Segtree::with(vec![0, 1, 2], 0, heavier).prod(1..), 1);

    let modulus = 10;
    let mut tree = LazySegtree::with(
        vec![1, 2, 3],
        0,
        |x, y| (x + y) % modulus,
        |factor, sum, _len| factor * sum % modulus,
        |f, g| f * g % modulus,
    );
    tree.apply_range(1.., 3);
    assert_eq!(tree.prod(..), 6);
}

#[test]
fn a_range_is_assigned_a_plain_value() {
    let mut tree: LazySegtree<RangeAssign<Additive<i64>>> = (1..=4).collect();
    tree.assign_range(1..3, 1);
    assert_eq!(tree.prod(..), 7);
}

#[test]
fn a_monoid_of_ones_own_takes_additions() {
    struct Least;
    impl Monoid for Least {
        type S = i64;
        fn identity() -> i64 {
            1 << 60
        }
        fn binary_operation(a: &i64, b: &i64) -> i64 {
            min(*a, *b)
        }
    }
    impl Amounts for Least {}
    let mut tree = LazySegtree::<RangeAdd<Least>>::from(vec![1, 2, 9]);
    tree.apply_range(..2, 5);
    assert_eq!(tree.prod(..), 6);
}

#[test]
fn every_sequence_is_collected_and_shown() {
    fn shown<T: FromIterator<i64> + std::fmt::Debug>() -> String {
        format!("{:?}", [11, 22].into_iter().collect::<T>())
    }
    for text in [
        shown::<Segtree<Min<i64>>>(),
        shown::<LazySegtree<RangeAdd<Min<i64>>>>(),
        shown::<SparseTable<Min<i64>>>(),
        shown::<Sequence<RangeAdd<Min<i64>>>>(),
        shown::<FoldQueue<Min<i64>>>(),
        shown::<SegtreeBeats>(),
        shown::<FenwickTree<i64>>(),
        shown::<OrderedSet<i64>>(),
        shown::<OrderedMultiset<i64>>(),
        shown::<WaveletMatrix<i64>>(),
        shown::<Coordinates<i64>>(),
    ] {
        assert!(text.contains("11, 22"), "{text}");
    }
}

#[test]
fn every_container_knows_its_size() {
    assert_eq!(Segtree::<Min<i64>>::new(3).len(), 3);
    assert_eq!(LazySegtree::<RangeAdd<Min<i64>>>::new(3).len(), 3);
    assert_eq!((Dsu::new(3).len(), BitSet::new(3).len(), FenwickTree::new(3, 0).len()), (3, 3, 3));
    assert!(SegtreeBeats::new(0).is_empty() && Trie::new().is_empty());
    let sums = PrefixSums2d::from(vec![vec![1, 2, 3], vec![4, 5, 6]]);
    assert_eq!((sums.height(), sums.width(), sums.sum(1.., 1..)), (2, 3, 11));
}

#[test]
fn a_merge_says_whether_it_joined() {
    let mut dsu = Dsu::new(3);
    assert!(dsu.try_merge(0, 2) && !dsu.try_merge(2, 0));
    assert_eq!(format!("{dsu:?}"), "[[0, 2], [1]]");
}

#[test]
fn a_graph_grows_and_is_indexed() {
    let mut g = Graph::new_undirected(3);
    g.add_edge(0, 1);
    g.add_edge(1, 2);
    assert_eq!((g.len(), &g[1]), (3, &[0, 2][..]));
    assert_eq!(g.bfs(0).dist(2), Some(2));
}
