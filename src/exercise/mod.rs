//! Exercise folders: layout, manifest, spec, sets and the bundled library.

mod bundled;
mod files;
mod folder;
mod interface_table;
pub mod layout;
mod manifest;
mod preview;
mod sample;
mod scaffold;
mod sets;
mod spec;
mod test_files;
mod texts;
mod translation;
mod workspace;

pub use files::{Files, check_limits, read_text};
pub use folder::Exercise;
use folder::highest_level;
pub use manifest::{CheckerProtocol, Compare, Kind, Manifest, Scoring, choice};
pub use scaffold::SAMPLE_TEST_NAMES;
pub use spec::{Spec, SpecLevel};
pub use test_files::TestFile;
pub use texts::SpecSource;
pub use translation::examples;
pub use workspace::{Listing, Workspace, suggestion};
