//! Runs a job's build steps, and builds the prebuilt folders that jobs share.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use anyhow::Result;

use super::Local;
use super::cache::{self, Slot};
use super::copy::write_tree;
use super::process::Second;
use crate::language::{Limits, Prebuilt, SUPPORT, Step, Tree};
use crate::problem::Group;
use crate::runner::capture::Capture;
use crate::runner::control::Control;
use crate::runner::executor::Ending;
use crate::toolchain::{self, Fingerprint};

const BUILD_LIMITS: Limits = Limits { time: None, silence: None, memory_mb: 4096, overhead_mb: 0 };
const PREBUILD_BUDGET: Duration = Duration::from_secs(300);
/// Prebuilt folders to which unconfined builds add, and which therefore hold pieces of solutions.
const GROWING_FOLDERS: [&str; 2] = ["go", "go-calls"];

impl Local {
    /// Who may share build products. A source can embed any file that its compiler can read, so
    /// what was built beside hidden tests must never be restored for a job without them.
    fn audience(&self, files: &Tree) -> String {
        if self.confinement.is_none() {
            return String::new();
        }
        let mut tests = Fingerprint::default();
        for (path, bytes) in files.iter().filter(|(path, _)| Group::of_path(path).is_some()) {
            tests.add(path).add(bytes);
        }
        tests.finish()
    }

    /// Runs build steps in `dir`, which holds `files`, and gives the ending of the first that does
    /// not succeed.
    pub(super) fn build(
        &self,
        steps: &[Step],
        files: &Tree,
        dir: &Path,
        control: &Control,
    ) -> Result<Option<Ending>> {
        let audience = self.audience(files);
        fs::create_dir_all(dir.join(SUPPORT))?;
        for step in steps {
            // The cache only saves time, so a build goes on without it.
            let slot = step
                .product
                .as_ref()
                .and_then(|product| Slot::of(step, product, dir, &audience).ok());
            if slot.as_ref().is_some_and(|slot| slot.restore().is_ok()) {
                continue;
            }
            let mut printed = Capture::default();
            let mut process = self.start(step, dir, Stdio::null(), Second::Stderr)?;
            let ending = process.watch(None, BUILD_LIMITS, control, &mut |_, bytes| {
                printed.push(bytes);
                None
            })?;
            match ending {
                Ending::Exited(0) => {
                    if let Some(product) = self.confinement.as_ref().and(step.product.as_ref()) {
                        make_executable(&dir.join(&product.path))?;
                    }
                    drop(slot.map(|slot| slot.store()));
                }
                Ending::Stopped(_) => return Ok(Some(ending)),
                _ => return Ok(Some(Ending::Unbuilt(printed.text(&dir.to_string_lossy())))),
            }
        }
        Ok(None)
    }

    /// The path of `prebuilt`, which is built on first use.
    pub(super) fn prebuilt(
        &self,
        prebuilt: &Prebuilt,
        control: &Control,
        on_build: &dyn Fn(),
    ) -> Option<String> {
        // A tools folder that cannot be written only makes runs slower.
        control
            .aside(PREBUILD_BUDGET, |control| self.build_prebuilt(prebuilt, control, on_build))
            .unwrap_or(None)
    }

    fn build_prebuilt(
        &self,
        prebuilt: &Prebuilt,
        control: &Control,
        on_build: &dyn Fn(),
    ) -> Result<Option<String>> {
        let apart = self.confinement.is_some() && GROWING_FOLDERS.contains(&prebuilt.name);
        let name = format!("{}{}", prebuilt.name, if apart { "-confined" } else { "" });
        let versions = toolchain::folder()?.join("kits").join(name);
        let dir = versions.join(cache::prebuilt_key(prebuilt));
        let (built, failed) = (dir.join(".built"), dir.join(".failed"));
        if !built.exists() && !failed.exists() {
            fs::create_dir_all(&versions)?;
            let turn = File::create(versions.with_extension("lock"))?;
            // Rather than wait for whoever is building it, this run does without.
            if turn.try_lock().is_ok() && !built.exists() {
                on_build();
                fs::remove_dir_all(&versions)?;
                write_tree(&dir, &prebuilt.files)?;
                match self.build(&prebuilt.steps, &prebuilt.files, &dir, control)? {
                    None => fs::write(&built, "")?,
                    Some(Ending::Unbuilt(why)) => fs::write(failed, why)?,
                    Some(_) => {}
                }
            }
        }
        Ok(built.exists().then(|| dir.to_str().map(String::from)).flatten())
    }
}

/// Does for a linker what it may not do in confinement.
fn make_executable(product: &Path) -> Result<()> {
    if product.symlink_metadata().is_ok_and(|it| it.is_file()) {
        fs::set_permissions(product, Permissions::from_mode(0o700))?;
    }
    Ok(())
}
