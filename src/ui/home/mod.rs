//! The home screen: every exercise, how far each has come, and the way into it.

mod entry;
mod importing;

use std::rc::Rc;
use std::time::{Instant, SystemTime};

use anyhow::{Context, Result};
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;

use self::entry::{Entry, Past};
use self::importing::{Listening, import_pasted, is_problem};
use super::commands::{Keymap, Table, command};
use super::field::Field;
use super::input::{Input, KeyCode, Mouse};
use super::language_picker::language_picker;
use super::layers::{Layers, Pager, Toast, relevance};
use super::page::keep_in_view;
use super::practice::Practice;
use super::wrap::wrap_text;
use super::{Canvas, Flow, Screen, Services, Viewer, progress};
use crate::config::Config;
use crate::exercise::{Exercise, Listing, Workspace};
use crate::import::Imported;
use crate::journal::History;
use crate::language::Language;
use crate::session::{Fresh, in_chosen_language};
use crate::text::plural;
use crate::toolchain;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Practise,
    Exam,
    Restart,
    Review,
    ChooseLanguage,
    SetLanguage(Language),
    Listen,
    Palette,
    Help,
    Quit,
}

#[rustfmt::skip]
const TABLE: Table<Action> = &[("Home", &[
    command(Action::Practise, "practise", "enter", "Practise, or go on with the last attempt"),
    command(Action::Exam, "exam", "ctrl+e", "Sit an exam: a countdown, locked levels, no hints"),
    command(Action::Restart, "restart", "ctrl+n", "New attempt from the starter"),
    command(Action::Review, "review", "ctrl+r", "Review the last attempt"),
    command(Action::ChooseLanguage, "language", "ctrl+l", "Language"),
    command(Action::Listen, "listen", "", "Import from Competitive Companion: start or stop listening"),
    command(Action::Palette, "commands", "ctrl+p", "Commands"),
    command(Action::Help, "help", "f1", "Help"),
    command(Action::Quit, "quit", "ctrl+q", "Quit"),
])];

const WIDEST: u16 = 110;

pub struct Home {
    services: Rc<Services>,
    workspace: Workspace,
    entries: Vec<Entry>,
    /// The language that was chosen on this screen, which prevails over that of past attempts.
    chosen_language: Option<Language>,
    /// That, or else the one in the settings.
    language: Option<Language>,
    filter: Field,
    /// The entries that match the filter.
    shown: Vec<usize>,
    selected: usize,
    top: usize,
    list: Rect,
    keymap: Keymap<Action>,
    layers: Layers<Action>,
    toast: Toast,
    listening: Option<Listening>,
}

impl Home {
    /// Starts on the exercise that was last worked on.
    pub fn new(services: &Rc<Services>, workspace: Workspace) -> Self {
        let entry = |listing: Listing| Entry {
            history: History::new(workspace.root(), &listing.name),
            listing,
            past: Past::Unread,
        };
        let mut entries: Vec<_> = workspace.list().into_iter().map(entry).collect();
        let difficulty = |listing: &Listing| {
            ["easy", "medium", "hard"]
                .iter()
                .position(|&word| Some(word) == listing.difficulty.as_deref())
        };
        entries.sort_by_key(|Entry { listing, .. }| (listing.kind, difficulty(listing)));
        let used =
            entries.iter().map(|entry| entry.history.last_used().unwrap_or(SystemTime::UNIX_EPOCH));
        Self {
            selected: used
                .enumerate()
                .rev()
                .max_by_key(|(_, time)| *time)
                .map_or(0, |(index, _)| index),
            shown: (0..entries.len()).collect(),
            services: services.clone(),
            workspace,
            entries,
            chosen_language: None,
            language: Config::load().ok().and_then(|config| config.language()),
            filter: Field::new(""),
            top: 0,
            list: Rect::ZERO,
            keymap: Keymap::new(TABLE),
            layers: Layers::default(),
            toast: Toast::default(),
            listening: None,
        }
    }

    /// Reads the exercises and their history again. Listening goes on.
    fn reload(&mut self) {
        let fresh = Self::new(&self.services, self.workspace.clone());
        (self.entries, self.shown, self.selected) = (fresh.entries, fresh.shown, fresh.selected);
        self.filter = fresh.filter;
    }

    fn select_imported(&mut self, Imported { exercise, is_new, notes }: Imported) {
        self.reload();
        let name = exercise.name;
        self.selected = self.entries.iter().position(|it| it.listing.name == name).unwrap_or(0);
        self.toast.say(match is_new {
            true => format!("Imported {name}."),
            false => format!("{name} is there already."),
        });
        if !notes.is_empty() {
            self.toast.warn(format!("Note: {}.", notes.join(". Also, ")));
        }
    }

    fn import(&mut self, pasted: &str) {
        match import_pasted(&self.workspace, pasted) {
            Ok(all) => all.into_iter().for_each(|imported| self.select_imported(imported)),
            Err(error) => self.toast.warn(format!("{error:#}").replace("\n  ", " · ")),
        }
    }

