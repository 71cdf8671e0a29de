//! Turns a site's starter and examples into an interface and its cases.

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::literal::Arguments;
use crate::language::{SiteMethod, SiteStarter};
use crate::problem::{Call, CallCase, Interface, Level, Style, Target, Type, Value};

/// One input with its output. For a class, the input is two lists: of names and of arguments.
pub struct Example {
    /// Where it was found, such as "line 12".
    pub place: String,
    pub input: Arguments,
    pub output: Value,
}

/// An example's calls, with results that are not yet held to any type.
pub fn calls_of(example: &Example, starter: &SiteStarter) -> Result<Vec<Call>> {
    let Some(class) = &starter.class else {
        let arguments = in_order(&example.input, &starter.methods[0])?;
        let expected = Some(example.output.clone());
        return Ok(vec![Call { target: Target::Method(0), arguments, expected, line: 0 }]);
    };
    let ([(_, Value::List(names)), (_, Value::List(arguments))], Value::List(results)) =
        (&example.input[..], &example.output)
    else {
        bail!("an example for the class {class} needs a list each of names, arguments and results");
    };
    ensure!(
        names.len() == arguments.len() && names.len() == results.len(),
        "there are {} names, {} lists of arguments and {} results; there must be as many of each",
        names.len(),
        arguments.len(),
        results.len()
    );
    let call = |((name, arguments), result): ((&Value, &Value), &Value)| {
        let (Value::Str(name), Value::List(arguments)) = (name, arguments) else {
            bail!("expected a name in quotes and a list of arguments for each call");
        };
        let method = starter.methods.iter().position(|method| is_same(&method.name, name));
        let (target, wanted) = match method {
            _ if name == class => (Target::New, starter.constructor.len()),
            Some(index) => (Target::Method(index), starter.methods[index].parameters.len()),
            None => bail!("the example calls `{name}`, which the starter lacks"),
        };
        let given = arguments.len();
        ensure!(given == wanted, "`{name}` takes {wanted} arguments, and is given {given}");
        Ok(Call { target, arguments: arguments.clone(), expected: Some(result.clone()), line: 0 })
    };
    names.iter().zip(arguments).zip(results).map(call).collect()
}

pub fn is_same(one: &str, other: &str) -> bool {
    one.replace('_', "").eq_ignore_ascii_case(&other.replace('_', ""))
}

/// The values for a function's parameters: by name if the names are its own, and else in order.
fn in_order(input: &Arguments, method: &SiteMethod) -> Result<Vec<Value>> {
    let names: Vec<_> = method.parameters.iter().map(|(name, _)| name.as_str()).collect();
    let is_own = |given: &str| names.iter().any(|name| is_same(name, given));
    if input.len() > names.len()
        && let Some(extra) = input.iter().filter_map(|it| it.0.as_deref()).rfind(|it| !is_own(it))
    {
        bail!(
            "`{extra}` is not a parameter of `{}`; interactive problems, and those whose judge \
             builds a hidden argument, are not supported",
            method.name
        );
    }
    ensure!(
        input.len() == names.len(),
        "`{}` takes ({}), and the example gives {} values",
        method.name,
        names.join(", "),
        input.len()
    );
    let named = |name: &&str| {
        let is_it = |given: &Option<String>| given.as_ref().is_some_and(|it| is_same(it, name));
        input.iter().find(|(given, _)| is_it(given)).map(|(_, value)| value.clone())
    };
    if let Some(values) = names.iter().map(named).collect() {
        return Ok(values);
    }
    for ((given, _), name) in input.iter().zip(&names) {
        if let Some(given) = given.as_deref().filter(|it| is_own(it) && !is_same(it, name)) {
            bail!("`{given}` stands where `{name}` belongs; name the values as the starter does");
        }
    }
    Ok(input.iter().map(|(_, value)| value.clone()).collect())
}

