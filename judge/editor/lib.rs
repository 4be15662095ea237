//! Lets an editor's check of one saved problem leave the others alone.
//!
//! When a build script runs again, Cargo checks all of its package again. So in a check of all
//! targets, which is what editors run, `build.rs` does not watch the problems. The small target in
//! `watcher.rs` does: Cargo checks it again after a save, and its macro remakes the file to paste.

use proc_macro::TokenStream;

/// Remakes the stale files to paste, and makes the calling target depend on their sources.
#[proc_macro]
pub fn bundle_problems(_: TokenStream) -> TokenStream {
    goishi_judge::project::build_script::bundle_in_macro().parse().expect("it is Rust")
}
