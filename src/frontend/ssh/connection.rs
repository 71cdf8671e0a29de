//! One SSH connection. It can ask for a seat or for the attempt's bundle; a shell, any other
//! command, subsystems and every kind of forwarding are refused.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use ratatui::layout::Size;
use russh::keys::PublicKey;
use russh::server::{
    Auth, ChannelOpenHandle, Handler, Msg, PublicKeyOffer, Session, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, ChannelWriteHalf, MethodKind, MethodSet, Pty};
use tokio::sync::{Semaphore, mpsc, oneshot};

use super::Access;
use super::guest::{FrameThrottle, FromGuest, Link};
use crate::exercise::Exercise;
use crate::journal::AttemptId;
use crate::review::bundle;
use crate::session::{Right, Role};
use crate::system::Wake;
use crate::ui::theme::Depth;

/// The one command that a guest can give.
pub const BUNDLE_COMMAND: &str = "bundle";

const LARGEST_WINDOW: (u32, u32) = (500, 200);
/// How many of a guest's packets wait for the host before the guest is made to wait.
const INPUT_BACKLOG: usize = 16;
const DOWNLOAD_TIME: Duration = Duration::from_secs(60);
const STDERR: u32 = 1;

/// What a connection asks of the host's thread.
pub enum HostRequest {
    Guest(Link),
    /// For a round of the interview, from 1, or else for the latest.
    BundleRequest(Option<usize>, oneshot::Sender<Result<(Exercise, AttemptId)>>),
}

/// What all connections share.
pub struct ServerState {
    pub access: Access,
    pub to_host: std::sync::mpsc::Sender<HostRequest>,
    pub wake: Wake,
    /// Bundles are made one at a time, since each is held in memory.
    pub bundling: Semaphore,
}

impl ServerState {
    fn send_to_host(&self, request: HostRequest) {
        // If the host has gone, dropping the request ends its connection.
        let _ = self.to_host.send(request);
        (self.wake)();
    }

    async fn bundle(&self, round: Option<usize>) -> Result<Vec<u8>> {
        let (reply, answer) = oneshot::channel();
        self.send_to_host(HostRequest::BundleRequest(round, reply));
        let (exercise, attempt) = answer.await.context("the interview has closed")??;
        tokio::task::spawn_blocking(move || {
            let mut bytes = Vec::new();
            bundle::write(&exercise, attempt, &mut bytes, bundle::Contents::Candidate)
                .map(|()| bytes)
        })
        .await?
    }
}

pub struct Connection {
    state: Arc<ServerState>,
    role: Option<Role>,
    refused: bool,
    on_failure: Option<Box<dyn FnOnce() + Send>>,
    /// The one channel, until it is put to use.
    channel: Option<ChannelWriteHalf<Msg>>,
    /// Notified when the channel is claimed. It is sent a receiver that closes when the request is
    /// done.
    served: Option<oneshot::Sender<oneshot::Receiver<()>>>,
    size: Option<Size>,
    erase_byte: Option<u8>,
    /// The variables that decide the colours.
    environment: HashMap<&'static str, String>,
    input: Option<mpsc::Sender<FromGuest>>,
}

impl Connection {
    pub fn new(
        state: Arc<ServerState>,
        served: oneshot::Sender<oneshot::Receiver<()>>,
        on_failure: Box<dyn FnOnce() + Send>,
    ) -> Self {
        let (served, on_failure) = (Some(served), Some(on_failure));
        Self {
            state,
            role: None,
            refused: false,
            on_failure,
            channel: None,
            served,
            size: None,
            erase_byte: None,
            environment: HashMap::new(),
            input: None,
        }
    }

    fn authenticate(&mut self, user: &str, key: Option<&PublicKey>) -> (Auth, Option<Role>) {
        let role = self.state.access.admit(user, key);
        self.refused |= role.is_none();
        let methods = Some(MethodSet::from(&[MethodKind::PublicKey][..]));
        (
            role.map_or(
                Auth::Reject { proceed_with_methods: methods, partial_success: false },
                |_| Auth::Accept,
            ),
            role,
        )
    }

    fn log_in(&mut self, user: &str, key: Option<&PublicKey>) -> Auth {
        let auth;
        (auth, self.role) = self.authenticate(user, key);
        auth
    }

    /// Claims the channel for a request. Dropping the sender that comes with it hangs up.
    fn claim(
        &mut self,
        id: ChannelId,
        session: &mut Session,
    ) -> Result<(Role, ChannelWriteHalf<Msg>, oneshot::Sender<()>)> {
        let ((role, channel), served) = self
            .role
            .zip(self.channel.take())
            .zip(self.served.take())
            .context("one request a connection")?;
        let (hang_up, hung_up) = oneshot::channel();
        let _ = served.send(hung_up);
        session.channel_success(id)?;
        Ok((role, channel, hang_up))
    }

    async fn pass_on(&mut self, message: FromGuest) {
        if let Some(input) = &self.input
            && input.send(message).await.is_ok()
        {
            (self.state.wake)();
        }
    }
}

fn window(columns: u32, rows: u32) -> Size {
    let side = |asked: u32, usual: u32, largest: u32| if asked == 0 { usual } else { asked.min(largest) } as u16;
    Size::new(side(columns, 80, LARGEST_WINDOW.0), side(rows, 24, LARGEST_WINDOW.1))
}

