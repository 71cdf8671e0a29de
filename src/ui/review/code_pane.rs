//! The main pane: the code at the playhead, following the edits, or a diff against it.

use std::collections::HashMap;
use std::ops::Range;

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::actions::Action;
use super::playhead::Playhead;
use super::signs::{symbol, writer_sign};
use crate::exercise::Files;
use crate::ordering::Order;
use crate::problem::in_question;
use crate::review::{Mark, diff};
use crate::text::{Buffer, expand_tabs};
use crate::ui::Canvas;
use crate::ui::code::{CodeView, Marks};
use crate::ui::commands::Keymap;
use crate::ui::highlight::Highlighter;
use crate::ui::page::Page;
use crate::ui::theme::Theme;
use crate::ui::wrap::{prefixed, wrap_text};

#[derive(Default)]
pub struct CodePane {
    file: String,
    /// The offset whose line is the current one.
    cursor: usize,
    /// The text that the latest edit put in `file`.
    inserted: Range<usize>,
    /// The number of edits when the pane last followed one.
    followed: Option<usize>,
    /// Whether an edit has moved the cursor since the last frame. One out of view is centred.
    moved: bool,
    views: HashMap<String, (CodeView, Highlighter)>,
    pub comparison: Option<Comparison>,
    area: Rect,
}

pub struct Comparison {
    title: String,
    files: Files,
    /// Whether `files` replace some of the playhead's, and are the new side of the diff.
    overlay: bool,
    /// Laid out for the playhead's index.
    page: Page<usize>,
}

impl Comparison {
    pub fn since(title: impl Into<String>, files: Files) -> Self {
        Self { title: title.into(), files, overlay: false, page: Page::default() }
    }

    pub fn towards(title: impl Into<String>, files: Files) -> Self {
        Self { overlay: true, ..Self::since(title, files) }
    }

    fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        playhead: &Playhead,
        keymap: &Keymap<Action>,
    ) {
        let theme = canvas.theme.clone();
        let inside = canvas.pane(area, self.title.clone(), true).inner(Margin::new(1, 0));
        self.page.lay_out(playhead.index, inside.width, &theme, |width| {
            let here = playhead.state.attempt.texts();
            let diff = match self.overlay {
                true => diff::unified(
                    &here,
                    &here.clone().into_iter().chain(self.files.clone()).collect(),
                ),
                false => diff::unified(&self.files, &here),
            };
            if diff.is_empty() {
                let key = keymap.key(&Action::Escape);
                let advice =
                    format!("No difference. Move the playhead to see what changes; {key} closes.");
                return wrap_text(&advice, theme.muted, width);
            }
            diff.lines().flat_map(|line| diff_lines(line, width, &theme)).collect()
        });
        self.page.draw(canvas, inside, area.right().saturating_sub(1));
    }
}

fn diff_lines(line: &str, width: usize, theme: &Theme) -> Vec<Line<'static>> {
    if let Some(file) = line.strip_prefix("+++ b/") {
        return vec![Line::styled(file.to_owned(), theme.heading)];
    }
    let (sign, text) = line.split_at_checked(1).unwrap_or((" ", line));
    let style = match sign {
        _ if line.starts_with("--- a/") => return Vec::new(),
        "+" => theme.pass,
        "-" => theme.fail,
        " " => Style::new(),
        _ => return vec![Line::styled(line.to_owned(), theme.muted)],
    };
    let mut lines = wrap_text(&expand_tabs(text), style, width.saturating_sub(2));
    lines.resize(lines.len().max(1), Line::default());
    prefixed(Span::styled(format!("{sign} "), style), lines)
}

