//! Every call to the operating system that std does not wrap.
//!
//! Each back end gives a `ProcessTree`: a process and all that it starts, measured and ended as one.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(unix)]
mod registry;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
compile_error!("goishi-judge runs on Linux, macOS and Windows");

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

#[cfg(target_os = "linux")]
pub use linux::stay_small;
#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

#[cfg(target_os = "linux")]
use linux as system;
#[cfg(target_os = "macos")]
use macos as system;
#[cfg(unix)]
pub use system::{CLIPBOARDS, TERMINAL_LINE, inherited_memory, stack_flag};

#[cfg(unix)]
type Pid = std::ffi::c_int;

/// `rlim_t`, which only glibc makes as short as a `long`.
#[cfg(all(unix, target_env = "gnu"))]
type ResourceLimit = std::ffi::c_ulong;
#[cfg(all(unix, not(target_env = "gnu")))]
type ResourceLimit = u64;

/// What the system itself enforces. All but `stack` are backstops, should the tool stop watching.
#[derive(Clone, Copy)]
#[cfg_attr(windows, expect(dead_code, reason = "Windows takes the stack from the linker"))]
pub struct Caps {
    pub cpu: Duration,
    pub file_size: u64,
    pub stack: u64,
    /// Start the process without a fork where that is possible, which saves a third of a short
    /// run. Its peak memory then starts at the tool's, and it is capped a moment after its start.
    pub haste: bool,
}

/// What a tree uses.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub memory: u64,
    /// The part of `memory` that is the first thread's stack, where the system tells.
    pub stack: u64,
    /// Whether a thread is running or ready to.
    pub busy: bool,
    /// Whether a thread is known to wait for the other end of a pipe. Only Linux tells.
    pub waits_for_pipe: bool,
    /// Whether a thread is known to sleep for a set time. Only Linux tells.
    pub waits_for_clock: bool,
}

/// How a process ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Exit {
    /// By itself, with this status.
    Code(i32),
    /// By a signal or an exception, named in words.
    Crash(String),
}

/// How many of the threads that can run at once share a core, and so slow each other down.
pub fn threads_of_a_core() -> usize {
    match std::fs::read_to_string("/sys/devices/system/cpu/smt/active") {
        Ok(active) => 1 + usize::from(active.trim() == "1"),
        Err(_) => 1 + usize::from(cfg!(all(target_arch = "x86_64", not(target_os = "linux")))),
    }
}

static TEMPORARY: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// The folders to remove if the tool is interrupted.
pub fn temporary_folders() -> MutexGuard<'static, Vec<PathBuf>> {
    TEMPORARY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeps the lock for good, so that no thread reports the loss of its files.
fn remove_temporary_folders() {
    let folders = temporary_folders();
    for folder in folders.iter() {
        // Other threads may still be adding files.
        let _ = (0..3).find(|_| std::fs::remove_dir_all(folder).is_ok());
    }
    std::mem::forget(folders);
}
