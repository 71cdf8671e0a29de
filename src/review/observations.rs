//! The few facts of an attempt that are most worth a look, each with its moment.

use std::collections::BTreeMap;

use serde::Serialize;

use super::effort::Effort;
use super::rewritten_lines::rewritten_in;
use super::{MarkKind, Replay, as_seconds, bisect, sharing};
use crate::journal::{Millis, RunRecord, clock_time};
use crate::ordering::Order;
use crate::problem::Group;
use crate::report::{Outcome, Status};
use crate::text::plural;

const MOST: usize = 4;
/// A level that changes fewer earlier lines has not forced a rewrite.
const LEAST_REWRITE: usize = 3;
/// A shorter time without a run is not reported.
const LONG_WITHOUT_RUN: Millis = 3 * 60_000;

#[derive(Clone, Debug, Serialize)]
pub struct Observation {
    pub kind: &'static str,
    pub text: String,
    /// The candidate's clock at its moment.
    #[serde(rename = "elapsed_seconds", serialize_with = "as_seconds")]
    pub elapsed: Millis,
    /// Its moment in the replay.
    #[serde(skip)]
    pub index: usize,
}

/// The moment of a fact, and its words.
type Fact = Option<(usize, String)>;
type Finder = fn(&Replay, &Effort) -> Fact;

/// The most telling first. The later ones fill in for an attempt that went smoothly.
const FINDERS: [(&str, Finder); 8] = [
    ("failing_test", longest_failure),
    ("rewrite", largest_rewrite),
    ("no_run", longest_without_a_run),
    ("regression", first_regression),
    ("hints", hints),
    ("passed", last_level_passed),
    ("first_run", first_run),
    ("pause", longest_pause),
];

/// In the order of their moments.
pub fn observations(replay: &Replay, effort: &Effort) -> Vec<Observation> {
    let observe = |(kind, find): (&'static str, Finder)| {
        let (index, text) = find(replay, effort)?;
        Some(Observation { kind, text, elapsed: replay.stamp(index).elapsed, index })
    };
    let mut found: Vec<_> = FINDERS.into_iter().filter_map(observe).take(MOST).collect();
    found.order_by_key(|observation| observation.index);
    found
}

/// The runs in a row in which one test failed.
struct Stretch {
    name: String,
    from: usize,
    /// The run in which it passed.
    to: Option<usize>,
    runs: usize,
}

/// Hidden tests are known only by their count, so together they stand as one test.
fn longest_failure(replay: &Replay, effort: &Effort) -> Fact {
    let open_levels = sharing::last_open_level(&replay.end);
    let (mut failing, mut ended) = (BTreeMap::<_, Stretch>::new(), Vec::new());
    for (index, run) in replay.runs().filter(|(_, run)| run.edits > 0) {
        let mut see = |test, name: &str, has_passed: bool| {
            if has_passed {
                ended.extend(failing.remove(&test).map(|it| Stretch { to: Some(index), ..it }));
                return;
            }
            let new = || Stretch { name: name.into(), from: index, to: None, runs: 0 };
            failing.entry(test).or_insert_with(new).runs += 1;
        };
        for case in run.cases.iter().filter(|case| case.level <= open_levels) {
            let is_failure = case.outcome.is_trouble() && case.outcome != Outcome::Unfinished;
            if is_failure || case.outcome.passed() {
                see((case.group, case.id.clone()), &format!("The test {}", case.name), !is_failure);
            }
        }
        if let Some(hidden) = run.groups.get(&Group::Hidden)
            && hidden.tests > 0
            && run.status != Status::Interrupted
        {
            let mut name = "The hidden tests".to_owned();
            if run.level.question && run.level.only {
                name += &format!(" of question {}", run.level.level);
            }
            see((Group::Hidden, name.clone()), &name, hidden.failures + hidden.errors == 0);
        }
    }
    let length = |it: &Stretch| effort.between(it.from, it.to.unwrap_or(replay.last()));
    // An exam's grading comes at its very end, with no time after it.
    let lasting = failing.into_values().filter(|it| it.runs > 1 || length(it) > 0);
    let longest = ended.into_iter().chain(lasting).max_by_key(length)?;
    let (time, runs) = (clock_time(length(&longest)), plural(longest.runs, "run"));
    let ending = if longest.to.is_some() { "before passing" } else { "up to the end" };
    Some((longest.from, format!("{} failed for {time}, in {runs}, {ending}.", longest.name)))
}

