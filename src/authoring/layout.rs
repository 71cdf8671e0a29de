//! The checks that need no run: manifest, spec, starter files and the names of tests.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;

use super::{Checked, Finding};
use crate::exercise::layout::{Answers, MANIFEST, REFERENCE, SPEC, STARTER, TESTS, is_clutter};
use crate::exercise::{Exercise, Files, check_limits, read_text};
use crate::language::{Language, Mode};
use crate::problem::{Group, Level, parse_cases};

const MAX_ERRORS_SHOWN: usize = 10;
/// How a test begins, in any of the frameworks.
const TEST_OPENINGS: [&str; 10] = [
    "def test",
    "async def test",
    "test(",
    "it(",
    "describe(",
    "public function test",
    "@Test",
    "TEST(",
    "TEST_F(",
    "TEST_P(",
];

/// Gives the starter, unless something is amiss that would stop any run.
pub fn inspect(exercise: &Exercise, checked: &mut Checked) -> Option<Files> {
    let paths = paths_in(exercise);
    spec_matches_tests(exercise, checked);
    budgets_fit(exercise, checked);
    let mut obstacles = Vec::new();
    match exercise.manifest.mode {
        Mode::Unit => misnamed_tests(exercise, &paths, checked),
        Mode::Calls => obstacles = unfit_cases(exercise, &paths, checked),
        Mode::Io => {
            misnamed_cases(exercise, &paths, checked);
            obstacles = unjudged_cases(exercise, &paths);
        }
    }
    let starter = starter(exercise).map_err(|finding| obstacles.push(finding));
    let can_run = obstacles.is_empty();
    obstacles.into_iter().for_each(|finding| checked.add(finding));
    if can_run { starter.ok() } else { None }
}

/// A set's questions are copies of other exercises, which are checked by their own names.
pub fn inspect_set(set: &Exercise, checked: &mut Checked) {
    checked.questions = set.manifest.question_count();
    budgets_fit(set, checked);
    let is_known = |word: &&String| ["easy", "medium", "hard"].contains(&word.as_str());
    for word in set.manifest.draw.iter().filter(|word| !is_known(word)) {
        let message = format!("`draw` takes easy, medium and hard, and `{word}` is none of them");
        checked.add(Finding::error(MANIFEST, message));
    }
}

/// The path of every file of an exercise.
pub fn paths_in(exercise: &Exercise) -> BTreeSet<String> {
    let entries = walkdir::WalkDir::new(&exercise.dir).min_depth(1).into_iter();
    (entries.filter_entry(|entry| !is_clutter(&entry.file_name().to_string_lossy())))
        .flatten()
        .filter(|entry| entry.path().is_file())
        .filter_map(|entry| Some(entry.path().strip_prefix(&exercise.dir).ok()?.to_str()?.into()))
        .collect()
}

/// The stored copy of a starter file comes first, since the other may hold a candidate's work.
pub fn starter_path(exercise: &Exercise, path: &str) -> String {
    let stored = format!("{STARTER}/{path}");
    if exercise.dir.join(&stored).is_file() { stored } else { path.into() }
}

fn starter(exercise: &Exercise) -> Result<Files, Finding> {
    if exercise.generated_starter(None).is_some() {
        return Ok(exercise.starter(None).unwrap_or_default());
    }
    let mut files = Files::new();
    for path in exercise.manifest.solution_paths() {
        let source = starter_path(exercise, path);
        let text = read_text(&exercise.dir.join(&source));
        files.insert(path.into(), text.map_err(|why| Finding::error(source, format!("{why:#}")))?);
    }
    check_limits(files.iter().map(|(path, text)| (path.as_str(), text.len())))
        .map_err(|why| Finding::error(exercise.entry(), why.to_string()))?;
    Ok(files)
}

fn spec_matches_tests(exercise: &Exercise, checked: &mut Checked) {
    let spec = match exercise.spec() {
        Ok(spec) => spec,
        Err(error) => return checked.add(Finding::error(SPEC, format!("{error:#}"))),
    };
    if spec.intro.is_empty() && spec.levels.is_empty() {
        checked.add(Finding::error(SPEC, "there is no specification; describe the task here"));
    }
    let last = exercise.levels();
    for level in last.and_earlier() {
        if last > Level::FIRST && !spec.levels.iter().any(|described| described.number == level) {
            let message = format!("there is no \"Level {level}\" heading, but {last} levels");
            checked.add(Finding::error(SPEC, message));
        }
        for group in [Group::Public, Group::Hidden] {
            let is_wanted = exercise.manifest.only_tests.is_none_or(|only| only == group);
            if is_wanted && !exercise.tests(group).iter().any(|test| test.level == level) {
                let file = format!("{}/{}", group.folder(), exercise.manifest.test_name(level));
                let message = format!("level {level} has no {group} tests; write them here");
                checked.add(Finding::error(file, message));
            }
        }
    }
}

