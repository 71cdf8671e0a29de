//! The parts of a new exercise that show its author where everything goes. Its task is to answer
//! 42, so that it passes `check` until it is rewritten.

use anyhow::Result;

use super::layout::{REFERENCE, SPEC};
use super::{Files, scaffold};
use crate::language::{Language, Mode};
use crate::problem::{Group, Level};

const ANSWER: &str = "42";

/// An exercise of `levels` levels, with tests, a reference and hints.
pub fn files(name: &str, language: Language, mode: Mode, levels: Level) -> Result<Files> {
    let manifest = scaffold::manifest(language, mode, levels)?;
    let mut files = scaffold::files(name, &manifest)?;
    let task = match mode {
        Mode::Io => "the program prints",
        Mode::Unit => "`solve()` returns",
        Mode::Calls => "each function returns",
    };
    let mut spec =
        format!("# {name}\n\nDescribe the task here. In this sample, {task} {ANSWER}.\n");
    let (mut hints, mut functions) = (String::new(), Vec::new());
    for level in levels.and_earlier() {
        let test = manifest.test_name(level);
        spec += &format!("\n## Level {level}\n\nDescribe here what level {level} asks for.\n");
        hints +=
            &format!("## Level {level}\n\n- Write a gentle hint here.\n- Then a stronger one.\n\n");
        let function = scaffold::sample_function(level);
        functions.push(format!("def {function}(n: int) -> int:\n    return {ANSWER}\n"));
        for group in [Group::Public, Group::Hidden] {
            let path = format!("{}/{test}", group.folder());
            if let Some(stem) = path.strip_suffix(".in") {
                files.insert(format!("{stem}.ans"), format!("{ANSWER}\n"));
            }
            let text = match mode {
                Mode::Calls => format!("## sample\n{function}(1) -> {ANSWER}\n"),
                Mode::Unit | Mode::Io => scaffold::sample_test(&manifest, level, ANSWER),
            };
            files.insert(path, text);
        }
    }
    files.insert(SPEC.into(), spec);
    files.insert(format!("{REFERENCE}/hints.md"), format!("{}\n", hints.trim_end()));
    let (entry, reference) = match mode {
        // The reference is in Python, whichever language candidates get by default.
        Mode::Calls => (
            Language::Python.facts().entry,
            functions.join(
                "

",
            ),
        ),
        Mode::Unit | Mode::Io => (&*manifest.entry, scaffold::solution(&manifest).solved.into()),
    };
    files.insert(format!("{REFERENCE}/{entry}"), reference);
    Ok(files)
}
