//! One exercise that the editor has open: its documents, and its session once that can be had.

use std::collections::HashMap;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use lsp_server::RequestId;
use serde_json::{Value, json};

use super::assist::Assist;
use super::client::Client;
use super::document::Document;
use super::protocol::{Command, DidChange};
use super::results::Reporter;
use crate::assist::{Position, Range};
use crate::exercise::Exercise;
use crate::journal::Cause;
use crate::problem::Level;
use crate::runner::{Question, Request, Scope};
use crate::session::{Fresh, Options, Role, SeatId, Session};
use crate::system::uri_of;
use crate::text::{Buffer, Edit, without_bom};
use crate::ui::notices::{Notice, clock_face};

/// How often a session that could not be opened is tried again.
const RETRY: Duration = Duration::from_millis(500);

pub struct OpenExercise {
    pub exercise: Exercise,
    pub documents: Vec<Document>,
    client: Rc<Client>,
    options: Options,
    state: State,
    reporter: Reporter,
    assist: Option<Assist>,
    /// Each document as it was last checked against the interface.
    cases_checked: HashMap<String, Buffer>,
    notices_shown: usize,
    trouble_shown: Option<String>,
    status_shown: Value,
}

enum State {
    Recording(Box<Session>, SeatId),
    /// Usually because another editor has the exercise.
    Waiting {
        reason: String,
        retry: Instant,
    },
}

impl State {
    fn open(exercise: &Exercise, options: &Options) -> Self {
        match Session::open(exercise.clone(), options.clone()) {
            Ok(mut session) => {
                let seat = session.join(Role::Solo);
                Self::Recording(session.into(), seat)
            }
            Err(error) => {
                Self::Waiting { reason: format!("{error:#}"), retry: Instant::now() + RETRY }
            }
        }
    }

    fn seated(&mut self) -> Result<(&mut Session, SeatId)> {
        match self {
            Self::Recording(session, seat) => Ok((session, *seat)),
            Self::Waiting { reason, .. } => Err(anyhow!("{reason}")),
        }
    }

    fn session(&mut self) -> Option<&mut Session> {
        if let Self::Recording(session, _) = self { Some(session) } else { None }
    }
}

impl OpenExercise {
    pub fn new(
        exercise: Exercise,
        client: Rc<Client>,
        options: Options,
        assist: Option<Assist>,
    ) -> Self {
        Self {
            state: State::open(&exercise, &options),
            reporter: Reporter::new(client.clone()),
            documents: Vec::new(),
            cases_checked: HashMap::new(),
            notices_shown: 0,
            trouble_shown: None,
            status_shown: Value::Null,
            exercise,
            client,
            options,
            assist,
        }
    }

    pub fn open(&mut self, document: Document) -> Result<()> {
        self.documents.retain(|other| other.file != document.file);
        self.documents.push(document);
        self.attach(self.documents.len() - 1, false)
    }

    /// Starts to record a document. The editor may show an older text than the recorded one: its
    /// own backup, or the file as it was before a crash or another editor's work. That must not
    /// count as deleting what came later.
    fn attach(&mut self, index: usize, waited: bool) -> Result<()> {
        let (before, rest) = self.documents.split_at_mut(index);
        let State::Recording(session, seat) = &mut self.state else { return Ok(()) };
        let (document, text) = (&rest[0], rest[0].text.to_string());
        session.hold_files(before.iter().map(|held| &*held.file));
        session.create_file(*seat, &document.file, &text)?;
        let document = &mut rest[0];
        document.compare(session);
        if session.is_recorded(&document.file, &text) {
            return Ok(());
        }
        let unsaved = session.has_unsaved(&document.file);
        if document.edited {
            // Both texts have changes of their own, so the recorded one is kept in a file.
            if waited && unsaved {
                set_unsaved_aside(session, document)?;
            }
            return document.catch_up(session, Cause::Typed);
        }
        if waited && !unsaved {
            // Another editor saved the file meanwhile, and this one reloads it by itself.
            return Ok(());
        }
        if waited || session.is_older_version(&document.file, &text)? {
            return self.hand_back(index);
        }
        document.catch_up(session, Cause::Typed)
    }

    /// Puts the recorded text into the editor, in the place of an older one.
    fn hand_back(&mut self, index: usize) -> Result<()> {
        if !self.client.applies_edits {
            return self.handed_back(index, false);
        }
        let (session, _) = self.state.seated()?;
        let Document { uri, file, text, .. } = &self.documents[index];
        let recorded = session.text(file).map(ToString::to_string).unwrap_or_default();
        let edit = json!({
            "range": Range::of(0..text.len(), text, self.client.encoding),
            "newText": text.adopt(without_bom(&recorded)),
        });
        let params = json!({"label": "Recover unsaved text", "edit": {"changes": {uri: [edit]}}});
        // The answer carries the id, which so names the document.
        self.client.ask(uri.clone().into(), "workspace/applyEdit", params);
        Ok(())
    }

