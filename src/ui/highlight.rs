//! Syntax colours, line by line. A frame uses what is known and never waits for the parser,
//! which catches up between frames.

use std::rc::Rc;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use ratatui::style::Style;
use ratatui::text::Span;
use syntect::easy::ScopeRangeIterator;
use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxSet};

use super::theme::Theme;
use crate::text::Buffer;

/// Longer lines stay plain: the parser's time grows faster than their length.
const LINE_LIMIT: usize = 1000;

/// How long the parser works before the frontend looks for keys again.
const BUDGET: Duration = Duration::from_micros(400);

static SYNTAXES: LazyLock<SyntaxSet> = LazyLock::new(two_face::syntax::extra_newlines);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Plain,
    Keyword,
    String,
    Comment,
    Constant,
    Function,
    Type,
    Builtin,
    Operator,
}

/// The first that matches the innermost scope wins.
static SCOPES: LazyLock<Vec<(Scope, Token)>> = LazyLock::new(|| {
    let table = [
        (Token::Comment, "comment"),
        (Token::String, "string"),
        (Token::Keyword, "keyword.operator.logical.python keyword.operator.word"),
        (Token::Operator, "keyword.operator"),
        (Token::Keyword, "keyword storage"),
        (Token::Constant, "constant.numeric constant.language constant.character"),
        (Token::Function, "entity.name.function variable.function variable.annotation"),
        (Token::Type, "entity.name entity.other.inherited-class support.type support.class"),
        (Token::Builtin, "support variable.language"),
        (Token::Plain, "meta.interpolation meta.template.expression"),
    ];
    let scopes = |(token, names): (Token, &'static str)| {
        names.split(' ').flat_map(Scope::new).map(move |s| (s, token))
    };
    table.into_iter().flat_map(scopes).collect()
});

impl Token {
    pub fn style(self, theme: &Theme) -> Style {
        match self {
            Self::Plain => Style::new(),
            Self::Keyword => theme.keyword,
            Self::String => theme.string,
            Self::Comment => theme.comment,
            Self::Constant => theme.constant,
            Self::Function => theme.function,
            Self::Type => theme.type_name,
            Self::Builtin => theme.builtin,
            Self::Operator => theme.operator,
        }
    }
}

/// A line's tokens, each with the offset at which it ends.
pub type Tokens = Vec<(usize, Token)>;

#[derive(Clone, PartialEq)]
struct Parser(ParseState, ScopeStack);

impl Parser {
    /// `language` is a name or a file extension.
    fn new(language: &str) -> Option<Self> {
        // The plain PHP grammar is for pages, and would need an opening tag in every snippet.
        // CoffeeScript's has the comments, values and arrows of a `.calls` file.
        let name = match language {
            "php" => "PHP Source",
            "calls" => "coffee",
            other => other,
        };
        Some(Self(ParseState::new(SYNTAXES.find_syntax_by_token(name)?), ScopeStack::new()))
    }

    fn line(&mut self, line: &str) -> Tokens {
        let mut tokens = Tokens::new();
        if line.len() > LINE_LIMIT {
            return tokens;
        }
        let line = format!("{line}\n");
        let operations = self.0.parse_line(&line, &SYNTAXES).unwrap_or_default();
        for (range, operation) in ScopeRangeIterator::new(&operations, &line) {
            // A grammar that pops too much costs colours and nothing else.
            let _ = self.1.apply(operation);
            let known =
                |scope: &Scope| SCOPES.iter().find(|(prefix, _)| prefix.is_prefix_of(*scope));
            let token = self
                .1
                .as_slice()
                .iter()
                .rev()
                .find_map(known)
                .map_or(Token::Plain, |found| found.1);
            match tokens.last_mut() {
                Some(last) if last.1 == token => last.0 = range.end,
                _ if !range.is_empty() => tokens.push((range.end, token)),
                _ => {}
            }
        }
        tokens
    }
}

/// Colours a short piece of code at once, as spans with a newline after each line.
pub fn snippet(code: &str, language: &str, theme: &Theme) -> Vec<Span<'static>> {
    let mut parser = if language.is_empty() { None } else { Parser::new(language) };
    let mut spans = Vec::new();
    for line in code.lines() {
        let tokens = parser.as_mut().map(|parser| parser.line(line)).unwrap_or_default();
        let mut start = 0;
        for (end, token) in tokens.into_iter().chain([(line.len(), Token::Plain)]) {
            let end = end.min(line.len());
            spans.push(Span::styled(line[start..end].to_owned(), token.style(theme)));
            start = end;
        }
        spans.push(Span::raw("\n"));
    }
    spans
}

#[derive(Clone, Default)]
struct Row {
    tokens: Tokens,
    /// The parser as it left this line. Most lines leave it as they found it, and share it.
    after: Option<Rc<Parser>>,
    current: bool,
}

