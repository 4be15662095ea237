//! Running numbered jobs side by side, and taking their results in order.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;

use super::{Scratch, inherit};
use crate::base::error::Result;

/// Calls `work` for `0..count` on `threads` threads, each with a scratch folder under `cache`.
/// Stops at the first error, or when `take` breaks, and gives what it broke with.
pub fn in_order<T: Send, B>(
    count: usize,
    threads: usize,
    cache: &Path,
    work: impl Fn(usize, &Scratch) -> Result<T> + Sync,
    mut take: impl FnMut(usize, T) -> ControlFlow<B>,
) -> Result<Option<B>> {
    let next = &AtomicUsize::new(0);
    let work = &work;
    std::thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..threads.min(count) {
            let sender = sender.clone();
            let scratch = Scratch::new(cache)?;
            scope.spawn(inherit(move || {
                let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                for index in indices.take_while(|&index| index < count) {
                    let result = work(index, &scratch);
                    let failed = result.is_err();
                    if sender.send((index, result)).is_err() || failed {
                        break;
                    }
                }
            }));
        }
        drop(sender);
        let mut early = HashMap::new();
        let mut due = 0;
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&due) {
                if let ControlFlow::Break(value) = take(due, result?) {
                    return Ok(Some(value));
                }
                due += 1;
            }
        }
        Ok(None)
    })
}
