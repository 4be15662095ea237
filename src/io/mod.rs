//! Fast typed input and output.
