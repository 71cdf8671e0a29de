//! Interviews over SSH, with the real OpenSSH client on loopback.

mod ending;
mod interview;
mod security;
