//! The little that Greenroom reads in Java source: which types it declares, and their interface.

use super::definition::base_name;

use std::sync::LazyLock;

use regex_lite::Regex;

/// The name that the compiler insists on for a file: that of its public class, if it has one.
pub fn file_name(path: &str, text: &str) -> String {
    match declarations(text).into_iter().find(|(_, public)| *public) {
        Some((name, _)) => format!("{name}.java"),
        None => base_name(path).into(),
    }
}

/// The full names of the types that a file declares outside any other.
pub fn top_level_classes(text: &str) -> Vec<String> {
    let mut words = tokens(text);
    let package = words.next().filter(|word| *word == "package").and(words.next());
    let prefix = package.map_or(String::new(), |name| format!("{name}."));
    declarations(text).into_iter().map(|(name, _)| format!("{prefix}{name}")).collect()
}

/// The source without comments and the blocks that follow a `)`, which other files cannot depend
/// on. Signatures and constants, which they are compiled against, all stay.
pub fn interface(text: &str) -> String {
    // A Unicode escape can stand for a brace or a quote.
    if text.contains("\\u") {
        return text.into();
    }
    let (mut kept, mut depth, mut record) = (Vec::new(), 0, false);
    for token in tokens(text) {
        match token {
            "{" if depth > 0 => depth += 1,
            "}" if depth > 0 => depth -= 1,
            // A record's body follows a `)` too.
            "{" if kept.last() == Some(&")") && !std::mem::take(&mut record) => depth = 1,
            "record" if depth == 0 => record = true,
            _ => {}
        }
        if depth == 0 {
            kept.push(token);
        }
    }
    kept.join(" ")
}

/// The top-level types in a file, and whether each is public.
fn declarations(text: &str) -> Vec<(&str, bool)> {
    let (mut found, mut depth, mut public, mut declaring) = (Vec::new(), 0, false, false);
    for token in tokens(text) {
        match token {
            "{" => depth += 1,
            "}" => depth -= 1,
            _ if depth != 0 => {}
            "public" => public = true,
            "class" | "interface" | "@interface" | "enum" | "record" => declaring = true,
            name if std::mem::take(&mut declaring) => {
                found.push((name, std::mem::take(&mut public)))
            }
            _ => {}
        }
    }
    found
}

/// Words, literals and punctuation, without comments.
fn tokens(text: &str) -> impl Iterator<Item = &str> {
    static TOKEN: LazyLock<Option<Regex>> = LazyLock::new(|| {
        let comment = r"//[^\n]*|/\*.*?\*/";
        let literal = r#""""(?:\\.|[^\\])*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"#;
        Regex::new(&format!(r#"(?s){comment}|{literal}|[^\s{{}}()<;,"'/]+|\S"#)).ok()
    });
    let all = TOKEN.iter().flat_map(move |token| token.find_iter(text));
    all.map(|token| token.as_str())
        .filter(|token| !token.starts_with("//") && !token.starts_with("/*"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interface_keeps_all_but_method_bodies() {
        let source = |body: &str| {
            format!(
                "class A // (sic)\n{{ static final int N = 1; int f() {{{body}}}\n\
                 record P(@X({{1}}) int x) {{ static final char C = '{{'; void g() {{{body}}} }} }}"
            )
        };
        let plain = interface(&source(""));
        assert_eq!(interface(&source(r#" if (a) { s = "}"; } /* } */ "#)), plain);
        for (old, new) in [("N = 1", "N = 1 / 2"), ("'{'", "'}'"), ("f()", "f(int a)")] {
            assert_ne!(interface(&source("").replace(old, new)), plain);
        }
    }

    #[test]
    fn only_top_level_types_name_a_file() {
        let text = "// public class No\npackage a.b;\nclass A { public class B {} }\npublic final class C<T> {}";
        assert_eq!(top_level_classes(text), ["a.b.A", "a.b.C"]);
        assert_eq!(file_name("src/A.java", text), "C.java");
    }
}
