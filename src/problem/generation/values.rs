//! Chooses one argument: from the examples, from earlier calls of the case, or near either.

use rand::RngExt;
use rand::seq::{IndexedMutRandom, IndexedRandom, SliceRandom};

use super::patterns::{Pattern, Patterns, arguments, number};
use crate::problem::{Call, Interface, Parameter, Type, Value};

/// The same on every platform, so that a seed repeats a search.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// The length of a list that is made from nothing stays below this.
const NEW_LIST_LENGTH: usize = 7;

pub struct ValueMaker<'a> {
    random: &'a mut Random,
    pattern: &'a Pattern,
    /// What earlier calls gave to this parameter and to related ones.
    own: Vec<&'a Value>,
    /// Each earlier call's numbers, its result included.
    numbers: Vec<Vec<i64>>,
}

impl<'a> ValueMaker<'a> {
    pub fn new(
        random: &'a mut Random,
        (patterns, interface): (&'a Patterns, &'a Interface),
        parameter: &Parameter,
        earlier: &'a [Call],
    ) -> Self {
        let pattern = patterns.get(parameter);
        let given = earlier.iter().flat_map(|call| arguments(call, interface));
        let own =
            given.filter(|(to, _)| to.kind == parameter.kind && pattern.related.contains(&to.name));
        let numbers = earlier
            .iter()
            .map(|call| {
                Vec::from_iter(call.arguments.iter().chain(&call.expected).filter_map(number))
            })
            .filter(|numbers| !numbers.is_empty());
        Self {
            random,
            pattern,
            own: own.map(|(_, value)| value).collect(),
            numbers: numbers.collect(),
        }
    }

    pub fn argument(&mut self, kind: &Type) -> Value {
        if let (true, Type::Int | Type::Long) = (self.pattern.is_clock(), kind) {
            return Value::Int(self.next_time());
        }
        let reuse = if matches!(kind, Type::Str) { 0.8 } else { 0.3 };
        let known = match self.own.choose(self.random) {
            Some(&value) if self.random.random_bool(reuse) => Some(value),
            _ => self.pattern.arguments.choose(self.random),
        };
        let mut value = known.cloned().unwrap_or_else(|| self.fresh(kind));
        if self.random.random_bool(if matches!(kind, Type::Str) { 0.08 } else { 0.5 }) {
            self.vary(&mut value, kind);
        }
        value
    }

    pub fn vary(&mut self, value: &mut Value, kind: &Type) {
        match (kind, value) {
            (Type::Optional(inner), value)
                if *value != Value::Null && self.random.random_bool(0.7) =>
            {
                self.vary(value, inner);
            }
            (Type::Int | Type::Long, Value::Int(number)) if self.random.random_bool(0.3) => {
                *number += self.offset();
            }
            (Type::Float, Value::Float(number)) if self.random.random_bool(0.5) => {
                *number += self.offset() as f64 / 2.0;
            }
            (Type::Str, Value::Str(text)) if self.random.random_bool(0.7) => self.vary_text(text),
            (Type::List(inner), Value::List(items)) if self.random.random_bool(0.85) => {
                self.vary_list(items, inner);
            }
            (Type::ListNode, Value::List(items)) => self.vary_list(items, &Type::Int),
            (Type::TreeNode, Value::List(items)) => {
                self.vary_list(items, &Type::Optional(Type::Int.into()))
            }
            (Type::Dict(inner), Value::Dict(entries)) => {
                let keys = Vec::from_iter(entries.keys().cloned());
                match keys.choose(self.random).and_then(|key| entries.remove_entry(key)) {
                    Some((mut key, mut item)) if self.random.random_bool(0.8) => {
                        if self.random.random_bool(0.3) {
                            entries.insert(key.clone(), item.clone());
                            self.vary_text(&mut key);
                        }
                        self.vary(&mut item, inner);
                        entries.insert(key, item);
                    }
                    Some(_) => {}
                    None => drop(entries.insert("a".into(), self.fresh(inner))),
                }
            }
            (kind, value) => *value = self.fresh(kind),
        }
    }