/// Ends a channel as a command does: with its output, or with an error message and status 2.
async fn close_channel(
    channel: ChannelWriteHalf<Msg>,
    outcome: Result<Vec<u8>, String>,
) -> Result<(), russh::Error> {
    let status = if outcome.is_ok() { 0 } else { 2 };
    match outcome {
        Ok(bytes) => channel.data_bytes(bytes).await?,
        Err(message) => {
            channel.extended_data_bytes(STDERR, format!("greenroom: {message}\r\n")).await?
        }
    }
    channel.exit_status(status).await?;
    channel.eof().await?;
    channel.close().await
}

impl Handler for Connection {
    type Error = anyhow::Error;

    async fn auth_none(&mut self, user: &str) -> Result<Auth> {
        Ok(self.log_in(user, None))
    }

    async fn auth_publickey_offered(
        &mut self,
        user: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Result<Auth> {
        Ok(self.authenticate(user, Some(offer.public_key)).0)
    }

    async fn auth_publickey(&mut self, user: &str, key: VerifiedPublicKey<'_>) -> Result<Auth> {
        Ok(self.log_in(user, Some(key.public_key)))
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<()> {
        if self.channel.is_none() && self.served.is_some() {
            self.channel = Some(channel.split().1);
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        id: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        modes: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<()> {
        self.size = Some(window(columns, rows));
        let erase = modes.iter().find(|(mode, _)| *mode == Pty::VERASE);
        self.erase_byte = erase.and_then(|&(_, byte)| u8::try_from(byte).ok());
        self.environment.insert("TERM", term.into());
        Ok(session.channel_success(id)?)
    }

    async fn env_request(
        &mut self,
        id: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<()> {
        let wanted = ["COLORTERM", "NO_COLOR"].into_iter().find(|wanted| *wanted == name);
        self.environment.extend(wanted.map(|name| (name, value.into())));
        Ok(session.channel_success(id)?)
    }

    /// This is what plain `ssh` asks for. It gets the practice screen, and no shell.
    async fn shell_request(&mut self, id: ChannelId, session: &mut Session) -> Result<()> {
        let (role, channel, hang_up) = self.claim(id, session)?;
        let Some(size) = self.size else {
            tokio::spawn(close_channel(
                channel,
                Err("the interview needs a terminal; run ssh in one, or add -tt".into()),
            ));
            return Ok(());
        };
        let ((keys, input), (output, mut frames)) =
            (mpsc::channel(INPUT_BACKLOG), mpsc::unbounded_channel::<Vec<u8>>());
        let (throttle, depth) = (
            Arc::<FrameThrottle>::default(),
            Depth::of(|name| self.environment.get(name).cloned()),
        );
        self.input = Some(keys);
        self.state.send_to_host(HostRequest::Guest(Link {
            role,
            size,
            erase_byte: self.erase_byte,
            depth,
            input,
            output,
            throttle: throttle.clone(),
            _hang_up: hang_up,
        }));
        let wake = self.state.wake.clone();
        tokio::spawn(async move {
            while let Some(frame) = frames.recv().await {
                channel.data_bytes(frame).await?;
                if throttle.sent() {
                    wake();
                }
            }
            close_channel(channel, Ok(Vec::new())).await
        });
        Ok(())
    }

    async fn exec_request(
        &mut self,
        id: ChannelId,
        command: &[u8],
        session: &mut Session,
    ) -> Result<()> {
        let (role, channel, mut hang_up) = self.claim(id, session)?;
        let rest = str::from_utf8(command).ok().and_then(|it| it.strip_prefix(BUNDLE_COMMAND));
        let round = rest.and_then(|it| it.strip_prefix(' ')?.parse().ok());
        let refusal = if rest != Some("") && round.is_none() {
            Some(format!(
                "there is no shell here; give no command to join, or `{BUNDLE_COMMAND}` for the recording"
            ))
        } else if !role.may(Right::Work) {
            Some(
                if role == Role::Observer {
                    "observers cannot take the recording"
                } else {
                    "the recording is the host's own; ask them for it"
                }
                .into(),
            )
        } else {
            self.size.map(|_| {
                "a terminal would garble the bundle; run ssh with -T and send it to a file".into()
            })
        };
        let state = self.state.clone();
        tokio::spawn(async move {
            let outcome = match refusal {
                Some(refusal) => Err(refusal),
                None => {
                    let _turn = state.bundling.acquire().await;
                    state.bundle(round).await.map_err(|error| format!("{error:#}"))
                }
            };
            let ended = close_channel(channel, outcome).await;
            // The last of the bundle may still be on its way, so it is for the client to hang up.
            let _ = tokio::time::timeout(DOWNLOAD_TIME, hang_up.closed()).await;
            ended
        });
        Ok(())
    }

    async fn subsystem_request(
        &mut self,
        id: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<()> {
        Ok(session.channel_failure(id)?)
    }

    async fn x11_request(
        &mut self,
        id: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<()> {
        Ok(session.channel_failure(id)?)
    }

    async fn data(&mut self, _: ChannelId, data: &[u8], _: &mut Session) -> Result<()> {
        self.pass_on(FromGuest::Bytes(data.into())).await;
        Ok(())
    }

    async fn window_change_request(
        &mut self,
        _: ChannelId,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &mut Session,
    ) -> Result<()> {
        self.pass_on(FromGuest::Resize(window(columns, rows))).await;
        Ok(())
    }

    async fn channel_close(&mut self, _: ChannelId, _: &mut Session) -> Result<()> {
        self.input = None;
        (self.state.wake)();
        Ok(())
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if self.input.take().is_some() {
            (self.state.wake)();
        }
        if self.refused
            && self.role.is_none()
            && let Some(on_failure) = self.on_failure.take()
        {
            on_failure();
        }
    }
}
