//! The types of parameters and results, and the values that each admits.

use std::fmt;

use super::scanner::{MAX_DEPTH, Parsed, Scanner};
use super::value::Value;

/// The largest integer that JavaScript holds exactly.
const MAX_LONG: i64 = 1 << 53;
const KNOWN: &str =
    "a type: bool, int, long, float, char, str, list[T], dict[str, T], ListNode or TreeNode";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    Bool,
    /// 32 bits.
    Int,
    /// Within 2^53.
    Long,
    Float,
    /// One ASCII character, as that is what a `char` holds in every language.
    Char,
    Str,
    List(Box<Type>),
    /// Its keys are strings.
    Dict(Box<Type>),
    /// Never of another optional or of a node, which may be empty anyway.
    Optional(Box<Type>),
    /// Of ints, written as a list.
    ListNode,
    /// Of ints, written level by level with `null` gaps.
    TreeNode,
}

impl Type {
    pub(super) fn read(scanner: &mut Scanner, depth: usize) -> Parsed<Self> {
        if depth >= MAX_DEPTH {
            return Err(scanner.error(format!("types nest at most {MAX_DEPTH} deep")));
        }
        let start = scanner.offset;
        let inner = |scanner: &mut Scanner, opening: &[&str]| {
            opening.iter().try_for_each(|token| scanner.require(token))?;
            let inner = Self::read(scanner, depth + 1)?;
            scanner.require("]").map(|()| Box::new(inner))
        };
        let plain = match scanner.name(KNOWN)? {
            "bool" => Self::Bool,
            "int" => Self::Int,
            "long" => Self::Long,
            "float" => Self::Float,
            "char" => Self::Char,
            "str" => Self::Str,
            "list" => Self::List(inner(scanner, &["["])?),
            "dict" => Self::Dict(inner(scanner, &["[", "str", ","])?),
            "ListNode" => Self::ListNode,
            "TreeNode" => Self::TreeNode,
            _ => {
                scanner.offset = start;
                return Err(scanner.expected(KNOWN));
            }
        };
        if !scanner.take("|") {
            return Ok(plain);
        }
        scanner.require("None")?;
        Ok(if plain.is_node() { plain } else { Self::Optional(plain.into()) })
    }

    pub fn is_node(&self) -> bool {
        matches!(self, Self::ListNode | Self::TreeNode)
    }

    /// Whether this type, or any inside it, is one that `wanted` accepts.
    pub fn contains(&self, wanted: &dyn Fn(&Self) -> bool) -> bool {
        wanted(self)
            || match self {
                Self::List(inner) | Self::Dict(inner) | Self::Optional(inner) => {
                    inner.contains(wanted)
                }
                _ => false,
            }
    }

    /// Checks `value`, and gives it the one form that equal values have: a float for a whole
    /// number, a list for an empty node, and no gaps at the end of a tree. The error says what was
    /// expected of the part that does not fit.
    pub fn admit(&self, value: &mut Value) -> Result<(), String> {
        let expected = match (self, &mut *value) {
            (Self::Bool, Value::Bool(_))
            | (Self::Float, Value::Float(_))
            | (Self::Str, Value::Str(_))
            | (Self::Optional(_), Value::Null) => return Ok(()),
            (Self::Int, Value::Int(number)) if i32::try_from(*number).is_ok() => return Ok(()),
            (Self::Int, Value::Int(_)) => "an int, within 32 bits".into(),
            (Self::Long, Value::Int(number)) if (-MAX_LONG..=MAX_LONG).contains(number) => {
                return Ok(());
            }
            (Self::Long, Value::Int(_)) => "a long, within 2^53".into(),
            (Self::Char, Value::Str(text)) if text.len() == 1 => return Ok(()),
            (Self::Char, _) => "a char, which is one ASCII character in quotes".into(),
            (Self::Float, Value::Int(number)) => {
                *value = Value::Float(*number as f64);
                return Ok(());
            }
            (Self::Optional(inner), _) => return inner.admit(value),
            (Self::List(inner), Value::List(items)) => {
                return items.iter_mut().try_for_each(|item| inner.admit(item));
            }
            (Self::Dict(inner), Value::Dict(entries)) => {
                return entries.values_mut().try_for_each(|item| inner.admit(item));
            }
            (Self::ListNode | Self::TreeNode, Value::Null) => {
                *value = Value::List(Vec::new());
                return Ok(());
            }
            (Self::ListNode, Value::List(items)) => {
                return items.iter_mut().try_for_each(|item| Self::Int.admit(item));
            }
            (Self::TreeNode, Value::List(items)) => return admit_tree(items),
            _ => self.to_string(),
        };
        let found: String = value.to_string().chars().take(40).collect();
        Err(format!("expected {expected}, found {found}"))
    }
}

fn admit_tree(items: &mut Vec<Value>) -> Result<(), String> {
    while items.last() == Some(&Value::Null) {
        items.pop();
    }
    let mut free_places = 1;
    for item in items {
        if free_places == 0 {
            return Err("expected a TreeNode, found a node that has no parent".into());
        }
        free_places -= 1;
        if *item != Value::Null {
            Type::Int.admit(item)?;
            free_places += 2;
        }
    }
    Ok(())
}

/// As an interface writes it.
impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::List(inner) => write!(formatter, "list[{inner}]"),
            Self::Dict(inner) => write!(formatter, "dict[str, {inner}]"),
            Self::Optional(inner) => write!(formatter, "{inner} | None"),
            Self::ListNode | Self::TreeNode => write!(formatter, "{self:?}"),
            plain => formatter.write_str(&format!("{plain:?}").to_lowercase()),
        }
    }
}
