//! The editor pane: tabs, the code with everyone's cursors, and the mouse.

use std::collections::HashMap;
use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::SharedSession;
use crate::assist::{Diagnostic, Severity};
use crate::problem::{Group, without_question};
use crate::session::{Role, SeatId, Session};
use crate::text::{Selection, lines, motion, search, truncate};
use crate::ui::Canvas;
use crate::ui::canvas::{indented, line_width};
use crate::ui::code::{CodeView, Marks};
use crate::ui::highlight::Highlighter;
use crate::ui::theme::Theme;

const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// With more extra files than this, only the entry file has a tab at first.
const MOST_TABS: usize = 3;

/// How the pane is to look in one frame.
pub struct Look<'a> {
    pub seat: SeatId,
    pub focused: bool,
    /// The text to show as selected.
    pub selected: Vec<Range<usize>>,
    /// The text whose matches are marked.
    pub query: &'a str,
    /// The line to light, while a case is stepped through.
    pub traced: Option<usize>,
}

#[derive(Default)]
pub struct EditorPane {
    /// Each file keeps its own scrolling.
    views: HashMap<String, CodeView>,
    /// Whether long lines run past the edge, and are not wrapped.
    pub scrolls_sideways: bool,
    /// The exercise's tests that have been opened here.
    opened: Vec<String>,
    /// The editable files whose tabs have been closed.
    closed: Vec<String>,
    has_started: bool,
    tabs: Vec<(Rect, String)>,
    /// The last click's time and cell, and how many in a row it made.
    click: Option<(Instant, Position, u8)>,
}

impl EditorPane {
    pub fn view(&mut self, session: &Session, seat: SeatId) -> &mut CodeView {
        self.views.entry(session.seat(seat).file.clone()).or_default()
    }

    /// The files that have tabs, in order.
    pub fn files(&mut self, session: &Session, seat: SeatId) -> Vec<String> {
        let current = &session.seat(seat).file;
        self.opened.retain(|file| session.text(file).is_some() && session.is_in_part(file));
        // A project's files get their tabs as they are opened.
        if !std::mem::replace(&mut self.has_started, true)
            && session.part().manifest.files.len() > MOST_TABS
        {
            self.closed.extend(
                session.part().manifest.files.iter().map(|it| session.part().path_in_set(it)),
            );
        }
        self.closed.retain(|file| file != current && session.is_editable(file));
        if !session.is_editable(current) && !self.opened.contains(current) {
            self.opened.push(current.clone());
        }
        let editable = session.editable_files().into_iter().map(String::from);
        editable.filter(|file| !self.closed.contains(file)).chain(self.opened.clone()).collect()
    }

    /// Closes the open file's tab, and returns the file to show in its place.
    pub fn close_tab(&mut self, session: &Session, seat: SeatId) -> Result<String> {
        let (files, current) = (self.files(session, seat), &session.seat(seat).file);
        let index = files.iter().position(|file| file == current).unwrap_or(0);
        ensure!(index > 0, "The solution's tab stays open.");
        self.opened.retain(|file| file != current);
        self.closed.push(current.clone());
        let readable = files[..index].iter().rfind(|file| session.may_read(seat, file));
        Ok(readable.unwrap_or(&files[0]).clone())
    }

    pub fn tab_at(&self, cell: Position) -> Option<String> {
        self.tabs.iter().find(|(area, _)| area.contains(cell)).map(|(_, file)| file.clone())
    }

    /// One click places the cursor, two select a word and three a line.
    pub fn click(&mut self, session: &mut Session, seat: SeatId, cell: Position) {
        let repeated =
            self.click.filter(|(when, at, _)| *at == cell && when.elapsed() < DOUBLE_CLICK);
        let count = repeated.map_or(1, |(_, _, count)| count % 3 + 1);
        self.click = Some((Instant::now(), cell, count));
        let text = session.buffer(seat);
        let offset = self.view(session, seat).offset_at(text, cell);
        let range = match count {
            1 => offset..offset,
            2 => motion::word_at(text, offset),
            _ => lines::whole(text, Selection::cursor(offset)),
        };
        session.close_undo_group(seat);
        session.select(seat, Selection::of(range));
    }

    pub fn drag(&mut self, session: &mut Session, seat: SeatId, cell: Position) {
        let head = self.view(session, seat).offset_at(session.buffer(seat), cell);
        session.select(seat, Selection { head, ..session.selection(seat) });
    }

