//! Imports from the home screen: a pasted problem, and those that Competitive Companion sends.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};

use crate::exercise::Workspace;
use crate::import::{self, Imported, Listener, Source};
use crate::system::{Task, TaskUpdate, Wake};

/// Whether a paste is a problem. One line is meant for the filter.
pub fn is_problem(pasted: &str) -> bool {
    pasted.trim().contains(['\n', '\r'])
}

pub fn import_pasted(workspace: &Workspace, text: &str) -> Result<Vec<Imported>> {
    let source = Source::Text { label: "the pasted text".into(), text: text.into() };
    let found = source.read(None).with_context(|| format!("Cannot import {}", source.label()))?;
    found.drafts.into_iter().map(|draft| import::create_once(workspace, draft)).collect()
}

/// Listens in the background until it is dropped.
pub struct Listening {
    pub port: u16,
    task: Task<(), Result<Imported>>,
    stop: Arc<AtomicBool>,
}

impl Listening {
    pub fn start(workspace: Workspace, wake: Wake) -> Result<Self> {
        let (listener, stop) = (Listener::bind(None)?, Arc::new(AtomicBool::new(false)));
        let (port, stopped) = (listener.port, stop.clone());
        let task = Task::spawn("listening for problems", wake, move |report| {
            while !stopped.load(Ordering::Relaxed) {
                if let Some(outcome) = listener.receive(|it| import::create_once(&workspace, it)) {
                    report(outcome);
                }
            }
            Ok(())
        });
        Ok(Self { port, task, stop })
    }

    /// What became of the next request, if one has come.
    pub fn poll(&self) -> Option<Result<Imported>> {
        match self.task.poll()? {
            TaskUpdate::Progress(outcome) => Some(outcome),
            TaskUpdate::Done(ending) => ending.err().map(Err),
        }
    }
}

impl Drop for Listening {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
