//! Markdown as a tree of nodes.

use pulldown_cmark::{Event, Parser, Tag};
use ratatui::text::Line;

pub type Lines = Vec<Line<'static>>;

/// Deeper nesting is laid out flat, so that no input can exhaust the stack.
pub const DEPTH_LIMIT: usize = 32;

pub enum Node<'a> {
    Leaf(Event<'a>),
    Element(Tag<'a>, Vec<Node<'a>>),
}

impl Node<'_> {
    pub(super) fn is_inline(&self) -> bool {
        match self {
            Self::Leaf(event) => *event != Event::Rule,
            Self::Element(tag, _) => matches!(
                tag,
                Tag::Emphasis
                    | Tag::Strong
                    | Tag::Strikethrough
                    | Tag::Link { .. }
                    | Tag::Image { .. }
            ),
        }
    }

    pub(super) fn children(&self) -> &[Self] {
        match self {
            Self::Leaf(_) => &[],
            Self::Element(_, children) => children,
        }
    }

    /// The source text of a code or HTML block.
    pub(super) fn raw_text(&self) -> String {
        let text = |node: &Self| match node {
            Self::Leaf(Event::Text(text) | Event::Html(text)) => text.to_string(),
            _ => String::new(),
        };
        self.children().iter().map(text).collect()
    }
}

pub fn tree<'a>(events: &mut Parser<'a>, depth: usize) -> Vec<Node<'a>> {
    let (mut nodes, mut flattened) = (Vec::new(), 0);
    while let Some(event) = events.next() {
        match event {
            Event::Start(tag) if depth < DEPTH_LIMIT => {
                nodes.push(Node::Element(tag, tree(events, depth + 1)))
            }
            Event::Start(_) => flattened += 1,
            Event::End(_) if flattened == 0 => break,
            Event::End(_) => flattened -= 1,
            leaf => nodes.push(Node::Leaf(leaf)),
        }
    }
    nodes
}
