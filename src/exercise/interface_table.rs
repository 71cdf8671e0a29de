//! The `[interface]` and `[compare]` tables of a manifest in calls mode.

use std::collections::BTreeMap;
use std::fmt::Display;

use anyhow::{Result, anyhow, ensure};
use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::ordering::IntoMap;
use crate::problem::{Comparison, Interface, Level, Method, Style, Type};

const MAX_LEVELS: usize = 20;
const MAX_METHODS: usize = 200;

/// As it is written. `T` is a string, with its place in the file when it is read from one.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct InterfaceTable<T> {
    pub class: Option<T>,
    pub new: Option<T>,
    #[serde(default, skip_serializing_if = "is_native")]
    pub style: Style,
    pub levels: Vec<Vec<T>>,
}

fn is_native(style: &Style) -> bool {
    *style == Style::Native
}

impl InterfaceTable<Spanned<String>> {
    /// `manifest` is the text that the table and `compare` were read from.
    pub fn read(self, compare: &toml::Table, manifest: &str) -> Result<Interface> {
        let mistake = |offset: usize, what: &dyn Display| {
            let line = manifest[..offset].lines().count().max(1);
            anyhow!("line {line}: {what}")
        };
        let mistake_in = |text: &Spanned<String>, error: &dyn Display| {
            mistake(text.span().start + 1, &format!("in `{text}`: {error}"))
        };
        let mut interface = Interface { style: self.style, ..Interface::default() };
        if let Some(class) = &self.class {
            interface.set_class(class.get_ref()).map_err(|error| mistake_in(class, &error))?;
        }
        if let Some(new) = &self.new {
            interface.set_constructor(new.get_ref()).map_err(|error| mistake_in(new, &error))?;
        }
        ensure!(
            (1..=MAX_LEVELS).contains(&self.levels.len())
                && self.levels.iter().map(Vec::len).sum::<usize>() <= MAX_METHODS
                && !self.levels[0].is_empty(),
            "`levels` needs from 1 to {MAX_LEVELS} lists of signatures, with at least one in the \
             first and at most {MAX_METHODS} in all"
        );
        for (level, signatures) in Level::MAX.and_earlier().zip(&self.levels) {
            for signature in signatures {
                let added = interface.add(signature.get_ref(), level);
                added.map_err(|error| mistake_in(signature, &error))?;
            }
        }
        for (name, rule) in compare {
            set_comparison(&mut interface, name, rule).map_err(|why| {
                let table = manifest.find("[compare").unwrap_or(0);
                let offset = table + manifest[table..].find(name).map_or(0, |at| at + name.len());
                mistake(offset, &format!("in [compare]: {why}"))
            })?;
        }
        Ok(interface)
    }
}

fn set_comparison(interface: &mut Interface, name: &str, rule: &toml::Value) -> Result<(), String> {
    let index = interface.find(name).ok_or(format!("the interface has no method `{name}`"))?;
    let method = &mut interface.methods[index];
    method.comparison = Comparison::parse(rule.as_str().ok_or("expected a rule in quotes")?)?;
    let has_list = |kind: &Type| kind.contains(&|it| matches!(it, Type::List(_) | Type::ListNode));
    let is_about_order =
        matches!(method.comparison, Comparison::AnyOrder | Comparison::AnyOrderDeep);
    if is_about_order && !method.result_type().is_some_and(has_list) {
        return Err(format!("`{name}` gives no list, so it has no order to ignore"));
    }
    Ok(())
}

impl InterfaceTable<String> {
    pub fn of(interface: &Interface) -> Self {
        let parameters: Vec<_> = interface.constructor.iter().map(ToString::to_string).collect();
        let signatures = |level| {
            let methods = interface.methods.iter().filter(|method| method.level == level);
            methods.map(Method::to_string).collect()
        };
        Self {
            class: interface.class.clone(),
            new: (!parameters.is_empty()).then(|| format!("({})", parameters.join(", "))),
            style: interface.style,
            levels: interface.last_level().and_earlier().map(signatures).collect(),
        }
    }
}

/// The `[compare]` table of an interface.
pub fn comparisons(interface: &Interface) -> BTreeMap<&str, String> {
    let unusual = interface.methods.iter().filter(|it| it.comparison != Comparison::Exact);
    unusual.map(|method| (method.name.as_str(), method.comparison.to_string())).into_map()
}
