//! What a reviewer adds to an attempt: comments, the rubric, and what the candidate gets.

use std::sync::Arc;

use anyhow::{Result, ensure};

use super::Review;
use super::actions::Action;
use crate::journal::{Event, Note, clock_time};
use crate::session::{blank_rubric, offline};
use crate::text::truncate;
use crate::ui::feedback::{RubricForm, sharing_picker};
use crate::ui::layers::{Choice, Picker, Prompt};

const LABEL_COLUMNS: usize = 52;

impl Review {
    pub(super) fn ask_comment(&mut self, whole: bool) {
        self.code_pane.comparison = None;
        let place = if whole { None } else { self.code_pane.place(&self.playhead) };
        let time = clock_time(self.playhead.elapsed());
        let title = match &place {
            _ if whole => "Comment on the whole attempt".into(),
            Some((file, line)) => format!("Comment at {time} on {file}:{line}"),
            None => format!("Comment at {time}"),
        };
        let ((file, line), moment) = (place.unzip(), (!whole).then(|| self.playhead.moment()));
        self.commenting = Note { moment, file, line, whole, ..Note::default() };
        let prompt = Prompt::new(title, "What should the candidate know?", Action::Comment);
        let draft = std::mem::take(&mut self.comment_draft);
        self.layers.push(prompt.paragraphs("save").keeping_draft(&draft, Action::KeepCommentDraft));
    }

    pub(super) fn pick_comment(&mut self, to_delete: bool) -> Result<()> {
        let (replay, mut choices) = (&self.playhead.replay, Vec::new());
        for mark in &replay.marks {
            let Some(note) = mark.note() else { continue };
            let label = truncate(note.text.lines().next().unwrap_or_default(), LABEL_COLUMNS);
            let when = if note.whole {
                "whole attempt".into()
            } else {
                clock_time(replay.elapsed_of(mark))
            };
            let action = if to_delete { Action::DeleteComment } else { Action::EditComment };
            // The new version is written later, and must stay where the old one is.
            let moment = note.moment.or(Some(replay.stamp(mark.index).moment));
            choices.push(Choice::new(label, when, action(Note { moment, ..note.clone() })));
        }
        ensure!(!choices.is_empty(), "This attempt has no comments.");
        self.layers.push(Picker::new(
            if to_delete { "Delete a comment" } else { "Edit a comment" },
            choices,
        ));
        Ok(())
    }

    pub(super) fn edit_comment(&mut self, note: Note) {
        let prompt =
            Prompt::new("Edit the comment", "With no text, it is deleted", Action::Comment);
        self.layers.push(prompt.paragraphs("save").starting_with(&note.text));
        self.commenting = note;
    }

    /// Its text becomes the draft of the next comment, so that a slip loses nothing.
    pub(super) fn delete_comment(&mut self, note: Note) -> Result<()> {
        self.comment_draft.clone_from(&note.text);
        self.add_feedback(Event::Note(Note { text: String::new(), ..note }.into()))?;
        let key = self.keymap.key(&Action::AskComment);
        self.toast.say(format!("Deleted. {key} brings its text back."));
        Ok(())
    }

    pub(super) fn save_comment(&mut self, text: &str) {
        let note = Note { text: text.into(), ..std::mem::take(&mut self.commenting) };
        if text.is_empty() && note.id.is_none() {
            return;
        }
        if let Err(error) = self.add_feedback(Event::Note(note.into())) {
            self.return_comment(text, &error);
        }
    }

    pub(super) fn ask_rubric(&mut self) -> Result<()> {
        let recorded = self.playhead.replay.end.interview.rubric.clone();
        let ratings = if recorded.is_empty() { blank_rubric(None)? } else { recorded };
        self.layers.push(RubricForm::new(&ratings, Action::Rate));
        Ok(())
    }

    pub(super) fn ask_share(&mut self, row: usize) {
        let shared = self.playhead.replay.end.interview.shared;
        self.layers.push(sharing_picker(shared, false, Action::Share).starting_on(row));
    }

    pub(super) fn add_feedback(&mut self, feedback: Event) -> Result<()> {
        let id = self.playhead.replay.id;
        let what = if matches!(feedback, Event::Note(_)) { "comment" } else { "rubric" };
        offline::add_feedback(&self.source.history, id, feedback)?;
        if let Some(bundle) = &mut self.bundle {
            let before = bundle.path().to_owned();
            bundle.keep_comments()?;
            let path = bundle.path().display();
            if bundle.path() == before {
                self.toast.say(format!("The {what} is saved in {path}."));
            } else {
                self.toast.warn(format!(
                    "The bundle cannot be written. Your comments are in a copy: {path}"
                ));
            }
        }
        if let Some(replay) = self.toast.check(self.source.load(id)) {
            self.playhead.extend(Arc::new(replay));
        }
        Ok(())
    }
}
