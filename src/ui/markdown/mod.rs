//! Lays out Markdown as styled lines. However narrow the pane, no text is dropped.

mod inline;
mod table;
mod tree;

use pulldown_cmark::{CodeBlockKind, HeadingLevel, Options, Parser, Tag};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use tree::{Lines, Node, tree};

use super::highlight;
use super::theme::Theme;
use super::wrap::{prefixed, wrap};

/// Colouring code is slow the first time, so a first frame may go without `colours`.
pub fn render(markdown: &str, width: usize, theme: &Theme, colours: bool) -> Lines {
    let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
    let nodes = tree(&mut Parser::new_ext(markdown, options), 0);
    Renderer { theme, colours }.blocks(&nodes, width, true)
}

/// The style of one line of a diff.
pub fn diff_style(line: &str, theme: &Theme) -> Style {
    match line.as_bytes().first() {
        Some(b'+') => theme.pass,
        Some(b'-') => theme.fail,
        _ => theme.muted,
    }
}

struct Renderer<'a> {
    theme: &'a Theme,
    colours: bool,
}

impl Renderer<'_> {
    fn blocks(&self, nodes: &[Node], width: usize, spaced: bool) -> Lines {
        let blocks = nodes.chunk_by(|a, b| a.is_inline() && b.is_inline()).map(|run| match run {
            [block] if !block.is_inline() => self.block(block, width),
            inlines => self.paragraph(inlines, Style::new(), width),
        });
        let blocks: Vec<_> =
            blocks.filter(|lines| lines.iter().any(|line| line.width() > 0)).collect();
        blocks.join(&*Vec::from_iter(spaced.then(Line::default)))
    }

    fn paragraph(&self, nodes: &[Node], style: Style, width: usize) -> Lines {
        wrap(&inline::spans(nodes, style, self.theme), width, &Span::raw(""))
    }

    fn block(&self, node: &Node, width: usize) -> Lines {
        let Node::Element(tag, children) = node else {
            return vec![Line::styled("─".repeat(width), self.theme.border)];
        };
        match tag {
            Tag::Heading { level, .. } if *level <= HeadingLevel::H2 => {
                let mut lines = self.paragraph(children, self.theme.accent, width);
                lines.push(Line::styled("─".repeat(width), self.theme.border));
                lines
            }
            Tag::Heading { .. } => self.paragraph(children, self.theme.heading, width),
            Tag::CodeBlock(kind) => self.code(&node.raw_text(), kind, width),
            Tag::HtmlBlock => {
                wrap(&[Span::raw(inline::html(&node.raw_text()).trim())], width, &Span::raw(""))
            }
            Tag::BlockQuote(_) => self
                .barred(self.blocks(children, width.saturating_sub(2), true), self.theme.warning),
            Tag::List(first) => self.list(children, *first, width),
            Tag::Table(_) => table::render(children, width, self.theme),
            _ => self.paragraph(children, Style::new(), width),
        }
    }

    fn code(&self, code: &str, kind: &CodeBlockKind, width: usize) -> Lines {
        let language = match kind {
            CodeBlockKind::Fenced(info) if self.colours => {
                info.split([' ', ',']).next().unwrap_or_default()
            }
            _ => "",
        };
        let mut spans = highlight::snippet(code, language, self.theme);
        if language == "diff" {
            spans = code
                .split_inclusive('\n')
                .map(|line| Span::styled(line.to_owned(), diff_style(line, self.theme)))
                .collect();
        }
        self.barred(
            wrap(&spans, width.saturating_sub(2), &Span::styled("  ↪ ", self.theme.muted)),
            self.theme.border,
        )
    }

    fn barred(&self, mut lines: Lines, style: Style) -> Lines {
        lines.iter_mut().for_each(|line| line.spans.insert(0, Span::styled("▎ ", style)));
        lines
    }

    fn list(&self, items: &[Node], first: Option<u64>, width: usize) -> Lines {
        let item = |(item, index): (&Node, u64)| {
            let marker = first.map_or("• ".into(), |first| format!("{}. ", first + index));
            let mut lines =
                self.blocks(item.children(), width.saturating_sub(marker.chars().count()), false);
            lines.resize(lines.len().max(1), Line::default());
            prefixed(Span::styled(marker, self.theme.muted), lines)
        };
        items.iter().zip(0..).flat_map(item).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(markdown: &str, width: usize) -> String {
        let lines = render(markdown, width, &Theme::default(), false);
        assert!(lines.iter().all(|line| line.width() <= width), "{lines:?}");
        lines.iter().map(|line| line.to_string().trim_end().to_owned() + "\n").collect()
    }

    #[test]
    fn markup_that_carries_meaning_keeps_it() {
        assert_eq!(
            shown("10<sup>5</sup>, 2<sup>n-1</sup>, a<sub>i</sub>", 40),
            "10^5, 2^(n-1), a_i\n"
        );
        assert_eq!(shown("as <name>(<size>) or List<int>", 40), "as <name>(<size>) or List<int>\n");
        assert_eq!(shown("<name>\n\n<!-- aside -->\n\n<p>a<br>b</p>", 40), "<name>\n\na\nb\n");
        assert_eq!(shown("pairs (<a>, <b>) in <b>bold</b>", 40), "pairs (<a>, <b>) in bold\n");
    }

    #[test]
    fn lists_keep_their_indents() {
        assert_eq!(
            shown("- one two three\n  1. four five", 12),
            "• one two\n  three\n  1. four\n     five\n"
        );
    }

    #[test]
    fn a_table_that_cannot_fit_becomes_records() {
        let table = "| Call | Result |\n|-|-|\n| `add_locker(1)` | True |";
        assert_eq!(
            shown(table, 30),
            "Call           Result\n─────────────  ──────\nadd_locker(1)  True\n"
        );
        assert_eq!(shown(table, 16), "add_locker(1)\n  Result: True\n");
    }

    #[test]
    fn a_call_in_a_table_stays_on_one_line() {
        let call = r#"deposit_until("p1", 2, 100)"#;
        let table = format!("| Call | Why |\n|-|-|\n| `{call}` | It is the smallest that fits |");
        for width in 30..60 {
            assert!(shown(&table, width).contains(call), "{width}");
        }
    }

    #[test]
    fn a_table_of_endless_columns_and_no_rows_shows_its_headings() {
        let heading = "w".repeat(60);
        let table = format!("|{}\n|{}", format!("{heading}|").repeat(3000), "-|".repeat(3000));
        assert_eq!(shown(&table, 80).matches(&heading).count(), 3000);
    }

    #[test]
    fn an_endless_heading_is_not_repeated_whole_in_every_record() {
        let table = format!("|a|{}|\n|-|-|\n{}", "w".repeat(5000), "|b|c|\n".repeat(100));
        let letters = shown(&table, 16).matches('w').count();
        assert!((5000..=5000 + 100 * 80).contains(&letters), "{letters}");
    }

    #[test]
    fn endless_nesting_is_laid_out_flat() {
        assert!(shown(&format!("{} deep", ">".repeat(100_000)), 200).contains("deep"));
    }
}
