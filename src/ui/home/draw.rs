//! Lays out the home screen's three pages, between the header and the key bar.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::actions::{Action, Tab};
use super::charts::{draw_days, draw_skills, draw_times};
use super::plan_page::{draw_plan, today_line};
use super::{Home, welcome};
use crate::coach::{Recommendation, Start};
use crate::text::{plural, truncate, width};
use crate::ui::Canvas;
use crate::ui::theme::Theme;
use crate::ui::wrap::{prefixed, wrap_text};

/// From this width on, the preview and the skills stand beside the list.
const WIDE: u16 = 120;

impl Home {
    pub(super) fn draw_screen(&mut self, canvas: &mut Canvas) {
        let [header, body, bar] =
            Layout::vertical([Length(1), Fill(1), Length(1)]).areas(canvas.area());
        self.buttons.clear();
        self.draw_header(canvas, header);
        match self.tab {
            Tab::Exercises => self.draw_exercises(canvas, body),
            Tab::Progress => self.draw_progress(canvas, body),
            Tab::Plan => draw_plan(canvas, body, &self.advice.coach, &mut self.plan_page),
        }
        self.draw_bar(canvas, bar);
        self.toast.draw(canvas, body);
        self.layers.draw(canvas);
    }

    fn draw_header(&mut self, canvas: &mut Canvas, row: Rect) {
        let theme = canvas.theme.clone();
        canvas.clear(row, theme.bar);
        let mut rest = canvas.text(row, " Greenroom  ", theme.accent);
        let language = format!("{} ▾", self.sources.language.facts().title);
        let mut button = |text: &str, style, action| {
            self.buttons
                .push((Rect { width: (width(text) as u16).min(rest.width), ..rest }, action));
            rest = canvas.text(rest, text, style);
            rest = canvas.text(rest, "  ", Style::new());
        };
        button(&language, Style::new(), Action::ChooseLanguage);
        for tab in Tab::ALL {
            let style = if tab == self.tab { theme.accent.underlined() } else { theme.muted };
            button(&format!("{tab:?}"), style, Action::Show(tab));
        }
        let (mut parts, mut style) = (self.advice.coach.habit(), theme.muted);
        if let Some(listening) = &self.listening {
            (parts, style) =
                (vec![format!("Listening on 127.0.0.1:{}", listening.port)], theme.accent);
        }
        while parts.len() > 1 && width(&parts.join(" · ")) >= rest.width.into() {
            parts.pop();
        }
        canvas.line_right(rest, &Line::styled(parts.join(" · ") + " ", style));
    }

    fn draw_exercises(&mut self, canvas: &mut Canvas, area: Rect) {
        let below = self.draw_next(canvas, area);
        let (list, preview) = if area.width >= WIDE {
            let side = area.width.saturating_sub(100).clamp(48, 90);
            let [list, side] = Layout::horizontal([Fill(1), Length(side)]).areas(below);
            let tried = self.advice.skills.iter().filter(|skill| skill.attempts > 0).count();
            let height =
                if tried == 0 { 0 } else { (tried + 2).min(usize::from(side.height) * 2 / 5) };
            let [preview, skills] = Layout::vertical([Fill(1), Length(height as u16)]).areas(side);
            draw_skills(canvas, skills, &self.advice, &mut self.skills_page);
            (list, preview)
        } else {
            let height = if below.height >= 14 { (below.height / 3).max(5) } else { 0 };
            let [list, preview] = Layout::vertical([Fill(1), Length(height)]).areas(below);
            (list, preview)
        };
        self.list.draw(canvas, list, &self.advice.coach, self.services.time.utc());
        let exercise = self.exercise_in_list();
        self.preview.draw(canvas, preview, &self.advice.coach, exercise);
    }

    /// Draws the recommendation at the top of `area`, and returns the rest.
    fn draw_next(&mut self, canvas: &mut Canvas, area: Rect) -> Rect {
        let (theme, columns) = (canvas.theme.clone(), usize::from(area.width.saturating_sub(4)));
        let (is_selected, is_welcome) = (self.list.is_on_recommendation(), self.is_welcome());
        let mut lines = Vec::new();
        if is_welcome {
            lines.resize(welcome::ROWS.into(), Line::default());
            lines.extend(self.welcome.tools(self.sources.language, columns, &theme));
        }
        let first = lines.len();
        lines.extend(match &self.advice.next {
            Some(next) => recommendation(next, is_selected, columns, &theme),
            None => vec![Line::styled(self.why_nothing_is_next(), theme.muted)],
        });
        let chosen = first..lines.len();
        if let (Some(day), Some(plan)) = (&self.advice.today, &self.advice.coach.plan) {
            lines.push(today_line(day, plan, columns, &theme));
        }
        let height = (lines.len() as u16 + 2).min(area.height / 2);
        let [pane, rest] = Layout::vertical([Length(height), Fill(1)]).areas(area);
        let title = if is_welcome { "Welcome" } else { "Next" };
        let inside = canvas.pane(pane, title, is_selected).inner(Margin::new(1, 0));
        for (place, (row, line)) in inside.rows().zip(&lines).enumerate() {
            canvas.line(row, line);
            if chosen.contains(&place) {
                self.buttons.push((row, Action::StartNext));
                if is_selected && self.advice.next.is_some() {
                    canvas.tint(row, theme.selection);
                }
            } else if place >= chosen.end {
                self.buttons.push((row, Action::Show(Tab::Plan)));
            }
        }
        if is_welcome {
            self.welcome.draw(canvas, inside, self.sources.language);
        }
        rest
    }

