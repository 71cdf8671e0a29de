//! How each level went: time against its budget, runs, tests, and earlier code rewritten.

use std::fmt::Write;

use serde::Serialize;

use super::feedback::rubric_section;
use super::format::Share;
use super::hidden::{HiddenCount, overall_score};
use super::overview::{AttemptState, Overview};
use super::rewritten_lines::rewritten_in;
use super::{MarkKind, Replay, Source, as_seconds, short};
use crate::attempt::{Attempt, Questions};
use crate::exercise::{Exercise, Manifest};
use crate::journal::{Millis, Purpose, Rating, RunRecord, clock_time};
use crate::problem::{Group, Level, LevelKind};
use crate::report::{Score, Status};
use crate::text::{escape_markdown, plural};

/// How many earlier attempts stand beside this one.
const EARLIER_ATTEMPTS: usize = 3;
/// The points of a set whose exercise can no longer be opened.
const USUAL_POINTS: u32 = 100;
/// The most levels whose times fit side by side in 80 columns.
const LEVEL_COLUMNS: usize = 4;

#[derive(Clone, Debug, Serialize)]
pub struct Scorecard {
    #[serde(flatten)]
    pub card: Card,
    pub budget_minutes: Option<u32>,
    /// The latest first.
    pub previous: Vec<Card>,
    /// The lines that an interviewer has filled in.
    pub rubric: Vec<Rating>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Card {
    #[serde(flatten)]
    pub overview: Overview,
    pub exam: Option<ExamResult>,
    pub levels: Vec<LevelCard>,
    /// In a set, the points for the best submission of each question.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set_score: Option<Score>,
    /// How many of the levels can be passed, which a blank pad cannot.
    #[serde(skip)]
    pub tested_levels: usize,
}

/// How an exam stood when it ended. Nothing done later changes it.
#[derive(Clone, Debug, Serialize)]
pub struct ExamResult {
    pub passed: Level,
    #[serde(rename = "ended_seconds", serialize_with = "as_seconds")]
    pub ended: Millis,
    #[serde(rename = "limit_seconds", serialize_with = "as_seconds")]
    pub limit: Millis,
    #[serde(rename = "overtime_seconds", serialize_with = "as_seconds")]
    pub overtime: Millis,
    /// Whether the frozen code has been submitted yet.
    pub graded: bool,
    /// That submission's score, which covers levels 1 to `scored_levels`.
    pub score: Option<Score>,
    pub scored_levels: Option<Level>,
    /// The same, out of all levels.
    pub overall_score: Option<Score>,
}

#[derive(Clone, Debug, Serialize)]
pub struct LevelCard {
    pub level: Level,
    pub standing: Standing,
    /// False for one that was never reached, or passed along with another or before a retry.
    pub worked_on: bool,
    #[serde(rename = "seconds", serialize_with = "as_seconds")]
    pub time: Millis,
    pub budget_minutes: Option<u32>,
    /// The runs made while on this level, and the submissions of it.
    pub runs: usize,
    pub hints: usize,
    /// This level's public tests that passed when they last ran.
    pub public: Option<Share>,
    /// The hidden tests, up to this level, that passed in its last submission.
    pub hidden: Option<Share>,
    /// This level's own hidden tests, in the last submission that included it.
    pub own_hidden: Option<HiddenCount>,
    /// The lines written for earlier levels that were changed or removed during this one.
    pub rewritten: Option<Share>,
    /// In a set, the share of the question's points that its best submission earned.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub credit: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Submitted,
    PublicPassed,
    InProgress,
    NotBegun,
}

impl Scorecard {
    pub fn of(source: &Source, replay: &Replay) -> Self {
        let exercise = source.exercise.as_ref();
        let manifest = exercise.map(|exercise| &exercise.manifest);
        let earlier = source.history.attempts().into_iter().rev().skip_while(|id| *id != replay.id);
        let previous = (earlier.skip(1).filter_map(|id| source.load(id).ok()))
            .filter(|other| other.end.edits > 0 && is_same_person(&replay.end, &other.end))
            .take(EARLIER_ATTEMPTS);
        Self {
            card: Card::of(replay, exercise),
            budget_minutes: whole_budget(replay, manifest),
            previous: previous.map(|replay| Card::of(&replay, exercise)).collect(),
            rubric: replay
                .end
                .interview
                .rubric
                .iter()
                .filter(|it| it.is_filled())
                .cloned()
                .collect(),
        }
    }

