//! Starts an analysis from the practice screen, and keeps a traced line in sight.

use anyhow::{Result, ensure};

use super::actions::Action;
use super::layout::Pane;
use super::{SharedSession, View};
use crate::runner::Question;

impl View {
    pub(super) fn analyse(&mut self, shared: &mut SharedSession, action: &Action) -> Result<()> {
        let (session, seat) = (&mut shared.session, self.seat);
        if *action == Action::StepThrough {
            session.step_through(seat, self.results.case(session, seat))?;
            session.open_file(seat, &session.entry())?;
        } else {
            ensure!(shared.services.config.assist.hints, "Hints are turned off in your settings.");
            let question =
                if *action == Action::Growth { Question::Growth } else { Question::any_example() };
            session.analyse(seat, question, self.pinned)?;
        }
        self.layout.show(Pane::Results);
        self.layout.focus = Pane::Results;
        Ok(())
    }

    /// The line of the open file that the selected step is about, from 0.
    pub(super) fn traced_line(&self, shared: &SharedSession) -> Option<usize> {
        let (session, seat) = (&shared.session, self.seat);
        let traced = self.results.traced_line(session)?;
        let is_current = session.results()?.edits == session.attempt().edits;
        let line = (traced.line as usize).saturating_sub(1).min(session.buffer(seat).last_line());
        (is_current && traced.file == session.seat(seat).file).then_some(line)
    }

    pub(super) fn show_traced_line(&mut self, shared: &SharedSession) {
        if let Some(line) = self.traced_line(shared) {
            let session = &shared.session;
            self.editor.view(session, self.seat).bring_into_view(session.buffer(self.seat), line);
        }
    }
}