    fn current(&self) -> Option<&Entry> {
        self.shown.get(self.selected).map(|&index| &self.entries[index])
    }

    fn exercise(&self) -> Result<Exercise> {
        let listing = &self.current().context("No exercise matches the filter.")?.listing;
        let chosen = self.chosen_language.filter(|language| listing.languages.contains(language));
        in_chosen_language(self.workspace.open(&listing.name)?, chosen)
    }

    fn perform(&mut self, action: Action) -> Result<Flow> {
        let practise = |fresh| {
            Ok(Flow::Replace(Box::new(Practice::open(
                &self.services,
                self.exercise()?,
                fresh,
                None,
            )?)))
        };
        match action {
            Action::Practise => return practise(None),
            Action::Exam => return practise(Some(Fresh::Exam { millis: None })),
            Action::Restart => return practise(Some(Fresh::Starter)),
            Action::Review => {
                return Ok(Flow::Push(super::review::open(
                    &self.services,
                    self.exercise()?,
                    None,
                )?));
            }
            Action::ChooseLanguage => {
                self.layers.push(language_picker(self.language, Action::SetLanguage));
            }
            Action::SetLanguage(language) => {
                (self.chosen_language, self.language) = (Some(language), Some(language));
                toolchain::missing_tool(language).into_iter().for_each(|it| self.toast.warn(it));
                Config::remember_language(language)?;
            }
            Action::Listen if self.listening.take().is_some() => {
                self.toast.say("Stopped listening.")
            }
            Action::Listen => {
                let wake = self.services.wake.clone();
                self.listening = Some(Listening::start(self.workspace.clone(), wake)?);
                self.toast.say("Press Competitive Companion's button on a problem or a contest.");
            }
            Action::Quit => return Ok(Flow::Quit),
            Action::Palette => self.layers.push(self.keymap.palette(|_| true)),
            Action::Help => {
                let about = format!(
                    "Type to filter the exercises, and choose with the arrows. Paste a problem \
                     page with its starter code to import it.\n\nProgress: {}.",
                    progress::LEGEND
                );
                let place =
                    format!("Your code and history are in `{}`.", self.workspace.root().display());
                self.layers.push(Pager::new(
                    "Help",
                    format!("{about}\n{}\n{place}", self.keymap.help(|_| true, false)),
                ));
            }
        }
        Ok(Flow::Stay)
    }

    fn step(&mut self, rows: isize) {
        self.selected =
            self.selected.saturating_add_signed(rows).min(self.shown.len().saturating_sub(1));
    }

    fn navigate(&mut self, input: &Input) -> Option<Action> {
        let page = self.list.height as isize;
        match input {
            Input::Key(key) if self.keymap.action(*key).is_some() => {
                return self.keymap.action(*key);
            }
            Input::Key(key) if key.code == KeyCode::Up => self.step(-1),
            Input::Key(key) if key.code == KeyCode::Down => self.step(1),
            Input::Key(key) if key.code == KeyCode::PageUp => self.step(-page),
            Input::Key(key) if key.code == KeyCode::PageDown => self.step(page),
            Input::Key(key) if key.code == KeyCode::Escape => {
                self.toast.dismiss();
                self.filter = Field::new("");
                self.narrow();
            }
            Input::Mouse(Mouse::Scroll(rows), _) => self.step(rows.signum()),
            Input::Mouse(Mouse::Down, cell) if self.list.contains(*cell) => {
                let rows = (self.top + usize::from(cell.y - self.list.y)) as isize
                    - self.selected as isize;
                self.step(rows);
                return (rows == 0).then_some(Action::Practise);
            }
            Input::Mouse(Mouse::Down, cell) => return self.keymap.button_at(*cell),
            Input::Paste(pasted) if is_problem(pasted) => self.import(pasted),
            Input::PasteRefused(_) => {
                self.toast
                    .warn("That is too long to paste; save it, and use `greenroom import FILE`.");
            }
            _ if self.filter.handle(input) => self.narrow(),
            _ => {}
        }
        None
    }

    fn narrow(&mut self) {
        let typed = self.filter.value();
        let rank = |(index, Entry { listing, .. }): (usize, &Entry)| {
            let Listing { name, title, language, difficulty, summary, kind, skills, .. } = listing;
            let everything = format!(
                "{name} {title} {language} {kind:?} {} {} {summary}",
                difficulty.as_deref().unwrap_or_default(),
                skills.join(" ")
            );
            Some((
                relevance(name, &typed).or(relevance(&everything, &typed).map(|_| u8::MAX))?,
                index,
            ))
        };
        let mut ranks: Vec<_> = self.entries.iter().enumerate().filter_map(rank).collect();
        ranks.sort();
        (self.shown, self.selected) = (ranks.into_iter().map(|(_, index)| index).collect(), 0);
    }

