//! The Ctrl keys that Vim and Greenroom's own commands both have a use for.

use crate::support::counter::{NAME, SOLUTION};
use crate::support::keys::{ESC, ctrl};
use crate::support::{Terminal, Workspace};

fn in_vim(text: &str) -> (Workspace, Terminal) {
    let workspace = Workspace::with_counter();
    workspace.write(SOLUTION, text).settings("vim = true");
    let mut terminal = workspace.open(&["practice", NAME]);
    terminal.shows("NORMAL");
    (workspace, terminal)
}

#[test]
fn ctrl_a_and_ctrl_x_change_the_number() {
    let (workspace, mut terminal) = in_vim("a = 9\nb = 1\nc = 0\n");
    terminal.send(ctrl('a')).send("j03").send(ctrl('x')).send("j0.").quit();
    assert_eq!(workspace.read(SOLUTION), "a = 10\nb = -2\nc = -3\n");
}

#[test]
fn a_key_that_vim_lacks_says_so_and_runs_no_editing_command() {
    let (workspace, mut terminal) = in_vim("one two\nthree\n");
    // Undo, redo and paste each have something to act on.
    terminal.send("xxuyy");
    for enter_mode in ["", "v", "i"] {
        terminal.send(enter_mode);
        for letter in ['k', 'y', 'z'] {
            let message = format!("Ctrl+{} is not supported", letter.to_ascii_uppercase());
            terminal.send(ctrl(letter)).shows(&message);
        }
        terminal.send(ctrl('v')).send(ESC);
    }
    terminal.send("i").send(ctrl('a')).send(ctrl('x')).shows("Ctrl+X is not supported").send(ESC);
    terminal.send(ctrl('w')).send("x").shows("Windows are not supported");
    terminal.send("\x1b[3;5~").shows("Ctrl+Delete edits only in insert mode").quit();
    assert_eq!(workspace.read(SOLUTION), "ne two\nthree\n");
}

#[test]
fn ctrl_c_leaves_insert_and_visual_mode_and_abandons_a_command() {
    let (workspace, mut terminal) = in_vim("one two\n");
    terminal.send("iab").send(ctrl('c')).send("x");
    terminal.send("ve").send(ctrl('c')).send("x");
    terminal.send("d").send(ctrl('c')).send("w").quit();
    assert_eq!(workspace.read(SOLUTION), "aon two\n");
}

#[test]
fn ctrl_h_is_backspace() {
    let (workspace, mut terminal) = in_vim("one two\n");
    terminal.send("A").send(ctrl('h')).send(ESC).send(ctrl('h')).send("x").quit();
    assert_eq!(workspace.read(SOLUTION), "one w\n");
}

#[test]
fn ctrl_n_and_ctrl_p_choose_a_completion_that_typing_on_keeps() {
    let (workspace, mut terminal) = in_vim("\nzebra = zulu = 1\n");
    terminal.send("iz").send(ctrl('n')).shows("Tab");
    terminal.send(ctrl('n')).send(ctrl('n')).send(ctrl('p')).send(" + z");
    terminal.shows("zebra + z").send(ctrl('n')).shows("Tab").send(ctrl('e')).stops_showing("Tab");
    terminal.send("u").shows("Tab").send(ctrl('y')).send(ESC).quit();
    assert_eq!(workspace.read(SOLUTION), "zebra + zulu\nzebra = zulu = 1\n");
}

#[test]
fn commands_that_edit_nothing_keep_their_keys() {
    let (_workspace, mut terminal) = in_vim("one\n");
    terminal.send("x").send(ctrl('s')).shows("Saved.");
    terminal.send(ctrl('c')).shows("Nothing is selected or running").quit();
}
