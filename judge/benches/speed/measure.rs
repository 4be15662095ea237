//! Building and timing programs.
