//! The styled text inside a paragraph, a heading or a table's cell.

use pulldown_cmark::{Event, Tag};
use ratatui::style::Style;
use ratatui::text::Span;

use super::Node;
use crate::ui::theme::Theme;

/// Tags that only format. Any other is text, such as the placeholder `<name>`.
const FORMATTING: [&str; 14] = [
    "b", "i", "u", "em", "strong", "code", "kbd", "var", "p", "div", "span", "details", "summary",
    "pre",
];

pub(super) fn spans(nodes: &[Node], style: Style, theme: &Theme) -> Vec<Span<'static>> {
    let is_prose = |node: &Node| {
        matches!(node, Node::Leaf(Event::Text(_) | Event::InlineHtml(_) | Event::SoftBreak))
    };
    let mut spans = Vec::new();
    for run in nodes.chunk_by(|a, b| is_prose(a) && is_prose(b)) {
        match &run[0] {
            Node::Leaf(Event::Code(code)) => {
                spans.push(Span::styled(code.to_string(), theme.code.patch(style)))
            }
            Node::Leaf(Event::HardBreak) => spans.push(Span::raw("\n")),
            Node::Leaf(_) => spans.push(Span::styled(prose(run), style)),
            Node::Element(tag, children) => {
                let inner = match tag {
                    Tag::Emphasis => style.italic(),
                    Tag::Strong => style.bold(),
                    Tag::Strikethrough => style.crossed_out(),
                    _ => style,
                };
                spans.extend(self::spans(children, inner, theme));
                if let Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } = tag
                    && !dest_url.starts_with('#')
                    && spans.last().is_none_or(|last| last.content != **dest_url)
                {
                    spans.push(Span::styled(format!(" ({dest_url})"), theme.muted));
                }
            }
        }
    }
    spans
}

fn prose(run: &[Node]) -> String {
    let mut has_html = false;
    let text = run.iter().map(|node| match node {
        Node::Leaf(Event::Text(text)) => text,
        Node::Leaf(Event::InlineHtml(tag) | Event::Html(tag)) => {
            has_html = true;
            &**tag
        }
        _ => " ",
    });
    let text: String = text.collect();
    if has_html { html(&text) } else { text }
}

/// Text with HTML in it, as plain text of the same meaning. Only a tag that is closed is markup.
pub(super) fn html(source: &str) -> String {
    let mut text = ["<br>", "<br/>", "<br />"]
        .iter()
        .fold(source.to_owned(), |text, tag| text.replace(tag, "\n"));
    text = unwrap(&text, "<!--", "-->", |_| String::new());
    for (tag, sign) in [("sup", '^'), ("sub", '_')] {
        text = unwrap(&text, &format!("<{tag}>"), &format!("</{tag}>"), |inner| {
            if inner.chars().all(char::is_alphanumeric) {
                format!("{sign}{inner}")
            } else {
                format!("{sign}({inner})")
            }
        });
    }
    FORMATTING.iter().fold(text, |text, tag| {
        unwrap(&text, &format!("<{tag}>"), &format!("</{tag}>"), str::to_owned)
    })
}

/// Replaces each stretch from an `open` to the next `close` with what `inner` makes of its inside.
fn unwrap(text: &str, open: &str, close: &str, inner: impl Fn(&str) -> String) -> String {
    let piece =
        |piece: &str| match piece.strip_suffix(close).and_then(|piece| piece.rsplit_once(open)) {
            Some((before, inside)) => format!("{before}{}", inner(inside)),
            None => piece.to_owned(),
        };
    text.split_inclusive(close).map(piece).collect()
}
