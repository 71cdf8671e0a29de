//! The first minute: a choice of language, and a check of its tools.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::language::Language;
use crate::system::{Task, TaskUpdate, Wake};
use crate::text::width;
use crate::toolchain::{Finding, diagnose_language};
use crate::ui::Canvas;
use crate::ui::theme::Theme;
use crate::ui::wrap::wrap_text;

/// The rows of the question and of the languages.
pub const ROWS: u16 = 2;

#[derive(Default)]
pub struct Welcome {
    /// The language that `check` or `findings` is about.
    checked: Option<Language>,
    check: Option<Task<Vec<Finding>>>,
    findings: Option<Vec<Finding>>,
    buttons: Vec<(Rect, Language)>,
}

impl Welcome {
    /// Starts each of the language's tools in the background, unless that has been done.
    pub fn check(&mut self, language: Language, wake: &Wake) {
        if self.checked.replace(language) != Some(language) {
            let check = move |_: &dyn Fn(())| Ok(diagnose_language(language));
            self.check = Some(Task::spawn("checking the tools", wake.clone(), check));
            self.findings = None;
        }
    }

    /// Has the tools checked again, as after the user has been away to install one.
    pub fn forget(&mut self) {
        self.checked = None;
    }

    pub fn update(&mut self) {
        if let Some(TaskUpdate::Done(findings)) = self.check.as_ref().and_then(Task::poll) {
            (self.check, self.findings) = (None, findings.ok());
        }
    }

    pub fn language_at(&self, cell: Position) -> Option<Language> {
        self.buttons.iter().find(|(area, _)| area.contains(cell)).map(|(_, language)| *language)
    }

    /// The first tool that does not work with its remedy, or else every tool's version.
    pub fn tools(&self, language: Language, width: usize, theme: &Theme) -> Vec<Line<'static>> {
        let (Some(findings), true) = (&self.findings, self.checked == Some(language)) else {
            return vec![Line::styled("Checking the tools…", theme.muted)];
        };
        if let Some((tool, problem)) =
            findings.iter().find_map(|it| Some((it.tool, it.problem.as_ref()?)))
        {
            return wrap_text(&format!("✗ {tool}: {problem}"), theme.fail, width);
        }
        let named = |it: &Finding| Some(format!("{} {}", it.tool, it.version.as_deref()?));
        let versions: Vec<_> = findings.iter().filter_map(named).collect();
        let versions = Span::styled(versions.join(", "), theme.muted);
        vec![Line::from(vec![Span::styled("✓ Ready: ", theme.pass), versions])]
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, chosen: Language) {
        let (theme, mut rows) = (canvas.theme.clone(), area.rows());
        let (Some(question), Some(mut row)) = (rows.next(), rows.next()) else { return };
        let rest =
            canvas.text(question, "Which language will you interview in?", Style::new().bold());
        canvas.text(rest, "  ← and → choose.", theme.muted);
        self.buttons.clear();
        for language in Language::ALL {
            let title = language.facts().title;
            let (text, style) = if language == chosen {
                (format!("[{title}]"), theme.accent)
            } else {
                (format!(" {title} "), theme.muted)
            };
            self.buttons
                .push((Rect { width: (width(&text) as u16).min(row.width), ..row }, language));
            row = canvas.text(row, &text, style);
        }
    }
}