    pub fn handed_back(&mut self, index: usize, applied: bool) -> Result<()> {
        let ((session, _), document) = (self.state.seated()?, &mut self.documents[index]);
        if applied {
            session.announce(format!("Recovered your latest text in {}.", document.file));
        } else if session.has_unsaved(&document.file) {
            set_unsaved_aside(session, document)?;
        } else {
            session.warn(format!("This is an older copy of {}. Reload the file.", document.file));
        }
        Ok(())
    }

    pub fn change(&mut self, index: usize, params: DidChange) -> Result<()> {
        let (document, cause) = (&mut self.documents[index], params.cause());
        document.change(params.content_changes, cause, self.client.encoding, self.state.session())
    }

    /// The saved `text`, if the editor sends it, mends any change that went astray.
    pub fn save(&mut self, index: usize, text: Option<String>) -> Result<()> {
        let document = &mut self.documents[index];
        document.edited = false;
        if let Some(text) = text {
            document.text = text.as_str().into();
        }
        let Some(session) = self.state.session() else { return Ok(()) };
        document.compare(session);
        document.catch_up(session, Cause::Typed)?;
        session.note_written(&document.file)?;
        document.compare(session);
        Ok(())
    }

    pub fn close(&mut self, index: usize) {
        let document = self.documents.remove(index);
        if let Some(session) = self.state.session() {
            session.note_discarded(&document.file);
        }
    }

    pub fn focus(&mut self, focused: bool) {
        if let State::Recording(session, seat) = &mut self.state {
            session.focus(*seat, focused);
        }
    }

    /// Answers request `id`: at once, or for a run when that ends.
    pub fn execute(&mut self, id: RequestId, command: Command, request: Request) -> Result<()> {
        let (session, seat) = self.state.seated()?;
        session.hold_files(self.documents.iter().map(|document| &*document.file));
        match command {
            Command::Run | Command::Submit => {
                let scope = if command == Command::Run { Scope::Public } else { Scope::Submission };
                session.run(seat, Request { scope, ..request })?;
                self.reporter.answer_later(id);
                return Ok(());
            }
            Command::Explain | Command::Growth => {
                let question = if command == Command::Growth {
                    Question::Growth
                } else {
                    Question::any_example()
                };
                session.analyse(seat, question, request.level)?;
                self.reporter.answer_later(id);
                return Ok(());
            }
            Command::Step => {
                let cases = session.results().map_or(&[][..], |results| &results.cases);
                let failing = cases.iter().find(|(_, case)| case.outcome.is_trouble());
                session.step_through(seat, failing.or(cases.first()).cloned())?;
                self.reporter.answer_later(id);
                return Ok(());
            }
            Command::KeepExample => {
                let (level, _) = session.example().context("Find a failing example first.")?;
                let file = session.own_cases(level);
                let is_open = self.documents.iter().any(|document| document.file == file);
                ensure!(!is_open, "Close {file} first, or paste the example into it.");
                session.keep_example(seat)?;
                session.write_closed_files()?;
                session.announce(format!("The example is now in {}.", session.seat(seat).file));
            }
            Command::Question => {
                let next = if session.level() < session.levels() {
                    session.level().next()
                } else {
                    Level::FIRST
                };
                session.go_to_question(seat, request.level.unwrap_or(next))?;
            }
            Command::Cancel => drop(session.cancel_run(seat)),
            Command::Finish => {
                session.finish(seat)?;
                let (time, _) = clock_face(session);
                session.announce(format!("Finished at {time}. An edit resumes the attempt."));
            }
            Command::Resume => session.resume(seat)?,
            Command::NewAttempt => {
                session.new_attempt(seat, Fresh::KeepCode)?;
                self.reporter.forget_runs();
            }
        }
        self.client.answer(id, self.status());
        Ok(())
    }

    pub fn assist(&mut self, id: RequestId, method: &str, index: usize, position: Position) {
        match &mut self.assist {
            Some(assist) => assist.ask(id, method, &self.documents[index], position),
            None => self.client.answer(id, Value::Null),
        }
    }

    pub fn deadline(&self) -> Instant {
        match &self.state {
            State::Recording(session, _) => session.deadline(),
            State::Waiting { retry, .. } => *retry,
        }
    }

    /// Does what is due, and tells the editor what is new.
    pub fn pump(&mut self) {
        if matches!(self.state, State::Waiting { retry, .. } if retry <= Instant::now()) {
            self.state = State::open(&self.exercise, &self.options);
            for index in 0..self.documents.len() {
                if let Err(error) = self.attach(index, true) {
                    self.client.warn(&format!("{error:#}"));
                }
            }
        }
        if let Some(session) = self.state.session() {
            session.pump();
            self.reporter.report(session, &self.documents);
            for notice in session.events()[self.notices_shown..].iter().filter_map(Notice::of) {
                let show = if notice.warning { Client::warn } else { Client::tell };
                show(&self.client, &notice.text);
            }
            self.notices_shown = session.events().len();
        }
        self.offer_stubs();
        self.mark_case_errors();
        if let Some(assist) = &mut self.assist {
            assist.pump(&self.documents, &mut self.reporter);
        }
        self.show_status();
    }

