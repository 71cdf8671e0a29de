//! The selected exercise's facts and the start of its spec.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::coach::{Coach, Sources};
use crate::exercise::Listing;
use crate::text::{escape_markdown, plural};
use crate::ui::page::Page;
use crate::ui::wrap::wrap_text;
use crate::ui::{Canvas, markdown};

#[derive(Default)]
pub struct Preview {
    /// The name of the exercise that was last read, and its spec in Markdown.
    spec: Option<(String, String)>,
    is_current: bool,
    /// The exercise that the page is scrolled in.
    shown: Option<usize>,
    page: Page<usize>,
    area: Rect,
}

impl Preview {
    /// Has the spec read again. The old one shows until then.
    pub fn renew(&mut self) {
        self.is_current = false;
        self.page.invalidate();
    }

    /// Reads the spec unless it is there already, and says whether it did.
    pub fn read(&mut self, sources: &Sources, listing: &Listing) -> bool {
        if self.is_current && self.spec.as_ref().is_some_and(|(name, _)| *name == listing.name) {
            return false;
        }
        self.spec = Some((listing.name.clone(), spec_of(sources, listing)));
        self.is_current = true;
        self.page.invalidate();
        true
    }

    /// Says whether the wheel was turned over it.
    pub fn scroll(&mut self, cell: Position, lines: isize) -> bool {
        let is_over = self.area.contains(cell);
        if is_over {
            self.page.scroll(lines);
        }
        is_over
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        coach: &Coach,
        exercise: Option<usize>,
    ) {
        self.area = area;
        let Some(exercise) = exercise else {
            canvas.pane(area, "", false);
            return;
        };
        let (theme, listing) = (canvas.theme.clone(), &coach.listings()[exercise]);
        let inside = canvas.pane(area, listing.title.clone(), false).inner(Margin::new(1, 0));
        if !canvas.wants(inside) {
            return;
        }
        let spec = self.spec.as_ref().filter(|(name, _)| *name == listing.name);
        if self.shown.replace(exercise) != Some(exercise) {
            self.page.top = 0;
        }
        self.page.lay_out(exercise, inside.width, &theme, |width| {
            if let Some(problem) = &listing.problem {
                return wrap_text(problem, theme.fail, width);
            }
            let mut lines = wrap_text(&facts(coach, exercise), theme.muted, width);
            if !listing.summary.is_empty() {
                lines.extend(wrap_text(&listing.summary, Style::new().bold(), width));
            }
            if inside.height > 6 {
                lines.push(Line::default());
            }
            lines
                .extend(spec.iter().flat_map(|(_, it)| markdown::render(it, width, &theme, false)));
            lines
        });
        self.page.draw(canvas, inside, area.right().saturating_sub(1));
    }
}

/// The start of the spec in Markdown, or why it cannot be read.
pub fn spec_of(sources: &Sources, listing: &Listing) -> String {
    match sources.workspace.preview(&listing.name, sources.language) {
        Ok(spec) if spec.trim().is_empty() => "There is no spec yet.".into(),
        Ok(spec) => spec,
        Err(error) => escape_markdown(&format!("{error:#}")),
    }
}

fn facts(coach: &Coach, exercise: usize) -> String {
    let listing = &coach.listings()[exercise];
    let language =
        if listing.languages.len() > 1 { "any language".into() } else { listing.language_label() };
    let mut facts = vec![listing.kind.to_string(), language];
    if !listing.skills.is_empty() {
        facts.push(listing.skills.join(", "));
    }
    let attempts = coach.attempts_of(exercise).filter(|it| it.result.has_started).count();
    if attempts > 0 {
        facts.push(format!("{} so far", plural(attempts, "attempt")));
    }
    facts.join(" · ")
}
