//! The tools that write, list, read and check exercises.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Call, ToolContext};
use crate::authoring::{Catalog, paths_in};
use crate::exercise::layout::{MANIFEST, REFERENCE, SPEC, stays_inside};
use crate::exercise::{Exercise, Files, Manifest, read_text};
use crate::import::{self, Question};
use crate::language::Mode;
use crate::ordering::IntoMap;
use crate::problem::{Group, Level, without_question};
use crate::runner::Cancel;
use crate::session::{in_chosen_language, offline};

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Add {
    title: String,
    /// The specification, in Markdown. State every tie-break, interval end and invalid input
    prompt: String,
    /// The candidate's clock; 90 minutes by default
    time_limit_seconds: Option<u32>,
    /// 40 by default
    points: Option<u32>,
    /// The exercise's folder name; by default it is made from the title
    name: Option<String>,
    /// Accepted for compatibility with AssessmentOS, and only sent back
    assessment_id: Option<String>,
    /// Accepted for compatibility with AssessmentOS, and only sent back
    section_id: Option<String>,
    #[serde(flatten)]
    #[cfg_attr(test, schemars(with = "import::Config"))]
    config: Value,
    #[serde(flatten)]
    #[cfg_attr(test, schemars(with = "import::Extras"))]
    extras: Value,
}

impl Call for Add {
    const NAME: &str = "add_coding_question";
    const DESCRIPTION: &str = "Writes a new exercise, never over an old one, and checks it. The \
        mode is unit by default, and calls with an `interface`, which any language can solve. \
        Only hidden tests score, so put the scoring assertions there and \
        a few examples in the visible suite. Give reference_code, so that the tests are proved.";
    const READ_ONLY: bool = false;

