use super::{Io, Readable};
use crate::random::Rng;
use std::collections::VecDeque;
use std::fmt::Debug;
use std::io::Read;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::str::FromStr;

/// Gives one chunk to each read, as a pipe may, and fails a read that would wait for more.
struct Chunks(VecDeque<Vec<u8>>);

impl Read for Chunks {
    fn read(&mut self, into: &mut [u8]) -> std::io::Result<usize> {
        let chunk = self.0.pop_front().expect("waited for input that is not needed");
        into[..chunk.len()].copy_from_slice(&chunk);
        Ok(chunk.len())
    }
}

fn unfinished(text: &str) -> Io {
    Io::from_reader(Chunks([text.into()].into()))
}

fn in_pieces(text: &[u8], size: usize) -> Io {
    Io::from_reader(Chunks(text.chunks(size).chain([&[][..]]).map(Vec::from).collect()))
}

/// Runs `check` with the buffer's edges in every place.
fn at_every_edge(text: impl AsRef<[u8]>, check: impl Fn(&mut Io)) {
    for size in 1..=text.as_ref().len().max(1) {
        check(&mut in_pieces(text.as_ref(), size));
    }
}

fn complaint<T>(action: impl FnOnce() -> T) -> String {
    let payload = catch_unwind(AssertUnwindSafe(action)).err().expect("no panic");
    *payload.downcast().unwrap()
}

fn agrees_with_std<T: Readable + FromStr + PartialEq + Debug>(tokens: &[String]) {
    for token in tokens {
        // The padding lets the token take the fast path, and the small pieces deny it that.
        let text = format!("7 {token}{}", " ".repeat(45));
        for size in [3, 100] {
            let mut io = in_pieces(text.as_bytes(), size);
            assert_eq!(io.read::<u8>(), 7);
            let value = catch_unwind(AssertUnwindSafe(|| io.read::<T>())).ok();
            assert_eq!(value, token.parse().ok(), "{token} as {}", std::any::type_name::<T>());
        }
    }
}

#[test]
fn integers_agree_with_std_at_the_limits_of_every_type() {
    macro_rules! check {
        ($($t:ty)+) => {$(
            let (min, max) = (<$t>::MIN.to_string(), <$t>::MAX.to_string());
            // No limit ends in 9, so this moves it one further from zero.
            let beyond = |n: &str| {
                format!("{}{}", &n[..n.len() - 1], n.as_bytes()[n.len() - 1] - b'0' + 1)
            };
            let odd = "+5 -0 -1 - + --1 +-1 1- 12345678x 1234567: /2345678 1.0 1e3 ٣ 1\0 007";
            let mut tokens: Vec<_> = odd.split(' ').map(String::from).collect();
            tokens.extend([beyond(&min), beyond(&max), format!("{max:0>45}"), format!("{max}0")]);
            tokens.extend([min, max]);
            tokens.extend([19, 20, 38, 39].map(|len| "9".repeat(len)));
            agrees_with_std::<$t>(&tokens);
        )+};
    }
    check!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
}

#[test]
fn random_numbers_survive_any_spacing_and_any_edge() {
    let mut rng = Rng::new(1);
    let numbers: Vec<i64> = (0..10_000).map(|_| rng.next_u64() as i64 >> rng.below(64)).collect();
    let mut text = "\u{feff}".to_owned();
    for number in &numbers {
        text += &if rng.below(9) == 0 { format!("{number:+}") } else { number.to_string() };
        text += [" ", "\n", "\r\n", "\t", " \r\n\r\n  ", "\r"][rng.below(6)];
    }
    for size in [1, 39, 40, 41, 97, 1 << 16] {
        let mut io = in_pieces(text.trim_end().as_bytes(), size);
        assert_eq!(io.read_vec::<i64>(numbers.len()), numbers);
        assert!(io.at_end());
    }
}

#[test]
fn wide_integers_of_every_length_are_exact() {
    let mut rng = Rng::new(1);
    let mut wide =
        || (i128::from(rng.next_u64()) << 64 | i128::from(rng.next_u64())) >> rng.below(128);
    let numbers: Vec<i128> = (0..5000).map(|_| wide()).collect();
    let text: String = numbers.iter().map(|number| format!("{number} ")).collect();
    assert_eq!(in_pieces(text.as_bytes(), 1000).read_vec::<i128>(numbers.len()), numbers);
}