/// The starter's interface. Where it states no type, or a loose one, the calls decide.
pub fn interface_of(starter: &SiteStarter, calls: &[&Call]) -> Result<Interface> {
    let settled = |stated: &Option<Type>, values: Vec<&Value>, what: &str| {
        let mut kind = stated.clone();
        if starter.has_loose_types {
            kind = values.into_iter().fold(kind, widened);
        }
        kind.with_context(|| format!("neither the starter nor an example shows the type of {what}"))
    };
    let parameters = |target: Target, own: &[(String, Option<Type>)]| -> Result<Vec<_>> {
        let typed = own.iter().enumerate().map(|(index, (name, stated))| {
            let calls = calls.iter().filter(|call| call.target == target);
            let values = calls.map(|call| &call.arguments[index]).collect();
            Ok((name.clone(), settled(stated, values, &format!("`{name}`"))?))
        });
        typed.collect()
    };
    let listed = |parameters: &[(String, Type)]| {
        let typed = parameters.iter().map(|(name, kind)| format!("{name}: {kind}"));
        format!("({})", typed.collect::<Vec<_>>().join(", "))
    };
    let mut interface = Interface { style: Style::Site, ..Interface::default() };
    if let Some(class) = &starter.class {
        interface.set_class(class)?;
        interface.set_constructor(&listed(&parameters(Target::New, &starter.constructor)?))?;
    }
    for (index, method) in starter.methods.iter().enumerate() {
        let (name, target) = (&method.name, Target::Method(index));
        let own = parameters(target, &method.parameters)?;
        let results = calls.iter().filter(|call| call.target == target);
        let results: Vec<_> = results.filter_map(|call| call.expected.as_ref()).collect();
        let is_void = method.returns_nothing
            || (method.result.is_none() && results.iter().all(|it| **it == Value::Null));
        let result = if !is_void {
            settled(&method.result, results, &format!("what `{name}` returns"))?.to_string()
        } else if starter.class.is_some() {
            "None".into()
        } else {
            let changed = own.iter().find(|it| it.1.is_node() || matches!(it.1, Type::List(_)));
            let why = || format!("`{name}` returns nothing, and has no list to change in place");
            changed.with_context(why)?.0.clone()
        };
        let signature = format!("{name}{} -> {result}", listed(&own));
        interface.add(&signature, Level::FIRST).with_context(|| format!("in `{signature}`"))?;
    }
    Ok(interface)
}

/// The narrowest type that holds `kind` and `value`; `kind` itself if there is none.
fn widened(kind: Option<Type>, value: &Value) -> Option<Type> {
    Some(match (kind, value) {
        (None | Some(Type::Int), Value::Int(number)) if i32::try_from(*number).is_err() => {
            Type::Long
        }
        (None | Some(Type::Int | Type::Long), Value::Float(_)) => Type::Float,
        (None, Value::Int(_)) => Type::Int,
        (None, Value::Bool(_)) => Type::Bool,
        (None, Value::Str(_)) => Type::Str,
        (None, Value::List(items)) => Type::List(items.iter().fold(None, widened)?.into()),
        (Some(Type::List(inner)), Value::List(items)) => {
            Type::List(items.iter().fold(Some(*inner), widened)?.into())
        }
        (kind, _) => kind?,
    })
}

/// Holds an example's calls to the interface's types.
pub fn case_of(name: String, calls: Vec<Call>, interface: &Interface) -> Result<CallCase> {
    let mut case = CallCase { name, ..CallCase::default() };
    for mut call in calls {
        let parameters = call.parameters(interface);
        for (value, parameter) in call.arguments.iter_mut().zip(parameters) {
            if parameter.kind.is_node() && matches!(value, Value::Int(_)) {
                bail!(
                    "`{}` is a node inside another argument; such problems are not supported",
                    parameter.name
                );
            }
            parameter.kind.admit(value).map_err(|why| anyhow!("`{}`: {why}", parameter.name))?;
        }
        match (call.method(interface).and_then(|it| it.result_type()), &mut call.expected) {
            (Some(kind), Some(value)) => {
                kind.admit(value).map_err(|why| anyhow!("the output: {why}"))?;
            }
            _ => call.expected = None,
        }
        case.push(call, interface).map_err(|why| anyhow!(why))?;
    }
    ensure!(case.calls.iter().any(|call| call.expected.is_some()), "the example checks no result");
    Ok(case)
}