    fn fresh(&mut self, kind: &Type) -> Value {
        match kind {
            Type::Bool => Value::Bool(self.random.random()),
            Type::Int | Type::Long => Value::Int(self.number()),
            Type::Float => Value::Float(self.number() as f64 / 2.0),
            Type::Char | Type::Str => {
                Value::Str(self.pattern.strings.choose(self.random).cloned().unwrap_or("a".into()))
            }
            Type::Optional(_) if self.random.random_bool(0.3) => Value::Null,
            Type::Optional(inner) => self.fresh(inner),
            Type::Dict(_) => Value::Dict(Default::default()),
            Type::ListNode | Type::TreeNode => self.fresh(&Type::List(Type::Int.into())),
            Type::List(inner) => {
                // Drawn from a few items, a list has ties and runs.
                let few: Vec<_> =
                    (0..self.random.random_range(1..6)).map(|_| self.fresh(inner)).collect();
                let length = self.random.random_range(0..NEW_LIST_LENGTH);
                Value::List((0..length).filter_map(|_| few.choose(self.random).cloned()).collect())
            }
        }
    }

    fn vary_list(&mut self, items: &mut Vec<Value>, inner: &Type) {
        let place = self.random.random_range(0..=items.len());
        match (self.random.random_range(0..10), items.choose(self.random).cloned()) {
            (_, None) => items.push(self.fresh(inner)),
            (0, _) => drop(items.remove(place.min(items.len() - 1))),
            (1, _) => items.truncate(place),
            (2, _) => items.shuffle(self.random),
            (3, Some(copy)) => items.insert(place, copy),
            (4 | 5, Some(mut copy)) => {
                self.vary(&mut copy, inner);
                items.insert(place, copy);
            }
            _ => {
                if let Some(item) = items.choose_mut(self.random) {
                    self.vary(item, inner);
                }
            }
        }
    }

    /// Uses only characters that the examples use, or their other case.
    fn vary_text(&mut self, text: &mut String) {
        let mut letters: Vec<char> = text.chars().collect();
        let other = self.pattern.strings.choose(self.random).map_or("a", String::as_str);
        let other: Vec<char> = other.chars().collect();
        let letter = other.choose(self.random).copied().unwrap_or('a');
        let place = self.random.random_range(0..=letters.len());
        match self.random.random_range(0..8) {
            0 => letters.truncate(place),
            1 => letters.push(letter),
            2 => letters.insert(place, letter),
            3 => drop(letters.splice(place..place, other)),
            _ if place == letters.len() => letters.extend(letters.last().copied()),
            4 => drop(letters.remove(place)),
            5 if letters[place].is_ascii_lowercase() => letters[place].make_ascii_uppercase(),
            5 => letters[place].make_ascii_lowercase(),
            _ => letters[place] = letter,
        }
        *text = letters.into_iter().collect();
    }

    fn number(&mut self) -> i64 {
        let usual = self.pattern.numbers.choose(self.random).copied().unwrap_or(1);
        match self.random.random_range(0..10) {
            0..3 => usual,
            3 => usual + self.offset(),
            4 | 5 => self.random.random_range(0..5),
            _ => self.boundary().unwrap_or(usual),
        }
    }

    /// A number at which a rule may change: an earlier one, the sum or difference of two, or a
    /// neighbour of those.
    fn boundary(&mut self) -> Option<i64> {
        let call = self.numbers.choose(self.random)?;
        let other_call =
            if self.random.random_bool(0.7) { call } else { self.numbers.choose(self.random)? };
        let (first, second) = (*call.choose(self.random)?, *other_call.choose(self.random)?);
        let centre = match self.random.random_range(0..6) {
            0..3 => first,
            3 | 4 => first + second,
            _ => (first - second).abs(),
        };
        Some(centre + if self.random.random_bool(0.6) { 0 } else { self.offset() })
    }

    fn next_time(&mut self) -> i64 {
        let Some(now) = self.own.last().copied().and_then(number) else {
            return self.pattern.numbers.first().copied().unwrap_or(1);
        };
        let rise = self.pattern.rises.choose(self.random).copied().unwrap_or(1);
        match self.random.random_range(0..10) {
            0..5 => now + self.random.random_range(0..2),
            5 => now + rise,
            // A fixed delay after an earlier call shows in the examples as one of the rises.
            6 => {
                self.own.choose(self.random).copied().and_then(number).unwrap_or(now)
                    + rise
                    + self.random.random_range(-1..2)
            }
            _ => (0..4)
                .filter_map(|_| self.boundary())
                .filter(|time| *time > now)
                .min()
                .unwrap_or(now),
        }
    }

    fn offset(&mut self) -> i64 {
        if self.random.random() { 1 } else { -1 }
    }
}
