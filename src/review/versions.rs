//! Classifies recorded versions: never shown, in the middle of typing, or left as they were.

use super::Replay;
use crate::journal::{Cause, Event, Millis};

/// A version that stood for this long was probably meant, and not half a word.
const PAUSE: Millis = 700;
/// The edits of one command are recorded no further apart than this.
const ONE_COMMAND: Millis = 10;

/// What happened after an edit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum VersionKind {
    /// The same command made another edit, as Replace All or an undo does. No screen showed it.
    Unseen,
    /// Typing went on at the same place.
    WhileTyping,
    /// The person paused, or went on somewhere else.
    Settled,
}

impl VersionKind {
    /// The kind of the version that has `edits` edits.
    pub(super) fn of(replay: &Replay, edits: usize) -> Self {
        let Some(&[last, next]) = replay.edits.get(edits.saturating_sub(1)..=edits) else {
            return Self::Settled;
        };
        let stood = replay.stamp(next).moment - replay.stamp(last).moment;
        let [last, next] = [last, next].map(|index| &replay.recording.entry(index).record.event);
        let (
            Event::Edit { file, edit, cause },
            Event::Edit { file: next_file, edit: next_edit, cause: next_cause },
        ) = (last, next)
        else {
            return Self::Settled;
        };
        let same_place =
            file == next_file && (next_edit.at..=next_edit.old_end()).contains(&edit.new_end());
        let replaces = !next_edit.removed.is_empty() && !next_edit.inserted.is_empty();
        // Keys can arrive together, as over a slow connection, and each is a command of its own.
        let next_key = *next_cause == Cause::Typed && same_place && !replaces;
        if stood <= ONE_COMMAND && cause == next_cause && !next_key {
            Self::Unseen
        } else if stood < PAUSE && same_place {
            Self::WhileTyping
        } else {
            Self::Settled
        }
    }
}

#[cfg(test)]
mod tests {
    use super::VersionKind::{Settled, Unseen, WhileTyping};
    use super::*;
    use crate::attempt::testing::{FILE, Script};
    use crate::journal::AttemptId;
    use crate::text::Edit;

    #[test]
    fn the_middle_of_a_replace_all_was_never_seen() {
        let mut script = Script::new("a a a ", None);
        script.insert(6, "x").insert(7, "y").wait(1);
        for at in [4, 2, 0] {
            let edit = Edit { at, removed: "a".into(), inserted: "b".into() };
            script.add(Event::Edit { file: FILE.into(), edit, cause: Cause::Typed });
        }
        script.wait(1).insert(1, "z");
        let replay = Replay::new(AttemptId::random(), script.recording(), None).unwrap();
        let kinds: Vec<_> = (0..=6).map(|edits| VersionKind::of(&replay, edits)).collect();
        assert_eq!(kinds, [Settled, WhileTyping, Settled, Unseen, Unseen, Settled, Settled]);
    }
}
