//! Linked into a checked build on Linux with glibc, and no module of the tool. It prints a backtrace
//! when the program aborts, as on a stack overflow, and after `GOISHI_SAMPLE_MS` of CPU time.
//!
//! Its handlers allocate, which a signal may make unsound. They run only in a program that is about
//! to end and whose verdict does not count, and at worst cost its backtrace.

use std::backtrace::Backtrace;
use std::os::raw::{c_int, c_long, c_void};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const SIGABRT: c_int = 6;
const SIGPROF: c_int = 27;
const ITIMER_PROF: c_int = 2;
const RTLD_NEXT: isize = -1;
const URC_END_OF_STACK: c_int = 5;

/// A full stack has millions of frames, which would take a minute to print.
const FRAMES: usize = 80;

/// One sample may land on an instruction that has no line, or a misleading one.
const SAMPLES: usize = 7;

extern "C" {
    fn signal(number: c_int, handler: extern "C" fn(c_int)) -> usize;
    fn setitimer(which: c_int, new: &[c_long; 4], old: *mut c_void) -> c_int;
    fn dlsym(handle: isize, name: *const u8) -> *const c_void;
    fn _exit(status: c_int) -> !;
}

#[used]
#[link_section = ".init_array"]
static START: extern "C" fn() = start;

extern "C" fn start() {
    unsafe {
        signal(SIGABRT, on_abort);
        signal(SIGPROF, on_timer);
    }
    if let Some(delay) = std::env::var("GOISHI_SAMPLE_MS").ok().and_then(|text| text.parse().ok()) {
        sample_after(delay);
    }
}

fn sample_after(milliseconds: c_long) {
    let once = [0, 0, milliseconds / 1000, milliseconds % 1000 * 1000];
    unsafe { setitimer(ITIMER_PROF, &once, null_mut()) };
}

/// When this returns, `abort` goes on to end the program.
extern "C" fn on_abort(_: c_int) {
    eprintln!("\nstack backtrace:\n{}", Backtrace::force_capture());
}

extern "C" fn on_timer(number: c_int) {
    static TAKEN: AtomicUsize = AtomicUsize::new(0);
    on_abort(number);
    if TAKEN.fetch_add(1, Relaxed) + 1 == SAMPLES {
        // The judge knows this status as `SAMPLED`.
        unsafe { _exit(124) }
    }
    sample_after(5);
}

#[repr(C)]
pub struct SignalStack {
    start: *mut u8,
    flags: c_int,
    size: usize,
}

/// Takes the place of libc's, as the stack that std gives each thread's handlers is too small for a
/// backtrace.
#[no_mangle]
pub unsafe extern "C" fn sigaltstack(new: *const SignalStack, old: *mut SignalStack) -> c_int {
    let real: extern "C" fn(*const SignalStack, *mut SignalStack) -> c_int =
        std::mem::transmute(dlsym(RTLD_NEXT, b"sigaltstack\0".as_ptr()));
    if new.is_null() || (*new).flags != 0 {
        return real(new, old);
    }
    let room = vec![0; 1 << 20].leak();
    real(&SignalStack { start: room.as_mut_ptr(), flags: 0, size: room.len() }, old)
}

type Visitor = extern "C" fn(frame: *mut c_void, state: *mut c_void) -> c_int;

struct Walk {
    visit: Visitor,
    state: *mut c_void,
    frames: usize,
}

/// Takes the place of the unwinder's, and stops after [`FRAMES`].
#[no_mangle]
pub unsafe extern "C" fn _Unwind_Backtrace(visit: Visitor, state: *mut c_void) -> c_int {
    extern "C" fn visit_some(frame: *mut c_void, walk: *mut c_void) -> c_int {
        let walk = unsafe { &mut *walk.cast::<Walk>() };
        walk.frames += 1;
        if walk.frames > FRAMES { URC_END_OF_STACK } else { (walk.visit)(frame, walk.state) }
    }
    let real: extern "C" fn(Visitor, *mut c_void) -> c_int =
        std::mem::transmute(dlsym(RTLD_NEXT, b"_Unwind_Backtrace\0".as_ptr()));
    real(visit_some, (&mut Walk { visit, state, frames: 0 } as *mut Walk).cast())
}
