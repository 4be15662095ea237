//! What Linux and macOS share. A tree is a process group and the descendants of its root.

use std::ffi::{OsStr, c_int, c_long, c_void};
use std::io::{self, Read};
use std::os::fd::IntoRawFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::Once;
use std::sync::atomic::{AtomicI32, Ordering};
use std::time::{Duration, Instant};

use super::registry::{Adopting, changing, roots, standstill};
use super::{Caps, Exit, Pid, ResourceLimit, Usage, system};

/// `struct rusage`. A time is seconds and microseconds; macOS pads the latter from 32 bits.
#[repr(C)]
#[derive(Default)]
struct Resources {
    times: [[c_long; 2]; 2],
    peak_memory: c_long,
    rest: [c_long; 13],
    /// Only musl's has these; elsewhere they stay unused.
    reserved: [c_long; 16],
}

unsafe extern "C" {
    safe fn nice(increment: c_int) -> c_int;
    safe fn setsid() -> Pid;
    safe fn getpgid(pid: Pid) -> Pid;
    safe fn kill(pid: Pid, signal: c_int) -> c_int;
    safe fn raise(signal: c_int) -> c_int;
    safe fn getrlimit(resource: c_int, limits: &mut [ResourceLimit; 2]) -> c_int;
    safe fn wait4(pid: Pid, status: &mut c_int, options: c_int, used: &mut Resources) -> Pid;
    safe fn waitid(kind: c_int, pid: Pid, info: &mut [u64; 16], options: c_int) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    fn write(file: c_int, bytes: *const c_void, count: usize) -> isize;
}

const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGQUIT: c_int = 3;
const SIGKILL: c_int = 9;
const SIGTERM: c_int = 15;

/// A process and all that it starts. Call [`ProcessTree::finish`] to end it.
pub struct ProcessTree {
    root: Pid,
    _adopting: Adopting,
}

impl ProcessTree {
    /// Starts `command`.
    pub fn spawn(mut command: Command, caps: Caps) -> io::Result<ProcessTree> {
        static INTERRUPTS: Once = Once::new();
        INTERRUPTS.call_once(catch_interrupts);
        let in_haste = caps.haste && system::CAPS_OTHERS;
        if in_haste {
            command.process_group(0);
        } else {
            // SAFETY: between fork and exec the closure makes only system calls and never allocates.
            unsafe {
                command.pre_exec(move || {
                    setsid();
                    system::prepare_root();
                    apply(caps, 0);
                    Ok(())
                });
            }
        }
        let _changing = changing();
        let adopting = Adopting::new();
        let root = command.spawn()?.id() as Pid;
        roots().push(root);
        if in_haste {
            apply(caps, root);
        }
        Ok(ProcessTree { root, _adopting: adopting })
    }

    /// Whether the first process ends within `patience`.
    pub fn ends_within(&self, patience: Duration) -> bool {
        let start = Instant::now();
        loop {
            system::doze(self.root, patience);
            if self.has_ended() {
                return true;
            } else if start.elapsed() >= patience {
                return false;
            }
        }
    }

    /// Leaves the process unreaped, so that its number is not reused before `finish`.
    fn has_ended(&self) -> bool {
        const P_PID: c_int = 1;
        const WNOHANG_WEXITED: c_int = 1 | 4;
        let mut info = [0; 16];
        waitid(P_PID, self.root, &mut info, WNOHANG_WEXITED | system::WNOWAIT) != 0 || info[0] != 0
    }

    /// The CPU time so far, and the memory in use.
    pub fn usage(&mut self) -> Usage {
        let members = members(self.root).into_iter().filter_map(system::usage);
        members.fold(Usage::default(), |sum, one| Usage {
            cpu: sum.cpu + one.cpu,
            memory: sum.memory + one.memory,
            stack: sum.stack + one.stack,
            busy: sum.busy || one.busy,
            waits_for_pipe: sum.waits_for_pipe || one.waits_for_pipe,
            waits_for_clock: sum.waits_for_clock || one.waits_for_clock,
        })
    }

