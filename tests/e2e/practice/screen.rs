//! The layout, at every size.

use super::practise;
use crate::support::counter::NAME;
use crate::support::{Terminal, Workspace, keys};

fn column_of(terminal: &Terminal, text: &str) -> Option<usize> {
    terminal.text().lines().find_map(|line| Some(line[..line.find(text)?].chars().count()))
}

#[test]
fn at_80_by_24_nothing_in_a_spec_is_lost_or_changes_its_meaning() {
    let workspace = Workspace::with_counter();
    let table = "| Operation | Arguments | Returns | Remarks |\n|-|-|-|-|\n\
                 | `reserve_seat_block` | `row_identifier, count` | first_seat_number | refused_when_too_few_remain |";
    workspace.write(
        "exercises/counter/README.md",
        format!("Up to 10<sup>5</sup>, as <name>(<size>).\n\n{table}\n"),
    );
    let mut terminal = Terminal::spawn(&workspace.command(&["practice", NAME]), 80, 24);
    terminal.shows("def add").send(keys::alt('1')).send(keys::f(4));
    for kept in [
        "10^5",
        "<name>(<size>)",
        "reserve_seat_block",
        "row_identifier,",
        "first_seat_number",
        "remain",
        "F6 Submit",
        "Ctrl+Q Quit",
        "00:00",
    ] {
        terminal.shows(kept);
    }
}

#[test]
fn the_screen_survives_the_smallest_and_the_largest_windows() {
    let workspace = Workspace::with_counter();
    let mut terminal = practise(&workspace);
    terminal.resize(1, 1).send("a").send(keys::f(5)).send(keys::f(1)).send(keys::ESC);
    terminal
        .resize(1000, 300)
        .shows("adef add")
        .until("the clock at the far right", |terminal| column_of(terminal, "90:00") > Some(980));
    terminal.resize(80, 24).shows("SyntaxError").shows("Ctrl+Q Quit").quit();
}

#[test]
fn panes_zoom_and_resize_by_key_and_by_mouse() {
    let workspace = Workspace::with_counter();
    let mut terminal = practise(&workspace);
    let usual = column_of(&terminal, "╭ solution.py").unwrap();
    terminal
        .send(keys::alt('='))
        .until("a wider spec", |terminal| column_of(terminal, "╭ solution.py") == Some(usual + 4));
    terminal.send(format!("\x1b[<0;{};9M\x1b[<32;31;9M\x1b[<0;31;9m", usual + 5));
    terminal.until("a narrower spec", |terminal| column_of(terminal, "╭ solution.py") == Some(30));
    terminal
        .send(keys::f(4))
        .stops_showing("Small sums.")
        .send(keys::alt('1'))
        .shows("Small sums.")
        .stops_showing("def add");
    terminal
        .send(keys::RIGHT)
        .send(keys::RIGHT)
        .shows("╭ Level 2 · Doubling")
        .click_on("Unzoom")
        .shows("def add");
}

#[test]
fn a_resize_keeps_the_level_that_is_being_read() {
    let workspace = Workspace::new();
    let mut terminal = workspace.settings("").open(&["practice", "parcel_lockers", "--level", "3"]);
    terminal.shows("╭ Level 3").resize(80, 24);
    terminal.until("the narrow frame", |terminal| column_of(terminal, "╭ solution.py") == Some(0));
    assert!(terminal.text().contains("╭ Level 3"));
}

#[test]
fn the_help_lists_keys_and_the_palette_runs_commands() {
    let workspace = Workspace::with_counter();
    let mut terminal = practise(&workspace);
    terminal
        .send(keys::f(1))
        .shows("Run the public tests")
        .shows("F5 Ctrl+R")
        .send(keys::END)
        .shows("Vim keys on or off");
    terminal
        .send(keys::ESC)
        .palette("comment lines")
        .shows("# def add")
        .palette("no such thing")
        .shows("Nothing matches");
}

#[test]
fn while_idle_only_the_clock_is_redrawn() {
    let workspace = Workspace::with_counter();
    let mut terminal = practise(&workspace);
    terminal
        .send("\r")
        .stops_showing("solution.py ●")
        .stops_showing("00:00")
        .stops_showing("00:01");
    let (before, screen) = (terminal.bytes_seen(), terminal.text());
    terminal.until("the next second", |terminal| terminal.text() != screen);
    assert!(terminal.bytes_seen() - before < 150, "{:?}", &terminal.transcript()[before..]);
    assert!(terminal.text().lines().skip(1).eq(screen.lines().skip(1)));
}
