//! Finds classes and functions in the source of a language with braces, even if it does not
//! compile, and places stubs among them.

use std::ops::Range;

use super::calls::Insertion;
use super::name::Language;
use crate::problem::{Interface, Level, Method, Style, Type};
use crate::text::without_bom;

pub struct Source<'a> {
    pub text: &'a str,
    /// The text with spaces in the place of comments and literals. Offsets are the same in both.
    pub code: String,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str, language: Language) -> Self {
        let mut code = String::with_capacity(text.len());
        while let Some(next) = text[code.len()..].chars().next() {
            let rest = &text[code.len()..];
            match skipped_length(rest, &code, language) {
                Some(length) => {
                    let blank = |byte| if byte == b'\n' { '\n' } else { ' ' };
                    code.extend(rest.bytes().take(length).map(blank));
                }
                None => code.push(next),
            }
        }
        Self { text, code }
    }

    pub fn whole(&self) -> Range<usize> {
        0..self.code.len()
    }

    /// The offset of each place where `word` is a whole word of the code.
    pub fn occurrences(&self, word: &str) -> Vec<usize> {
        let is_whole = |at: &usize| {
            !self.code[..*at].ends_with(is_word)
                && !self.code[at + word.len()..].starts_with(is_word)
        };
        self.code.match_indices(word).map(|(at, _)| at).filter(is_whole).collect()
    }

    /// The occurrences of `word` within `range` that are not inside braces there.
    pub fn outer_occurrences(&self, word: &str, range: &Range<usize>) -> Vec<usize> {
        let (mut depth, mut counted) = (0_usize, range.start);
        let mut found = self.occurrences(word);
        found.retain(|at| {
            if !range.contains(at) {
                return false;
            }
            for byte in self.code[counted..*at].bytes() {
                depth = (depth + usize::from(byte == b'{')).saturating_sub((byte == b'}').into());
            }
            counted = *at;
            depth == 0
        });
        found
    }

    /// The word that ends at `at` or before the spaces there. It is empty after punctuation.
    pub fn word_before(&self, at: usize) -> &str {
        let before = self.code[..at].trim_end();
        &before[before.trim_end_matches(is_word).len()..]
    }

    /// The offset of each `name` that follows one of `keywords`, as in `class Name`.
    pub fn declarations(&self, keywords: &[&str], name: &str) -> Vec<usize> {
        let mut found = self.occurrences(name);
        found.retain(|at| keywords.contains(&self.word_before(*at)));
        found
    }

    pub fn declares(&self, keywords: &[&str], name: &str) -> bool {
        !self.declarations(keywords, name).is_empty()
    }

    /// What is between the braces of each `KEYWORD name ... { }`.
    pub fn bodies(&self, keywords: &[&str], name: &str) -> Vec<Range<usize>> {
        let body = |at: usize| {
            let open = at + self.code[at..].find(['{', ';'])?;
            self.code[open..].starts_with('{').then(|| open + 1..self.closing(open))
        };
        self.declarations(keywords, name).into_iter().filter_map(body).collect()
    }

    /// The offset of the bracket that closes the one at `open`. If that is missing, it is the last
    /// such bracket that starts a line, or else the end of the source.
    pub fn closing(&self, open: usize) -> usize {
        let (opener, closer) =
            if self.code[open..].starts_with('(') { ('(', ')') } else { ('{', '}') };
        let mut depth = 0;
        for (offset, character) in self.code[open..].char_indices() {
            depth += i32::from(character == opener) - i32::from(character == closer);
            if depth == 0 {
                return open + offset;
            }
        }
        let last = self.code[open..].rfind(&format!("\n{closer}"));
        last.map_or(self.code.len(), |offset| open + offset + 1)
    }

    /// The offset of the name of a function or method that is defined directly within `range`.
    pub fn function(&self, range: &Range<usize>, name: &str) -> Option<usize> {
        self.outer_occurrences(name, range).into_iter().find(|at| {
            self.code[at + name.len()..].trim_start().starts_with(['(', '<'])
                && !self.code[..*at].trim_end().ends_with(['.', '=', '(', ','])
                && self.word_before(*at) != "new"
        })
    }

    /// The code between the round brackets that follow the name at `at`.
    pub fn parameters(&self, at: usize) -> &str {
        let Some(offset) = self.code[at..].find('(') else { return "" };
        &self.code[at + offset + 1..self.closing(at + offset)]
    }

    /// Whether as many braces close as open.
    pub fn is_balanced(&self) -> bool {
        self.code.matches('{').count() == self.code.matches('}').count()
    }

    /// Inserts `text`, with the source's own line endings.
    pub fn insert(&self, at: usize, text: &str) -> Insertion {
        let ending = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        Insertion { at, text: text.replace('\n', ending) }
    }

    /// Inserts whole lines before `end`, which is a closing brace or the end of the source, with
    /// an empty line between them and what comes before.
    pub fn append(&self, end: usize, lines: &str) -> Insertion {
        let before = self.text[..end].trim_end_matches([' ', '\t']);
        let gap = &before[before.trim_end().len()..];
        let is_first = before.trim_end().ends_with(['{', ':']);
        let wanted: usize = if is_first { 1 } else { 2 };
        let breaks =
            if before.is_empty() { 0 } else { wanted.saturating_sub(gap.matches('\n').count()) };
        self.insert(before.len(), &("\n".repeat(breaks) + lines))
    }

    /// The offset of the first line, which follows a byte order mark.
    pub fn start(&self) -> usize {
        self.text.len() - without_bom(self.text).len()
    }

    /// The offset after the last line whose code starts with one of `starts`.
    pub fn after_last_line(&self, starts: &[&str]) -> Option<usize> {
        let (mut end, mut found) = (self.start(), None);
        for line in self.code[self.start()..].split_inclusive('\n') {
            end += line.len();
            if starts.iter().any(|start| line.starts_with(start)) {
                found = Some(end);
            }
        }
        found
    }
}

