//! The import of older solutions. Its list is fixed, since a new name could clash with one that a
//! solution imports from elsewhere. [`contest`](crate::contest) has the whole library.

pub use crate::debug;
pub use crate::everyday::{
    bisect, chmax, chmin, first_true, last_true, neighbours4, neighbours8, next_permutation,
    with_stack,
};
pub use crate::graphs::{
    Edge, FlowEdge, Graph, Lca, MfGraph, MinCostFlowGraph, Paths, SccGraph, SpanningTree, TwoSat,
    Weight, minimum_spanning_tree,
};
pub use crate::io::{Fixed, Io, Printable, Printer, Readable};
pub use crate::jury::{Tokens, run_checker, run_interactor};
pub use crate::numbers::{
    Binomials, FixedModulus, Integer, Matrix, ModInt, ModInt998244353, ModInt1000000007, Modular,
    Modulus, RuntimeModulus, Sieve, StaticModInt, convolution, convolution_i64, crt, factorize,
    floor_sum, gcd, inv_mod, is_prime, lcm, pow_mod,
};
pub use crate::random::Rng;
pub use crate::rank::{MixedRadix, Permutations, Placements, Product, Ranking, Subsets, members};
pub use crate::search::{Bfs, DistanceTable, Hashed, Route, Space, TwoWay, Weighted, ida_star};
pub use crate::strings::{
    RollingHash, StringHash, lcp_array, prefix_function, suffix_array, suffix_array_arbitrary,
    z_algorithm,
};
pub use crate::structures::{
    Additive, BitSet, Coordinates, Dsu, FastHasher, FastMap, FastSet, FenwickTree, LazySegtree,
    MapMonoid, Max, Min, Monoid, RangeAdd, RangeAssign, Segtree, SparseTable,
};
