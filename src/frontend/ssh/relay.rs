//! Keeps a tunnel open from a public machine to the server, so that guests can get past NAT. The
//! relay carries only encrypted traffic.

use std::net::{Ipv4Addr, SocketAddr};
use std::process::Stdio;
use std::str::FromStr;
use std::sync::mpsc::{self, Receiver};
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio::net::TcpStream;
use tokio::process::Command;
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep, timeout};

use super::invitation::Outside;
use crate::system::{CleanupGuard, Wake, spawn_thread};
use crate::text::printable;

const RETRY_PAUSE: Duration = Duration::from_secs(1);
/// A relay may hold the old port for a while. After this long, any port will do.
const PORT_PATIENCE: Duration = Duration::from_secs(120);
/// bore's client does not notice a dead network, so the tunnel is tried from outside this often.
const PROBE_INTERVAL: Duration = Duration::from_secs(10);
const FAILED_PROBES: usize = 3;
const SSH_OPTIONS: [&str; 7] = [
    "BatchMode=yes",
    "ConnectTimeout=10",
    "ControlPath=none",
    "ExitOnForwardFailure=yes",
    // At this level ssh says when a forwarding has been granted.
    "LogLevel=DEBUG1",
    "ServerAliveInterval=10",
    "ServerAliveCountMax=3",
];

#[derive(Clone, Debug)]
pub struct RelayTarget {
    /// The relay, and the port that guests are to use, if that matters.
    public: Outside,
    /// What `ssh` is given as its destination; `None` for a bore server.
    ssh_destination: Option<String>,
}

impl FromStr for RelayTarget {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "give a bore server as HOST[:PORT], or an ssh account as \
            USER@HOST[:PORT] or ssh://[USER@]HOST[:SSH_PORT]";
        let url = text.strip_prefix("ssh://");
        let rest = url.or(text.strip_prefix("bore://")).unwrap_or(text).trim_end_matches('/');
        let (user, address) =
            rest.rsplit_once('@').map_or((None, rest), |(user, it)| (Some(user), it));
        let is_plain = |c: char| c.is_alphanumeric() || "._-".contains(c);
        if user.is_some_and(|it| it.is_empty() || it.starts_with('-') || !it.chars().all(is_plain))
        {
            return Err(FORM);
        }
        let public: Outside = address.parse().map_err(|_| FORM)?;
        Ok(match (url, user) {
            (Some(_), _) => Self {
                public: Outside { port: None, ..public },
                ssh_destination: Some(format!("ssh://{rest}")),
            },
            (None, Some(user)) => {
                Self { ssh_destination: Some(format!("{user}@{}", public.host)), public }
            }
            (None, None) => Self { public, ssh_destination: None },
        })
    }
}

pub enum RelayEvent {
    /// Guests can now connect to this port of the relay.
    Connected(u16),
    /// An open tunnel has closed, and is being opened again.
    Lost(String),
    /// The first tunnel could not be opened. Nothing more is tried.
    Failed(String),
}

