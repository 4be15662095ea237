//! Writes the bundles in place of the project's `build.rs`.

fn main() {
    goishi_judge::project::build_script::bundle_problems_for_editor();
}
