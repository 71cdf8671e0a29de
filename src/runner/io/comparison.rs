//! I/O mode: compares a program's output with the answer, byte by byte or by a looser rule.

use crate::exercise::{Compare, Manifest};
use crate::report::{Problem, ProblemKind, difference};

/// The tolerances that a failure may suggest, the strictest first.
const TOLERANCES: [f64; 4] = [1e-9, 1e-6, 1e-4, 1e-3];

#[derive(Clone, Copy)]
struct Rule {
    compare: Compare,
    tolerance: Option<f64>,
    ignore_case: bool,
}

/// What is wrong with `output`, if anything is.
pub fn mismatch(manifest: &Manifest, answer: &[u8], output: &[u8]) -> Option<Problem> {
    let Manifest { compare, float_tolerance: tolerance, ignore_case, .. } = *manifest;
    let rule = Rule { compare, tolerance, ignore_case };
    if rule.accepts(answer, output) {
        return None;
    }
    let mut message = String::from("the output is not the expected one");
    if let Some(settings) = rule.settings_that_accept(answer, output) {
        message += &format!("\n{settings} in exercise.toml would accept it");
    }
    let diff = rule.diff(answer, output);
    Some(Problem { diff, ..Problem::new(ProblemKind::WrongAnswer, message) })
}

/// Text for a report, with `\xfe` for a byte that is not UTF-8.
pub fn readable(bytes: &[u8]) -> String {
    let chunks = bytes.utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

impl Rule {
    fn accepts(self, answer: &[u8], output: &[u8]) -> bool {
        let (answer, output) = (self.normalised(answer), self.normalised(output));
        answer == output || self.first_difference(&answer, &output).is_none()
    }

    /// The text without the whitespace that does not count.
    fn normalised(self, text: &[u8]) -> Vec<u8> {
        let text = trim_end(text);
        let lines = text.split(|&byte| byte == b'\n');
        match self.compare {
            Compare::Exact => Vec::from_iter(lines.map(without_carriage_return)).join(&b'\n'),
            Compare::Lines => Vec::from_iter(lines.map(trim_end)).join(&b'\n'),
            Compare::Tokens => {
                let words = text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
                Vec::from_iter(words).join(&b' ')
            }
        }
    }

    /// The first words or gaps of two normalised texts that differ, and the number of that word.
    /// Past the end of a text they are empty.
    fn first_difference<'a>(
        self,
        answer: &'a [u8],
        output: &'a [u8],
    ) -> Option<(usize, [&'a [u8]; 2])> {
        let alike = |a: &u8, b: &u8| a.is_ascii_whitespace() == b.is_ascii_whitespace();
        let (mut answer, mut output) = (answer.chunk_by(alike), output.chunk_by(alike));
        let mut word = 1;
        loop {
            let pair = [answer.next(), output.next()];
            if pair == [None, None] {
                return None;
            }
            let [expected, actual] = pair.map(Option::unwrap_or_default);
            let is_same =
                expected == actual || (self.ignore_case && expected.eq_ignore_ascii_case(actual));
            if !is_same && !self.is_close(expected, actual) {
                // Where one text has ended, the gap in the other says less than the word after it.
                return Some(match pair {
                    [None, _] => (word, [expected, output.next().unwrap_or(actual)]),
                    [_, None] => (word, [answer.next().unwrap_or(expected), actual]),
                    _ => (word, [expected, actual]),
                });
            }
            word += usize::from(!expected.trim_ascii().is_empty());
        }
    }

    fn is_close(self, expected: &[u8], actual: &[u8]) -> bool {
        let (Some(tolerance), Some(expected), Some(actual)) =
            (self.tolerance, number(expected), number(actual))
        else {
            return false;
        };
        (expected - actual).abs() <= tolerance * expected.abs().max(1.0)
    }

    fn diff(self, answer: &[u8], output: &[u8]) -> Option<String> {
        let (answer, output) = (self.normalised(answer), self.normalised(output));
        let (word, pair) = self.first_difference(&answer, &output)?;
        let by_lines = self.compare != Compare::Tokens && self.tolerance.is_none();
        if by_lines {
            return difference::of_lines(&readable(&answer), &readable(&output), true);
        }
        let [expected, actual] = pair.map(|piece| difference::visible(&readable(piece)));
        Some(difference::at_path(&format!("word {word}"), &expected, &actual))
    }

    /// The least loosening of this rule that accepts `output`, as it is written in the manifest.
    fn settings_that_accept(self, answer: &[u8], output: &[u8]) -> Option<String> {
        // Whole numbers that are nearly equal are simply different.
        let has_fractions = answer.contains(&b'.') || output.contains(&b'.');
        let suggested: &[f64] =
            if has_fractions && self.tolerance.is_none() { &TOLERANCES } else { &[] };
        let tolerances =
            Vec::from_iter([self.tolerance].into_iter().chain(suggested.iter().copied().map(Some)));
        // Most wrong answers are wrong by any rule, and one comparison shows that.
        let loosest = Self { compare: Compare::Tokens, tolerance: *tolerances.last()?, ..self };
        if !loosest.accepts(answer, output) {
            return None;
        }
        let comparisons = [self.compare, Compare::Lines, Compare::Tokens];
        let rule = (tolerances.into_iter())
            .flat_map(|tolerance| comparisons.map(|compare| Self { compare, tolerance, ..self }))
            .find(|rule| rule.accepts(answer, output))?;
        let mut settings = Vec::new();
        if rule.compare != self.compare {
            settings.push(format!("compare = {}", serde_json::json!(rule.compare)));
        }
        if let (None, Some(tolerance)) = (self.tolerance, rule.tolerance) {
            settings.push(format!("float_tolerance = {tolerance:e}"));
        }
        Some(settings.join(" and "))
    }
}

fn number(word: &[u8]) -> Option<f64> {
    str::from_utf8(word).ok()?.parse().ok().filter(|number: &f64| number.is_finite())
}

fn without_carriage_return(line: &[u8]) -> &[u8] {
    line.strip_suffix(b"\r").unwrap_or(line)
}

fn trim_end(text: &[u8]) -> &[u8] {
    str::from_utf8(text).map_or(text.trim_ascii_end(), |text| text.trim_end().as_bytes())
}
