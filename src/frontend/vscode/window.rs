//! One exercise's window: its workspace file, and a way to reopen it with a double click.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use serde_json::{json, to_value};

use super::profile::Rules;
use super::settings::Tell;
use super::{Prepared, settings};
use crate::exercise::Exercise;
use crate::exercise::layout::VSCODE_LAUNCHER;
use crate::problem::Level;
use crate::system::os;

/// What is left out stays as the last handoff, or the user, set it.
pub struct Handoff {
    pub level: Option<Level>,
    /// Run `level`, without detecting the level on each run.
    pub fixed: bool,
    pub timeout_seconds: Option<u32>,
    pub sandbox: bool,
}

impl Prepared {
    /// Writes the window's settings outside the exercise, and returns the file that opens it.
    pub fn hand_off(&self, exercise: &Exercise, handoff: &Handoff, tell: Tell) -> Result<PathBuf> {
        let path = self.folder.join(format!("{}.code-workspace", exercise.name));
        let folders = json!([{"path": to_value(&exercise.dir)?}]);
        let mut ours = Rules::secrets().settings;
        let mut set = |name: &str, value| ours.insert(format!("interviewPractice.{name}"), value);
        set("language", json!(exercise.manifest.language));
        if let Some(level) = handoff.level {
            set("level", json!(level));
            set("autoLevel", json!(!handoff.fixed));
        }
        if let Some(seconds) = handoff.timeout_seconds {
            set("timeout", json!(seconds));
        }
        if handoff.sandbox {
            set("sandbox", json!(true));
        }
        settings::update(&path, tell, |workspace| {
            let old = workspace.get("settings").and_then(|old| old.as_object());
            let merged = old.cloned().into_iter().flatten().chain(ours).collect();
            workspace.extend([("folders".into(), folders), ("settings".into(), merged)]);
        })?;
        if os::OPENS_COMMAND_FILES {
            let (code, profile) = (&self.code.program, self.profile.name());
            let script = reopener(&env::current_exe()?, &exercise.dir, code, &profile, handoff);
            let path = exercise.dir.join(VSCODE_LAUNCHER);
            fs::write(&path, script)
                .and_then(|()| fs::set_permissions(&path, fs::Permissions::from_mode(0o755)))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(path)
    }

    pub fn open(&self, workspace_file: &Path) -> Result<()> {
        self.code.open(workspace_file, &self.profile.rules().disabled)
    }
}

fn reopener(
    greenroom: &Path,
    exercise: &Path,
    code: &Path,
    profile: &str,
    handoff: &Handoff,
) -> String {
    let [greenroom, exercise, code] = [greenroom, exercise, code].map(Path::to_string_lossy);
    let timeout = handoff.timeout_seconds.map(|seconds| format!("--timeout={seconds}"));
    let words = [&greenroom, "vscode", "handoff", &exercise, "--profile", profile, "--code", &code];
    format!("#!/bin/sh\nexec {}\n", shell_words::join(words.into_iter().chain(timeout.as_deref())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_double_click_script_repeats_the_handoff_with_its_timeout() {
        let handoff = Handoff {
            level: Some(Level(2)),
            fixed: false,
            timeout_seconds: Some(30),
            sandbox: false,
        };
        let [echo, exercise, code] = ["echo", "/it's $HOME/a  b", "/bin/code"].map(Path::new);
        let script = reopener(echo, exercise, code, "ai", &handoff);
        let ran = std::process::Command::new("sh").args(["-c", &script]).output().unwrap();
        assert_eq!(
            str::from_utf8(&ran.stdout).unwrap(),
            "vscode handoff /it's $HOME/a  b --profile ai --code /bin/code --timeout=30\n"
        );
    }
}
