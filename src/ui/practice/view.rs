//! One person's window on a session: routes their input, and draws their frame.

use std::time::Instant;

use anyhow::{Result, ensure};
use ratatui::layout::{Margin, Position, Rect};

use super::SharedSession;
use super::actions::{self, Action, Menu};
use super::assist::Popups;
use super::editor::{EditorPane, Look};
use super::header::Header;
use super::invitation::{Invitation, Reach};
use super::layout::{Divider, Layout, Pane};
use super::results::ResultsPane;
use super::seen::Seen;
use super::spec::SpecPane;
use super::tour::TourStep;
use crate::problem::Level;
use crate::session::{Refusal, Results, Role, SeatId, SessionEvent};
use crate::text::vim::{Marks, Vim};
use crate::ui::canvas::Cursor;
use crate::ui::commands::Keymap;
use crate::ui::input::{Input, Key, KeyCode, Mouse};
use crate::ui::layers::{Layers, Pager, Toast};
use crate::ui::typing::EditingKeys;
use crate::ui::{Canvas, Viewer};

/// What a person asks for that only the owner of their view can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Exit {
    Quit,
    Home,
    /// At a moment of the replay, or else at its end.
    Review(Option<usize>),
    Invite(Reach),
    SwapRoles,
    /// By its name; `None` is a blank pad.
    ChangeExercise(Option<String>),
}

#[derive(Clone, Copy)]
enum Drag {
    Text,
    Divider(Divider),
}

pub struct View {
    pub seat: SeatId,
    pub toast: Toast,
    /// Only for the person who hosts.
    pub(super) invitation: Option<Invitation>,
    /// This is the person whose machine it is.
    pub(super) is_owner: bool,
    /// An interviewer has put the lobby aside, to look at the exercise.
    pub(super) left_lobby: bool,
    pub(super) keymap: Keymap<Action>,
    pub(super) layers: Layers<Action>,
    pub(super) layout: Layout,
    pub(super) spec: SpecPane,
    pub(super) editor: EditorPane,
    pub(super) results: ResultsPane,
    pub(super) popups: Popups,
    pub(super) editing_keys: EditingKeys,
    pub(super) vim: Option<Vim>,
    pub(super) vim_marks: Marks,
    pub(super) seen: Seen,
    /// The place among the events of this person's own joining, which is no news to them.
    pub(super) own_arrival: Option<usize>,
    /// The attempt has ended, and the page that says so has yet to be shown.
    pub(super) ending_due: bool,
    pub(super) last_edit: Option<Instant>,
    /// A private note that was closed before it was done.
    pub(super) note_draft: String,
    /// The host is being asked whether to drop the guests.
    pub(super) confirming_quit: bool,
    /// The level to run, in the place of detecting one.
    pub(super) pinned: Option<Level>,
    /// Whether the file and the cursor are the candidate's.
    pub(super) following: bool,
    /// What was last copied here. Few terminals let a program read their clipboard.
    pub(super) clipboard: String,
    pub(super) query: String,
    /// What the last search found, while its matches are marked.
    pub(super) found: Option<String>,
    pub(super) custom_input: String,
    header: Header,
    drag: Option<Drag>,
}

impl View {
    /// Takes a seat in the session.
    pub fn join(shared: &mut SharedSession, role: Role) -> Result<Self> {
        let keymap = actions::keymap(shared.config())?;
        // A guest has no use for what was said before they came.
        let earlier = shared.session.events().len();
        let old_events = if role == Role::Solo { 0 } else { earlier };
        let seat = shared.session.join(role);
        let is_announced =
            shared.session.events().get(earlier) == Some(&SessionEvent::Joined(role));
        let mut view = Self {
            seat,
            toast: Toast::default(),
            invitation: None,
            is_owner: role == Role::Solo,
            left_lobby: false,
            keymap,
            layers: Layers::default(),
            layout: Layout::default(),
            spec: SpecPane::default(),
            editor: EditorPane::default(),
            results: ResultsPane::default(),
            popups: Popups::default(),
            editing_keys: EditingKeys::default(),
            vim: (shared.config().vim && role == Role::Solo).then(Vim::default),
            vim_marks: Marks::default(),
            seen: Seen::at_start(&shared.session, old_events),
            own_arrival: is_announced.then_some(earlier),
            ending_due: false,
            last_edit: None,
            note_draft: String::new(),
            confirming_quit: false,
            pinned: None,
            following: matches!(role, Role::Interviewer | Role::Watcher | Role::Observer),
            clipboard: String::new(),
            query: String::new(),
            found: None,
            custom_input: String::new(),
            header: Header::default(),
            drag: None,
        };
        view.read_level(shared.session.level());
        view.update(shared);
        Ok(view)
    }

