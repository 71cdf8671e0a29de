//! Judge0's API: the host's limits, submissions, and polling for their results.

use std::io::{Cursor, Write};
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Deserializer, de};
use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::http::{Http, Refusal, wait};
use crate::language::Tree;
use crate::runner::control::Control;

/// Always sent, because its default differs between Judge0 releases.
const BASE64: &str = "base64_encoded=true";
const FIELDS: &str =
    "fields=status,stdout,stderr,compile_output,message,wall_time,memory,exit_code,exit_signal";
const FIRST_POLL: Duration = Duration::from_millis(100);
const SLOWEST_POLL: Duration = Duration::from_secs(1);
const PROCESSING: u32 = 2;

pub struct Api {
    pub http: Http,
    limits: OnceLock<HostLimits>,
}

/// The most that a submission may ask for, in seconds and kilobytes. More is refused, not reduced.
#[derive(Deserialize)]
#[serde(default)]
pub struct HostLimits {
    pub max_cpu_time_limit: f64,
    pub max_wall_time_limit: f64,
    pub max_memory_limit: u64,
    pub max_stack_limit: u64,
    pub max_max_file_size: u64,
    pub max_max_processes_and_or_threads: u64,
    max_extract_size: u64,
    max_submission_batch_size: usize,
    enable_batched_submissions: bool,
}

impl Default for HostLimits {
    fn default() -> Self {
        Self {
            max_cpu_time_limit: 15.0,
            max_wall_time_limit: 20.0,
            max_memory_limit: 512_000,
            max_stack_limit: 128_000,
            max_max_file_size: 4096,
            max_max_processes_and_or_threads: 120,
            max_extract_size: 10_240,
            max_submission_batch_size: 20,
            enable_batched_submissions: true,
        }
    }
}

impl HostLimits {
    pub fn batch_size(&self) -> usize {
        if self.enable_batched_submissions { self.max_submission_batch_size.max(1) } else { 1 }
    }

    /// Files as the value of `additional_files`.
    pub fn archive(&self, files: &Tree) -> Result<String> {
        let most = self.max_extract_size;
        ensure!(
            files.values().map(|bytes| bytes.len() as u64).sum::<u64>() / 1024 < most,
            "it takes at most {most} KB of files; move out what the tests do not need"
        );
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in files {
            zip.start_file(path, SimpleFileOptions::default())?;
            zip.write_all(bytes)?;
        }
        Ok(encoded(zip.finish()?.get_ref()))
    }
}

#[derive(Deserialize)]
pub struct Outcome {
    pub status: Status,
    #[serde(default, deserialize_with = "decoded")]
    pub stdout: Vec<u8>,
    #[serde(default, deserialize_with = "decoded")]
    pub stderr: Vec<u8>,
    #[serde(default, deserialize_with = "decoded")]
    pub compile_output: Vec<u8>,
    #[serde(default, deserialize_with = "decoded")]
    pub message: Vec<u8>,
    wall_time: Option<String>,
    /// In kilobytes.
    pub memory: Option<u64>,
    pub exit_code: Option<i32>,
    pub exit_signal: Option<i32>,
}

#[derive(Deserialize)]
pub struct Status {
    pub id: u32,
    #[serde(default)]
    pub description: String,
}

#[derive(Deserialize)]
struct Outcomes {
    submissions: Vec<Option<Outcome>>,
}

impl Outcome {
    pub fn time(&self) -> Duration {
        let seconds = self.wall_time.as_ref().and_then(|text| text.parse().ok());
        seconds.and_then(|it| Duration::try_from_secs_f64(it).ok()).unwrap_or_default()
    }
}

impl Api {
    pub fn new(http: Http) -> Self {
        Self { http, limits: OnceLock::new() }
    }

    pub fn limits(&self, control: &Control) -> Result<&HostLimits> {
        if let Some(limits) = self.limits.get() {
            return Ok(limits);
        }
        let unoffered = |refusal: &Refusal| matches!(refusal.status, 403 | 404);
        let limits = match self.http.request("config_info", None, control) {
            // A gateway may not offer this endpoint.
            Err(error) if error.downcast_ref().is_some_and(unoffered) => HostLimits::default(),
            limits => limits?,
        };
        Ok(self.limits.get_or_init(|| limits))
    }

    /// Runs at most one batch of submissions, and gives their outcomes in order.
    pub fn run(&self, submissions: &[Value], control: &Control) -> Result<Vec<Outcome>> {
        let batched = self.limits(control)?.enable_batched_submissions;
        let tokens = self.submit(submissions, batched, control)?;
        let (mut outcomes, mut pause) = (Vec::new(), FIRST_POLL);
        while outcomes.len() < tokens.len() {
            wait(None, pause, control)?;
            pause = (pause * 2).min(SLOWEST_POLL);
            let polled = self.poll(&tokens[outcomes.len()..], batched, control)?;
            outcomes.extend(polled.into_iter().take_while(|it| it.status.id > PROCESSING));
        }
        Ok(outcomes)
    }

    fn submit(&self, all: &[Value], batched: bool, control: &Control) -> Result<Vec<String>> {
        let receipts: Vec<Value> = if batched {
            let batch = json!({ "submissions": all });
            self.http.request(&format!("submissions/batch?{BASE64}"), Some(&batch), control)?
        } else {
            vec![self.http.request(&format!("submissions?{BASE64}"), all.first(), control)?]
        };
        ensure!(receipts.len() == all.len(), "it did not take every submission; see its log");
        // A token goes into a URL.
        let is_token = |it: &&str| it.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'-');
        let token = |receipt: &Value| match receipt["token"].as_str().filter(is_token) {
            Some(token) => Ok(token.to_owned()),
            None => bail!(self.http.refusal(422, receipt.to_string().as_bytes())),
        };
        receipts.iter().map(token).collect()
    }

    fn poll(&self, tokens: &[String], batched: bool, control: &Control) -> Result<Vec<Outcome>> {
        let list = tokens.join(",");
        if !batched {
            let path = format!("submissions/{list}?{BASE64}&{FIELDS}");
            return Ok(vec![self.http.request(&path, None, control)?]);
        }
        let path = format!("submissions/batch?tokens={list}&{BASE64}&{FIELDS}");
        let Outcomes { submissions } = self.http.request(&path, None, control)?;
        let all = submissions.into_iter().collect::<Option<Vec<_>>>();
        all.filter(|all| all.len() == tokens.len()).context("it lost a submission; try again")
    }
}

pub fn encoded(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(bytes)
}

/// Judge0 breaks its base64 into lines, and gives null for nothing.
fn decoded<'de, D: Deserializer<'de>>(field: D) -> Result<Vec<u8>, D::Error> {
    let text = Option::<String>::deserialize(field)?.unwrap_or_default();
    BASE64_STANDARD.decode(text.replace('\n', "")).map_err(de::Error::custom)
}
