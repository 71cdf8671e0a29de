//! A problem in the style of a practice site, as pasted pages and sets both have it.

use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

use super::draft::{CHECKER, Draft, slug};
use super::python_source::with_markers;
use super::site_examples::{Example, calls_of, case_of, interface_of, is_same};
use crate::exercise::Manifest;
use crate::exercise::layout::REFERENCE;
use crate::language::{Language, Mode, SiteStarter};
use crate::problem::{CallCase, Comparison, Group, Interface, Type};
use crate::text::{escape_markdown, plural};

const MAX_EXAMPLES: usize = 2000;
const MAX_STARTER_BYTES: usize = 64 << 10;
/// How many of a set's cases are public.
const PUBLIC_CASES: usize = 3;
/// Sets state no limit, and their Python solutions need several seconds for the largest cases.
const SET_TIME_LIMIT_MS: u64 = 10_000;
const FLOAT_CHECKER: &str = include_str!("../../assets/import/five_decimals.py");

#[derive(Default)]
pub struct SiteProblem {
    /// If empty, the function's or class's name is the title.
    pub title: String,
    pub difficulty: Option<String>,
    /// In Markdown, without the title.
    pub statement: String,
    pub starter: String,
    /// Where the starter was found, for errors.
    pub starter_place: String,
    pub examples: Vec<Example>,
    /// In a set, most cases are hidden, and a few that do not fit are left out with a note.
    pub is_from_set: bool,
    /// Why some of a set's cases could not be read.
    pub unreadable: Vec<String>,
    /// The source's own rule, if it is not what the statement says.
    pub comparison: Option<Comparison>,
    /// The source of a checker, which replaces any other rule.
    pub checker: Option<String>,
    /// A solution in Python.
    pub reference: Option<String>,
    pub notes: Vec<String>,
}

/// Refuses the kinds of problem that a page's text gives away.
pub fn refuse_unsupported(page: &str) -> Result<()> {
    let page = page.to_lowercase().replace('*', "");
    let mentions = |marks: &[&str]| marks.iter().any(|mark| page.contains(mark));
    ensure!(
        !mentions(&["sql schema", "sql query statement", "write an sql query", "| column name"]),
        "SQL problems are not supported"
    );
    ensure!(
        !mentions(&["is an interactive problem", "api is already defined", "pre-defined api"]),
        "interactive problems are not supported"
    );
    Ok(())
}

impl SiteProblem {
    pub fn draft(mut self) -> Result<Draft> {
        refuse_unsupported(&self.statement)?;
        ensure!(self.examples.len() <= MAX_EXAMPLES, "it has more than {MAX_EXAMPLES} cases");
        let starter = self.read_starter().with_context(|| self.starter_place.clone())?;
        let (mut interface, cases) = self.cases(&starter)?;
        let types = starter.methods.iter().flat_map(|it| &it.parameters);
        if types.chain(&starter.constructor).any(|(_, kind)| kind.is_none()) {
            let signatures: Vec<_> = interface.methods.iter().map(ToString::to_string).collect();
            self.notes.push(format!(
                "the starter states no types, so they were taken from the examples: {}",
                signatures.join("; ")
            ));
        }
        self.set_comparisons(&mut interface);

        if self.title.is_empty() {
            self.title.clone_from(starter.class.as_ref().unwrap_or(&starter.methods[0].name));
        }
        let public = if self.is_from_set { PUBLIC_CASES.min(cases.len()) } else { cases.len() };
        let difficulty = self.difficulty.map(|word| word.to_lowercase());
        let manifest = Manifest {
            title: self.title.clone(),
            duration_minutes: match difficulty.as_deref() {
                Some("easy") => 15,
                Some("hard") => 45,
                _ => 30,
            },
            difficulty,
            time_limit_ms: self.is_from_set.then_some(SET_TIME_LIMIT_MS),
            only_tests: (public == cases.len()).then_some(Group::Public),
            interface: Some(Arc::new(interface.clone())),
            ..Manifest::new(starter.language, Mode::Calls)
        };
        let spec = format!("# {}\n\n{}\n", escape_markdown(&self.title), self.statement.trim());
        let mut draft = Draft::new(slug(&self.title), &manifest, spec)?;
        let is_python = starter.language == Language::Python;
        let code = if is_python { with_markers(&self.starter) } else { self.starter };
        draft.add_solution(&[(&manifest.entry, &code)])?;
        let groups = [(Group::Public, &cases[..public]), (Group::Hidden, &cases[public..])];
        for (group, cases) in groups.into_iter().filter(|(_, cases)| !cases.is_empty()) {
            let texts: Vec<_> = cases.iter().map(|case| case.text(&interface)).collect();
            draft.add(&format!("{}/level_1.calls", group.folder()), texts.join("\n"))?;
        }
        if manifest.checkers().next().is_some() {
            draft.add(CHECKER, self.checker.as_deref().unwrap_or(FLOAT_CHECKER))?;
        }
        if let Some(reference) = self.reference {
            draft.add(&format!("{REFERENCE}/{}", Language::Python.facts().entry), reference)?;
        }
        draft.notes = self.notes;
        Ok(draft)
    }

