//! Finds where a name is defined, from the look of the text. It needs no language server.

use super::motion::is_word;

/// The words that come just before a function's or a type's name.
const DECLARING_WORDS: [&str; 10] =
    ["def", "fn", "func", "function", "class", "struct", "interface", "enum", "type", "trait"];
/// The words that come before a call, where a declaration would have its type.
const CALLING_WORDS: [&str; 7] = ["return", "new", "else", "await", "throw", "in", "not"];

/// How a name is defined. When there are several definitions, the first kind here is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// A parameter or variable of the function around the cursor.
    Local,
    /// A function, method or type.
    Declaration,
    /// The first assignment to a field or a global.
    Assignment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Definition {
    pub kind: Kind,
    pub offset: usize,
}

/// One use of the name, with the rest of its line.
struct Use<'a> {
    offset: usize,
    before: &'a str,
    after: &'a str,
}

/// The best definition of `name` in `text`. `cursor` is where the name was asked about, if here.
pub fn find(text: &str, name: &str, cursor: Option<usize>) -> Option<Definition> {
    let uses = uses(text, name);
    let first = |kind, test: &dyn Fn(&Use) -> bool| {
        uses.iter().find(|it| test(it)).map(|it| Definition { kind, offset: it.offset })
    };
    let local = cursor.filter(|&cursor| !text[..cursor].ends_with('.')).and_then(|cursor| {
        let function = enclosing_function(text, cursor)?;
        first(Kind::Local, &|it| {
            let is_parameter = it.offset - it.before.len() == function && it.before.contains('(');
            let is_bound = is_parameter || it.is_assigned() || it.is_loop_variable();
            (function..=cursor).contains(&it.offset) && !it.before.ends_with('.') && is_bound
        })
    });
    local
        .or_else(|| first(Kind::Declaration, &|it| it.is_declared()))
        .or_else(|| first(Kind::Assignment, &|it| it.is_assigned()))
}

fn uses<'a>(text: &'a str, name: &str) -> Vec<Use<'a>> {
    let all = text.match_indices(name).map(|(offset, _)| Use {
        offset,
        before: text[..offset].rsplit('\n').next().unwrap_or_default(),
        after: text[offset + name.len()..].lines().next().unwrap_or_default(),
    });
    let is_comment =
        |it: &Use| ["#", "//"].iter().any(|mark| it.before.trim_start().starts_with(mark));
    all.filter(|it| {
        !it.before.ends_with(is_word) && !it.after.starts_with(is_word) && !is_comment(it)
    })
    .collect()
}

/// The start of the nearest line at or before `cursor` that declares a function.
fn enclosing_function(text: &str, cursor: usize) -> Option<usize> {
    let end = text[cursor..].find('\n').map_or(text.len(), |length| cursor + length);
    let mut start = end + 1;
    for line in text[..end].rsplit('\n') {
        start -= line.len() + 1;
        let Some(bracket) = line.find('(') else { continue };
        let before = line[..bracket].trim_end_matches(is_word);
        let name = line[before.len()..bracket].trim();
        let declaration = Use { offset: start, before, after: &line[bracket..] };
        if !name.is_empty() && declaration.is_declared() {
            return Some(start);
        }
    }
    None
}

impl Use<'_> {
    fn previous_word(&self) -> &str {
        self.before.split_whitespace().next_back().unwrap_or_default()
    }

    /// `def name`, `class name`, or `name(…) {` with at most a type and modifiers before it.
    fn is_declared(&self) -> bool {
        let opens_body = self.after.starts_with('(') && self.after.trim_end().ends_with('{');
        let is_call = self.before.contains('=')
            || self.before.ends_with(['.', '(', '!'])
            || CALLING_WORDS.contains(&self.previous_word())
            || ["if", "for", "while", "}"]
                .iter()
                .any(|it| self.before.split_whitespace().next() == Some(it));
        DECLARING_WORDS.contains(&self.previous_word()) || (opens_body && !is_call)
    }

    /// `name = …`, `name := …` or `name: type = …`.
    fn is_assigned(&self) -> bool {
        let after = self.after.trim_start();
        let is_annotated =
            after.starts_with(':') && after.contains('=') && !self.before.contains('(');
        is_annotated
            || (after.starts_with('=') && !after.starts_with("==") && !after.starts_with("=>"))
    }

    fn is_loop_variable(&self) -> bool {
        let first_word = self.before.trim_start().split(|character| !is_word(character)).next();
        matches!(first_word, Some("for" | "foreach"))
            && !self.before.contains(" in ")
            && !self.before.contains(':')
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In `source`, `^` stands before the name that is asked about, and `$` before its definition.
    #[track_caller]
    fn assert_finds(source: &str) {
        let (cursor, wanted) =
            (source.replace('$', "").find('^').unwrap(), source.replace('^', "").find('$'));
        let text = source.replace(['^', '$'], "");
        let name = text[cursor..].split(|c| !is_word(c)).next().unwrap();
        assert_eq!(find(&text, name, Some(cursor)).map(|it| it.offset), wanted, "{source}");
    }

    #[test]
    fn functions_fields_and_locals_are_found_in_each_style_of_language() {
        assert_finds("def a(self):\n    self.^b()\n# def b\ndef $b(self):\n    pass\n");
        assert_finds("def a(self):\n    self.$n: int = 0\ndef b(self, n):\n    self.^n += n\n");
        assert_finds("def a(n):\n    pass\ndef b($n):\n    return ^n\n");
        assert_finds("def a():\n    x = 1\ndef b(xs):\n    for $x in xs:\n        print(^x)\n");
        assert_finds("def $b():\n    pass\ndef a():\n    formatted = ^b()\n");
        assert_finds("$LIMIT = 3\ndef a():\n    return ^LIMIT == 3\n");
        assert_finds("int a() {\n  if (^b(1)) {\n  }\n}\nstatic int $b(int n) {\n}\n");
        assert_finds("class A {\n  a() {\n    this.^b();\n  }\n  $b() {\n  }\n}\n");
        assert_finds("func main() {\n\t$n := 1\n\tfmt.Println(^n)\n}\n");
        assert_finds("def a():\n    return ^len([])\n");
    }
}
