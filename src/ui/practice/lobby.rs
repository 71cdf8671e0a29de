//! The screen before an interview: who is there, and what is still to be chosen. It shows nothing
//! of the exercise.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::actions::{Action, Menu};
use super::{SharedSession, View};
use crate::session::{Right, Role, Session};
use crate::text::plural;
use crate::ui::Canvas;
use crate::ui::input::{Input, KeyCode};

const WIDTH: u16 = 64;

impl View {
    pub(super) fn shows_lobby(&self, shared: &SharedSession) -> bool {
        shared.session.is_in_lobby() && !self.left_lobby
    }

    /// Each letter that this person can press, with its action and its words.
    fn lobby_keys(&self, shared: &SharedSession) -> Vec<(char, Action, &'static str)> {
        let keys = [
            ('n', Action::AskName, "Name the candidate"),
            ('l', Action::Menu(Menu::Languages), "Choose the language"),
            ('e', Action::Menu(Menu::Exercises), "Change the exercise"),
            ('m', Action::AskMessage, "Send a message"),
            ('i', Action::Menu(Menu::Invitations), "Show the invitations"),
        ];
        keys.into_iter().filter(|(_, action, _)| self.is_offered(shared, action)).collect()
    }

    pub(super) fn lobby_input(
        &mut self,
        shared: &SharedSession,
        input: &Input,
        bound: Option<Action>,
    ) -> Option<Action> {
        let Input::Key(key) = input else { return None };
        let leads = self.role(shared).may(Right::Interview);
        match key.code {
            _ if bound.is_some() => bound.filter(|action| leads || *action == Action::AskMessage),
            KeyCode::Enter if leads => Some(Action::ToggleClock),
            KeyCode::Escape => {
                self.left_lobby = leads;
                None
            }
            KeyCode::Char(letter) => {
                let mut keys = self.lobby_keys(shared).into_iter();
                keys.find(|key| key.0.eq_ignore_ascii_case(&letter)).map(|(_, action, _)| action)
            }
            _ => None,
        }
    }

    pub(super) fn draw_lobby(&self, shared: &SharedSession, canvas: &mut Canvas) {
        let (session, theme, role) = (&shared.session, canvas.theme.clone(), self.role(shared));
        let fact = |label: &str, value: String, style: Style| {
            Line::from(vec![
                Span::styled(format!("{label:<13}"), theme.muted),
                Span::styled(value, style),
            ])
        };
        let mut lines = vec![Line::default()];
        for (label, seat) in [
            ("Interviewer", Role::Interviewer),
            ("Candidate", Role::Candidate),
            ("Observers", Role::Observer),
        ] {
            let count = session.present().filter(|(_, present)| present.role == seat).count();
            let name = match &session.attempt().interview.candidate {
                Some(name) if seat == Role::Candidate => format!("{name}, "),
                _ => String::new(),
            };
            let you = if seat == role { " (you)" } else { "" };
            lines.push(match count {
                0 if seat == Role::Observer => continue,
                0 => fact(label, format!("○ {name}not here yet"), theme.warning),
                1 => fact(label, format!("● {name}here{you}"), theme.pass),
                _ => fact(label, format!("● {count} here{you}"), theme.pass),
            });
        }
        lines.push(Line::default());
        if role.may(Right::Interview) {
            lines.push(fact("Exercise", session.exercise().name.clone(), Style::new()));
        }
        lines.push(fact(
            "Language",
            session.exercise().manifest.language.facts().title.into(),
            Style::new(),
        ));
        lines.push(fact("Length", length(session), Style::new()));
        lines.push(Line::default());
        let key = |key: String, words: &str| {
            Line::from(vec![
                Span::styled(format!("{key:<13}"), theme.accent),
                Span::raw(words.to_owned()),
            ])
        };
        if role.may(Right::Interview) {
            lines.push(key("Enter".into(), "Start the clock"));
            lines.push(key("Esc".into(), "Look at the exercise first"));
        } else {
            lines.extend([Line::raw("The interviewer starts the clock."), Line::default()]);
        }
        let letters = self.lobby_keys(shared).into_iter();
        lines.extend(
            letters.map(|(letter, _, words)| key(letter.to_ascii_uppercase().into(), words)),
        );
        lines.push(key(self.keymap.key(&Action::Quit), "Leave"));
        let inside = canvas.popup(WIDTH, lines.len() as u16 + 3, "Greenroom lobby");
        for (row, line) in inside.rows().zip(&lines) {
            canvas.line(Rect { x: row.x + 1, width: row.width.saturating_sub(1), ..row }, line);
        }
    }
}

fn length(session: &Session) -> String {
    let minutes = match &session.attempt().exam {
        Some(exam) => exam.limit.div_ceil(60_000) as usize,
        None => session.exercise().manifest.duration_minutes as usize,
    };
    match session.exercise().questions.len() {
        0 | 1 => plural(minutes, "minute"),
        questions => format!("{}, {questions} questions", plural(minutes, "minute")),
    }
}
