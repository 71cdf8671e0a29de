//! The editor: text, keys and the text that comes out.

use super::{edited, practise};
use crate::support::counter::{NAME, SOLUTION};
use crate::support::keys::{
    self, BACKSPACE, CTRL_END, DOWN, END, ENTER, ESC, SHIFT_END, TAB, UP, alt, ctrl, paste,
};
use crate::support::{BINARY, Terminal, Workspace};

#[test]
fn one_edit_leaves_every_other_byte_of_the_file_alone() {
    for start in ["a\r\nb\r\n", "\u{feff}a\nb\n", "a\nb", "\u{feff}a\r\nb\nc\r"] {
        assert_eq!(edited(start, "x"), start.replacen('a', "xa", 1));
    }
    assert_eq!(edited("a\r\n", &[END, ENTER, &paste("b\rc")].concat()), "a\r\nb\r\nc\r\n");
}

#[test]
fn brackets_that_arrive_with_altgr_are_typed() {
    assert_eq!(edited("x", "\x1b[123;7u\x1b[91;7u"), "{[x");
}

#[test]
fn a_paste_is_exact_and_one_step_and_one_record() {
    let function: String =
        (0..30).map(|depth| format!("{}if f([\"{depth}:\n", "    ".repeat(depth % 6))).collect();
    let workspace = Workspace::with_counter();
    workspace.write(SOLUTION, "    ");
    let mut terminal = practise(&workspace);
    terminal.send(END).send(paste(&function.replace('\n', "\r"))).send(ctrl('s')).shows("Saved.");
    assert_eq!(workspace.read(SOLUTION), format!("    {function}"));
    terminal.send(ctrl('z')).quit();
    assert_eq!(workspace.read(SOLUTION), "    ");
    assert_eq!(workspace.records("edit").iter().filter(|edit| edit["cause"] == "paste").count(), 1);
}

#[test]
fn wide_text_keeps_the_cursor_in_view_and_backspace_takes_whole_graphemes() {
    let workspace = Workspace::with_counter();
    workspace.write(SOLUTION, "");
    let mut terminal = Terminal::spawn(&workspace.command(&["practice", NAME]), 40, 12);
    terminal.shows("solution.py").send("語".repeat(60)).send("👩‍👩‍👧e\u{301}").shows("1:124");
    terminal.send(BACKSPACE).send(BACKSPACE).shows("1:121").until(
        "the cursor after the last 語",
        |terminal| {
            let (screen, (row, column)) = (terminal.screen(), terminal.screen().cursor_position());
            !screen.hide_cursor()
                && screen.cell(row, column.saturating_sub(2)).unwrap().contents() == "語"
        },
    );
    terminal.quit();
    assert_eq!(workspace.read(SOLUTION), "語".repeat(60));
    assert_eq!(workspace.replayed(), "語".repeat(60));
}

#[test]
fn the_editing_keys_do_what_the_help_says() {
    let (shift_down, alt_down, word_right) = ("\x1b[1;2B", "\x1b[1;3B", "\x1b[1;6C");
    for (start, typed, expected) in [
        ("a\nb\n", [shift_down, SHIFT_END, TAB, &ctrl('_')].concat(), "    # a\n    # b\n"),
        ("    a\n", "\x1b[Z".into(), "a\n"),
        ("a\nb\n", [alt_down, &ctrl('d')].concat(), "b\na\na\n"),
        ("a\nb\n", ctrl('k'), "b\n"),
        ("one two", [word_right, &ctrl('x'), END, &ctrl('v')].concat(), " twoone"),
        (
            "long line\n\nlong line",
            [END, DOWN, DOWN, "!", UP, "?"].concat(),
            "long line\n?\nlong line!",
        ),
        ("", ["one two", &ctrl('z')].concat(), "one"),
        ("(a, [b]) c", [&ctrl(']'), "x"].concat(), "(a, [b]x) c"),
        ("a\nb\nc", [&ctrl('g'), "3\r", "x"].concat(), "a\nb\nxc"),
        ("ab Ab ab", [&ctrl('f'), "ab\r", ESC, "x"].concat(), "ab x ab"),
        ("a a a", [&alt('r'), "a", TAB, "bb\r", ESC].concat(), "bb a a"),
        (
            "a a a",
            [&alt('r'), "a", TAB, "aa", &ctrl('a'), ESC, CTRL_END, "!"].concat(),
            "aa aa aa!",
        ),
    ] {
        assert_eq!(edited(start, &typed), expected, "{start:?} then {typed:?}");
    }
}

