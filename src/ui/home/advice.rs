//! The coach, with the answers that every frame shows, and its renewal in the background.

use std::time::Duration;

use anyhow::Result;

use crate::coach::{Coach, Day, Recommendation, SkillProgress, Sources};
use crate::system::{Task, TaskUpdate, Wake};

#[derive(Default)]
pub struct Advice {
    pub coach: Coach,
    pub today: Option<Day>,
    pub next: Option<Recommendation>,
    pub skills: Vec<SkillProgress>,
    /// False until there is a coach at all, as when nothing is cached.
    pub is_ready: bool,
}

impl Advice {
    pub fn of(coach: Coach) -> Self {
        let today = coach.plan_today();
        let next = coach.next(today.as_ref());
        Self { skills: coach.skills(), next, today, coach, is_ready: true }
    }

    pub fn next_exercise(&self) -> Option<usize> {
        self.coach.find(&self.next.as_ref()?.exercise)
    }
}

/// Reads whatever has changed on disk.
#[derive(Default)]
pub struct Refresh {
    task: Option<Task<Advice, usize>>,
    /// How many exercises and attempts it has had to read so far.
    pub items_read: usize,
}

impl Refresh {
    pub fn start(sources: &Sources, wake: &Wake) -> Self {
        let sources = sources.clone();
        let read = move |report: &dyn Fn(usize)| Ok(Advice::of(sources.coach(report)));
        Self { task: Some(Task::spawn("reading the history", wake.clone(), read)), items_read: 0 }
    }

    pub fn is_running(&self) -> bool {
        self.task.is_some()
    }

    /// The result, unless `timeout` runs out with no word from the work.
    pub fn finish(&mut self, timeout: Duration) -> Option<Result<Advice>> {
        loop {
            match self.task.as_ref()?.wait(timeout)? {
                TaskUpdate::Progress(count) => self.items_read = count,
                TaskUpdate::Done(outcome) => {
                    self.task = None;
                    return Some(outcome);
                }
            }
        }
    }
}
