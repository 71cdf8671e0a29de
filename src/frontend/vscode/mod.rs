//! The practice window: an isolated VS Code profile with Greenroom's extension in it.

mod code;
mod extension;
mod profile;
mod settings;
mod window;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::json;

use crate::journal::private_folder;
use crate::language::Language;
use crate::{assist, toolchain};
use code::Code;
pub use profile::Profile;
use settings::Tell;
pub use window::Handoff;

const FOLDER: &str = ".practice-vscode";

/// Whether to go back to the marketplace for extensions that it did not give the last time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marketplace {
    TryAgain,
    TryOnce,
}

/// A profile that is ready to open.
pub struct Prepared {
    pub folder: PathBuf,
    profile: Profile,
    code: Code,
}

/// Builds the profile in `workspace`, or brings it up to date.
pub fn prepare(
    workspace: &Path,
    profile: Profile,
    program: Option<&Path>,
    marketplace: Marketplace,
    tell: Tell,
) -> Result<Prepared> {
    let folder = workspace.join(FOLDER).join(profile.name());
    let program = code::locate(program)?;
    code::require_local(&program)?;
    private_folder(&workspace.join(FOLDER))
        .with_context(|| format!("cannot create {FOLDER} in {}", workspace.display()))?;
    let prepared = Prepared { code: Code::new(program, &folder)?, profile, folder };
    // Exercises in other languages need none, and a run that does says how to get one.
    let python = toolchain::python().inspect_err(|error| tell(&format!("warning: {error:#}"))).ok();
    prepared.configure(python.as_deref(), tell)?;
    let installed = prepared.code.extensions()?;
    let package = extension::pack(workspace, python.as_deref())?;
    extension::install(&prepared.code, &prepared.folder, &package, &installed)?;
    prepared.install_tools(&installed, marketplace, tell)?;
    Ok(prepared)
}

impl Prepared {
    fn configure(&self, python: Option<&Path>, tell: Tell) -> Result<()> {
        let user = self.folder.join(code::USER_DATA).join("User");
        if self.profile == Profile::Own {
            return settings::copy_own(&self.code.own_settings()?, &user, tell);
        }
        let mut rules = self.profile.rules();
        for key in ["python.pythonPath", "python.defaultInterpreterPath"] {
            rules.settings.extend(python.map(|python| (key.into(), json!(python.to_str()))));
        }
        settings::write(&user.join("keybindings.json"), &rules.keybindings())?;
        settings::update(&user.join("settings.json"), tell, |all| all.extend(rules.settings))
    }

    fn install_tools(&self, installed: &[String], policy: Marketplace, tell: Tell) -> Result<()> {
        let mut missing = self.profile.extensions();
        missing.retain(|id| !installed.iter().any(|known| known == id));
        let failed_before = self.folder.join("marketplace-failed");
        if missing.is_empty() {
            return Ok(());
        }
        let names = missing.join(", ");
        if policy == Marketplace::TryAgain || !failed_before.exists() {
            tell(&format!("Installing {names} from the marketplace."));
            let Err(error) = self.code.install(&missing) else { return Ok(()) };
            tell(&format!("warning: the marketplace is out of reach, or refused. {error:#}"));
            fs::write(&failed_before, format!("{error:#}\n"))
                .with_context(|| format!("cannot write {}", failed_before.display()))?;
        }
        let servers = assist::servers(Language::Python, None);
        let servers: Vec<_> = servers.iter().map(assist::Server::name).collect();
        let fallback = match servers.join(" and ") {
            none if none.is_empty() => {
                "For completion and lint, run `greenroom setup python`.".into()
            }
            servers => format!("Completion and lint come from {servers}."),
        };
        tell(&format!(
            "Going on without {names}; `greenroom vscode prepare` tries the marketplace again. \
             {fallback}"
        ));
        Ok(())
    }
}
