//! Calling off work that is no longer wanted.
//!
//! Work is covered by any number of [`Cancel`]s, which belong to its thread. Once one of them is
//! set, each process that the work runs is ended, and the work fails. A thread that is started on
//! the way takes them along through [`inherit`]. What the tool computes by itself cannot be ended, but
//! it can be [abandoned](Cancel::abandon).

use std::cell::RefCell;
use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use crate::base::error::{Result, fail};

thread_local!(static COVERING: RefCell<Vec<Cancel>> = const { RefCell::new(Vec::new()) });

/// A switch that any thread may set.
#[derive(Clone, Default)]
pub struct Cancel(Arc<Switches>);

#[derive(Default)]
struct Switches {
    is_set: AtomicBool,
    is_abandoned: AtomicBool,
}

impl Cancel {
    pub fn set(&self) {
        self.0.is_set.store(true, Relaxed);
    }

    /// Sets it, and also stops the wait for any work that is done [`aside`].
    pub fn abandon(&self) {
        self.set();
        self.0.is_abandoned.store(true, Relaxed);
    }

    pub fn is_set(&self) -> bool {
        self.0.is_set.load(Relaxed)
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

/// Does `work` on a thread of its own, which is left to itself if this thread's work is abandoned.
pub fn aside<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    let is_abandoned = |cancel: &Cancel| cancel.0.is_abandoned.load(Relaxed);
    let (sender, done) = mpsc::channel();
    let thread = std::thread::spawn(move || sender.send(work()).is_ok());
    loop {
        match done.recv_timeout(Duration::from_millis(5)) {
            Ok(result) => return Ok(result),
            Err(RecvTimeoutError::Disconnected) => {
                resume_unwind(thread.join().expect_err("it sent nothing"))
            }
            Err(_) if COVERING.with_borrow(|covering| covering.iter().any(is_abandoned)) => {
                fail!("the work was called off")
            }
            Err(_) => {}
        }
    }
}

/// `work` for a new thread, covered as this thread's is.
pub fn inherit<T>(work: impl FnOnce() -> T + Send) -> impl FnOnce() -> T + Send {
    let covering = COVERING.with_borrow(Vec::clone);
    move || {
        COVERING.set(covering);
        work()
    }
}
