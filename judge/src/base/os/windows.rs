//! Windows. A tree is a job object, which the system ends when the tool does, however it dies.

use std::ffi::{OsStr, c_void};
use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::sync::Once;
use std::time::Duration;

use super::{Caps, Exit, Usage};

/// A line typed or pasted at the terminal is cut at this length.
pub const TERMINAL_LINE: usize = 4094;

/// Programs that put their input on the clipboard, in the order to try them.
pub const CLIPBOARDS: &[&[&str]] = &[&["clip.exe"]];

/// The keys that end the terminal's input.
pub const END_OF_INPUT: &str = "Ctrl-Z, Enter";

/// `JOBOBJECT_BASIC_ACCOUNTING_INFORMATION`. Times are in units of 100 ns.
#[repr(C)]
#[derive(Default)]
struct Accounts {
    user_time: u64,
    kernel_time: u64,
    period_times: [u64; 2],
    page_faults: u32,
    total_processes: u32,
    active_processes: u32,
    terminated_processes: u32,
}

/// `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`.
#[repr(C)]
#[derive(Default)]
struct JobLimits {
    times: [u64; 2],
    flags: u32,
    working_sets: [usize; 2],
    processes: u32,
    affinity: usize,
    classes: [u32; 2],
    io_counters: [u64; 6],
    memory_limits: [usize; 2],
    peak_process_memory: usize,
    peak_job_memory: usize,
}

const ACCOUNTS: i32 = 1;
const LIMITS: i32 = 9;

#[link(name = "kernel32")]
unsafe extern "system" {
    fn CreateJobObjectW(security: *const c_void, name: *const u16) -> RawHandle;
    fn SetInformationJobObject(job: RawHandle, class: i32, data: *const c_void, size: u32) -> i32;
    fn QueryInformationJobObject(
        job: RawHandle,
        class: i32,
        data: *mut c_void,
        size: u32,
        written: *mut u32,
    ) -> i32;
    safe fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
    safe fn TerminateJobObject(job: RawHandle, status: u32) -> i32;
    safe fn WaitForSingleObject(object: RawHandle, milliseconds: u32) -> u32;
    safe fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
    safe fn GetCurrentProcess() -> RawHandle;
    safe fn SetPriorityClass(process: RawHandle, class: u32) -> i32;
    safe fn GetConsoleMode(console: RawHandle, mode: &mut u32) -> i32;
    safe fn SetConsoleMode(console: RawHandle, mode: u32) -> i32;
}

#[link(name = "ntdll")]
unsafe extern "system" {
    safe fn NtResumeProcess(process: RawHandle) -> i32;
}

/// A process and all that it starts. Call [`ProcessTree::finish`] to end it.
pub struct ProcessTree {
    job: OwnedHandle,
    root: Child,
    last_cpu: Duration,
}

impl ProcessTree {
    /// Starts `command`, suspended until it is in its job so that no child of it escapes.
    pub fn spawn(mut command: Command, _caps: Caps) -> io::Result<ProcessTree> {
        const SUSPENDED_IN_NEW_GROUP: u32 = 0x4 | 0x200;
        extern "system" fn interrupted(_event: u32) -> i32 {
            super::remove_temporary_folders();
            0
        }
        static INTERRUPTS: Once = Once::new();
        INTERRUPTS.call_once(|| _ = SetConsoleCtrlHandler(interrupted, 1));

        let job = new_job()?;
        let mut root = command.creation_flags(SUSPENDED_IN_NEW_GROUP).spawn()?;
        if AssignProcessToJobObject(job.as_raw_handle(), root.as_raw_handle()) == 0
            || NtResumeProcess(root.as_raw_handle()) < 0
        {
            let error = io::Error::last_os_error();
            root.kill()?;
            return Err(error);
        }
        Ok(ProcessTree { job, root, last_cpu: Duration::ZERO })
    }

    /// Whether the first process ends within `patience`.
    pub fn ends_within(&self, patience: Duration) -> bool {
        const WAIT_TIMEOUT: u32 = 0x102;
        WaitForSingleObject(self.root.as_raw_handle(), patience.as_millis() as u32) != WAIT_TIMEOUT
    }

    /// The CPU time and the peak of committed memory so far.
    pub fn usage(&mut self) -> Usage {
        let accounts: Accounts = self.query(ACCOUNTS);
        let cpu = Duration::from_nanos((accounts.user_time + accounts.kernel_time) * 100);
        let memory = self.query::<JobLimits>(LIMITS).peak_job_memory as u64;
        let busy = std::mem::replace(&mut self.last_cpu, cpu) < cpu;
        Usage { cpu, memory, busy, ..Usage::default() }
    }

