//! The replay screen: the code at any moment, beside that moment's tests, above a timeline.

mod actions;
mod background;
mod code_pane;
mod comments;
mod draw;
mod events;
mod menus;
mod perform;
mod playhead;
mod results;
mod signs;
mod timeline;
mod work;

use std::rc::Rc;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;

use actions::{Action, TABLE};
use background::Work;
use code_pane::CodePane;
use events::Events;
use playhead::Playhead;
use results::Results;
use timeline::Timeline;

use super::commands::Keymap;
use super::input::{Input, Mouse};
use super::layers::{Layers, Toast};
use super::{Canvas, Flow, Screen, Services, Viewer};
use crate::exercise::Exercise;
use crate::journal::Note;
use crate::review::bundle::Bundle;
use crate::review::{Follower, Replay, Source};

pub struct Review {
    services: Rc<Services>,
    source: Source,
    playhead: Playhead,
    follower: Follower,
    /// Whether the attempt has been seen to grow, and its editor is still open.
    live: bool,
    work: Option<Work>,
    /// Whether the reviewer has allowed the attempt's code to run.
    trusted: bool,
    zoomed: bool,
    /// A comment that was closed before it was done.
    comment_draft: String,
    /// The comment whose text is being typed.
    commenting: Note,
    code_pane: CodePane,
    results: Results,
    events: Events,
    timeline: Timeline,
    keymap: Keymap<Action>,
    layers: Layers<Action>,
    toast: Toast,
    /// Last, so that its folder outlasts the work that uses it.
    bundle: Option<Bundle>,
}

/// The review of the latest attempt, at the `moment` of that index or else at its end.
pub fn open(
    services: &Rc<Services>,
    exercise: Exercise,
    moment: Option<usize>,
) -> Result<Box<dyn Screen>> {
    let source = Source::of(&exercise);
    let replay = source.replay(None)?;
    let mut review = Review::new(services, source, replay, None);
    review.playhead.go(moment.unwrap_or(usize::MAX));
    Ok(Box::new(review))
}

impl Review {
    /// Opens at the end of the attempt, where a live one can be followed.
    pub fn new(
        services: &Rc<Services>,
        source: Source,
        replay: Replay,
        bundle: Option<Bundle>,
    ) -> Self {
        let (mut toast, keymap) = (Toast::default(), Keymap::new(TABLE));
        let attempts_key = keymap.key(&Action::Attempts);
        if replay.recording.segments.iter().any(|segment| segment.torn) {
            toast.warn("A segment has a torn last record, which is left out. The rest is intact.");
        } else if replay.recording.branch.is_some() {
            toast.say(format!(
                "Synced copies of this attempt went on separately. \
                 Press {attempts_key} for the others."
            ));
        } else if replay.edits.is_empty() {
            toast.say(format!(
                "This attempt has no edits yet. Press {attempts_key} to pick another."
            ));
        }
        Self {
            services: services.clone(),
            follower: Follower::start(source.clone(), &replay, services.wake.clone()),
            source,
            playhead: Playhead::at_end(Arc::new(replay)),
            live: false,
            work: None,
            trusted: bundle.is_none(),
            zoomed: false,
            comment_draft: String::new(),
            commenting: Note::default(),
            code_pane: CodePane::default(),
            results: Results::default(),
            events: Events::default(),
            timeline: Timeline::default(),
            keymap,
            layers: Layers::default(),
            toast,
            bundle,
        }
    }

    fn interpret(&mut self, input: &Input) -> Option<Action> {
        let (mouse, cell) = match input {
            Input::Key(key) => return self.keymap.action(*key),
            Input::Mouse(mouse, cell) => (*mouse, *cell),
            Input::Paste(_) | Input::PasteRefused(_) | Input::Focus(_) => return None,
        };
        if let Some(seek) = self.timeline.scrub(mouse, cell, &self.playhead.replay) {
            return Some(seek);
        }
        match mouse {
            Mouse::Scroll(lines) => {
                self.code_pane.scroll(cell, lines);
                self.results.scroll(cell, lines);
                self.events.scroll(cell, lines);
                None
            }
            Mouse::Down => {
                self.code_pane.click(cell, &self.playhead);
                self.events.mark_at(cell).map(Action::Mark).or(self.keymap.button_at(cell))
            }
            Mouse::Drag | Mouse::Up => None,
        }
    }
}

impl Screen for Review {
    fn handle(&mut self, input: Input, _: &mut Viewer) -> Flow {
        let quits = self.keymap.asks_for(&input, Action::Quit);
        let action = if self.layers.is_open() && !quits {
            self.layers.handle(&input)
        } else {
            self.interpret(&input)
        };
        let flow = action.map(|action| self.perform(action));
        self.update();
        self.code_pane.follow(&self.playhead);
        flow.and_then(|flow| self.toast.check(flow)).unwrap_or(Flow::Stay)
    }

    fn update(&mut self) {
        // Playback pauses while a comment box or a menu is open.
        if self.layers.is_open() {
            return self.playhead.pause();
        }
        if let Some(replay) = self.toast.check(self.follower.latest()).flatten()
            && replay.stamps.len() > self.playhead.replay.stamps.len()
        {
            self.live = replay.is_open();
            self.playhead.extend(Arc::new(replay));
        }
        self.playhead.advance(Instant::now());
        self.collect_work();
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.code_pane.follow(&self.playhead);
        self.draw_screen(canvas);
    }

    fn idle(&mut self) -> bool {
        self.code_pane.idle()
    }

    fn deadline(&self) -> Option<Instant> {
        [self.playhead.deadline(), self.toast.deadline()].into_iter().flatten().min()
    }
}
