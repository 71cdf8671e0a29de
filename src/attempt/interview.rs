//! What an interview adds to an attempt: a named candidate, messages, a rubric and what is shared.

use std::sync::Arc;

use crate::journal::{Author, Message, Millis, Rating, Shared};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Interview {
    pub candidate: Option<String>,
    /// Each with the candidate's clock when it was sent.
    pub messages: Vec<(Millis, Author, Arc<Message>)>,
    pub rubric: Arc<Vec<Rating>>,
    pub shared: Shared,
}
