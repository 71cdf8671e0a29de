//! Unit mode: a file for each test framework, which brings a small harness from `assets/runners/`.
//! The harness drives the real framework, and writes the report that `events` reads.

/// The names and texts of some files in a folder of `assets/runners/`.
macro_rules! scripts {
    ($folder:literal: $($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../assets/runners/", $folder, "/", $name)))),*]
    };
}

mod adapter;
mod asserted_call;
mod events;
mod google_test;
mod jest;
mod junit;
mod phpunit;
mod python;
mod suite;
