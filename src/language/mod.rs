//! All that differs from one language to the next. Each has one file, which fills in
//! [`Definition`]: names of files, tools, starters, build steps and the driver for calls mode.
//!
//! Nothing here runs a program. A definition describes a [`Job`], which an executor runs.

mod calls;
pub mod cpp;
mod definition;
mod facts;
mod go;
pub mod java;
mod java_source;
pub mod javascript;
mod job;
mod name;
mod notation;
pub mod php;
pub mod python;
mod python_tests;
mod registry;
mod rust;
mod site_starters;
mod source_scan;
mod tool;
mod typescript;

pub use calls::{CALLS_FILE, CallsMode};
pub use definition::{Host, HostedProgram, SampleTest};
pub use facts::{Sample, UnitTests};
pub use job::{Job, Limits, PROGRAM, Prebuilt, Product, SUPPORT, Step, Tree};
pub use name::{Framework, Language, Mode};
pub use site_starters::{SiteMethod, SiteStarter, begins_starter, continues_starter};
pub use tool::Tool;
