//! Starts the candidate's own tests: blank, or from a public one.

use anyhow::{Context, Result, ensure};

use super::{SeatId, Session};
use crate::exercise::{Group, Language, Mode, read_text};
use crate::runner::Case;
use crate::text::Selection;

impl Session {
    /// Opens a test of the candidate's, which starts as `text` if it is new. An input file gets
    /// a blank answer file beside it.
    pub fn create_test(&mut self, seat: SeatId, file: &str, text: &str) -> Result<()> {
        if let Some(stem) = file.strip_suffix(".in") {
            self.create_file(seat, &format!("{stem}.ans"), "")?;
        }
        self.create_file(seat, file, text)
    }

    /// Copies a public test to where the candidate can change it, and opens it there.
    pub fn copy_test(&mut self, seat: SeatId, case: &Case) -> Result<()> {
        let place =
            case.location.as_ref().context("It is not known where this test is written.")?;
        ensure!(self.public_tests().contains(&place.file), "Only a public test can be copied.");
        let read = |file: &str| read_text(&self.exercise.dir.join(file));
        let own = |file: &str| {
            format!("{}/{}", Group::Candidate.folder(), file.rsplit('/').next().unwrap_or(file))
        };
        let (mut file, mut text) = (own(&place.file), read(&place.file)?);
        let name = case.name.split('[').next().unwrap_or_default();
        match (self.exercise.manifest.mode, self.exercise.manifest.language) {
            (Mode::Io, _) => {
                let answer = format!("{}.ans", place.file.trim_end_matches(".in"));
                self.create_file(seat, &own(&answer), &read(&answer).unwrap_or_default())?;
            }
            (Mode::Unit, Language::Python) => {
                let label: String = name
                    .trim_start_matches("test_")
                    .chars()
                    .filter(|c| c.is_alphanumeric() || *c == '_')
                    .collect();
                file = own(&format!("test_level_{}_{label}.py", case.level));
                text = without_other_tests(&text, name);
            }
            // Other languages tie a file's name to its class, so the whole file is copied.
            (Mode::Unit, _) => {}
        }
        self.create_file(seat, &file, &text)?;
        let start = self.buffer(seat).to_string().find(name).unwrap_or(0);
        self.select(seat, Selection::cursor(start));
        Ok(())
    }
}

/// Python source with its imports, set-up and helpers, and of its tests only `keep`. A class
/// that is left with no test keeps a body.
fn without_other_tests(source: &str, keep: &str) -> String {
    let mut kept = String::new();
    // The decorators that wait for their function, and the indentation of a test being dropped.
    let (mut decorators, mut dropping) = (String::new(), None);
    for line in source.split_inclusive('\n') {
        let code = line.trim_start();
        let indentation = line.len() - code.len();
        let inside = |outer| code.is_empty() || indentation > outer || code.starts_with([')', ']']);
        if dropping.is_some_and(inside) {
            continue;
        }
        dropping = None;
        let function = code
            .trim_start_matches("async ")
            .strip_prefix("def ")
            .and_then(|rest| rest.split('(').next());
        if function.is_some_and(|name| name.starts_with("test") && name != keep) {
            (decorators, dropping) = (String::new(), Some(indentation));
            if kept.trim_end().ends_with(':') {
                kept += &format!("{}pass\n\n", &line[..indentation]);
            }
        } else if code.starts_with('@')
            || (!decorators.is_empty() && function.is_none() && !code.starts_with("class "))
        {
            decorators += line;
        } else {
            kept += &(std::mem::take(&mut decorators) + line);
        }
    }
    kept.trim_end().to_owned() + "\n"
}

#[cfg(test)]
#[test]
fn a_copied_python_test_keeps_its_set_up_and_loses_its_neighbours() {
    let source = "class A(T):\n    def setUp(self):\n        s\n\n    @skip(\n        'x',\n    )\n    def test_a(\n        self,\n    ):\n        a\n\n    @b\n    def test_b(self):\n        b\n\nclass C(T):\n    def test_c(self):\n        c\n";
    let expected = "class A(T):\n    def setUp(self):\n        s\n\n    @b\n    def test_b(self):\n        b\n\nclass C(T):\n    pass\n";
    assert_eq!(without_other_tests(source, "test_b"), expected);
}
