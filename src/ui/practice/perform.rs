//! Carries out the practice screen's actions.

use anyhow::{Context, Result, bail, ensure};

use super::actions::{Action, Restart};
use super::find_request::{Find, How};
use super::invitation::Reach;
use super::layout::Pane;
use super::{Exit, SharedSession, View};
use crate::config::Config;
use crate::problem::{Group, Level};
use crate::runner::{Request, Scope};
use crate::session::{Fresh, Refusal, Right, Role};
use crate::text::vim::Vim;
use crate::text::{Selection, motion};
use crate::toolchain;
use crate::ui::Viewer;
use crate::ui::layers::Prompt;

fn message_prompt() -> Prompt<Action> {
    Prompt::new("Message to everyone here", "", Action::Message).paragraphs("send")
}

fn hint_prompt() -> Prompt<Action> {
    Prompt::new("Your hint", "", Action::GiveHint).paragraphs("give it")
}

impl View {
    pub(super) fn act(
        &mut self,
        shared: &mut SharedSession,
        action: Action,
        viewer: &mut Viewer,
    ) -> Option<Exit> {
        self.popups.close();
        self.toast.dismiss_refusals();
        let outcome = self.perform(shared, action, viewer);
        self.check(outcome).flatten()
    }

    fn perform(
        &mut self,
        shared: &mut SharedSession,
        action: Action,
        viewer: &mut Viewer,
    ) -> Result<Option<Exit>> {
        let (seat, role) = (self.seat, self.role(shared));
        let request = |scope| Request { scope, level: self.pinned, ..Request::default() };
        let session = &mut shared.session;
        let changes_question =
            session.exercise().is_set() && !role.may(Right::Advise) && role != Role::Observer;
        match action {
            Action::Run | Action::Submit if session.part().manifest.pad => {
                session.try_input(seat, self.custom_input.clone())?
            }
            Action::Run => session.run(seat, request(Scope::Public))?,
            Action::Submit => session.run(seat, request(Scope::Submission))?,
            Action::RevealHidden => {
                session.run(seat, Request { reveal_hidden: true, ..request(Scope::Submission) })?
            }
            Action::RunOwnTests => self.run_own_tests(shared)?,
            Action::RunSelected => self.run_selected(shared)?,
            Action::Explain | Action::Growth | Action::StepThrough => {
                self.analyse(shared, &action)?
            }
            Action::CopyTest if session.example().is_some() => {
                session.keep_example(seat)?;
                self.show_copied_test(shared);
            }
            Action::CopyTest => {
                let case =
                    self.results.case(session, seat).filter(|(group, _)| *group == Group::Public);
                session.copy_test(
                    seat,
                    &case.context("Run the public tests and select one first.")?.1,
                )?;
                self.show_copied_test(shared);
            }
            Action::NewTest => {
                session.start_test(seat, self.pinned.unwrap_or(session.level()))?;
                self.focus_editor(shared);
            }
            Action::DeleteTest => {
                session.delete_test(seat)?;
                self.toast.say("Deleted. Its text stays in the attempt's history.");
            }
            Action::AskInput => {
                ensure!(
                    action.is_offered(role, session),
                    "Custom input is for exercises that read standard input."
                );
                self.ask_for_input(shared);
            }
            Action::KeepInputDraft(input) => self.custom_input = input,
            Action::TryInput(input) => {
                self.custom_input.clone_from(&input);
                session.try_input(seat, input)?;
            }
            Action::Pin(level) => self.pin(shared, level)?,
            Action::JumpToResult => self.jump_to_result(shared)?,

            Action::Save => session.save(seat).map(|()| self.toast.say("Saved."))?,
            Action::Undo => session.undo(seat).map(|()| self.focus_editor(shared))?,
            Action::Redo => session.redo(seat).map(|()| self.focus_editor(shared))?,
            Action::CopyOrCancel => self.copy_or_cancel(shared, viewer),
            Action::Cut => self.cut(shared, viewer)?,
            Action::Paste if self.clipboard.is_empty() => bail!(
                "Nothing was copied here. To paste from elsewhere, use your terminal's paste key."
            ),
            Action::Paste => self.paste(shared, &self.clipboard.clone())?,
            Action::SelectAll => self.select(shared, Selection::of(0..usize::MAX))?,
            Action::Line(action) => self.edit_lines(shared, action)?,
            Action::Complete => self.popups.complete(shared, seat, true),
            Action::OpenFind { replace } => self.open_find(shared, replace),
            Action::Find(find) => self.find(shared, &find)?,
            Action::FindAgain { forwards } => {
                self.find(
                    shared,
                    &Find {
                        query: self.query.clone(),
                        how: if forwards { How::Next } else { How::Previous },
                    },
                )?;
            }
            Action::AskLine => {
                self.layers.push(Prompt::new("Go to line", "A line number", Action::GoToLine))
            }
            Action::GoToLine(line) => self.go_to_line(
                shared,
                line.trim().parse().ok().context("That is not a line number.")?,
            )?,
            Action::MatchBracket => {
                let pair = motion::bracket_pair(session.buffer(seat), session.selection(seat).head);
                self.select(
                    shared,
                    Selection::cursor(
                        pair.context("The cursor is not at a bracket that has a partner.")?.1,
                    ),
                )?;
            }
            Action::GoToDefinition => self.go_to_definition(shared)?,
            Action::CloseTab => {
                let next = self.editor.close_tab(session, seat)?;
                session.open_file(seat, &next)?;
                self.focus_editor(shared);
            }
            Action::NextProblem => self.next_problem(shared)?,
            Action::Open(file) => {
                session.open_file(seat, &file).map(|()| self.focus_editor(shared))?
            }
            Action::OpenAt(file, offset) => self.open_at(shared, &file, offset)?,
            Action::AskSearch => self.layers.push(Prompt::new(
                "Search in files",
                "The text to find",
                Action::SearchFiles,
            )),
            Action::SearchFiles(query) if query.is_empty() => {}
            Action::SearchFiles(query) => self.search_files(shared, &query)?,
            Action::NextTab(step) => {
                let files = self.editor.files(session, seat);
                let current =
                    files.iter().position(|file| *file == session.seat(seat).file).unwrap_or(0);
                session.open_file(
                    seat,
                    &files[(current as isize + step).rem_euclid(files.len() as isize) as usize],
                )?;
                self.focus_editor(shared);
            }

            Action::Focus(pane) => self.layout.focus = pane,
            Action::NextPane => self.layout.focus_next(),
            Action::Zoom => self.layout.zoomed ^= true,
            Action::Resize(divider, steps) => self.layout.resize(divider, steps),
            Action::GoToQuestion(level) => session.go_to_question(seat, level)?,
            // An interviewer reads ahead without moving the candidate.
            Action::ReadLevel(level) if changes_question => session.go_to_question(seat, level)?,
            Action::SpecLevel(step) if changes_question => {
                let level = Level(session.level().0.saturating_add_signed(step));
                session.go_to_question(seat, level.clamp(Level::FIRST, session.levels()))?
            }
            // The first key opens a folded spec where it was left.
            Action::ScrollSpec(_) | Action::SpecLevel(_) if self.layout.is_folded(Pane::Spec) => {
                self.show_spec()
            }
            Action::ScrollSpec(lines) => self.spec.page().scroll(lines),
            Action::SpecLevel(step) => {
                let open = session.visibility(seat).open_levels();
                self.spec.go_to(Level(self.spec.level().0.saturating_add_signed(step)).min(open));
            }
            Action::ReadLevel(level) => {
                session.visibility(seat).level(level)?;
                self.spec.go_to(level);
                self.show_spec();
            }
            Action::Show(tab) => {
                self.spec.show(tab, session, (seat, &self.keymap))?;
                self.show_spec();
            }
            Action::Theme(name) => viewer.use_theme(&name)?,
            Action::SetLanguage(language) => {
                session.change_language(seat, language)?;
                if role == Role::Solo {
                    Config::remember_language(language)?;
                }
                toolchain::missing_tool(language).into_iter().for_each(|it| self.toast.warn(it));
            }
            Action::ToggleWrap => self.editor.scrolls_sideways ^= true,
            Action::ToggleVim => self.vim = self.vim.is_none().then(Vim::default),

            Action::Hint => {
                ensure!(
                    shared.services.config.assist.hints,
                    "Hints are turned off in your settings."
                );
                session.give_hint(seat, self.level_for_hint(session))?;
            }
            Action::Finish
                if session.under_exam_conditions() && action.is_offered(role, session) =>
            {
                self.confirm_finish()
            }
            Action::Finish | Action::FinishNow => session.finish(seat)?,
            Action::Resume => session.resume(seat)?,
            Action::NewAttempt(Restart::KeepCode) => session.new_attempt(seat, Fresh::KeepCode)?,
            Action::NewAttempt(Restart::Starter) => session.new_attempt(seat, Fresh::Starter)?,
            Action::NewAttempt(Restart::Exam) => {
                session.new_attempt(seat, Fresh::Exam { millis: None })?
            }
            Action::Scorecard => self.scorecard(shared)?,
            Action::ToggleRace => self.toast.say(shared.rival.toggle()),

            Action::ToggleTyping => {
                session.set_typing(seat, !session.seat(seat).typing)?;
                self.focus_editor(shared);
            }
            Action::ToggleFollowing => self.following ^= role.may(Right::Advise),
            Action::Point => session.point(seat)?,
            Action::AskNote => {
                session.visibility(seat).interviewer_pages()?;
                let prompt = Prompt::new("Private note", "", Action::Note);
                let draft = std::mem::take(&mut self.note_draft);
                self.layers.push(prompt.keeping_draft(&draft, Action::KeepNoteDraft));
            }
            Action::KeepNoteDraft(text) => self.note_draft = text,
            Action::Note(text) if text.trim().is_empty() => {}
            Action::Note(text) => {
                session.add_note(seat, &text).map(|()| self.toast.say("Noted."))?
            }
            Action::Unlock => session.unlock_next_level(seat)?,
            Action::AddTime(minutes) => session.add_time(seat, minutes)?,
            Action::ToggleClock => session.toggle_clock(seat)?,
            Action::AskMessage
            | Action::AskPadQuestion
            | Action::AskName
            | Action::AskHint
            | Action::SwapRoles
            | Action::ChangeExercise(_)
                if !action.is_offered(role, session) => {}
            Action::AskMessage => self.layers.push(message_prompt()),
            Action::AskHint => self.layers.push(hint_prompt()),
            Action::Message(text) | Action::GiveHint(text) | Action::InviteThrough(text)
                if text.trim().is_empty() => {}
            Action::Message(text) => {
                let sent = session.send_message(seat, &text, None);
                sent.inspect_err(|_| self.layers.push(message_prompt().starting_with(&text)))?;
            }
            Action::GiveHint(text) => {
                let sent = session.send_message(seat, &text, Some(self.level_for_hint(session)));
                sent.inspect_err(|_| self.layers.push(hint_prompt().starting_with(&text)))?;
            }
            Action::AskPadQuestion => {
                let prompt = Prompt::new("The question", "Type or paste it", Action::PadQuestion);
                self.layers
                    .push(prompt.paragraphs("show it").starting_with(&session.pad_question()));
            }
            Action::PadQuestion(text) => session.write_pad_question(seat, &text)?,
            Action::AskName => {
                self.layers.push(Prompt::new("The candidate's name", "", Action::Name))
            }
            Action::Name(name) => session.name_candidate(seat, &name)?,
            Action::Rate(ratings) => {
                session.rate(seat, ratings).map(|()| self.toast.say("The rubric is saved."))?
            }
            Action::Share(given, row) => {
                session.share(seat, given)?;
                self.choose_sharing(session, row);
            }
            Action::SwapRoles => return Ok(Some(Exit::SwapRoles)),
            Action::ChangeExercise(name) => return Ok(Some(Exit::ChangeExercise(name))),
            Action::AskRelay => {
                let form = "A bore server's name, or user@host for ssh";
                self.layers.push(Prompt::new("Relay", form, Action::InviteThrough));
            }
            Action::InviteThrough(relay) => {
                return Ok(Some(Exit::Invite(Reach::Relay(relay.trim().into()))));
            }
            Action::Invite(reach) => return Ok(Some(Exit::Invite(reach))),
            Action::CopyText(text) => {
                self.copy(text, viewer);
                self.toast.say("Copied, if your terminal lets programs set the clipboard.");
            }
            Action::InstallTools if role == Role::Solo => shared.install_tools()?,
            Action::Menu(menu) => self.open_menu(shared, menu, viewer)?,
            Action::Home if role == Role::Solo => return Ok(Some(Exit::Home)),
            Action::Review if role == Role::Solo => return Ok(Some(Exit::Review(None))),
            Action::ReviewAt(moment) if role == Role::Solo => {
                return Ok(Some(Exit::Review(Some(moment))));
            }
            Action::InstallTools
            | Action::Home
            | Action::Review
            | Action::ReviewAt(_)
            | Action::Dismiss => {}
            Action::Quit
                if self.invitation.is_some()
                    && !self.confirming_quit
                    && session.present().count() > 1 =>
            {
                self.confirm_quit(session.present().count() - 1);
            }
            Action::Quit | Action::QuitNow => return Ok(Some(Exit::Quit)),
        }
        Ok(None)
    }