    /// Makes this the view of the person who hosts, with their settings.
    pub fn for_host(self, shared: &SharedSession) -> Self {
        let (seen, vim) =
            (Seen::at_start(&shared.session, 0), shared.config().vim.then(Vim::default));
        Self { is_owner: true, seen, vim, ..self }
    }

    /// For someone who has seen the session's events so far, in an earlier view.
    pub fn pass_over_events(&mut self, shared: &SharedSession) {
        self.seen = Seen::at_start(&shared.session, usize::MAX);
    }

    /// Keeps the invitation for the palette, and opens it.
    pub fn show_invitation(&mut self, invitation: Invitation) {
        self.keep_invitation(invitation);
        self.layers
            .push(Pager::new("Invitations", self.invitation.clone().unwrap_or_default().page));
    }

    pub fn keep_invitation(&mut self, mut invitation: Invitation) {
        let way = self.keymap.way_to(&Action::Menu(Menu::InvitationToCopy), &Action::PALETTE);
        invitation.page += &format!(" To copy a command, close this box; then {way}.");
        self.invitation = Some(invitation);
    }

    /// In a set, this goes to that question.
    pub fn pin(&mut self, shared: &mut SharedSession, level: Option<Level>) -> Result<()> {
        if shared.session.exercise().is_set() {
            return level.map_or(Ok(()), |level| shared.session.go_to_question(self.seat, level));
        }
        if let Some(level) = level {
            let (levels, open) =
                (shared.session.levels(), shared.session.level_limit().unwrap_or(Level::MAX));
            ensure!(level <= levels, "there is no level {level}; the last is level {levels}");
            ensure!(level <= open, "level {level} is locked until level {open} passes");
            self.read_level(level);
        }
        self.pinned = level;
        Ok(())
    }

    /// Level 1 is read from the introduction on.
    pub(super) fn read_level(&mut self, level: Level) {
        self.spec.go_to(if level == Level::FIRST { Level::NONE } else { level });
    }

    pub(super) fn role(&self, shared: &SharedSession) -> Role {
        shared.session.seat(self.seat).role
    }

    pub fn handle(
        &mut self,
        shared: &mut SharedSession,
        input: Input,
        viewer: &mut Viewer,
    ) -> Option<Exit> {
        let bound = if let Input::Key(key) = input { self.keymap.action(key) } else { None };
        self.confirming_quit &= self.layers.is_open();
        let (edits, traced) = (shared.session.attempt().edits, self.traced_line(shared));
        let outcome = match input {
            Input::Focus(focused) => {
                shared.session.focus(self.seat, focused);
                Ok(None)
            }
            Input::PasteRefused(limit) => Err(anyhow::anyhow!(
                "That paste is over the limit of {} KB. Nothing was pasted.",
                limit >> 10
            )),
            _ if bound == Some(Action::Quit) => Ok(bound),
            _ if self.layers.is_open() => Ok(self.layers.handle(&input)),
            _ if self.shows_lobby(shared) => Ok(self.lobby_input(shared, &input, bound)),
            Input::Mouse(mouse, cell) => Ok(self.mouse(shared, mouse, cell)),
            Input::Paste(text) => self.paste(shared, &text).map(|()| None),
            Input::Key(key) => self.key(shared, key, bound, viewer),
        };
        if shared.session.attempt().edits != edits {
            self.last_edit = Some(Instant::now());
        }
        let exit =
            self.check(outcome).flatten().and_then(|action| self.act(shared, action, viewer));
        if self.traced_line(shared) != traced {
            self.show_traced_line(shared);
        }
        self.catch_up(shared);
        exit
    }

