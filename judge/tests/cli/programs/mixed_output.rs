//! Prints 1, 2, 3 and so on, each in another way, and then ends as its input says.

use goishi::contest::*;
use std::io::{self, Write, stdout};
use std::process as system;
use std::sync::mpsc::channel;

macro_rules! say {
    ($value:expr) => {
        println!("{}", $value)
    };
}

mod inner {
    use super::*;
    use std::io::*;
    use std::process::*;

    pub fn through_a_lock(io: &mut Io, out: &mut StdoutLock) {
        output!(io, 9);
        out.write_all(b"10\n").unwrap();
        output!(io, 11);
        println!("12");
    }

    pub fn leave() -> ! {
        exit(0)
    }
}

struct Noisy;

impl Printable for Noisy {
    fn print_to(&self, _: &mut Printer) {
        print!("18");
    }
}

fn second_io() -> Io {
    Io::from_reader(io::empty())
}

fn main() {
    big_stack!(16);
    let mut io = Io::new();
    input!(io, ending: String);
    output!(io, 1);
    println!("2");
    io.print("3 ");
    print!("4 ");
    output!(io, 5);
    writeln!(stdout(), "6").unwrap();
    output!(io, 7);
    say!(8);
    inner::through_a_lock(&mut io, &mut ::std::io::stdout().lock());
    output!(io, 13);
    std::println!("14");
    println!("{}", {
        output!(io, 15);
        16
    });
    output!(io, 17, Noisy, 19);
    helper::show(20);
    let mut other = second_io();
    output!(other, 21);
    output!(io, 22);

    let (printed, has_printed) = channel();
    std::thread::spawn(move || {
        let mut io = second_io();
        println!("23");
        output!(io, 24);
        printed.send(()).unwrap();
        std::thread::park();
    });
    has_printed.recv().unwrap();
    output!(io, 25);

    // The bundle spells integers by a table of its own.
    output!(io, (0..20).flat_map(|power| [10u64.pow(power) - 1, 10u64.pow(power)]));
    output!(io, i64::MIN, u64::MAX, 1234567890123456789u64, -5i8);
    io.print("end");
    let by_pointer: fn(i32) -> ! = system::exit;
    match ending.as_str() {
        "path" => std::process::exit(0),
        "glob" => inner::leave(),
        "pointer" => by_pointer(0),
        "crate" => helper::quit(),
        "thread" => std::thread::spawn(|| system::exit(0)).join().unwrap(),
        "locked" => {
            let _held = stdout().lock();
            system::exit(0)
        }
        "leaked" => std::mem::forget((io, other)),
        _ => {}
    }
}
