//! VS Code's command line, always pointed at the practice profile's own folders.

use std::ffi::OsStr;
use std::io::{Read, Seek};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, bail, ensure};
use rustix::process::{Pid, Signal, kill_process_group};

use crate::system::os;
use crate::toolchain::{self, Fingerprint};

pub const USER_DATA: &str = "user-data";
const EXTENSIONS: &str = "extensions";
const OLDEST: (u32, u32) = (1, 100);
/// A marketplace behind a firewall may never answer at all.
const TIMEOUT: Duration = Duration::from_secs(180);
/// VS Code puts a socket in its user data, and a socket's whole path must fit 103 bytes.
const LONGEST_USER_DATA: usize = 80;

const COMMANDS: [&str; 3] = ["code", "codium", "code-insiders"];

pub struct Code {
    pub program: PathBuf,
    user_data: PathBuf,
    extensions: PathBuf,
}

/// The `named` program, or else the installed VS Code or VSCodium.
pub fn locate(named: Option<&Path>) -> Result<PathBuf> {
    if let Some(named) = named {
        let bundle =
            ["code", "codium"].map(|name| named.join("Contents/Resources/app/bin").join(name));
        let found = which::which(named).ok().or(bundle.into_iter().find(|path| path.is_file()));
        let found = found.with_context(|| {
            format!("{} is not a program; give --code VS Code's `code` command", named.display())
        })?;
        return Ok(std::path::absolute(found)?);
    }
    let mut places = os::vscode_commands().into_iter();
    let on_path = COMMANDS.into_iter().find_map(|name| which::which(name).ok());
    on_path.or_else(|| places.find(|path| path.is_file())).context(
        "VS Code was not found; install it or VSCodium, or name its `code` command with --code PATH",
    )
}

/// Refuses a command that hands its work to VS Code on another system. Such a command drops
/// `--user-data-dir` and `--extensions-dir`, so it must not be run at all.
pub fn require_local(program: &Path) -> Result<()> {
    let real = program.canonicalize().unwrap_or_else(|_| program.into());
    // On Windows, the script for WSL has `code.cmd` beside it.
    let is_for_windows = real.with_extension("cmd").is_file()
        || real.extension().is_some_and(|end| end.eq_ignore_ascii_case("exe"));
    let what = if is_for_windows {
        "starts VS Code for Windows from WSL"
    } else if real.parent().is_some_and(|folder| folder.ends_with("remote-cli")) {
        "belongs to a remote VS Code window (WSL, SSH or a container)"
    } else {
        return Ok(());
    };
    bail!(
        "{} {what}. It cannot use a separate profile, so Greenroom's extensions would land in \
         your everyday set-up. Use `greenroom practice NAME` in this terminal, or install VS Code \
         for Linux here and name it with --code PATH",
        program.display()
    )
}

impl Code {
    /// Refuses a version that is too old for the extension.
    pub fn new(program: PathBuf, profile: &Path) -> Result<Self> {
        let (user_data, extensions) = (profile.join(USER_DATA), profile.join(EXTENSIONS));
        for folder in [&user_data, &extensions] {
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot create {}", folder.display()))?;
        }
        let code = Self { program, user_data: shortened(user_data), extensions };
        let name = code.program.display();
        let (major, minor) = version_in(&code.call(["--version"])?).with_context(|| {
            format!("{name} does not tell a VS Code version; name the `code` command with --code")
        })?;
        ensure!(
            (major, minor) >= OLDEST,
            "{name} is VS Code {major}.{minor}; update it to {}.{} or later",
            OLDEST.0,
            OLDEST.1
        );
        Ok(code)
    }

    /// The ids of the profile's extensions, in lower case.
    pub fn extensions(&self) -> Result<Vec<String>> {
        Ok(self.call(["--list-extensions"])?.lines().map(|id| id.trim().to_lowercase()).collect())
    }

    /// Installs extensions by id or from files, without the packs that they recommend.
    pub fn install(&self, extensions: &[impl AsRef<OsStr>]) -> Result<()> {
        let each = extensions.iter().flat_map(|id| ["--install-extension".as_ref(), id.as_ref()]);
        let from_marketplace = extensions.iter().any(|id| Path::new(id).is_relative());
        let option =
            if from_marketplace { "--do-not-include-pack-dependencies" } else { "--force" };
        self.call(each.chain([option.as_ref()])).map(drop)
    }

