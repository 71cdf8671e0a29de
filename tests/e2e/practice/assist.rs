//! Completion, parameter hints and lint on the screen.

use rustix::process::{Pid, Signal, kill_process};

use super::practise;
use crate::support::counter::{NAME, SOLUTION};
use crate::support::{Terminal, Workspace, keys, poll, processes};

#[test]
fn without_a_server_words_complete_and_enter_is_still_a_newline() {
    let workspace = Workspace::with_counter();
    workspace.write(SOLUTION, "\nwarehouse = 1\n");
    let mut terminal = practise(&workspace);
    terminal.send("war").shows("Tab").send(keys::ENTER).stops_showing("Tab");
    terminal.send("ware").shows("Tab").send(keys::TAB).send(keys::ENTER);
    terminal.send("lamb").shows("lambda").send(keys::DOWN).send(keys::ENTER).quit();
    assert_eq!(workspace.read(SOLUTION), "war\nwarehouse\nlambda\nwarehouse = 1\n");
    assert_eq!(
        workspace.records("edit").iter().filter(|edit| edit["cause"] == "completion").count(),
        2
    );
}

#[test]
fn the_list_stays_under_the_start_of_the_word() {
    let workspace = Workspace::with_counter();
    workspace.write(SOLUTION, "\n\nwarehouse = 1\n");
    let mut terminal = practise(&workspace);
    let mut list_after = |keys: &str, line: &str| {
        let screen = terminal.send(keys).shows(line).shows("Tab").text();
        screen.lines().find(|row| row.contains("Tab")).unwrap().to_owned()
    };
    assert_eq!(list_after("x = wa", "x = wa"), list_after("reh", "x = wareh"));
}

#[test]
fn typing_and_word_completion_work_beside_a_server_that_never_answers() {
    let workspace = Workspace::with_counter();
    workspace.configure("[servers]\npython = [['sleep', '100'], ['no-such-server']]");
    practise(&workspace).send("dou").shows("Tab").send(keys::TAB).shows("doubledef add").quit();
}

#[test]
fn the_tools_are_offered_once() {
    let workspace = Workspace::with_counter();
    workspace.configure("");
    let open = || {
        Terminal::spawn(
            workspace
                .command(&["practice", NAME])
                .env("PATH", "/nowhere")
                .env_remove("GREENROOM_TOOLS"),
            140,
            40,
        )
    };
    open().shows("Install language tools").quit();
    let mut terminal = open();
    terminal.shows("Ctrl+Q").send("x").shows("/ 90:00").stops_showing("00:00").quit();
    assert!(!terminal.transcript().contains("Install"));
}

#[test]
#[ignore = "needs Python's venv and pip; tests/all.sh runs it"]
fn the_screen_installs_the_tools_or_says_why_it_cannot() {
    let workspace = Workspace::with_counter();
    let mut command = workspace.command(&["practice", NAME]);
    command.env("PIP_NO_INDEX", "1");
    // These tools are there already, so pip needs no index.
    let mut terminal = Terminal::spawn(&command, 140, 40);
    terminal.shows("Ctrl+Q").palette("Install language").shows("tools are installed").quit();

    let mut terminal = Terminal::spawn(command.env_remove("GREENROOM_TOOLS"), 140, 40);
    terminal.shows("Ctrl+Q").palette("Install language").shows("Creating a Python environment");
    terminal.send("# typing").shows("# typing").shows("pip failed").quit();
}

/// Opens the screen with the real servers, and waits until Ruff has found the unused import.
fn with_servers() -> (Workspace, Terminal) {
    let workspace = Workspace::with_counter();
    workspace.write(SOLUTION, "import os\ntext = 'a'\n").configure("");
    let mut terminal = practise(&workspace);
    terminal.shows("`os` imported but unused").send(keys::CTRL_END);
    (workspace, terminal)
}

/// Asks until ty has started, since buffer words answer before then.
fn complete_with_ty(terminal: &mut Terminal, wanted: &str) {
    let shown = poll(|| {
        let shown = terminal.text().contains(wanted).then_some(());
        if shown.is_none() {
            terminal.send(keys::ctrl('@'));
            std::thread::sleep(std::time::Duration::from_millis(400));
        }
        shown
    });
    assert!(shown.is_some(), "{}", terminal.text());
}

#[test]
#[ignore = "needs ty and Ruff; tests/all.sh runs it"]
fn ty_completes_and_hints_and_ruff_lints() {
    let (workspace, mut terminal) = with_servers();
    complete_with_ty(terminal.send("text.remove"), "removeprefix");
    terminal
        .send(keys::TAB)
        .send("(")
        .shows("prefix: ")
        .send("nope)")
        .shows("Undefined name `nope`")
        .quit();
    assert_eq!(workspace.read(SOLUTION), "import os\ntext = 'a'\ntext.removeprefix(nope)");
}

#[test]
#[ignore = "needs ty and Ruff; tests/all.sh runs it"]
fn a_server_that_is_killed_mid_word_costs_no_key_and_comes_back() {
    let (workspace, mut terminal) = with_servers();
    complete_with_ty(terminal.send("text.remove"), "removeprefix");
    let ty = processes::descendant(terminal.pid(), "ty").unwrap();
    kill_process(Pid::from_raw(ty.cast_signed()).unwrap(), Signal::KILL).unwrap();
    terminal.send("suffix\rtext.case").shows("ty stopped");
    complete_with_ty(&mut terminal, "casefold");
    terminal.quit();
    assert_eq!(workspace.read(SOLUTION), "import os\ntext = 'a'\ntext.removesuffix\ntext.case");
}
