//! The lists and pages of an interview: hints, the rubric, feedback and the second round.

use anyhow::{Result, ensure};

use super::actions::{Action, Menu};
use super::hint_chooser::HintChooser;
use super::invitation::Reach;
use super::layout::Tab;
use super::{SharedSession, View};
use crate::exercise::{Kind, Workspace};
use crate::problem::Level;
use crate::report;
use crate::review::feedback::{note_list, rubric_section};
use crate::review::{Audience, scorecard_page};
use crate::session::{Refusal, Right, Role, Session};
use crate::text::truncate;
use crate::ui::feedback::{RubricForm, sharing_picker};
use crate::ui::layers::{Choice, DebriefPage, Pager, Picker};

const TAKE_HOME: &str = "\n\nTo take the recording home while the host still runs, add \
    `bundle > interview.greenroom` to your ssh command. Leaving prints the whole command.";

impl View {
    /// The level that a hint is for: the one being read, if the candidate can see it.
    pub(super) fn level_for_hint(&self, session: &Session) -> Level {
        let reading = self.spec.level();
        let is_open =
            reading > Level::NONE && session.candidate_visibility().level(reading).is_ok();
        if is_open && !session.exercise().is_set() { reading } else { session.level() }
    }

    pub(super) fn choose_hint(&mut self, session: &Session) -> Result<()> {
        let level = self.level_for_hint(session);
        let sent = &session.attempt().interview.messages;
        let hint = |(index, text): (usize, String)| {
            let was_given = index < session.hints(level).len()
                || sent.iter().any(|(.., it)| it.text == text.trim());
            (text, was_given)
        };
        let hints = session.preview_hints(self.seat, level)?.into_iter().enumerate().map(hint);
        let title =
            format!("Hints for {}", session.exercise().level_kind().title(level).to_lowercase());
        self.layers.push(HintChooser::new(title, hints.collect()));
        Ok(())
    }

    pub(super) fn open_rubric(&mut self, session: &Session) -> Result<()> {
        self.layers.push(RubricForm::new(&session.rubric(self.seat)?, Action::Rate));
        Ok(())
    }

    pub(super) fn choose_sharing(&mut self, session: &Session, row: usize) {
        let picker = sharing_picker(session.attempt().interview.shared, true, Action::Share);
        self.layers.push(picker.starting_on(row));
    }

    /// What the candidate of a finished interview gets to read.
    pub(super) fn show_feedback(&mut self, session: &Session) -> Result<()> {
        let (shared, attempt) = (session.candidate_visibility().shared(), session.attempt());
        let mut page =
            format!("The interview is over. {} leaves.\n", self.keymap.key(&Action::Quit));
        if shared.scorecard {
            session.flush()?;
            let scorecard =
                scorecard_page(session.exercise(), session.attempt_id(), Audience::Candidate)?.0;
            page += &format!("\n{scorecard}");
        } else if shared.rubric {
            page += &rubric_section(&attempt.interview.rubric);
        }
        if shared.notes && !attempt.notes.is_empty() {
            page += &format!("\n### The interviewer's notes\n\n{}", note_list(attempt));
        }
        if let Some(hidden) = session.shared_hidden_tests() {
            let lines =
                report::failures(hidden).into_iter().map(|(_, line)| format!("    {line}\n"));
            page += &format!("\n### Hidden cases\n\n{}", lines.collect::<String>());
        }
        if shared.reference {
            let way = self.keymap.way_to(&Action::Show(Tab::Reference), &Action::PALETTE);
            page += &format!("\nThe reference solution is yours to read: {way}.");
        }
        if session.seat(self.seat).role == Role::Candidate && !self.is_owner {
            page += TAKE_HOME;
        }
        self.layers.push(Pager::new("The end", page));
        Ok(())
    }

    pub(super) fn confirm_second_round(&mut self, session: &Session) -> Result<()> {
        let count = |role| session.present().filter(|(_, seat)| seat.role == role).count();
        ensure!(
            (count(Role::Candidate), count(Role::Interviewer)) == (1, 1),
            "Swapping needs the candidate and exactly one interviewer to be here."
        );
        let choices = vec![
            Choice::new("Stay in this round", "", Action::Dismiss),
            Choice::new("End this round, and swap", "back to the lobby", Action::SwapRoles),
        ];
        self.layers.push(Picker::new("Swap roles?", choices));
        Ok(())
    }

    /// A guest chooses among the bundled exercises only, as the rest are the host's own.
    pub(super) fn choose_exercise(&mut self, session: &Session) -> Result<()> {
        let mut listings = Workspace::locate(Some(&session.exercise().workspace))?.list();
        listings.retain(|it| {
            it.problem.is_none() && it.kind != Kind::Set && (self.is_owner || it.bundled)
        });
        let pad =
            Choice::new("A blank pad", "write your own question", Action::ChangeExercise(None));
        let choices = listings.into_iter().map(|it| {
            let detail = format!("{} {} min", it.difficulty.unwrap_or_default(), it.minutes);
            Choice::new(
                truncate(&it.name, 48),
                detail,
                Action::ChangeExercise(Some(it.name.clone())),
            )
        });
        self.layers.push(Picker::new("Exercise", [pad].into_iter().chain(choices).collect()));
        Ok(())
    }

    pub(super) fn choose_reach(&mut self) {
        let choices = vec![
            Choice::new("Through a relay", "from anywhere", Action::AskRelay),
            Choice::new(
                "On this network",
                "or a VPN that you share",
                Action::Invite(Reach::ThisNetwork),
            ),
            Choice::new(
                "On this machine",
                "or through your own tunnel",
                Action::Invite(Reach::ThisMachine),
            ),
        ];
        self.layers.push(Picker::new("How will the interviewer reach you?", choices));
    }

    /// The scorecard as this person may read it.
    pub(super) fn scorecard(&mut self, shared: &SharedSession) -> Result<()> {
        let (session, role) = (&shared.session, self.role(shared));
        ensure!(role.may(Right::Help), Refusal::NotInterviewer);
        session.flush()?;
        let audience = if role.may(Right::Advise) { Audience::Owner } else { Audience::Candidate };
        let (mut page, debrief) =
            scorecard_page(session.exercise(), session.attempt_id(), audience)?;
        if role.may(Right::Advise) {
            let [rubric, share] = [Menu::Rubric, Menu::Sharing]
                .map(|menu| self.keymap.way_to(&Action::Menu(menu), &Action::PALETTE));
            page +=
                &format!("\nThe rubric: {rubric}. To show the candidate any of this: {share}.\n");
        }
        let debrief = if Action::Review.is_offered(role, session) {
            let debrief = DebriefPage::new(debrief, Some(Action::ReviewAt));
            debrief.with_link("Next", "See what to practise now, on the home screen.", Action::Home)
        } else {
            DebriefPage::new(debrief, None)
        };
        self.layers.push(debrief.after_scorecard(page));
        Ok(())
    }
}
