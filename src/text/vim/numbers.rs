//! Ctrl+A and Ctrl+X: adding to decimal, hexadecimal and binary numbers, as Neovim does.

use std::ops::Range;

use super::view::View;
use super::{Host, Outcome, Refusal, apply_edits, move_to, replace};

/// A number as it is written in a line.
struct Number<'a> {
    /// Where it is in the line, with its sign or prefix.
    range: Range<usize>,
    /// `-`, `0x`, `0X`, `0b`, `0B` or nothing.
    prefix: &'a str,
    digits: &'a str,
    radix: u32,
}

impl<'a> Number<'a> {
    /// The first number in `line` that ends after `offset`.
    fn find(line: &'a str, offset: usize) -> Option<Self> {
        let mut from = 0;
        loop {
            let start = from + line[from..].find(|c: char| c.is_ascii_digit())?;
            let number = Self::starting_at(line, start);
            if number.range.end > offset {
                return Some(number);
            }
            from = number.range.end;
        }
    }

    /// `first` is the offset of a decimal digit. Only a decimal number has a sign.
    fn starting_at(line: &'a str, first: usize) -> Self {
        let (start, digits_start, radix) = match line.as_bytes()[first..] {
            [b'0', b'x' | b'X', next, ..] if next.is_ascii_hexdigit() => (first, first + 2, 16),
            [b'0', b'b' | b'B', b'0' | b'1', ..] => (first, first + 2, 2),
            _ if line[..first].ends_with('-') => (first - 1, first, 10),
            _ => (first, first, 10),
        };
        let end =
            line.len() - line[digits_start..].trim_start_matches(|c: char| c.is_digit(radix)).len();
        let (prefix, digits) = (&line[start..digits_start], &line[digits_start..end]);
        Self { range: start..end, prefix, digits, radix }
    }

    /// The sum, written in the same way. Hexadecimal and binary numbers wrap around at 64 bits.
    fn plus(&self, amount: i64) -> Outcome<String> {
        let Self { prefix, digits, radix, .. } = *self;
        let Ok(value) = u64::from_str_radix(digits, radix) else {
            return Err(Refusal::Because("That number does not fit in 64 bits".into()));
        };
        if radix == 10 {
            let signed = if prefix == "-" { -i128::from(value) } else { i128::from(value) };
            let sum = signed + i128::from(amount);
            let sign = if sum < 0 { "-" } else { "" };
            let width = if digits.starts_with('0') { digits.len() } else { 0 };
            return Ok(format!("{sign}{:0width$}", sum.unsigned_abs()));
        }
        let (sum, width) = (value.wrapping_add_signed(amount), digits.len());
        if radix == 2 {
            return Ok(format!("{prefix}{sum:0width$b}"));
        }
        let last_letter = prefix.chars().chain(digits.chars()).rfind(char::is_ascii_alphabetic);
        if last_letter.is_some_and(|letter| letter.is_ascii_uppercase()) {
            Ok(format!("{prefix}{sum:0width$X}"))
        } else {
            Ok(format!("{prefix}{sum:0width$x}"))
        }
    }
}

/// Adds to the number under the cursor or the next in its line, and stops on its last digit.
pub fn add_at_cursor(view: &View, amount: i64, host: &mut dyn Host) -> Outcome<()> {
    let (start, line) = (view.line_start(view.cursor_line()), view.line(view.cursor_line()));
    let number = Number::find(&line, view.cursor() - start).ok_or(Refusal::Quiet)?;
    let sum = number.plus(amount)?;
    let range = start + number.range.start..start + number.range.end;
    replace(host, range.clone(), &sum);
    move_to(host, range.start + sum.len() - 1);
    Ok(())
}

/// Adds to the first number in each line of the `selected` ranges. If `growing`, the second number
/// gets twice the amount, the third three times, and so on.
pub fn add_in_ranges(
    view: &View,
    selected: &[Range<usize>],
    amount: i64,
    growing: bool,
    host: &mut dyn Host,
) -> Outcome<()> {
    let (mut sums, mut step) = (Vec::new(), amount);
    for range in selected {
        let mut start = range.start;
        for line in view.slice(range.clone()).split_inclusive('\n') {
            if let Some(number) = Number::find(line, 0) {
                let place = start + number.range.start..start + number.range.end;
                sums.push(view.replacing(place, number.plus(step)?));
                if growing {
                    step += amount;
                }
            }
            start += line.len();
        }
    }
    // Undo returns to where the cursor was before the first edit.
    move_to(host, selected.first().map_or(view.cursor(), |range| range.start));
    apply_edits(host, sums);
    Ok(())
}
