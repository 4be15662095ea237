//! The one use of a thread that C can serve: to get a larger stack.
//!
//! Such a thread runs to its end within `spawn`, which is one of the orders that real threads may
//! take. The size does not matter, since the stack of a translated program grows as needed.

use std::io;
pub use std::thread::Result;

use crate::local_key;
pub use crate::local_key::{AccessError, LocalKey};

/// Makes a thread. One that asks for no stack is wanted for its own sake, so it has no `spawn`.
#[derive(Debug)]
pub struct Builder<Stack = WithoutStackSize>(Stack);

#[derive(Debug)]
pub struct WithoutStackSize;

#[derive(Debug)]
pub struct WithStackSize;

/// A thread that has ended.
#[derive(Debug)]
pub struct JoinHandle<T>(T);

impl Builder {
    pub fn new() -> Builder {
        Builder(WithoutStackSize)
    }
}

impl<Stack> Builder<Stack> {
    pub fn name(self, _name: String) -> Self {
        self
    }

    pub fn stack_size(self, _bytes: usize) -> Builder<WithStackSize> {
        Builder(WithStackSize)
    }
}

impl Builder<WithStackSize> {
    pub fn spawn<F, T>(self, work: F) -> io::Result<JoinHandle<T>>
    where
        F: FnOnce() -> T + Send + 'static,
        T: Send + 'static,
    {
        Ok(JoinHandle(local_key::as_new_thread(work)))
    }
}

impl<T> JoinHandle<T> {
    pub fn join(self) -> Result<T> {
        Ok(self.0)
    }
}

/// There is no other thread to yield to.
pub fn yield_now() {}

/// Never: a panic ends the program before anything is dropped.
pub fn panicking() -> bool {
    false
}
