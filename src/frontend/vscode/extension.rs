//! Packs the embedded extension as a .vsix, which is a zip file, and installs it.

use std::io::{Cursor, Write};
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};
use serde_json::json;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::code::Code;
use crate::ordering::IntoMap;
use crate::toolchain;

const ID: &str = "greenroom.practice";
static SOURCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/vscode/extension");

/// Does nothing if this very extension is among those `installed`.
pub fn install(code: &Code, profile: &Path, package: &[u8], installed: &[String]) -> Result<()> {
    let path = profile.join("greenroom.vsix");
    if installed.iter().any(|id| id == ID) && fs::read(&path).is_ok_and(|old| old == package) {
        return Ok(());
    }
    fs::write(&path, package).with_context(|| format!("cannot write {}", path.display()))?;
    // The file marks a finished installation, so it is removed after a failed one.
    code.install(&[&path])
        .inspect_err(|_| drop(fs::remove_file(&path)))
        .context("cannot install Greenroom's extension")
}

/// The program to start is part of the package and not a setting, so that no exercise's own
/// settings can name another.
pub fn pack(workspace: &Path, python: Option<&Path>) -> Result<Vec<u8>> {
    let mut variables =
        [("GREENROOM_WORKSPACE", workspace.into()), ("GREENROOM_TOOLS", toolchain::folder()?)]
            .into_map();
    variables.extend(python.map(|python| ("GREENROOM_PYTHON", python.into())));
    let launch = json!({
        "command": serde_json::to_value(env::current_exe()?)?,
        "env": serde_json::to_value(variables)?,
    })
    .to_string();
    let files = SOURCE.files().map(|file| (file.path(), file.contents()));
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files.chain([(Path::new("launch.json"), launch.as_bytes())]) {
        zip.start_file(format!("extension/{}", path.display()), SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
