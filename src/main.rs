//! The `fupan` program.

// Long-lived entries and connections sit among short-lived buffers, which fragments glibc's heap.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    fupan::run(std::env::args_os())
}
