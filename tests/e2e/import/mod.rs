//! `greenroom import`.

mod assessment_os;
mod companion;
mod exercism;
mod kattis;
mod kits;
mod pasted;
mod sets;
