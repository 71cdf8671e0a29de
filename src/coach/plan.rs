//! The terms of a plan, which are all that is stored of it. Its days are worked out afresh.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use chrono::{Days, NaiveDate};
use serde::{Deserialize, Serialize};

use crate::exercise::{Kind, Workspace, read_text};
use crate::journal::{history_folder, private_folder};
use crate::system::{Readers, replace};
use crate::text::{plural, without_bom};

pub const MOST_DAYS: u32 = 120;
pub const MOST_MINUTES: u32 = 480;

/// The stored format: a field may be added with a default, but never renamed or removed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub start: NaiveDate,
    pub days: u32,
    /// For each day.
    pub minutes: u32,
    /// The kind of interview, if it is for one.
    #[serde(default)]
    pub kind: Option<Kind>,
    /// The user's own list, if the plan keeps to one.
    #[serde(default)]
    pub exercises: Vec<String>,
}

impl Plan {
    pub const USUAL_DAYS: u32 = 14;
    pub const USUAL_MINUTES: u32 = 60;
    pub const LEAST_MINUTES: u32 = 10;

    pub fn load(workspace: &Workspace) -> Result<Option<Self>> {
        let path = path(workspace);
        if !path.exists() {
            return Ok(None);
        }
        let read = || {
            let plan: Self = serde_json::from_str(without_bom(&read_text(&path)?))?;
            plan.validate().map(|()| Some(plan))
        };
        let advice = "`greenroom plan --days N` makes a new one";
        read().with_context(|| format!("the plan in {} is damaged; {advice}", path.display()))
    }

    fn validate(&self) -> Result<()> {
        let least = Self::LEAST_MINUTES;
        ensure!((1..=MOST_DAYS).contains(&self.days), "a plan has 1 to {MOST_DAYS} days");
        ensure!(
            (least..=MOST_MINUTES).contains(&self.minutes),
            "a day has {least} to {MOST_MINUTES} minutes"
        );
        let end = self.start.checked_add_days(Days::new(2 * u64::from(MOST_DAYS)));
        ensure!(end.is_some(), "{} is too late a start", self.start);
        Ok(())
    }

    pub fn store(&self, workspace: &Workspace) -> Result<()> {
        self.validate()?;
        let (path, text) = (path(workspace), serde_json::to_string_pretty(self)? + "\n");
        let write = || {
            private_folder(&history_folder(workspace.root()))?;
            replace(&path, Readers::Usual, |file| Ok(file.write_all(text.as_bytes())?))
        };
        write().with_context(|| format!("cannot write {}", path.display()))
    }

    /// Says whether there was one.
    pub fn remove(workspace: &Workspace) -> Result<bool> {
        let path = path(workspace);
        if !path.exists() {
            return Ok(false);
        }
        fs::remove_file(&path).with_context(|| format!("cannot delete {}", path.display()))?;
        Ok(true)
    }

    pub fn last_day(&self) -> NaiveDate {
        self.start + Days::new(u64::from(self.days) - 1)
    }

    /// "14 days of 60 min, on mock exercises".
    pub fn describe(&self) -> String {
        let mut text = format!("{} of {} min", plural(self.days as usize, "day"), self.minutes);
        if let Some(kind) = self.kind {
            text += &format!(", on {kind} exercises");
        }
        if !self.exercises.is_empty() {
            text += &format!(", from your list of {}", self.exercises.len());
        }
        text
    }
}

fn path(workspace: &Workspace) -> PathBuf {
    history_folder(workspace.root()).join(".plan.json")
}
