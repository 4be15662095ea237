//! The ways in which a file of C is compiled.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::choice::sum;
use crate::fixture::Fixture;

/// The first is nearest to POJ's. The last denies having GCC's extensions, and so takes the
/// runtime's portable paths.
const ALL: [&str; 6] = [
    "gcc -O0 -m32",
    "gcc -O0 -std=c89",
    "gcc -O2",
    "g++ -std=c++98",
    "gcc -fsanitize=undefined,float-cast-overflow -fno-sanitize-recover=all",
    "clang -fgnuc-version=0",
];

/// Those of them that this machine has.
pub static COMPILERS: LazyLock<Vec<&str>> =
    LazyLock::new(|| ALL.into_iter().filter(|compiler| works(compiler)).collect());

/// Whether the tool finds all that it needs.
pub static CAN_MAKE_C: LazyLock<bool> = LazyLock::new(|| {
    let answer = sum().run(&["test", "--language=c"]);
    let lack = answer.stderr.split_once("C output needs").map(|(_, lack)| lack.trim_end());
    lack.inspect(|lack| skip(&format!("the tests that make C from Rust, which need{lack}")))
        .is_none()
});

/// Writes past the harness, which hides what a passing test prints. CI allows no skipping.
fn skip(what: &str) {
    assert!(std::env::var_os("GOISHI_SKIP_NOTHING").is_none(), "cannot run {what}");
    std::io::stderr().write_all(format!("skipped {what}\n").as_bytes()).unwrap();
}

/// Whether `compiler` makes a program that runs here. If not, that is said.
pub fn works(compiler: &str) -> bool {
    let folder = Fixture::new();
    folder.write("probe.c", "#include <stdio.h>\nint main() { return 0; }\n");
    let run = |program| Command::new(program).status().is_ok_and(|status| status.success());
    let works = try_compile(compiler, &folder.root.join("probe.c")).is_ok_and(run);
    if !works {
        skip(&format!("the tests of C under `{compiler}`, which does not work here"));
    }
    works
}

/// The program that `compiler`, a command line, makes of `source`.
pub fn compile(compiler: &str, source: &Path) -> PathBuf {
    try_compile(compiler, source).unwrap_or_else(|messages| panic!("{compiler}: {messages}"))
}

fn try_compile(compiler: &str, source: &Path) -> Result<PathBuf, String> {
    let mut words = compiler.split(' ');
    let program = source.with_extension("exe");
    let mut command = Command::new(words.next().unwrap());
    command.args(words).arg(source).args(["-w", "-lm", "-o"]).arg(&program);
    let output = command.output().map_err(|error| error.to_string())?;
    if output.status.success() {
        Ok(program)
    } else {
        Err(String::from_utf8_lossy(&output.stderr).into())
    }
}
