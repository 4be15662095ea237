//! The ways in which a file of C is compiled.

use std::path::{Path, PathBuf};
use std::process::Command;

/// The last denies having GCC's extensions, and so takes the runtime's portable paths.
pub const COMPILERS: [&str; 6] = [
    "gcc -O0 -std=c89",
    "gcc -O2",
    "gcc -m32",
    "g++ -std=c++98",
    "gcc -fsanitize=undefined,float-cast-overflow -fno-sanitize-recover=all",
    "clang -O1 -fgnuc-version=0",
];

/// The program that `compiler`, a command line, makes of `source`.
pub fn compile(compiler: &str, source: &Path) -> PathBuf {
    let mut words = compiler.split(' ');
    let program = source.with_extension("exe");
    let mut command = Command::new(words.next().unwrap());
    command.args(words).arg(source).args(["-lm", "-o"]).arg(&program);
    let output = command.output().expect(compiler);
    assert!(output.status.success(), "{compiler}: {}", String::from_utf8_lossy(&output.stderr));
    program
}
