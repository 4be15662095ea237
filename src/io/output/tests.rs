use super::{Fixed, Io};
use crate::numbers::testing::assert_panics;
use crate::random::Rng;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::rc::Rc;

/// What `action` prints.
pub(crate) fn printed(action: impl FnOnce(&mut Io)) -> String {
    struct Collected(Rc<RefCell<Vec<u8>>>);
    impl Write for Collected {
        fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
            self.0.borrow_mut().write(bytes)
        }

        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }
    let bytes = Rc::default();
    let mut io = Io::from_reader(std::io::empty());
    io.emit(|out| out.redirect(Collected(Rc::clone(&bytes))));
    action(&mut io);
    String::from_utf8(bytes.take()).unwrap()
}

#[test]
fn integers_agree_with_std() {
    let mut rng = Rng::new(1);
    let edges = (0..20).flat_map(|power| [10u64.pow(power) - 1, 10u64.pow(power)]);
    let edges = edges.chain((0..64).flat_map(|bit| [1 << bit, u64::MAX >> bit]));
    for n in edges.chain((0..2000).map(|_| rng.next_u64() >> rng.below(64))) {
        macro_rules! check {
            ($($t:ty)+) => {$(
                assert_eq!(printed(|io| io.print(n as $t)), (n as $t).to_string());
            )+};
        }
        check!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
    }
}

#[test]
fn values_tuples_and_sequences_take_one_line() {
    let text = printed(|io| {
        io.println(("a", '碁', 0.25, true, String::from("b"), i128::MIN));
        io.println((vec![(1, 2), (3, 4)], [5], &[6, 7][..]));
        io.println(Vec::<u8>::new());
        io.println((Fixed(2.0 / 3.0, 3), 1e21, 1e-7));
    });
    let expected = format!("a 碁 0.25 true b {}\n1 2 3 4 5 6 7\n\n", i128::MIN);
    assert_eq!(text, expected + "0.667 1000000000000000000000 0.0000001\n");
}

#[test]
fn println_takes_options_sets_and_iterators() {
    let set = BTreeSet::from([2, 1]);
    let text = printed(|io| {
        io.println(Some(1));
        io.println(&set);
        io.println(set.iter().map(|n| (n, set.get(&(n + 1)))));
        io.print(1..3);
    });
    assert_eq!(text, "1\n1 2\n1 2 2 -1\n1 2");
}

#[test]
fn layouts() {
    let text = printed(|io| {
        io.println_iter(1..4);
        io.println_joined(['a', 'b'].iter(), "");
        io.println_each([[1, 2], [3, 4]]);
        io.println_each(0..0);
        io.println_bytes(b"#.");
        writeln!(io, "Case #{}: {:.1}", 1, 0.75);
    });
    assert_eq!(text, "1 2 3\nab\n1 2\n3 4\n#.\nCase #1: 0.8\n");
}

#[test]
fn prints_to_a_file_or_names_it() {
    let path = std::env::temp_dir().join(format!("goishi-printing-{}", std::process::id()));
    std::fs::write(&path, "an older and longer text").unwrap();
    let silent = || Io::from_reader(std::io::empty());
    silent().printing_to(&path).println((1, "a"));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "1 a\n");
    std::fs::remove_file(path).unwrap();
    assert_panics("cannot create no/such.out: ", || silent().printing_to("no/such.out"));
}

/// Runs `program` in a process of its own, by starting the calling test again.
fn spawn(test: &str, program: fn()) -> (Child, impl Iterator<Item = String> + use<>) {
    if std::env::var_os("GOISHI_IO_CHILD").is_some() {
        println!("\nstart");
        program();
        // The mark shows what had been flushed before the process began to end.
        println!("end");
        std::process::exit(0);
    }
    let mut child = Command::new(std::env::current_exe().unwrap())
        .args([test, "--nocapture"])
        .env("GOISHI_IO_CHILD", "1")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    (child, lines.skip_while(|line| line != "start").skip(1))
}

#[test]
fn flushes_before_it_waits_and_when_it_is_dropped() {
    let (mut child, mut lines) = spawn("flushes_before_it_waits_and_when_it_is_dropped", || {
        let mut io = Io::new();
        io.println("?");
        let n: u32 = io.read();
        io.println_each(0..n);
    });
    let mut input = child.stdin.take().unwrap();
    let (asked, question) = std::sync::mpsc::channel();
    let answerer = std::thread::spawn(move || {
        let was_asked = question.recv_timeout(std::time::Duration::from_secs(60)).is_ok();
        input.write_all(b"100000\n").unwrap();
        (was_asked, input)
    });
    assert_eq!(lines.next().unwrap(), "?");
    asked.send(()).expect("the question came only after the answer");
    assert!(lines.eq((0..100000).map(|n| n.to_string()).chain(["end".to_owned()])));
    assert!(answerer.join().unwrap().0 && child.wait().unwrap().success());
}

#[test]
fn exit_loses_no_output() {
    let (mut child, lines) = spawn("exit_loses_no_output", || {
        let mut io = Io::new();
        io.println("No");
        std::process::exit(3);
    });
    assert_eq!(lines.collect::<Vec<_>>(), ["No"]);
    assert_eq!(child.wait().unwrap().code(), Some(3));
}

#[test]
fn bad_input_stops_at_the_callers_line_and_loses_no_output() {
    let (mut child, mut lines) = spawn("bad_input_stops_at_the_callers_line", || {
        let mut io = Io::new();
        io.read::<u8>();
        io.println(line!() + 1);
        io.read_grid::<(char, [f64; 1])>(1, 1);
    });
    child.stdin.take().unwrap().write_all(b"1 a b\n").unwrap();
    let place = format!("{}:{}:", file!(), lines.next().unwrap());
    let errors = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert!(errors.contains(&place) && errors.contains("expected f64"), "{errors}");
}

#[test]
fn a_second_reader_of_stdin_is_refused() {
    let (child, _lines) = spawn("a_second_reader_of_stdin_is_refused", || {
        let _readers = (Io::new(), Io::new());
    });
    let errors = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert!(errors.contains("call Io::new() once"), "{errors}");
}
