//! Greenroom: a terminal practice environment for coding interviews.
//!
//! Each module imports only from the modules listed before it; see `docs/architecture.md`.

mod text;

mod system;

mod exercise;

mod toolchain;

mod runner;

mod config;

mod journal;

mod attempt;

mod assist;

mod session;

mod review;

mod import;

mod authoring;

mod ui;

mod frontend;

mod cli;

fn main() -> std::process::ExitCode {
    cli::main()
}
