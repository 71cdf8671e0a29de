//! Listing, opening, creating and saving files.

use anyhow::{Result, anyhow};

use crate::attempt::Right;
use crate::exercise::read_text;
use crate::ordering::Order;
use crate::problem::{Group, in_question};
use crate::session::disk;
use crate::session::documents::Writes;
use crate::session::event::DiskProblem;
use crate::session::refusal::Refusal;
use crate::session::seats::SeatId;
use crate::session::state::{Frontend, Session};
use crate::text::Buffer;

impl Session {
    /// The entry file, the extra files, then the candidate's tests. In a set, they are those of the
    /// current question.
    pub fn editable_files(&self) -> Vec<&str> {
        let (entry, files) = (self.entry(), self.attempt().files.keys().map(String::as_str));
        let mut files: Vec<_> = files.filter(|file| self.is_in_part(file)).collect();
        files.order_by_key(|file| (**file != entry, Group::of_path(file).is_some()));
        files
    }

    /// The public tests of the levels that are open to the candidate, or of the current question.
    pub fn public_tests(&self) -> Vec<String> {
        let (tests, visibility) =
            (self.exercise().tests(Group::Public), self.candidate_visibility());
        let open = tests.into_iter().filter(|test| visibility.level(test.level).is_ok());
        open.map(|test| test.path).filter(|path| self.is_in_part(path)).collect()
    }

    /// Each editable file and public test, with its text.
    pub fn readable_texts(&self) -> Vec<(String, Buffer)> {
        let read = |file: String| {
            let on_disk = || Some(self.exercise().read(&file).ok()?.as_str().into());
            let text = self.text(&file).cloned().or_else(on_disk)?;
            Some((file, text))
        };
        let editable = self.editable_files().into_iter().map(String::from);
        editable.chain(self.public_tests()).filter_map(read).collect()
    }

    /// False only for a file of another question than the current one.
    pub fn is_in_part(&self, file: &str) -> bool {
        !self.exercise().is_set() || in_question(file).is_some_and(|(it, _)| it == self.level())
    }

    /// Whether the person in `seat` may read `file`. Someone who practises alone can read hidden
    /// tests only after asking to reveal them.
    pub fn may_read(&self, seat: SeatId, file: &str) -> bool {
        let visibility = self.visibility(seat);
        match self.exercise().test_at(file) {
            _ if !self.is_in_part(file) && self.options.frontend != Frontend::Lsp => false,
            _ if self.is_editable(file) => true,
            Some((Group::Public, level)) => visibility.level(level).is_ok(),
            Some((Group::Hidden, level)) => {
                visibility.level(level).is_ok() && self.revealed(seat).is_some()
            }
            Some((Group::Candidate, _)) | None => false,
        }
    }

    /// Shows `file` to the person in `seat`.
    pub fn open_file(&mut self, seat: SeatId, file: &str) -> Result<()> {
        if !self.may_read(seat, file) {
            return Err(Refusal::CannotOpen(file.into()).into());
        }
        if self.text(file).is_none() {
            let text = read_text(&self.exercise().dir.join(file))?;
            self.read_only.insert(file.into(), text.as_str().into());
        }
        self.seats[seat].file = file.into();
        Ok(())
    }

    /// Opens an editable file, which starts as `text` if it is new.
    pub fn create_file(&mut self, seat: SeatId, file: &str, text: &str) -> Result<()> {
        self.check_may_work(seat)?;
        if !self.exercise().is_editable(file) {
            return Err(Refusal::NotEditable(file.into()).into());
        }
        if !self.is_editable(file) {
            let path = self.exercise().dir.join(file);
            if !path.exists() && self.options.frontend != Frontend::Lsp {
                disk::write(self.exercise(), file, text)?;
            }
            let text = if path.exists() { read_text(&path)? } else { text.into() };
            self.documents.open(&mut self.recorder, file, &text);
        }
        self.open_file(seat, file)
    }

    /// Saves every file, because someone asked.
    pub fn save(&mut self, seat: SeatId) -> Result<()> {
        let author = self.authorise(seat, Right::Work)?;
        if self.reconcile(Writes::Unreadable, author) == Some(DiskProblem::ChangedSinceFinish) {
            return Err(Refusal::ChangedSinceFinish.into());
        }
        if let Some(error) = self.save_trouble() {
            return Err(anyhow!("{error}"));
        }
        // The request is a checkpoint even when an automatic save came first.
        self.documents.note_saved(&mut self.recorder, author, &self.seats[seat].file);
        Ok(())
    }
}
