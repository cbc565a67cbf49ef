//! The terminal program, `vida`.

mod cli;

fn main() -> std::process::ExitCode {
    cli::main()
}

/// It asks the system for huge pages, which spare HashLife most of its page faults and TLB misses.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
