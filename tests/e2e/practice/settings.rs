//! `config.toml`, themes and colours.

use vt100::Color;

use super::practise;
use crate::support::counter::{NAME, SOLUTION};
use crate::support::{Terminal, Workspace, keys};

fn background(terminal: &Terminal) -> Color {
    terminal.screen().cell(30, 100).unwrap().bgcolor()
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let workspace = Workspace::with_counter();
    for (settings, complaint) in [
        ("vim = true\nthem = 'dark'", "line 2: unknown field `them`"),
        ("\n\ntheme = 'drak'", "line 3: there is no such theme"),
        ("indent = 0", "line 1: indent is a number of spaces"),
        ("\u{feff}[keys]\r\nrnu = 'f9'", "line 2: no command is called `rnu`"),
        ("[keys]\n\nrun = 'ctrl+banana'", "line 3: `ctrl+banana` is not a key"),
        ("[keys]\nrun = 'r'", "line 2: `r` types a character"),
        ("[servers]\ncobol = []", "line 2: `cobol` is not one of"),
    ] {
        workspace.configure(settings);
        let mut terminal = Terminal::spawn(&workspace.command(&["practice", NAME]), 300, 20);
        assert_eq!(terminal.shows(&format!("config.toml, {complaint}")).exit_code(), 2);
    }
}

#[test]
fn keys_indentation_and_assistance_follow_the_settings() {
    let workspace = Workspace::with_counter();
    workspace.write(SOLUTION, "").settings(
        "indent = 2\n[keys]\nrun = 'Ctrl+K'\n[assist]\nbracket_pairs = false\nhints = false",
    );
    let mut terminal = practise(&workspace);
    terminal.shows("Ctrl+K Run").send("if (x:\ry").send(keys::ctrl('k')).shows("SyntaxError");
    terminal.send(keys::alt('i')).shows("Hints are turned off").quit();
    assert_eq!(workspace.read(SOLUTION), "if (x:\n  y");
}

#[test]
fn themes_switch_live_and_the_user_can_add_one() {
    let workspace = Workspace::with_counter();
    workspace.write(
        workspace.outside("config/greenroom/themes/mine.toml"),
        "[palette]\r\nbackground = '#010203'\r\n",
    );
    let mut terminal = workspace.open(&["practice", NAME, "--theme", "Light"]);
    let light = |terminal: &Terminal| background(terminal) == Color::Rgb(0xfb, 0xfb, 0xf8);
    terminal.until("the light theme", light).palette("Theme").send("mine");
    terminal.until("a preview", |terminal| background(terminal) == Color::Rgb(1, 2, 3));
    terminal.send(keys::ESC).until("the light theme again", light).quit();

    workspace.write(
        workspace.outside("config/greenroom/themes/mine.toml"),
        "[styles]\n\nkeyword = 'mauve'\n",
    );
    assert_eq!(
        workspace
            .open(&["practice", NAME, "--theme", "mine"])
            .shows("mine.toml, line 3: `mauve`")
            .exit_code(),
        2
    );
}

#[test]
fn colours_fit_the_terminal_and_a_selection_shows_without_any() {
    let workspace = Workspace::with_counter();
    let shown = |variables: &[(&str, &str)]| {
        let mut command = workspace.command(&["practice", NAME]);
        let mut terminal =
            Terminal::spawn(command.env("COLORTERM", "").envs(variables.iter().copied()), 140, 40);
        let keyword = |terminal: &Terminal| terminal.screen().cell(6, 62).unwrap().clone();
        terminal.shows("def double").send(keys::ctrl('a')).until("a selection", |terminal| {
            keyword(terminal).inverse() || keyword(terminal).bgcolor() != background(terminal)
        });
        if !variables.contains(&("NO_COLOR", "1")) {
            terminal.until("a coloured keyword", |terminal| {
                keyword(terminal).fgcolor() != terminal.screen().cell(6, 73).unwrap().fgcolor()
            });
        }
        terminal.quit();
        terminal.transcript()
    };
    let (indexed, sixteen, plain) =
        (shown(&[]), shown(&[("TERM", "xterm")]), shown(&[("NO_COLOR", "1")]));
    assert!(indexed.contains("38;5;") && !indexed.contains("38;2;"));
    assert!(sixteen.contains("35m") && !sixteen.contains("38;5;"));
    let colour =
        regex_lite::Regex::new(r"\x1b\[([0-9]+;)*(3[0-8]|4[0-8]|9[0-7])(;[0-9]+)*m").unwrap();
    assert!(colour.is_match(&sixteen) && !colour.is_match(&plain));
}
