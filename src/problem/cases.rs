//! Test cases as lists of calls, and the `.calls` files that hold them.

use std::collections::HashSet;
use std::fmt::Write;
use std::ops::Range;

use super::interface::{Interface, Method, Parameter};
use super::scanner::{Parsed, Scanner};
use super::value::Value;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CallCase {
    pub name: String,
    /// From 1; 0 in a case that no file holds.
    pub line: u32,
    /// With a class, the first is always `new`.
    pub calls: Vec<Call>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub target: Target,
    pub arguments: Vec<Value>,
    /// `None` if the result is not checked.
    pub expected: Option<Value>,
    pub line: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    New,
    /// An index into the interface's methods.
    Method(usize),
}

/// A line that does not fit the interface.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaseError {
    /// From 1.
    pub line: u32,
    /// The bytes of that line which are at fault.
    pub span: Range<usize>,
    pub message: String,
}

impl CaseError {
    pub fn in_file(&self, file: &str) -> String {
        format!("{file}:{}: {}", self.line, self.message)
    }
}

/// Reads a `.calls` file. A line with an error is left out, so that every error is found.
pub fn parse_cases(text: &str, interface: &Interface) -> (Vec<CallCase>, Vec<CaseError>) {
    let (mut cases, mut errors) = (Vec::<CallCase>::new(), Vec::new());
    let mut names = HashSet::new();
    for (text, line) in text.lines().zip(1..) {
        let mut scanner = Scanner::new(text);
        scanner.take("\u{feff}");
        let outcome = if scanner.rest().starts_with("##") {
            let name = scanner.rest().trim_start_matches('#').trim();
            cases.push(CallCase { name: name.into(), line, calls: Vec::new() });
            if name.contains('\r') {
                Err(scanner.error("expected LF or CRLF at the ends of lines, found CR alone"))
            } else if name.is_empty() {
                Err(scanner.error("expected the name of a case after `##`"))
            } else if !names.insert(name) {
                Err(scanner.error(format!("there is a case called `{name}` already")))
            } else {
                Ok(())
            }
        } else if is_at_end(&mut scanner) {
            Ok(())
        } else if let Some(case) = cases.last_mut() {
            Call::read(&mut scanner, interface, line).and_then(|call| {
                case.push(call, interface).map_err(|message| Scanner::new(text).error(message))
            })
        } else {
            Err(scanner.expected("`## name`, which starts a case"))
        };
        if let Err(error) = outcome {
            let end = text.trim_end().len();
            let start = if error.offset < end { error.offset } else { 0 };
            errors.push(CaseError { line, span: start..end, message: error.message });
        }
    }
    cases.retain(|case| !case.calls.is_empty());
    (cases, errors)
}

fn is_at_end(scanner: &mut Scanner) -> bool {
    scanner.rest().is_empty() || scanner.rest().starts_with('#')
}

impl CallCase {
    /// Adds a call, after the `new()` that may be left out.
    pub fn push(&mut self, call: Call, interface: &Interface) -> Result<(), String> {
        if self.calls.is_empty() && interface.class.is_some() && call.target != Target::New {
            let (target, line) = (Target::New, self.line);
            self.calls.push(Call { target, arguments: Vec::new(), expected: None, line });
            if !interface.constructor.is_empty() {
                let parameters = listed(&interface.constructor);
                return Err(format!("expected `new({parameters})` first, which makes the object"));
            }
        }
        self.calls.push(call);
        Ok(())
    }

    /// How many calls at the start need not be written: a `new()` that others follow.
    pub fn implied_calls(&self) -> usize {
        match &self.calls[..] {
            [first, second, ..] if first.target == Target::New && second.target != Target::New => {
                usize::from(first.arguments.is_empty())
            }
            _ => 0,
        }
    }

