//! What the example cases show about each parameter, and what generated cases therefore keep to.
//! Parameters of the same name count as one, in whichever method they stand.

use std::collections::{BTreeMap, BTreeSet};

use crate::ordering::Order;
use crate::problem::{Call, CallCase, Interface, Parameter, Target, Value};

/// A number must have risen this often in the examples to be taken for a clock.
const CLOCK_EVIDENCE: usize = 4;
/// Larger examples are too slow to vary, and too long to read.
pub const MAX_EXAMPLE_SIZE: usize = 2000;

#[derive(Default)]
pub struct Patterns(BTreeMap<String, Pattern>);

#[derive(Default)]
pub struct Pattern {
    /// Whole arguments.
    pub arguments: Vec<Value>,
    /// The numbers and the strings at any depth of those.
    pub numbers: Vec<i64>,
    pub strings: Vec<String>,
    /// The parameters that were given some of the same strings, this one included.
    pub related: BTreeSet<String>,
    /// The steps by which it rose from one call to the next.
    pub rises: Vec<i64>,
    has_fallen: bool,
    has_repeated: bool,
    has_negative: bool,
    has_unsorted: bool,
    has_ragged: bool,
    /// The lengths of the lists or strings inside a list.
    widths: BTreeSet<usize>,
}

impl Patterns {
    pub fn of(examples: &[CallCase], interface: &Interface) -> Self {
        let mut patterns = BTreeMap::<String, Pattern>::new();
        let methods = interface.methods.iter().flat_map(|method| &method.parameters);
        for parameter in methods.chain(&interface.constructor) {
            patterns.entry(parameter.name.clone()).or_default();
        }
        for case in examples {
            let mut previous = BTreeMap::new();
            for call in &case.calls {
                if call.target == Target::New {
                    previous.clear();
                }
                for (parameter, value) in arguments(call, interface) {
                    let pattern = patterns.entry(parameter.name.clone()).or_default();
                    pattern.add(value);
                    if let (Value::Int(number), Some(_)) = (value, &interface.class)
                        && let Some(before) = previous.insert(&parameter.name, *number)
                    {
                        pattern.add_step(number - before);
                    }
                }
            }
        }
        let strings: Vec<(String, BTreeSet<String>)> = (patterns.iter())
            .map(|(name, pattern)| (name.clone(), pattern.strings.iter().cloned().collect()))
            .collect();
        for ((name, own), pattern) in strings.iter().zip(patterns.values_mut()) {
            let related =
                strings.iter().filter(|(to, other)| to == name || !own.is_disjoint(other));
            pattern.related = related.map(|(name, _)| name.clone()).collect();
        }
        Self(patterns)
    }

    pub(super) fn get(&self, parameter: &Parameter) -> &Pattern {
        &self.0[&parameter.name]
    }

    /// Whether each argument has its type, and the sign and shape that all examples have.
    pub fn admit(&self, case: &mut CallCase, interface: &Interface) -> bool {
        case.calls.iter_mut().all(|call| {
            let parameters = call.parameters(interface);
            parameters.iter().zip(&mut call.arguments).all(|(parameter, value)| {
                parameter.kind.admit(value).is_ok() && self.get(parameter).admits(value)
            })
        })
    }

    /// Sorts what was always sorted, and moves forward each clock that would go back.
    pub fn restore_order(&self, case: &mut CallCase, interface: &Interface) {
        let mut clocks = BTreeMap::new();
        for call in &mut case.calls {
            for (parameter, value) in call.parameters(interface).iter().zip(&mut call.arguments) {
                let pattern = self.get(parameter);
                match value {
                    Value::Int(time) if pattern.is_clock() => {
                        let earliest = clocks.entry(&parameter.name).or_insert(i64::MIN);
                        *time = (*time).max(*earliest);
                        *earliest = time.saturating_add(i64::from(!pattern.has_repeated));
                    }
                    Value::List(items) if !pattern.has_unsorted => items.order_by_key(number),
                    _ => {}
                }
            }
        }
    }
}

