//! Linux: `/proc` tells what a tree uses, and subreapers keep its orphans within reach.

use std::ffi::{c_int, c_long, c_short, c_ulong};
use std::fs;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::{Pid, ResourceLimit, Usage};

pub const WNOWAIT: c_int = 0x0100_0000;
pub const SIGBUS: c_int = 7;
pub const PEAK_MEMORY_UNIT: u64 = 1024;

/// Whether [`set_limit`] works on another process.
pub const CAPS_OTHERS: bool = true;

/// A line typed or pasted at the terminal is cut at this length.
pub const TERMINAL_LINE: usize = 4095;

/// Programs that put their input on the clipboard, in the order to try them.
pub const CLIPBOARDS: &[&[&str]] = &[
    &["wl-copy"],
    &["xclip", "-selection", "clipboard"],
    &["xsel", "--clipboard", "--input"],
    &["clip.exe"],
];

#[repr(C)]
struct Poll {
    file: c_int,
    wanted: c_short,
    happened: c_short,
}

unsafe extern "C" {
    fn prctl(option: c_int, ...) -> c_int;
    fn syscall(number: c_long, ...) -> c_long;
    fn poll(files: *mut Poll, count: c_ulong, milliseconds: c_int) -> c_int;
    safe fn prlimit(
        pid: Pid,
        resource: c_int,
        new: &[ResourceLimit; 2],
        old: &mut [ResourceLimit; 2],
    ) -> c_int;
    safe fn getpagesize() -> c_int;
    #[cfg(target_env = "gnu")]
    fn mallopt(option: c_int, value: c_int) -> c_int;
    #[cfg(target_env = "gnu")]
    safe fn malloc_trim(keep: usize) -> c_int;
}

pub fn set_limit(pid: Pid, resource: c_int, limits: &[ResourceLimit; 2]) {
    prlimit(pid, resource, limits, &mut [0; 2]);
}

/// Runs in a new root before exec: it dies with the tool, and keeps its orphans below itself.
pub fn prepare_root() {
    const PR_SET_PDEATHSIG: c_int = 1;
    // SAFETY: this option takes one integer, here SIGKILL.
    unsafe { prctl(PR_SET_PDEATHSIG, 9 as c_ulong) };
    adopt_orphans(true);
}

/// Sets whether descendants that lose their parent become children of this process.
pub fn adopt_orphans(adopt: bool) {
    const PR_SET_CHILD_SUBREAPER: c_int = 36;
    // SAFETY: this option takes one integer.
    unsafe { prctl(PR_SET_CHILD_SUBREAPER, c_ulong::from(adopt)) };
}

/// Sleeps until `pid` ends or `patience` runs out; may wake early.
pub fn doze(pid: Pid, patience: Duration) {
    const PIDFD_OPEN: c_long = 434;
    const POLLIN: c_short = 1;
    // SAFETY: the call takes two integers.
    let file = unsafe { syscall(PIDFD_OPEN, c_long::from(pid), 0 as c_long) };
    if file < 0 {
        return std::thread::sleep(Duration::from_micros(250));
    }
    // SAFETY: the descriptor is new and has no other owner, and `poll` gets one live entry.
    unsafe {
        let file = OwnedFd::from_raw_fd(file as c_int);
        let mut entry = Poll { file: file.as_raw_fd(), wanted: POLLIN, happened: 0 };
        poll(&mut entry, 1, patience.as_millis() as c_int);
    }
}

fn threads(pid: Pid) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten().map(|one| one.path())
}

fn children_of(thread: PathBuf) -> Vec<Pid> {
    let list = fs::read_to_string(thread.join("children")).unwrap_or_default();
    list.split_whitespace().filter_map(|pid| pid.parse().ok()).collect()
}

pub fn children(pid: Pid) -> Vec<Pid> {
    threads(pid).flat_map(children_of).collect()
}

/// The children of the tool's first thread, which is the one that gets the orphans.
pub fn adopted() -> Vec<Pid> {
    children_of(format!("/proc/self/task/{}", std::process::id()).into())
}

/// The fields of a `stat` file from the state on. The name before them may hold any bytes.
fn stat(path: PathBuf) -> Option<String> {
    Some(String::from_utf8_lossy(&fs::read(path).ok()?).rsplit_once(") ")?.1.to_owned())
}

pub fn usage(pid: Pid) -> Option<Usage> {
    let folder = PathBuf::from(format!("/proc/{pid}"));
    // User and system time, of the process and of its reaped children, in hundredths of a second.
    let times = stat(folder.join("stat"))?;
    let ticks: u64 = times.split(' ').skip(11).take(4).filter_map(|n| n.parse::<u64>().ok()).sum();
    let status = fs::read(folder.join("status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let bytes = |key: &str| {
        let value = status.lines().find_map(|line| line.strip_prefix(key)?.strip_suffix("kB"));
        value.and_then(|value| value.trim().parse::<u64>().ok()).unwrap_or(0) * 1024
    };
    let mut states = threads(pid).filter_map(|thread| stat(thread.join("stat")));
    let busy = states.any(|state| state.starts_with(['R', 'D']));
    // The kernel's function in which each thread sleeps, such as `anon_pipe_read`.
    let sleepers = threads(pid).take_while(|_| !busy);
    let waits: String = sleepers.flat_map(|one| fs::read_to_string(one.join("wchan"))).collect();
    Some(Usage {
        cpu: Duration::from_millis(ticks * 10),
        memory: bytes("VmRSS:") + bytes("VmSwap:"),
        stack: bytes("VmStk:"),
        busy,
        waits_for_pipe: waits.contains("pipe_"),
        waits_for_clock: waits.contains("nanosleep"),
    })
}

/// Keeps glibc from holding on to what the bundler's thread frees, which no later trim reaches.
pub fn stay_small() {
    #[cfg(target_env = "gnu")]
    {
        const M_TRIM_THRESHOLD: c_int = -1;
        // SAFETY: sets a number in the allocator, under its own lock.
        unsafe { mallopt(M_TRIM_THRESHOLD, 128 << 10) };
    }
}

/// The peak that a child may show without having used it. It starts at the heap that the child was
/// forked with, so the tool first gives back what it has freed.
pub fn inherited_memory() -> u64 {
    static TRIMMED: AtomicU64 = AtomicU64::new(0);
    let heap = || {
        let pages = fs::read_to_string("/proc/self/statm").unwrap_or_default();
        let field = |at| pages.split(' ').nth(at).and_then(|n| n.parse::<u64>().ok()).unwrap_or(0);
        field(1).saturating_sub(field(2)) * getpagesize() as u64
    };
    let mut bytes = heap();
    // A large heap may be that of a bundler at work, which frees it later.
    if bytes > TRIMMED.load(Relaxed).min(8 << 20) + (128 << 10) {
        #[cfg(target_env = "gnu")]
        malloc_trim(0);
        bytes = heap();
        TRIMMED.store(bytes, Relaxed);
    }
    bytes + (1 << 20)
}

/// The flag for rustc that sets the stack's size, where a limit at run time cannot.
pub fn stack_flag(_bytes: u64, _host: &str) -> Option<String> {
    None
}
