//! Thread-locals that are dropped when their thread ends, which the real ones here are not.
//!
//! Threads nest like calls (see `thread`), so a thread is known by its depth.

use std::cell::{Cell, RefCell};
use std::ptr::NonNull;

/// The running thread's depth, from 1.
static mut DEPTH: u32 = 1;
/// What the running thread has to do at its end, last first.
static mut CLEANUPS: Option<Box<Cleanup>> = None;

struct Cleanup {
    action: Box<dyn FnOnce()>,
    next: Option<Box<Cleanup>>,
}

fn replace_cleanups(new: Option<Box<Cleanup>>) -> Option<Box<Cleanup>> {
    // SAFETY: one thread runs, and no reference to the list is ever made.
    unsafe { (&raw mut CLEANUPS).replace(new) }
}

fn depth() -> u32 {
    // SAFETY: one thread runs.
    unsafe { DEPTH }
}

/// Drops the thread-locals of the running thread.
pub fn drop_this_threads() {
    while let Some(cleanup) = replace_cleanups(None) {
        replace_cleanups(cleanup.next);
        (cleanup.action)();
    }
}

/// Runs `work` with thread-locals of its own.
pub fn as_new_thread<T>(work: impl FnOnce() -> T) -> T {
    let outer = replace_cleanups(None);
    // SAFETY: one thread runs.
    unsafe { DEPTH += 1 };
    let result = work();
    drop_this_threads();
    // SAFETY: as above.
    unsafe { DEPTH -= 1 };
    replace_cleanups(outer);
    result
}

/// What `thread_local!` declares.
pub struct LocalKey<T: 'static> {
    make: fn() -> T,
    /// The depth of the innermost thread that has a value, or 0.
    owner: Cell<u32>,
    /// That value, except while it is being dropped.
    value: Cell<Option<NonNull<T>>>,
}

// SAFETY: one thread runs.
unsafe impl<T> Sync for LocalKey<T> {}

/// The value is being dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AccessError;

impl<T> LocalKey<T> {
    pub const fn new(make: fn() -> T) -> Self {
        LocalKey { make, owner: Cell::new(0), value: Cell::new(None) }
    }

    #[cold]
    fn initialize(&'static self) {
        let value = NonNull::from(Box::leak(Box::new((self.make)())));
        let outer_value = self.value.replace(Some(value));
        let outer_owner = self.owner.replace(depth());
        let action = Box::new(move || {
            self.value.set(None);
            // SAFETY: it came from a box, and no more references to it are given out.
            drop(unsafe { Box::from_raw(value.as_ptr()) });
            self.value.set(outer_value);
            self.owner.set(outer_owner);
        });
        let next = replace_cleanups(None);
        replace_cleanups(Some(Box::new(Cleanup { action, next })));
    }

    #[inline]
    pub fn try_with<R>(&'static self, action: impl FnOnce(&T) -> R) -> Result<R, AccessError> {
        if self.owner.get() != depth() {
            self.initialize();
        }
        let value = self.value.get().ok_or(AccessError)?;
        // SAFETY: the value lives until its thread ends.
        Ok(action(unsafe { value.as_ref() }))
    }

    #[inline]
    pub fn with<R>(&'static self, action: impl FnOnce(&T) -> R) -> R {
        self.try_with(action).expect("a thread-local is used while it is dropped")
    }
}

impl<T> LocalKey<Cell<T>> {
    pub fn get(&'static self) -> T
    where
        T: Copy,
    {
        self.with(Cell::get)
    }

    pub fn set(&'static self, value: T) {
        self.replace(value);
    }

    pub fn take(&'static self) -> T
    where
        T: Default,
    {
        self.with(Cell::take)
    }

    pub fn replace(&'static self, value: T) -> T {
        self.with(|cell| cell.replace(value))
    }
}

impl<T> LocalKey<RefCell<T>> {
    pub fn with_borrow<R>(&'static self, action: impl FnOnce(&T) -> R) -> R {
        self.with(|cell| action(&cell.borrow()))
    }

    pub fn with_borrow_mut<R>(&'static self, action: impl FnOnce(&mut T) -> R) -> R {
        self.with(|cell| action(&mut cell.borrow_mut()))
    }

    pub fn set(&'static self, value: T) {
        self.replace(value);
    }

    pub fn take(&'static self) -> T
    where
        T: Default,
    {
        self.with(RefCell::take)
    }

    pub fn replace(&'static self, value: T) -> T {
        self.with(|cell| cell.replace(value))
    }
}
