//! What Linux and macOS share. A tree is a session of its own.

use std::ffi::{c_int, c_long, c_ulong, c_void};
use std::io::{self, Read};
use std::os::fd::IntoRawFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::{Duration, Instant};

#[cfg(target_os = "linux")]
use super::linux as system;
#[cfg(target_os = "macos")]
use super::macos as system;
use super::{Caps, Exit, Usage};
pub use system::{CLIPBOARDS, TERMINAL_LINE, inherited_memory, release_memory, stack_flag};

pub(super) type Pid = c_int;

/// `struct rusage`. A time is seconds and microseconds; macOS pads the latter from 32 bits.
#[repr(C)]
#[derive(Default)]
struct Resources {
    times: [[c_long; 2]; 2],
    peak_memory: c_long,
    rest: [c_long; 13],
}

unsafe extern "C" {
    safe fn setsid() -> Pid;
    safe fn getsid(pid: Pid) -> Pid;
    safe fn kill(pid: Pid, signal: c_int) -> c_int;
    safe fn raise(signal: c_int) -> c_int;
    safe fn getrlimit(resource: c_int, limits: &mut [c_ulong; 2]) -> c_int;
    safe fn setrlimit(resource: c_int, limits: &[c_ulong; 2]) -> c_int;
    safe fn wait4(pid: Pid, status: &mut c_int, options: c_int, used: &mut Resources) -> Pid;
    safe fn waitid(kind: c_int, pid: Pid, info: &mut [u64; 16], options: c_int) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    fn write(file: c_int, bytes: *const c_void, count: usize) -> isize;
}

const SIGKILL: c_int = 9;

/// The first process of each running tree. Whoever starts or reaps a process holds the lock.
fn roots() -> MutexGuard<'static, Vec<Pid>> {
    static ROOTS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
    ROOTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A process and all that it starts. Call [`Tree::finish`] to end it.
pub struct Tree(Pid);

impl Tree {
    /// Starts `command`.
    pub fn spawn(mut command: Command, caps: Caps) -> io::Result<Tree> {
        static INTERRUPTS: Once = Once::new();
        INTERRUPTS.call_once(catch_interrupts);
        // SAFETY: between fork and exec the closure makes only system calls, and allocates nothing.
        unsafe {
            command.pre_exec(move || {
                setsid();
                system::prepare_root();
                apply(caps);
                Ok(())
            });
        }
        let mut roots = roots();
        system::adopt_orphans(true);
        let spawned = command.spawn().map(|child| child.id() as Pid);
        roots.extend(spawned.as_ref().ok());
        system::adopt_orphans(!roots.is_empty());
        spawned.map(Tree)
    }

    /// Whether the first process ends within `patience`.
    pub fn ends_within(&self, patience: Duration) -> bool {
        const P_PID: c_int = 1;
        const WNOHANG_WEXITED: c_int = 1 | 4;
        let start = Instant::now();
        loop {
            system::doze(self.0, patience);
            // It is left unreaped, so that its number is not reused before `finish`.
            let mut info = [0; 16];
            let failed = waitid(P_PID, self.0, &mut info, WNOHANG_WEXITED | system::WNOWAIT) != 0;
            if failed || info[0] != 0 {
                return true;
            } else if start.elapsed() >= patience {
                return false;
            }
        }
    }

    /// The CPU time so far, and the memory in use.
    pub fn usage(&mut self) -> Usage {
        let members = members(self.0).into_iter().filter_map(system::usage);
        members.fold(Usage::default(), |sum, one| Usage {
            cpu: sum.cpu + one.cpu,
            memory: sum.memory + one.memory,
            stack: sum.stack + one.stack,
            busy: sum.busy || one.busy,
        })
    }

    /// Ends whatever still runs. Tells how the first process ended, the CPU time and peak memory.
    pub fn finish(self) -> io::Result<(Exit, Usage)> {
        let (status, usage) = end(self.0, &mut roots())?;
        let exit = match status.signal() {
            Some(signal) => Exit::Crash(describe(signal)),
            None => Exit::Code(status.code().unwrap_or(-1)),
        };
        Ok((exit, usage))
    }
}

fn apply(caps: Caps) {
    let (cpu, file_size, stack, core) = (0, 1, 3, 4);
    let values =
        [(cpu, caps.cpu.as_secs()), (file_size, caps.file_size), (stack, caps.stack), (core, 0)];
    for (resource, value) in values {
        let mut limits = [0; 2];
        if value < c_long::MAX as u64 && getrlimit(resource, &mut limits) == 0 {
            setrlimit(resource, &[limits[1].min(value as c_ulong), limits[1]]);
        }
    }
}