    /// Shows the error, if there is one, and passes on the value if not.
    pub(super) fn check<T>(&mut self, outcome: Result<T>) -> Option<T> {
        let outcome = outcome.map_err(|error| match error.downcast_ref() {
            Some(Refusal::NotTyping) => {
                let way = self.keymap.way_to(&Action::ToggleTyping, &Action::PALETTE);
                anyhow::anyhow!("{error} {way} lets you type.")
            }
            _ => error,
        });
        self.toast.check(outcome)
    }

    /// Keeps what must not be lost when this person goes: a note or a rubric that they were writing.
    pub fn save_drafts(&mut self, shared: &mut SharedSession) {
        for draft in self.layers.cancel_all() {
            match draft {
                Action::KeepNoteDraft(text) => self.note_draft = text,
                Action::Rate(ratings) => {
                    self.toast.check(shared.session.rate(self.seat, ratings));
                }
                _ => {}
            }
        }
        let draft = std::mem::take(&mut self.note_draft);
        if !draft.trim().is_empty() {
            let noted = shared.session.add_note(self.seat, &draft);
            self.toast.check(noted);
        }
    }

    fn key(
        &mut self,
        shared: &mut SharedSession,
        key: Key,
        bound: Option<Action>,
        viewer: &mut Viewer,
    ) -> Result<Option<Action>> {
        match (self.layout.focus, key.bare()) {
            (Pane::Editor, _) => return self.editor_key(shared, key, bound, viewer),
            _ if bound.is_some() => return Ok(bound),
            (_, Some(KeyCode::Escape))
                if shared.session.results().is_some_and(Results::is_analysing) =>
            {
                shared.session.cancel_run(self.seat);
            }
            (_, Some(KeyCode::Escape)) => return Ok(Some(Action::Focus(Pane::Editor))),
            (_, Some(KeyCode::Tab)) => return Ok(Some(Action::NextPane)),
            (Pane::Spec, Some(KeyCode::Left)) => return Ok(Some(Action::SpecLevel(-1))),
            (Pane::Spec, Some(KeyCode::Right)) => return Ok(Some(Action::SpecLevel(1))),
            (Pane::Spec, _) => drop(self.spec.page().key(key)),
            (Pane::Results, Some(KeyCode::Enter)) => return Ok(Some(Action::JumpToResult)),
            (Pane::Results, _) => self.results.key(&shared.session, self.seat, key),
        }
        Ok(None)
    }

    fn mouse(
        &mut self,
        shared: &mut SharedSession,
        mouse: Mouse,
        cell: Position,
    ) -> Option<Action> {
        let (session, seat) = (&mut shared.session, self.seat);
        match (mouse, self.drag, self.layout.pane_at(cell)) {
            (Mouse::Down, ..) => return self.press(shared, cell),
            (Mouse::Up, ..) => self.drag = None,
            (Mouse::Drag, Some(Drag::Text), _) => self.editor.drag(session, seat, cell),
            (Mouse::Drag, Some(Drag::Divider(divider)), _) => self.layout.drag(divider, cell),
            (Mouse::Scroll(lines), _, Some(Pane::Spec)) => self.spec.page().scroll(lines),
            (Mouse::Scroll(lines), _, Some(Pane::Editor)) => {
                self.editor.view(session, seat).scroll(lines)
            }
            (Mouse::Scroll(lines), _, Some(Pane::Results)) => {
                self.results.scroll(session, seat, cell, lines)
            }
            _ => {}
        }
        None
    }

