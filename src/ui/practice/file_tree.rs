//! The files that can be opened, as a tree at the left edge of the screen.

use std::collections::BTreeSet;

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::actions::Action;
use crate::ordering::Order;
use crate::problem::without_question;
use crate::session::{SeatId, Session};
use crate::text::width;
use crate::ui::Canvas;
use crate::ui::input::{Input, KeyCode, Mouse};
use crate::ui::layers::{Layer, Step};
use crate::ui::page::keep_in_view;

const ADVICE: &str = "Enter open · ←→ fold · Esc close";
const READ_ONLY: &str = " read-only";

struct Row {
    /// A folder's ends with a slash.
    path: String,
    label: String,
    /// What the session calls the file; `None` for a folder.
    file: Option<String>,
    is_read_only: bool,
}

pub struct FileTree {
    /// Each folder comes before what it holds.
    rows: Vec<Row>,
    folded: BTreeSet<String>,
    /// An index into the rows that are shown.
    selected: usize,
    top: usize,
    list: Rect,
}

impl FileTree {
    pub fn new(session: &Session, seat: SeatId) -> Self {
        let editable = session.editable_files().into_iter().map(String::from);
        let mut files: Vec<_> = editable.chain(session.public_tests()).collect();
        files.order_by_key(|file| folders_first(file));
        let mut rows: Vec<Row> = Vec::new();
        for file in files {
            let mut path = String::new();
            for (depth, name) in without_question(&file).split_inclusive('/').enumerate() {
                path += name;
                if rows.iter().all(|row| row.path != path) {
                    let file = (!name.ends_with('/')).then(|| file.clone());
                    let is_read_only = file.as_ref().is_some_and(|file| !session.is_editable(file));
                    let label = format!("{}{name}", "  ".repeat(depth));
                    rows.push(Row { path: path.clone(), label, file, is_read_only });
                }
            }
        }
        let open = rows.iter().position(|row| row.file.as_ref() == Some(&session.seat(seat).file));
        Self {
            rows,
            folded: BTreeSet::new(),
            selected: open.unwrap_or(0),
            top: 0,
            list: Rect::ZERO,
        }
    }

    fn shown(&self) -> Vec<&Row> {
        let is_inside =
            |row: &Row, folder: &String| row.path.starts_with(folder) && row.path != *folder;
        self.rows.iter().filter(|row| !self.folded.iter().any(|it| is_inside(row, it))).collect()
    }

    fn choose(&mut self, index: usize) -> Step<Action> {
        let Some(&row) = self.shown().get(index) else { return Step::Stay };
        if let Some(file) = &row.file {
            return Step::Choose(Action::Open(file.clone()));
        }
        let folder = row.path.clone();
        if !self.folded.remove(&folder) {
            self.folded.insert(folder);
        }
        self.selected = index;
        Step::Stay
    }

    /// Folds the selected folder, or the one that holds the selected file.
    fn fold(&mut self) {
        let shown = self.shown();
        let Some(path) = shown.get(self.selected).map(|row| &row.path) else { return };
        let is_open_parent = |row: &&Row| {
            row.file.is_none() && path.starts_with(&row.path) && !self.folded.contains(&row.path)
        };
        if let Some(index) = shown.iter().rposition(is_open_parent) {
            self.choose(index);
        }
    }
}

fn folders_first(file: &str) -> Vec<(bool, String)> {
    file.split_inclusive('/').map(|name| (!name.ends_with('/'), name.to_lowercase())).collect()
}

impl Layer<Action> for FileTree {
    fn handle(&mut self, input: &Input) -> Step<Action> {
        let code = if let Input::Key(key) = input { key.bare() } else { None };
        let last = self.shown().len().saturating_sub(1);
        match (code, input) {
            (Some(KeyCode::Enter), _) => return self.choose(self.selected),
            (Some(KeyCode::Up | KeyCode::Char('k')), _) => {
                self.selected = self.selected.saturating_sub(1)
            }
            (Some(KeyCode::Down | KeyCode::Char('j')), _) => {
                self.selected = last.min(self.selected + 1)
            }
            (Some(KeyCode::Home), _) => self.selected = 0,
            (Some(KeyCode::End), _) => self.selected = last,
            (Some(KeyCode::Left | KeyCode::Char('h')), _) => self.fold(),
            (Some(KeyCode::Right | KeyCode::Char('l')), _) => {
                let folder = self.shown().get(self.selected).map(|row| row.path.clone());
                self.folded.remove(&folder.unwrap_or_default());
            }
            (_, Input::Mouse(Mouse::Scroll(lines), _)) => {
                self.selected = last.min(self.selected.saturating_add_signed(lines.signum()));
            }
            (_, Input::Mouse(Mouse::Down, cell)) if self.list.contains(*cell) => {
                return self.choose(self.top + usize::from(cell.y - self.list.y));
            }
            (_, Input::Mouse(Mouse::Down, _)) => return Step::Close,
            (_, Input::Key(key)) if key.ctrl() => return Step::Close,
            _ => {}
        }
        Step::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let (frame, theme) = (canvas.area(), canvas.theme.clone());
        let cells =
            |row: &Row| width(&row.label) + if row.is_read_only { READ_ONLY.len() } else { 0 };
        let widest = self.rows.iter().map(cells).fold(width(ADVICE), usize::max) + 8;
        let area =
            Rect { width: widest.min(frame.width.into()) as u16, ..frame.inner(Margin::new(0, 1)) };
        canvas.clear(area, theme.popup);
        canvas.cursor = None;
        self.list = canvas.pane(area, "Files", true);
        self.top = keep_in_view(self.top, self.selected, self.list.height.into());
        let shown = self.shown();
        for (line, (index, row)) in self.list.rows().zip(shown.iter().enumerate().skip(self.top)) {
            let rest =
                canvas.text(line, if index == self.selected { "▸ " } else { "  " }, theme.accent);
            let rest = canvas.text(
                rest,
                &row.label,
                if row.file.is_some() { Style::new() } else { theme.heading },
            );
            let remark = if row.is_read_only {
                READ_ONLY
            } else if self.folded.contains(&row.path) {
                " …"
            } else {
                ""
            };
            canvas.text(rest, remark, theme.muted);
            if index == self.selected {
                canvas.tint(line, theme.selection);
            }
        }
        canvas.scrollbar(self.list, self.list.right(), self.top, shown.len());
        canvas.label(
            Rect { y: self.list.bottom(), height: 1, ..self.list },
            Line::styled(ADVICE, theme.muted),
        );
    }
}
