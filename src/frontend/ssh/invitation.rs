//! The commands that guests are sent, as text, JSON and a page.

use std::net::SocketAddr;
use std::str::FromStr;

use serde_json::{Value, json};

use super::Access;
use super::connection::BUNDLE_COMMAND;
use crate::session::Role;
use crate::ui::practice::Invitation;

/// Where guests reach this host, if that is not where it listens.
#[derive(Clone, Debug)]
pub struct Outside {
    pub(super) host: String,
    pub(super) port: Option<u16>,
}

impl Outside {
    /// The first IPv4 address that others may reach. A laptop's name seldom resolves for them.
    pub fn on_this_network() -> Option<Self> {
        let interfaces = if_addrs::get_if_addrs().ok()?;
        let is_reachable = |it: &&if_addrs::Interface| {
            it.ip().is_ipv4() && it.is_oper_up() && !it.is_loopback() && !it.is_link_local()
        };
        Some(Self { host: interfaces.iter().find(is_reachable)?.ip().to_string(), port: None })
    }
}

impl FromStr for Outside {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str =
            "give a host name or address, and a port if it differs, as in example.org:2222";
        let split =
            text.rsplit_once(':').filter(|(host, _)| !host.contains(':') || host.ends_with(']'));
        let (host, port) = split.map_or((text, None), |(host, port)| (host, Some(port)));
        let host = host.trim_matches(['[', ']']);
        // It goes into a command that others paste into their shells.
        let plain = !host.is_empty()
            && !host.starts_with('-')
            && host.chars().all(|c| c.is_ascii_alphanumeric() || ".-_:".contains(c));
        let port = port.map(str::parse).transpose().map_err(|_| FORM)?;
        if plain { Ok(Self { host: host.into(), port }) } else { Err(FORM) }
    }
}

pub struct Invitations {
    listening: SocketAddr,
    host: String,
    port: u16,
    fingerprint: String,
    tokens: Vec<(Role, String)>,
    is_relayed: bool,
}

impl Invitations {
    pub fn new(
        access: &Access,
        listening: SocketAddr,
        outside: Option<Outside>,
        is_relayed: bool,
    ) -> Self {
        let own = if listening.ip().is_unspecified() {
            rustix::system::uname().nodename().to_string_lossy().into()
        } else {
            listening.ip().to_string()
        };
        let Outside { host, port } = outside.unwrap_or(Outside { host: own, port: None });
        let port = port.unwrap_or(listening.port());
        Self {
            listening,
            host,
            port,
            fingerprint: access.fingerprint(),
            tokens: access.tokens(),
            is_relayed,
        }
    }

    /// `-e none` keeps Enter, `~`, `.` from closing the connection.
    fn command(&self, token: &str) -> String {
        format!("ssh -e none -p {} {token}@{}", self.port, self.host)
    }

    /// Each role's name and command.
    fn commands(&self) -> Vec<(String, String)> {
        self.tokens
            .iter()
            .map(|(role, token)| (role.author().to_string(), self.command(token)))
            .collect()
    }

    /// The command with which someone in `role` fetches the recording of a round, or the latest.
    pub fn bundle_command(&self, role: Role, round: Option<usize>) -> Option<String> {
        let (_, token) = self.tokens.iter().find(|(known, _)| *known == role)?;
        let [round, suffix] =
            [" ", "-"].map(|gap| round.map(|it| format!("{gap}{it}")).unwrap_or_default());
        Some(format!(
            "{} {BUNDLE_COMMAND}{round} > interview{suffix}.greenroom",
            self.command(token)
        ))
    }

    fn advice(&self) -> String {
        let local = !self.is_relayed
            && self.listening.ip().is_loopback()
            && self.host == self.listening.ip().to_string();
        if let [(Role::Watcher, _)] = self.tokens[..] {
            return "Send this command to your interviewer: the user name is the secret. They can \
                    watch, point, take notes and run your code, but cannot type. It works until \
                    you leave this exercise."
                .into();
        }
        let reach =
            if local { " Only this machine can connect; see --relay and --listen." } else { "" };
        format!(
            "Send each person their own command: the user name is the secret.{reach} \
             To take the recording home, the candidate adds `{BUNDLE_COMMAND} > interview.greenroom` to theirs."
        )
    }

    pub fn json(&self) -> Value {
        let mut fields = json!({ "port": self.listening.port(), "fingerprint": self.fingerprint });
        if self.is_relayed {
            fields["relay"] = json!({ "host": self.host, "port": self.port });
        }
        for ((role, command), (_, token)) in self.commands().into_iter().zip(&self.tokens) {
            fields[role] = json!({ "user": token, "command": command });
        }
        fields
    }

    pub fn text(&self) -> String {
        let commands: String = self
            .commands()
            .iter()
            .map(|(role, command)| format!("{role:<12} {command}\n"))
            .collect();
        format!("{commands}{:<12} {}\n\n{}", "host key", self.fingerprint, self.advice())
    }

    pub fn for_screen(&self) -> Invitation {
        let commands: String = self
            .commands()
            .iter()
            .map(|(role, command)| format!("**{role}**\\\n`{command}`\n\n"))
            .collect();
        let page = format!("{commands}**host key**\\\n`{}`\n\n{}", self.fingerprint, self.advice());
        Invitation { page, commands: self.commands() }
    }
}
