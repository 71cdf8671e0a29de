//! Requests to the host: authenticated, retried within bounds, and abandoned on cancellation.

use std::io::{self, PipeReader};
use std::os::fd::AsFd;
use std::sync::OnceLock;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail, ensure};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use serde::de::DeserializeOwned;
use serde_json::Value;
use ureq::Agent;
use ureq::http::{Method, Request, Response};
use ureq::tls::TlsConfig;

use crate::config::Judge0Host;
use crate::report::difference::shorten;
use crate::runner::control::Control;
use crate::text::printable;

const RETRIES: u32 = 4;
const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// If a gateway asks for a longer pause, its quota is used up, and retrying is pointless.
const LONGEST_PAUSE: Duration = Duration::from_secs(10);
const REQUEST_TIME: Duration = Duration::from_secs(30);
const MAX_REPLY_BYTES: u64 = 256 << 20;

pub struct Http {
    pub settings: Judge0Host,
    agent: OnceLock<Agent>,
}

/// A reply with a status other than success.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    pub status: u16,
    message: String,
}

impl Http {
    pub fn new(settings: Judge0Host) -> Self {
        Self { settings, agent: OnceLock::new() }
    }

    /// Posts `body` if there is one, and otherwise gets.
    pub fn request<T: DeserializeOwned>(
        &self,
        path: &str,
        body: Option<&Value>,
        control: &Control,
    ) -> Result<T> {
        let (started, mut retries) = (Instant::now(), 0);
        let reply = loop {
            let reply = self.once(path, body, control)?;
            let status = reply.as_ref().ok().map(|reply| reply.status().as_u16());
            // A submission that may have arrived is not sent twice.
            let temporary = matches!(status, Some(429 | 503))
                || (body.is_none() && matches!(status, None | Some(502 | 504)));
            let asked = reply.as_ref().ok().and_then(retry_after);
            let pause = asked.unwrap_or(FIRST_PAUSE * (1 << retries.min(RETRIES - 1)));
            let pause = pause.max(FIRST_PAUSE);
            let try_again = if reply.as_ref().is_ok_and(says_queue_is_full) {
                started.elapsed().saturating_add(pause) < control.queue_timeout
            } else {
                temporary && retries < RETRIES && pause <= LONGEST_PAUSE
            };
            if !try_again {
                break reply;
            }
            wait(None, pause, control)?;
            retries += 1;
        };
        let reply = reply.map_err(|error| anyhow!("no answer ({error}); check the address"))?;
        if !reply.status().is_success() {
            bail!(self.refusal(reply.status().as_u16(), reply.body()));
        }
        serde_json::from_slice(reply.body())
            .map_err(|_| anyhow!("its answer is not one that Judge0 gives; check the address"))
    }

    pub fn refusal(&self, status: u16, body: &[u8]) -> Refusal {
        let said = serde_json::from_slice(body).map(|body| words(&body)).unwrap_or_default();
        let advice = match status {
            300..400 => "it redirects; use the address that it leads to",
            401 | 403 => "it does not let us in; check JUDGE0_TOKEN or the [judge0] settings",
            404 => "there is no Judge0 there; check the address",
            422 if said.contains("language") => {
                "it lacks this language; give its id under [judge0.languages]"
            }
            400 | 413 | 422 => "it refuses the submission",
            429 => "its rate limit or quota is used up; try again later",
            503 => "it is busy or under maintenance; try again later",
            _ => "it failed; see its log",
        };
        let message = format!("{advice} (HTTP {status} {}", self.quoted(&said));
        Refusal { status, message: format!("{})", message.trim_end()) }
    }

    /// The host's text, shortened and without secrets or control characters.
    pub fn quoted(&self, said: &str) -> String {
        shorten(&printable(&self.settings.censored(said)), 300)
    }

    fn once(
        &self,
        path: &str,
        body: Option<&Value>,
        control: &Control,
    ) -> Result<Result<Response<Vec<u8>>, ureq::Error>> {
        let mut request = Request::builder()
            .method(if body.is_some() { Method::POST } else { Method::GET })
            .uri(self.settings.address.endpoint(path))
            .header("Content-Type", "application/json")
            .body(())?;
        request.headers_mut().extend(self.settings.headers.clone());
        let (agent, body) = (self.agent().clone(), body.map(Value::to_string));
        // On a thread of its own, since a request cannot be interrupted.
        let (finished, working) = io::pipe()?;
        let worker = thread::Builder::new().spawn(move || {
            let _working = working;
            let reply = match body {
                Some(body) => agent.run(request.map(|()| body)),
                None => agent.run(request),
            };
            let (head, body) = reply?.into_parts();
            let body = body.into_with_config().limit(MAX_REPLY_BYTES).read_to_vec()?;
            Ok(Response::from_parts(head, body))
        })?;
        wait(Some(&finished), 2 * REQUEST_TIME, control)?;
        worker.join().map_err(|_| anyhow!("the request could not be made"))
    }

    fn agent(&self) -> &Agent {
        self.agent.get_or_init(|| {
            // russh brings ring already, and ureq's own choice is slow to compile.
            #[expect(deprecated, reason = "it lacks post-quantum key exchange, as the manual says")]
            let ring = rustls::crypto::ring::default_provider().into();
            let config = Agent::config_builder()
                .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(ring).build())
                .http_status_as_error(false)
                // Tokens would follow a redirect to anywhere.
                .max_redirects(0)
                .timeout_global(Some(REQUEST_TIME));
            let direct = self.settings.address.is_loopback();
            if direct { config.proxy(None) } else { config }.build().into()
        })
    }
}

/// Waits for `time`, or until `finished` is closed. Fails once the run must stop.
pub fn wait(finished: Option<&PipeReader>, time: Duration, control: &Control) -> Result<()> {
    let until = Instant::now() + time;
    loop {
        ensure!(control.stop().is_none(), "it did not finish in time; are its workers running?");
        let left = until.min(control.deadline()).saturating_duration_since(Instant::now());
        let watched =
            finished.map(AsFd::as_fd).into_iter().chain([control.cancelled_socket().as_fd()]);
        let mut watched: Vec<_> =
            watched.map(|it| PollFd::from_borrowed_fd(it, PollFlags::IN)).collect();
        // After a signal, or a cancellation, the next round decides.
        let _ = poll(&mut watched, Some(&Timespec::try_from(left)?));
        if Instant::now() >= until || (finished.is_some() && !watched[0].revents().is_empty()) {
            return Ok(());
        }
    }
}

/// Unlike maintenance, which has the same status, this passes as the workers catch up.
fn says_queue_is_full(reply: &Response<Vec<u8>>) -> bool {
    reply.status() == 503 && String::from_utf8_lossy(reply.body()).contains("queue is full")
}

fn retry_after(reply: &Response<Vec<u8>>) -> Option<Duration> {
    reply.headers().get("Retry-After")?.to_str().ok()?.parse().ok().map(Duration::from_secs)
}

fn words(reason: &Value) -> String {
    match reason {
        Value::String(text) => text.clone(),
        Value::Array(reasons) => reasons.iter().map(words).collect::<Vec<_>>().join(", "),
        Value::Object(fields) => {
            let named = fields.iter().map(|(field, why)| format!("{field}: {}", words(why)));
            named.collect::<Vec<_>>().join("; ")
        }
        other => other.to_string(),
    }
}