    /// Of several plain functions, only the one that the examples call is kept.
    fn read_starter(&self) -> Result<SiteStarter> {
        ensure!(
            self.starter.len() <= MAX_STARTER_BYTES,
            "the starter is over {} KB",
            MAX_STARTER_BYTES >> 10
        );
        let mut starter = SiteStarter::read(&self.starter)?;
        if starter.class.is_none() {
            let given = self.examples.first().map_or(&[][..], |example| &example.input);
            let called = starter.methods.iter().position(|method| {
                let names = method.parameters.iter().zip(given);
                let mut same =
                    names.map(|(own, it)| is_same(&own.0, it.0.as_deref().unwrap_or("")));
                method.parameters.len() == given.len() && same.all(|it| it)
            });
            starter.methods = vec![starter.methods.swap_remove(called.unwrap_or(0))];
        }
        Ok(starter)
    }

    fn cases(&mut self, starter: &SiteStarter) -> Result<(Interface, Vec<CallCase>)> {
        let (mut faults, mut read) = (std::mem::take(&mut self.unreadable), Vec::new());
        for example in &self.examples {
            match calls_of(example, starter) {
                Ok(calls) => read.push((&example.place, calls)),
                Err(error) => faults.push(format!("{}: {error:#}", example.place)),
            }
        }
        if read.is_empty()
            && let Some(fault) = faults.first()
        {
            bail!("{fault}");
        }
        let calls: Vec<_> = read.iter().flat_map(|(_, calls)| calls).collect();
        let interface = interface_of(starter, &calls).context(self.starter_place.clone())?;
        let (mut cases, noun) = (Vec::new(), if self.is_from_set { "case" } else { "example" });
        for (place, calls) in read {
            match case_of(format!("{noun}_{}", cases.len() + 1), calls, &interface) {
                Ok(case) => cases.push(case),
                Err(error) => faults.push(format!("{place}: {error:#}")),
            }
        }
        match faults.first() {
            Some(fault) if !self.is_from_set || faults.len() >= cases.len() => bail!("{fault}"),
            Some(fault) => self.notes.push(format!(
                "left out {} of {}; the first is {fault}",
                faults.len(),
                plural(faults.len() + cases.len(), "case")
            )),
            None => ensure!(!cases.is_empty(), "it has no test case"),
        }
        Ok((interface, cases))
    }

    fn set_comparisons(&mut self, interface: &mut Interface) {
        let words: Vec<_> = self.statement.split(|it: char| !it.is_alphanumeric()).collect();
        let words = words.into_iter().filter(|word| !word.is_empty());
        let prose = words.collect::<Vec<_>>().join(" ").to_lowercase();
        let mentions = |marks: &[&str]| marks.iter().any(|mark| prose.contains(mark));
        let is_unordered = mentions(&["in any order"])
            || (mentions(&["order of the output", "order of output", "order of your output"])
                && mentions(&["does not matter"]));
        // The items of these are sets, but those of permutations, pairs and paths are not.
        let has_sets = mentions(&["subsets", "combinations", "triplets", "quadruplets", "group"]);
        for method in &mut interface.methods {
            let Some(kind) = method.result_type().cloned() else { continue };
            let inner = if let Type::List(inner) = &kind { Some(&**inner) } else { None };
            let name = &method.name;
            if self.checker.is_some() {
                method.comparison = Comparison::Checker(CHECKER.into());
            } else if let (Some(rule), Some(_)) = (&self.comparison, inner) {
                method.comparison = rule.clone();
            } else if is_unordered && let Some(inner) = inner {
                let is_deep = has_sets && matches!(inner, Type::List(_));
                let rule = if is_deep { Comparison::AnyOrderDeep } else { Comparison::AnyOrder };
                self.notes.push(format!(
                    "the statement allows any order, so `{name}` is compared with `{rule}`; \
                     [compare] in exercise.toml changes that"
                ));
                method.comparison = rule;
            } else if kind.contains(&|it| *it == Type::Float) {
                self.notes.push(format!("results of `{name}` are accepted within 1e-5"));
                method.comparison = Comparison::Checker(CHECKER.into());
            }
        }
        let has_several = ["return any of", "return any one", "any valid", "any of them"];
        if mentions(&has_several) && self.checker.is_none() {
            self.notes.push(
                "the statement allows several answers, but only the listed one is accepted; \
                 name a checker under [compare] in exercise.toml to accept others"
                    .into(),
            );
        }
    }
}
