//! A problem page that was copied from a practice site, followed by its starter code.

use anyhow::{Context, Result, bail, ensure};
use regex_lite::Regex;

use super::draft::Draft;
use super::literal::{Arguments, Reader};
use super::pasted_page::{Statement, example_heading, normalise, starter};
use super::site_examples::Example;
use super::site_problem::{SiteProblem, refuse_unsupported};
use crate::problem::Value;

const MAX_BYTES: usize = 1 << 20;
const INPUT: &str = r"(?im)^[ \t>*]*(Example ?\d*:[ *]*)?Input[ *]*(:[*]*|$)";

/// Whether text has an example, and so is meant to be a problem page.
pub fn is_page(text: &str) -> bool {
    let start = normalise(&text[..text.floor_char_boundary(MAX_BYTES)]);
    Regex::new(INPUT).is_ok_and(|input| input.is_match(&start))
}

pub fn read(text: &str) -> Result<Draft> {
    ensure!(text.len() <= MAX_BYTES, "the text is over 1 MB; paste one problem at a time");
    let text = normalise(text);
    refuse_unsupported(&text)?;
    let lines: Vec<_> = text.split('\n').collect();
    let breaks: Vec<_> = text.match_indices('\n').map(|(at, _)| at).collect();
    let index_at = |offset: usize| breaks.partition_point(|&at| at < offset);
    let heading = example_heading()?;
    let headings: Vec<_> = (0..lines.len()).filter(|&at| heading.is_match(lines[at])).collect();

    let (mut examples, mut starts, mut end) = (Vec::new(), Vec::new(), 0);
    for label in Regex::new(INPUT)?.find_iter(&text) {
        let first = index_at(label.start());
        if headings.first().is_some_and(|&heading| first < heading) {
            continue;
        }
        let mut reader = Reader::of_page(&text, label.end());
        let example = read_example(&mut reader, &text);
        let last = index_at(reader.offset);
        let (input, output) = example.with_context(|| format!("line {}", last + 1))?;
        examples.push(Example { place: format!("line {}", first + 1), input, output });
        starts.push(first);
        end = last + 1;
    }
    for (index, &heading) in headings.iter().enumerate() {
        let next = headings.get(index + 1).copied().unwrap_or(lines.len());
        let input = starts.get(starts.partition_point(|&start| start < heading));
        ensure!(
            input.is_some_and(|&input| input < next),
            "line {}: this example has no `Input:` line; add it, or remove the example",
            heading + 1
        );
    }
    let first = *headings.first().or(starts.first()).context("it has no example")?;
    let (code_start, starter) = starter(&lines, end)?;
    let statement = Statement::read(&lines[..code_start], first..end)?;
    let mut notes = Vec::new();
    if !statement.powers.is_empty() {
        let powers = statement.powers.join(", ");
        notes.push(format!("copying flattens powers, so the statement now shows {powers}"));
    }
    let problem = SiteProblem {
        title: statement.title,
        difficulty: statement.difficulty,
        statement: statement.markdown,
        starter,
        starter_place: format!("the starter on line {}", code_start + 1),
        examples,
        notes,
        ..SiteProblem::default()
    };
    problem.draft()
}

/// Reads from after `Input:` to the end of the output. An error leaves `reader` at its cause.
fn read_example(reader: &mut Reader, text: &str) -> Result<(Arguments, Value)> {
    let mut input = Vec::new();
    loop {
        skip_markup(reader);
        if ["Output", "output:", "OUTPUT"].iter().any(|label| reader.take(label)) {
            break;
        }
        if ["Expla", "Example", "Constraints", "Input"]
            .iter()
            .any(|it| reader.rest().starts_with(it))
        {
            return Err(reader.expected("`Output:`"));
        }
        let before = reader.offset;
        let argument = reader.argument()?;
        if argument.0.is_some() && input.iter().any(|(name, _)| *name == argument.0) {
            reader.offset = before;
            return Err(reader.expected("each name only once"));
        }
        input.push(argument);
        reader.take(",");
    }
    skip_markup(reader);
    reader.take(":");
    skip_markup(reader);
    let output = reader.value()?;
    let rest =
        text[reader.offset..].lines().next().unwrap_or_default().trim_matches([' ', '\t', '`']);
    if rest.starts_with(',') && rest.contains('=') {
        bail!("problems whose judge checks both a result and an argument are not supported");
    }
    if !(rest.is_empty() || ["Explanation", "(", "//"].iter().any(|it| rest.starts_with(it))) {
        return Err(reader.expected("one value as the output"));
    }
    Ok((input, output))
}

fn skip_markup(reader: &mut Reader) {
    while ["```text", "`", "*", ">"].iter().any(|mark| reader.take(mark)) {}
}
