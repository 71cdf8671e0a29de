//! Writes VS Code's JSON files, keeping what the user has added to them.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::{Map, Value};

use crate::exercise::read_text;
use crate::text::without_bom;

/// Shows a line of progress or a warning to the user.
pub type Tell<'a> = &'a dyn Fn(&str);

pub fn write(path: &Path, value: &Value) -> Result<()> {
    (fs::create_dir_all(path.parent().unwrap_or(path)))
        .and_then(|()| fs::write(path, format!("{value:#}\n")))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Applies `change` to a file's object. A file that is not plain JSON is kept under another name.
pub fn update(path: &Path, tell: Tell, change: impl FnOnce(&mut Map<String, Value>)) -> Result<()> {
    let old = read_text(path).ok().and_then(|text| serde_json::from_str(without_bom(&text)).ok());
    if old.is_none() && path.exists() {
        let mut names = (1..).map(|number| path.with_added_extension(format!("old-{number}")));
        let kept = names.find(|name| !name.exists()).unwrap_or_default();
        fs::rename(path, &kept).with_context(|| format!("cannot replace {}", path.display()))?;
        tell(&format!(
            "warning: settings with comments or mistakes cannot be merged; yours are now in {}",
            kept.display()
        ));
    }
    let mut object = old.unwrap_or_default();
    change(&mut object);
    write(path, &object.into())
}

/// Copies the user's everyday settings and keys, which are only ever read.
pub fn copy_own(from: &Path, to: &Path, tell: Tell) -> Result<()> {
    if !from.is_dir() {
        tell(&format!("There are no settings in {}, so the defaults apply.", from.display()));
    }
    for name in ["settings.json", "keybindings.json"] {
        let source = from.join(name);
        if source.is_file() {
            (fs::create_dir_all(to).and_then(|()| fs::write(to.join(name), fs::read(&source)?)))
                .with_context(|| format!("cannot copy {}", source.display()))?;
        }
    }
    Ok(())
}
