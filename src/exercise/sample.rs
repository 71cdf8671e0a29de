//! The parts of a new exercise that show its author where everything goes. Its task is to answer
//! 42, so that it passes `check` until it is rewritten.

use anyhow::Result;

use super::layout::{REFERENCE, SPEC};
use super::{Files, Manifest, scaffold};
use crate::language::{Language, Mode};
use crate::problem::{Group, Level};

const ANSWER: &str = "42";

/// An exercise of `levels` levels, with tests, a reference and hints.
pub fn files(name: &str, language: Language, mode: Mode, levels: Level) -> Result<Files> {
    let manifest = Manifest::new(language, mode);
    let mut files = scaffold::files(name, language, mode)?;
    let task = if mode == Mode::Io { "the program prints" } else { "`solve()` returns" };
    let mut spec =
        format!("# {name}\n\nDescribe the task here. In this sample, {task} {ANSWER}.\n");
    let mut hints = String::new();
    for level in levels.and_earlier() {
        let test = manifest.test_name(level);
        spec += &format!("\n## Level {level}\n\nDescribe here what level {level} asks for.\n");
        hints +=
            &format!("## Level {level}\n\n- Write a gentle hint here.\n- Then a stronger one.\n\n");
        for group in [Group::Public, Group::Hidden] {
            let path = format!("{}/{test}", group.folder());
            if let Some(stem) = path.strip_suffix(".in") {
                files.insert(format!("{stem}.ans"), format!("{ANSWER}\n"));
            }
            files.insert(path, scaffold::sample_test(&manifest, level, ANSWER));
        }
    }
    files.insert(SPEC.into(), spec);
    files.insert(format!("{REFERENCE}/hints.md"), format!("{}\n", hints.trim_end()));
    files.insert(
        format!("{REFERENCE}/{}", manifest.entry),
        scaffold::solution(&manifest).solved.into(),
    );
    Ok(files)
}
