//! Accepts connections on a thread of its own, with limits on their number and on failed logins.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use anyhow::Result;
use russh::server::{Config, start_stream};
use russh::{MethodKind, MethodSet};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::Access;
use super::connection::{Connection, HostRequest, ServerState};
use crate::system::{Wake, spawn_thread};

const MOST_CONNECTIONS: usize = 64;
/// How many of those may still be logging in, so that strangers cannot crowd the guests out.
const MOST_HANDSHAKES: usize = 24;
/// From connecting to taking a seat. It includes a person checking the host key's fingerprint.
const HANDSHAKE_TIME: Duration = Duration::from_secs(30);
/// An address with this many failed logins within the time is turned away.
const FAILURE_LIMIT: (usize, Duration) = (10, Duration::from_secs(60));
const FAILURES_REMEMBERED: usize = 1024;
/// How long a last message has to reach a guest.
const CLOSING_TIME: Duration = Duration::from_secs(1);

#[derive(Default)]
struct Failures(Mutex<VecDeque<(IpAddr, Instant)>>);

impl Failures {
    fn add(&self, address: IpAddr) {
        let mut recent = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        recent.truncate(FAILURES_REMEMBERED);
        recent.push_front((address, Instant::now()));
    }

    fn blocks(&self, address: IpAddr) -> bool {
        let recent = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        recent
            .iter()
            .filter(|(from, when)| *from == address && when.elapsed() < FAILURE_LIMIT.1)
            .count()
            >= FAILURE_LIMIT.0
    }
}

pub struct Server {
    state: Arc<ServerState>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    pub fn start(
        listener: std::net::TcpListener,
        access: Access,
        wake: Wake,
    ) -> Result<(Self, Receiver<HostRequest>)> {
        let mut config = Config::default();
        config.keys = vec![access.host_key.clone()];
        config.methods = MethodSet::from(&[MethodKind::None, MethodKind::PublicKey][..]);
        config.auth_rejection_time = Duration::from_millis(250);
        config.max_channels = 2;
        (config.inactivity_timeout, config.keepalive_interval) =
            (None, Some(Duration::from_secs(15)));
        let (to_host, requests) = mpsc::channel();
        let state = Arc::new(ServerState { access, to_host, wake, bundling: Semaphore::new(1) });
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;
        let ((stop, stopped), shared) = (oneshot::channel(), state.clone());
        let thread = spawn_thread(move || {
            runtime.block_on(accept(listener, config.into(), shared, stopped))
        });
        Ok((Self { state, running: Some((stop, thread)) }, requests))
    }

    pub fn access(&self) -> &Access {
        &self.state.access
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

async fn accept(
    listener: TcpListener,
    config: Arc<Config>,
    state: Arc<ServerState>,
    mut stopped: oneshot::Receiver<()>,
) {
    let (handshakes, failures) =
        (Arc::new(Semaphore::new(MOST_HANDSHAKES)), Arc::new(Failures::default()));
    let mut connections = JoinSet::new();
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = &mut stopped => break,
        };
        let Ok((stream, peer)) = accepted else {
            // Out of descriptors, most likely; trying again at once would only spin.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        while connections.try_join_next().is_some() {}
        if connections.len() >= MOST_CONNECTIONS || failures.blocks(peer.ip()) {
            continue;
        }
        let Ok(permit) = handshakes.clone().try_acquire_owned() else {
            continue;
        };
        let failures = failures.clone();
        connections.spawn(serve(stream, config.clone(), state.clone(), permit, move || {
            failures.add(peer.ip())
        }));
    }
    let _ = timeout(CLOSING_TIME, connections.join_all()).await;
}

/// Runs one connection until it ends, its handshake times out or the host closes it.
async fn serve(
    stream: TcpStream,
    config: Arc<Config>,
    state: Arc<ServerState>,
    permit: OwnedSemaphorePermit,
    on_failure: impl FnOnce() + Send + 'static,
) {
    let _ = stream.set_nodelay(true);
    let (served, being_served) = oneshot::channel();
    let connection = Connection::new(state, served, Box::new(on_failure));
    let session = async { start_stream(config, stream, connection).await?.1.await };
    let time_limit = async {
        if let Ok(Ok(hung_up)) = timeout(HANDSHAKE_TIME, being_served).await {
            drop(permit);
            let _ = hung_up.await;
            sleep(CLOSING_TIME).await;
        }
    };
    tokio::select! {
        _ = session => {}
        () = time_limit => {}
    }
}