impl Pattern {
    /// Whether it never went back from one call to the next, as a timestamp does not.
    pub fn is_clock(&self) -> bool {
        !self.has_fallen && self.rises.len() >= CLOCK_EVIDENCE
    }

    fn add(&mut self, value: &Value) {
        self.arguments.push(value.clone());
        value.visit_leaves(&mut |leaf| match leaf {
            Value::Int(number) => self.numbers.push(*number),
            Value::Str(text) => self.strings.push(text.clone()),
            _ => {}
        });
        self.has_negative |= has_negative(value);
        if let Value::List(items) = value {
            self.has_unsorted |= !items.is_sorted_by_key(number);
            self.has_ragged |= widths(items).len() > 1;
            self.widths.extend(widths(items));
        }
    }

    fn add_step(&mut self, step: i64) {
        match step {
            ..0 => self.has_fallen = true,
            0 => self.has_repeated = true,
            1.. => self.rises.push(step),
        }
    }

    fn admits(&self, value: &Value) -> bool {
        let has_usual_shape = match value {
            Value::List(items) if !self.has_ragged => {
                let found = widths(items);
                found.len() <= 1 && (self.widths.len() != 1 || found.is_subset(&self.widths))
            }
            _ => true,
        };
        has_usual_shape && (self.has_negative || !has_negative(value))
    }
}

pub(super) fn arguments<'a>(
    call: &'a Call,
    interface: &'a Interface,
) -> impl Iterator<Item = (&'a Parameter, &'a Value)> {
    call.parameters(interface).iter().zip(&call.arguments)
}

pub(super) fn number(value: &Value) -> Option<i64> {
    if let Value::Int(number) = value { Some(*number) } else { None }
}

fn has_negative(value: &Value) -> bool {
    let mut found = false;
    value.visit_leaves(&mut |leaf| {
        found |= matches!(leaf, Value::Int(..0)) || matches!(leaf, Value::Float(it) if *it < 0.0);
    });
    found
}

fn widths(items: &[Value]) -> BTreeSet<usize> {
    let width = |item: &Value| match item {
        Value::List(inner) => Some(inner.len()),
        Value::Str(text) => Some(text.len()),
        _ => None,
    };
    items.iter().filter_map(width).collect()
}

impl Value {
    /// Calls `visit` on each value inside this one that holds no other.
    pub(super) fn visit_leaves(&self, visit: &mut impl FnMut(&Self)) {
        match self {
            Self::List(items) => items.iter().for_each(|item| item.visit_leaves(visit)),
            Self::Dict(entries) => entries.values().for_each(|item| item.visit_leaves(visit)),
            leaf => visit(leaf),
        }
    }

    pub(super) fn change_leaves(&mut self, change: &mut impl FnMut(&mut Self)) {
        match self {
            Self::List(items) => items.iter_mut().for_each(|item| item.change_leaves(change)),
            Self::Dict(entries) => entries.values_mut().for_each(|it| it.change_leaves(change)),
            leaf => change(leaf),
        }
    }
}

impl CallCase {
    /// Replaces a number or a string in every argument.
    pub(super) fn replace_everywhere(&mut self, old: &Value, new: &Value) {
        for argument in self.calls.iter_mut().flat_map(|call| &mut call.arguments) {
            argument.change_leaves(&mut |leaf| {
                if leaf == old {
                    leaf.clone_from(new);
                }
            });
        }
    }

    /// The distinct numbers and strings in the arguments.
    pub(super) fn leaves(&self) -> Vec<Value> {
        let mut leaves = Vec::new();
        for argument in self.calls.iter().flat_map(|call| &call.arguments) {
            argument.visit_leaves(&mut |leaf| {
                if matches!(leaf, Value::Int(_) | Value::Str(_)) && !leaves.contains(leaf) {
                    leaves.push(leaf.clone());
                }
            });
        }
        leaves
    }

    /// How many calls and values it holds.
    pub fn size(&self) -> usize {
        self.calls
            .iter()
            .map(|call| 1 + call.arguments.iter().map(Value::size).sum::<usize>())
            .sum()
    }
}
