//! One person's undo and redo for one file, kept valid while others edit it too.

use super::{Change, Edit, Selection};

/// Whether a change is undone together with the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    Alone,
    /// Joins earlier typing, a word at a time.
    Typing,
    /// Joins earlier deleting.
    Deleting,
    /// Joins every other such change, until the group is closed.
    Together,
}

#[derive(Default)]
pub struct Undo {
    /// Each step is the change that takes one group back, with its edits last first.
    undo: Vec<Change>,
    redo: Vec<Change>,
    open: Option<Grouping>,
}

impl Undo {
    /// Notes `edits`, which were made with the selection at `before`.
    pub fn record(&mut self, edits: &[Edit], before: Selection, grouping: Grouping) {
        let Some(first) = edits.first() else { return };
        self.redo.clear();
        let blank = |text: &str| text.starts_with(char::is_whitespace);
        let last = self.undo.last().and_then(|step| step.edits.last());
        let ends_word = blank(&first.inserted) && last.is_some_and(|last| !blank(&last.removed));
        let joins = self.open == Some(grouping)
            && grouping != Grouping::Alone
            && !(grouping == Grouping::Typing && ends_word);
        let inverses = edits.iter().map(Edit::inverse);
        match self.undo.last_mut() {
            Some(step) if joins => step.edits.extend(inverses),
            _ => self.undo.push(Change { edits: inverses.collect(), selection: before }),
        }
        self.open = Some(grouping);
    }

    /// Makes the next change start a group of its own.
    pub fn close_group(&mut self) {
        self.open = None;
    }

    /// The change that takes the last group back. The caller must apply it.
    pub fn undo(&mut self) -> Option<Change> {
        self.open = None;
        step(&mut self.undo, &mut self.redo)
    }

    /// The change that brings the last undone group back. The caller must apply it.
    pub fn redo(&mut self) -> Option<Change> {
        self.open = None;
        step(&mut self.redo, &mut self.undo)
    }

    /// Accounts for someone else's edit.
    pub fn rebase(&mut self, foreign: &Edit) {
        rebase(&mut self.undo, foreign.clone());
        rebase(&mut self.redo, foreign.clone());
    }
}

fn step(from: &mut Vec<Change>, to: &mut Vec<Change>) -> Option<Change> {
    let mut change = from.pop()?;
    change.edits.reverse();
    let edits: Vec<_> = change.edits.iter().map(Edit::inverse).collect();
    to.push(Change { selection: Selection::cursor(edits.first()?.new_end()), edits });
    Some(change)
}

/// Shifts the offsets of each step past `foreign`, newest step first. Undoing a step that overlaps
/// it would destroy the other person's work, so that step and all older ones are dropped.
fn rebase(steps: &mut Vec<Change>, mut foreign: Edit) {
    let overlapped = steps.iter_mut().rposition(|step| {
        for edit in step.edits.iter_mut().rev() {
            if foreign.at >= edit.old_end() {
                foreign.at = foreign.at - edit.removed.len() + edit.inserted.len();
            } else if foreign.old_end() <= edit.at {
                edit.at = edit.at - foreign.removed.len() + foreign.inserted.len();
            } else {
                return true;
            }
        }
        step.selection = step.selection.map(|offset| foreign.map(offset));
        false
    });
    if let Some(index) = overlapped {
        steps.drain(..=index);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::text::{Buffer, testing};

    fn apply(buffer: &mut Buffer, change: Option<Change>) -> String {
        change.unwrap().edits.iter().for_each(|edit| buffer.apply(edit).unwrap());
        buffer.to_string()
    }

    #[test]
    fn typing_is_undone_a_word_at_a_time() {
        let (mut buffer, mut undo) = (Buffer::default(), Undo::default());
        for (at, letter) in "one two".char_indices() {
            let edit = Edit::insert(at, letter);
            buffer.apply(&edit).unwrap();
            undo.record(&[edit], Selection::cursor(at), Grouping::Typing);
        }
        assert_eq!(apply(&mut buffer, undo.undo()), "one");
        assert_eq!(apply(&mut buffer, undo.undo()), "");
        assert_eq!(apply(&mut buffer, undo.redo()), "one");
        assert_eq!(apply(&mut buffer, undo.redo()), "one two");
    }

    proptest! {
        #![proptest_config(testing::seeded())]

        #[test]
        fn undoing_everything_leaves_exactly_the_other_persons_typing(
            turns in prop::collection::vec((any::<bool>(), any::<usize>()), 0..40),
        ) {
            let (mut buffer, mut undo) = (Buffer::default(), Undo::default());
            for &(mine, place) in &turns {
                let edit = Edit::insert(place % (buffer.len() + 1), if mine { "m" } else { "o" });
                buffer.apply(&edit).unwrap();
                if mine {
                    undo.record(&[edit], Selection::default(), Grouping::Alone);
                } else {
                    undo.rebase(&edit);
                }
            }
            let whole = buffer.to_string();
            while let Some(change) = undo.undo() {
                apply(&mut buffer, Some(change));
            }
            prop_assert_eq!(buffer.to_string(), whole.replace('m', ""));
            while let Some(change) = undo.redo() {
                apply(&mut buffer, Some(change));
            }
            prop_assert_eq!(buffer.to_string(), whole);
        }
    }
}