    fn draw_list(&mut self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme.clone();
        let inside =
            canvas.pane(area, plural(self.shown.len(), "exercise"), true).inner(Margin::new(1, 0));
        let [filter, heads, list] =
            Layout::vertical([Constraint::Length(1), Constraint::Length(1), Constraint::Fill(1)])
                .areas(inside);
        let rest = canvas.text(filter, "› ", theme.accent);
        self.filter.draw(canvas, rest, "Type to filter", true);
        let roomy = u16::from(list.width >= 96);
        let widths = [
            Constraint::Fill(1),
            Constraint::Length(10),
            Constraint::Length(11 * roomy),
            Constraint::Length(8),
            Constraint::Length(8),
            Constraint::Length(21 + 6 * roomy),
        ];
        let columns = Layout::horizontal(widths).spacing(1).split(list);
        let cell = |column: &Rect, row: Rect| Rect { y: row.y, height: row.height, ..*column };
        for (column, head) in columns.iter().zip([
            "  Exercise",
            "Language",
            "Difficulty",
            "Length",
            "Levels",
            "Last attempt",
        ]) {
            canvas.text(cell(column, heads), head, theme.muted);
        }
        self.list = list;
        self.top = keep_in_view(self.top, self.selected, list.height.into());
        for (row, (position, &index)) in
            list.rows().zip(self.shown.iter().enumerate().skip(self.top))
        {
            let selected = position == self.selected;
            for (column, line) in
                columns.iter().zip(self.entries[index].cells(selected, columns[0].width, &theme))
            {
                canvas.line(cell(column, row), &line);
            }
            if selected {
                canvas.tint(row, theme.selection);
            }
        }
        if self.shown.is_empty() {
            canvas.text(list, "  Nothing matches. Esc clears the filter.", theme.muted);
        }
        canvas.scrollbar(list, area.right().saturating_sub(1), self.top, self.shown.len());
    }
}

impl Screen for Home {
    fn handle(&mut self, input: Input, _: &mut Viewer) -> Flow {
        let quits = self.keymap.asks_for(&input, Action::Quit);
        let action = if self.layers.is_open() && !quits {
            self.layers.handle(&input)
        } else {
            self.navigate(&input)
        };
        let flow = action.map(|action| self.perform(action));
        flow.and_then(|flow| self.toast.check(flow)).unwrap_or(Flow::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        use Constraint::{Fill, Length};
        let theme = canvas.theme.clone();
        let [header, body, bar] =
            Layout::vertical([Length(1), Fill(1), Length(1)]).areas(canvas.area());
        let height = (self.entries.len() as u16).saturating_add(8).min(body.height);
        let middle = body.centered(Length(WIDEST), Length(height));
        let [list, about] = Layout::vertical([Fill(1), Length(4)]).areas(middle);
        canvas.clear(header, theme.bar);
        let rest = canvas.text(header, " Greenroom  ", theme.accent);
        let language =
            self.language.map(|it| format!("{} ▾  ", it.facts().title)).unwrap_or_default();
        let rest = canvas.text(rest, &language, Style::new());
        match &self.listening {
            Some(Listening { port, .. }) => {
                canvas.text(rest, &format!("Listening on 127.0.0.1:{port}"), theme.accent)
            }
            None => canvas.text(rest, "Practise coding interviews", theme.muted),
        };
        self.draw_list(canvas, list);
        let mut resumes = false;
        if let Some(entry) = self.current() {
            resumes = matches!(entry.past, Past::Tried { .. });
            let inside =
                canvas.pane(about, entry.listing.title.clone(), false).inner(Margin::new(1, 0));
            for (row, line) in inside.rows().zip(wrap_text(
                entry.about().trim(),
                Style::new(),
                inside.width.into(),
            )) {
                canvas.line(row, &line);
            }
        }
        canvas.clear(bar, theme.bar);
        let first = (Action::Practise, if resumes { "Resume" } else { "Practise" });
        let others = [
            (Action::Exam, "Exam"),
            (Action::Review, "Review"),
            (Action::ChooseLanguage, "Language"),
            (Action::Help, "Help"),
            (Action::Quit, "Quit"),
            (Action::Restart, "New attempt"),
        ];
        self.keymap.draw_bar(canvas, bar, &[&[first][..], &others].concat());
        self.toast.draw(canvas, body);
        self.layers.draw(canvas);
    }

    fn update(&mut self) {
        while let Some(outcome) = self.listening.as_ref().and_then(Listening::poll) {
            match outcome {
                Ok(imported) => self.select_imported(imported),
                Err(error) => self.toast.warn(format!("Not imported: {error:#}")),
            }
        }
    }

    fn idle(&mut self) -> bool {
        self.entries
            .iter_mut()
            .find(|entry| matches!(entry.past, Past::Unread))
            .map(Entry::read_history)
            .is_some()
    }

    fn deadline(&self) -> Option<Instant> {
        self.toast.deadline()
    }

    fn uncovered(&mut self) {
        self.reload();
    }
}
