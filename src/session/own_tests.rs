//! The candidate's own tests: starting one from a sample or a public test, and deleting one.

use std::fs;

use anyhow::{Context, Result, ensure};

use super::{SeatId, Session};
use crate::exercise::layout::{Answers, answer_name};
use crate::exercise::{Group, Language, Mode, SAMPLE_TEST_NAMES, read_text};
use crate::runner::Case;
use crate::text::Selection;

impl Session {
    /// Opens a test of the candidate's. A new one starts as `text`, with its sample's name
    /// selected. An input file gets a blank answer file beside it.
    pub fn create_test(&mut self, seat: SeatId, file: &str, text: &str) -> Result<()> {
        let is_new = !self.is_editable(file) && !self.exercise.dir.join(file).exists();
        if let Some(answer) = self.answer_to(file) {
            self.create_file(seat, &answer, "")?;
            self.announce("Input goes in the .in tab, and the expected output in the .ans tab.");
        }
        self.create_file(seat, file, text)?;
        let place = |name: &str| text.rfind(name).map(|start| start..start + name.len());
        if let Some(name) = SAMPLE_TEST_NAMES.into_iter().find_map(place).filter(|_| is_new) {
            self.select(seat, Selection::of(name));
        }
        Ok(())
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
                let answer = self.answer_to(&place.file).unwrap_or_default();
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

    /// Deletes the open test of the candidate's, and the other half of a standard-input case.
    pub fn delete_test(&mut self, seat: SeatId) -> Result<()> {
        let open = self.seat(seat).file.clone();
        ensure!(
            Group::of_path(&open) == Some(Group::Candidate),
            "Open one of your own tests first."
        );
        self.may_edit(seat)?;
        // A file with unsaved text would be written back.
        self.save(seat)?;
        let paths = self.exercise.test_folder_files();
        let answers = Answers::among(&paths);
        let is_half = |&file: &&str| {
            file == open || answers.to(file) == Some(&open) || answers.to(&open) == Some(file)
        };
        for file in self.editable_files().into_iter().filter(is_half) {
            fs::remove_file(self.exercise.dir.join(file))
                .with_context(|| format!("cannot delete {file}"))?;
        }
        self.rescan();
        Ok(())
    }

    /// Where the answer is, or else belongs, if `input` is an `.in` file.
    fn answer_to(&self, input: &str) -> Option<String> {
        let paths = self.exercise.test_folder_files();
        Answers::among(&paths).to(input).map(String::from).or_else(|| answer_name(input))
    }
}

/// Python source with its imports, set-up and helpers, and of its tests only `keep`. A class
/// that is left with no test keeps a body.
fn without_other_tests(source: &str, keep: &str) -> String {
    let mut kept = String::new();
    // The decorators that wait for their function, and the indentation of a test being dropped.
    let (mut decorators, mut dropping) = (String::new(), None);
    // Where a block has lost all of its body so far, and that body's margin.
    let mut hollow: Option<(usize, &str)> = None;
    let fill = |kept: &mut String, (at, margin)| kept.insert_str(at, &format!("{margin}pass\n\n"));
    let is_code = |line: &&str| !line.trim().is_empty() && !line.trim_start().starts_with('#');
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
            if kept.lines().rfind(is_code).is_some_and(|last| last.trim_end().ends_with(':')) {
                hollow.get_or_insert((kept.len(), &line[..indentation]));
            }
        } else if code.starts_with('@')
            || (!decorators.is_empty() && function.is_none() && !code.starts_with("class "))
        {
            decorators += line;
        } else {
            if let Some(block) = hollow.take_if(|_| is_code(&line))
                && indentation < block.1.len()
            {
                fill(&mut kept, block);
            }
            kept += &(std::mem::take(&mut decorators) + line);
        }
    }
    if let Some(block) = hollow {
        fill(&mut kept, block);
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

#[cfg(test)]
#[test]
fn only_a_class_that_is_left_empty_is_given_a_pass() {
    let source = "class A(T):\n    # note\n    def test_a(self):\n        a\n\nclass B(T):\n    def test_b(self):\n        b\n\n    def test_c(self):\n        c\n";
    let expected =
        "class A(T):\n    # note\n    pass\n\nclass B(T):\n    def test_c(self):\n        c\n";
    assert_eq!(without_other_tests(source, "test_c"), expected);
}
