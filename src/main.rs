//! Greenroom: a terminal practice environment for coding interviews.
//!
//! Each module imports only from the modules listed before it; see `docs/architecture.md`.

mod ordering;

mod text;

mod system;

mod problem;

mod language;

mod report;

mod exercise;

mod toolchain;

mod config;

mod journal;

mod attempt;

mod runner;

mod assist;

mod session;

mod review;

mod coach;

mod import;

mod authoring;

mod ui;

mod frontend;

mod cli;

fn main() -> std::process::ExitCode {
    cli::main()
}
