//! Themes: the styles of the interface and of code, fitted to what the terminal can show.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};
use ratatui::style::{Color, Modifier, Style};
use serde::Deserialize;
use toml::Spanned;

use crate::config::{Config, Source};
use crate::exercise::read_text;
use crate::system::paths_in;

static BUNDLED: Dir = include_dir!("$CARGO_MANIFEST_DIR/themes");

/// The default, and what every other theme starts from.
pub const DEFAULT: &str = "dark";
const SIXTEEN_COLOURS: &str = "terminal";

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Depth {
    None,
    Sixteen,
    Indexed,
    #[default]
    True,
}

impl Depth {
    /// Judges by a terminal's environment variables.
    pub fn of(variable: impl Fn(&str) -> Option<String>) -> Self {
        let has = |name, word| variable(name).is_some_and(|value| value.contains(word));
        if variable("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            Self::None
        } else if has("COLORTERM", "truecolor")
            || has("COLORTERM", "24bit")
            || has("TERM", "direct")
        {
            Self::True
        } else if ["256", "kitty", "alacritty", "ghostty", "foot", "wezterm"]
            .iter()
            .any(|word| has("TERM", word))
        {
            Self::Indexed
        } else {
            Self::Sixteen
        }
    }

    fn fit(self, colour: Color) -> Option<Color> {
        match (self, colour) {
            (Self::None, _) => None,
            (Self::Indexed, Color::Rgb(r, g, b)) => Some(Color::Indexed(nearest_index([r, g, b]))),
            _ => Some(colour),
        }
    }
}

macro_rules! theme {
    ($($style:ident)*) => {
        #[derive(Debug, Default, PartialEq)]
        pub struct Theme {
            pub name: String,
            pub depth: Depth,
            $(pub $style: Style,)*
        }

        impl Theme {
            fn slot(&mut self, name: &str) -> Option<&mut Style> {
                match name {
                    $(stringify!($style) => Some(&mut self.$style),)*
                    _ => None,
                }
            }
        }
    };
}