    /// Ends whatever still runs. Tells how the first process ended, the CPU time and peak memory.
    pub fn finish(mut self) -> io::Result<(Exit, Usage)> {
        TerminateJobObject(self.job.as_raw_handle(), 1);
        let code = self.root.wait()?.code().unwrap_or(-1);
        // Files stay locked until the last process is gone.
        while self.query::<Accounts>(ACCOUNTS).active_processes > 0 {
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok((describe(code), self.usage()))
    }

    fn query<T: Default>(&self, class: i32) -> T {
        let mut data = T::default();
        let job = self.job.as_raw_handle();
        let size = size_of::<T>() as u32;
        // SAFETY: the call writes at most `size` bytes, and both types used here are all integers.
        unsafe { QueryInformationJobObject(job, class, (&raw mut data).cast(), size, &mut 0) };
        data
    }
}

fn new_job() -> io::Result<OwnedHandle> {
    const KILL_ON_CLOSE_AND_NO_CRASH_DIALOG: u32 = 0x2000 | 0x400;
    let limits = JobLimits { flags: KILL_ON_CLOSE_AND_NO_CRASH_DIALOG, ..JobLimits::default() };
    let size = size_of::<JobLimits>() as u32;
    // SAFETY: null asks for the defaults; the handle is new; `limits` has the size given.
    unsafe {
        let handle = CreateJobObjectW(std::ptr::null(), std::ptr::null());
        if handle.is_null() {
            return Err(io::Error::last_os_error());
        }
        let job = OwnedHandle::from_raw_handle(handle);
        match SetInformationJobObject(handle, LIMITS, (&raw const limits).cast(), size) {
            0 => Err(io::Error::last_os_error()),
            _ => Ok(job),
        }
    }
}

fn describe(code: i32) -> Exit {
    let name = match code as u32 {
        0xC000_0005 => "access violation",
        0xC000_001D => "illegal instruction",
        0xC000_0094 => "division by zero",
        0xC000_00FD => "stack overflow",
        0xC000_0409 => "abort",
        0xC000_0000..=0xC000_FFFF => "unhandled",
        _ => return Exit::Code(code),
    };
    Exit::Crash(format!("exception {code:#X} ({name})"))
}

/// What may be left off the end of a program's name. The bare name comes last, since a file of
/// that name is likely to be the same program for Linux.
pub const PROGRAM_SUFFIXES: &[&str] = &[".exe", ".bat", ".cmd", ""];

/// Whether `line` holds more than words and quotes. Nothing in quotes is special.
pub fn needs_shell(line: &str) -> bool {
    let mut quote = None;
    line.chars().any(|letter| {
        match quote {
            None if letter == '"' || letter == '\'' => quote = Some(letter),
            Some(open) if open == letter => quote = None,
            _ => {}
        }
        quote.is_none() && "|&;<>()$`*?~\n".contains(letter)
    })
}

/// `word` as the shell must get it.
pub fn quote(word: &str) -> String {
    // A backslash before the closing quote would escape it.
    let last_backslashes = &word[word.trim_end_matches('\\').len()..];
    format!("\"{}{last_backslashes}\"", word.replace('"', "\"\""))
}

/// The command that runs `line` in the shell, with `arguments` at its end.
pub fn shell(line: &str, arguments: &[&OsStr]) -> Command {
    let mut whole = line.to_owned();
    for argument in arguments {
        whole += &format!(" {}", quote(&argument.to_string_lossy()));
    }
    // cmd knows no `\"`, which std would write. With /S it drops the outer quotes and no others.
    let mut command = Command::new("cmd");
    command.args(["/S", "/C"]).raw_arg(format!("\"{whole}\""));
    command
}

/// Lowers the priority of this process and of those that it starts.
pub fn yield_to_others() {
    const BELOW_NORMAL: u32 = 0x4000;
    SetPriorityClass(GetCurrentProcess(), BELOW_NORMAL);
}

/// Makes the terminal obey escape sequences, and tells whether it does.
pub fn enable_escapes() -> bool {
    const VIRTUAL_TERMINAL: u32 = 0x4;
    let console = io::stdout().as_raw_handle();
    let mut mode = 0;
    // What is a terminal and no console is an emulator such as mintty.
    GetConsoleMode(console, &mut mode) == 0 || SetConsoleMode(console, mode | VIRTUAL_TERMINAL) != 0
}

/// Only on Linux does a child's peak start at its parent's heap.
pub fn inherited_memory() -> u64 {
    0
}

/// The flag for rustc that sets the stack's size, which Windows reads from the program's file.
pub fn stack_flag(bytes: u64, host: &str) -> Option<String> {
    let option = if host.ends_with("msvc") { "/STACK:" } else { "-Wl,--stack," };
    Some(format!("-Clink-arg={option}{}", bytes.min(1 << 30)))
}
