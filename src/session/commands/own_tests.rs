//! The candidate's own tests: starting one from a sample or a public test, and deleting one.

use std::ops::Range;

use anyhow::{Context, Result, ensure};

use crate::exercise::layout::{Answers, answer_name};
use crate::exercise::{SAMPLE_TEST_NAMES, read_text};
use crate::journal::Cause;
use crate::problem::{CallCase, CaseError, Group, Level, Target, parse_cases};
use crate::report::Case;
use crate::session::disk;
use crate::session::event::SessionEvent;
use crate::session::refusal::Refusal;
use crate::session::seats::SeatId;
use crate::session::state::Session;
use crate::text::{Buffer, Change, Edit, Grouping, Selection};

impl Session {
    /// Opens a test of the candidate's. A new one starts as `text`, with its sample's name
    /// selected. An input file gets a blank answer file beside it.
    fn create_test(&mut self, seat: SeatId, file: &str, text: &str) -> Result<()> {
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
        if self.part().manifest.interface.is_some() {
            return self.add_own_case(seat, case.level, self.calls_of(case)?);
        }
        let folder = self.exercise().dir.clone();
        let read = |file: &str| read_text(&folder.join(file));
        let own_folder = self.own_test_path("");
        let own = |file: &str| own_folder.clone() + file.rsplit('/').next().unwrap_or(file);
        let (mut file, mut text) = (own(&place.file), read(&place.file)?);
        let name = case.name.split('[').next().unwrap_or_default();
        let definition = self.part().manifest.language.definition();
        if let Some(answer) = self.answer_to(&place.file) {
            self.create_file(seat, &own(&answer), &read(&answer).unwrap_or_default())?;
        } else if let Some((own_name, single)) =
            definition.single_test(&text, self.level_in_part(case.level), name)
        {
            (file, text) = (own(&own_name), single);
        }
        self.create_file(seat, &file, &text)?;
        let start = self.buffer(seat).to_string().find(name).unwrap_or(0);
        self.select(seat, Selection::cursor(start));
        Ok(())
    }

    /// The calls of a visible case, as its file has them now.
    pub(super) fn calls_of(&self, case: &Case) -> Result<CallCase> {
        let (file, _) = case.id.split_once("::").ok_or(Refusal::TestHasNoLocation)?;
        let interface = self.interface().unwrap_or_default();
        let (cases, _) = parse_cases(&self.exercise().read(file)?, &interface);
        let found = cases.into_iter().find(|found| found.name == case.name);
        Ok(found.ok_or(Refusal::TestHasNoLocation)?)
    }

    /// Starts a test of the candidate's at `level`, with its name selected.
    pub fn start_test(&mut self, seat: SeatId, level: Level) -> Result<()> {
        let Some(interface) = self.interface() else {
            let (file, text) = self.part().candidate_test(self.level_in_part(level));
            return self.create_test(seat, &self.part().path_in_set(&file), &text);
        };
        // The start of a public case shows the form, and fits the interface.
        let public = self.exercise().tests(Group::Public);
        let nearest = public.iter().rfind(|test| test.level <= level);
        let text = nearest.map(|test| self.exercise().read(&test.path)).transpose()?;
        let mut case = parse_cases(&text.unwrap_or_default(), &interface)
            .0
            .into_iter()
            .next()
            .unwrap_or_default();
        let first_method = case.calls.iter().position(|call| call.target != Target::New);
        case.calls.truncate(first_method.map_or(0, |index| index + 1));
        self.add_own_case(seat, level, CallCase { name: SAMPLE_TEST_NAMES[0].into(), ..case })
    }

    /// Adds a case to the end of the candidate's file for `level`, and selects its name.
    pub fn add_own_case(&mut self, seat: SeatId, level: Level, mut case: CallCase) -> Result<()> {
        let (interface, file) =
            (self.part().interface(None).unwrap_or_default(), self.own_cases(level));
        self.create_file(seat, &file, "")?;
        let (buffer, stem) = (self.buffer(seat), case.name.clone());
        let text = buffer.to_string();
        for number in 2.. {
            if !text.lines().any(|line| line.trim_start_matches('#').trim() == case.name) {
                break;
            }
            case.name = format!("{stem}_{number}");
        }
        let gap = match text.trim_end_matches([' ', '\t']).chars().next_back() {
            None => "",
            Some('\n') => "\n",
            Some(_) => "\n\n",
        };
        let name_at = text.len() + buffer.adopt(&format!("{gap}## ")).len();
        let edit =
            Edit::insert(text.len(), buffer.adopt(&format!("{gap}{}", case.text(&interface))));
        let selection = Selection::of(name_at..name_at + case.name.len());
        self.edit(
            seat,
            Change { selection, ..Change::of(edit) },
            Cause::Completion,
            Grouping::Alone,
        )
    }

    /// The lines of a `.calls` file that do not fit the interface, as bytes of `text`.
    pub fn case_errors(&self, file: &str, text: &Buffer) -> Vec<(Range<usize>, String)> {
        let interface = match self.exercise().question_with(file) {
            Some((question, _)) => question.interface(None),
            None => self.interface(),
        };
        let (Some(interface), Some(_)) = (interface, self.exercise().test_at(file)) else {
            return Vec::new();
        };
        let place = |error: CaseError| {
            let start = text.line_start((error.line as usize - 1).min(text.last_line()));
            (text.snap(start + error.span.start)..text.snap(start + error.span.end), error.message)
        };
        parse_cases(&text.to_string(), &interface).1.into_iter().map(place).collect()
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

    /// The candidate's file of cases for `level`.
    pub fn own_cases(&self, level: Level) -> String {
        self.own_test_path(&self.part().manifest.test_name(self.level_in_part(level)))
    }

    pub(super) fn own_test_path(&self, name: &str) -> String {
        self.part().path_in_set(&format!("{}/{name}", Group::Candidate.folder()))
    }

    /// The level that names a test file. A question's own tests are all of its first.
    pub(super) fn level_in_part(&self, level: Level) -> Level {
        if self.exercise().is_set() { Level::FIRST } else { level }
    }

    /// Where the answer is, or else belongs, if `input` is an `.in` file.
    fn answer_to(&self, input: &str) -> Option<String> {
        let paths = self.exercise().test_folder_files();
        Answers::among(&paths).to(input).map(String::from).or_else(|| answer_name(input))
    }
}
