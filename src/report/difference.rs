//! Shows where two values or two outputs differ, however large they are.

use std::time::Duration;

use similar::{ChangeTag, TextDiff};

use super::Problem;

/// The most characters of one value, or of one line of a diff.
const WINDOW: usize = 120;
/// How much that is equal is shown before a difference.
const LEAD_CHARS: usize = 30;
const LEAD_LINES: usize = 2;
const DIFF_LINES: usize = 16;
const EXCERPT_LINES: usize = 12;

pub fn shorten(text: &str, most_chars: usize) -> String {
    match text.char_indices().nth(most_chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// The start of a text of many lines.
pub fn excerpt(text: &str) -> String {
    first_lines(text, EXCERPT_LINES, WINDOW)
}

pub fn first_lines(text: &str, most_lines: usize, most_chars: usize) -> String {
    let mut lines = text.lines().map(|line| shorten(line, most_chars));
    let mut kept: Vec<_> = lines.by_ref().take(most_lines).collect();
    kept.extend(lines.next().map(|_| "…".into()));
    kept.join("\n")
}

/// Fills in a problem from the two values of a failed assertion.
pub fn of_values(problem: &mut Problem, expected: &str, actual: &str) {
    let (expected_shown, actual_shown) = if expected.contains('\n') || actual.contains('\n') {
        problem.diff = of_lines(expected, actual, false);
        (excerpt(expected), excerpt(actual))
    } else {
        windows(expected, actual)
    };
    problem.expected = Some(expected_shown);
    problem.actual = Some(actual_shown);
}

/// The diff of two containers, from a harness that looked inside them.
pub fn at_path(path: &str, expected: &str, actual: &str) -> String {
    let (expected, actual) = windows(expected, actual);
    format!("first difference at {}\n- {expected}\n+ {actual}", shorten(path, WINDOW))
}

/// A diff from the first line that differs; `None` if none does.
pub fn of_lines(expected: &str, actual: &str, show_whitespace: bool) -> Option<String> {
    let lines = |text| str::split(text, '\n').filter(move |_| !str::is_empty(text));
    let same = lines(expected).zip(lines(actual)).take_while(|(a, b)| a == b).count();
    let from = same.saturating_sub(LEAD_LINES);
    let [old, new] = [expected, actual]
        .map(|text| lines(text).skip(from).take(4 * DIFF_LINES).collect::<Vec<_>>());
    if old == new {
        return None;
    }
    let first =
        |lines: &[&'_ str]| lines.get(same - from).map_or(String::new(), |&line| line.into());
    let skip = skipped_chars(&first(&old), &first(&new));
    let diff = TextDiff::configure().timeout(Duration::from_millis(50)).diff_slices(&old, &new);
    let mut changes = diff.iter_all_changes().map(|change| {
        let at_first = [change.old_index(), change.new_index()].contains(&Some(same - from));
        let line = window(change.value(), if at_first { skip } else { 0 });
        let line = if show_whitespace { visible(&line) + "↵" } else { line };
        match change.tag() {
            ChangeTag::Equal => format!("  {line}"),
            ChangeTag::Delete => format!("- {line}"),
            ChangeTag::Insert => format!("+ {line}"),
        }
    });
    let mut shown = vec![format!("first difference on line {}", same + 1)];
    shown.extend(changes.by_ref().take(DIFF_LINES));
    shown.extend(changes.next().map(|_| "…".into()));
    Some(shown.join("\n"))
}

/// Text with a sign for each kind of whitespace.
pub fn visible(line: &str) -> String {
    let stand_in = |character| match character {
        ' ' => '·',
        '\t' => '→',
        '\n' => '↵',
        '\r' => '␍',
        '\u{a0}' | '\u{feff}' => '␣',
        other => other,
    };
    line.chars().map(stand_in).collect()
}

/// The same stretch of both texts, around their first difference.
fn windows(one: &str, other: &str) -> (String, String) {
    let skip = skipped_chars(one, other);
    (window(one, skip), window(other, skip))
}

fn skipped_chars(one: &str, other: &str) -> usize {
    let same = one.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
    if same < WINDOW - LEAD_CHARS || one == other { 0 } else { same - LEAD_CHARS }
}

fn window(text: &str, skip: usize) -> String {
    let start = text.char_indices().nth(skip).map_or(text.len(), |(at, _)| at);
    format!("{}{}", if skip > 0 { "…" } else { "" }, shorten(&text[start..], WINDOW))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_diff_is_short_and_shows_the_difference(
            before in "(é{0,300}\n?){0,30}",
            after in "[ab \n]{0,200}",
        ) {
            let diff = of_lines(&format!("{before}X{after}"), &format!("{before}Y{after}"), true);
            let diff = diff.unwrap_or_default();
            prop_assert!(diff.contains('X') && diff.contains('Y'), "{}", diff);
            prop_assert!(diff.chars().count() < (DIFF_LINES + 2) * (WINDOW + 6));
        }
    }
}
