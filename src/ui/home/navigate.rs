//! Turns keys, pastes and the mouse into moves and actions.

use ratatui::layout::Position;

use super::Home;
use super::actions::{Action, Tab};
use super::importing::is_problem;
use crate::language::Language;
use crate::ui::input::{Input, Key, KeyCode, Mouse};

impl Home {
    pub(super) fn navigate(&mut self, input: &Input) -> Option<Action> {
        match input {
            Input::Key(key) => return self.key(*key),
            Input::Mouse(Mouse::Down, cell) => return self.click(*cell),
            Input::Mouse(Mouse::Scroll(lines), cell) => self.scroll(*cell, *lines),
            Input::Paste(pasted) if is_problem(pasted) => self.import(pasted),
            Input::Paste(_) => self.search(input),
            Input::PasteRefused(_) => {
                self.toast
                    .warn("That is too long to paste; save it, and use `greenroom import FILE`.");
            }
            Input::Mouse(Mouse::Drag | Mouse::Up, _) | Input::Focus(_) => {}
        }
        None
    }

    fn search(&mut self, input: &Input) {
        self.tab = Tab::Exercises;
        self.list.type_in(&self.advice.coach, input);
    }

    fn key(&mut self, key: Key) -> Option<Action> {
        match self.keymap.action(key) {
            // Elsewhere that key belongs to the search.
            Some(Action::AskDelete) if self.tab != Tab::Progress => {}
            Some(action) => return Some(action),
            None => {}
        }
        let coach = &self.advice.coach;
        match (self.tab, key.code) {
            _ if key.text().is_some() => self.search(&Input::Key(key)),
            (Tab::Exercises, KeyCode::Escape) => {
                self.toast.dismiss();
                self.list.clear(coach);
            }
            (_, KeyCode::Escape) => {
                self.toast.dismiss();
                self.tab = Tab::Exercises;
            }
            (Tab::Exercises, KeyCode::Up) => self.list.step(-1),
            (Tab::Exercises, KeyCode::Down) => self.list.step(1),
            (Tab::Exercises, KeyCode::PageUp) => self.list.step(-self.list.page()),
            (Tab::Exercises, KeyCode::PageDown) => self.list.step(self.list.page()),
            (Tab::Exercises, KeyCode::Left | KeyCode::Right) if !self.list.is_searching() => {
                return self.sideways(if key.code == KeyCode::Left { -1 } else { 1 });
            }
            (Tab::Exercises, _) => self.search(&Input::Key(key)),
            (Tab::Progress, KeyCode::Up) => self.recent.step(coach, -1),
            (Tab::Progress, KeyCode::Down) => self.recent.step(coach, 1),
            (Tab::Progress, KeyCode::Home) => self.recent.step(coach, isize::MIN),
            (Tab::Progress, KeyCode::End) => self.recent.step(coach, isize::MAX),
            (Tab::Progress, _) => drop(self.skills_page.key(key)),
            (Tab::Plan, _) => drop(self.plan_page.key(key)),
        }
        None
    }

    /// Left and Right choose a language on the welcome, and otherwise a group of exercises.
    fn sideways(&mut self, step: isize) -> Option<Action> {
        if !(self.is_welcome() && self.list.is_on_recommendation()) {
            self.list.step_group(&self.advice.coach, step);
            return None;
        }
        let place = Language::ALL.iter().position(|&it| it == self.sources.language)?;
        let next = (place as isize + step).rem_euclid(Language::ALL.len() as isize);
        Some(Action::SetLanguage(Language::ALL[next as usize]))
    }

    fn scroll(&mut self, cell: Position, lines: isize) {
        match self.tab {
            Tab::Exercises if self.preview.scroll(cell, lines) => {}
            Tab::Exercises => self.list.step(lines.signum()),
            Tab::Progress if self.recent.contains(cell) => {
                self.recent.step(&self.advice.coach, lines.signum());
            }
            Tab::Progress => self.skills_page.scroll(lines),
            Tab::Plan => self.plan_page.scroll(lines),
        }
    }

    /// A click selects a row, and a second one opens it.
    fn click(&mut self, cell: Position) -> Option<Action> {
        let button = self.buttons.iter().find(|(area, _)| area.contains(cell));
        let action = button.map(|(_, action)| action.clone()).or(self.keymap.button_at(cell));
        if action == Some(Action::StartNext) && !self.list.is_on_recommendation() {
            self.list.select_recommendation();
            return None;
        }
        if action.is_some() {
            return action;
        }
        let opens = match self.tab {
            Tab::Exercises => match self.welcome.language_at(cell) {
                Some(language) if self.is_welcome() => return Some(Action::SetLanguage(language)),
                _ => self.list.click(&self.advice.coach, cell),
            },
            Tab::Progress => self.recent.click(&self.advice.coach, cell),
            Tab::Plan => false,
        };
        opens.then_some(Action::Open)
    }
}
