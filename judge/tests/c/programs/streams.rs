//! Each usual way to read and to print.

use std::io::{self, BufRead, BufWriter, Read, Write};

fn main() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let count: usize = line.trim().parse().unwrap();
    for line in io::stdin().lock().lines().take(count) {
        let sum: i64 = line?.split_whitespace().map(|word| word.parse::<i64>().unwrap()).sum();
        println!("{sum:>8}|{sum:<+8}|{sum:#x}");
    }
    let mut byte = [0];
    io::stdin().read_exact(&mut byte)?;
    print!("{:?}", char::from(byte[0]));
    println!();
    eprintln!("{}", dbg!(count));

    let rest = io::read_to_string(io::stdin())?;
    let mut out = BufWriter::new(io::stdout().lock());
    for (index, word) in rest.split_whitespace().enumerate() {
        writeln!(out, "{index} {word:?} {}", word.to_uppercase())?;
    }
    writeln!(out, "{:#?}", Some((std::env::args().len(), std::env::var("NO_SUCH_NAME").ok())))
}