#[test]
fn reads_every_kind_of_value() {
    at_every_edge("\u{feff}-1.5e2 碁石 ab é碁\r\n#.\r\n. #\r\nx碁 1 2 3\n\n4 1 3", |io| {
        assert_eq!(
            io.read::<(f64, String, Vec<u8>, Vec<char>)>(),
            (-150.0, "碁石".to_owned(), b"ab".to_vec(), vec!['é', '碁'])
        );
        assert_eq!(io.read_grid::<char>(2, 2), [['#', '.'], ['.', '#']]);
        assert_eq!(io.read::<(char, char, [u8; 3])>(), ('x', '碁', [1, 2, 3]));
        assert_eq!((io.read_index(), io.read_indices(2)), (3, vec![0, 2]));
        assert!(io.at_end());
    });
}

#[test]
fn a_token_may_be_longer_than_the_buffer() {
    let word = "ab".repeat(70_000);
    let mut io = in_pieces(format!("1 {word} 2").as_bytes(), 1 << 16);
    assert_eq!(io.read::<(u8, String, u8)>(), (1, word, 2));
}

#[test]
fn the_buffer_does_not_grow_with_the_input() {
    let mut io =
        in_pieces(("12345678 ".repeat(50_000) + &"\n".repeat(300_000) + "1").as_bytes(), 1 << 16);
    io.read_vec::<u32>(50_001);
    assert!(io.buffer.capacity() <= 1 << 17);
}

#[test]
fn lines_follow_tokens_and_keep_their_spaces() {
    at_every_edge(
        "\u{feff} a \r\n2 \r\n  b c\r\n\r\n3 d e\n4\n\n\tlast line, with no line break",
        |io| {
            assert_eq!((io.read_line(), io.read()), (" a ".to_owned(), 2));
            assert!(!io.at_end());
            assert_eq!([io.read_line(), io.read_line()], ["  b c", ""]);
            assert_eq!((io.read(), io.read_line()), (3, "d e".to_owned()));
            assert_eq!((io.read(), io.read_line()), (4, String::new()));
            assert_eq!(io.read_line(), "\tlast line, with no line break");
            assert!(io.at_end());
        },
    );
}

#[test]
fn the_end_is_found_and_never_read_past() {
    for text in ["", "\u{feff}", " \r\n\t\n", "\u{feff}\n"] {
        at_every_edge(text, |io| assert!(io.at_end() && io.try_parse::<String>().is_err()));
    }
}

#[test]
fn waits_for_no_more_than_a_value_needs() {
    assert_eq!(unfinished("1\n").read::<u8>(), 1);
    assert_eq!(unfinished("12 ab\r").read::<(u8, String)>(), (12, "ab".to_owned()));
    assert_eq!(unfinished("\n?").read::<char>(), '?');
    assert_eq!(unfinished("\n").read_line(), "");
    assert!(!unfinished(" 1").at_end());
}

#[test]
fn a_complaint_names_the_token_the_type_and_the_place() {
    at_every_edge("\u{feff}1 2\r\n\r\n3\t 256 and some more words, which fill the window", |io| {
        let expected = r#"input line 3, column 4: expected u8, found "256""#;
        assert_eq!(complaint(|| io.read_vec::<u8>(usize::MAX)), expected);
        assert_eq!(io.try_parse::<u8>(), Err(expected.to_owned()));
        assert_eq!(io.try_parse::<u16>(), Ok(256));
    });
    let says = |text: &[u8], read: fn(&mut Io), expected: &str| {
        let message = complaint(|| read(&mut in_pieces(text, 99)));
        assert!(message.contains(expected), "{message}");
    };
    says(b"1\n", |io| _ = io.read::<[i32; 2]>(), "line 2, column 1: expected i32, found the end");
    says(b" ", |io| _ = io.read::<char>(), "expected char, found the end");
    says(b"", |io| _ = io.read::<Vec<u8>>(), "found the end");
    says(b"", |io| _ = io.read_line(), "expected a line of UTF-8, found the end");
    says(b"a\xff", |io| _ = io.read::<String>(), "found \"a\u{fffd}\"");
    says(b"\xe7\xa2", |io| _ = io.read::<char>(), "expected char");
    says(b"1e999", |io| _ = io.read::<f64>(), r#"expected f64, found "1e999""#);
    says(b"1,5", |io| _ = io.read::<f32>(), r#"expected f32, found "1,5""#);
    for text in [&b"1 0"[..], &b"1 0 ".repeat(20)] {
        says(text, |io| _ = io.read_indices(2), r#"BasedIndex, found "0""#);
    }
}

#[test]
fn reads_a_file_or_names_it() {
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    let text = std::fs::read_to_string(manifest).unwrap();
    assert_eq!(Io::from_file(manifest).read_line(), text.lines().next().unwrap());
    assert!(complaint(|| Io::from_file("no/such.in")).starts_with("cannot open no/such.in: "));
}