/// The stubs of `methods` with empty lines between them, and a comment before each level's if the
/// interface has several. Each stub is whole lines, which are indented here.
pub fn stubs<'a>(
    interface: &Interface,
    methods: impl IntoIterator<Item = &'a Method>,
    indent: &str,
    stub: impl Fn(&Method) -> String,
) -> String {
    let (mut parts, mut level) = (Vec::new(), Level::NONE);
    for method in methods {
        if method.level != level && interface.last_level() > Level::FIRST {
            parts.push(format!("// Level {}\n", method.level));
        }
        level = method.level;
        parts.push(stub(method));
    }
    indented(&parts.join("\n"), indent)
}

/// The methods of `level` that `is_defined` does not accept.
pub fn missing_methods(
    interface: &Interface,
    level: Level,
    is_defined: impl Fn(&Method) -> bool,
) -> Vec<&Method> {
    interface.methods.iter().filter(|method| method.level == level && !is_defined(method)).collect()
}

/// The name and definition of each node type that the interface uses and the source lacks.
/// `definitions` are those of `ListNode` and `TreeNode`.
pub fn missing_nodes<'a>(
    source: &Source,
    interface: &Interface,
    definitions: [&'a str; 2],
) -> Vec<(&'static str, &'a str)> {
    let nodes = [("ListNode", Type::ListNode), ("TreeNode", Type::TreeNode)];
    let mut missing = Vec::new();
    for ((name, node), definition) in nodes.into_iter().zip(definitions) {
        if interface.uses(|kind| *kind == node)
            && !source.declares(&["class", "record", "struct", "type"], name)
        {
            missing.push((name, definition));
        }
    }
    missing
}

/// The node types for a starter, each with an empty line after it. A practice site defines them
/// itself, so in its style they are in comments.
pub fn starter_nodes(source: &Source, interface: &Interface, definitions: [&str; 2]) -> String {
    let mut text = String::new();
    for (name, definition) in missing_nodes(source, interface, definitions) {
        if interface.style == Style::Native {
            text += &format!("{definition}\n");
        } else if !source.text.contains(&format!("{name} is provided")) {
            let lines = definition.lines().map(|line| format!("// {line}").trim_end().to_owned());
            text += &format!("// {name} is provided:\n//\n");
            text += &(lines.collect::<Vec<_>>().join("\n") + "\n\n");
        }
    }
    text
}

pub fn indented(lines: &str, indent: &str) -> String {
    let indent_line = |line: &str| if line == "\n" { line.into() } else { [indent, line].concat() };
    lines.split_inclusive('\n').map(indent_line).collect::<Vec<String>>().concat()
}

/// `name`, with an underscore after it if it is one of the words in `reserved`.
pub fn escaped(name: String, reserved: &str) -> String {
    if reserved.split_whitespace().any(|word| word == name) { name + "_" } else { name }
}

/// `source` with the insertions made.
#[cfg(test)]
pub fn inserted(source: &str, insertions: &[Insertion]) -> String {
    let mut text = source.to_owned();
    insertions.iter().rev().for_each(|insertion| text.insert_str(insertion.at, &insertion.text));
    text
}

pub fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || character == '$'
}

