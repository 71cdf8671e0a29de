//! What all the views of one session share: the session, colours and language servers.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use anyhow::{Result, ensure};

use crate::assist::{Assistant, Diagnostic, Reply};
use crate::config::Config;
use crate::exercise::{Exercise, Language};
use crate::session::{Fresh, Frontend, Options, Session};
use crate::text::Buffer;
use crate::toolchain;
use crate::ui::Services;
use crate::ui::highlight::Highlighter;

const OFFER: &str = "For type-aware completion and lint, choose “Install language tools” from the commands (Ctrl+P).";

pub struct Desk {
    pub session: Session,
    pub services: Rc<Services>,
    pub(super) colours: HashMap<String, Highlighter>,
    /// Whether the first frame, which waits for no colours and no servers, is out.
    pub(super) settled: bool,
    pub(super) assistant: Option<Assistant>,
    /// The completions and signatures of the last update, for the view that asked for them.
    pub(super) replies: Vec<Reply>,
    /// The text of each file as the assistant last heard it.
    synced: HashMap<String, Buffer>,
    lint: HashMap<String, (Buffer, Vec<Diagnostic>)>,
    installing: Option<Receiver<Installing>>,
}

enum Installing {
    Progress(String),
    Done(Result<()>),
}

impl Desk {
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
        };
        Ok(Self {
            session: Session::open(exercise, options)?,
            services: services.clone(),
            colours: HashMap::new(),
            settled: false,
            assistant: None,
            replies: Vec::new(),
            synced: HashMap::new(),
            lint: HashMap::new(),
            installing: None,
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
        while let Some(news) = self.installing.as_ref().and_then(|news| news.try_recv().ok()) {
            match news {
                Installing::Progress(text) => self.session.announce(text),
                Installing::Done(outcome) => self.finish_installing(outcome),
            }
        }
    }

    /// Work that a frame does not wait for. True asks for another frame.
    pub fn idle(&mut self) -> bool {
        if !std::mem::replace(&mut self.settled, true) {
            self.start_assistant();
            self.offer_tools();
            return true;
        }
        if let Some(assistant) = &self.assistant {
            for (file, document) in &self.session.attempt().files {
                if !self.synced.get(file).is_some_and(|synced| synced.is_same(&document.text)) {
                    assistant.sync(file, &document.text);
                    self.synced.insert(file.clone(), document.text.clone());
                }
            }
        }
        self.colours.values_mut().any(Highlighter::work)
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
        self.synced.clear();
    }

    /// Mentions the language tools the first time that they would have helped.
    fn offer_tools(&mut self) {
        let wanted = self.assistant.is_some()
            && self.language() == Language::Python
            && !self.session.is_hosted();
        if wanted
            && self.config().servers(Language::Python).is_none()
            && toolchain::find("ty").is_none()
            && is_first_offer()
        {
            self.session.announce(OFFER);
        }
    }

    pub(super) fn install_tools(&mut self) -> Result<()> {
        ensure!(self.installing.is_none(), "The tools are being installed already.");
        let (sender, news) = mpsc::channel();
        let (language, wake) = (self.language(), self.services.wake.clone());
        self.installing = Some(news);
        thread::spawn(move || {
            let tell = |news| sender.send(news).into_iter().for_each(|()| wake());
            let outcome =
                toolchain::install(language, &mut |text| tell(Installing::Progress(text.into())));
            tell(Installing::Done(outcome));
        });
        Ok(())
    }

    fn finish_installing(&mut self, outcome: Result<()>) {
        self.installing = None;
        match outcome {
            Ok(()) => {
                self.start_assistant();
                self.session.announce("The language tools are installed.");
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

/// True once, for this user: a marker among the tools remembers.
fn is_first_offer() -> bool {
    let mark = |folder: PathBuf| {
        fs::create_dir_all(&folder).and_then(|()| File::create_new(folder.join("offered")))
    };
    toolchain::folder().is_ok_and(|folder| mark(folder).is_ok())
}
