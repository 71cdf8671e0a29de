//! Leaves the machine tidy however Greenroom ends: no half-written file, stray folder or process.

mod last_will;
mod replace;
mod temporary;

pub use last_will::LastWill;
pub use replace::{Readers, replace};
pub use temporary::{TemporaryFolder, remove_tree};
