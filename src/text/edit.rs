//! An edit as a value: it can be inverted, and it moves the positions around it.

use std::ops::Range;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use similar::{Algorithm, capture_diff_slices_deadline};

/// After this long, the diff stops looking for smaller edits.
const DIFF_TIMEOUT: Duration = Duration::from_millis(50);

/// Replaces `removed`, which stands at offset `at`, with `inserted`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    pub at: usize,
    pub removed: String,
    pub inserted: String,
}

impl Edit {
    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self { at, removed: String::new(), inserted: text.into() }
    }

    /// The one smallest edit that turns `old` into `new`, if they differ.
    pub fn between(old: &str, new: &str) -> Option<Self> {
        fn shared(a: impl Iterator<Item = char>, b: impl Iterator<Item = char>) -> usize {
            a.zip(b).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
        }
        let at = shared(old.chars(), new.chars());
        let (old, new) = (&old[at..], &new[at..]);
        let tail = shared(old.chars().rev(), new.chars().rev());
        (old != new).then(|| Self {
            at,
            removed: old[..old.len() - tail].into(),
            inserted: new[..new.len() - tail].into(),
        })
    }

    /// Edits that turn `old` into `new` and leave the lines that they share alone, last first.
    pub fn diff(old: &str, new: &str) -> Vec<Self> {
        let [old, new] = [old, new].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
        let deadline = Instant::now() + DIFF_TIMEOUT;
        let (mut edits, mut at) = (Vec::new(), 0);
        for part in capture_diff_slices_deadline(Algorithm::Myers, &old, &new, Some(deadline)) {
            let (before, after) = (old[part.old_range()].concat(), new[part.new_range()].concat());
            edits.extend(
                Self::between(&before, &after).map(|edit| Self { at: at + edit.at, ..edit }),
            );
            at += before.len();
        }
        edits.reverse();
        edits
    }

    /// Where the removed text ends, before the edit.
    pub fn old_end(&self) -> usize {
        self.at + self.removed.len()
    }

    /// Where the inserted text ends, after the edit.
    pub fn new_end(&self) -> usize {
        self.at + self.inserted.len()
    }

    pub fn inverse(&self) -> Self {
        Self { at: self.at, removed: self.inserted.clone(), inserted: self.removed.clone() }
    }

    /// Where `offset` is after the edit. One at the edit's start stays put, so that a cursor is
    /// not dragged along by someone else's typing.
    pub fn map(&self, offset: usize) -> usize {
        if offset <= self.at {
            offset
        } else if offset >= self.old_end() {
            offset - self.removed.len() + self.inserted.len()
        } else {
            self.at
        }
    }
}

/// A cursor at `head`, and the text between it and `anchor`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub anchor: usize,
    pub head: usize,
}

impl Selection {
    pub fn cursor(offset: usize) -> Self {
        Self { anchor: offset, head: offset }
    }

    pub fn of(range: Range<usize>) -> Self {
        Self { anchor: range.start, head: range.end }
    }

    pub fn range(self) -> Range<usize> {
        self.anchor.min(self.head)..self.anchor.max(self.head)
    }

    pub fn is_empty(self) -> bool {
        self.anchor == self.head
    }

    pub fn map(self, through: impl Fn(usize) -> usize) -> Self {
        Self { anchor: through(self.anchor), head: through(self.head) }
    }
}

/// What one command does: edits to apply in order, and the selection afterwards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub edits: Vec<Edit>,
    pub selection: Selection,
}

impl Change {
    /// Moves the selection and edits nothing.
    pub fn select(selection: Selection) -> Self {
        Self { edits: Vec::new(), selection }
    }

    /// One edit, with the cursor after what it inserted.
    pub fn of(edit: Edit) -> Self {
        Self { selection: Selection::cursor(edit.new_end()), edits: vec![edit] }
    }

    pub fn with_cursor(self, offset: usize) -> Self {
        Self { selection: Selection::cursor(offset), ..self }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::text::{Buffer, testing};

    proptest! {
        #![proptest_config(testing::seeded())]

        #[test]
        fn the_edit_between_two_texts_leads_there_and_back(old in testing::text(), new in testing::text()) {
            let mut buffer = Buffer::from(old.as_str());
            let Some(edit) = Edit::between(&old, &new) else {
                prop_assert_eq!(old, new);
                return Ok(());
            };
            buffer.apply(&edit).unwrap();
            prop_assert_eq!(buffer.to_string(), new.clone());
            for (offset, _) in old.char_indices() {
                prop_assert!(new.is_char_boundary(edit.map(offset)));
            }
            buffer.apply(&edit.inverse()).unwrap();
            prop_assert_eq!(buffer.to_string(), old.clone());
            Edit::diff(&old, &new).iter().for_each(|edit| buffer.apply(edit).unwrap());
            prop_assert_eq!(buffer.to_string(), new);
        }
    }
}
