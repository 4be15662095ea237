//! What the bundler puts in the place of std's items of the same paths, in a program that prints
//! through an `Io`. Each lets what that has printed go first, and then does what std's does.

pub use crate::{print_in_order as print, println_in_order as println};
pub use ::std::*;

/// Stands in for `print!`.
#[macro_export]
macro_rules! print_in_order {
    ($($text:tt)*) => {{
        $crate::io::stdout_buffer::std_stand_ins::in_order(::std::format_args!($($text)*), "");
    }};
}

/// Stands in for `println!`.
#[macro_export]
macro_rules! println_in_order {
    () => {
        $crate::io::stdout_buffer::std_stand_ins::in_order(::std::format_args!(""), "\n")
    };
    ($($text:tt)*) => {{
        $crate::io::stdout_buffer::std_stand_ins::in_order(::std::format_args!($($text)*), "\n");
    }};
}

/// A function, so that the arguments, which may print too, are worked out first.
pub fn in_order(text: ::std::fmt::Arguments, end: &str) {
    let mut printer = super::Printer::lock();
    printer.drain();
    ::std::print!("{}{}", text, end);
}

/// Stands in for `std::io`.
pub mod io {
    use crate::io::Printer;
    pub use ::std::io::*;

    /// Stands in for `Stdout`.
    #[derive(Debug)]
    pub struct Stdout(::std::io::Stdout);

    /// Stands in for `StdoutLock`. It holds the buffer's lock alone: two could deadlock.
    pub struct StdoutLock<'a>(Printer, Stdout, ::std::marker::PhantomData<&'a ()>);

    /// Stands in for `stdout`.
    pub fn stdout() -> Stdout {
        Stdout(::std::io::stdout())
    }

    impl Stdout {
        /// Keeps other threads from printing.
        pub fn lock(&self) -> StdoutLock<'static> {
            StdoutLock(Printer::lock(), stdout(), ::std::marker::PhantomData)
        }
    }

    impl Write for StdoutLock<'_> {
        fn write(&mut self, bytes: &[u8]) -> Result<usize> {
            self.0.drain();
            (self.1).0.write(bytes)
        }

        fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
            self.0.drain();
            (self.1).0.write_all(bytes)
        }

        fn flush(&mut self) -> Result<()> {
            self.0.drain();
            (self.1).0.flush()
        }
    }

    macro_rules! write_by_lock {
        ($($t:ty),+) => {$(
            impl Write for $t {
                fn write(&mut self, bytes: &[u8]) -> Result<usize> { self.lock().write(bytes) }
                fn write_all(&mut self, bytes: &[u8]) -> Result<()> { self.lock().write_all(bytes) }
                fn flush(&mut self) -> Result<()> { self.lock().flush() }
                fn write_fmt(&mut self, text: ::std::fmt::Arguments) -> Result<()> {
                    self.lock().write_fmt(text)
                }
            }
        )+};
    }
    write_by_lock!(Stdout, &Stdout);

    /// For `is_terminal` and the like.
    impl ::std::ops::Deref for Stdout {
        type Target = ::std::io::Stdout;

        fn deref(&self) -> &Self::Target {
            &self.0
        }
    }

    impl ::std::ops::Deref for StdoutLock<'_> {
        type Target = ::std::io::Stdout;

        fn deref(&self) -> &Self::Target {
            &self.1
        }
    }

    impl ::std::fmt::Debug for StdoutLock<'_> {
        fn fmt(&self, f: &mut ::std::fmt::Formatter) -> ::std::fmt::Result {
            f.write_str("StdoutLock { .. }")
        }
    }
}

/// Stands in for `std::process`.
pub mod process {
    pub use ::std::process::*;

    /// Stands in for `exit`.
    pub fn exit(status: i32) -> ! {
        let mut printer = crate::io::Printer::lock();
        printer.drain();
        // No holder runs again, and a thread-local's destructor may want the lock.
        printer.shared().locks = 1;
        drop(printer);
        ::std::process::exit(status)
    }
}
