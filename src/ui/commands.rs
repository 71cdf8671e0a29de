//! A screen's one table of commands, which yields its keymap, key bar, help and palette.

use std::fmt::Write;

use anyhow::Result;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::Canvas;
use super::input::{Input, Key};
use super::layers::{Choice, Picker};
use crate::config::Config;
use crate::text::width;

pub struct Command<A> {
    pub action: A,
    /// What `config.toml` calls it.
    pub name: &'static str,
    /// Its usual keys, with spaces between them.
    pub keys: &'static str,
    pub title: &'static str,
}

pub const fn command<A>(
    action: A,
    name: &'static str,
    keys: &'static str,
    title: &'static str,
) -> Command<A> {
    Command { action, name, keys, title }
}

/// Commands under the headings that the help shows.
pub type Table<A> = &'static [(&'static str, &'static [Command<A>])];

pub struct Keymap<A: 'static> {
    table: Table<A>,
    bindings: Vec<(Key, &'static Command<A>)>,
    /// Where the key bar's entries were last drawn.
    buttons: Vec<(Rect, A)>,
}

impl<A: Clone + PartialEq + 'static> Keymap<A> {
    pub fn new(table: Table<A>) -> Self {
        let keys = |command: &'static Command<A>| {
            command.keys.split_whitespace().flat_map(str::parse).map(move |key| (key, command))
        };
        let bindings = table.iter().flat_map(|(_, commands)| *commands).flat_map(keys).collect();
        Self { table, bindings, buttons: Vec::new() }
    }

    fn commands(&self) -> impl Iterator<Item = &'static Command<A>> + use<A> {
        self.table.iter().flat_map(|(_, commands)| *commands)
    }

    /// Gives commands the keys that the settings name, and takes those keys from any others.
    pub fn configured(mut self, config: &Config) -> Result<Self> {
        for (name, keys) in &config.keys {
            let mistake = |what: String| config.source.mistake(name.span(), what);
            let command =
                self.commands().find(|command| command.name.eq_ignore_ascii_case(name.get_ref()));
            let command = command.ok_or_else(|| {
                let help = self.bindings.iter().find(|(_, bound)| bound.name == "help");
                let help = help.map_or("the help".into(), |(key, _)| key.to_string());
                mistake(format!("no command is called `{name}`; {help} lists their names"))
            })?;
            self.bindings.retain(|(_, bound)| bound.name != command.name);
            for text in keys.as_slice() {
                let key: Key = text.parse().map_err(mistake)?;
                if key.text().is_some() {
                    return Err(mistake(format!("`{text}` types a character; add ctrl+ or alt+")));
                }
                self.bindings.retain(|(bound, _)| *bound != key);
                self.bindings.push((key, command));
            }
        }
        Ok(self)
    }

    pub fn action(&self, key: Key) -> Option<A> {
        self.bindings
            .iter()
            .find(|(bound, _)| *bound == key)
            .map(|(_, command)| command.action.clone())
    }

    /// Whether `input` is a key of `action`.
    pub fn asks_for(&self, input: &Input, action: A) -> bool {
        matches!(input, Input::Key(key) if self.action(*key) == Some(action))
    }

    pub fn keys(&self, action: &A) -> impl Iterator<Item = Key> {
        self.bindings
            .iter()
            .filter(move |(_, command)| command.action == *action)
            .map(|(key, _)| *key)
    }

    /// The first key of `action`, to name in a message.
    pub fn key(&self, action: &A) -> String {
        self.keys(action).next().map(|key| key.to_string()).unwrap_or_default()
    }

    /// How to ask for `action`: its key, or else the key of the `palette` and its title there.
    pub fn way_to(&self, action: &A, palette: &A) -> String {
        if let Some(key) = self.keys(action).next() {
            return key.to_string();
        }
        let command = self.commands().find(|command| command.action == *action);
        format!("{}, “{}”", self.key(palette), command.map_or("", |command| command.title))
    }

    /// Draws as many of `entries` as fit, from the first.
    pub fn draw_bar(&mut self, canvas: &mut Canvas, mut row: Rect, entries: &[(A, &str)]) {
        self.buttons.clear();
        for (action, label) in entries {
            let (key, label) = (format!(" {}", self.key(action)), format!(" {label} "));
            let cells = (width(&key) + width(&label)) as u16;
            if cells > row.width {
                break;
            }
            self.buttons.push((Rect { width: cells, ..row }, action.clone()));
            row = canvas.text(row, &key, canvas.theme.accent);
            row = canvas.text(row, &label, Style::new());
        }
    }

    /// Draws the `last` entries, after as many of `entries` as leave room for them.
    pub fn draw_bar_ending_with<'a>(
        &mut self,
        canvas: &mut Canvas,
        row: Rect,
        mut entries: Vec<(A, &'a str)>,
        last: &[(A, &'a str)],
    ) {
        let cells = |(action, label): &(A, &str)| self.key(action).len() + label.len() + 3;
        while entries.iter().chain(last).map(cells).sum::<usize>() > row.width.into()
            && entries.pop().is_some()
        {}
        entries.extend_from_slice(last);
        self.draw_bar(canvas, row, &entries);
    }

    /// The action of the key bar's entry under a click.
    pub fn button_at(&self, cell: Position) -> Option<A> {
        self.buttons.iter().find(|(area, _)| area.contains(cell)).map(|(_, action)| action.clone())
    }

    pub fn palette(&self, offered: impl Fn(&A) -> bool) -> Picker<A> {
        let choice = |command: &Command<A>| {
            Choice::new(command.title, self.key(&command.action), command.action.clone())
        };
        Picker::new(
            "Commands",
            self.commands().filter(|command| offered(&command.action)).map(choice).collect(),
        )
    }

    /// The offered commands in Markdown. With `names`, it has their names in `config.toml` too.
    pub fn help(&self, offered: impl Fn(&A) -> bool, names: bool) -> String {
        let mut help = String::new();
        for (heading, commands) in self.table {
            let mut commands =
                commands.iter().filter(|command| offered(&command.action)).peekable();
            // One table throughout, so that its columns line up.
            if commands.peek().is_some() && help.is_empty() {
                let (title, rule) = if names { (" Setting |", "-|") } else { ("", "") };
                let _ = write!(help, "\n| {heading} | Keys |{title}\n|-|-|{rule}\n");
            } else if commands.peek().is_some() {
                let _ = write!(help, "| | |\n| **{heading}** | |\n");
            }
            for command in commands {
                let keys: Vec<_> =
                    self.keys(&command.action).map(|key| format!("`{key}`")).collect();
                let name = if names { format!(" {} |", command.name) } else { String::new() };
                let _ = writeln!(help, "| {} | {} |{name}", command.title, keys.join(" "));
            }
        }
        help
    }
}

/// Fails unless every key in `table` is a key, and is bound once.
#[cfg(test)]
pub fn assert_sound<A>(table: Table<A>) {
    let keys = table
        .iter()
        .flat_map(|(_, commands)| *commands)
        .flat_map(|command| command.keys.split_whitespace());
    let keys: Vec<Key> = keys.map(|key| key.parse().unwrap()).collect();
    for (index, key) in keys.iter().enumerate() {
        assert!(!keys[..index].contains(key), "{key} is bound twice");
    }
}
