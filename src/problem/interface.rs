//! What a solution must provide: a class or some functions, and the signature of each.

use std::fmt;

use super::comparison::Comparison;
use super::level::Level;
use super::scanner::{Parsed, Scanner};
use super::types::Type;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Interface {
    /// `None` for plain functions.
    pub class: Option<String>,
    pub constructor: Vec<Parameter>,
    /// In the order of their levels.
    pub methods: Vec<Method>,
    pub style: Style,
}

/// The shape of starters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// As a fluent user of the language would write it.
    #[default]
    Native,
    /// As practice sites have it, so that a solution can be pasted there unchanged.
    Site,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Method {
    pub name: String,
    pub level: Level,
    pub parameters: Vec<Parameter>,
    pub returns: Returns,
    pub comparison: Comparison,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub name: String,
    pub kind: Type,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Returns {
    Nothing,
    Value(Type),
    /// It returns nothing. The parameter at this index is changed in place, and is the result.
    Parameter(usize),
}

impl Interface {
    /// The interface without the methods of later levels.
    pub fn up_to(&self, level: Level) -> Self {
        let methods = self.methods.iter().filter(|method| method.level <= level);
        Self { methods: methods.cloned().collect(), ..self.clone() }
    }

    pub fn last_level(&self) -> Level {
        self.methods.last().map_or(Level::FIRST, |method| method.level)
    }

    /// The index of the method that any of the languages calls `name`.
    pub fn find(&self, name: &str) -> Option<usize> {
        let exact = self.methods.iter().position(|method| method.name == name);
        exact.or_else(|| self.methods.iter().position(|method| same_name(&method.name, name)))
    }

    /// Whether any parameter or result has a type that `wanted` accepts, at any depth.
    pub fn uses(&self, wanted: impl Fn(&Type) -> bool) -> bool {
        let parameters = self.methods.iter().flat_map(|it| &it.parameters).chain(&self.constructor);
        let mut types = (parameters.map(|parameter| &parameter.kind))
            .chain(self.methods.iter().filter_map(Method::result_type));
        types.any(|kind| kind.contains(&wanted))
    }

    pub fn set_class(&mut self, name: &str) -> Parsed<()> {
        let mut scanner = Scanner::new(name);
        let name = scanner.name("the name of a class")?;
        if ["ListNode", "TreeNode"].contains(&name) {
            return Err(scanner.error(format!("{name} is a type; give the class another name")));
        }
        self.class = Some(name.into());
        scanner.require_end()
    }

    /// Takes parameters in brackets, such as `(capacity: int)`.
    pub fn set_constructor(&mut self, text: &str) -> Parsed<()> {
        let mut scanner = Scanner::new(text);
        self.constructor = read_parameters(&mut scanner)?;
        if self.class.is_none() && !self.constructor.is_empty() {
            return Err(scanner.error("`new` needs a `class`"));
        }
        scanner.require_end()
    }

    /// Adds the method with this signature.
    pub fn add(&mut self, signature: &str, level: Level) -> Parsed<()> {
        let method = Method::parse(signature, level)?;
        let scanner = Scanner::new(signature);
        if method.name == "new" {
            return Err(scanner.error("`new` makes the object; give the method another name"));
        }
        if let Some(index) = self.find(&method.name) {
            let taken = &self.methods[index].name;
            return Err(scanner.error(format!("there is a method `{taken}` already")));
        }
        self.methods.push(method);
        Ok(())
    }
}

impl Method {
    /// Reads a signature such as `add(key: str, size: int) -> bool`.
    pub fn parse(signature: &str, level: Level) -> Parsed<Self> {
        let mut scanner = Scanner::new(signature);
        let name = scanner.name("the name of a method")?.into();
        let parameters = read_parameters(&mut scanner)?;
        if !scanner.take("->") {
            return Err(scanner.expected("`->` and a type, `None` or a parameter"));
        }
        let result = scanner.rest().trim_end();
        let returns = match parameters.iter().position(|parameter| parameter.name == result) {
            _ if result == "None" => Returns::Nothing,
            Some(index) => match parameters[index].kind {
                Type::List(_) | Type::Dict(_) | Type::ListNode | Type::TreeNode => {
                    Returns::Parameter(index)
                }
                _ => {
                    let message = "only a list, a dict or a node can be changed in place";
                    return Err(scanner.error(message));
                }
            },
            None => {
                let kind = Type::read(&mut scanner, 0)?;
                scanner.require_end()?;
                Returns::Value(kind)
            }
        };
        Ok(Self { name, level, parameters, returns, comparison: Comparison::Exact })
    }

    /// The type of what is compared.
    pub fn result_type(&self) -> Option<&Type> {
        match &self.returns {
            Returns::Nothing => None,
            Returns::Value(kind) => Some(kind),
            Returns::Parameter(index) => Some(&self.parameters[*index].kind),
        }
    }
}

fn read_parameters(scanner: &mut Scanner) -> Parsed<Vec<Parameter>> {
    scanner.require("(")?;
    let mut names: Vec<&str> = Vec::new();
    scanner.items(b')', |scanner| {
        let name = scanner.name("the name of a parameter")?;
        if names.iter().any(|taken| same_name(taken, name)) {
            return Err(scanner.error(format!("there are two parameters called `{name}`")));
        }
        names.push(name);
        if !scanner.take(":") {
            return Err(scanner.expected(&format!("`:` and the type of `{name}`")));
        }
        Ok(Parameter { name: name.into(), kind: Type::read(scanner, 0)? })
    })
}

/// Whether two names differ only as `add_locker`, `addLocker` and `AddLocker` do.
fn same_name(one: &str, other: &str) -> bool {
    let letters = |name: &str| name.replace('_', "").to_ascii_lowercase();
    letters(one) == letters(other)
}

impl fmt::Display for Parameter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", self.name, self.kind)
    }
}

/// The signature, as the manifest writes it.
impl fmt::Display for Method {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parameters: Vec<_> = self.parameters.iter().map(Parameter::to_string).collect();
        write!(formatter, "{}({}) -> ", self.name, parameters.join(", "))?;
        match &self.returns {
            Returns::Nothing => formatter.write_str("None"),
            Returns::Value(kind) => kind.fmt(formatter),
            Returns::Parameter(index) => formatter.write_str(&self.parameters[*index].name),
        }
    }
}
