//! The crates that judges let solutions use.

use crate::bundler::JudgeCrate;

const fn plain(name: &'static str, version: &'static str) -> JudgeCrate {
    JudgeCrate { name, version, features: &[] }
}

/// AtCoder's, as a third party reports them. It has more.
pub const ATCODER: &[JudgeCrate] = &[
    plain("ac-library-rs", "0.2.0"),
    plain("bitvec", "1.0.1"),
    plain("fixedbitset", "0.5.7"),
    plain("indexmap", "2.11.0"),
    plain("itertools", "0.14.0"),
    plain("lazy_static", "1.5.0"),
    plain("maplit", "1.0.2"),
    plain("memoise", "0.3.2"),
    plain("nalgebra", "0.34.0"),
    plain("ndarray", "0.16.1"),
    plain("num", "0.4.3"),
    plain("num-bigint", "0.4.6"),
    plain("num-complex", "0.4.6"),
    plain("num-integer", "0.1.46"),
    plain("num-rational", "0.4.2"),
    plain("num-traits", "0.2.19"),
    plain("once_cell", "1.21.3"),
    plain("ordered-float", "5.0.0"),
    plain("pathfinding", "4.14.0"),
    plain("permutohedron", "0.2.4"),
    plain("petgraph", "0.8.2"),
    JudgeCrate { features: &["derive"], ..plain("proconio", "0.5.0") },
    plain("rand", "0.9.2"),
    plain("rand_chacha", "0.9.0"),
    plain("rand_distr", "0.5.1"),
    plain("rand_pcg", "0.9.0"),
    plain("regex", "1.11.2"),
    plain("rustc-hash", "2.1.1"),
    plain("smallvec", "1.15.1"),
    plain("superslice", "1.0.0"),
];
