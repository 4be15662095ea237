//! See `lib.rs` beside this file.

goishi_editor::bundle_problems!();