theme! {
    text muted accent border border_focused bar popup selection current_line found bracket
    pass fail warning heading code candidate interviewer
    keyword string comment constant function type_name builtin operator
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ThemeFile {
    palette: BTreeMap<String, Spanned<String>>,
    styles: BTreeMap<String, Spanned<String>>,
}

impl Theme {
    /// The bundled themes and the user's own.
    pub fn names() -> Vec<String> {
        let own = Config::folder().into_iter().flat_map(|folder| paths_in(&folder.join("themes")));
        let paths = BUNDLED.files().map(|file| file.path().to_owned()).chain(own);
        let mut names: Vec<String> = paths
            .filter_map(|path| Some(path.file_name()?.to_str()?.strip_suffix(".toml")?.into()))
            .collect();
        names.sort();
        names.dedup();
        names
    }

    /// The theme that `wanted` names, else the one in the settings, else the default.
    pub fn chosen(wanted: Option<&str>, config: &Config, depth: Depth) -> Result<Self> {
        match (wanted, &config.theme) {
            (None, Some(name)) => Self::load(name.get_ref(), depth)
                .map_err(|error| config.source.mistake(name.span(), format!("{error:#}"))),
            _ => Self::load(wanted.unwrap_or(DEFAULT), depth),
        }
    }

    pub fn load(name: &str, depth: Depth) -> Result<Self> {
        let names = Self::names();
        let name = names.iter().find(|known| known.eq_ignore_ascii_case(name));
        let name = name
            .with_context(|| format!("there is no such theme; choose from {}", names.join(", ")))?;
        let own = Config::folder()?.join("themes").join(format!("{name}.toml"));
        let mut sources = vec![bundled(DEFAULT)];
        sources.push(if own.exists() {
            Source::new(&own, &read_text(&own)?)
        } else {
            bundled(name)
        });
        if matches!(depth, Depth::None | Depth::Sixteen) {
            sources.push(bundled(SIXTEEN_COLOURS));
        }
        let files = sources.iter().map(|source| Ok((source, source.parse::<ThemeFile>()?)));
        let files = files.collect::<Result<Vec<_>>>()?;
        let mut palette = BTreeMap::new();
        for (source, file) in &files {
            for (name, value) in &file.palette {
                palette.insert(
                    name.to_lowercase(),
                    colour(value.get_ref()).map_err(|what| source.mistake(value.span(), what))?,
                );
            }
        }
        let mut theme = Self { name: name.clone(), depth, ..Self::default() };
        for (source, file) in &files {
            for (name, value) in &file.styles {
                let mistake = |what: String| source.mistake(value.span(), what);
                let slot = theme
                    .slot(name)
                    .ok_or_else(|| mistake(format!("no style is called `{name}`")))?;
                *slot = style(value.get_ref(), &palette, depth).map_err(mistake)?;
            }
        }
        Ok(theme)
    }
}

fn bundled(name: &str) -> Source {
    let path = format!("{name}.toml");
    Source::new(
        Path::new(&path),
        BUNDLED.get_file(&path).and_then(|file| file.contents_utf8()).unwrap_or_default(),
    )
}

fn colour(word: &str) -> Result<Color, String> {
    let known = word.strip_prefix("ansi_").or(word.starts_with('#').then_some(word));
    let parsed = known.and_then(|word| word.parse().ok());
    parsed.ok_or_else(|| {
        format!("`{word}` is not a colour; use #rrggbb, a palette name or one like ansi_red")
    })
}

/// Reads a style such as `text on surface bold`.
fn style(words: &str, palette: &BTreeMap<String, Color>, depth: Depth) -> Result<Style, String> {
    let (mut style, mut background) = (Style::new(), false);
    for word in words.to_lowercase().split_whitespace() {
        match word {
            "on" => background = true,
            "bold" => style.add_modifier |= Modifier::BOLD,
            "dim" => style.add_modifier |= Modifier::DIM,
            "italic" => style.add_modifier |= Modifier::ITALIC,
            "underline" => style.add_modifier |= Modifier::UNDERLINED,
            "reverse" => style.add_modifier |= Modifier::REVERSED,
            _ => match (
                depth.fit(palette.get(word).copied().map_or_else(|| colour(word), Ok)?),
                background,
            ) {
                (fitted, false) => style.fg = fitted,
                (None, true) => style.add_modifier |= Modifier::REVERSED,
                (fitted, true) => style.bg = fitted,
            },
        }
    }
    Ok(style)
}

/// The nearest of the 240 colours that every 256-colour terminal shows alike.
fn nearest_index(rgb: [u8; 3]) -> u8 {
    let of_index = |index: u8| match index - 16 {
        cube @ ..216 => [cube / 36, cube / 6 % 6, cube % 6]
            .map(|step| if step == 0 { 0 } else { 55 + 40 * step }),
        grey => [8 + 10 * (grey - 216); 3],
    };
    let distance = |index: &u8| {
        of_index(*index).iter().zip(rgb).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
    };
    (16..=255).min_by_key(distance).unwrap_or(16)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG 2 defines it.
    fn contrast(a: Color, b: Color) -> f64 {
        let luminance = |colour| {
            let Color::Rgb(r, g, b) = colour else { panic!("{colour} is not RGB") };
            let linear = |c: u8| ((f64::from(c) / 255.0 + 0.055) / 1.055).powf(2.4);
            0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05
        };
        (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
    }

    #[test]
    fn all_text_in_the_bundled_themes_stands_out_from_its_background() {
        for name in ["dark", "light", "high-contrast", "ember", "paper"] {
            let t = Theme::load(name, Depth::True).unwrap();
            for style in [
                t.text, t.muted, t.accent, t.pass, t.fail, t.warning, t.heading, t.code, t.keyword,
                t.constant,
            ] {
                for ground in [t.text, t.bar, t.current_line] {
                    let ratio = contrast(style.fg.unwrap(), ground.bg.unwrap());
                    assert!(ratio >= 4.5, "{name}: {style:?} on {ground:?} is {ratio:.2}");
                }
            }
            let indexed = Theme::load(name, Depth::Indexed).unwrap();
            assert_ne!(indexed.selection.bg, indexed.text.bg, "{name}");
            assert_ne!(indexed.selection.bg, indexed.current_line.bg, "{name}");
            assert_ne!(indexed.selection.bg, indexed.popup.bg, "{name}");
        }
    }
}