/// The length of the comment or literal that `rest` starts with. `before` is the code so far.
fn skipped_length(rest: &str, before: &str, language: Language) -> Option<usize> {
    use Language::{Cpp, Go, Java, JavaScript, Php, Rust, TypeScript};
    let line = || rest.find('\n').unwrap_or(rest.len());
    let through = |from: usize, end: &str| {
        rest[from..].find(end).map_or(rest.len(), |offset| from + offset + end.len())
    };
    Some(match (rest.as_bytes(), language) {
        ([b'/', b'/', ..], _) => line(),
        ([b'/', b'*', ..], _) => through(2, "*/"),
        ([b'#', ..], Php) if !rest.starts_with("#[") => line(),
        ([b'<', b'<', b'<', ..], Php) => {
            let label = rest[3..line()].trim().trim_matches(['"', '\'']);
            if label.is_empty() {
                return None;
            }
            let mut end = 0;
            let last = rest.split_inclusive('\n').find(|line| {
                end += line.len();
                line.trim_start().starts_with(label)
            })?;
            end - last.trim_start().len() + label.len()
        }
        ([b'"', b'"', b'"', ..], Java) => through(3, "\"\"\""),
        ([b'R', b'"', ..], Cpp) => through(2, &format!("){}\"", &rest[2..rest.find('(')?])),
        ([b'r', b'"' | b'#', ..], Rust) => {
            let hashes = rest[1..].find(|character| character != '#')?;
            rest[1 + hashes..].strip_prefix('"')?;
            through(hashes + 2, &format!("\"{}", "#".repeat(hashes)))
        }
        ([b'`', ..], Go) => through(1, "`"),
        ([b'`', ..], JavaScript | TypeScript) | ([b'"', ..], Rust | Php) | ([b'\'', ..], Php) => {
            quoted_length(rest, true)?
        }
        // A lifetime has no closing quote.
        ([b'\'', second, ..], Rust) if *second != b'\\' && rest.chars().nth(2) != Some('\'') => {
            return None;
        }
        // A separator of digits, as in 1'000.
        ([b'\'', ..], Cpp) if before.ends_with(|last: char| last.is_ascii_hexdigit()) => {
            return None;
        }
        ([b'"' | b'\'', ..], _) => quoted_length(rest, false)?,
        // A regular expression comes where a value can start.
        ([b'/', ..], JavaScript | TypeScript)
            if before.trim_end().ends_with(['(', ',', '=', ':', '[', '!', '&', '|', '?'])
                || before.trim_end().ends_with("return") =>
        {
            quoted_length(rest, false)?
        }
        _ => return None,
    })
}

/// The length up to and including the next unescaped copy of the first character.
fn quoted_length(rest: &str, spans_lines: bool) -> Option<usize> {
    let mut characters = rest.char_indices();
    let (_, quote) = characters.next()?;
    while let Some((offset, character)) = characters.next() {
        match character {
            '\\' => drop(characters.next()),
            '\n' if !spans_lines => return None,
            _ if character == quote => return Some(offset + 1),
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn braces_in_comments_and_literals_do_not_count() {
        for (language, inside) in [
            (Language::Java, "/* } é */ '}' \"\\\"}\" \"\"\"\n}\"\"\" // }\n"),
            (Language::Cpp, "1'000 '}' R\"x(\"})x\""),
            (Language::Go, "`\\` `\n}`"),
            (Language::Rust, "&'a '}' r#\"\"}\"# r#use '\\''"),
            (Language::JavaScript, "x = /}/; `\n}` '}' a / b"),
            (Language::Php, "# }\n<<<'END'\n}\n  END; '\n}'"),
        ] {
            let text = format!("class A {{ {inside} }} {{}}");
            let bodies = Source::new(&text, language).bodies(&["class"], "A");
            assert_eq!(text[bodies[0].clone()].trim(), inside.trim(), "{language}");
        }
    }

    #[test]
    fn a_call_is_not_a_definition() {
        let source = Source::new("class A { int x = b(); void a() { c(); } }", Language::Java);
        let body = &source.bodies(&["class"], "A")[0];
        let defined = ["a", "b", "c"].map(|name| source.function(body, name).is_some());
        assert_eq!(defined, [true, false, false]);
    }

    #[test]
    fn lines_are_appended_to_a_class_that_lacks_a_brace() {
        let text = "class A {\r\n  void a() {\r\n}\r\n";
        let source = Source::new(text, Language::Java);
        let insertion = source.append(source.bodies(&["class"], "A")[0].end, "  b\n");
        assert_eq!(inserted(text, &[insertion]), "class A {\r\n  void a() {\r\n  b\r\n}\r\n");
    }
}
