//! What all the views of one session share: the session, colours and language servers.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::PathBuf;
use std::rc::Rc;

use anyhow::{Result, ensure};

use super::actions::{self, Action};
use super::race::Rival;
use crate::assist::{Assistant, Diagnostic, Reply, Severity};
use crate::config::Config;
use crate::exercise::Exercise;
use crate::language::Language;
use crate::session::{Fresh, Frontend, Options, Session};
use crate::system::{Task, TaskUpdate};
use crate::text::Buffer;
use crate::toolchain;
use crate::ui::Services;
use crate::ui::highlight::Highlighter;

pub struct SharedSession {
    pub session: Session,
    pub services: Rc<Services>,
    pub(super) colours: HashMap<String, Highlighter>,
    /// Whether the first frame, which waits for no colours and no servers, is out.
    pub(super) settled: bool,
    pub(super) assistant: Option<Assistant>,
    assisted_language: Option<Language>,
    /// The completions and signatures of the last update, for the view that asked for them.
    pub(super) replies: Vec<Reply>,
    /// The text of each file as the assistant last heard it.
    synced: HashMap<String, Buffer>,
    lint: HashMap<String, (Buffer, Vec<Diagnostic>)>,
    installing: Option<Task<(), String>>,
    pub(super) rival: Rival,
}

impl SharedSession {
    pub fn open(
        services: &Rc<Services>,
        exercise: Exercise,
        frontend: Frontend,
        fresh: Option<Fresh>,
    ) -> Result<Self> {
        let options = Options {
            frontend,
            fresh,
            runner: services.runner.clone(),
            wake: services.wake.clone(),
            time: services.time.clone(),
        };
        Ok(Self {
            session: Session::open(exercise, options)?,
            services: services.clone(),
            colours: HashMap::new(),
            settled: false,
            assistant: None,
            assisted_language: None,
            replies: Vec::new(),
            synced: HashMap::new(),
            lint: HashMap::new(),
            installing: None,
            rival: Rival::new(services.config.assist.race),
        })
    }

    pub(super) fn config(&self) -> &Config {
        &self.services.config
    }

    fn language(&self) -> Language {
        self.session.exercise().manifest.language
    }

    pub fn update(&mut self) {
        self.session.pump();
        if self.settled && self.assisted_language != Some(self.language()) {
            self.start_assistant();
        }
        if self.settled {
            self.rival.update(&self.session, &self.services.wake);
        }
        self.replies.clear();
        while let Some(reply) = self.assistant.as_ref().and_then(Assistant::poll) {
            match reply {
                Reply::Diagnostics { file, text, items } => {
                    drop(self.lint.insert(file, (text, items)))
                }
                Reply::Notice(text) => self.session.announce(text),
                answer => self.replies.push(answer),
            }
        }
        while let Some(update) = self.installing.as_ref().and_then(Task::poll) {
            match update {
                TaskUpdate::Progress(text) => self.session.announce(text),
                TaskUpdate::Done(outcome) => self.finish_installing(outcome),
            }
        }
    }

    /// Work that a frame does not wait for. True asks for another frame.
    pub fn idle(&mut self) -> bool {
        if !std::mem::replace(&mut self.settled, true) {
            self.start_assistant();
            self.warn_of_missing_tool();
            self.offer_tools();
            return true;
        }
        let mut has_new_errors = false;
        for (file, document) in &self.session.attempt().files {
            if self.synced.get(file).is_some_and(|synced| synced.is_same(&document.text)) {
                continue;
            }
            self.synced.insert(file.clone(), document.text.clone());
            self.assistant.iter().for_each(|assistant| assistant.sync(file, &document.text));
            if file.to_lowercase().ends_with(".calls") {
                let errors = self.session.case_errors(file, &document.text).into_iter();
                let errors = errors.map(|(range, message)| Diagnostic {
                    range,
                    severity: Severity::Error,
                    message,
                });
                self.lint.insert(file.clone(), (document.text.clone(), errors.collect()));
                has_new_errors = true;
            }
        }
        self.colours.values_mut().any(Highlighter::work) || has_new_errors
    }

    fn start_assistant(&mut self) {
        let (assist, configured) = (&self.config().assist, self.config().servers(self.language()));
        let start = || {
            Assistant::start(
                self.language(),
                configured,
                self.services.launcher.clone(),
                self.services.wake.clone(),
            )
        };
        self.assistant = (assist.completion || assist.parameter_hints || assist.lint).then(start);
        self.assisted_language = Some(self.language());
        self.synced.clear();
    }

    /// Someone who cannot run their code should learn that before they write it.
    fn warn_of_missing_tool(&mut self) {
        if !self.services.runner.is_remote()
            && let Some(missing) = toolchain::missing_tool(self.language())
        {
            self.session.warn(format!("The tests cannot run, as there is {missing}"));
        }
    }

    /// Mentions the language tools the first time that they would have helped.
    fn offer_tools(&mut self) {
        let wanted = self.assistant.is_some()
            && !self.session.is_hosted()
            && self.config().servers(self.language()).is_none();
        if wanted
            && is_first_offer(self.language())
            && !toolchain::missing_servers(self.language()).is_empty()
        {
            let Ok(keymap) = actions::keymap(self.config()) else { return };
            let way = keymap.way_to(&Action::InstallTools, &Action::PALETTE);
            self.session.announce(format!("For type-aware completion and lint: {way}."));
        }
    }

    pub(super) fn install_tools(&mut self) -> Result<()> {
        ensure!(self.installing.is_none(), "The tools are being installed already.");
        let (language, wake) = (self.language(), self.services.wake.clone());
        self.installing = Some(Task::spawn("installing the tools", wake, move |report| {
            toolchain::install(language, &mut |text| report(text.into()))
        }));
        Ok(())
    }

    fn finish_installing(&mut self, outcome: Result<()>) {
        self.installing = None;
        match outcome {
            Ok(()) => {
                self.start_assistant();
                match toolchain::missing_servers(self.language()).first() {
                    None => self.session.announce("The language tools are installed."),
                    Some(server) => self.session.warn(toolchain::not_installed(server)),
                }
            }
            Err(error) => self.session.warn(format!("{error:#}")),
        }
    }

    /// What lint found in `file`, moved to where it is in `text`. Findings in the part that has
    /// been edited since are left out.
    pub(super) fn diagnostics(&self, file: &str, text: &Buffer) -> Vec<Diagnostic> {
        let found =
            self.lint.get(file).filter(|(_, items)| self.config().assist.lint && !items.is_empty());
        let Some((linted, items)) = found else { return Vec::new() };
        let mut items = items.clone();
        Diagnostic::carry(&mut items, linted, text);
        items
    }
}

/// True once for each language and user: a marker among the tools remembers.
fn is_first_offer(language: Language) -> bool {
    let mark = |folder: PathBuf| {
        fs::create_dir_all(&folder)
            .and_then(|()| File::create_new(folder.join(format!("offered-{language}"))))
    };
    toolchain::folder().is_ok_and(|folder| mark(folder).is_ok())
}
