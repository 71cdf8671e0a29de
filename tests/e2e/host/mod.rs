//! Interviews over SSH, with the real OpenSSH client on loopback.

mod ending;
mod hour;
mod interview;
mod relay;
mod security;
