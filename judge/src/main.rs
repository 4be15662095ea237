//! `goishi-judge`, which a project's alias calls `cargo judge`.

fn main() -> std::process::ExitCode {
    // A solution's backtrace would bury its message, and count against its time and memory.
    if !std::env::args_os().any(|word| word == "--debug") {
        // SAFETY: there is no other thread yet. Removing it for each child instead costs a tenth
        // of a stress round.
        unsafe { std::env::remove_var("RUST_BACKTRACE") };
    }
    goishi_judge::cli::main()
}
