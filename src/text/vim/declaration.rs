//! Vim's own search for a local declaration, which `gd` uses when the host knows of no definition.

use super::view::View;
use crate::text::motion::is_word;

/// The first use of `name` above the cursor in its function, outside comments and strings. To
/// Vim a function starts at a `{` in the first column, or else at the top of the file.
pub fn find(view: &View, name: &str, comment: &str) -> Option<usize> {
    let cursor_line = view.cursor_line();
    let body = (0..cursor_line).rfind(|&line| view.line(line).starts_with('{')).unwrap_or(0);
    let head = (0..body).rfind(|&line| view.line(line).trim().is_empty()).unwrap_or(0);
    let uses = |line| uses(view, line, name, comment);
    // The last use before the body is a parameter.
    let parameter = (head..body).flat_map(uses).next_back();
    parameter.or_else(|| (body..cursor_line).flat_map(uses).next())
}

fn uses(view: &View, line: usize, name: &str, comment: &str) -> Vec<usize> {
    let text = view.line(line);
    if text.trim_start().starts_with(comment) {
        return Vec::new();
    }
    let is_use = |&at: &usize| {
        let (before, after) = (&text[..at], &text[at + name.len()..]);
        let in_string = ['"', '\''].iter().any(|&quote| before.matches(quote).count() % 2 == 1);
        !before.ends_with(is_word) && !after.starts_with(is_word) && !in_string
    };
    let starts = text.match_indices(name).map(|(at, _)| at).filter(is_use);
    starts.map(|at| view.line_start(line) + at).collect()
}
