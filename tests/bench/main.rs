//! Drives the release binary from outside, beside whichever peers are installed, in one run.
//! `cargo bench -- typing running` runs only the named parts.

#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod analysis;
mod calls;
mod home;
mod html;
mod interview;
mod languages;
mod probe;
mod replay;
mod running;
#[path = "../e2e/support/mod.rs"]
#[expect(dead_code, unused_imports, reason = "the benchmark uses a part of the tests' support")]
mod support;
mod typing;

use std::path::Path;

type Part = (&'static str, fn(&Path));

fn main() {
    let parts: [Part; 11] = [
        ("typing", typing::compare),
        ("running", running::compare),
        ("replay", replay::compare),
        ("html", html::compare),
        ("interview", interview::compare),
        ("home", |_| home::compare()),
        ("calls", |_| calls::compare()),
        ("explain", |_| analysis::wrong_solutions()),
        ("explain-right", |_| analysis::right_solutions()),
        ("growth", |_| analysis::growth()),
        ("languages", languages::compare),
    ];
    let wanted: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    for (name, compare) in parts
        .into_iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|part| part == name))
    {
        println!("\n== {name}");
        compare(Path::new(support::BINARY));
    }
}
