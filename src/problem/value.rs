//! The values of arguments and results, and their JSON form.
//!
//! This reads JSON itself, because cases may also hold `True`, `False` and `None`, and answers may
//! hold NaN, huge integers and halves of surrogate pairs.

use std::collections::BTreeMap;
use std::fmt;

use super::scanner::{MAX_DEPTH, Parsed, Scanner};

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Str(String),
    /// Also a linked list, and a tree level by level.
    List(Vec<Value>),
    Dict(BTreeMap<String, Value>),
    /// Something that no type admits, as it is to be shown. It equals no expected value.
    Foreign(String),
}

impl Value {
    pub fn parse(text: &str) -> Parsed<Self> {
        let mut scanner = Scanner::new(text);
        let value = Self::read(&mut scanner, 0)?;
        scanner.require_end().map(|()| value)
    }

    pub(super) fn read(scanner: &mut Scanner, depth: usize) -> Parsed<Self> {
        if depth > MAX_DEPTH {
            return Err(scanner.error(format!("values nest at most {MAX_DEPTH} deep")));
        }
        if let Some(number) = scanner.small_integer() {
            return Ok(Self::Int(number));
        }
        if scanner.peek() == Some(b'"') {
            return read_string(scanner);
        }
        if scanner.take("[") {
            return scanner.items(b']', |scanner| Self::read(scanner, depth + 1)).map(Self::List);
        }
        if scanner.take("{") {
            return read_dict(scanner, depth);
        }
        let start = scanner.offset;
        let word = scanner.take_while(|it| it.is_ascii_alphanumeric() || "+-.".contains(it));
        from_word(word).ok_or_else(|| {
            scanner.offset = start;
            match scanner.rest().chars().next() {
                Some('\'' | '“' | '‘') => {
                    scanner.expected("a string in straight double quotes")
                }
                _ => scanner.expected("a JSON value, such as null, true, 1, \"a\" or [1, 2]"),
            }
        })
    }

    /// How many values this holds, itself included.
    pub fn size(&self) -> usize {
        match self {
            Self::List(items) => 1 + items.iter().map(Self::size).sum::<usize>(),
            Self::Dict(entries) => 1 + entries.values().map(Self::size).sum::<usize>(),
            Self::Str(text) => 1 + text.len(),
            _ => 1,
        }
    }
}

fn from_word(word: &str) -> Option<Value> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    Some(match word {
        "null" | "None" => Value::Null,
        "true" | "True" => Value::Bool(true),
        "false" | "False" => Value::Bool(false),
        "NaN" | "Infinity" | "-Infinity" => Value::Foreign(word.into()),
        _ if !digits.starts_with(|first: char| first.is_ascii_digit()) => return None,
        _ if digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            word.parse().map_or_else(|_| Value::Foreign(word.into()), Value::Int)
        }
        _ => Value::Float(word.parse().ok().filter(|number: &f64| number.is_finite())?),
    })
}

fn read_dict(scanner: &mut Scanner, depth: usize) -> Parsed<Value> {
    let mut entries = BTreeMap::new();
    scanner.items(b'}', |scanner| {
        if !scanner.rest().starts_with('"') {
            return Err(
                scanner.expected("a key in double quotes, or square brackets around a list")
            );
        }
        let (Value::Str(key) | Value::Foreign(key)) = read_string(scanner)? else { return Ok(()) };
        if entries.contains_key(&key) {
            return Err(scanner.error(format!("the key {key:?} comes twice")));
        }
        scanner.require(":")?;
        entries.insert(key, Value::read(scanner, depth + 1)?);
        Ok(())
    })?;
    Ok(Value::Dict(entries))
}

fn read_string(scanner: &mut Scanner) -> Parsed<Value> {
    let rest = scanner.rest();
    // Most strings have no escapes.
    if let Some(end) = memchr::memchr2(b'"', b'\\', &rest.as_bytes()[1..])
        && rest.as_bytes()[end + 1] == b'"'
    {
        scanner.offset += end + 2;
        return Ok(Value::Str(rest[1..=end].into()));
    }
    let mut reader = serde_json::Deserializer::from_str(rest).into_iter::<serde::de::IgnoredAny>();
    if !matches!(reader.next(), Some(Ok(_))) {
        return Err(scanner.expected("a JSON string, with its closing quote and valid escapes"));
    }
    let literal = &rest[..reader.byte_offset()];
    scanner.offset += literal.len();
    // Only half of a surrogate pair can fail here.
    Ok(serde_json::from_str(literal).map_or_else(|_| Value::Foreign(literal.into()), Value::Str))
}

/// JSON on one line. The alternate form, `{:#}`, has no spaces.
impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (comma, colon) = if formatter.alternate() { (",", ":") } else { (", ", ": ") };
        match self {
            Self::Null => formatter.write_str("null"),
            Self::Bool(truth) => write!(formatter, "{truth}"),
            Self::Int(number) => number.fmt(formatter),
            Self::Float(number) => write!(formatter, "{number:?}"),
            Self::Str(text) => write!(formatter, "{}", serde_json::Value::from(text.as_str())),
            Self::Foreign(shown) => formatter.write_str(shown),
            Self::List(items) => {
                formatter.write_str("[")?;
                for (index, item) in items.iter().enumerate() {
                    formatter.write_str(if index == 0 { "" } else { comma })?;
                    item.fmt(formatter)?;
                }
                formatter.write_str("]")
            }
            Self::Dict(entries) => {
                formatter.write_str("{")?;
                for (index, (key, item)) in entries.iter().enumerate() {
                    let key = serde_json::Value::from(key.as_str());
                    write!(formatter, "{}{key}{colon}", if index == 0 { "" } else { comma })?;
                    item.fmt(formatter)?;
                }
                formatter.write_str("}")
            }
        }
    }
}
