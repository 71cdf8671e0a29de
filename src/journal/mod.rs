//! The append-only record of every attempt. `docs/journal.md` describes the format.

mod branches;
mod event;
mod feedback;
mod history;
mod ids;
mod lock;
mod reader;
mod record;
mod recording;
mod run;
mod stored_run;
mod writer;

pub use event::*;
pub use feedback::{Message, Note, Rating, Shared};
pub use history::{History, history_folder, private_folder};
pub use ids::{AttemptId, Hash, SegmentId};
pub use lock::Lock;
pub use reader::{Damage, Segment};
pub use record::{Encoder, Record, clock_time};
pub use recording::{Entry, Recording};
pub use run::{CaseRecord, Purpose, RunRecord};
pub use writer::Writer;

pub use crate::system::{Millis, wall_clock};

/// The major version of the format that this release writes, and the newest that it reads.
pub const FORMAT: u32 = 1;
