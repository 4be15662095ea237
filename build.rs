//! Writes `target/submit/NAME.rs` for every problem in `src/bin/`, and its test.

fn main() {
    let project = goishi_judge::build_script::bundle_problems();
    goishi_judge::samples::write_tests(&project);
}