fn budgets_fit(exercise: &Exercise, checked: &mut Checked) {
    let (budgets, levels) = (&exercise.manifest.level_minutes, exercise.levels());
    if !budgets.is_empty() && budgets.len() != levels.count() {
        let message = format!("`level_minutes` needs {levels} numbers, one for each level");
        checked.add(Finding::error(MANIFEST, message));
    }
    let (sum, duration) =
        (budgets.iter().copied().map(u64::from).sum::<u64>(), exercise.manifest.duration_minutes);
    // Few candidates finish every question of a set.
    if sum > duration.into() && exercise.manifest.question_count() == 0 {
        let message = format!("`level_minutes` adds up to {sum}, over the duration of {duration}");
        checked.add(Finding::warning(MANIFEST, message));
    }
}

fn misnamed_tests(exercise: &Exercise, paths: &BTreeSet<String>, checked: &mut Checked) {
    let manifest = &exercise.manifest;
    let text = |path: &String| read_text(&exercise.dir.join(path)).unwrap_or_default();
    let (tests, others): (Vec<_>, Vec<_>) =
        paths.iter().partition(|path| manifest.test_at(path).is_some());
    let tests: String = tests.into_iter().map(text).collect();
    let words: BTreeSet<_> = tests.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    for path in others {
        let name = path.rsplit('/').next().unwrap_or(path);
        let stem = name.split('.').next().unwrap_or(name);
        let is_source = Language::of_path(name).is_some();
        let group = Group::of_path(path);
        if Path::new(path).starts_with(REFERENCE)
            || manifest.solution_paths().any(|own| own == path)
            || (group.is_none() && !is_source)
            // A helper or a base class, which the tests name.
            || words.contains(stem)
        {
            continue;
        }
        let opens_test = |line: &str| TEST_OPENINGS.iter().any(|it| line.trim().starts_with(it));
        let named_like_one = is_source && stem.to_lowercase().starts_with("test_level");
        if named_like_one || text(path).lines().any(opens_test) {
            let example = manifest.test_name(Level::FIRST);
            checked.add(never_runs(path, &example));
        }
    }
}

fn misnamed_cases(exercise: &Exercise, paths: &BTreeSet<String>, checked: &mut Checked) {
    let manifest = &exercise.manifest;
    let inputs = paths.iter().filter(|path| manifest.test_at(path).is_some());
    let paired = Answers::among(paths);
    let answers: BTreeSet<_> = inputs.filter_map(|input| paired.to(input)).collect();
    for path in paths.iter().filter(|path| Group::of_path(path).is_some()) {
        let has_a_use = manifest.test_at(path).is_some()
            || answers.contains(path.as_str())
            || manifest.checker.as_ref() == Some(path)
            || path.ends_with(".md");
        if !has_a_use {
            checked.add(never_runs(path, "NAME.in, with NAME.ans beside it"));
        }
    }
}

/// The lines of the author's cases that do not fit the interface.
fn unfit_cases(
    exercise: &Exercise,
    paths: &BTreeSet<String>,
    checked: &mut Checked,
) -> Vec<Finding> {
    let (manifest, interface) = (&exercise.manifest, exercise.interface(None).unwrap_or_default());
    let mut findings = Vec::new();
    for path in manifest.checkers().filter(|path| !paths.contains(*path)) {
        findings.push(Finding::error(path, "[compare] names this checker, which is not there"));
    }
    for path in paths.iter().filter(|path| Group::of_path(path).is_some()) {
        let Some((group, level)) = manifest.test_at(path) else {
            if !path.ends_with(".md") && manifest.checkers().all(|checker| checker != path) {
                checked.add(never_runs(path, "level_1.calls"));
            }
            continue;
        };
        if group == Group::Candidate {
            continue;
        }
        let text = exercise
            .read(path)
            .map_err(|why| findings.push(Finding::error(path, format!("{why:#}"))));
        let (cases, errors) = parse_cases(&text.unwrap_or_default(), &interface.up_to(level));
        for error in errors.into_iter().take(MAX_ERRORS_SHOWN) {
            let finding = Finding::error(path, "this line does not fit the interface");
            findings.push(finding.at(Some(error.line)).because(error.message));
        }
        for case in cases.iter().filter(|case| case.calls.iter().all(|it| it.expected.is_none())) {
            let finding =
                Finding::warning(path, "this case checks no result; add `-> value` to a call");
            checked.add(finding.at(Some(case.line)));
        }
    }
    findings
}

fn never_runs(path: &str, example: &str) -> Finding {
    let message = format!(
        "this file never runs; a test is directly in {TESTS}/public or {TESTS}/hidden, \
         and is named like {example}"
    );
    match Group::of_path(path) {
        Some(Group::Candidate) => Finding::warning(path, message),
        _ => Finding::error(path, message),
    }
}

/// Cases that have neither an answer nor a checker that can be read.
fn unjudged_cases(exercise: &Exercise, paths: &BTreeSet<String>) -> Vec<Finding> {
    if let Some(checker) = &exercise.manifest.checker {
        let unreadable = read_text(&exercise.dir.join(checker)).err();
        return Vec::from_iter(unreadable.map(|why| Finding::error(checker, format!("{why:#}"))));
    }
    let answers = Answers::among(paths);
    ([Group::Public, Group::Hidden].into_iter().flat_map(|group| exercise.tests(group)))
        .filter(|test| answers.to(&test.path).is_none())
        .map(|test| Finding::error(test.path, "this case has no .ans file beside it"))
        .collect()
}
