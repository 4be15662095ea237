//! C output, for judges that have no Rust.
