//! Calling off work that is no longer wanted.
//!
//! Work is covered by any number of [`Cancel`]s, which belong to its thread. Once one of them is
//! set, each process that the work runs is ended, and the work fails. A thread that is started on
//! the way takes them along through [`inherit`].

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

thread_local!(static COVERING: RefCell<Vec<Cancel>> = const { RefCell::new(Vec::new()) });

/// A switch that any thread may set.
#[derive(Clone, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn set(&self) {
        self.0.store(true, Relaxed);
    }

    pub fn is_set(&self) -> bool {
        self.0.load(Relaxed)
    }

    /// Does `work`, which setting this calls off.
    pub fn cover<T>(&self, work: impl FnOnce() -> T) -> T {
        COVERING.with_borrow_mut(|covering| covering.push(self.clone()));
        let result = work();
        COVERING.with_borrow_mut(Vec::pop);
        result
    }
}

/// Whether this thread's work is called off.
pub fn is_cancelled() -> bool {
    COVERING.with_borrow(|covering| covering.iter().any(Cancel::is_set))
}

/// `work` for a new thread, covered as this thread's is.
pub fn inherit<T>(work: impl FnOnce() -> T + Send) -> impl FnOnce() -> T + Send {
    let covering = COVERING.with_borrow(Vec::clone);
    move || {
        COVERING.set(covering);
        work()
    }
}
