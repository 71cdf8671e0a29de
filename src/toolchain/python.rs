//! Finds the real Python behind whatever `python3` is.
//!
//! A version manager's shim costs more than a whole test run, so the answer is cached under a key
//! made of everything that such a shim reads.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

use super::Fingerprint;
use crate::language::Tool;

const OLDEST: (u32, u32) = (3, 9);
const NAMES: [&str; 9] = [
    "python3",
    "python",
    "python3.15",
    "python3.14",
    "python3.13",
    "python3.12",
    "python3.11",
    "python3.10",
    "python3.9",
];
/// The user's own site-packages are not in `sys.path` until the first install has made them.
const QUESTION: &str = "import json, site, sys; print(json.dumps(dict(\
    executable=sys.executable, version=sys.version_info[:2], \
    path=sys.path + [site.getusersitepackages()] * bool(site.ENABLE_USER_SITE))))";

#[derive(Clone, Serialize, Deserialize)]
pub struct Interpreter {
    pub executable: PathBuf,
    pub version: (u32, u32),
    /// Where it imports from.
    pub path: Vec<PathBuf>,
}

/// The interpreter that runs Python solutions.
pub fn python() -> Result<PathBuf> {
    Ok(interpreter()?.executable)
}

pub fn interpreter() -> Result<Interpreter> {
    let chosen = env::var("GREENROOM_PYTHON").ok().filter(|name| !name.is_empty());
    let names = chosen.as_deref().map_or(NAMES.to_vec(), |name| vec![name]);
    let mut too_old = None;
    for found in names.iter().filter_map(|name| identify(&which::which(name).ok()?)) {
        if found.version >= OLDEST {
            return Ok(found);
        }
        too_old.get_or_insert(found.version);
    }
    let remedy = Tool::Python.remedy();
    match (chosen, too_old) {
        (Some(name), _) => bail!("GREENROOM_PYTHON is `{name}`, which is not Python 3.9 or later"),
        (_, Some((major, minor))) => {
            bail!("Python {major}.{minor} is too old; install 3.9 or later with `{remedy}`")
        }
        _ => bail!(
            "Python 3.9 or later was not found on the PATH; install it with `{remedy}`. In any \
             language, it runs the reference solution and makes the large tests"
        ),
    }
}

fn identify(program: &Path) -> Option<Interpreter> {
    let key = key(program);
    let memo = super::cache_folder().ok().map(|folder| folder.join("python.json"));
    let read = || serde_json::from_slice(&fs::read(memo.as_ref()?).ok()?).ok();
    let mut known: Vec<(String, Interpreter)> = read().unwrap_or_default();
    known.retain(|(_, found)| found.executable.exists());
    if let Some((_, found)) = known.iter().find(|(known, _)| *known == key) {
        return Some(found.clone());
    }
    // Isolated from the current folder, where a json.py could be anyone's.
    let script = format!("import sys; sys.path = [p for p in sys.path if p]; {QUESTION}");
    let answer = Command::new(program).args(["-c", &script]).stdin(Stdio::null()).output().ok()?;
    let found: Interpreter = serde_json::from_slice(&answer.stdout).ok()?;
    known.insert(0, (key, found.clone()));
    known.truncate(NAMES.len() * 2);
    if let Some(memo) = memo {
        // A memo that is unwritten or torn only means asking again.
        let _ = fs::create_dir_all(memo.parent()?);
        let _ = fs::write(memo, serde_json::to_vec(&known).ok()?);
    }
    Some(found)
}

fn key(program: &Path) -> String {
    let mut key = Fingerprint::default();
    key.add(QUESTION).add_installed(program);
    let prefixes = ["PYENV_", "ASDF_", "MISE_", "PYTHONPATH", "PYTHONHOME", "PATH"];
    for (name, value) in env::vars_os() {
        if prefixes.iter().any(|prefix| name.as_encoded_bytes().starts_with(prefix.as_bytes())) {
            key.add(name.as_encoded_bytes()).add(value.as_encoded_bytes());
        }
    }
    let (current, home) = (env::current_dir().unwrap_or_default(), env::home_dir());
    let local = (current.ancestors().chain(home.as_deref())).flat_map(|dir| {
        [".python-version", ".tool-versions", "mise.toml", ".config/mise/config.toml"]
            .map(|name| dir.join(name))
    });
    // pyenv keeps its global choice beside its folder of shims.
    let global = program.ancestors().nth(2).map(|root| root.join("version"));
    for choice in local.chain(global).filter_map(|path| fs::read(path).ok()) {
        key.add(choice);
    }
    key.finish()
}
