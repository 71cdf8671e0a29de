//! `greenroom import`.

mod assessment_os;
mod exercism;