    /// Leaves out what the candidate of the interview `attempt` has not been given.
    pub fn for_candidate(mut self, attempt: &Attempt) -> Self {
        if attempt.began_hosted {
            self.previous.clear();
        }
        if !attempt.interview.shared.rubric {
            self.rubric.clear();
        }
        self
    }

    /// It fits 80 columns.
    pub fn markdown(&self) -> String {
        let candidate = self.card.overview.candidate.as_deref();
        let mut page =
            candidate.map(|name| format!("{}: ", escape_markdown(name))).unwrap_or_default();
        page += &self.headline();
        let (kind, last, explained) = match self.card.set_score {
            Some(_) => (
                "Question",
                "Credit",
                "Credit is the share of hidden tests that the best submission passed.",
            ),
            None => (
                "Level",
                "Rewritten",
                "Rewritten counts the lines written for earlier levels that this level changed or removed.",
            ),
        };
        page +=
            &format!("\n\n| {kind} | Time | Budget | Runs | Hints | Public | Hidden | {last} |\n");
        page += "|-|-|-|-|-|-|-|-|\n";
        page.extend(self.card.levels.iter().map(LevelCard::row));
        page += "\n`✓` a submission passed, `◐` public tests pass, `●` in progress, `○` not begun, \
                 `▲` over budget. ";
        page += &format!("{explained}\n");
        if !self.previous.is_empty() {
            let columns = self.card.levels.len().min(LEVEL_COLUMNS);
            let heads: String = (1..=columns).map(|it| format!(" {}{it} |", &kind[..1])).collect();
            let rule = "-|".repeat(columns);
            let _ =
                write!(page, "\n| Attempt | Began | Passed |{heads} Total |\n|-|-|-|{rule}-|\n");
            page += &self.card.row("this one", columns);
            page.extend(
                self.previous.iter().map(|card| card.row(&short(card.overview.attempt), columns)),
            );
        }
        page + &rubric_section(&self.rubric)
    }

