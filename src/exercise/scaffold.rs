//! The text of a blank exercise, and of a new test file.

use anyhow::Result;

use super::layout::{MANIFEST, SPEC, TESTS};
use super::{Files, Manifest};
use crate::language::{Language, Mode, Sample, SampleTest, UnitTests};
use crate::problem::{Group, Level};

/// The name of the test in a new test file, which is there to be typed over.
pub const SAMPLE_TEST_NAMES: [&str; 2] = ["my_case", "myCase"];

pub fn files(name: &str, language: Language, mode: Mode) -> Result<Files> {
    let manifest = Manifest::new(language, mode);
    let tests = manifest.test_name(Level::FIRST);
    let spec = format!(
        "# {name}\n\nDescribe the task here.\n\n## Level 1\n\n\
         Describe the first level here, and test it in `tests/public/{tests}` and \
         `tests/hidden/{tests}`.\n"
    );
    let starter = solution(&manifest).starter;
    let mut files = Files::from([
        (MANIFEST.into(), manifest.to_toml()?),
        (SPEC.into(), spec),
        (manifest.entry.clone(), starter.into()),
    ]);
    let marker = unit_tests(&manifest).and_then(|unit| unit.folder_marker);
    files.extend(marker.map(|name| (format!("{TESTS}/{name}"), String::new())));
    // Either file keeps an empty group in version control.
    let keeper = marker.unwrap_or(".gitkeep");
    files.extend(Group::ALL.map(|group| (format!("{}/{keeper}", group.folder()), String::new())));
    Ok(files)
}

pub fn solution(manifest: &Manifest) -> &'static Sample {
    unit_tests(manifest).map_or(&manifest.language.facts().program, |unit| &unit.solution)
}

fn unit_tests(manifest: &Manifest) -> Option<&'static UnitTests> {
    manifest.framework.and(manifest.language.facts().unit.as_ref())
}

/// A test file that reaches `solution` and holds one test, which passes. In I/O mode it is empty.
pub fn own_test(manifest: &Manifest, level: Level, solution: &str) -> String {
    test_file(manifest, level, solution, SAMPLE_TEST_NAMES, ("1 + 1", "2"))
}

/// A test that a new exercise's solution gives `answer`.
pub fn sample_test(manifest: &Manifest, level: Level, answer: &str) -> String {
    let call = unit_tests(manifest).map_or("", |unit| unit.sample_call);
    test_file(manifest, level, solution(manifest).starter, ["sample"; 2], (call, answer))
}

fn test_file(
    manifest: &Manifest,
    level: Level,
    solution: &str,
    [snake_name, camel_name]: [&str; 2],
    (call, expected): (&str, &str),
) -> String {
    let (Some(framework), entry) = (manifest.framework, &manifest.entry) else {
        return String::new();
    };
    let test =
        SampleTest { framework, level, entry, solution, snake_name, camel_name, call, expected };
    manifest.language.definition().test_file(&test)
}
