//! macOS: libproc tells what a tree uses.

use std::ffi::{c_int, c_void};
use std::time::Duration;

use super::Pid;
use super::Usage;

pub const WNOWAIT: c_int = 0x20;
pub const SIGBUS: c_int = 10;
pub const PEAK_MEMORY_UNIT: u64 = 1;

/// Whether [`set_limit`] works on another process.
pub const CAPS_OTHERS: bool = false;

/// A line typed or pasted at the terminal is cut at this length.
pub const TERMINAL_LINE: usize = 1023;

/// Programs that put their input on the clipboard, in the order to try them.
pub const CLIPBOARDS: &[&[&str]] = &[&["pbcopy"]];

/// `struct proc_taskinfo`.
#[repr(C)]
#[derive(Default)]
struct Task {
    virtual_size: u64,
    resident_size: u64,
    user_time: u64,
    system_time: u64,
    thread_times: [u64; 2],
    counters: [i32; 10],
    running_threads: i32,
    priority: i32,
}

unsafe extern "C" {
    fn proc_listpids(kind: u32, key: u32, buffer: *mut c_void, bytes: c_int) -> c_int;
    fn proc_pidinfo(pid: Pid, kind: c_int, key: u64, buffer: *mut c_void, bytes: c_int) -> c_int;
    safe fn setrlimit(resource: c_int, limits: &[u64; 2]) -> c_int;
    safe fn mach_timebase_info(fraction: &mut [u32; 2]) -> c_int;
}

pub fn set_limit(_this_process: Pid, resource: c_int, limits: &[u64; 2]) {
    setrlimit(resource, limits);
}

/// macOS has no way to tie a process to its parent's life.
pub fn prepare_root() {}

/// macOS gives every orphan to launchd; only its process group still leads to it.
pub fn adopt_orphans(_adopt: bool) {}

pub fn adopted() -> Vec<Pid> {
    Vec::new()
}

/// Sleeps a moment.
pub fn doze(_pid: Pid, _patience: Duration) {
    std::thread::sleep(Duration::from_micros(250));
}

pub fn children(pid: Pid) -> Vec<Pid> {
    const PROC_PPID_ONLY: u32 = 6;
    let mut pids: [Pid; 1024] = [0; 1024];
    let room = size_of_val(&pids) as c_int;
    // SAFETY: the call writes at most `room` bytes.
    unsafe { proc_listpids(PROC_PPID_ONLY, pid as u32, pids.as_mut_ptr().cast(), room) };
    pids.into_iter().filter(|&pid| pid > 0).collect()
}

pub fn usage(pid: Pid) -> Option<Usage> {
    const PROC_PIDTASKINFO: c_int = 4;
    let mut task = Task::default();
    let room = size_of::<Task>() as c_int;
    // SAFETY: the call writes at most `room` bytes, and any bytes make a valid `Task`.
    let written = unsafe { proc_pidinfo(pid, PROC_PIDTASKINFO, 0, (&raw mut task).cast(), room) };
    let mut tick = [1, 1];
    mach_timebase_info(&mut tick);
    let nanoseconds = (task.user_time + task.system_time) * u64::from(tick[0]) / u64::from(tick[1]);
    (written == room).then_some(Usage {
        cpu: Duration::from_nanos(nanoseconds),
        memory: task.resident_size,
        busy: task.running_threads > 0,
        ..Usage::default()
    })
}

/// Only on Linux does a child's peak start at its parent's heap.
pub fn inherited_memory() -> u64 {
    0
}

/// The flag for rustc that sets the stack's size. A limit at run time stops at 64 MiB, and the
/// linker at 512 MiB on Apple silicon.
pub fn stack_flag(bytes: u64, _host: &str) -> Option<String> {
    let bytes = bytes.min(512 << 20).next_multiple_of(16 << 10);
    Some(format!("-Clink-arg=-Wl,-stack_size,{bytes:#x}"))
}
