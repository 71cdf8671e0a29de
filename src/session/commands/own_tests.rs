//! The candidate's own tests: starting one from a sample or a public test, and deleting one.

use anyhow::{Context, Result, ensure};

use crate::exercise::layout::{Answers, answer_name};
use crate::exercise::{SAMPLE_TEST_NAMES, read_text};
use crate::problem::Group;
use crate::report::Case;
use crate::session::disk;
use crate::session::event::SessionEvent;
use crate::session::refusal::Refusal;
use crate::session::seats::SeatId;
use crate::session::state::Session;
use crate::text::Selection;

impl Session {
    /// Opens a test of the candidate's. A new one starts as `text`, with its sample's name
    /// selected. An input file gets a blank answer file beside it.
    pub fn create_test(&mut self, seat: SeatId, file: &str, text: &str) -> Result<()> {
        let is_new = !self.is_editable(file) && !self.exercise().dir.join(file).exists();
        if let Some(answer) = self.answer_to(file) {
            self.create_file(seat, &answer, "")?;
            self.emit(SessionEvent::InputCaseCreated);
        }
        self.create_file(seat, file, text)?;
        let place = |name: &str| text.rfind(name).map(|start| start..start + name.len());
        if is_new && let Some(name) = SAMPLE_TEST_NAMES.into_iter().find_map(place) {
            self.select(seat, Selection::of(name));
        }
        Ok(())
    }

    /// Copies a public test to where the candidate can change it, and opens it there.
    pub fn copy_test(&mut self, seat: SeatId, case: &Case) -> Result<()> {
        let place = case.location.as_ref().ok_or(Refusal::TestHasNoLocation)?;
        ensure!(self.public_tests().contains(&place.file), Refusal::NotPublicTest);
        let folder = self.exercise().dir.clone();
        let read = |file: &str| read_text(&folder.join(file));
        let own = |file: &str| {
            format!("{}/{}", Group::Candidate.folder(), file.rsplit('/').next().unwrap_or(file))
        };
        let (mut file, mut text) = (own(&place.file), read(&place.file)?);
        let name = case.name.split('[').next().unwrap_or_default();
        let definition = self.exercise().manifest.language.definition();
        if let Some(answer) = self.answer_to(&place.file) {
            self.create_file(seat, &own(&answer), &read(&answer).unwrap_or_default())?;
        } else if let Some((own_name, single)) = definition.single_test(&text, case.level, name) {
            (file, text) = (own(&own_name), single);
        }
        self.create_file(seat, &file, &text)?;
        let start = self.buffer(seat).to_string().find(name).unwrap_or(0);
        self.select(seat, Selection::cursor(start));
        Ok(())
    }

    /// Deletes the open test of the candidate's, and the other half of a standard-input case.
    pub fn delete_test(&mut self, seat: SeatId) -> Result<()> {
        let open = self.seat(seat).file.clone();
        ensure!(Group::of_path(&open) == Some(Group::Candidate), Refusal::NotOwnTest);
        self.check_may_edit(seat)?;
        // A file with unsaved text would be written back.
        self.save(seat)?;
        self.flush().context("Nothing was deleted, as the test could not be recorded first")?;
        let paths = self.exercise().test_folder_files();
        let answers = Answers::among(&paths);
        let is_half = |&file: &&str| {
            file == open || answers.to(file) == Some(&open) || answers.to(&open) == Some(file)
        };
        let halves = self.editable_files().into_iter().filter(is_half);
        for file in halves.map(String::from).collect::<Vec<_>>() {
            disk::remove(self.exercise(), &file)?;
            self.documents.close(&mut self.recorder, &file);
            self.move_seats_off_closed_files();
        }
        Ok(())
    }

    /// Where the answer is, or else belongs, if `input` is an `.in` file.
    fn answer_to(&self, input: &str) -> Option<String> {
        let paths = self.exercise().test_folder_files();
        Answers::among(&paths).to(input).map(String::from).or_else(|| answer_name(input))
    }
}
