//! Makes a case of any size from an example, for exercises that have no generator of their own.

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::patterns::Patterns;
use super::values::Random;
use crate::ordering::IntoMap;
use crate::problem::{Call, CallCase, Interface, Target, Value};

/// What becomes of an example's values as they are repeated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scaling {
    /// Every copy has its own numbers and strings, and lists are shuffled.
    Distinct,
    /// The same, with lists in rising order.
    Rising,
    /// Every copy has its own strings.
    NewStrings,
    Repeated,
}

impl Scaling {
    pub const ALL: [Self; 4] = [Self::Distinct, Self::Rising, Self::NewStrings, Self::Repeated];

    /// With a class, `size` calls. Otherwise one call, whose lists and strings have `size` items.
    pub fn case(
        self,
        example: &CallCase,
        size: usize,
        patterns: &Patterns,
        interface: &Interface,
    ) -> CallCase {
        let mut case = CallCase::default();
        let has_collection = |call: &&Call| call.arguments.iter().any(|it| it.size() > 2);
        let methods: Vec<_> =
            example.calls.iter().filter(|call| call.target != Target::New).collect();
        if interface.class.is_some() && methods.len() > 1 {
            case.calls = self.many_calls(&example.calls[0], &methods, size);
            patterns.restore_order(&mut case, interface);
            return case;
        }
        case.calls.extend(example.calls.first().filter(|call| call.target == Target::New).cloned());
        let Some(&call) = methods.iter().rfind(|it| has_collection(it)).or(methods.last()) else {
            return case;
        };
        let grow = |value: &Value| match value {
            Value::Int(_) if !has_collection(&call) => Value::Int(size as i64),
            value => self.grown(value, size),
        };
        case.calls
            .push(Call { arguments: call.arguments.iter().map(grow).collect(), ..call.clone() });
        case
    }

    fn many_calls(self, new: &Call, methods: &[&Call], size: usize) -> Vec<Call> {
        let mut calls = vec![new.clone()];
        if self == Self::Distinct {
            // Such a number is usually a capacity.
            let numbers = calls[0].arguments.iter_mut().filter(|it| matches!(it, Value::Int(_)));
            numbers.for_each(|number| *number = Value::Int(size as i64));
        }
        for (index, &call) in methods.iter().cycle().take(size).enumerate() {
            let arguments = call.arguments.iter().map(|it| self.copy(it, index / methods.len()));
            calls.push(Call { arguments: arguments.collect(), ..call.clone() });
        }
        calls
    }

    fn grown(self, value: &Value, size: usize) -> Value {
        match value {
            Value::Str(text) if text.len() > 1 => {
                Value::Str(text.chars().cycle().take(size).collect())
            }
            Value::List(items) => {
                let items: Vec<_> = items.iter().filter(|item| **item != Value::Null).collect();
                let item = |(index, item): (usize, &&Value)| match (self, item) {
                    // Even numbers from a thousand on match no small target, so nothing ends early.
                    (Self::Distinct | Self::Rising, Value::Int(_)) => {
                        Value::Int(1000 + 2 * index as i64)
                    }
                    _ => self.copy(item, index / items.len()),
                };
                let mut grown: Vec<_> =
                    items.iter().cycle().take(size).enumerate().map(item).collect();
                if self == Self::Distinct {
                    grown.shuffle(&mut Random::seed_from_u64(1));
                }
                Value::List(grown)
            }
            Value::Dict(entries) => {
                let numbered = entries.iter().cycle().take(size).enumerate();
                Value::Dict(
                    numbered
                        .map(|(at, (key, item))| (key.clone() + &suffix(at), item.clone()))
                        .into_map(),
                )
            }
            other => other.clone(),
        }
    }

    fn copy(self, value: &Value, number: usize) -> Value {
        let mut copy = value.clone();
        copy.change_leaves(&mut |leaf| match (self, leaf) {
            (Self::Distinct | Self::Rising, Value::Int(value)) => *value += 10 * number as i64,
            (Self::Repeated, _) => {}
            (_, Value::Str(text)) => *text += &suffix(number),
            _ => {}
        });
        copy
    }
}

/// Four lower-case letters, which most kinds of name may hold.
fn suffix(number: usize) -> String {
    (0..4).rev().map(|place| char::from(b'a' + (number / 26_usize.pow(place) % 26) as u8)).collect()
}
