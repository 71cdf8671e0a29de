//! Prints a test report.

use anyhow::Result;

use super::out;
use crate::exercise::Exercise;
use crate::report::{Run, Tone};

pub fn print(exercise: &Exercise, run: &Run, json: bool) -> Result<()> {
    if json {
        return out::json(&crate::report::json(&exercise.name, run));
    }
    if !out::colour() {
        return out::raw(crate::report::plain(run).as_bytes());
    }
    let coloured = crate::report::lines(run).into_iter().map(|(tone, line)| {
        let code = match tone {
            Tone::Plain => return line + "\n",
            Tone::Heading => 1,
            Tone::Quiet => 2,
            Tone::Bad => 31,
            Tone::Good => 32,
            Tone::Pending => 33,
        };
        format!("\x1b[{code}m{line}\x1b[0m\n")
    });
    out::raw(coloured.collect::<String>().as_bytes())
}
