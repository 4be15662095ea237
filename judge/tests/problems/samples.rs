//! One test for each problem in hand: its bundle must pass its samples.

#[allow(clippy::incompatible_msrv, reason = "no judge compiles this")]
fn main() -> std::process::ExitCode {
    goishi_judge::cli::samples::main(env!("CARGO_MANIFEST_DIR"))
}
