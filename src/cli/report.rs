//! Prints a test report.

use anyhow::Result;
use crossterm::style::Attribute;

use super::out;
use crate::exercise::Exercise;
use crate::report::{Run, Tone};

pub fn print(exercise: &Exercise, run: &Run, json: bool) -> Result<()> {
    if json {
        return out::json(&crate::report::json(&exercise.name, run));
    }
    print_lines(crate::report::lines(run))
}

pub fn print_lines(lines: Vec<(Tone, String)>) -> Result<()> {
    let has_colour = out::colour();
    let coloured = lines.into_iter().map(|(tone, line)| {
        // crossterm has only 256-colour codes for colours, which a 16-colour terminal lacks.
        let style = match tone {
            _ if !has_colour => return line + "\n",
            Tone::Plain => return line + "\n",
            Tone::Heading => Attribute::Bold.to_string(),
            Tone::Quiet => Attribute::Dim.to_string(),
            Tone::Bad => "\x1b[31m".into(),
            Tone::Good => "\x1b[32m".into(),
            Tone::Pending => "\x1b[33m".into(),
        };
        format!("{style}{line}{}\n", Attribute::Reset)
    });
    out::raw(coloured.collect::<String>().as_bytes())
}