fn largest_rewrite(replay: &Replay, _: &Effort) -> Fact {
    let rewrites = (replay.bands.iter().skip(1))
        .filter_map(|&(level, index)| Some((level, index, rewritten_in(replay, level)?)));
    let (level, index, share) = rewrites.max_by_key(|(.., share)| share.count)?;
    if share.count < LEAST_REWRITE {
        return None;
    }
    let (count, of) = (share.count, share.of);
    Some((index, format!("Level {level} changed or removed {count} of the {of} earlier lines.")))
}

fn longest_without_a_run(replay: &Replay, effort: &Effort) -> Fact {
    let ends = replay.runs().map(|(index, _)| index).chain([replay.last()]);
    let mut start = replay.first();
    let gaps = ends.map(|end| (std::mem::replace(&mut start, end), end));
    let edits = |from, to| replay.edits_by(to).saturating_sub(replay.edits_by(from));
    let gaps = gaps.filter(|&(from, to)| edits(from, to) > 0);
    let (from, to) = gaps.max_by_key(|&(from, to)| effort.between(from, to))?;
    let time = effort.between(from, to);
    if time < LONG_WITHOUT_RUN {
        return None;
    }
    let (time, edits) = (clock_time(time), plural(edits(from, to), "edit"));
    Some((from, format!("{time} and {edits} went by without a run.")))
}

fn first_regression(replay: &Replay, _: &Effort) -> Fact {
    let mut regressions = bisect::regressions(replay);
    regressions.retain(|it| it.case.level <= sharing::last_open_level(&replay.end));
    let first = regressions.last()?;
    let edits = plural(first.failed.edits - first.passed.edits, "edit");
    let mut text = format!("The test {} had passed, and failed {edits} later.", first.case.name);
    if regressions.len() > 1 {
        text += &format!(" Tests broke {} times in all.", regressions.len());
    }
    Some((first.index, text))
}

fn hints(replay: &Replay, _: &Effort) -> Fact {
    let (index, level) = replay.marks.iter().find_map(|mark| match mark.kind {
        MarkKind::Hint(level) | MarkKind::Compared(level, _) => Some((mark.index, level)),
        _ => None,
    })?;
    let count = replay.end.help_taken();
    if count == 0 {
        return None;
    }
    let (hints, noun) = (plural(count, "hint"), replay.end.level_kind().noun());
    Some((
        index,
        format!("{hints} in all, counting explain and growth, the first on {noun} {level}."),
    ))
}

fn last_level_passed(replay: &Replay, _: &Effort) -> Fact {
    let passes = |(_, run): &(usize, &RunRecord)| run.purpose.is_submission() && run.passes_level();
    let level = replay.runs().filter(passes).map(|(_, run)| run.level.level).max()?;
    let submissions =
        replay.runs().filter(|(_, run)| run.purpose.is_submission() && run.level.level == level);
    let ((index, _), number) = submissions.zip(1..).find(|((_, run), _)| run.passes_level())?;
    Some((
        index,
        format!("{} passed on submission {number}.", replay.end.level_kind().title(level)),
    ))
}

fn first_run(replay: &Replay, _: &Effort) -> Fact {
    let (index, run) = replay.runs().find(|(_, run)| run.edits > 0)?;
    let passed = run.cases.iter().filter(|case| case.outcome.passed()).count();
    let outcome = match run.cases.len() {
        0 => "reached no test".into(),
        all => format!("passed {passed} of {}", plural(all, "visible test")),
    };
    Some((index, format!("The first run came after {}, and {outcome}.", plural(run.edits, "edit"))))
}

fn longest_pause(_: &Replay, effort: &Effort) -> Fact {
    let pair = effort.steps.windows(2).max_by_key(|pair| pair[1].pause)?;
    if pair[1].pause < 1000 {
        return None;
    }
    Some((pair[0].index, format!("The longest pause lasted {}.", clock_time(pair[1].pause))))
}
