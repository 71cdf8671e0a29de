//! LeetCodeDataset's JSON Lines, one problem a line.

use anyhow::{Result, bail};
use serde::Deserialize;

use super::draft::{Draft, from_json, title};
use super::literal::{Arguments, Reader};
use super::pasted_page::{Statement, normalise};
use super::site_examples::Example;
use super::site_problem::SiteProblem;
use crate::problem::Value;

#[derive(Deserialize)]
struct Record {
    task_id: String,
    difficulty: Option<String>,
    problem_description: String,
    starter_code: String,
    completion: Option<String>,
    /// One assertion a line. The record's `input_output` is not read, as it often holds errors.
    test: String,
}

pub fn read(document: &serde_json::Value) -> Result<Draft> {
    let record: Record = from_json(document)?;
    let description = normalise(&record.problem_description);
    let lines: Vec<_> = description.lines().collect();
    let mut problem = SiteProblem {
        title: title(&record.task_id),
        difficulty: record.difficulty,
        statement: Statement::read(&lines, 0..lines.len())?.markdown,
        starter: normalise(&record.starter_code),
        starter_place: "`starter_code`".into(),
        is_from_set: true,
        reference: record.completion.filter(|code| !code.trim().is_empty()).map(with_imports),
        ..SiteProblem::default()
    };
    for (line, number) in record.test.lines().zip(1..) {
        let Some(assertion) = line.trim().strip_prefix("assert ") else { continue };
        let place = format!("line {number} of `test`");
        match read_assertion(assertion) {
            Ok((input, output)) => problem.examples.push(Example { place, input, output }),
            Err(error) => problem.unreadable.push(format!("{place}: {error:#}")),
        }
    }
    if problem.starter.contains("-> None")
        && problem.examples.iter().all(|it| it.output == Value::Null)
    {
        bail!("it changes an argument in place, and its tests do not record the change");
    }
    if problem.reference.as_ref().is_some_and(|code| code.contains("sortedcontainers")) {
        problem.notes.push("the reference needs the Python package sortedcontainers".into());
    }
    problem.draft()
}

/// The record's `prompt` imports what our driver provides anyway, and sortedcontainers.
fn with_imports(solution: String) -> String {
    let used = ["SortedDict", "SortedList", "SortedSet"].into_iter();
    let used: Vec<_> = used.filter(|name| solution.contains(name)).collect();
    match used.is_empty() {
        true => solution,
        false => format!("from sortedcontainers import {}\n\n\n{solution}", used.join(", ")),
    }
}

/// Reads `candidate(a=1) == 2`, or `is_same_list(candidate(a=1), list_node([2]))`.
fn read_assertion(text: &str) -> Result<(Arguments, Value)> {
    let mut reader = Reader::of_python(text);
    let is_wrapped = reader.take("is_same_list(") || reader.take("is_same_tree(");
    reader.require("candidate(")?;
    let input = reader.arguments()?;
    reader.require(if is_wrapped { "," } else { "==" })?;
    let output = reader.value()?;
    if is_wrapped {
        reader.require(")")?;
    }
    reader.require_end().map(|()| (input, output))
}
