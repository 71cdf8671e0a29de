//! Signals, hang-ups and disks that fail: the terminal comes back and the work is kept.

use std::fs;
use std::process::Command;

use rustix::process::Signal;

use super::practise;
use crate::support::counter::{NAME, SOLUTION, STARTER};
use crate::support::{BINARY, Terminal, Workspace, eventually, is_alive, keys, processes};

/// Opens the screen in private user and mount namespaces, after a `preparation` there.
pub fn in_namespace(workspace: &Workspace, preparation: &str) -> Terminal {
    let script = format!("{preparation} && exec \"$0\" practice {NAME}");
    let mut command = workspace.program("unshare");
    Terminal::spawn(
        command.args(["--user", "--map-root-user", "--mount", "sh", "-c", &script, BINARY]),
        140,
        40,
    )
}

#[track_caller]
fn assert_restored(terminal: &mut Terminal) {
    terminal.until("the main screen", |terminal| !terminal.screen().alternate_screen());
    let screen = terminal.screen();
    assert!(!screen.hide_cursor() && !screen.bracketed_paste());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    terminal.until("echo", Terminal::echoes);
}

#[test]
fn leaving_by_quit_or_by_a_signal_restores_the_terminal_and_keeps_the_work() {
    for (signal, status) in
        [(None, 0), (Some(Signal::TERM), 143), (Some(Signal::HUP), 129), (Some(Signal::INT), 130)]
    {
        let workspace = Workspace::with_counter();
        let mut terminal = practise(&workspace);
        terminal.send("kept").shows("keptdef");
        assert!(!terminal.echoes() && terminal.screen().alternate_screen());
        match signal {
            Some(signal) => terminal.signal(signal),
            None => terminal.send(keys::ctrl('q')),
        };
        assert_eq!(terminal.exit_code(), status);
        assert_restored(&mut terminal);
        assert_eq!(workspace.read(SOLUTION), format!("kept{STARTER}"));
        assert_eq!(workspace.records("seal").len(), 1);
    }
}

#[test]
#[cfg(debug_assertions)]
fn a_panic_restores_the_terminal_and_keeps_the_work() {
    let workspace = Workspace::with_counter();
    let mut terminal = practise(&workspace);
    assert_eq!(terminal.send("kept").shows("keptdef").signal(Signal::USR2).exit_code(), 101);
    assert_restored(terminal.shows("panicked"));
    assert_eq!(workspace.read(SOLUTION), format!("kept{STARTER}"));
    assert_eq!(workspace.replayed(), format!("kept{STARTER}"));
}

#[test]
fn suspending_gives_the_terminal_back_and_continuing_takes_it_again() {
    let workspace = Workspace::with_counter();
    let mut terminal = practise(&workspace);
    assert_restored(terminal.send("a").shows("adef").signal(Signal::TSTP));
    eventually("it has stopped", || processes::is_stopped(terminal.pid()));
    terminal.signal(Signal::CONT).shows("adef").send("b").shows("abdef").quit();
}

#[test]
fn a_terminal_that_hangs_up_ends_the_program_and_keeps_the_work() {
    let workspace = Workspace::with_counter();
    // Python owns the terminal here, since closing it means closing every handle to it.
    let script = "import os, pty, sys\npid, fd = pty.fork()\nif not pid: os.execv(sys.argv[1], sys.argv[1:])\n\
                  def until(word, seen=b''):\n    while word not in seen: seen += os.read(fd, 9999)\n\
                  until(b'Quit'); os.write(fd, b'~'); until(b'~'); os.close(fd); print(pid)";
    let output = workspace
        .program("python3")
        .args(["-c", script, BINARY, "practice", NAME])
        .output()
        .unwrap();
    let pid = String::from_utf8(output.stdout).unwrap().trim().parse().unwrap();
    eventually("it has ended", || !is_alive(pid));
    assert_eq!(workspace.read(SOLUTION), format!("~{STARTER}"));
    assert_eq!(workspace.records("seal").len(), 1);
}