    fn headline(&self) -> String {
        let Card { overview: Overview { state, elapsed, submitted, .. }, exam, set_score, .. } =
            &self.card;
        let time = clock_time(*elapsed);
        if self.card.tested_levels == 0 {
            return format!("**A question with no tests**, worked on for {time}.");
        }
        let levels = plural(self.card.tested_levels, LevelKind::of(set_score.is_some()).noun());
        let Some(exam) = exam else {
            let when = if *state == AttemptState::Finished { "in" } else { "so far, in" };
            let budget =
                self.budget_minutes.map(|minutes| format!(" The budget is {minutes} min."));
            let budget = budget.unwrap_or_default();
            let points =
                set_score.map(|it| format!(", for {} of {} points", it.earned, it.possible));
            let points = points.unwrap_or_default();
            return format!("**{submitted} of {levels} passed** {when} {time}{points}.{budget}");
        };
        let (ended, limit) = (clock_time(exam.ended), clock_time(exam.limit));
        let mut text =
            format!("**Exam result: {} of {levels} passed** at {ended} of {limit}.", exam.passed);
        if !exam.graded {
            text += " The code as it stood then has yet to be submitted.";
        } else if let Some(Score { earned, possible }) = exam.overall_score {
            let what = match set_score {
                Some(_) => "The best submissions by then",
                None => "The code as it stood then",
            };
            let _ = write!(text, " {what} earned {earned} of {possible} points.");
            if let Some(scored) = exam.scored_levels
                && set_score.is_none()
                && scored.count() < self.card.levels.len()
            {
                let (first, last) = (scored.next(), self.card.levels.len());
                let locked = match first.count() == last {
                    true => format!("Level {first}"),
                    false => format!("Levels {first}–{last}"),
                };
                let _ = write!(text, " {locked} stayed locked, and earned none.");
            }
        }
        if exam.overtime >= 1000 {
            let overtime = clock_time(exam.overtime);
            let _ = write!(
                text,
                "\n\nWith {overtime} of overtime, {submitted} of {levels} passed. \
                 The table includes the overtime."
            );
        }
        text
    }
}

impl Card {
    fn of(replay: &Replay, exercise: Option<&Exercise>) -> Self {
        let (end, manifest) = (&replay.end, exercise.map(|exercise| &exercise.manifest));
        // A blank pad has no tests, so it earns no points and costs none.
        let is_tested = |level: &Level| exercise.is_none_or(|it| !it.part(*level).manifest.pad);
        let tested: Vec<_> = replay.levels.and_earlier().filter(is_tested).collect();
        let points = manifest.map_or(USUAL_POINTS, |manifest| manifest.points);
        let score_of = |questions: &Questions| questions.score(&tested, points);
        let exam = end.exam.as_ref().and_then(|exam| {
            let frozen = exam.end.as_ref()?;
            let score = frozen.result.as_ref().and_then(|run| run.score);
            let covered = frozen.result.as_ref().map(|run| run.level.level.min(replay.levels));
            let scoring = manifest.map(|manifest| manifest.scoring).unwrap_or_default();
            Some(ExamResult {
                passed: frozen.passed.min(replay.levels),
                ended: frozen.elapsed,
                limit: exam.limit,
                overtime: end.clock.elapsed().saturating_sub(frozen.elapsed),
                graded: frozen.result.is_some(),
                score,
                scored_levels: covered,
                overall_score: score.zip(covered).map(|(score, covered)| match &frozen.questions {
                    Some(questions) => score_of(questions),
                    None => overall_score(score, covered, replay.levels, scoring),
                }),
            })
        });
        let budget = |level: Level| {
            let own = manifest.and_then(|it| level.pick(&it.level_minutes));
            if own.is_none() && replay.levels == Level::FIRST {
                return whole_budget(replay, manifest);
            }
            own.copied()
        };
        let level = |level| {
            let card = LevelCard::of(replay, level, budget(level));
            LevelCard { credit: if is_tested(&level) { card.credit } else { None }, ..card }
        };
        Self {
            overview: Overview {
                submitted: end.submitted.min(replay.levels),
                ..Overview::of(replay.id, &replay.recording, end)
            },
            exam,
            levels: replay.levels.and_earlier().map(level).collect(),
            set_score: end.questions.as_ref().map(score_of),
            tested_levels: tested.len(),
        }
    }

    fn row(&self, name: &str, columns: usize) -> String {
        let times = self.levels.iter().take(columns);
        let times: String = times.map(|level| format!(" {} |", level.clock())).collect();
        let passed = match &self.exam {
            Some(exam) => format!("{}/{} exam", exam.passed, self.levels.len()),
            None => format!("{}/{}", self.overview.submitted, self.levels.len()),
        };
        let (began, total) = (self.overview.began(), clock_time(self.overview.elapsed));
        let day = began.split(' ').next().unwrap_or_default();
        format!("| {name} | {day} | {passed} |{times} {total} |\n")
    }
}

impl LevelCard {
    fn of(replay: &Replay, level: Level, budget_minutes: Option<u32>) -> Self {
        let end = &replay.end;
        let band = replay.band(level);
        // Trying the code out after the finish changes nothing here. An exam is graded then, though.
        let finish = replay.marks.iter().rfind(|it| matches!(it.kind, MarkKind::Finish));
        let finish = match finish {
            Some(mark) if end.is_finished() => mark.index,
            _ => usize::MAX,
        };
        let runs =
            || replay.runs().filter(|(index, run)| *index < finish || run.purpose.is_submission());
        let belongs = |(index, run): &(usize, &RunRecord)| match run.purpose.is_submission() {
            _ if run.level.question => run.level.only && run.level.level == level,
            true => run.level.level == level,
            false => band.is_some_and(|(from, to)| from < *index && *index <= to),
        };
        let whole = runs().rev().map(|(_, run)| run);
        let mut whole =
            whole.filter(|run| run.purpose != Purpose::Debug && run.status != Status::Interrupted);
        let public = whole.clone().find_map(|run| {
            let cases = run.cases.iter().filter(|c| (c.group, c.level) == (Group::Public, level));
            let count = cases.clone().filter(|case| case.outcome.passed()).count();
            Some(Share { count, of: cases.count() }).filter(|share| share.of > 0)
        });
        let submission =
            whole.clone().find(|run| run.purpose.is_submission() && run.level.covers(level));
        let hidden = whole.find_map(|run| {
            if run.level.level != level {
                return None;
            }
            let counts = run.groups.get(&Group::Hidden)?;
            Some(Share { count: counts.passed() as usize, of: counts.tests as usize })
        });
        let card = Self {
            level,
            standing: Standing::of(end, level, replay.levels),
            worked_on: band.is_some(),
            time: band
                .map_or(0, |(from, to)| replay.stamp(to).elapsed - replay.stamp(from).elapsed),
            budget_minutes,
            runs: runs().filter(belongs).count(),
            hints: end.hints_given(level) + end.comparisons.get(&level).unwrap_or(&0),
            public,
            hidden,
            own_hidden: submission.and_then(|run| HiddenCount::of(run, level)),
            rewritten: rewritten_in(replay, level),
            credit: None,
        };
        let Some(questions) = &end.questions else { return card };
        let (time, credit) =
            (questions.time_on(level, end.clock.elapsed()), questions.result(level).credit);
        Self { time, credit: Some(credit), ..card }
    }

