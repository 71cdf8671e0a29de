//! The criteria on which an interviewer rates a candidate.

use std::path::Path;

use anyhow::{Result, ensure};

use super::Config;
use crate::exercise::read_text;
use crate::text::without_bom;

const FILE: &str = "rubric.txt";
const MAX_CRITERIA: usize = 12;
const MAX_LINE_CHARACTERS: usize = 200;
const USUAL: &str = "\
Problem solving: clarifies the task, weighs approaches, knows their cost
Code: correct, readable and idiomatic
Testing: tries examples and edge cases, and finds their own mistakes
Communication: thinks aloud, and takes in hints
";

/// Each criterion with what to look for: from `file`, else from the settings folder, else the
/// usual four.
pub fn criteria(file: Option<&Path>) -> Result<Vec<(String, String)>> {
    let path = file.map_or_else(|| Config::folder().map(|it| it.join(FILE)), |it| Ok(it.into()))?;
    let text = if file.is_some() || path.exists() { read_text(&path)? } else { USUAL.into() };
    let mut criteria = Vec::new();
    for line in without_bom(&text).split(['\n', '\r']).map(str::trim) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let (name, guidance) = line.split_once(':').unwrap_or((line, ""));
        let name = name.trim_start_matches(['-', '*']).trim();
        ensure!(
            !name.is_empty() && line.chars().count() <= MAX_LINE_CHARACTERS,
            "{}: write each criterion as `Name: what to look for`, in up to \
             {MAX_LINE_CHARACTERS} characters",
            path.display()
        );
        criteria.push((name.into(), guidance.trim().into()));
    }
    ensure!(
        (1..=MAX_CRITERIA).contains(&criteria.len()),
        "{} needs from 1 to {MAX_CRITERIA} criteria, one on each line",
        path.display()
    );
    Ok(criteria)
}
