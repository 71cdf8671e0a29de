//! Makes random cases by varying, joining and extending known ones.

use std::collections::HashSet;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::patterns::{MAX_EXAMPLE_SIZE, Patterns};
use super::values::{Random, ValueMaker};
use crate::problem::{Call, CallCase, Interface, Target, Value};

const MAX_CALLS: usize = 60;

pub struct Generator<'a> {
    interface: &'a Interface,
    pub patterns: Patterns,
    pub random: Random,
    examples: Vec<CallCase>,
    /// Generated cases in which the reference did something new.
    discoveries: Vec<CallCase>,
    /// Pairs of consecutive calls that have been seen, each with its kind of result.
    seen: HashSet<[(Target, u8); 2]>,
}

impl<'a> Generator<'a> {
    pub fn new(interface: &'a Interface, mut examples: Vec<CallCase>, seed: u64) -> Self {
        let patterns = Patterns::of(&examples, interface);
        examples.retain(|case| case.size() <= MAX_EXAMPLE_SIZE);
        Self {
            interface,
            patterns,
            random: Random::seed_from_u64(seed),
            examples,
            discoveries: Vec::new(),
            seen: HashSet::new(),
        }
    }

    pub fn examples(&self) -> &[CallCase] {
        &self.examples
    }

    /// Up to `count` new cases. Their expected results mean nothing yet.
    pub fn batch(&mut self, count: usize) -> Vec<CallCase> {
        (0..count * 4).filter_map(|_| self.case()).take(count).collect()
    }

    /// Builds on `case` from now on, if the reference's results in it are of a new kind.
    pub fn learn(&mut self, case: &CallCase) {
        let kinds: Vec<_> = case.calls.iter().map(|it| (it.target, result_kind(it))).collect();
        let last_new =
            (1..kinds.len()).filter(|&at| self.seen.insert([kinds[at - 1], kinds[at]])).last();
        if let Some(end) = last_new {
            self.discoveries
                .push(CallCase { calls: case.calls[..=end].into(), ..CallCase::default() });
        }
    }

    fn case(&mut self) -> Option<CallCase> {
        let mut case = CallCase { calls: self.known_calls(), ..CallCase::default() };
        if self.interface.class.is_some() {
            if case.calls.is_empty() {
                case.calls.push(self.call(Target::New, &[]));
            }
            for _ in 0..self.random.random_range(0..5) {
                self.change_calls(&mut case);
            }
            case.calls.truncate(MAX_CALLS);
            self.patterns.restore_order(&mut case, self.interface);
            for _ in 0..self.random.random_range(3..20) {
                self.insert_call(case.calls.len(), &mut case);
            }
        } else {
            case.calls = Vec::from_iter(case.calls.choose(&mut self.random).cloned());
            if case.calls.is_empty() || self.random.random_bool(0.2) {
                case.calls.clear();
                self.insert_call(0, &mut case);
            }
            for _ in 0..self.random.random_range(1..6) {
                self.vary_argument(&mut case);
            }
        }
        // Now and then it is left to the reference to say whether the order matters.
        if self.interface.class.is_some() || self.random.random_bool(0.8) {
            self.patterns.restore_order(&mut case, self.interface);
        }
        let fits = !case.calls.is_empty() && case.size() <= MAX_EXAMPLE_SIZE;
        (fits && self.patterns.admit(&mut case, self.interface)).then_some(case)
    }

    /// The examples of later levels come last, and are chosen more often.
    fn known_calls(&mut self) -> Vec<Call> {
        let use_discovery = !self.discoveries.is_empty() && self.random.random_bool(0.35);
        let cases = if use_discovery { &self.discoveries } else { &self.examples };
        let index = (0..2).map(|_| self.random.random_range(0..cases.len().max(1))).max();
        index.and_then(|index| cases.get(index)).map(|case| case.calls.clone()).unwrap_or_default()
    }

    /// The first call, which is `new`, stays in its place.
    fn change_calls(&mut self, case: &mut CallCase) {
        let [place, other] = [(); 2].map(|()| self.random.random_range(1..=case.calls.len()));
        let is_inside = place.max(other) < case.calls.len();
        match self.random.random_range(0..12) {
            0 if is_inside => drop(case.calls.remove(place)),
            1 if is_inside => case.calls.swap(place, other),
            2 if is_inside => case.calls.insert(place, case.calls[other].clone()),
            3 => case.calls.truncate(place),
            4 | 5 => {
                let joined =
                    self.known_calls().into_iter().filter(|call| call.target != Target::New);
                let place = if self.random.random() { place } else { case.calls.len() };
                case.calls.splice(place..place, joined);
            }
            6 | 7 => self.vary_argument(case),
            8 => self.rename(case),
            _ => self.insert_call(place, case),
        }
    }

    fn insert_call(&mut self, place: usize, case: &mut CallCase) {
        let method = self.random.random_range(0..self.interface.methods.len());
        let call = self.call(Target::Method(method), &case.calls[..place]);
        case.calls.insert(place, call);
    }

    fn call(&mut self, target: Target, earlier: &[Call]) -> Call {
        let mut call = Call { target, arguments: Vec::new(), expected: None, line: 0 };
        let known = (&self.patterns, self.interface);
        for parameter in call.parameters(self.interface) {
            let mut maker = ValueMaker::new(&mut self.random, known, parameter, earlier);
            call.arguments.push(maker.argument(&parameter.kind));
        }
        call
    }

    fn vary_argument(&mut self, case: &mut CallCase) {
        let index = self.random.random_range(0..case.calls.len());
        let parameters = case.calls[index].parameters(self.interface);
        if parameters.is_empty() {
            return;
        }
        let place = self.random.random_range(0..parameters.len());
        let (parameter, mut value) =
            (&parameters[place], case.calls[index].arguments[place].clone());
        let known = (&self.patterns, self.interface);
        ValueMaker::new(&mut self.random, known, parameter, &case.calls[..=index])
            .vary(&mut value, &parameter.kind);
        case.calls[index].arguments[place] = value;
    }

    /// Varies one value in all its places, which changes orders and makes ties.
    fn rename(&mut self, case: &mut CallCase) {
        let (mut varied, before) = (case.clone(), case.calls.iter().flat_map(|it| &it.arguments));
        self.vary_argument(&mut varied);
        let after = varied.calls.iter().flat_map(|call| &call.arguments);
        if let Some((old, new)) = before.zip(after).find(|(old, new)| old != new) {
            case.replace_everywhere(&old.clone(), new);
        }
    }
}

/// Tells a refusal from a success, and an empty result from a longer one.
fn result_kind(call: &Call) -> u8 {
    match &call.expected {
        None | Some(Value::Null | Value::Bool(false) | Value::Int(..0)) => 0,
        Some(Value::Int(number)) => 1 + (*number).min(2) as u8,
        Some(Value::List(items)) => 1 + items.len().min(3) as u8,
        Some(_) => 1,
    }
}
