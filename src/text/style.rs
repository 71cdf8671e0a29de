//! How a file is written: its indentation, comments and pairs.

/// How one file is written.
#[derive(Clone, Debug)]
pub struct Style {
    /// One step of indentation: spaces, or a tab.
    pub indent: String,
    /// What starts a line comment.
    pub comment: &'static str,
    /// Whether indentation marks blocks, as in Python.
    pub indented_blocks: bool,
    /// Whether typing an opening bracket or quote also inserts the closing one.
    pub pairs: bool,
}