    /// The case as a `.calls` file holds it.
    pub fn text(&self, interface: &Interface) -> String {
        let mut text = format!("## {}\n", self.name);
        for call in &self.calls[self.implied_calls()..] {
            text += &call.text(interface);
            text.push('\n');
        }
        text
    }
}

impl Call {
    /// Reads one line of a `.calls` file, and also gives the comment at its end.
    pub fn parse<'a>(text: &'a str, interface: &Interface) -> Parsed<(Self, &'a str)> {
        let mut scanner = Scanner::new(text);
        Self::read(&mut scanner, interface, 0).map(|call| (call, scanner.rest()))
    }

    fn read(scanner: &mut Scanner, interface: &Interface, line: u32) -> Parsed<Self> {
        let start = scanner.offset;
        let name = scanner.name("a call")?;
        let target = match interface.find(name) {
            _ if name == "new" && interface.class.is_some() => Target::New,
            Some(index) => Target::Method(index),
            None => {
                scanner.offset = start;
                let names: Vec<_> = interface.methods.iter().map(|it| it.name.as_str()).collect();
                let names = names.join(", ");
                return Err(scanner.error(format!("expected one of {names}, found `{name}`")));
            }
        };
        let mut call = Self { target, arguments: Vec::new(), expected: None, line };
        let parameters = call.parameters(interface);
        let wrong_count = || format!("expected {name}({})", listed(parameters));
        let mut remaining = parameters.iter();
        scanner.require("(")?;
        call.arguments = scanner.items(b')', |scanner| {
            let parameter = remaining
                .next()
                .ok_or_else(|| scanner.error(format!("{}, found more arguments", wrong_count())))?;
            read_typed(scanner, |value| {
                parameter.kind.admit(value).map_err(|why| format!("`{}`: {why}", parameter.name))
            })
        })?;
        if let Some(missing) = remaining.next() {
            scanner.offset = start;
            return Err(scanner.error(format!("{}, found no `{}`", wrong_count(), missing.name)));
        }
        if scanner.take("->") {
            let result_type = call.method(interface).and_then(Method::result_type);
            let expected = read_typed(scanner, |value| match result_type {
                Some(kind) => kind.admit(value).map_err(|why| format!("the result: {why}")),
                None if *value == Value::Null => Ok(()),
                None => Err(format!("`{name}` returns nothing; expected no result after it")),
            })?;
            call.expected = result_type.map(|_| expected);
        }
        if is_at_end(scanner) { Ok(call) } else { Err(scanner.expected("`->` or a new line")) }
    }

    /// `None` for `new`.
    pub fn method<'a>(&self, interface: &'a Interface) -> Option<&'a Method> {
        match self.target {
            Target::New => None,
            Target::Method(index) => Some(&interface.methods[index]),
        }
    }

    pub fn parameters<'a>(&self, interface: &'a Interface) -> &'a [Parameter] {
        self.method(interface).map_or(&interface.constructor, |method| &method.parameters)
    }

    /// The call as a `.calls` file holds it.
    pub fn text(&self, interface: &Interface) -> String {
        let name = self.method(interface).map_or("new", |method| &method.name);
        let arguments: Vec<_> = self.arguments.iter().map(Value::to_string).collect();
        let mut text = format!("{name}({})", arguments.join(", "));
        if let Some(expected) = &self.expected {
            let _ = write!(text, " -> {expected}");
        }
        text
    }
}

/// Reads a value that `admit` must accept. Its refusal is placed at the start of the value.
fn read_typed(
    scanner: &mut Scanner,
    admit: impl FnOnce(&mut Value) -> Result<(), String>,
) -> Parsed<Value> {
    scanner.rest();
    let start = scanner.offset;
    let mut value = Value::read(scanner, 0)?;
    admit(&mut value).map(|()| value).map_err(|why| {
        scanner.offset = start;
        scanner.error(why)
    })
}

fn listed(parameters: &[Parameter]) -> String {
    parameters.iter().map(Parameter::to_string).collect::<Vec<_>>().join(", ")
}
