//! Picks the call under test out of the assertion that failed, in any of the languages.

use crate::report::difference::shorten;

const MAX_CHARS: usize = 300;

#[derive(Debug, PartialEq)]
pub struct Call {
    pub source: String,
    /// Which operand of the assertion it is, from 0.
    pub operand: usize,
}

/// The call in the statement that `source` starts with. A statement that asserts nothing is itself
/// the call.
pub fn in_statement(source: &str) -> Option<Call> {
    // A short test may be declared on the line of its assertion.
    let line = source.lines().next()?;
    let starts = line.match_indices(['{', ':', ';', '>']).map(|(at, _)| at + 1);
    let start = [0].into_iter().chain(starts).find(|&at| is_assertion(line[at..].trim_start()));
    let statement =
        split(source[start.unwrap_or(0)..].trim_start(), &["\n", ";"]).into_iter().next()?;
    let operands = if let Some(condition) = statement.strip_prefix("assert ") {
        split(split(condition, &[","]).first()?, &["==", " is "])
    } else if start.is_some() {
        split(statement.split_once('(')?.1, &[","])
    } else {
        Vec::from_iter(statement.contains('(').then_some(statement))
    };
    let operands = operands.iter().take(2).map(|operand| operand.trim()).enumerate();
    let (operand, source) = (operands.filter(|(_, operand)| !operand.is_empty()))
        .min_by_key(|(_, operand)| (is_literal(operand), operand.starts_with("expected")))?;
    let source = source.lines().map(str::trim).collect::<Vec<_>>().join(" ");
    Some(Call { source: shorten(&source, MAX_CHARS), operand })
}

fn is_assertion(text: &str) -> bool {
    let owners = ["self.", "$this->", "self::", "Assertions.", "await "];
    let name = owners.iter().find_map(|owner| text.strip_prefix(owner)).unwrap_or(text);
    ["assert", "expect(", "ASSERT_", "EXPECT_"].iter().any(|word| name.starts_with(word))
}

fn is_literal(operand: &str) -> bool {
    let words = ["true", "false", "none", "null"];
    let builders = ["List.of(", "Map.of(", "Set.of(", "Arrays.asList(", "new int[", "Optional."];
    operand.starts_with(|c: char| c.is_ascii_digit() || "\"'[{-".contains(c))
        || words.iter().any(|word| operand.eq_ignore_ascii_case(word))
        || builders.iter().any(|builder| operand.starts_with(builder))
}

/// Splits at separators outside brackets and strings, up to a bracket that was never opened.
fn split<'a>(text: &'a str, separators: &[&str]) -> Vec<&'a str> {
    let (mut pieces, mut start, mut end) = (Vec::new(), 0, text.len());
    let (mut depth, mut quote, mut escaped) = (0, None, false);
    for (at, character) in text.char_indices() {
        match (quote, character) {
            (Some(_), _) if escaped => escaped = false,
            (Some(_), '\\') => escaped = true,
            (Some(open), _) => quote = (character != open && character != '\n').then_some(open),
            (None, '"' | '\'' | '`') => quote = Some(character),
            (None, '(' | '[' | '{') => depth += 1,
            (None, ')' | ']' | '}') if depth > 0 => depth -= 1,
            (None, ')' | ']' | '}' | '#') if depth == 0 => {
                end = at;
                break;
            }
            (None, _) if depth == 0 && at >= start => {
                if let Some(found) = separators.iter().find(|mark| text[at..].starts_with(**mark)) {
                    pieces.push(&text[start..at]);
                    start = at + found.len();
                }
            }
            (None, _) => {}
        }
    }
    pieces.push(&text[start..end.max(start)]);
    pieces
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn the_call_is_found_in_each_framework_s_assertions() {
        for (statement, source, operand) in [
            ("self.assertEqual(a.get(1, \"x,)\"), [2])\nnext()", "a.get(1, \"x,)\")", 0),
            ("self.assertEqual(\n  [1, 2],\n  a.top(\n2),\n)", "a.top( 2)", 1),
            ("assert add(1, 2) == 3, 'why'", "add(1, 2)", 0),
            ("expect(add(1, 2)).toBe(3);", "add(1, 2)", 0),
            ("$this->assertSame(3, add(1, 2));", "add(1, 2)", 1),
            ("assertEquals(List.of(1), s.top(1));", "s.top(1)", 1),
            ("EXPECT_EQ(add(1, 2), 3);", "add(1, 2)", 0),
            ("lockers.open(3)  # setting up", "lockers.open(3)", 0),
        ] {
            assert_eq!(in_statement(statement), Some(Call { source: source.into(), operand }));
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_source_gives_one_line_or_nothing(source in r#"(assert ?|==| is |[(){},;#"'\\é\n]){0,30}"#) {
            prop_assert!(in_statement(&source).is_none_or(|call| !call.source.contains('\n')));
        }
    }
}