    fn show_copied_test(&mut self, shared: &SharedSession) {
        self.focus_editor(shared);
        let key = self.keymap.key(&Action::RunOwnTests);
        self.toast.say(format!("Copied into your own tests. {key} runs them."));
    }

    /// Opens the spec, where it takes turns with the results.
    fn show_spec(&mut self) {
        self.layout.show(Pane::Spec);
        if self.layout.focus == Pane::Results && self.layout.is_folded(Pane::Spec) {
            self.layout.focus = Pane::Spec;
        }
    }

    /// The box starts with the input of the selected failing case, or else with the last input.
    fn ask_for_input(&mut self, shared: &SharedSession) {
        let session = &shared.session;
        if let Some((_, case)) = self.results.case(session, self.seat)
            && case.outcome.is_trouble()
            && session.may_read(self.seat, &case.id)
            && self.results.offer_input_once(session)
            && let Ok(input) = session.exercise().read(&case.id)
        {
            self.custom_input = input;
        }
        let prompt = Prompt::new("Standard input", "", Action::TryInput)
            .multiline(self.keymap.keys(&Action::Run));
        self.layers.push(prompt.keeping_draft(&self.custom_input, Action::KeepInputDraft));
    }

    pub(super) fn focus_editor(&mut self, shared: &SharedSession) {
        self.look_around(shared);
        self.layout.focus = Pane::Editor;
        self.editor.view(&shared.session, self.seat).reveal();
    }

