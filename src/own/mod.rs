//! Your own library code, which `goishi-judge upgrade` never touches.
//!
//! Write it here, or in `src/own/NAME.rs` with a line `pub mod NAME;` here. A problem imports it as
//! `goishi::own::NAME`, and its bundle holds only the parts that it uses.