/// The colours of one file. It works out what changed by itself, so it can follow a replay's
/// jumps as well as typing.
pub struct Highlighter {
    language: String,
    text: Buffer,
    /// The lines from the first, as far as they have ever been wanted.
    rows: Vec<Row>,
    /// The lines before this one are current.
    settled: usize,
    wanted: usize,
}

impl Highlighter {
    pub fn new(file: &str) -> Self {
        let language = file.rsplit('.').next().unwrap_or_default().to_lowercase();
        Self { language, text: Buffer::default(), rows: Vec::new(), settled: 0, wanted: 0 }
    }

    /// Asks for the colours of `text` down to `last_line`.
    pub fn want(&mut self, text: &Buffer, last_line: usize) {
        if !self.text.is_same(text) {
            self.follow(text);
        }
        self.wanted = self.wanted.max(last_line + 1).min(text.line_count());
    }

    /// Moves the rows along with the text. Until they are parsed, edited lines keep their old
    /// colours, so typing does not flicker.
    fn follow(&mut self, text: &Buffer) {
        let old = std::mem::replace(&mut self.text, text.clone());
        let (head, tail) = old.shared_ends(text);
        let first = old.line_of(head);
        let [old_last, new_last] = [&old, text].map(|text| text.line_of(text.len() - tail));
        (self.settled, self.wanted) = (self.settled.min(first), 0);
        if old_last >= self.rows.len() {
            return self.rows.truncate(first);
        }
        let mut rows = vec![Row::default(); new_last + 1 - first];
        rows[new_last - first].after = self.rows[old_last].after.take();
        rows[0].tokens = std::mem::take(&mut self.rows[first].tokens);
        let column = head.saturating_sub(old.line_start(first));
        for (end, _) in
            rows[0].tokens.iter_mut().filter(|(end, _)| old_last == new_last && *end >= column)
        {
            *end = (*end + text.len()).saturating_sub(old.len()).max(column);
        }
        self.rows.splice(first..=old_last, rows);
    }

    pub fn tokens(&self, line: usize) -> &[(usize, Token)] {
        self.rows.get(line).map_or(&[], |row| &row.tokens)
    }

    /// The token that the byte at `offset` belongs to.
    pub fn token_at(&self, offset: usize) -> Token {
        let line = self.text.line_of(offset);
        let column = offset.saturating_sub(self.text.line_start(line));
        self.tokens(line)
            .iter()
            .find(|(end, _)| *end > column)
            .map_or(Token::Plain, |found| found.1)
    }

    /// Parses for a moment. True if a colour changed or there is more to do.
    pub fn work(&mut self) -> bool {
        let (started, mut changed) = (Instant::now(), false);
        while self.settled < self.wanted {
            let line = self.settled;
            if line == self.rows.len() {
                self.rows.push(Row::default());
            }
            if !self.rows[line].current {
                if started.elapsed() > BUDGET {
                    return true;
                }
                changed |= self.parse(line);
            }
            self.settled += 1;
        }
        changed
    }

    fn parse(&mut self, line: usize) -> bool {
        let before = match line.checked_sub(1) {
            Some(previous) => self.rows[previous].after.clone(),
            None => Parser::new(&self.language).map(Rc::new),
        };
        let mut parser = before.as_deref().cloned();
        let tokens =
            parser.as_mut().map(|parser| parser.line(&self.text.line(line))).unwrap_or_default();
        let after = if parser.as_ref() == before.as_deref() { before } else { parser.map(Rc::new) };
        let old = std::mem::replace(&mut self.rows[line], Row { tokens, after, current: true });
        if old.after != self.rows[line].after
            && let Some(next) = self.rows.get_mut(line + 1)
        {
            next.current = false;
        }
        old.tokens != self.rows[line].tokens
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::text::testing;

    fn colours(highlighter: &mut Highlighter, text: &Buffer) -> Vec<Tokens> {
        highlighter.want(text, text.last_line());
        while highlighter.work() {}
        (0..text.line_count()).map(|line| highlighter.tokens(line).to_vec()).collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 32, ..testing::seeded() })]

        #[test]
        fn colours_after_edits_are_those_of_a_fresh_parse(
            edits in prop::collection::vec((0..60_usize, 0..8_usize, r#"("""|\n|# |if |1|é){0,3}"#), 1..12),
        ) {
            let mut text = Buffer::from("def f():\n    '''a\n    b'''\n    return 1\n");
            let mut following = Highlighter::new("a.py");
            for (at, length, inserted) in edits {
                text.apply(&text.replacing(text.snap(at)..text.snap(at + length), inserted)).unwrap();
                prop_assert_eq!(colours(&mut following, &text), colours(&mut Highlighter::new("a.py"), &text));
            }
        }
    }

    #[test]
    fn every_language_has_colours() {
        for file in ["a.py", "a.js", "a.ts", "a.php", "A.java", "a.cpp", "a.h", "a.go", "a.rs"] {
            let tokens = colours(&mut Highlighter::new(file), &"x = 12;".into()).remove(0);
            assert!(tokens.contains(&(6, Token::Constant)), "{file}: {tokens:?}");
        }
    }
}