#[test]
fn copying_sets_the_terminals_clipboard_and_ctrl_c_never_quits() {
    let workspace = Workspace::with_counter();
    let mut terminal = practise(&workspace);
    terminal.send(ctrl('c')).shows("Nothing is selected or running");
    terminal.click_on("double").click_on("double").send(ctrl('c')).shows("Copied.");
    terminal.send(keys::HOME).send("\x1b[1;6C").send(ctrl('c'));
    terminal
        .until("`def` in base64", |terminal| terminal.transcript().contains("\x1b]52;c;ZGVm\x07"))
        .quit();
}

#[test]
fn the_mouse_places_the_cursor_and_drags_a_selection() {
    let workspace = Workspace::with_counter();
    let mut terminal = practise(&workspace);
    terminal.click_on("double").shows("5:5");
    let (row, column) = terminal.screen().cursor_position();
    terminal.send(format!(
        "\x1b[<0;{0};{1}M\x1b[<32;{2};{1}M\x1b[<0;{2};{1}m",
        column + 2,
        row + 1,
        column + 6
    ));
    terminal.send("X").shows("def dXe(a)");
}

#[test]
fn a_jump_to_the_end_leaves_the_pane_full() {
    let workspace = Workspace::with_counter();
    workspace.write(SOLUTION, (1..=200).map(|line| format!("# line {line}\n")).collect::<String>());
    practise(&workspace).send(CTRL_END).shows("# line 200").shows("# line 185").quit();
}

#[test]
fn ctrl_backspace_deletes_a_word_unless_the_backspace_key_sends_its_byte() {
    assert_eq!(edited("", "one two\x08"), "one ");

    let workspace = Workspace::with_counter();
    workspace.write(SOLUTION, "");
    let mut shell = workspace.program("sh");
    shell.args(["-c", r#"stty erase '^H' && exec "$0" practice counter"#, BINARY]);
    Terminal::spawn(&shell, 140, 40).shows("Ctrl+Q").send("one two\x08").quit();
    assert_eq!(workspace.read(SOLUTION), "one tw");
}

#[test]
fn vim_keys_are_opt_in_and_write_and_quit() {
    let workspace = Workspace::with_counter();
    workspace.write(SOLUTION, "one two three\n").settings("vim = true");
    let mut terminal = practise(&workspace);
    terminal.shows("NORMAL").send("cwuno").shows("INSERT").send(ESC).send("w.u").send(ctrl('r'));
    terminal.send("/thr").shows("/thr").send("\rD:w\r").shows("Saved.");
    assert_eq!(terminal.send(":q\r").exit_code(), 0);
    assert_eq!(workspace.read(SOLUTION), "uno uno \n");
    assert_eq!(workspace.replayed(), "uno uno \n");
}

#[test]
fn escape_sequences_in_code_and_output_are_shown_as_text() {
    let (_workspace, mut terminal) = super::running(
        "print('\x1b]0;owned\x07')\ndef add(a, b): return '\\x1b[2J' + str(print('\\x1b]0;owned\\x07'))\n",
    );
    terminal
        .shows("print('␛]0;owned␇')")
        .shows("1 failed")
        .shows("␛]0;owned␇")
        .send(keys::f(2))
        .quit();
    assert!(!terminal.transcript().contains("\x1b]0;"));
}
