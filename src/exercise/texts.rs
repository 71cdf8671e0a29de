//! What people read of an exercise: its spec, hints, guide and explanation, each with names and
//! values as the solution's language writes them.

use anyhow::Result;

use super::folder::Exercise;
use super::layout::REFERENCE;
use super::manifest::Manifest;
use super::spec::{Spec, SpecLevel, list_items};
use super::{read_text, translation};
use crate::problem::Level;

/// All that a parsed spec depends on.
#[derive(PartialEq)]
pub struct SpecSource(Vec<(String, Manifest)>);

impl Exercise {
    pub fn spec_source(&self) -> Result<SpecSource> {
        let source = |it: &Self| Ok((it.spec_text()?, it.manifest.clone()));
        let all = [self].into_iter().chain(&self.questions);
        all.map(source).collect::<Result<_>>().map(SpecSource)
    }

    /// A set's spec has each question as a level.
    pub fn spec(&self) -> Result<Spec> {
        let mut spec = Spec::parse(&self.translated(self.spec_text()?));
        if spec.title.is_empty() {
            let title =
                if self.is_set() || self.manifest.pad { &self.manifest.title } else { &self.name };
            spec.title.clone_from(title);
        }
        if self.is_set() {
            spec.levels.clear();
        }
        for (number, question) in Level::MAX.and_earlier().zip(&self.questions) {
            let own = question.spec()?;
            let body = question.sections(&own, None);
            spec.levels.push(SpecLevel { number, title: own.title, body });
        }
        Ok(spec)
    }

    /// The spec in Markdown, with nothing but a heading for each level after an exam's `lock`.
    pub fn spec_up_to(&self, lock: Option<Level>) -> Result<String> {
        let spec = self.spec()?;
        Ok(format!("# {}\n\n{}", spec.title, self.sections(&spec, lock)))
    }

    /// All of `spec` but its title.
    fn sections(&self, spec: &Spec, lock: Option<Level>) -> String {
        let mut text = format!("{}\n", spec.intro);
        for number in self.levels_with(spec).and_earlier() {
            let name = self.level_kind().title(number);
            text += &match spec.levels.iter().find(|level| level.number == number) {
                _ if lock.is_some_and(|lock| number > lock) => {
                    format!("\n## {name}\n\nLocked by the exam.\n")
                }
                Some(level) if level.title.is_empty() => format!("\n## {name}\n\n{}\n", level.body),
                Some(level) => format!("\n## {name}: {}\n\n{}\n", level.title, level.body),
                None => continue,
            };
        }
        text
    }

    /// A level's hints in Markdown, the gentlest first.
    pub fn hints(&self, level: Level) -> Vec<String> {
        if let Some(question) = level.pick(&self.questions) {
            return question.levels().and_earlier().flat_map(|it| question.hints(it)).collect();
        }
        let hints = Spec::parse(&self.reference_text("hints.md").unwrap_or_default());
        match hints.levels.iter().find(|found| found.number == level) {
            Some(level) => list_items(&level.body),
            None if hints.levels.is_empty() => list_items(&hints.intro),
            None => Vec::new(),
        }
    }

    /// The interviewer's guide in Markdown.
    pub fn guide(&self) -> Option<String> {
        self.reference_text("guide.md")
    }

    /// The approach and its complexity, in Markdown.
    pub fn explanation(&self) -> Option<String> {
        self.reference_text("explanation.md")
    }

    fn reference_text(&self, name: &str) -> Option<String> {
        read_text(&self.dir.join(REFERENCE).join(name)).ok().map(|text| self.translated(text))
    }

    fn translated(&self, markdown: String) -> String {
        match &self.manifest.interface {
            Some(interface) => translation::translate(&markdown, interface, self.manifest.language),
            None => markdown,
        }
    }
}
