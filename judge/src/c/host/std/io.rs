//! The standard streams.

use std::fmt;
pub use std::io::*;
use std::marker::PhantomData;

use crate::host;

const INPUT_CAPACITY: usize = 1 << 16;

/// What has been read ahead is `INPUT[START..END]`. There is one thread, and a second lock while
/// the first lends the buffer would be a deadlock under the real `std`.
static mut INPUT: [u8; INPUT_CAPACITY] = [0; INPUT_CAPACITY];
static mut START: usize = 0;
static mut END: usize = 0;

/// Standard input.
#[derive(Debug)]
pub struct Stdin(());

/// Standard input, with its buffer in view.
#[derive(Debug)]
pub struct StdinLock<'a>(PhantomData<&'a ()>);

pub fn stdin() -> Stdin {
    Stdin(())
}

impl Stdin {
    pub fn lock(&self) -> StdinLock<'static> {
        StdinLock(PhantomData)
    }

    pub fn read_line(&self, line: &mut String) -> Result<usize> {
        self.lock().read_line(line)
    }

    pub fn lines(self) -> Lines<StdinLock<'static>> {
        self.lock().lines()
    }
}

impl Read for Stdin {
    #[inline]
    fn read(&mut self, to: &mut [u8]) -> Result<usize> {
        self.lock().read(to)
    }
}

impl Read for &Stdin {
    #[inline]
    fn read(&mut self, to: &mut [u8]) -> Result<usize> {
        self.lock().read(to)
    }
}

impl Read for StdinLock<'_> {
    #[inline]
    fn read(&mut self, to: &mut [u8]) -> Result<usize> {
        let length = self.fill_buf()?.read(to)?;
        self.consume(length);
        Ok(length)
    }
}

impl BufRead for StdinLock<'_> {
    #[inline]
    fn fill_buf(&mut self) -> Result<&[u8]> {
        let input = (&raw mut INPUT).cast::<u8>();
        // SAFETY: see `INPUT`. The host keeps `END` within the capacity.
        unsafe {
            if START == END {
                START = 0;
                END = host::read(input, INPUT_CAPACITY);
            }
            Ok(std::slice::from_raw_parts(input.add(START), END - START))
        }
    }

    #[inline]
    fn consume(&mut self, length: usize) {
        // SAFETY: there is one thread.
        unsafe { START += length.min(END - START) }
    }
}

/// Standard output (1) or standard error (2), which C buffers.
#[derive(Debug)]
pub struct Stream<const NUMBER: u32>(());

/// The same. There is no other thread to lock out.
#[derive(Debug)]
pub struct StreamLock<'a, const NUMBER: u32>(PhantomData<&'a ()>);

pub type Stdout = Stream<1>;
pub type Stderr = Stream<2>;
pub type StdoutLock<'a> = StreamLock<'a, 1>;
pub type StderrLock<'a> = StreamLock<'a, 2>;

pub fn stdout() -> Stdout {
    Stream(())
}

pub fn stderr() -> Stderr {
    Stream(())
}

impl<const NUMBER: u32> Stream<NUMBER> {
    pub fn lock(&self) -> StreamLock<'static, NUMBER> {
        StreamLock(PhantomData)
    }
}

macro_rules! writers {
    ($($writer:ty),*) => {$(
        impl<const NUMBER: u32> Write for $writer {
            fn write(&mut self, bytes: &[u8]) -> Result<usize> {
                self.write_all(bytes).map(|()| bytes.len())
            }

            fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
                // SAFETY: the host only reads these bytes.
                unsafe { host::write(NUMBER, bytes.as_ptr(), bytes.len()) };
                Ok(())
            }

            fn write_fmt(&mut self, text: fmt::Arguments) -> Result<()> {
                print::<NUMBER>(text, false);
                Ok(())
            }

            fn flush(&mut self) -> Result<()> {
                host::flush();
                Ok(())
            }
        }
    )*};
}
writers!(Stream<NUMBER>, &Stream<NUMBER>, StreamLock<'_, NUMBER>);

/// What `print!` and its kin call.
pub fn print<const NUMBER: u32>(text: fmt::Arguments, ends_line: bool) {
    struct Sink<const NUMBER: u32>;
    impl<const NUMBER: u32> fmt::Write for Sink<NUMBER> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            Stream::<NUMBER>(()).write_all(text.as_bytes()).map_err(|_| fmt::Error)
        }
    }

    let written = fmt::write(&mut Sink::<NUMBER>, text);
    written.expect("a formatting trait implementation returned an error");
    if ends_line {
        let _ = Stream::<NUMBER>(()).write_all(b"\n");
    }
}
