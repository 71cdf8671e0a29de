//! A plan's days as rows of text, for the home screen and the command alike.

use super::schedule::{Day, Schedule};
use crate::report::Tone;
use crate::text::{padded, truncate, width};

/// The most columns of an exercise's name.
const WIDEST_NAME: usize = 28;

pub struct Row {
    /// The day's number and date in its first row, and as many spaces in the others.
    pub day: String,
    pub text: String,
    pub tone: Tone,
}

impl Schedule {
    pub fn rows(&self, day: &Day) -> Vec<Row> {
        let mut rows = Vec::new();
        let mut add = |text: String, tone| {
            let heading = format!("Day {:<3} {}  ", day.number, day.date.format("%a %e %b"));
            let day = if rows.is_empty() { heading } else { " ".repeat(heading.len()) };
            rows.push(Row { day, text, tone });
        };
        let names = self.widest_name();
        let work = |mark, name: &str, minutes: u32, detail: &str| {
            format!("{mark} {}  {minutes:>3} min  {detail}", padded(&truncate(name, names), names))
        };
        for done in &day.done {
            let (mark, detail, tone) = if done.solved {
                ('✓', "solved", Tone::Good)
            } else {
                ('●', "worked on", Tone::Quiet)
            };
            add(work(mark, &done.exercise, done.minutes, detail), tone);
        }
        for item in &day.items {
            let (mark, tone) = if item.activity == "rehearsal" {
                ('◆', Tone::Heading)
            } else {
                ('○', Tone::Plain)
            };
            add(work(mark, &item.exercise, item.minutes, &item.detail), tone);
        }
        if day.missed {
            add("✗ missed".into(), Tone::Pending);
        } else if day.done.is_empty() && day.items.is_empty() {
            add("· rest".into(), Tone::Quiet);
        }
        rows
    }

    fn widest_name(&self) -> usize {
        let done = self.days.iter().flat_map(|day| &day.done).map(|done| &done.exercise);
        let planned = self.days.iter().flat_map(|day| &day.items).map(|item| &item.exercise);
        done.chain(planned).map(|name| width(name)).max().unwrap_or(0).min(WIDEST_NAME)
    }
}
