//! Finds the first wrong call of a case, and describes it in the solution's own notation.

use anyhow::Result;

use super::driver::Trace;
use crate::language::Language;
use crate::problem::{
    Call, CallCase, Comparison, Interface, Level, Returns, Value, first_difference,
};
use crate::report::{CallResult, Case, Outcome, Problem, ProblemKind, difference};
use crate::runner::context::Evaluation;

/// The most calls of one case that a report keeps.
const MAX_CALLS_SHOWN: usize = 200;
/// The bytes of one value that a report keeps.
const VALUE_BYTES: usize = 240;

impl Trace {
    /// Gives each answer the form that equal values share, where it fits its type.
    pub fn normalise(&mut self, case: &CallCase, interface: &Interface) {
        for (answer, call) in self.answers.iter_mut().zip(&case.calls) {
            if let Some(kind) = call.method(interface).and_then(|method| method.result_type()) {
                // A value that does not fit equals no expected one, and is shown as it is.
                let _ = kind.admit(&mut answer.value);
            }
        }
    }
}

#[derive(Clone, Copy)]
pub enum Judgement {
    Right,
    /// The call of this index was the first to give a wrong answer or none.
    WrongAt(usize),
    /// The run was stopped while a checker was being asked.
    Stopped,
}

impl Judgement {
    pub fn wrong_call(self) -> Option<usize> {
        match self {
            Self::WrongAt(index) => Some(index),
            Self::Right | Self::Stopped => None,
        }
    }
}

impl Evaluation<'_> {
    /// `trace` is normalised.
    pub fn judge_calls(
        &self,
        interface: &Interface,
        case: &CallCase,
        trace: &Trace,
    ) -> Result<Judgement> {
        for (index, (call, answer)) in case.calls.iter().zip(&trace.answers).enumerate() {
            let (Some(expected), Some(method)) = (&call.expected, call.method(interface)) else {
                continue;
            };
            if method.comparison.accepts(expected, &answer.value) {
                continue;
            }
            let fits = || {
                method.result_type().is_some_and(|it| it.admit(&mut answer.value.clone()).is_ok())
            };
            let is_accepted = match &method.comparison {
                Comparison::Checker(path) if fits() => {
                    self.ask_checker(path, call, &answer.value)?
                }
                _ => Some(false),
            };
            match is_accepted {
                Some(true) => {}
                Some(false) => return Ok(Judgement::WrongAt(index)),
                None => return Ok(Judgement::Stopped),
            }
        }
        Ok(match trace.failure {
            Some(_) => Judgement::WrongAt(trace.answers.len()),
            None => Judgement::Right,
        })
    }
}

/// The report of a case, which has yet to be given its id, level and place.
pub fn describe(
    language: Language,
    interface: &Interface,
    case: &CallCase,
    trace: Trace,
    wrong: Option<usize>,
) -> Case {
    let writer = language.calls_mode();
    let show = |call, value| writer.result_text(interface, call, value, VALUE_BYTES);
    let end = wrong.map_or(trace.answers.len(), |index| index + 1);
    // A `new()` that the case leaves out is shown only if there is something to say of it.
    let is_quiet =
        wrong != Some(0) && trace.answers.first().is_some_and(|it| it.printed.is_empty());
    let unshown = if is_quiet { case.implied_calls() } else { 0 };
    let mut calls = Vec::new();
    for index in end.saturating_sub(MAX_CALLS_SHOWN).max(unshown)..end {
        let (call, answer, is_wrong) =
            (&case.calls[index], trace.answers.get(index), wrong == Some(index));
        let has_result = call.method(interface).is_some_and(|it| it.returns != Returns::Nothing);
        let printed = answer.map(|it| &it.printed).or(trace.failure.as_ref().map(|it| &it.printed));
        calls.push(CallResult {
            number: index + 1 - unshown,
            call: writer.call_text(interface, call, VALUE_BYTES),
            actual: if has_result { answer.map(|it| show(call, &it.value)) } else { None },
            expected: if is_wrong { call.expected.as_ref().map(|it| show(call, it)) } else { None },
            wrong: is_wrong,
            printed: printed.cloned().unwrap_or_default(),
        });
    }
    let (outcome, mut problem) =
        match (wrong.and_then(|it| trace.answers.get(it).zip(case.calls.get(it))), trace.failure) {
            (Some((answer, call)), _) => {
                (Outcome::Failed, Some(wrong_answer(language, interface, call, &answer.value)))
            }
            (None, Some(failure)) if failure.is_unfinished => {
                (Outcome::Unfinished, Some(failure.problem))
            }
            (None, Some(failure)) => (failure.problem.kind.outcome(), Some(failure.problem)),
            (None, None) => (Outcome::Passed, None),
        };
    if let (Some(problem), Some(last)) = (&mut problem, calls.last()) {
        problem.call = Some(last.call.clone());
        if outcome == Outcome::Failed {
            (problem.expected, problem.actual) = (last.expected.clone(), last.actual.clone());
        }
    }
    Case {
        id: String::new(),
        name: case.name.clone(),
        level: Level::FIRST,
        outcome,
        seconds: trace.time.as_secs_f64(),
        location: None,
        problem,
        output: calls.iter().map(|call| call.printed.as_str()).collect(),
        output_cut: trace.output_cut,
        calls,
    }
}

fn wrong_answer(language: Language, interface: &Interface, call: &Call, actual: &Value) -> Problem {
    let mut problem = Problem::new(ProblemKind::WrongAnswer, "wrong answer");
    let (Some(method), Some(expected)) = (call.method(interface), &call.expected) else {
        return problem;
    };
    if let Some(Err(why)) = method.result_type().map(|kind| kind.admit(&mut actual.clone())) {
        problem.message = format!("wrong type: expected {}", in_plain_words(&why));
        return problem;
    }
    if let Returns::Parameter(index) = method.returns {
        let name = language.calls_mode().parameter_name(&method.parameters[index].name);
        problem.message = format!("wrong value of {name} after the call");
    }
    match &method.comparison {
        Comparison::AnyOrder | Comparison::AnyOrderDeep => problem.message += ", in any order",
        Comparison::Checker(_) => {
            problem.message += "; the expected one is only one of the right ones"
        }
        // Short values are compared at a glance.
        Comparison::Exact if expected.size().max(actual.size()) < 24 => {}
        Comparison::Exact => {
            if let Some((path, expected, actual)) = first_difference(expected, actual)
                && !path.is_empty()
            {
                let notation = language.calls_mode().notation();
                let [expected, actual] = [expected, actual].map(|value| {
                    value.map_or("nothing".into(), |it| notation.write(it, None, VALUE_BYTES))
                });
                problem.diff = Some(difference::at_path(&path, &expected, &actual));
            }
        }
    }
    problem
}

/// What `Type::admit` expected, in words that fit every language.
fn in_plain_words(complaint: &str) -> &str {
    let expected = complaint.trim_start_matches("expected ").split(", found").next();
    match expected.unwrap_or(complaint) {
        "bool" => "a boolean",
        "int" | "long" => "a whole number",
        "an int, within 32 bits" => "a whole number within 32 bits",
        "a long, within 2^53" => "a whole number within 2^53",
        "float" => "a number",
        "str" => "a string",
        other if other.starts_with("list[") => "a list",
        other if other.starts_with("dict[") => "a map with string keys",
        other => other,
    }
}
