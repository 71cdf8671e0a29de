//! Marks and their test results, worded for the page.

use serde::Serialize;

use crate::journal::{CaseRecord, Millis, RunRecord, clock_time};
use crate::ordering::Order;
use crate::problem::Group;
use crate::report::Tone;
use crate::review::{Mark, Replay};

#[derive(Serialize)]
pub struct PageMark<'a> {
    moment: usize,
    tape: Millis,
    clock: String,
    symbol: char,
    tone: &'static str,
    text: String,
    run: Option<PageRun<'a>>,
    note: Option<NotePlace<'a>>,
}

#[derive(Serialize)]
struct PageRun<'a> {
    /// How many edits the tested version had.
    edits: usize,
    /// Failures first.
    cases: Vec<PageCase<'a>>,
}

#[derive(Serialize)]
struct PageCase<'a> {
    symbol: char,
    tone: &'static str,
    outcome: &'static str,
    name: &'a str,
    message: Option<&'a str>,
}

#[derive(Serialize)]
struct NotePlace<'a> {
    file: Option<&'a str>,
    line: Option<usize>,
}

impl<'a> PageMark<'a> {
    pub fn of(replay: &Replay, mark: &'a Mark) -> Self {
        let (symbol, tone) = mark.sign();
        Self {
            moment: mark.index,
            tape: replay.tape_of(mark),
            clock: clock_time(replay.elapsed_of(mark)),
            symbol,
            tone: class_of(tone),
            text: mark.describe(),
            run: mark.run().map(|run| PageRun::of(run)),
            note: mark.note().map(|note| NotePlace { file: note.file.as_deref(), line: note.line }),
        }
    }
}

impl<'a> PageRun<'a> {
    fn of(run: &'a RunRecord) -> Self {
        let mut cases: Vec<_> = run.cases.iter().filter(|it| it.group != Group::Hidden).collect();
        cases.order_by_key(|it| it.outcome.place_in_list());
        Self { edits: run.edits, cases: cases.into_iter().map(PageCase::of).collect() }
    }
}

impl<'a> PageCase<'a> {
    fn of(case: &'a CaseRecord) -> Self {
        Self {
            symbol: case.outcome.symbol(),
            tone: class_of(case.outcome.tone()),
            outcome: case.outcome.label(),
            name: &case.name,
            message: case.message.as_deref(),
        }
    }
}

/// The class in `theme.css`.
fn class_of(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "",
        Tone::Heading => "heading",
        Tone::Good => "good",
        Tone::Bad => "bad",
        Tone::Pending => "pending",
        Tone::Quiet => "quiet",
    }
}
