//! The list of themes, each of which is shown as it is selected.

use super::layers::{Choice, Picker};
use super::theme::Theme;

pub fn theme_picker<A: Clone>(current: &Theme, choose: fn(String) -> A) -> Picker<A> {
    let names = Theme::names();
    let place = names.iter().position(|name| *name == current.name).unwrap_or(0);
    let themes = names.into_iter().map(|name| Choice::new(&name, "", choose(name.clone())));
    Picker::new("Theme", themes.collect()).previewing(place)
}
