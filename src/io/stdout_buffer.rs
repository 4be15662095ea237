//! The printer in a bundle: one buffer for all threads, behind a lock that its holder may take
//! again. Whatever else prints or ends the program empties the buffer first, since the bundler puts
//! [`std_stand_ins`] in the place of std's items. So output keeps its order, and none is lost.
//!
//! The lock is made by hand, as a `static` can hold a `Mutex` only from Rust 1.63 on.

pub mod std_stand_ins;

use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The buffer is written out once it holds more bytes than this.
const FULL: usize = 1 << 19;

struct Shared {
    /// How many `Printer`s the owner has.
    locks: usize,
    bytes: Vec<u8>,
    /// Takes the bytes in the place of stdout.
    file: Option<Box<dyn FnMut(&[u8]) -> std::io::Result<()> + Send>>,
}

/// The thread that may use the two statics below, or 0.
static OWNER: AtomicUsize = AtomicUsize::new(0);
static mut SHARED: Shared = Shared { locks: 0, bytes: Vec::new(), file: None };
/// The four digits of each number below 10,000.
static mut DIGITS: [[u8; 4]; 10000] = [[0; 4]; 10000];

/// Its address stands for its thread, and its end writes out what a leaked `Io` has printed.
struct Thread(u8);

thread_local!(static THREAD: Thread = Thread(0));

impl Drop for Thread {
    fn drop(&mut self) {
        if let Some(mut printer) = Printer::try_lock() {
            printer.drain();
        }
    }
}

/// The output, as a [`Printable`](super::Printable) sees it. It holds the lock.
pub struct Printer(std::marker::PhantomData<*mut Shared>);

impl Printer {
    #[inline]
    fn try_lock() -> Option<Printer> {
        // A thread that is ending is known by an address on its stack.
        let on_stack = &mut 0u8 as *mut u8 as usize;
        let me = THREAD.try_with(|thread| &thread.0 as *const u8 as usize).unwrap_or(on_stack);
        match OWNER.compare_exchange(0, me, Ordering::Acquire, Ordering::Relaxed) {
            Err(owner) if owner != me => None,
            _ => {
                let mut printer = Printer(std::marker::PhantomData);
                printer.shared().locks += 1;
                Some(printer)
            }
        }
    }

    fn lock() -> Printer {
        loop {
            match Printer::try_lock() {
                Some(printer) => return printer,
                None => std::thread::yield_now(),
            }
        }
    }

    #[inline]
    fn shared(&mut self) -> &mut Shared {
        // SAFETY: this thread is the owner, and no borrow lasts while other code could lock again.
        unsafe { &mut *std::ptr::addr_of_mut!(SHARED) }
    }

    /// Runs `action`, while no other thread prints.
    #[inline]
    pub(super) fn with(action: impl FnOnce(&mut Printer)) {
        action(&mut Printer::lock());
    }

    /// Appends `bytes` as they are.
    #[inline]
    pub fn put(&mut self, bytes: &[u8]) {
        self.shared().bytes.extend_from_slice(bytes);
        if self.shared().bytes.len() > FULL {
            self.drain();
        }
    }

    /// Spells `n` from the right, four digits at a time. It then appends 20 bytes and takes the
    /// spare ones back, since a copy of fixed length is the fastest.
    #[inline]
    pub(super) fn decimal(&mut self, mut n: u64) {
        // SAFETY: as in `shared`.
        let digits = unsafe { &mut *std::ptr::addr_of_mut!(DIGITS) };
        if digits[0][0] == 0 {
            fill(digits);
        }
        let mut text = [0; 40];
        let mut at = 16;
        while n > 9999 {
            text[at..at + 4].copy_from_slice(&digits[(n % 10000) as usize]);
            n /= 10000;
            at -= 4;
        }
        text[at..at + 4].copy_from_slice(&digits[n as usize]);
        at += (n < 10) as usize + (n < 100) as usize + (n < 1000) as usize;
        let bytes = &mut self.shared().bytes;
        bytes.extend_from_slice(&text[at..at + 20]);
        bytes.truncate(bytes.len() - at);
    }

    /// Hands the buffer on to the file, or to std's stdout.
    #[cold]
    fn drain(&mut self) {
        let Shared { bytes, file, .. } = self.shared();
        let written = match file {
            Some(write) => write(bytes),
            None => std::io::stdout().write_all(bytes),
        };
        bytes.clear();
        written.expect("cannot write");
    }

    /// Writes out all that has been printed. A method call would put `Io::flush` in every bundle.
    pub(super) fn write_out() {
        Printer::lock().drain();
        Write::flush(&mut std::io::stdout()).expect("cannot write");
    }

    /// Sends all that is printed through an `Io` from now on to `file`.
    pub(super) fn redirect(&mut self, mut file: std::fs::File) {
        self.drain();
        self.shared().file = Some(Box::new(move |bytes| file.write_all(bytes)));
    }
}

impl Drop for Printer {
    #[inline]
    fn drop(&mut self) {
        self.shared().locks -= 1;
        if self.shared().locks == 0 {
            OWNER.store(0, Ordering::Release);
        }
    }
}

#[cold]
fn fill(digits: &mut [[u8; 4]; 10000]) {
    for n in 0..10000 {
        let digit = |unit| b'0' + (n / unit % 10) as u8;
        digits[n] = [digit(1000), digit(100), digit(10), digit(1)];
    }
}
