//! AssessmentOS's `promptDoc`, a ProseMirror document, as Markdown.

use std::collections::HashSet;

use serde_json::Value;

use crate::text::{escape_markdown, fence_for};

/// Whether a document holds more than plain paragraphs.
pub fn is_formatted(node: &Value) -> bool {
    !matches!(node["type"].as_str(), None | Some("doc" | "paragraph" | "text" | "hardBreak"))
        || !list(&node["marks"]).is_empty()
        || list(&node["content"]).iter().any(is_formatted)
}

pub fn markdown(node: &Value) -> String {
    let (children, attribute) = (list(&node["content"]), |name| &node["attrs"][name]);
    let joined = |gap| children.iter().map(markdown).collect::<Vec<_>>().join(gap);
    match node["type"].as_str().unwrap_or_default() {
        "text" => inline(node),
        "hardBreak" => "  \n".into(),
        "horizontalRule" => "---".into(),
        "paragraph" => joined(""),
        "heading" => {
            // The exercise's title is the only heading of the first rank.
            let rank = attribute("level").as_u64().unwrap_or(2).clamp(2, 6);
            format!("{} {}", "#".repeat(rank as usize), joined(""))
        }
        "codeBlock" => {
            let code: String = children.iter().filter_map(|child| child["text"].as_str()).collect();
            let fence = fence_for(&code, 3);
            format!("{fence}{}\n{code}\n{fence}", attribute("language").as_str().unwrap_or(""))
        }
        "blockquote" => format!("> {}", joined("\n\n").replace('\n', "\n> ")),
        "bulletList" => items(children, |_| "- ".into()),
        "orderedList" => items(children, |index| format!("{}. ", index + 1)),
        "image" => {
            let text = |name| attribute(name).as_str().unwrap_or_default();
            format!("![{}](<{}>)", escape_markdown(text("alt")), text("src"))
        }
        _ => joined("\n\n"),
    }
}

fn inline(node: &Value) -> String {
    let (text, marks) = (node["text"].as_str().unwrap_or_default(), list(&node["marks"]));
    let plain = match marks.iter().any(|mark| mark["type"] == "code") {
        true if text.contains('`') => format!("{0} {text} {0}", fence_for(text, 1)),
        true => format!("`{text}`"),
        false => escape_markdown(text),
    };
    let mut seen = HashSet::new();
    let marks = marks.iter().filter(|mark| seen.insert(mark["type"].as_str()));
    marks.fold(plain, |text, mark| match mark["type"].as_str().unwrap_or_default() {
        "bold" => emphasised(&text, "**"),
        "italic" => emphasised(&text, "*"),
        "link" => format!("[{text}](<{}>)", mark["attrs"]["href"].as_str().unwrap_or_default()),
        "superscript" => format!("<sup>{text}</sup>"),
        _ => text,
    })
}

/// Markdown's marks must touch the words between them.
fn emphasised(text: &str, mark: &str) -> String {
    match text.trim() {
        "" => text.into(),
        words => text.replacen(words, &format!("{mark}{words}{mark}"), 1),
    }
}

fn items(items: &[Value], bullet: impl Fn(usize) -> String) -> String {
    let item = |(index, item)| {
        let bullet = bullet(index);
        let indent = format!("\n{}", " ".repeat(bullet.len()));
        bullet + &markdown(item).replace('\n', &indent)
    };
    items.iter().enumerate().map(item).collect::<Vec<_>>().join("\n")
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
