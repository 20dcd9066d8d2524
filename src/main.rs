//! The `fupan` program.

fn main() -> std::process::ExitCode {
    fupan::run(std::env::args_os())
}
