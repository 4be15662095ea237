//! Named files, as USACO's older problems have them.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::Path;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut out = BufWriter::new(File::create("output")?);
    for line in BufReader::new(File::open("input")?).lines() {
        writeln!(out, "[{}]", line?)?;
    }
    drop(out);
    println!("{}", fs::read_to_string("output")?);
    println!("{} {}", Path::new("output").exists(), Path::new("missing").exists());
    fs::read("missing")?;
    Ok(())
}
