//! The terminal program, `vida`.

mod cli;

fn main() -> std::process::ExitCode {
    cli::main()
}
