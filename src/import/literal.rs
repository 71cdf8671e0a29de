//! Reads values as problem pages and Python tests write them. Nothing is evaluated by Python.

use anyhow::{Result, anyhow, ensure};

use crate::problem::Value;
use crate::text::truncate;

const MAX_DEPTH: usize = 24;
/// How many values and characters `[0] * n` and the like may make in one text.
const MAX_REPEATED: usize = 1 << 20;
/// Functions of test files that only wrap their one argument.
const WRAPPERS: [&str; 2] = ["list_node", "tree_node"];

/// Values, each with its name if it is written `name = value`.
pub type Arguments = Vec<(Option<String>, Value)>;

pub struct Reader<'a> {
    text: &'a str,
    pub offset: usize,
    /// Whether `+`, `-`, `*` and `**` are worked out, as in Python.
    has_arithmetic: bool,
    repeated: usize,
}

impl<'a> Reader<'a> {
    pub fn of_page(text: &'a str, offset: usize) -> Self {
        Self { text, offset, has_arithmetic: false, repeated: 0 }
    }

    pub fn of_python(text: &'a str) -> Self {
        Self { has_arithmetic: true, ..Self::of_page(text, 0) }
    }

    /// Skips whitespace, and gives all that is left.
    pub fn rest(&mut self) -> &'a str {
        let rest = self.text[self.offset..].trim_start();
        self.offset = self.text.len() - rest.len();
        rest
    }

    pub fn take(&mut self, token: &str) -> bool {
        let found = self.rest().starts_with(token);
        self.offset += if found { token.len() } else { 0 };
        found
    }

    pub fn require(&mut self, token: &str) -> Result<()> {
        if self.take(token) { Ok(()) } else { Err(self.expected(&format!("`{token}`"))) }
    }

    pub fn require_end(&mut self) -> Result<()> {
        if self.rest().is_empty() { Ok(()) } else { Err(self.expected("nothing more")) }
    }

    pub fn expected(&mut self, what: &str) -> anyhow::Error {
        match self.rest().lines().next() {
            Some(found) => anyhow!("expected {what}, found `{}`", truncate(found, 30)),
            None => anyhow!("expected {what}, found the end of the text"),
        }
    }

    /// Reads `value` or `name = value`.
    pub fn argument(&mut self) -> Result<(Option<String>, Value)> {
        let start = self.offset;
        let name = self.word();
        if name.is_empty() || !self.take("=") {
            self.offset = start;
            return Ok((None, self.value()?));
        }
        Ok((Some(name.into()), self.value()?))
    }

    /// Reads a call's arguments and its closing bracket.
    pub fn arguments(&mut self) -> Result<Arguments> {
        self.items(")", Self::argument)
    }

    pub fn value(&mut self) -> Result<Value> {
        self.expression(0, 0)
    }

    fn word(&mut self) -> &'a str {
        let rest = self.rest();
        let end = rest.find(|it: char| !it.is_ascii_alphanumeric() && it != '_');
        let word = &rest[..end.unwrap_or(rest.len())];
        self.offset += word.len();
        word
    }

    fn items<T>(
        &mut self,
        close: &str,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.take(close) {
            items.push(item(self)?);
            if !self.take(",") && !self.rest().starts_with(close) {
                return Err(self.expected(&format!("`,` or `{close}`")));
            }
        }
        Ok(items)
    }

    /// Reads operands, and the operators between them that bind at least as tightly as `least`.
    fn expression(&mut self, depth: usize, least: u8) -> Result<Value> {
        let mut left = self.operand(depth)?;
        while self.has_arithmetic {
            let operators = [("**", 3), ("*", 2), ("+", 1), ("-", 1)];
            let rest = self.rest();
            let next = operators.into_iter().find(|(sign, _)| rest.starts_with(sign));
            let Some((sign, binding)) = next.filter(|(_, binding)| *binding >= least) else {
                break;
            };
            self.offset += sign.len();
            let right = self.expression(depth + 1, (binding + 1).min(3))?;
            left = self.apply(sign, left, right)?;
        }
        Ok(left)
    }

    fn apply(&mut self, sign: &str, left: Value, right: Value) -> Result<Value> {
        let result = match (sign, left, right) {
            ("+", Value::Int(a), Value::Int(b)) => a.checked_add(b).map(Value::Int),
            ("-", Value::Int(a), Value::Int(b)) => a.checked_sub(b).map(Value::Int),
            ("*", Value::Int(a), Value::Int(b)) => a.checked_mul(b).map(Value::Int),
            ("**", Value::Int(a), Value::Int(b)) => {
                u32::try_from(b).ok().and_then(|b| a.checked_pow(b)).map(Value::Int)
            }
            ("+", Value::Str(a), Value::Str(b)) => Some(Value::Str(a + &b)),
            ("+", Value::List(mut a), Value::List(b)) => {
                a.extend(b);
                Some(Value::List(a))
            }
            ("*", item, Value::Int(times)) => {
                let times = usize::try_from(times).unwrap_or(0);
                self.repeated = self.repeated.saturating_add(item.size().saturating_mul(times));
                ensure!(self.repeated <= MAX_REPEATED, "a repeated value is too large");
                match item {
                    Value::Str(text) => Some(Value::Str(text.repeat(times))),
                    Value::List(items) => Some(Value::List(vec![items; times].concat())),
                    _ => None,
                }
            }
            _ => None,
        };
        result.ok_or_else(|| anyhow!("the result of `{sign}` cannot be worked out"))
    }

    fn operand(&mut self, depth: usize) -> Result<Value> {
        ensure!(depth < MAX_DEPTH, "values nest at most {MAX_DEPTH} deep");
        let item = |reader: &mut Self| reader.expression(depth + 1, 0);
        if self.take("[") {
            return self.items("]", item).map(Value::List);
        }
        if self.has_arithmetic && self.take("(") {
            let mut items = self.items(")", item)?;
            let has_comma = self.text[..self.offset - 1].trim_end().ends_with(',');
            let is_tuple = items.len() != 1 || has_comma;
            return Ok(if is_tuple { Value::List(items) } else { items.remove(0) });
        }
        let start = self.offset;
        if self.take("-") {
            return match self.expression(depth + 1, 3)? {
                Value::Int(number) => Ok(Value::Int(number.saturating_neg())),
                Value::Float(number) => Ok(Value::Float(-number)),
                _ => Err(anyhow!("expected a number after `-`")),
            };
        }
        match self.rest().chars().next() {
            Some(quote @ ('"' | '\'')) => return self.string(quote, quote),
            Some('“') => return self.string('“', '”'),
            Some('‘') => return self.string('‘', '’'),
            Some('0'..='9') => return self.number(),
            _ => {}
        }
        match self.word() {
            "null" | "None" => Ok(Value::Null),
            "true" | "True" => Ok(Value::Bool(true)),
            "false" | "False" => Ok(Value::Bool(false)),
            word if WRAPPERS.contains(&word) && self.take("(") => {
                let value = item(self)?;
                self.require(")").map(|()| value)
            }
            _ => {
                self.offset = start;
                Err(self.expected("a number, a string in quotes, a list, true, false or null"))
            }
        }
    }

    fn number(&mut self) -> Result<Value> {
        let (rest, mut last) = (self.rest(), ' ');
        let end = rest.find(|it: char| {
            let is_sign = "+-".contains(it) && "eE".contains(last);
            last = it;
            !(it.is_ascii_alphanumeric() || "._".contains(it) || is_sign)
        });
        let written = &rest[..end.unwrap_or(rest.len())];
        let digits = written.replace('_', "");
        let value = if digits.bytes().all(|byte| byte.is_ascii_digit()) {
            // Pages write bits with leading zeros, and those are no decimal numbers.
            let is_padded = digits.len() > 1 && digits.starts_with('0');
            if is_padded { None } else { digits.parse().ok().map(Value::Int) }
        } else {
            digits.parse().ok().filter(|number: &f64| number.is_finite()).map(Value::Float)
        };
        let value = value.ok_or_else(|| self.expected("a decimal number within 64 bits"))?;
        self.offset += written.len();
        Ok(value)
    }

    fn string(&mut self, open: char, close: char) -> Result<Value> {
        let mut characters = self.rest()[open.len_utf8()..].chars();
        let mut text = String::new();
        loop {
            let character = match characters.next() {
                None | Some('\n') => None,
                Some(character) if character == close => break,
                Some('\\') => match characters.next() {
                    Some('n') => Some('\n'),
                    Some('t') => Some('\t'),
                    Some('r') => Some('\r'),
                    Some(kind @ ('u' | 'x')) => {
                        let length = if kind == 'u' { 4 } else { 2 };
                        let digits: String = characters.by_ref().take(length).collect();
                        u32::from_str_radix(&digits, 16).ok().and_then(char::from_u32)
                    }
                    other => other.filter(|it| "\\/'\"".contains(*it)),
                },
                other => other,
            };
            let wanted = "a string that closes on the same line, with valid escapes";
            text.push(character.ok_or_else(|| self.expected(wanted))?);
        }
        self.offset = self.text.len() - characters.as_str().len();
        Ok(Value::Str(text))
    }
}
