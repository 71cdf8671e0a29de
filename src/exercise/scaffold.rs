//! The text of a blank exercise, and of a new test file.

use anyhow::Result;

use super::layout::{MANIFEST, SPEC, TESTS};
use super::{Compare, Files, Manifest};
use crate::language::{Language, Mode, Sample, SampleTest, UnitTests};
use crate::ordering::IntoMap;
use crate::problem::{Group, Interface, Level};

/// The name of the test in a new test file, which is there to be typed over.
pub const SAMPLE_TEST_NAMES: [&str; 2] = ["my_case", "myCase"];

/// The settings of a new exercise. In calls mode each level has one function.
pub fn manifest(language: Language, mode: Mode, levels: Level) -> Result<Manifest> {
    let mut manifest = Manifest::new(language, mode);
    if mode == Mode::Io {
        manifest.compare = Compare::Lines;
    }
    if mode == Mode::Calls {
        let mut interface = Interface::default();
        for level in levels.and_earlier() {
            interface.add(&format!("{}(n: int) -> int", sample_function(level)), level)?;
        }
        manifest.interface = Some(interface.into());
    }
    Ok(manifest)
}

pub fn sample_function(level: Level) -> String {
    if level == Level::FIRST { "solve".into() } else { format!("solve_level_{level}") }
}

pub fn files(name: &str, manifest: &Manifest) -> Result<Files> {
    let tests = manifest.test_name(Level::FIRST);
    let spec = format!(
        "# {name}\n\nDescribe the task here.\n\n## Level 1\n\n\
         Describe the first level here, and test it in `tests/public/{tests}` and \
         `tests/hidden/{tests}`.\n"
    );
    let mut files = [(MANIFEST.into(), manifest.to_toml()?), (SPEC.into(), spec)].into_map();
    if manifest.mode != Mode::Calls {
        files.insert(manifest.entry.clone(), solution(manifest).starter.into());
    }
    let marker = unit_tests(manifest).and_then(|unit| unit.folder_marker);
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
