//! The tools that test a solution and review its attempts.

use std::num::{NonZeroU8, NonZeroU32};

use anyhow::{Result, anyhow, bail};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Call, ToolContext};
use crate::exercise::choice;
use crate::problem::Level;
use crate::review::{Export, IDLE_SECONDS, Source, When, parse_time};
use crate::runner::{Cancel, Request, Scope};
use crate::session::{in_chosen_language, offline};

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Run {
    /// A name from list_exercises
    name: String,
    /// Evaluate levels 1 to this one; by default the level is detected
    level: Option<NonZeroU8>,
    /// The solution's language, where the exercise takes any; by default the latest attempt's
    language: Option<String>,
    /// Run only the tests whose name holds this; * stands for anything
    filter: Option<String>,
    /// Leave out the candidate's own tests
    #[serde(default)]
    public_only: bool,
}

impl Call for Run {
    const NAME: &str = "run_tests";
    const DESCRIPTION: &str = "Runs the visible tests on the solution as it is saved. The run is \
        recorded in the latest attempt, if there is one.";
    const READ_ONLY: bool = false;

    fn answer(self, tools: &ToolContext, cancel: &Cancel) -> Result<Value> {
        let scope = if self.public_only { Scope::Public } else { Scope::Visible };
        let (level, filter) = (self.level.map(Level::from), self.filter);
        tools.test(
            &self.name,
            self.language,
            Request { scope, level, filter, ..Request::default() },
            cancel,
        )
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Submit {
    /// A name from list_exercises
    name: String,
    /// Evaluate levels 1 to this one; by default the level is detected
    level: Option<NonZeroU8>,
    /// The solution's language, where the exercise takes any; by default the latest attempt's
    language: Option<String>,
    /// Give the hidden tests' names and failures, and not only their counts
    #[serde(default)]
    reveal_hidden: bool,
}

impl Call for Submit {
    const NAME: &str = "submit";
    const DESCRIPTION: &str = "Runs the visible and the hidden tests on the solution as it is \
        saved, and scores it. The submission is recorded in the latest attempt, if there is one.";
    const READ_ONLY: bool = false;

    fn answer(self, tools: &ToolContext, cancel: &Cancel) -> Result<Value> {
        let (level, reveal_hidden) = (self.level.map(Level::from), self.reveal_hidden);
        let request =
            Request { scope: Scope::Submission, level, reveal_hidden, ..Request::default() };
        tools.test(&self.name, self.language, request, cancel)
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct List {
    /// A name from list_exercises
    name: String,
}

impl Call for List {
    const NAME: &str = "list_attempts";
    const DESCRIPTION: &str = "Lists an exercise's recorded attempts, oldest first.";
    const READ_ONLY: bool = true;

    fn answer(self, tools: &ToolContext, _: &Cancel) -> Result<Value> {
        Ok(json!({"attempts": tools.source(&self.name)?.listed_attempts()}))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Summarise {
    /// A name from list_exercises
    name: String,
    /// An attempt's id, or enough of its start; by default the latest
    attempt: Option<String>,
    /// The longest pause that the estimate of activity counts
    idle_seconds: Option<NonZeroU32>,
}

impl Call for Summarise {
    const NAME: &str = "attempt_summary";
    const DESCRIPTION: &str =
        "Gives an attempt's time, edits, runs and level, and the limitations of its recording.";
    const READ_ONLY: bool = true;

    fn answer(self, tools: &ToolContext, _: &Cancel) -> Result<Value> {
        let source = tools.source(&self.name)?;
        let replay = source.replay_to_review(self.attempt.as_deref())?;
        Ok(json!(source.summary(&replay, self.idle_seconds.map_or(IDLE_SECONDS, u32::from))))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct ExportReview {
    /// A name from list_exercises
    name: String,
    /// An attempt's id, or enough of its start; by default the latest
    attempt: Option<String>,
}

impl Call for ExportReview {
    const NAME: &str = "export_review";
    const DESCRIPTION: &str = "Gives an attempt's whole review in Markdown: scorecard, timeline, \
        runs, notes and the changes between runs. It also writes review.md and review.json into \
        the attempt's folder.";
    const READ_ONLY: bool = false;

    fn answer(self, tools: &ToolContext, _: &Cancel) -> Result<Value> {
        let source = tools.source(&self.name)?;
        let export =
            Export::of(&source, &source.replay_to_review(self.attempt.as_deref())?, IDLE_SECONDS);
        let paths = export.save(&source.history, None)?;
        let paths: Vec<_> = paths.iter().map(|path| path.to_string_lossy()).collect();
        Ok(json!({"paths": paths, "markdown": export.markdown()}))
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct CodeAt {
    /// A name from list_exercises
    name: String,
    /// An attempt's id, or enough of its start; by default the latest
    attempt: Option<String>,
    /// A time on the attempt's clock, as MM:SS; by default the end
    at: Option<String>,
    /// Instead of a time: a segment's id, from attempt_summary
    segment: Option<String>,
    /// A record of that segment; by default its last
    seq: Option<usize>,
    /// The file's path in the exercise; by default the entry file
    file: Option<String>,
}

impl Call for CodeAt {
    const NAME: &str = "code_at";
    const DESCRIPTION: &str =
        "Gives the exact text of a file at one moment of an attempt, whether it was saved or not.";
    const READ_ONLY: bool = true;

    fn answer(self, tools: &ToolContext, _: &Cancel) -> Result<Value> {
        let when = match (self.at, self.segment, self.seq) {
            (None, None, None) => When::Latest,
            (Some(time), None, None) => When::Clock(parse_time(&time).map_err(|why| anyhow!(why))?),
            (None, Some(segment), seq) => When::Record { segment, seq },
            _ => bail!("give either `at`, or `segment` with or without `seq`"),
        };
        let replay = tools.source(&self.name)?.replay_to_review(self.attempt.as_deref())?;
        Ok(replay.text(&when, self.file.as_deref())?.into())
    }
}

impl ToolContext {
    fn test(
        &self,
        name: &str,
        language: Option<String>,
        request: Request,
        cancel: &Cancel,
    ) -> Result<Value> {
        self.admit(name)?;
        let language = language.as_deref().map(choice).transpose()?;
        let exercise = in_chosen_language(self.workspace.open(name)?, language)?;
        let recorded = offline::run(&exercise, &self.runner, request, cancel, &|_| {})?;
        let mut report = crate::report::json(name, &recorded.run);
        report["warning"] = json!(recorded.warning);
        Ok(report)
    }

    fn source(&self, name: &str) -> Result<Source> {
        self.admit(name)?;
        Source::locate(&self.workspace, name)
    }
}
