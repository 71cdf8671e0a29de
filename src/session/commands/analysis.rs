//! Asking why a solution fails, how its time grows, and what it does in one case.

use anyhow::{Result, ensure};

use crate::attempt::Right;
use crate::journal::Purpose;
use crate::language::Mode;
use crate::problem::{Group, Level};
use crate::report::{Case, ExampleTest};
use crate::runner::{Question, Request};
use crate::session::job::{Job, comparison_event};
use crate::session::refusal::Refusal;
use crate::session::seats::SeatId;
use crate::session::state::Session;

impl Session {
    /// Starts to answer `question`, for everyone to see. Without a level, it is that of the last run.
    pub fn analyse(
        &mut self,
        seat: SeatId,
        question: Question,
        level: Option<Level>,
    ) -> Result<()> {
        let mode = self.part().manifest.mode;
        let is_example = matches!(question, Question::Example { .. });
        ensure!(mode == Mode::Calls || (mode == Mode::Io && is_example), Refusal::NeedsCallsMode);
        let last_run = self.attempt().runs.last().map(|run| run.what.level.level);
        let open = self.candidate_visibility().open_levels();
        let level = match question {
            _ if self.exercise().is_set() => self.level(),
            Question::Steps(_) => open,
            Question::Example { .. } | Question::Growth => {
                level.or(last_run).unwrap_or(self.level()).min(open)
            }
        };
        let event = comparison_event(&question, level);
        if event.is_some() {
            self.visibility(seat).hints(level)?;
            self.authorise(seat, Right::Help)?;
            ensure!(self.part().has_reference(), Refusal::NoReference);
        }
        let job = self.prepare_job(seat, Request { level: Some(level), ..Request::default() })?;
        event.into_iter().for_each(|event| self.recorder.note(job.author, event));
        let job = Job { purpose: Purpose::Debug, ..job };
        self.runs.start_analysis(&self.loaded.exercise, job, question);
        Ok(())
    }

    /// Walks through the failing example that is shown, or else through a visible test.
    pub fn step_through(&mut self, seat: SeatId, selected: Option<(Group, Case)>) -> Result<()> {
        ensure!(self.part().manifest.mode == Mode::Calls, Refusal::NeedsCallsMode);
        let case = match (self.example(), selected) {
            (Some((_, ExampleTest::Calls(case))), _) => case,
            (_, Some((Group::Public | Group::Candidate, case))) => self.calls_of(&case)?,
            _ => return Err(Refusal::NoCaseSelected.into()),
        };
        self.analyse(seat, Question::Steps(case), None)
    }

    /// The failing example that is shown, with its level.
    pub fn example(&self) -> Option<(Level, ExampleTest)> {
        let example = self.results()?.analysis()?.example()?;
        Some((example.case.level, example.test.clone()))
    }

    /// Makes the failing example one of the candidate's own tests, and opens it.
    pub fn keep_example(&mut self, seat: SeatId) -> Result<()> {
        match self.example().ok_or(Refusal::NoCaseSelected)? {
            (level, ExampleTest::Calls(case)) => self.add_own_case(seat, level, case),
            (level, ExampleTest::Input { input, answer }) => {
                let level = self.level_in_part(level);
                let stem = |number| self.own_test_path(&format!("level_{level}_example_{number}"));
                let is_free =
                    |stem: &String| !self.exercise().dir.join(format!("{stem}.in")).exists();
                let stem = (1..).map(stem).find(is_free).unwrap_or_default();
                self.create_file(seat, &format!("{stem}.ans"), &answer)?;
                self.create_file(seat, &format!("{stem}.in"), &input)
            }
        }
    }
}
