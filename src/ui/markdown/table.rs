//! A table as columns where they fit, and otherwise as one record for each row.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Lines, Node, inline};
use crate::text::{truncate, width as cells};
use crate::ui::theme::Theme;
use crate::ui::wrap::{prefixed, wrap};

const GAP: usize = 2;

/// A column of prose narrower than this is harder to read than a record.
const NARROWEST: usize = 18;

/// A record repeats the headings, so a longer one is given whole only once.
const LONGEST_LABEL: usize = 80;

type Cell = Vec<Span<'static>>;

fn cell_width(cell: &Cell) -> usize {
    cell.iter().map(|span| cells(&span.content)).sum()
}

pub(super) fn render(rows: &[Node], width: usize, theme: &Theme) -> Lines {
    let row = |(index, row): (usize, &Node)| -> Vec<Cell> {
        let style = if index == 0 { Style::new().bold() } else { Style::new() };
        row.children().iter().map(|cell| inline::spans(cell.children(), style, theme)).collect()
    };
    let rows: Vec<_> = rows.iter().enumerate().map(row).collect();
    let Some((head, body)) = rows.split_first() else { return Lines::new() };
    let natural =
        |column| rows.iter().filter_map(|row| row.get(column)).map(cell_width).max().unwrap_or(0);
    // A call or a value that is broken across lines cannot be read at a glance.
    let narrowest = |column: usize| {
        let cells = body.iter().filter_map(|row| row.get(column));
        let code = cells.filter(|cell| matches!(&cell[..], [span] if span.style == theme.code));
        code.map(cell_width).fold(NARROWEST, usize::max)
    };
    let narrowest: Vec<_> = (0..head.len()).map(narrowest).collect();
    match fit((0..head.len()).map(natural).collect(), &narrowest, width) {
        Some(widths) => {
            let rule: Vec<_> = widths.iter().map(|&width| "─".repeat(width)).collect();
            let mut lines = columns(head, &widths);
            lines.push(Line::styled(rule.join(&" ".repeat(GAP)), theme.border));
            lines.extend(body.iter().flat_map(|row| columns(row, &widths)));
            lines
        }
        None => records(head, body, width, theme),
    }
}

/// Narrows the widest columns until all fit, unless that would make them too narrow.
fn fit(mut widths: Vec<usize>, narrowest: &[usize], width: usize) -> Option<Vec<usize>> {
    widths.iter_mut().for_each(|column| *column = (*column).clamp(2, width.max(2)));
    let room = width.checked_sub(GAP * widths.len().saturating_sub(1))?;
    while widths.iter().sum::<usize>() > room {
        let flexible = widths.iter_mut().zip(narrowest).filter(|(width, least)| **width > **least);
        *flexible.map(|(width, _)| width).max()? -= 1;
    }
    Some(widths)
}

fn columns(row: &[Cell], widths: &[usize]) -> Lines {
    let hang = |width| Span::raw(if width > 4 { " " } else { "" });
    let wrapped: Vec<_> =
        row.iter().zip(widths).map(|(cell, &width)| wrap(cell, width, &hang(width))).collect();
    let line = |index: usize| {
        let padded = wrapped.iter().zip(widths).enumerate().flat_map(|(column, (lines, width))| {
            let mut spans = lines.get(index).map(|line| line.spans.clone()).unwrap_or_default();
            if column + 1 < widths.len() {
                spans.push(Span::raw(" ".repeat((width + GAP).saturating_sub(cell_width(&spans)))));
            }
            spans
        });
        padded.collect()
    };
    (0..wrapped.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
}

fn records(head: &[Cell], body: &[Vec<Cell>], width: usize, theme: &Theme) -> Lines {
    let label = |cell: &Cell| {
        let name: String = cell.iter().map(|span| &*span.content).collect();
        format!("{}: ", truncate(&name, LONGEST_LABEL))
    };
    let labels: Vec<_> = head.iter().map(label).collect();
    let mut lines = Lines::new();
    if body.is_empty() || head.iter().any(|cell| cell_width(cell) > LONGEST_LABEL) {
        lines.extend(head.iter().flat_map(|cell| wrap(cell, width, &Span::raw("  "))));
    }
    lines.extend(body.iter().flat_map(|row| record(&labels, row, width, theme)));
    lines
}

fn record(labels: &[String], row: &[Cell], width: usize, theme: &Theme) -> Lines {
    let hang = Span::raw("  ");
    let mut lines = row.first().map(|first| wrap(first, width, &hang)).unwrap_or_default();
    for (label, cell) in labels.iter().zip(row).skip(1).filter(|(_, cell)| cell_width(cell) > 0) {
        let spans: Cell =
            [Span::styled(label.clone(), theme.muted)].into_iter().chain(cell.clone()).collect();
        lines.extend(prefixed(hang.clone(), wrap(&spans, width.saturating_sub(2), &hang)));
    }
    lines
}
