//! Which process trees are running, on Unix, where the threads that run them share one set of
//! children and one signal handler.

use std::sync::{Mutex, MutexGuard, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use super::{Pid, system};

static ROOTS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
static CHANGES: RwLock<()> = RwLock::new(());
static ADOPTERS: Mutex<usize> = Mutex::new(0);

/// The first process of each running tree.
pub fn roots() -> MutexGuard<'static, Vec<Pid>> {
    ROOTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Held while a root is started or reaped, by any number of threads.
pub fn changing() -> RwLockReadGuard<'static, ()> {
    CHANGES.read().unwrap_or_else(PoisonError::into_inner)
}

/// While this is held no root starts or is reaped, so [`roots`] is exact.
pub fn standstill() -> RwLockWriteGuard<'static, ()> {
    CHANGES.write().unwrap_or_else(PoisonError::into_inner)
}

/// While one of these exists the tool adopts orphans. At other times it must not: the program that
/// serves the clipboard is an orphan too.
pub struct Adopting(());

impl Adopting {
    pub fn new() -> Adopting {
        count(|adopters| adopters + 1);
        Adopting(())
    }
}

impl Drop for Adopting {
    fn drop(&mut self) {
        count(|adopters| adopters - 1);
    }
}

fn count(change: fn(usize) -> usize) {
    let mut adopters = ADOPTERS.lock().unwrap_or_else(PoisonError::into_inner);
    *adopters = change(*adopters);
    system::adopt_orphans(*adopters > 0);
}
