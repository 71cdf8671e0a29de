//! Markdown as HTML that runs nothing, loads nothing and leads nowhere.

use pulldown_cmark::html::push_html;
use pulldown_cmark::{Alignment, CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

/// Raw HTML is shown as text. Of a link or an image, only the words are kept.
pub fn render(markdown: &str) -> String {
    let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
    let mut html = String::new();
    push_html(&mut html, Parser::new_ext(markdown, options).filter_map(inert));
    html
}

/// Plain text, as the content of an element.
pub fn escape(text: &str) -> String {
    let mut html = String::new();
    push_html(&mut html, std::iter::once(Event::Text(text.into())));
    html
}

fn inert(event: Event<'_>) -> Option<Event<'_>> {
    Some(match event {
        Event::Start(Tag::Link { .. } | Tag::Image { .. })
        | Event::End(TagEnd::Link | TagEnd::Image) => return None,
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        // A fence's language would become a class.
        Event::Start(Tag::HtmlBlock | Tag::CodeBlock(_)) => {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented))
        }
        Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::CodeBlock),
        // An alignment would become a style attribute, which the page's policy forbids.
        Event::Start(Tag::Table(columns)) => {
            Event::Start(Tag::Table(vec![Alignment::None; columns.len()]))
        }
        other => other,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn raw_html_is_text() {
        assert_eq!(render("a <b>c</b>"), "<p>a &lt;b&gt;c&lt;/b&gt;</p>\n");
        assert_eq!(render("<div>\n"), "<pre><code>&lt;div&gt;\n</code></pre>\n");
        assert_eq!(escape("</title> & *"), "&lt;/title&gt; &amp; *");
    }

    #[test]
    fn links_and_images_keep_only_their_words() {
        assert_eq!(render("[a *b*](c.html) ![d](e.png)"), "<p>a <em>b</em> d</p>\n");
    }

    #[test]
    fn a_table_has_no_style_attribute() {
        let html = render("| a |\n|-:|\n| b |\n");
        assert!(html.contains("<td>b</td>") && !html.contains("style"), "{html}");
    }
}
