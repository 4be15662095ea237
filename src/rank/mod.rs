//! Perfect numberings of finite spaces.
