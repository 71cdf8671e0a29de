//! A stand-in for Judge0 CE on loopback. It holds clients to the documented API, and runs their code.

mod rules;
mod worker;

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use serde_json::{Value, json};
use tiny_http::{Header, Method, Request, Response, Server};

use crate::support::Workspace;

/// The largest file of a host on which swc has yet to unpack itself, as it has in the image.
pub const SWC_KB: u32 = 65_536;
const USUAL_FIELDS: &str = "token,status,stdout,stderr,compile_output,message,time,memory";
const OTHER_FIELDS: [&str; 3] = ["exit_code", "exit_signal", "wall_time"];

pub struct StandIn {
    pub url: String,
    server: Arc<Server>,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
pub struct State {
    /// What `/config_info` gives, and what submissions are held to.
    pub config: Value,
    /// Headers that every request must have.
    pub guards: Vec<(&'static str, String)>,
    /// Replies for the next submissions, in the place of taking them.
    pub refusals: VecDeque<(u16, Value, Option<Header>)>,
    /// A result for every submission, in the place of running it.
    pub verdict: Option<Value>,
    /// The method and path of each request so far.
    pub requests: Vec<String>,
    pub submissions: Vec<Value>,
    results: BTreeMap<String, Value>,
    /// The host has one worker.
    turn: Arc<Mutex<()>>,
}

impl StandIn {
    /// Starts a host, and makes it the one in the workspace's settings.
    pub fn serving(workspace: &Workspace) -> Self {
        let server = Arc::new(Server::http("127.0.0.1:0").unwrap());
        let state = Arc::new(Mutex::new(State { config: rules::config(), ..State::default() }));
        let url = format!("http://{}", server.server_addr());
        let (listener, shared) = (server.clone(), state.clone());
        thread::spawn(move || listener.incoming_requests().for_each(|it| serve(it, &shared)));
        let host = Self { url, server, state };
        host.configure(workspace, "");
        host
    }

    pub fn configure(&self, workspace: &Workspace, more: &str) {
        let tools = std::env::var("GREENROOM_TOOLS").unwrap_or("/nowhere".into());
        let tools = std::path::absolute(tools).unwrap();
        workspace.configure(&format!("[judge0]\nurl = '{}'\ntools = {tools:?}\n{more}", self.url));
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    /// How many requests have brought submissions.
    pub fn posts(&self) -> usize {
        self.state().requests.iter().filter(|request| request.starts_with("POST")).count()
    }
}

impl Drop for StandIn {
    fn drop(&mut self) {
        self.server.unblock();
    }
}

fn serve(mut request: Request, shared: &Arc<Mutex<State>>) {
    let body = serde_json::from_reader(request.as_reader()).unwrap_or(Value::Null);
    let url = url::Url::parse(&format!("http://localhost{}", request.url())).unwrap();
    let has = |name: &'static str, value: &str| {
        request.headers().iter().any(|it| it.field.equiv(name) && it.value == value)
    };
    let posts = *request.method() == Method::Post;
    let mut state = shared.lock().unwrap();
    state.requests.push(format!("{} {}", request.method(), url.path()));
    let (status, reply, header) = if !state.guards.iter().all(|(name, value)| has(name, value)) {
        (401, Value::Null, None)
    } else if posts && !has("Content-Type", "application/json") {
        (422, json!({"language_id": ["can't be blank"]}), None)
    } else if posts && let Some(refusal) = state.refusals.pop_front() {
        refusal
    } else {
        let (status, reply) = route(&mut state, shared, &url, posts.then_some(body));
        (status, reply, None)
    };
    drop(state);
    let mut response = Response::from_string(reply.to_string()).with_status_code(status);
    header.into_iter().for_each(|header| response.add_header(header));
    // A cancelled client has gone.
    let _ = request.respond(response);
}

fn route(
    state: &mut State,
    shared: &Arc<Mutex<State>>,
    url: &url::Url,
    body: Option<Value>,
) -> (u16, Value) {
    let query: BTreeMap<_, _> = url.query_pairs().into_owned().collect();
    let refuse = |why: &str| (400, json!({ "error": why }));
    if url.path() == "/config_info" {
        return (200, state.config.clone());
    }
    let Some(rest) = url.path().strip_prefix("/submissions") else { return (404, Value::Null) };
    let fields = query.get("fields").map_or(USUAL_FIELDS, String::as_str).split(',');
    let known = |field| USUAL_FIELDS.split(',').chain(OTHER_FIELDS).any(|it| it == field);
    if query.get("base64_encoded").is_none_or(|it| it != "true") {
        return refuse("releases differ on base64_encoded, so it must be given");
    } else if !fields.clone().all(known) {
        return refuse("invalid fields");
    } else if rest == "/batch" && state.config["enable_batched_submissions"] == false {
        return refuse("batched submissions are not allowed");
    }
    let sizes = 1..=state.config["max_submission_batch_size"].as_u64().unwrap() as usize;
    let shown = |result: &Value| -> Value {
        fields.clone().map(|field| (field, result[field].clone())).collect()
    };
    match (rest, body) {
        ("", Some(submission)) => take(state, shared, submission),
        ("/batch", Some(batch)) => {
            let all = batch["submissions"].as_array().cloned().unwrap_or_default();
            if !sizes.contains(&all.len()) {
                return refuse("wrong number of submissions in a batch");
            }
            let (statuses, receipts): (Vec<_>, Vec<_>) =
                all.into_iter().map(|submission| take(state, shared, submission)).unzip();
            (statuses.into_iter().min().unwrap(), receipts.into())
        }
        ("/batch", None) => {
            let results: Vec<_> =
                query["tokens"].split(',').map(|it| state.results.get(it).map(shown)).collect();
            if !sizes.contains(&results.len()) {
                return refuse("wrong number of submissions in a batch");
            }
            (200, json!({ "submissions": results }))
        }
        (token, _) => match state.results.get(token.trim_start_matches('/')) {
            Some(result) => (200, shown(result)),
            None => (404, Value::Null),
        },
    }
}

fn take(state: &mut State, shared: &Arc<Mutex<State>>, submission: Value) -> (u16, Value) {
    if let Some((field, why)) = rules::mistake(&submission, &state.config) {
        return (422, json!({ field: [why] }));
    }
    let token = uuid::Uuid::new_v4().to_string();
    let queued = json!({"status": {"id": 1, "description": "In Queue"}});
    state.results.insert(token.clone(), state.verdict.clone().unwrap_or(queued));
    state.submissions.push(submission.clone());
    if state.verdict.is_none() {
        let (shared, token, config) = (shared.clone(), token.clone(), state.config.clone());
        let turn = state.turn.clone();
        thread::spawn(move || {
            let publish = |result| shared.lock().unwrap().results.insert(token.clone(), result);
            let _turn = turn.lock();
            publish(json!({"status": {"id": 2, "description": "Processing"}}));
            publish(worker::judge(&submission, &config));
        });
    }
    (201, json!({ "token": token }))
}