#[test]
fn an_exercise_that_is_renamed_or_deleted_while_open_loses_no_text() {
    for rename in [true, false] {
        let workspace = Workspace::with_counter();
        let (folder, moved) = (workspace.path("exercises/counter"), workspace.path("moved"));
        let mut terminal = practise(&workspace);
        fs::rename(&folder, &moved).unwrap();
        if !rename {
            fs::remove_dir_all(&moved).unwrap();
        }
        terminal.send("kept").shows("moved or deleted").shows("not saved").quit();
        assert!(!folder.exists());
        workspace.write(SOLUTION, STARTER);
        practise(&workspace).shows("keptdef").quit();
    }
}

#[test]
#[ignore = "needs Linux user namespaces; tests/all.sh runs it"]
fn a_full_disk_is_shown_and_recording_catches_up_when_there_is_room() {
    let workspace = Workspace::with_counter();
    let mount = "cp -r exercises ../seed && mount -t tmpfs -o size=256k tmpfs \"$PWD\" && cp -r ../seed \"$PWD/exercises\" && cd \"$PWD\"";
    let mut terminal = in_namespace(&workspace, mount);
    terminal.shows("● rec");
    let inside = std::path::PathBuf::from(format!("/proc/{}/cwd", terminal.pid()));
    assert!(fs::write(inside.join("filler"), vec![0; 256 << 10]).is_err());
    let line = "# more than one block of text\n".repeat(400);
    terminal
        .send(keys::paste(&line))
        .shows("not recording")
        .shows("No space left")
        .send("~")
        .shows("~def add");
    assert_eq!(
        fs::read_to_string(inside.join(SOLUTION)).unwrap(),
        STARTER,
        "a failed save damages nothing"
    );
    fs::remove_file(inside.join("filler")).unwrap();
    terminal.shows("● rec");
    eventually("the text is saved", || {
        fs::read_to_string(inside.join(SOLUTION)).unwrap() == format!("{line}~{STARTER}")
    });
    assert!(
        Command::new("cp")
            .arg("-r")
            .arg(inside.join(".practice-history"))
            .arg(workspace.root())
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(workspace.replayed(), format!("{line}~{STARTER}"));
}

#[test]
#[ignore = "needs Linux user namespaces; tests/all.sh runs it"]
fn in_a_read_only_folder_one_can_still_type_and_run() {
    let workspace = Workspace::with_counter();
    let mut terminal = in_namespace(
        &workspace,
        "mount --bind \"$PWD\" \"$PWD\" && mount -o remount,bind,ro \"$PWD\"",
    );
    terminal.shows("not recording").shows("Read-only");
    terminal.replace_all("def add(a, b): return a + b").send(keys::f(5)).shows("1 passed");
    terminal.send(keys::ctrl('q')).shows("def add(a, b): return a + b").exit_code();
    assert_restored(terminal.shows("could not be saved"));
    assert_eq!(workspace.read(SOLUTION), STARTER);
}

#[test]
fn a_megabyte_paste_and_a_very_long_line_are_kept_exactly() {
    let workspace = Workspace::with_counter();
    let text = format!(
        "{}\n{}",
        "x = '語' ".repeat(12_500),
        "value = [1, 2, 3]  # filler text\n".repeat(30_000)
    );
    let mut terminal = practise(&workspace);
    terminal
        .replace_all(&text)
        .shows("30002:1")
        .send(keys::ctrl('g'))
        .send("1\r")
        .send(keys::END)
        .send("end")
        .shows("' end");
    terminal.send(keys::f(5)).shows("the limit is 256 KB");
    terminal.send(keys::paste(&"y".repeat(5 << 20))).shows("Nothing was pasted").quit();
    assert!(workspace.read(SOLUTION) == text.replacen('\n', "end\n", 1));
    assert!(workspace.replayed() == workspace.read(SOLUTION));
}