impl CodePane {
    fn text<'a>(&self, playhead: &'a Playhead) -> Option<&'a Buffer> {
        Some(&playhead.state.attempt.files.get(&self.file)?.text)
    }

    /// The file and the line, from one, that the reviewer is on.
    pub fn place(&self, playhead: &Playhead) -> Option<(String, usize)> {
        Some((self.file.clone(), self.text(playhead)?.line_of(self.cursor) + 1))
    }

    /// Goes to the latest edit, if the playhead has moved to another.
    pub fn follow(&mut self, playhead: &Playhead) {
        let (replay, edits) = (&playhead.replay, playhead.edits());
        if self.followed.replace(edits) != Some(edits) {
            let latest = replay.edits.get(edits.saturating_sub(1));
            if let Some((file, edit, _)) = latest.and_then(|&index| replay.edit(index)) {
                let end = if edits > 0 { edit.new_end() } else { edit.at };
                let ends_line = edits > 0 && edit.inserted.ends_with('\n');
                (self.cursor, self.moved) = (end - usize::from(ends_line), true);
                (self.file, self.inserted) = (file.into(), edit.at..end);
                // After a jump past the edit, the starts of the lines matter more than its column.
                if !playhead.is_playing() && latest != Some(&playhead.index) {
                    self.pan(isize::MIN, playhead);
                }
            }
        }
        if self.text(playhead).is_none() {
            self.show(&playhead.state.attempt.begin.entry, 1, playhead);
        }
        self.cursor = self.text(playhead).map_or(0, |text| text.snap(self.cursor.min(text.len())));
    }

    pub fn show(&mut self, file: &str, line: usize, playhead: &Playhead) {
        if self.file != file {
            (self.file, self.inserted) = (file.into(), 0..0);
        }
        self.cursor =
            self.text(playhead).map_or(0, |text| text.offset_at(line.saturating_sub(1), 0));
    }

    pub fn next_file(&mut self, playhead: &Playhead) {
        let mut files = playhead.state.attempt.files.keys();
        if let Some(next) = files.clone().find(|file| **file > self.file).or(files.next()) {
            self.show(next, 1, playhead);
        }
    }

    pub fn move_by(&mut self, lines: isize, playhead: &Playhead) {
        if let Some(comparison) = &mut self.comparison {
            comparison.page.scroll(lines);
        } else if let Some((file, line)) = self.place(playhead) {
            self.show(&file, line.saturating_add_signed(lines), playhead);
        }
    }

    /// Moves along the line, which brings the end of a long one into view.
    pub fn pan(&mut self, columns: isize, playhead: &Playhead) {
        if let Some(text) = self.text(playhead) {
            let column = text.column(self.cursor).saturating_add_signed(columns);
            self.cursor = text.offset_at(text.line_of(self.cursor), column);
        }
    }

    pub fn scroll(&mut self, cell: Position, lines: isize) {
        match (&mut self.comparison, self.views.get_mut(&self.file)) {
            _ if !self.area.contains(cell) => {}
            (Some(comparison), _) => comparison.page.scroll(lines),
            (None, Some((view, _))) => view.scroll(lines),
            (None, None) => {}
        }
    }

    pub fn click(&mut self, cell: Position, playhead: &Playhead) {
        if self.comparison.is_some() || !self.area.contains(cell) {
            return;
        }
        if cell.y == self.area.y {
            self.next_file(playhead);
        } else if let Some(((view, _), text)) = self.views.get(&self.file).zip(self.text(playhead))
        {
            self.cursor = view.offset_at(text, cell);
        }
    }

    pub fn idle(&mut self) -> bool {
        self.views.get_mut(&self.file).is_some_and(|(_, colours)| colours.work())
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        playhead: &Playhead,
        keymap: &Keymap<Action>,
    ) {
        self.area = area;
        if let Some(comparison) = &mut self.comparison {
            return comparison.draw(canvas, area, playhead, keymap);
        }
        let theme = canvas.theme.clone();
        let others = playhead.state.attempt.files.keys().filter(|file| **file != self.file);
        let others = others.map(|file| {
            let name = file.rsplit('/').next().unwrap_or(file);
            in_question(file).map_or(name.into(), |(question, _)| format!("q{question}/{name}"))
        });
        let tabs = others.map(|name| Span::styled(format!("  {name}"), theme.muted.not_bold()));
        let title: Line = [Span::raw(self.file.clone())].into_iter().chain(tabs).collect();
        let mut inside = canvas.pane(area, title, true);
        let Some(text) = self.text(playhead) else {
            canvas.text(inside, " No file had been recorded yet.", theme.muted);
            return;
        };
        let notes = notes(playhead);
        inside.height -= draw_notes(canvas, inside, &notes);
        let (view, colours) = (self.views.entry(self.file.clone()))
            .or_insert_with(|| (CodeView::default(), Highlighter::new(&self.file)));
        if std::mem::take(&mut self.moved) {
            view.place(inside, text, None);
            view.bring_into_view(text, text.line_of(self.cursor));
            view.reveal();
        }
        view.place(inside, text, Some(self.cursor));
        let (shown, mut signs, mut writers) = (view.lines(), Vec::new(), Vec::new());
        for passage in playhead.state.passages.iter().filter(|it| *it.file == *self.file) {
            let [first, last] =
                [passage.range.start, passage.range.end - 1].map(|at| text.line_of(at));
            for line in first.max(shown.start)..(last + 1).min(shown.end) {
                signs.push((line, writer_sign(passage.writer, &theme)));
                writers.push(passage.writer);
            }
        }
        for mark in notes {
            let here = mark.note().filter(|note| note.file.as_ref() == Some(&self.file));
            let line = here.and_then(|note| note.line?.checked_sub(1));
            signs.extend(line.map(|line| (line, symbol(mark, &theme))));
        }
        let ranges = vec![(self.inserted.clone(), theme.selection)];
        view.draw(
            canvas,
            inside,
            text,
            Some(colours),
            &Marks { cursor: Some(self.cursor), ranges, signs },
        );
        if self.inserted.is_empty()
            && let Some(cell) = view.cell_of(text, self.cursor)
        {
            canvas.tint(Rect::new(cell.x, cell.y, 1, 1), theme.selection);
        }
        canvas.scrollbar(inside, area.right().saturating_sub(1), shown.start, text.line_count());
        writers.order_by(Ord::cmp);
        writers.dedup();
        let legend = writers.into_iter().flat_map(|writer| {
            [writer_sign(writer, &theme), Span::styled(format!(" {writer} "), theme.muted)]
        });
        canvas.label(
            Rect { y: area.bottom().saturating_sub(1), height: 1, ..inside },
            legend.collect(),
        );
    }
}

/// The notes that are about the version at the playhead.
fn notes(playhead: &Playhead) -> Vec<&Mark> {
    let replay = &playhead.replay;
    let about =
        |mark: &&Mark| mark.note().is_some() && replay.edits_by(mark.index) == playhead.edits();
    replay.marks.iter().filter(about).collect()
}

/// Draws at the bottom of `area`, and returns the rows that it took.
fn draw_notes(canvas: &mut Canvas, area: Rect, notes: &[&Mark]) -> u16 {
    let theme = canvas.theme.clone();
    let lines = notes.iter().rev().flat_map(|mark| {
        let sign = symbol(mark, &theme);
        let text = wrap_text(&mark.describe(), Style::new(), area.width.saturating_sub(4).into());
        prefixed(Span::styled(format!(" {} ", sign.content), sign.style), text)
    });
    canvas.footnote(area, lines)
}