    pub(super) fn why_nothing_is_next(&self) -> String {
        match self.refresh.items_read {
            _ if self.advice.is_ready => {
                "No exercise can be opened. `greenroom list` says why.".into()
            }
            0 => "Reading the exercises and their history…".into(),
            count => {
                format!("Reading the exercises and their history… {} so far", plural(count, "item"))
            }
        }
    }

    fn draw_progress(&mut self, canvas: &mut Canvas, area: Rect) {
        let coach = &self.advice.coach;
        let (skills, charts, recent) = if area.width >= WIDE {
            let [skills, right] = Layout::horizontal([Length(50), Fill(1)]).areas(area);
            let [charts, recent] = Layout::vertical([Fill(1), Fill(1)]).areas(right);
            (skills, charts, recent)
        } else {
            let [top, recent] = Layout::vertical([Fill(3), Fill(2)]).areas(area);
            let [skills, charts] = Layout::horizontal([Fill(1), Fill(1)]).areas(top);
            (skills, charts, recent)
        };
        let [times, days] = Layout::vertical([Fill(4), Fill(3)]).areas(charts);
        draw_skills(canvas, skills, &self.advice, &mut self.skills_page);
        draw_times(canvas, times, coach);
        draw_days(canvas, days, coach);
        self.recent.draw(canvas, recent, coach, self.services.time.utc());
    }

    fn draw_bar(&mut self, canvas: &mut Canvas, row: Rect) {
        canvas.clear(row, canvas.theme.bar);
        let coach = &self.advice.coach;
        let mut entries = match self.tab {
            Tab::Exercises => vec![
                (Action::Open, self.opening_word()),
                (Action::NextTab(1), "Progress"),
                (Action::Filters, "Filter"),
                (Action::Exam, "Exam"),
                (Action::Review, "Review"),
                (Action::Preview, "Spec"),
                (Action::ChooseLanguage, "Language"),
                (Action::Restart, "New attempt"),
            ],
            Tab::Progress if self.recent.selected(coach).is_none() => {
                vec![(Action::Open, "Practise"), (Action::NextTab(1), "Plan")]
            }
            Tab::Progress => vec![
                (Action::Open, "Review"),
                (Action::NextTab(1), "Plan"),
                (Action::AskDelete, "Remove"),
                (Action::Restart, "Try again"),
            ],
            Tab::Plan => vec![
                (
                    Action::Open,
                    if self.advice.today.is_some() { "Start the next" } else { "Make a plan" },
                ),
                (Action::NextTab(1), "Exercises"),
                (Action::Palette, "Change it"),
            ],
        };
        if self.tab == Tab::Plan && coach.plan.is_none() {
            entries.pop();
        }
        let always = [(Action::Help, "Help"), (Action::Quit, "Quit")];
        self.keymap.draw_bar_ending_with(canvas, row, entries, &always);
    }

    /// What Enter does in the list.
    fn opening_word(&self) -> &'static str {
        let resumes = match (self.list.selected(), &self.advice.next) {
            (Some(exercise), _) => self.advice.coach.attempts_of(exercise).next().is_some(),
            (None, Some(next)) if self.list.is_on_recommendation() => next.start == Start::Resume,
            (None, _) => false,
        };
        if resumes { "Resume" } else { "Practise" }
    }
}

/// The reason follows on the same line, or else beneath.
fn recommendation(
    next: &Recommendation,
    is_selected: bool,
    columns: usize,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let manner = match next.start {
        Start::Open | Start::Resume => "",
        Start::Restart => ", from the starter",
        Start::Exam => " exam",
    };
    let mut first = Line::from(vec![
        Span::styled(if is_selected { "▸ " } else { "  " }, theme.accent),
        Span::styled(truncate(&next.exercise, 40).into_owned(), Style::new().bold()),
        Span::styled(format!("  {} min{manner}  ", next.minutes), theme.muted),
    ]);
    if first.width() + width(&next.reason) <= columns {
        first.push_span(next.reason.clone());
        return vec![first];
    }
    let reason = wrap_text(&next.reason, Style::new(), columns.saturating_sub(2));
    [first].into_iter().chain(prefixed(Span::raw("  "), reason)).collect()
}
