//! A hosted interview on loopback, and the real OpenSSH client pointed at it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::Value;

use super::counter::NAME;
use super::{Terminal, Workspace};

/// A headless host, and its invitations.
pub struct Host<'a> {
    workspace: &'a Workspace,
    pub process: Child,
    pub invitations: Value,
}

impl<'a> Host<'a> {
    pub fn start(workspace: &'a Workspace, flags: &[&str]) -> Self {
        Self::of(workspace, workspace.command(&["host", NAME]).args(flags))
    }

    /// Runs a `greenroom host` command.
    pub fn of(workspace: &'a Workspace, command: &mut Command) -> Self {
        command.args(["--headless", "--json", "--listen", "127.0.0.1:0"]);
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        Self { workspace, process, invitations: serde_json::from_str(&line).unwrap() }
    }

    pub fn port(&self) -> u16 {
        self.invitations["port"].as_u64().unwrap() as u16
    }

    pub fn token(&self, role: &str) -> &str {
        self.invitations[role]["user"].as_str().unwrap()
    }

    /// `ssh` or `sftp`, with none of the user's own settings or keys.
    pub fn client(&self, program: &str) -> Command {
        Self::client_with(self.workspace, &self.invitations, program)
    }

    fn client_with(workspace: &Workspace, invitations: &Value, program: &str) -> Command {
        let mut command = workspace.program(program);
        let known_hosts =
            format!("UserKnownHostsFile={}", workspace.outside("known_hosts").display());
        command.args([
            "-F",
            "/dev/null",
            "-o",
            &known_hosts,
            "-o",
            &format!("Port={}", invitations.get("relay").unwrap_or(invitations)["port"]),
        ]);
        for option in [
            "StrictHostKeyChecking=accept-new",
            "BatchMode=yes",
            "IdentitiesOnly=yes",
            "IdentityFile=none",
            "SendEnv=COLORTERM",
        ] {
            command.args(["-o", option]);
        }
        command.env_remove("SSH_AUTH_SOCK");
        command
    }

    /// The role's invitation as it is printed, with `options` in front.
    pub fn ssh(&self, role: &str, options: &[&str]) -> Command {
        Self::ssh_with(self.workspace, &self.invitations, role, options)
    }

    /// The same, for the `invitations` of a host that was started some other way.
    pub fn ssh_with(
        workspace: &Workspace,
        invitations: &Value,
        role: &str,
        options: &[&str],
    ) -> Command {
        let mut command = Self::client_with(workspace, invitations, "ssh");
        command
            .args(options)
            .args(invitations[role]["command"].as_str().unwrap().split(' ').skip(1));
        command
    }

    /// Joins a host that keeps its guests in the lobby.
    pub fn enter_lobby(&self, role: &str) -> Terminal {
        let mut terminal = Terminal::spawn(&self.ssh(role, &[]), 140, 40);
        terminal.shows("Greenroom lobby");
        terminal
    }

    /// Runs the role's command with `words` after it, and saves its output in the workspace.
    pub fn fetch(&self, role: &str, words: &str, file: &str) {
        let output = self.ssh(role, &[]).args(words.split(' ')).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        self.workspace.write(file, output.stdout);
    }

    pub fn join(&self, role: &str, columns: u16, rows: u16) -> Terminal {
        let mut terminal = Terminal::spawn(&self.ssh(role, &[]), columns, rows);
        terminal.shows("Ctrl+P");
        terminal
    }
}

impl Drop for Host<'_> {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
