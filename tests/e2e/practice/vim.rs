//! Vim keys on the practice screen, and the Ctrl keys that Greenroom's commands also use.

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
    // Undo and redo each have something to act on.
    terminal.send("xxu");
    for enter_mode in ["", "v", "i"] {
        terminal.send(enter_mode);
        for letter in ['k', 'y', 'z'] {
            let message = format!("Ctrl+{} is not supported", letter.to_ascii_uppercase());
            terminal.send(ctrl(letter)).shows(&message);
        }
        terminal.send(ESC);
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

#[test]
fn a_macro_shows_that_it_is_recorded_and_is_undone_in_one_step() {
    let (workspace, mut terminal) = in_vim("a\nb\nc\nd\n");
    terminal.send("qq").shows("recording @q").send("A = 1").send(ctrl('c')).send("jq");
    terminal.stops_showing("recording").send("9@q").shows("d = 1");
    terminal.send("u").stops_showing("b = 1").send("2G@@").quit();
    assert_eq!(workspace.read(SOLUTION), "a = 1\nb = 1\nc\nd\n");
}

#[test]
fn a_macro_that_calls_itself_is_stopped() {
    let (workspace, mut terminal) = in_vim("a\n");
    terminal.send("qq~@qq@q").shows("Stopped the macro").send("rb").quit();
    assert_eq!(workspace.read(SOLUTION), "b\n");
}

#[test]
fn a_block_is_drawn_and_typed_on() {
    let (workspace, mut terminal) = in_vim("xabx\nxcdx\nxefx\n");
    terminal.send("l").send(ctrl('v')).send("2jl").shows("V-BLOCK").shows("3:3");
    terminal.until("only the block is selected", |terminal| {
        let (screen, text) = (terminal.screen(), terminal.text());
        let Some(row) = text.lines().position(|line| line.contains("xcdx")) else { return false };
        let line = text.lines().nth(row).unwrap();
        let left = line[..line.find("xcdx").unwrap()].chars().count();
        let look = |row: usize, column: usize| {
            let cell = screen.cell(row as u16, (left + column) as u16).unwrap();
            (cell.bgcolor(), cell.inverse())
        };
        [row - 1, row].into_iter().all(|row| {
            let [before, first, second, after] = [0, 1, 2, 3].map(|column| look(row, column));
            before == after && first == second && first != before
        })
    });
    terminal.send("c_").send(ctrl('c')).send("0R").shows("REPLACE").send("yz").quit();
    assert_eq!(workspace.read(SOLUTION), "yzx\nx_x\nx_x\n");
}

#[test]
fn a_mark_moves_with_another_programs_edit() {
    let (workspace, mut terminal) = in_vim("one\ntwo\nthree\n");
    terminal.send("jlmaG").shows("3:2");
    workspace.write(SOLUTION, "zero\none\ntwo\nthree\n");
    terminal.shows("zero").send("`ax").quit();
    assert_eq!(workspace.read(SOLUTION), "zero\none\nto\nthree\n");
}

#[test]
fn gd_and_the_jump_list_go_between_files() {
    let (workspace, mut terminal) = in_vim("\ndef double(a):\n    pass\n");
    terminal.palette("Open a file").send("level_2\r").click_on("ouble(2)").send("gd").shows("2:5");
    terminal.send(ctrl('o')).shows("double(2)").send("\t").shows("def double").send("x").quit();
    assert_eq!(workspace.read(SOLUTION), "\ndef ouble(a):\n    pass\n");
}

#[test]
fn h_and_l_go_to_the_edges_of_the_pane_without_scrolling_it() {
    let (_workspace, mut terminal) =
        in_vim(&(1..=300).map(|line| format!("line_{line}_\n")).collect::<String>());
    terminal.send("150G").shows("150:1");
    let shown =
        |text: String| Vec::from_iter((1..=300).filter(|it| text.contains(&format!("_{it}_"))));
    let before = shown(terminal.text());
    terminal.send("H").shows(&format!("{}:1", before[2]));
    terminal.send("L").shows(&format!("{}:1", before[before.len() - 3]));
    assert_eq!(shown(terminal.text()), before);
}