pub struct Relay {
    host: String,
    events: Receiver<RelayEvent>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Relay {
    /// It asks for the `earlier_port`, unless the target names a port, and settles for any other.
    pub fn start(
        target: RelayTarget,
        mut server: SocketAddr,
        earlier_port: Option<u16>,
        wake: Wake,
    ) -> Result<Self> {
        if server.ip().is_unspecified() {
            server.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let ((sender, events), (stop, stopped)) = (mpsc::channel(), oneshot::channel());
        let host = target.public.host.clone();
        let thread = spawn_thread(move || {
            let tell = |event| {
                let _ = sender.send(event);
                wake();
            };
            runtime.block_on(async {
                tokio::select! {
                    () = keep_open(&target, server, earlier_port, &tell) => {}
                    _ = stopped => {}
                }
            });
            // A name lookup may still be waiting for its answer.
            runtime.shutdown_background();
        });
        Ok(Self { host, events, running: Some((stop, thread)) })
    }

    pub fn host(&self) -> &str {
        &self.host
    }

    pub fn poll(&self) -> Option<RelayEvent> {
        self.events.try_recv().ok()
    }

    pub fn wait(&self) -> RelayEvent {
        self.events.recv().unwrap_or_else(|_| RelayEvent::Failed("the relay has stopped".into()))
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

/// Asks for the same port each time, so that the invitations stay valid.
async fn keep_open(
    target: &RelayTarget,
    server: SocketAddr,
    earlier_port: Option<u16>,
    tell: &dyn Fn(RelayEvent),
) {
    let mut port = target.public.port.or(earlier_port).unwrap_or(0);
    let mut lost_at = None::<Instant>;
    for round in 0_u64.. {
        // After a long absence, every other try takes whichever port is free.
        let takes_any =
            lost_at.is_some_and(|time| time.elapsed() > PORT_PATIENCE) && round % 2 == 1;
        let (wanted, mut was_open) = (if takes_any { 0 } else { port }, false);
        let mut opened = |granted| {
            (port, was_open) = (granted, true);
            tell(RelayEvent::Connected(granted));
        };
        let ending = match &target.ssh_destination {
            Some(destination) => through_ssh(destination, wanted, server, &mut opened).await,
            None => through_bore(&target.public.host, wanted, server, &mut opened).await,
        };
        let reason =
            ending.map_or_else(|error| format!("{error:#}"), |()| "it closed the tunnel".into());
        let reason = printable(&reason).into_owned();
        if was_open {
            lost_at = Some(Instant::now());
            tell(RelayEvent::Lost(reason));
        } else if lost_at.is_none() && target.public.port.is_none() && port != 0 {
            // The earlier port may be taken, or may be another relay's.
            port = 0;
            continue;
        } else if lost_at.is_none() {
            let advice = match target.ssh_destination {
                Some(_) => "see that ssh can log in there without a question",
                None => "see that `bore server` runs there, and set BORE_SECRET if it has a secret",
            };
            let host = &target.public.host;
            return tell(RelayEvent::Failed(format!(
                "cannot open a tunnel through {host}: {reason}; {advice}"
            )));
        }
        sleep(RETRY_PAUSE).await;
    }
}

async fn through_bore(
    host: &str,
    port: u16,
    server: SocketAddr,
    opened: &mut dyn FnMut(u16),
) -> Result<()> {
    let (secret, address) = (std::env::var("BORE_SECRET").ok(), server.ip().to_string());
    let client =
        bore_cli::client::Client::new(&address, server.port(), host, port, secret.as_deref())
            .await?;
    let port = client.remote_port();
    opened(port);
    tokio::select! {
        ending = client.listen() => ending,
        () = until_unreachable(host, port) => bail!("it does not answer"),
    }
}

async fn until_unreachable(host: &str, port: u16) {
    let mut failures = 0;
    while failures < FAILED_PROBES {
        sleep(PROBE_INTERVAL).await;
        let greeting = async { TcpStream::connect((host, port)).await?.read_u8().await };
        let has_answered = matches!(timeout(PROBE_INTERVAL, greeting).await, Ok(Ok(_)));
        failures = if has_answered { 0 } else { failures + 1 };
    }
}

async fn through_ssh(
    destination: &str,
    port: u16,
    server: SocketAddr,
    opened: &mut dyn FnMut(u16),
) -> Result<()> {
    let command = std::env::var("GREENROOM_SSH").unwrap_or("ssh".into());
    let words = shell_words::split(&command).context("GREENROOM_SSH is not a command")?;
    let (program, arguments) = words.split_first().context("GREENROOM_SSH is empty")?;
    // It ends ssh when this tunnel is dropped, and if Greenroom is killed.
    let guard = CleanupGuard::new("kill 0", "".as_ref())?;
    let mut ssh = Command::new(program)
        .args(arguments)
        .args(SSH_OPTIONS.iter().flat_map(|option| ["-o", option]))
        .args(["-N", "-R", &format!("*:{port}:{server}"), destination])
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .process_group(guard.process_group())
        .spawn()
        .with_context(|| format!("cannot start {program}"))?;
    let mut lines = BufReader::new(ssh.stderr.take().context("ssh has no output")?).lines();
    let mut complaint = "ssh has ended".to_owned();
    while let Some(line) = lines.next_line().await? {
        let allocated =
            line.strip_prefix("Allocated port ").and_then(|it| it.split(' ').next()?.parse().ok());
        if let Some(granted) = allocated {
            opened(granted);
        } else if port != 0 && line.contains("remote forward success") {
            opened(port);
        } else if !["debug", "OpenSSH", "Authenticated", "Transferred", "Bytes per"]
            .iter()
            .any(|it| line.starts_with(it))
        {
            complaint = line;
        }
    }
    ssh.wait().await?;
    Err(anyhow!(complaint))
}
