//! `goishi-judge`, which a project's alias calls `cargo judge`.

fn main() -> std::process::ExitCode {
    goishi_judge::cli::main()
}