    /// Ends whatever still runs. Tells how the first process ended, the CPU time and peak memory.
    pub fn finish(self) -> io::Result<(Exit, Usage)> {
        let (status, mut usage) = {
            let _changing = changing();
            let targets = if self.has_ended() { vec![self.root] } else { members(self.root) };
            roots().retain(|&root| root != self.root);
            kill_and_reap(self.root, targets)?
        };
        if orphan().is_some() {
            let _still = standstill();
            end_orphans(&mut usage);
        }
        let exit = match status.signal() {
            Some(signal) => Exit::Crash(describe(signal)),
            None => Exit::Code(status.code().unwrap_or(-1)),
        };
        Ok((exit, usage))
    }
}

/// Caps the process `pid`, where 0 is this one, as far as its hard limits allow.
fn apply(caps: Caps, pid: Pid) {
    const RLIMIT_CPU: c_int = 0;
    const RLIMIT_FSIZE: c_int = 1;
    const RLIMIT_STACK: c_int = 3;
    const RLIMIT_CORE: c_int = 4;
    let values = [
        (RLIMIT_CPU, caps.cpu.as_secs()),
        (RLIMIT_FSIZE, caps.file_size),
        (RLIMIT_STACK, caps.stack),
        (RLIMIT_CORE, 0),
    ];
    for (resource, value) in values {
        let mut limits = [0; 2];
        if value < c_long::MAX as u64 && getrlimit(resource, &mut limits) == 0 {
            system::set_limit(pid, resource, &[limits[1].min(value as ResourceLimit), limits[1]]);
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

/// What a dead root leaves behind becomes the tool's, even if it has left the root's group.
/// Without a standstill, a root that is just starting or ending may pass for one.
fn orphan() -> Option<Pid> {
    let is_orphan = |pid: &Pid| {
        let group = getpgid(*pid);
        let roots = roots();
        group != getpgid(0) && !roots.contains(pid) && !roots.contains(&group)
    };
    system::adopted().into_iter().find(is_orphan)
}

/// Ends every orphan, and adds what they used to `usage`.
fn end_orphans(usage: &mut Usage) {
    while let Some(Ok((_, more))) = orphan().map(|pid| kill_and_reap(pid, members(pid))) {
        usage.cpu += more.cpu;
        usage.memory = usage.memory.max(more.memory);
    }
}

/// Kills `targets` and the group of `child`, and waits for `child`.
fn kill_and_reap(child: Pid, targets: Vec<Pid>) -> io::Result<(ExitStatus, Usage)> {
    for target in targets.into_iter().chain([-child]) {
        kill(target, SIGKILL);
    }
    let mut status = 0;
    let mut used = Resources::default();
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
            // The standstill lasts, so that nothing starts and no killed run gets a verdict.
            let _still = standstill();
            let running = std::mem::take(&mut *roots());
            for root in running {
                let _ = kill_and_reap(root, members(root));
            }
            end_orphans(&mut Usage::default());
            super::remove_temporary_folders();
            // SAFETY: restores the default action.
            unsafe { signal(number[0].into(), DEFAULT) };
            raise(number[0].into());
            std::process::exit(128 + i32::from(number[0]));
        }
    });
    for number in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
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

/// What may be left off the end of a program's name.
pub const PROGRAM_SUFFIXES: &[&str] = &[""];

/// Whether `line` holds more than words and quotes.
pub fn needs_shell(line: &str) -> bool {
    line.contains(|letter| "|&;<>()$`*?~\n\\".contains(letter))
}

/// `word` as the shell must get it.
pub fn quote(word: &str) -> String {
    format!("'{}'", word.replace('\'', r"'\''"))
}

/// The command that runs `line` in the shell, with `arguments` at its end.
pub fn shell(line: &str, arguments: &[&OsStr]) -> Command {
    let line = if arguments.is_empty() { line.to_owned() } else { format!("{line} \"$@\"") };
    let mut command = Command::new("sh");
    command.args(["-c", &line, "sh"]).args(arguments);
    command
}

/// Lowers the priority of this process and of those that it starts.
pub fn yield_to_others() {
    nice(10);
}

/// Makes the terminal obey escape sequences, and tells whether it does.
pub fn enable_escapes() -> bool {
    std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// The keys that end the terminal's input.
pub const END_OF_INPUT: &str = "Ctrl-D";
