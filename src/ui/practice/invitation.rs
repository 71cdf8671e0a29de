//! How guests are invited.

/// From where a guest can connect.
#[derive(Clone, Debug, PartialEq)]
pub enum Reach {
    ThisMachine,
    ThisNetwork,
    /// As `greenroom host --relay` takes it.
    Relay(String),
}

#[derive(Clone, Default)]
pub struct Invitation {
    /// In Markdown.
    pub page: String,
    /// Each role's name and command.
    pub commands: Vec<(String, String)>,
}
