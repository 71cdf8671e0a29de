//! Installs pinned tools into Greenroom's own folder, with the user's pip and npm.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

use super::servers::{missing_servers, not_installed};
use super::version::package_version;
use super::{find, folder, python};
use crate::language::{Language, Tool};

const PYTEST: &str = "pytest==9.2.0";
/// The last pytest that runs on Python 3.9.
const PYTEST_FOR_3_9: &str = "pytest==8.4.2";
const PYTHON_SERVERS: [&str; 2] = ["ty==1.5.0", "ruff==0.17.8"];
const NODE_PACKAGES: [(&str, &str); 4] = [
    ("jest", "30.5.2"),
    ("@swc/core", "1.16.32"),
    ("typescript", "5.9.3"),
    ("typescript-language-server", "4.4.1"),
];
const INTELEPHENSE: (&str, &str) = ("intelephense", "1.14.4");
/// How many of an installer's last lines explain its failure.
const LINES_KEPT: usize = 12;

/// Installs what pip or npm can. If a system package is missing, the error has its command.
pub fn install(language: Language, progress: &mut dyn FnMut(&str)) -> Result<()> {
    let needed = Tool::needed_for(language, language.facts().frameworks().last().copied());
    if needed.contains(&Tool::Python) {
        install_python(progress)?;
    }
    if needed.contains(&Tool::Node) {
        install_node(&NODE_PACKAGES, progress)?;
    }
    let missing = needed.iter().filter(|tool| **tool != Tool::Pytest && tool.installed().is_err());
    let mut commands: Vec<_> = missing.map(|tool| tool.remedy()).collect();
    commands.dedup();
    if !commands.is_empty() {
        bail!("{language} needs system packages; run:\n  {}", commands.join("\n  "));
    }
    needed.into_iter().try_for_each(|tool| tool.locate().map(drop))?;
    // Tests run without a language server, so failing to get one is no error.
    for server in missing_servers(language) {
        if let Err(error) = install_server(server, progress) {
            log::info!("{server} was not installed: {error:#}");
            progress(&not_installed(server));
        }
    }
    Ok(())
}

/// Installs a language server, where a package manager can do so for this user alone.
fn install_server(server: &str, progress: &mut dyn FnMut(&str)) -> Result<()> {
    let command = |program, arguments: &[&str]| -> Result<Command> {
        let mut command = Command::new(find(program).context("no package manager")?);
        command.args(arguments);
        Ok(command)
    };
    match server {
        "intelephense" => install_node(&[INTELEPHENSE], progress),
        "rust-analyzer" => {
            progress("Installing rust-analyzer");
            relay(
                command("rustup", &["component", "add", "rust-analyzer", "rust-src"])?,
                &mut |_| {},
            )
        }
        "gopls" => {
            progress("Installing gopls");
            let mut go = command("go", &["install", "golang.org/x/tools/gopls@latest"])?;
            go.env("GOBIN", folder()?.join("go/bin"));
            relay(go, &mut |_| {})
        }
        _ => bail!("it is a system package"),
    }
}

fn install_python(progress: &mut dyn FnMut(&str)) -> Result<()> {
    let environment = folder()?.join("python");
    let own_python = environment.join("bin/python");
    // An upgrade of the system's Python leaves a dead link here.
    if !own_python.exists() || !environment.join("bin/pip").exists() {
        progress("Creating a Python environment");
        let mut venv = Command::new(python()?);
        venv.args(["-I", "-m", "venv", "--clear"]).arg(&environment);
        relay(venv, progress)
            .with_context(|| format!("cannot create it; try `{}`", Tool::Python.remedy()))?;
    }
    let pytest = if python::interpreter()?.version < (3, 10) { PYTEST_FOR_3_9 } else { PYTEST };
    let pins = [&[pytest][..], &PYTHON_SERVERS].concat();
    progress(&format!("Installing {}", pins.join(", ")));
    let mut pip = Command::new(own_python);
    pip.args(["-m", "pip", "install", "--disable-pip-version-check", "--no-input"]).args(pins);
    pip.current_dir(environment);
    relay(pip, progress).context("pip failed; check the network and try again")
}

fn install_node(packages: &[(&str, &str)], progress: &mut dyn FnMut(&str)) -> Result<()> {
    if let Ok(node) = Tool::Node.installed() {
        Tool::Node.require_minimum(&node)?;
    }
    let project = folder()?.join("node");
    let installed = |(name, version): &(&str, &str)| {
        package_version(&project.join("node_modules").join(name)).is_some_and(|it| it == *version)
    };
    // npm writes its lock file last, so an interrupted installation has none.
    if packages.iter().all(installed) && project.join("package-lock.json").exists() {
        return Ok(());
    }
    let npm = find("npm")
        .with_context(|| format!("npm was not found; install it with `{}`", Tool::Node.remedy()))?;
    fs::create_dir_all(&project).with_context(|| format!("cannot create {}", project.display()))?;
    // npm removes whatever this file stops naming, so it is written only once.
    if !project.join("package.json").exists() {
        fs::write(project.join("package.json"), r#"{"private": true}"#)?;
    }
    let pins: Vec<_> = packages.iter().map(|(name, version)| format!("{name}@{version}")).collect();
    progress(&format!("Installing {}", pins.join(", ")));
    let mut command = Command::new(npm);
    command.args(["install", "--save-exact", "--no-audit", "--no-fund", "--ignore-scripts"]);
    command.args(pins).current_dir(project);
    relay(command, progress).context("npm failed; check the network and try again")
}

/// Runs an installer, passing on each line that it prints.
fn relay(mut command: Command, progress: &mut dyn FnMut(&str)) -> Result<()> {
    let (reader, writer) = std::io::pipe()?;
    let mut child =
        command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer).spawn()?;
    // The command holds the writing end, which must close for the reading to end.
    drop(command);
    let mut lines = Vec::new();
    for line in BufReader::new(reader).split(b'\n') {
        let line = String::from_utf8_lossy(&line?).trim().to_owned();
        if !line.is_empty() {
            progress(&line);
            lines.push(line);
        }
    }
    ensure!(child.wait()?.success(), lines[lines.len().saturating_sub(LINES_KEPT)..].join("\n"));
    Ok(())
}
