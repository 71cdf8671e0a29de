//! What the Competitive Companion browser extension sends for one problem.

use anyhow::{Result, ensure};
use serde::Deserialize;

use super::draft::{Draft, from_json, one_line, slug};
use crate::exercise::{Compare, Manifest};
use crate::language::{Language, Mode};
use crate::problem::Group;
use crate::text::{escape_markdown, fence_for};

const MAX_TESTS: usize = 2000;
const MINUTES: u32 = 30;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Problem {
    name: String,
    group: Option<String>,
    url: Option<String>,
    interactive: Option<bool>,
    memory_limit: Option<f64>,
    time_limit: Option<f64>,
    tests: Vec<Test>,
}

#[derive(Deserialize)]
struct Test {
    input: String,
    output: String,
}

pub fn read(document: &serde_json::Value) -> Result<Draft> {
    let problem: Problem = from_json(document)?;
    let title = one_line(&problem.name);
    ensure!(problem.interactive != Some(true), "{title}: interactive problems are not supported");
    ensure!(
        (1..=MAX_TESTS).contains(&problem.tests.len()),
        "{title} has {} sample cases, and needs from 1 to {MAX_TESTS}",
        problem.tests.len()
    );
    let limit = |given: Option<f64>| given.filter(|it| *it > 0.0).map(|it| it.ceil() as u64);
    let manifest = Manifest {
        title: title.clone(),
        summary: problem.group.unwrap_or_default(),
        time_limit_ms: limit(problem.time_limit),
        memory_mb: limit(problem.memory_limit),
        compare: Compare::Tokens,
        only_tests: Some(Group::Public),
        duration_minutes: MINUTES,
        ..Manifest::new(Language::Python, Mode::Io)
    };
    let mut spec = format!("# {}\n", escape_markdown(&title));
    if let Some(url) = &problem.url {
        spec += &format!("\nThe statement is at {}\n", escape_markdown(url));
    }
    for (test, number) in problem.tests.iter().zip(1..) {
        spec += &sample(number, &test.input, &test.output);
    }
    let mut draft = Draft::new(slug(&title), &manifest, spec)?;
    draft.add_solution(&[(&manifest.entry, Language::Python.facts().program.starter)])?;
    for (test, number) in problem.tests.iter().zip(1..) {
        let stem = format!("{}/sample_{number}", Group::Public.folder());
        draft.add(&format!("{stem}.in"), &*test.input)?;
        draft.add(&format!("{stem}.ans"), &*test.output)?;
    }
    let uses_files =
        |key: &str| document[key]["type"].as_str().is_some_and(|it| !it.starts_with("std"));
    if uses_files("input") || uses_files("output") {
        draft.notes.push("the site uses files, but here use standard input and output".into());
    }
    Ok(draft)
}

/// A sample case as a section of a spec.
pub fn sample(number: usize, input: &str, output: &str) -> String {
    let fenced = |text: &str| format!("{0}text\n{1}\n{0}\n", fence_for(text, 3), text.trim_end());
    format!("\n## Sample {number}\n\nInput:\n\n{}\nOutput:\n\n{}", fenced(input), fenced(output))
}
