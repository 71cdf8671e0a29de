//! Proposes smaller versions of a failing case: fewer calls first, and then simpler values.

use rand::RngExt;

use super::values::Random;
use crate::problem::{CallCase, Interface, Value};

const RANDOM_SUBSETS: usize = 40;
const LONGEST_ID: usize = 10;

/// Smaller is simpler: the calls, then the values, then the digits of the numbers.
pub fn complexity(case: &CallCase) -> (usize, usize, u64) {
    let mut magnitude = 0_u64;
    for argument in case.calls.iter().flat_map(|call| &call.arguments) {
        argument.visit_leaves(&mut |leaf| {
            magnitude = magnitude.saturating_add(match leaf {
                Value::Int(number) => number.unsigned_abs() * 2 + u64::from(*number < 0),
                Value::Float(number) => format!("{number}").len() as u64,
                _ => 0,
            });
        });
    }
    (case.calls.len(), case.size(), magnitude)
}

/// Two lists of proposals. The second, with simpler values, is for when none of the first fails.
pub fn smaller_cases(
    case: &CallCase,
    interface: &Interface,
    random: &mut Random,
) -> [Vec<CallCase>; 2] {
    [fewer_calls(case, usize::from(interface.class.is_some()), random), simpler_values(case)]
}

/// The first `fixed` calls stay.
fn fewer_calls(case: &CallCase, fixed: usize, random: &mut Random) -> Vec<CallCase> {
    let count = case.calls.len();
    let keeping = |keep: &mut dyn FnMut(usize) -> bool| {
        let kept = case.calls.iter().enumerate().filter(|(at, _)| *at < fixed || keep(*at));
        CallCase { calls: kept.map(|(_, call)| call.clone()).collect(), ..CallCase::default() }
    };
    let mut proposals = Vec::new();
    for run in runs(count) {
        proposals.push(keeping(&mut |at| !run.contains(&at)));
    }
    for round in 0..RANDOM_SUBSETS {
        let share = [0.3, 0.5, 0.7, 0.85][round % 4];
        proposals.push(keeping(&mut |at| at + 1 == count || random.random_bool(share)));
    }
    // All the calls about one id often go together.
    for leaf in case.leaves().iter().filter(|leaf| matches!(leaf, Value::Str(_))) {
        proposals
            .push(keeping(&mut |at| at + 1 == count || !case.calls[at].arguments.contains(leaf)));
    }
    // So do two calls of which one undoes the other.
    if count <= 12 {
        for (first, second) in (fixed..count).flat_map(|it| (it + 2..count).map(move |to| (it, to)))
        {
            proposals.push(keeping(&mut |at| at != first && at != second));
        }
    }
    proposals.retain(|proposal| (1..count).contains(&proposal.calls.len()));
    proposals
}

fn simpler_values(case: &CallCase) -> Vec<CallCase> {
    let mut proposals = Vec::new();
    for (index, call) in case.calls.iter().enumerate() {
        for (place, argument) in call.arguments.iter().enumerate() {
            for value in simpler(argument) {
                let mut proposal = case.clone();
                proposal.calls[index].arguments[place] = value;
                proposals.push(proposal);
            }
        }
    }
    // Equal values often have to stay equal, and ordered ones in order.
    let leaves = case.leaves();
    for leaf in &leaves {
        for value in simpler(leaf) {
            let mut proposal = case.clone();
            proposal.replace_everywhere(leaf, &value);
            proposals.push(proposal);
        }
    }
    let (mut ranked, mut numbers) =
        (case.clone(), Vec::from_iter(leaves.iter().filter_map(super::patterns::number)));
    numbers.sort_unstable();
    for (number, rank) in numbers.into_iter().filter(|number| *number > 0).zip(1..) {
        ranked.replace_everywhere(&Value::Int(number), &Value::Int(rank));
    }
    proposals.push(ranked);
    // Among several calls a short string is an id, which is easier to read whole.
    let is_id = |leaf: &&Value| matches!(leaf, Value::Str(text) if text.len() <= LONGEST_ID);
    let ids: Vec<_> =
        if case.calls.len() > 1 { leaves.iter().filter(is_id).collect() } else { Vec::new() };
    let is_known = |leaf: &Value| !matches!(leaf, Value::Str(_)) || leaves.contains(leaf);
    proposals.retain(|it| {
        ids.is_empty()
            || it.leaves().iter().all(is_known)
            || ids.iter().all(|id| it.leaves().contains(id))
    });
    proposals
}

fn simpler(value: &Value) -> Vec<Value> {
    match value {
        Value::Int(number) => {
            let nearer = [0, 1, 2, number / 10, number / 2, number.abs(), number - number.signum()];
            nearer.map(Value::Int).into()
        }
        Value::Float(number) => [0.0, 1.0, number.trunc()].map(Value::Float).into(),
        Value::Str(text) => {
            let letters: Vec<char> = text.chars().collect();
            // An empty id is shorter, and harder to read.
            let shorter = without_runs(&letters).filter(|letters| !letters.is_empty());
            shorter.map(|letters| Value::Str(letters.into_iter().collect())).collect()
        }
        Value::List(items) => {
            let mut all: Vec<_> = without_runs(items).map(Value::List).collect();
            all.extend((0..).map_while(|column| without_column(items, column)));
            for (index, item) in items.iter().enumerate().take(16) {
                for value in simpler(item) {
                    let mut items = items.clone();
                    items[index] = value;
                    all.push(Value::List(items));
                }
            }
            all
        }
        Value::Dict(entries) => {
            let mut all = Vec::new();
            for (key, item) in entries {
                let mut others = entries.clone();
                others.remove(key);
                all.push(Value::Dict(others.clone()));
                for value in simpler(item) {
                    others.insert(key.clone(), value);
                    all.push(Value::Dict(others.clone()));
                }
            }
            all
        }
        Value::Null | Value::Bool(_) | Value::Foreign(_) => Vec::new(),
    }
}

/// `None` unless every row has that column.
fn without_column(rows: &[Value], column: usize) -> Option<Value> {
    let narrower = |row: &Value| match row {
        Value::List(cells) if column < cells.len() => {
            Some(Value::List([&cells[..column], &cells[column + 1..]].concat()))
        }
        Value::Str(text) => {
            Some(Value::Str([text.get(..column)?, text.get(column + 1..)?].concat()))
        }
        _ => None,
    };
    rows.first()?;
    rows.iter().map(narrower).collect::<Option<_>>().map(Value::List)
}

fn without_runs<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    runs(items.len()).take(64).map(|run| [&items[..run.start], &items[run.end..]].concat())
}

/// The whole of `0..count`, then its halves, its quarters, and so on to single places.
fn runs(count: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    let lengths = std::iter::successors(Some(count.max(1)), |length| {
        (*length > 1).then(|| length.div_ceil(2))
    });
    lengths.flat_map(move |length| {
        (0..count).step_by(length).map(move |start| start..(start + length).min(count))
    })
}
