//! Separates a pasted page into its title, statement and starter, and drops the site's own text.

use std::ops::Range;

use anyhow::{Context, Result};
use regex_lite::{Captures, Regex};

use crate::language::{begins_starter, continues_starter};
use crate::text::{escape_markdown, fence_for};

/// Lines of the site's own above the statement.
const HEADER: &str = r"(?i)^(description|editorial|solutions?|submissions|solved|attempted|topics|companies|hints?|premium( lock icon)?|problem list|add to list|share|[\d.,]+k?)$";
/// The first line of the site's own below it.
const FOOTER: &str = r"(?i)^(seen this question in|(copyright )?©|discussion \(|(accepted|acceptance rate)\s*[\d,./km%]*$|(similar questions|topics|companies|code|auto|python3?|java|c\+\+|javascript|typescript|php|go|rust|```\w+)$)";
const EXAMPLE: &str = r"(?i)^[#*\s]*Example ?\d*\s*(:|[*\s]*$)";

/// The text with plain spaces, minus signs and line endings. Its lines keep their numbers.
pub fn normalise(text: &str) -> String {
    let plain = |character: char| match character {
        '\u{feff}' | '\u{200b}' | '\u{2060}' => None,
        '\r' | '\n' | '\u{2028}' => Some('\n'),
        '\u{2212}' => Some('-'),
        '\t' => Some('\t'),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    };
    text.replace("\r\n", "\n").chars().filter_map(plain).collect()
}

pub fn example_heading() -> Result<Regex> {
    Ok(Regex::new(EXAMPLE)?)
}

/// The index of the first line of the starter, at or after `from`, and the starter itself.
pub fn starter(lines: &[&str], from: usize) -> Result<(usize, String)> {
    let begins = |line: &&str| begins_starter(after_number(line, 1).unwrap_or(line));
    let first = from
        + lines.iter().skip(from).position(begins).context(
            "no starter code follows the examples; copy it from the site's editor, and paste it \
             after the statement",
        )?;
    let is_numbered = after_number(lines[first], 1).is_some();
    let (mut code, mut margin) = (String::new(), None);
    for (line, number) in lines[first..].iter().zip(1..) {
        let line = match after_number(line, number) {
            Some(rest) if is_numbered => rest,
            _ if is_numbered => break,
            _ if is_number(line) => continue,
            _ => line,
        };
        let margin = margin.get_or_insert(&line[..line.len() - line.trim_start().len()]);
        let line = line.strip_prefix(*margin).unwrap_or(line);
        if !(line.is_empty() || line.starts_with([' ', '\t']) || continues_starter(line)) {
            break;
        }
        code += &format!("{line}\n");
    }
    Ok((first, format!("{}\n", code.trim_end())))
}

fn after_number(line: &str, number: usize) -> Option<&str> {
    line.trim_start().strip_prefix(&number.to_string())
}

fn is_number(line: &str) -> bool {
    line.trim().parse::<u32>().is_ok()
}

#[derive(Default)]
pub struct Statement {
    pub title: String,
    pub difficulty: Option<String>,
    pub markdown: String,
    /// Each power that was restored, as "105 as 10^5".
    pub powers: Vec<String>,
}

impl Statement {
    /// `examples` are the lines from the first example to the last output.
    pub fn read(lines: &[&str], examples: Range<usize>) -> Result<Self> {
        let mut statement = Self::default();
        let start = statement.read_header(&lines[..examples.start])?;
        let footer = Regex::new(FOOTER)?;
        let mut after = lines.iter().skip(examples.end);
        let end = after.position(|line| footer.is_match(line.trim()));
        let mut end = end.map_or(lines.len(), |at| examples.end + at);
        while end > examples.end && (lines[end - 1].trim().is_empty() || is_number(lines[end - 1]))
        {
            end -= 1;
        }
        let text = statement.with_powers(&lines[start..end].join("\n"))?;
        let is_markdown = text.contains("```") || text.contains("**Example");
        statement.markdown = if is_markdown { text } else { markdown(&text)? };
        Ok(statement)
    }

    /// Takes the title and the difficulty, and gives the index of the first line after them.
    fn read_header(&mut self, lines: &[&str]) -> Result<usize> {
        let (header, numbered) = (Regex::new(HEADER)?, Regex::new(r"^\d+\. +(.+)")?);
        for (index, line) in lines.iter().enumerate() {
            let line = line.trim().trim_start_matches(['#', ' ']);
            let is_short = line.len() <= 90 && !line.ends_with(['.', ':', ',', '?']);
            if ["easy", "medium", "hard"].contains(&&*line.to_lowercase()) {
                self.difficulty = Some(line.into());
            } else if line.is_empty() || header.is_match(line) {
                continue;
            } else if is_short && let Some(found) = numbered.captures(line) {
                self.title = found[1].into();
            } else if self.title.is_empty() && is_short {
                self.title = line.into();
            } else {
                return Ok(index);
            }
        }
        Ok(lines.len())
    }

    /// Copying drops superscripts, so that 10^5 arrives as 105. Examples are left as they are.
    fn with_powers(&mut self, text: &str) -> Result<String> {
        if text.contains("10^") {
            return Ok(text.into());
        }
        let power = Regex::new(r"\b(?:(10)([3-9]|1[0-8])|(2)(31|32|63))\b")?;
        let context = Regex::new(r"<=|>=|≤|≥|\b109 \+ 7|in the range|At most .* calls")?;
        let mut lines = Vec::new();
        for line in text.lines() {
            if !context.is_match(line) || line.contains("Input") || line.contains("Explanation") {
                lines.push(line.into());
                continue;
            }
            lines.push(power.replace_all(line, |found: &Captures| {
                let parts: Vec<_> = found.iter().skip(1).flatten().map(|it| it.as_str()).collect();
                let said = format!("{} as {}", &found[0], parts.join("^"));
                if !self.powers.contains(&said) {
                    self.powers.push(said);
                }
                parts.join("^")
            }));
        }
        Ok(lines.join("\n"))
    }
}

/// Plain text as Markdown: examples become code blocks, and constraints a list.
pub fn markdown(text: &str) -> Result<String> {
    let (example, section) =
        (example_heading()?, Regex::new(r"(?i)^(constraints|follow.?up|note)")?);
    let (mut result, mut block, mut in_list) = (String::new(), None::<String>, false);
    let close = |block: Option<String>| match block.as_deref().map(str::trim) {
        None | Some("") => String::new(),
        Some(code) => format!("{0}text\n{code}\n{0}\n\n", fence_for(code, 3)),
    };
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        if let Some(heading) = example.find(line) {
            result += &close(block.replace(format!("{}\n", &line[heading.end()..])));
            result += &format!("## {}\n\n", heading.as_str().trim_matches(['#', '*', ':', ' ']));
        } else if section.is_match(line) {
            result += &close(block.take());
            in_list = line.trim_end_matches(':').eq_ignore_ascii_case("constraints");
            result += &match in_list {
                true => "## Constraints\n\n".into(),
                false => format!("\n{}\n\n", escape_markdown(line)),
            };
        } else if let Some(block) = &mut block {
            *block += &format!("{line}\n");
        } else if in_list {
            result += &format!("- {}\n", escape_markdown(line.trim_start_matches("• ")));
        } else {
            result += &format!("{}\n\n", escape_markdown(line));
        }
    }
    Ok(result + &close(block))
}
