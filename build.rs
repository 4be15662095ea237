//! Writes `target/submit/NAME.rs` for every problem in `src/bin/`.

fn main() {
    goishi_judge::project::build_script::bundle_problems();
}