    /// Asks the editor to add the stubs of a newly unlocked level, which it can then undo.
    fn offer_stubs(&mut self) {
        let entry = self.documents.iter().find(|document| document.file == self.exercise.entry());
        let (Some(session), Some(document)) = (self.state.session(), entry) else { return };
        let Some(edits) = session.take_due_stubs().filter(|edits| !edits.is_empty()) else {
            return;
        };
        let Some(recorded) = session.text(&document.file) else { return };
        if !self.client.applies_edits {
            let name = shell_words::quote(&self.exercise.name);
            return self
                .client
                .tell(&format!("`greenroom starter {name}` prints the new level's methods."));
        }
        let in_editor = |edit: &Edit| {
            let range = Range::of(edit.at..edit.at, recorded, self.client.encoding);
            json!({"range": range, "newText": document.text.adopt(&edit.inserted)})
        };
        let changes: Vec<_> = edits.iter().rev().map(in_editor).collect();
        let params = json!({"label": "Add the new level's methods", "edit": {"changes": {&document.uri: changes}}});
        self.client.ask(format!("stubs {}", session.level()).into(), "workspace/applyEdit", params);
    }

    /// Marks the lines of each changed `.calls` file that do not fit the interface.
    fn mark_case_errors(&mut self) {
        let State::Recording(session, _) = &self.state else { return };
        if self.exercise.parts().iter().all(|part| part.manifest.interface.is_none()) {
            return;
        }
        for Document { uri, file, text, .. } in &self.documents {
            let checked = self.cases_checked.insert(uri.clone(), text.clone());
            if self.exercise.is_solution(file) || checked.is_some_and(|old| old.is_same(text)) {
                continue;
            }
            let marks = session.case_errors(file, text).into_iter().map(|(range, message)| {
                let range = Range::of(range, text, self.client.encoding);
                json!({"range": range, "severity": 1, "source": "greenroom", "message": message})
            });
            self.reporter.set_lint(uri, marks.collect());
        }
    }

    pub fn flush(&mut self) -> Result<()> {
        self.state.session().map_or(Ok(()), |session| session.flush())
    }

    fn trouble(&self) -> Option<String> {
        match &self.state {
            State::Recording(session, _) => session.recording_trouble(),
            State::Waiting { reason, .. } => Some(reason.clone()),
        }
    }

    fn show_status(&mut self) {
        let trouble = self.trouble();
        if trouble != self.trouble_shown {
            match &trouble {
                Some(reason) => self.client.warn(&format!("Not recording: {reason}.")),
                None => self.client.tell(&format!("Recording {} now.", self.exercise.name)),
            }
            self.trouble_shown = trouble;
        }
        if self.client.options.status {
            let status = self.status();
            if status != self.status_shown {
                self.client.notify("greenroom/status", status.clone());
                self.status_shown = status;
            }
        }
    }

    pub fn status(&self) -> Value {
        let mut status = json!({
            "exercise": self.exercise.name,
            "entry": uri_of(&self.exercise.dir.join(self.exercise.entry())),
            "trouble": self.trouble(),
        });
        if let State::Recording(session, _) = &self.state {
            let (time, words) = clock_face(session);
            status["attempt"] = json!(session.attempt_id());
            status["state"] = json!(session.attempt().clock.state());
            status["clock"] = json!(format!("{time} {words}"));
            status["exam"] = json!(session.under_exam_conditions());
            status["elapsedSeconds"] = json!(session.elapsed() / 1000);
            status["entry"] = json!(uri_of(&self.exercise.dir.join(session.entry())));
            if self.exercise.is_set() {
                status["questions"] =
                    self.exercise.questions.iter().map(|it| &*it.manifest.title).collect();
            }
            status["level"] = json!(session.level());
            status["levels"] = json!(session.levels());
            status["openLevels"] = json!(session.candidate_visibility().open_levels());
            status["running"] = json!(session.results().is_some_and(|run| run.is_running()));
        }
        status
    }

    /// The spec in Markdown, without the levels that an exam keeps locked.
    pub fn spec(&mut self) -> Result<String> {
        let (session, _) = self.state.seated()?;
        session.exercise().spec_up_to(session.level_limit())
    }
}

fn set_unsaved_aside(session: &mut Session, document: &mut Document) -> Result<()> {
    let copy = session.set_unsaved_aside(&document.file)?;
    session.warn(format!("Text that you never saved is in {copy}."));
    document.compare(session);
    Ok(())
}