    fn run_own_tests(&mut self, shared: &mut SharedSession) -> Result<()> {
        let session = &mut shared.session;
        let own = session.exercise().tests(Group::Candidate).into_iter();
        let last = own.filter(|test| session.is_in_part(&test.path)).map(|test| test.level).max();
        if let (None, Some(warning)) =
            (last, session.exercise().misnamed_own_tests(&session.attempt().texts()).pop())
        {
            bail!(warning);
        }
        let last = last.with_context(|| {
            format!(
                "You have no tests of your own yet. {} starts one.",
                self.keymap.key(&Action::NewTest)
            )
        })?;
        let level = self.pinned.unwrap_or(last.min(session.candidate_visibility().open_levels()));
        session.run(
            self.seat,
            Request { scope: Scope::Candidate, level: Some(level), ..Request::default() },
        )
    }

    fn run_selected(&mut self, shared: &mut SharedSession) -> Result<()> {
        let selected = self
            .results
            .case(&shared.session, self.seat)
            .filter(|(group, _)| *group != Group::Hidden);
        let (group, case) = selected.ok_or(Refusal::NoCaseSelected)?;
        let scope = if group == Group::Public { Scope::Public } else { Scope::Candidate };
        let request = Request {
            scope,
            level: Some(case.level),
            only_level: true,
            only_case: Some(case.id),
            ..Request::default()
        };
        shared.session.run(self.seat, request)
    }
}