    /// Opens a workspace file, and returns once VS Code has taken over.
    pub fn open(&self, workspace: &Path, disabled: &[String]) -> Result<()> {
        let quiet = [
            "--new-window",
            "--disable-workspace-trust",
            "--disable-telemetry",
            "--skip-welcome",
            "--skip-release-notes",
            "--sync",
            "off",
        ];
        let disabled = disabled.iter().flat_map(|id| ["--disable-extension", id]);
        let options = quiet.into_iter().chain(disabled).map(OsStr::new);
        self.call(options.chain([workspace.as_os_str()])).map(drop)
    }

    /// The folder in which this editor keeps the user's everyday settings.
    pub fn own_settings(&self) -> Result<PathBuf> {
        let product = match self.program.file_name().and_then(OsStr::to_str) {
            Some("codium") => "VSCodium",
            Some("code-insiders") => "Code - Insiders",
            _ => "Code",
        };
        Ok(os::application_settings_folder()?.join(product).join("User"))
    }

    /// Returns what the command printed.
    fn call(&self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Result<String> {
        let name = self.program.display();
        // Not a pipe, which a window that the command leaves running would hold open.
        let mut log = tempfile::tempfile()?;
        let mut child = Command::new(&self.program)
            .args([OsStr::new("--user-data-dir"), self.user_data.as_ref()])
            .args([OsStr::new("--extensions-dir"), self.extensions.as_ref()])
            .args(arguments)
            // Inside VS Code's terminal, this would send the command to the user's own window.
            .env_remove("VSCODE_IPC_HOOK_CLI")
            // Under WSL, VS Code for Linux would stop to ask whether it is really wanted.
            .env("DONT_PROMPT_WSL_INSTALL", "1")
            .stdin(Stdio::null())
            .stdout(log.try_clone()?)
            .stderr(log.try_clone()?)
            .process_group(0)
            .spawn()
            .with_context(|| format!("cannot start {name}"))?;
        let deadline = Instant::now() + TIMEOUT;
        while child.try_wait()?.is_none() {
            if Instant::now() > deadline {
                kill_process_group(Pid::from_child(&child), Signal::KILL)?;
                child.wait()?;
                bail!("{name} did not finish within {} seconds", TIMEOUT.as_secs());
            }
            thread::sleep(Duration::from_millis(10));
        }
        let mut printed = Vec::new();
        log.rewind().and_then(|()| log.read_to_end(&mut printed))?;
        let printed = String::from_utf8_lossy(&printed);
        ensure!(child.wait()?.success(), "{name} failed:\n{}", printed.trim_end());
        Ok(printed.into())
    }
}

/// A path that is too long is reached through a link in the cache folder.
fn shortened(user_data: PathBuf) -> PathBuf {
    let link = || {
        let mut name = Fingerprint::default();
        name.add(user_data.as_os_str().as_encoded_bytes());
        let folder = toolchain::cache_folder().ok()?;
        let link = folder.join(format!("code-{}", &name.finish()[..12]));
        if fs::read_link(&link).ok().as_ref() != Some(&user_data) {
            fs::create_dir_all(folder).ok()?;
            std::os::unix::fs::symlink(&user_data, &link).ok()?;
        }
        Some(link)
    };
    if user_data.as_os_str().len() <= LONGEST_USER_DATA {
        return user_data;
    }
    link().unwrap_or(user_data)
}

/// The last version that is printed, since code-server puts its own before VS Code's.
fn version_in(printed: &str) -> Option<(u32, u32)> {
    printed.split_whitespace().rev().find_map(|word| {
        let [major, minor, _] = word.splitn(3, '.').collect::<Vec<_>>()[..] else { return None };
        Some((major.parse().ok()?, minor.parse().ok()?))
    })
}

#[cfg(test)]
mod tests {
    use super::version_in;

    #[test]
    fn the_version_is_found_in_what_each_build_prints() {
        for (printed, version) in [
            ("1.104.2\ne3a5acf\narm64\n", Some((1, 104))),
            ("1.105.0-insider\n03c265b\nx64\n", Some((1, 105))),
            ("4.114.0 9d2f with Code 1.114.0\n", Some((1, 114))),
            ("usage: code [options]", None),
        ] {
            assert_eq!(version_in(printed), version);
        }
    }
}
