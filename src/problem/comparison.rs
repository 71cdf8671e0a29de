//! Whether a result is the expected one.

use std::cmp::Ordering;
use std::fmt;

use super::value::Value;
use crate::ordering::IntoMap;

/// The error that a float may have, absolute or relative.
const TOLERANCE: f64 = 1e-6;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Comparison {
    #[default]
    Exact,
    /// The items of the list may come in any order.
    AnyOrder,
    /// So may those of every list inside it.
    AnyOrderDeep,
    /// The path of a Python program that judges the result.
    Checker(String),
}

impl Comparison {
    pub fn parse(text: &str) -> Result<Self, String> {
        match text.trim().to_lowercase().as_str() {
            "exact" => Ok(Self::Exact),
            "any_order" => Ok(Self::AnyOrder),
            "any_order_deep" => Ok(Self::AnyOrderDeep),
            path if path.ends_with(".py") => {
                Ok(Self::Checker(text.trim().trim_start_matches("./").into()))
            }
            _ => Err(format!(
                "expected exact, any_order, any_order_deep or the path of a .py checker, \
                 found `{text}`"
            )),
        }
    }

    /// Whether `actual` is right. A checker may accept more than this does.
    pub fn accepts(&self, expected: &Value, actual: &Value) -> bool {
        let same = |expected: &Value, actual: &Value| first_difference(expected, actual).is_none();
        match self {
            _ if same(expected, actual) => true,
            Self::Exact | Self::Checker(_) => false,
            Self::AnyOrder => same(&sorted(expected, false), &sorted(actual, false)),
            Self::AnyOrderDeep => same(&sorted(expected, true), &sorted(actual, true)),
        }
    }
}

/// As the manifest writes it.
impl fmt::Display for Comparison {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Exact => "exact",
            Self::AnyOrder => "any_order",
            Self::AnyOrderDeep => "any_order_deep",
            Self::Checker(path) => path,
        })
    }
}

/// Where two values first differ, as in `[2]["key"]`, and what each has there, if anything.
pub fn first_difference<'a>(
    expected: &'a Value,
    actual: &'a Value,
) -> Option<(String, Option<&'a Value>, Option<&'a Value>)> {
    let inside = |expected: Option<&'a Value>, actual: Option<&'a Value>| match (expected, actual) {
        (Some(expected), Some(actual)) => first_difference(expected, actual),
        _ => Some((String::new(), expected, actual)),
    };
    let same = match (expected, actual) {
        (Value::List(ours), Value::List(theirs)) => {
            return (0..ours.len().max(theirs.len())).find_map(|index| {
                let (path, expected, actual) = inside(ours.get(index), theirs.get(index))?;
                Some((format!("[{index}]{path}"), expected, actual))
            });
        }
        (Value::Dict(ours), Value::Dict(theirs)) => {
            return ours.keys().chain(theirs.keys()).find_map(|key| {
                let (path, expected, actual) = inside(ours.get(key), theirs.get(key))?;
                Some((format!("[{key:?}]{path}"), expected, actual))
            });
        }
        (Value::Float(ours), Value::Float(theirs)) => {
            (ours - theirs).abs() <= TOLERANCE * ours.abs().max(1.0)
        }
        _ => expected == actual,
    };
    (!same).then(|| (String::new(), Some(expected), Some(actual)))
}

fn sorted(value: &Value, deep: bool) -> Value {
    match value {
        Value::List(items) => {
            let inner = |item: &Value| if deep { sorted(item, deep) } else { item.clone() };
            let mut items: Vec<_> = items.iter().map(inner).collect();
            items.sort_by(order);
            Value::List(items)
        }
        Value::Dict(entries) if deep => {
            Value::Dict(entries.iter().map(|(key, it)| (key.clone(), sorted(it, deep))).into_map())
        }
        other => other.clone(),
    }
}

/// A total order in which floats that are within the tolerance are nearly always neighbours.
fn order(one: &Value, other: &Value) -> Ordering {
    let rank = |value: &Value| match value {
        Value::Null => 0,
        Value::Bool(_) => 1,
        Value::Int(_) => 2,
        Value::Float(_) => 3,
        Value::Str(_) => 4,
        Value::List(_) => 5,
        Value::Dict(_) => 6,
        Value::Foreign(_) => 7,
    };
    // Rounding keeps a tiny error in one item from deciding the order of two lists.
    let rounded = |number: f64| (number / TOLERANCE).round() + 0.0;
    match (one, other) {
        (Value::Bool(a), Value::Bool(b)) => a.cmp(b),
        (Value::Int(a), Value::Int(b)) => a.cmp(b),
        (Value::Float(a), Value::Float(b)) => rounded(*a).total_cmp(&rounded(*b)),
        (Value::Str(a), Value::Str(b)) => a.cmp(b),
        (Value::List(a), Value::List(b)) => (a.len().cmp(&b.len()))
            .then_with(|| first_unequal(a.iter().zip(b).map(|(a, b)| order(a, b)))),
        (Value::Dict(a), Value::Dict(b)) => a
            .keys()
            .cmp(b.keys())
            .then_with(|| first_unequal(a.values().zip(b.values()).map(|(a, b)| order(a, b)))),
        _ => rank(one).cmp(&rank(other)),
    }
}

fn first_unequal(mut orders: impl Iterator<Item = Ordering>) -> Ordering {
    orders.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
}