    fn clock(&self) -> String {
        cell(self.worked_on.then(|| clock_time(self.time)))
    }

    fn row(&self) -> String {
        let over = self.budget_minutes.is_some_and(|it| self.time > Millis::from(it) * 60_000);
        let cells = [
            format!("{} {}", self.level, self.standing.symbol()),
            format!("{}{}", self.clock(), if over { " ▲" } else { "" }),
            cell(self.budget_minutes.map(|minutes| format!("{minutes} min"))),
            cell(Some(self.runs).filter(|runs| self.worked_on || *runs > 0)),
            cell(Some(self.hints).filter(|hints| *hints > 0)),
            cell(self.public),
            cell(self.own_hidden),
            match self.credit {
                Some(credit) => format!("{:.0}%", credit * 100.0),
                None => cell(self.rewritten.map(|share| format!("{share} lines"))),
            },
        ];
        format!("| {} |\n", cells.join(" | "))
    }
}

impl Standing {
    pub fn of(attempt: &Attempt, level: Level, levels: Level) -> Self {
        if let Some(questions) = &attempt.questions {
            return match questions.result(level) {
                result if result.passed => Self::Submitted,
                result if result.public_passed => Self::PublicPassed,
                result if result.was_run || level == questions.current => Self::InProgress,
                _ => Self::NotBegun,
            };
        }
        Self::at(level, attempt.submitted, attempt.cleared, attempt.level(levels))
    }

    /// From the highest levels that are submitted, cleared and being worked on.
    pub fn at(level: Level, submitted: Level, cleared: Level, present: Level) -> Self {
        match level {
            _ if level <= submitted => Self::Submitted,
            _ if level <= cleared => Self::PublicPassed,
            _ if level <= present => Self::InProgress,
            _ => Self::NotBegun,
        }
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Submitted => '✓',
            Self::PublicPassed => '◐',
            Self::InProgress => '●',
            Self::NotBegun => '○',
        }
    }
}

/// A guest is known only by their name.
fn is_same_person(one: &Attempt, other: &Attempt) -> bool {
    let name = |attempt: &Attempt| attempt.interview.candidate.as_ref().map(|it| it.to_lowercase());
    match (one.began_hosted, other.began_hosted) {
        (false, false) => true,
        (true, true) => name(one).is_some() && name(one) == name(other),
        _ => false,
    }
}

/// The minutes for the whole attempt: an exam's length, or else the exercise's.
fn whole_budget(replay: &Replay, manifest: Option<&Manifest>) -> Option<u32> {
    match &replay.end.exam {
        Some(exam) => exam.limit.div_ceil(60_000).try_into().ok(),
        None => manifest.map(|manifest| manifest.duration_minutes),
    }
}

fn cell(value: Option<impl ToString>) -> String {
    value.map_or("–".into(), |value| value.to_string())
}
