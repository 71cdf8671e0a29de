//! Interviews over SSH, with the real OpenSSH client on loopback.

mod interview;
mod security;
