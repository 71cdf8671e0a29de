//! Takes problems from the Competitive Companion browser extension, over HTTP on loopback.

use std::io::{ErrorKind, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use super::companion;
use super::draft::Draft;

const USUAL_PORT: u16 = 27121;
const MAX_HEAD_BYTES: usize = 16 << 10;
const MAX_BODY_BYTES: usize = 32 << 20;
const REQUEST_TIME: Duration = Duration::from_secs(5);
const POLL_TIME: Duration = Duration::from_millis(50);
const EXTENSIONS: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

pub struct Listener {
    socket: TcpListener,
    pub port: u16,
}

impl Listener {
    /// Without a `port`, it is `GREENROOM_COMPANION_PORT` or the usual one. 0 picks a free one.
    pub fn bind(port: Option<u16>) -> Result<Self> {
        let port = match (port, std::env::var("GREENROOM_COMPANION_PORT")) {
            (Some(port), _) => port,
            (None, Ok(text)) => text.parse().context("GREENROOM_COMPANION_PORT is not a port")?,
            (None, Err(_)) => USUAL_PORT,
        };
        let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).with_context(|| {
            format!(
                "cannot listen on port {port}; close the program that uses it, or choose another \
                 with `greenroom import --listen PORT` and add that in the extension's options"
            )
        })?;
        socket.set_nonblocking(true)?;
        Ok(Self { port: socket.local_addr()?.port(), socket })
    }

    /// Waits a moment for a request, and hands its problem to `keep`. `None` if there was none.
    pub fn receive<T>(&self, keep: impl FnOnce(Draft) -> Result<T>) -> Option<Result<T>> {
        let Ok((mut stream, _)) = self.socket.accept() else {
            std::thread::sleep(POLL_TIME);
            return None;
        };
        let (status, outcome) = match prepared(&mut stream).and_then(read_body) {
            // Browsers open connections ahead of need, and close them unused.
            Ok(None) => return None,
            Ok(Some(body)) => {
                let document = serde_json::from_slice(&body).context("it is not valid JSON");
                let kept = document.and_then(|it| companion::read(&it)).and_then(keep);
                (if kept.is_ok() { "200 OK" } else { "422 Unprocessable Content" }, kept)
            }
            Err(error) => ("403 Forbidden", Err(error.context("a request was refused"))),
        };
        // The sender may have gone, and the outcome is reported here anyway.
        let _ =
            write!(stream, "HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
        Some(outcome)
    }
}

fn prepared(stream: &mut TcpStream) -> Result<&mut TcpStream> {
    stream.set_nonblocking(false)?;
    stream.set_read_timeout(Some(POLL_TIME))?;
    Ok(stream)
}

fn read_body(mut stream: impl Read) -> Result<Option<Vec<u8>>> {
    let deadline = Instant::now() + REQUEST_TIME;
    let (mut received, mut body, mut chunk) = (Vec::new(), None, [0; 16 << 10]);
    loop {
        let is_over = match stream.read(&mut chunk) {
            Ok(count) => {
                received.extend_from_slice(&chunk[..count]);
                count == 0
            }
            Err(error) => !matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted),
        };
        if body.is_none() {
            let mut headers = [httparse::EMPTY_HEADER; 64];
            let mut request = httparse::Request::new(&mut headers);
            match request.parse(&received).context("it is not HTTP")? {
                httparse::Status::Complete(end) => body = Some(end..end + body_length(&request)?),
                httparse::Status::Partial => {
                    ensure!(received.len() <= MAX_HEAD_BYTES, "its headers are too long");
                }
            }
        }
        if let Some(body) = body.clone().and_then(|range| received.get(range)) {
            return Ok(Some(body.into()));
        }
        if is_over || Instant::now() > deadline {
            ensure!(received.is_empty(), "it did not arrive whole");
            return Ok(None);
        }
    }
}

/// Refuses what a web page could send. A browser names the page in `Origin`, asks before it sends
/// JSON to another site, and names the page's own host even if that resolves to this machine.
fn body_length(request: &httparse::Request) -> Result<usize> {
    let header = |name: &str| {
        let found = request.headers.iter().find(|it| it.name.eq_ignore_ascii_case(name));
        found.map(|it| String::from_utf8_lossy(it.value).trim().to_lowercase())
    };
    let host = header("host").unwrap_or_default();
    let is_local = ["localhost", "127.0.0.1"].contains(&host.split(':').next().unwrap_or_default());
    let is_extension = |origin: String| EXTENSIONS.iter().any(|it| origin.starts_with(it));
    if !is_local || !header("origin").is_none_or(is_extension) {
        bail!("it came from a web page, and not from the extension");
    }
    let is_json = header("content-type").is_some_and(|it| it.starts_with("application/json"));
    ensure!(request.method == Some("POST") && is_json, "it is not a POST of application/json");
    let length = header("content-length").and_then(|it| it.parse().ok());
    let length = length.context("it has no Content-Length")?;
    ensure!(length <= MAX_BODY_BYTES, "it is over {} MB", MAX_BODY_BYTES >> 20);
    Ok(length)
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::text::testing::seeded())]

    #[test]
    fn a_body_is_taken_only_from_a_whole_request_of_the_extension(
        host in "localhost|127\\.0\\.0\\.1:1|localhost\\.example\\.org|\\PC{0,5}",
        origin in "(Origin: (null|https://example\\.org|moz-extension://a)\r\n)?",
        length in "[0-4]|-1|99999999999999999999|",
        body in "[{}é]{0,3}",
        cut in 0..4_usize,
    ) {
        let request = format!(
            "POST / HTTP/1.1\r\nHost: {host}\r\n{origin}Content-Type: application/json\r\n\
             Content-Length: {length}\r\n\r\n{body}"
        );
        let taken = read_body(&request.as_bytes()[..request.len() - cut]).ok().flatten();
        let is_allowed = ["localhost", "127.0.0.1:1"].contains(&&*host)
            && (origin.is_empty() || origin.contains("moz"));
        let whole = length.parse().ok().filter(|length| is_allowed && length + cut <= body.len());
        proptest::prop_assert_eq!(taken, whole.map(|length: usize| body.as_bytes()[..length].to_vec()));
    }
}