fn members(root: Pid) -> Vec<Pid> {
    let mut members = vec![root];
    let mut next = 0;
    while let Some(&parent) = members.get(next) {
        members.extend(system::children(parent));
        next += 1;
    }
    members
}

fn end(root: Pid, roots: &mut Vec<Pid>) -> io::Result<(ExitStatus, Usage)> {
    roots.retain(|&other| other != root);
    let (status, mut usage) = kill_and_reap(root)?;
    // What a dead root leaves behind becomes ours, even if it has left the root's session.
    let is_orphan = |pid: &Pid| !roots.contains(pid) && getsid(*pid) != getsid(0);
    while let Some(orphan) = system::children(std::process::id() as Pid).into_iter().find(is_orphan)
    {
        let Ok((_, more)) = kill_and_reap(orphan) else { break };
        usage.cpu += more.cpu;
        usage.memory = usage.memory.max(more.memory);
    }
    system::adopt_orphans(!roots.is_empty());
    Ok((status, usage))
}

fn kill_and_reap(child: Pid) -> io::Result<(ExitStatus, Usage)> {
    for target in members(child).into_iter().chain([-child]) {
        kill(target, SIGKILL);
    }
    let (mut status, mut used) = (0, Resources::default());
    while wait4(child, &mut status, 0, &mut used) < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    let times =
        used.times.map(|[seconds, micros]| Duration::new(seconds as _, micros as u32 * 1000));
    let memory = used.peak_memory as u64 * system::PEAK_MEMORY_UNIT;
    Ok((
        ExitStatus::from_raw(status),
        Usage { cpu: times[0] + times[1], memory, ..Usage::default() },
    ))
}

/// On Ctrl-C and its kin, ends every tree and then dies of the same signal.
fn catch_interrupts() {
    const DEFAULT: usize = 0;
    const IGNORE: usize = 1;
    static ALARM: AtomicI32 = AtomicI32::new(-1);
    extern "C" fn handler(number: c_int) {
        // SAFETY: `write` may be called in a handler, and reads one live byte.
        unsafe { write(ALARM.load(Ordering::SeqCst), [number as u8].as_ptr().cast(), 1) };
    }

    let Ok((mut listener, alarm)) = io::pipe() else { return };
    ALARM.store(alarm.into_raw_fd(), Ordering::SeqCst);
    std::thread::spawn(move || {
        let mut number = [0];
        if listener.read_exact(&mut number).is_ok() {
            // The lock stays held, so that nothing starts and no killed run gets a verdict.
            let mut roots = roots();
            while let Some(&root) = roots.last() {
                let _ = end(root, &mut roots);
            }
            super::remove_temporary_folders();
            // SAFETY: restores the default action.
            unsafe { signal(number[0].into(), DEFAULT) };
            raise(number[0].into());
            std::process::exit(128 + i32::from(number[0]));
        }
    });
    let (hang_up, interrupt, quit, terminate) = (1, 2, 3, 15);
    for number in [hang_up, interrupt, quit, terminate] {
        // SAFETY: the handler is async-signal-safe. What `nohup` ignores stays ignored.
        unsafe {
            if signal(number, handler as extern "C" fn(c_int) as usize) == IGNORE {
                signal(number, IGNORE);
            }
        }
    }
}

fn describe(signal: c_int) -> String {
    let name = match signal {
        1 => "SIGHUP (hang-up)",
        2 => "SIGINT (interrupt)",
        4 => "SIGILL (illegal instruction)",
        5 => "SIGTRAP (trap)",
        6 => "SIGABRT (abort)",
        8 => "SIGFPE (arithmetic error)",
        9 => "SIGKILL (killed)",
        11 => "SIGSEGV (invalid memory access or stack overflow)",
        13 => "SIGPIPE (broken pipe)",
        14 => "SIGALRM (alarm)",
        15 => "SIGTERM (terminated)",
        24 => "SIGXCPU (CPU time limit)",
        25 => "SIGXFSZ (file too large)",
        system::SIGBUS => "SIGBUS (bus error)",
        _ => return format!("signal {signal}"),
    };
    name.to_owned()
}

/// The program and arguments that run `line` in the shell, passing on any further arguments.
pub fn shell(line: &str, takes_arguments: bool) -> Vec<String> {
    let line = if takes_arguments { format!("{line} \"$@\"") } else { line.to_owned() };
    vec!["sh".into(), "-c".into(), line, "sh".into()]
}

/// Makes the terminal obey escape sequences, and tells whether it does.
pub fn enable_escapes() -> bool {
    std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// The keys that end the terminal's input.
pub const END_OF_INPUT: &str = "Ctrl-D";
