//! One test for each problem, listed by `build.rs`: its bundle must pass its samples.

include!(concat!(env!("OUT_DIR"), "/samples.rs"));
