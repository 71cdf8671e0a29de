//! Where things are in an exercise folder, and which files are tests.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::problem::Level;
pub use crate::problem::TESTS;

pub const EXERCISES: &str = "exercises";
pub const MANIFEST: &str = "exercise.toml";
/// On macOS, a double click on it opens the exercise in VS Code. It holds local paths.
pub const VSCODE_LAUNCHER: &str = "Open Practice.command";
pub const SPEC: &str = "README.md";
pub const REFERENCE: &str = "reference";
pub const STARTER: &str = "reference/starter";

/// Finds the `.ans` file of an `.in` file, in any letter case. One that is named exactly wins.
pub struct Answers<'a>(HashMap<String, &'a str>);

impl<'a> Answers<'a> {
    pub fn among(paths: impl IntoIterator<Item = &'a String, IntoIter: Clone>) -> Self {
        let paths = paths.into_iter().map(String::as_str);
        let folded = paths.clone().map(|path| (path.to_lowercase(), path));
        Self(folded.chain(paths.map(|path| (path.into(), path))).collect())
    }

    pub fn to(&self, input: &str) -> Option<&'a str> {
        let name = answer_name(input)?;
        self.0.get(&name).or_else(|| self.0.get(&name.to_lowercase())).copied()
    }
}

/// The usual path of the answer, if `input` is an `.in` file.
pub fn answer_name(input: &str) -> Option<String> {
    with_extension(input, "in", "ans")
}

/// The usual path of the input, if `answer` is an `.ans` file.
pub fn input_name(answer: &str) -> Option<String> {
    with_extension(answer, "ans", "in")
}

fn with_extension(path: &str, old: &str, new: &str) -> Option<String> {
    let (stem, extension) = path.rsplit_once('.')?;
    extension.eq_ignore_ascii_case(old).then(|| format!("{stem}.{new}"))
}

/// The N of a lower-case name that starts like `test_level_N`, `level_N` or `levelN`.
pub fn level_in(name: &str) -> Option<Level> {
    let name = name.strip_prefix("test_").unwrap_or(name);
    let rest = name.strip_prefix("level")?;
    let rest = rest.trim_start_matches(['_', '-', ' ', '\u{a0}']);
    let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
    digits.parse().ok()
}

/// Refuses a path that could name something outside the exercise folder.
pub fn check_path(path: &str) -> Result<()> {
    let plain = |part: &str| !matches!(part, "" | "." | "..") && !part.starts_with('-');
    ensure!(
        path.split('/').all(plain) && !path.contains(|c: char| c == '\\' || c.is_control()),
        "`{path}` is not a path inside the exercise; write one like `src/helper.py`"
    );
    Ok(())
}

/// Refuses a link out of `folder`, through which someone else's exercise could read a private file.
pub fn stays_inside(folder: &Path, path: &Path) -> Result<()> {
    let target = path.canonicalize().with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        target.starts_with(folder.canonicalize()?),
        "{} is a link that leaves {}; replace it with a copy",
        path.display(),
        folder.display()
    );
    Ok(())
}

/// The workspace of the exercises in `folder`, whose links are resolved.
pub fn workspace_of(folder: &Path) -> &Path {
    if folder.ends_with(EXERCISES) { folder.parent().unwrap_or(folder) } else { folder }
}

/// Whether a file or folder is left by some tool, and is no part of the exercise.
pub fn is_clutter(name: &str) -> bool {
    name.starts_with('.')
        || name.ends_with(".pyc")
        || matches!(name, "__pycache__" | "node_modules" | "venv" | VSCODE_LAUNCHER)
}