    fn press(&mut self, shared: &mut SharedSession, cell: Position) -> Option<Action> {
        self.popups.close();
        let pane = self.layout.pane_at(cell);
        let tab = match pane {
            Some(Pane::Spec) => self.spec.tab_at(cell).map(Action::Show),
            Some(Pane::Editor) => self.editor.tab_at(cell).map(Action::Open),
            _ => self.header.button_at(cell).or_else(|| self.keymap.button_at(cell)),
        };
        self.drag = self.layout.divider_at(cell).map(Drag::Divider);
        if tab.is_some() || self.drag.is_some() {
            return tab;
        }
        self.layout.focus = pane?;
        if pane == Some(Pane::Editor) {
            self.look_around(shared);
            self.editor.click(&mut shared.session, self.seat, cell);
            self.drag = Some(Drag::Text);
        }
        (pane == Some(Pane::Results) && self.results.click(&shared.session, self.seat, cell))
            .then_some(Action::JumpToResult)
    }

    /// An interviewer who moves their own cursor stops following. An observer cannot.
    pub(super) fn look_around(&mut self, shared: &SharedSession) {
        self.following = self.role(shared) == Role::Observer;
    }

    pub fn draw(&mut self, shared: &mut SharedSession, canvas: &mut Canvas) {
        if self.following {
            shared.session.follow_candidate(self.seat);
        }
        let frame = canvas.area();
        if self.shows_lobby(shared) {
            if !self.layers.is_open() {
                self.draw_lobby(shared, canvas);
            }
            self.toast.draw(canvas, frame);
            return self.layers.draw(canvas);
        }
        let bars = u16::from(frame.height >= 5);
        let mut body = Rect { y: bars, height: frame.height - 2 * bars, ..frame };
        if bars > 0
            && self.role(shared) == Role::Solo
            && let Some(step) = TourStep::now(shared, &self.keymap)
        {
            step.draw(canvas, Rect { height: 1, ..body });
            body = Rect { y: body.y + 1, height: body.height - 1, ..body };
        }
        self.layout.arrange(body, shared.session.results().is_some());
        let shown = |pane| {
            Some((self.layout.area(pane), self.layout.focus == pane))
                .filter(|(area, _)| !area.is_empty() && canvas.wants(*area))
        };
        let [spec, editor, results] = [Pane::Spec, Pane::Editor, Pane::Results].map(shown);
        if let Some((area, focused)) = spec {
            self.spec.draw(canvas, area, shared, (self.seat, &self.keymap), focused);
        }
        if let Some((area, focused)) = results {
            self.results.draw(canvas, area, &shared.session, (self.seat, &self.keymap), focused);
        }
        let cursor = editor.and_then(|(area, focused)| {
            let query = if self.found.is_some() { &*self.query } else { "" };
            let look = Look {
                seat: self.seat,
                focused,
                selected: self.selected_ranges(shared),
                query,
                traced: self.traced_line(shared),
            };
            let cursor = self.editor.draw(canvas, area, shared, &look);
            if focused && !self.following { cursor } else { None }
        });
        if bars > 0 && canvas.wants(Rect { height: 1, ..frame }) {
            self.header.draw(
                canvas,
                Rect { height: 1, ..frame },
                &shared.session,
                self.seat,
                self.pinned,
                if self.role(shared) == Role::Solo { shared.rival.race() } else { None },
            );
            self.draw_key_bar(shared, canvas, Rect { y: body.bottom(), height: 1, ..frame });
        }
        self.toast.draw(canvas, body);
        if let Some(at) = cursor {
            canvas.cursor = Some(Cursor {
                at,
                block: self.vim.as_ref().is_some_and(|vim| !vim.mode().is_typing()),
            });
            let editor = self.layout.area(Pane::Editor).inner(Margin::new(1, 1));
            self.popups.draw(
                canvas,
                if editor.height >= 6 { editor } else { body },
                at,
                shared,
                self.seat,
            );
        }
        self.layers.draw(canvas);
    }
}
