//! One test for each problem in hand: its bundle must pass its samples.

fn main() -> std::process::ExitCode {
    goishi_judge::cli::samples::main(env!("CARGO_MANIFEST_DIR"))
}