    fn answer(self, tools: &ToolContext, cancel: &Cancel) -> Result<Value> {
        let Self { title, prompt, time_limit_seconds, points, .. } = self;
        ensure!(!prompt.trim().is_empty(), "the prompt is empty; describe the task in it");
        // Read apart from the rest, so that an error names its field.
        let (config, extras) = (import::from_json(&self.config)?, import::from_json(&self.extras)?);
        let usual_mode = Mode::Unit;
        let question =
            Question { title, prompt, time_limit_seconds, points, usual_mode, config, extras };
        let mut draft = question.draft()?;
        draft.name = self.name.unwrap_or(draft.name);
        let mut created = import::create(&tools.workspace, std::slice::from_ref(&draft))?;
        let exercise = created.pop().context("nothing was written")?;
        Ok(json!({
            "name": exercise.name,
            "path": exercise.dir.to_string_lossy(),
            "files": paths_in(&exercise),
            "assessment_id": self.assessment_id,
            "section_id": self.section_id,
            "warnings": draft.notes,
            // The caller wrote these hidden tests, so they are no secret from it.
            "check": tools.checker.check(&draft.name, Ok(exercise.clone()), cancel),
        }))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct List {}

impl Call for List {
    const NAME: &str = "list_exercises";
    const DESCRIPTION: &str = "Lists the workspace's and the bundled exercises.";
    const READ_ONLY: bool = true;

    fn answer(self, tools: &ToolContext, _: &Cancel) -> Result<Value> {
        Ok(json!({"exercises": tools.workspace.list()}))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Read {
    /// A name from list_exercises
    name: String,
    /// One of the exercise's files; then only its text is returned
    path: Option<String>,
    /// Also offer the hidden tests, the checker and reference/
    #[serde(default)]
    reveal_hidden: bool,
}

impl Call for Read {
    const NAME: &str = "read_exercise";
    const DESCRIPTION: &str = "Gives an exercise's settings, specification, present solution and \
        list of files, or the text of one file.";
    const READ_ONLY: bool = true;

    fn answer(self, tools: &ToolContext, _: &Cancel) -> Result<Value> {
        tools.admit(&self.name)?;
        let catalog = Catalog::new(&tools.workspace)?;
        let exercise = catalog.open(&self.name)?;
        ensure!(
            exercise.manifest.draw.is_empty(),
            "{} is drawn at random; read one of its draws, which list_exercises names",
            self.name
        );
        let exercise = in_chosen_language(exercise, None)?;
        let visibility = offline::visibility(&exercise);
        if self.reveal_hidden {
            offline::check_may_reveal(&exercise)?;
        }
        let lock = visibility.level_limit();
        let mut files = paths_in(&exercise);
        let mut solution = Files::new();
        for path in &files {
            stays_inside(&exercise.dir, &exercise.dir.join(path))?;
        }
        for part in exercise.parts() {
            let is_unwritten = !part.dir.join(part.entry()).exists();
            let own = match part.generated_starter(lock) {
                Some(starter) if is_unwritten => [(part.entry().into(), starter)].into_map(),
                _ => {
                    for path in part.editable_paths().iter().map(|path| part.dir.join(path)) {
                        stays_inside(&exercise.dir, &path)?;
                    }
                    part.editable_files()?
                }
            };
            solution.extend(part.files_in_set(own));
        }
        files.retain(|path| {
            (self.reveal_hidden || !is_secret(&exercise, path))
                && lock.is_none_or(|lock| !is_locked(&exercise, path, lock))
        });
        if let Some(path) = self.path {
            ensure!(
                files.contains(&path),
                "`{path}` is not among the files that read_exercise lists; hidden tests and \
                 reference/ need reveal_hidden, and an exam's locked levels cannot be read"
            );
            return Ok(read_text(&exercise.dir.join(path))?.into());
        }
        let spec = exercise.spec()?;
        let levels = (spec.levels.iter())
            .filter(|level| lock.is_none_or(|lock| level.number <= lock))
            .map(|level| json!({"level": level.number, "title": level.title, "text": level.body}));
        Ok(json!({
            "name": exercise.name,
            "settings": Manifest { interface: exercise.interface(lock).map(Into::into), ..exercise.manifest.clone() },
            "introduction": spec.intro,
            "levels": Vec::from_iter(levels),
            "solution": solution,
            "files": files,
        }))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Check {
    /// A name from list_exercises
    name: String,
    /// Say which hidden tests the reference fails, and how
    #[serde(default)]
    reveal_hidden: bool,
}

impl Call for Check {
    const NAME: &str = "check_exercise";
    const DESCRIPTION: &str = "Validates an exercise: the reference passes, the starter and the \
        wrong solutions fail, and each level has a specification and public and hidden tests.";
    const READ_ONLY: bool = true;

    fn answer(self, tools: &ToolContext, cancel: &Cancel) -> Result<Value> {
        tools.admit(&self.name)?;
        let catalog = Catalog::new(&tools.workspace)?;
        let opened = catalog.open(&self.name);
        if let Ok(exercise) = &opened
            && self.reveal_hidden
        {
            offline::check_may_reveal(exercise)?;
        }
        let mut checked = tools.checker.check(&self.name, opened, cancel);
        if !self.reveal_hidden {
            checked.redact();
        }
        Ok(json!(checked))
    }
}

fn is_secret(exercise: &Exercise, path: &str) -> bool {
    if let Some((question, inside)) = exercise.question_with(path) {
        return is_secret(question, inside);
    }
    // The folder of a question that the set no longer names has its secrets too.
    let path = without_question(path);
    Group::of_path(path) == Some(Group::Hidden)
        || path.split('/').next().is_some_and(|top| top.eq_ignore_ascii_case(REFERENCE))
        || exercise.manifest.checkers().any(|checker| checker == path)
}

fn is_locked(exercise: &Exercise, path: &str, lock: Level) -> bool {
    path.eq_ignore_ascii_case(SPEC)
        || (path == MANIFEST && exercise.manifest.interface.is_some())
        || exercise.manifest.level_of(path).is_some_and(|level| level > lock)
}
