//! A solution that does what the first word of its input says. The tests compile it once.

use std::hint::black_box;
use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

fn recurse(depth: u64) -> u64 {
    let frame = black_box([depth; 128]);
    if depth == 0 { 0 } else { recurse(depth - 1) + black_box(&frame)[0] - depth + 1 }
}

/// Obeys an interactor, line by line.
fn talk() {
    for line in std::io::stdin().lines() {
        match line.unwrap().as_str() {
            "quit" => return,
            "crash" => std::process::exit(42),
            "spin" => while black_box(true) {},
            "silence" => {}
            line => println!("{line}"),
        }
    }
    std::process::exit(9);
}

fn main() {
    if std::env::args().nth(1).as_deref() == Some("linger") {
        return std::thread::sleep(Duration::from_secs(60));
    }
    let mut input = String::new();
    if std::env::args().nth(1).as_deref() == Some("talk") {
        return talk();
    }
    std::io::stdin().read_to_string(&mut input).unwrap();
    let (verb, rest) = input.split_once([' ', '\n']).unwrap();
    let number = || rest.trim().parse::<u64>().unwrap();
    match verb {
        "say" => print!("{}", rest.replace("\\r", "\r").replace("\\s", " ")),
        "quote" => println!("{rest:?}"),
        "recite" => println!("{}", std::env::args().nth(1 + number() as usize).unwrap()),
        "exit" => std::process::exit(number() as i32),
        "abort" => std::process::abort(),
        "sleep" => std::thread::sleep(Duration::from_millis(number())),
        "recurse" => println!("{}", recurse(number())),
        "hold" => drop(black_box(vec![1u8; (number() << 20) as usize])),
        "reserve" => drop(black_box(vec![1u8; 1 << 46])),
        "hoard" => loop {
            black_box(vec![1u8; 1 << 20].leak());
        },
        "flood" => while std::io::stdout().write_all(&[b'x'; 4096]).is_ok() {},
        "complain" => while std::io::stderr().write_all(&[b'x'; 4096]).is_ok() {},
        "megabytes" => {
            let block = "123456789 ".repeat(100_000);
            (0..number()).for_each(|_| print!("{block}"));
            println!("end");
        }
        "breed" | "abandon" => {
            let linger = || {
                let mut command = Command::new(std::env::current_exe().unwrap());
                command.arg("linger").stdin(Stdio::null());
                command
            };
            let mut apart = linger();
            #[cfg(target_os = "linux")]
            std::os::unix::process::CommandExt::process_group(&mut apart, 0);
            let ids = [linger().spawn().unwrap().id(), apart.spawn().unwrap().id()];
            let list = format!("{} {} {}\n", std::process::id(), ids[0], ids[1]);
            std::fs::write(rest.trim(), list).unwrap();
            while black_box(verb) == "breed" {}
        }
        _ => while black_box(true) {},
    }
}