    /// Returns the cell of this person's cursor, if it is in view.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        shared: &mut SharedSession,
        look: &Look,
    ) -> Option<Position> {
        let (session, theme, seat) = (&shared.session, canvas.theme.clone(), look.seat);
        let inside = canvas.pane(area, "", look.focused);
        let top = Rect { y: area.y, height: 1, ..inside };
        if canvas.wants(top) {
            self.draw_tabs(canvas, top, session, look);
        }
        let (file, text) = (&session.seat(seat).file, session.buffer(seat));
        let cursor = session.selection(seat).head;
        let diagnostics = shared.diagnostics(file, text);
        let wraps = !self.scrolls_sideways;
        let view = self.view(session, seat);
        view.set_wrapping(wraps);
        view.place(inside, text, Some(cursor));
        let marks = marks(session, look, &diagnostics, view.lines(), &theme);
        let colours = shared.colours.entry(file.clone()).or_insert_with(|| Highlighter::new(file));
        view.draw(canvas, inside, text, Some(colours), &marks);
        canvas.scrollbar(inside, area.right() - 1, view.lines().start, text.line_count());

        let bottom = Rect { y: area.bottom() - 1, height: 1, ..inside };
        let here = diagnostics
            .iter()
            .filter(|found| text.line_of(found.range.start) == text.line_of(cursor));
        if let Some(found) = here.min_by_key(|found| found.severity) {
            let message = truncate(&found.message, bottom.width.saturating_sub(2).into());
            canvas.label(bottom, Line::styled(message, lint_style(found, &theme)));
        }
        view.cell_of(text, cursor)
    }

    fn draw_tabs(&mut self, canvas: &mut Canvas, mut row: Rect, session: &Session, look: &Look) {
        let (theme, files) = (canvas.theme.clone(), self.files(session, look.seat));
        let current =
            files.iter().position(|file| *file == session.seat(look.seat).file).unwrap_or(0);
        let label = |(index, file): (usize, &String)| {
            let style = match (index == current, look.focused) {
                (true, true) if files.len() > 1 => theme.accent.underlined(),
                (true, true) => theme.accent,
                (true, false) => theme.text.bold(),
                (false, _) => theme.muted,
            };
            let dirty = session.attempt().files.get(file).map(|document| document.is_dirty());
            let state = dirty.map_or(" (read-only)", |dirty| if dirty { " ●" } else { "" });
            let name = match without_question(file) {
                path if Group::of_path(path).is_some() => path.trim_start_matches("tests/"),
                path if session.part().manifest.files.len() > MOST_TABS => {
                    path.rsplit('/').next().unwrap_or(path)
                }
                path => path,
            };
            Line::from(vec![Span::styled(name.to_owned(), style), Span::styled(state, theme.muted)])
        };
        let labels: Vec<_> = files.iter().enumerate().map(label).collect();
        // The solution's tab always shows. Of the rest, those nearest before the open one do.
        let cells = |index: usize| usize::from(line_width(&labels[index])) + 3;
        let more = Line::styled("…", theme.muted);
        let mut first = 1;
        while first < current
            && cells(0) + 4 + (first..=current).map(cells).sum::<usize>() > row.width.into()
        {
            first += 1;
        }
        self.tabs.clear();
        for index in [0].into_iter().chain(first..files.len()) {
            let is_cut = index > current && cells(index) > row.width.into();
            if is_cut || (index == first && first > 1) {
                canvas.label(row, more.clone());
                row = indented(row, 4);
            }
            if is_cut {
                break;
            }
            let width = line_width(&labels[index]) + 2;
            self.tabs.push((Rect { width: width.min(row.width), ..row }, files[index].clone()));
            canvas.label(row, labels[index].clone());
            row = indented(row, width + 1);
        }
    }
}

fn lint_style(found: &Diagnostic, theme: &Theme) -> Style {
    if found.severity == Severity::Error { theme.fail } else { theme.warning }
}

fn marks(
    session: &Session,
    look: &Look,
    diagnostics: &[Diagnostic],
    shown: Range<usize>,
    theme: &Theme,
) -> Marks {
    let (file, text) = (&session.seat(look.seat).file, session.buffer(look.seat));
    let cursor = session.selection(look.seat).head;
    let mut marks = Marks { cursor: Some(cursor), ..Marks::default() };
    for found in diagnostics {
        let style = lint_style(found, theme);
        marks.ranges.push((
            found.range.start..found.range.end.max(found.range.start + 1),
            style.underlined(),
        ));
        marks.signs.push((text.line_of(found.range.start), Span::styled("!", style.bold())));
    }
    if let Some((_, line)) = session.pointer().filter(|(pointed, _)| pointed == file) {
        marks.ranges.push((motion::text_start(text, line)..text.line_end(line), theme.interviewer));
        marks.signs.push((line, Span::styled("▶", theme.warning)));
    }
    if let Some(line) = look.traced {
        marks.ranges.push((motion::text_start(text, line)..text.line_end(line), theme.found));
        marks.signs.push((line, Span::styled("▶", theme.accent)));
    }
    if look.focused
        && let Some((here, partner)) = motion::bracket_pair(text, cursor)
    {
        marks.ranges.extend([here, partner].map(|at| (at..at + 1, theme.bracket)));
    }
    if !look.query.is_empty() {
        let start = text.line_start(shown.start);
        let found = search::matches(&text.slice(start..text.line_start(shown.end)), look.query);
        marks.ranges.extend(
            found.into_iter().map(|found| {
                (start + found.start..start + found.end, theme.selection.underlined())
            }),
        );
    }
    let style = if look.query.is_empty() { theme.selection } else { theme.found };
    marks.ranges.extend(look.selected.iter().map(|range| (range.clone(), style)));
    for (other, seat) in
        session.present().filter(|(id, seat)| *id != look.seat && seat.file == *file)
    {
        let (style, initial) = match seat.role {
            Role::Solo | Role::Candidate => (theme.candidate, "C"),
            Role::Interviewer | Role::Watcher => (theme.interviewer, "I"),
            Role::Observer => continue,
        };
        let selection = session.selection(other);
        // An interviewer who only follows stands on the candidate's cursor, and would hide it.
        if !seat.typing && selection.head == cursor {
            continue;
        }
        marks.ranges.push((selection.range(), theme.selection.underlined()));
        marks.ranges.push((
            selection.head..text.next_grapheme(selection.head).max(selection.head + 1),
            style,
        ));
        marks.signs.push((text.line_of(selection.head), Span::styled(initial, style)));
    }
    marks
}
