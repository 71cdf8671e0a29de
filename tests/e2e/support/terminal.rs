//! A program on a pseudo-terminal, with an emulator that shows what its user would see.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::Command;
use std::sync::{Arc, Mutex};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};
use rustix::process::{Pid, Signal};

use super::poll;

/// The bytes that a terminal sends for keys.
pub mod keys {
    pub const ENTER: &str = "\r";
    pub const TAB: &str = "\t";
    pub const BACKSPACE: &str = "\x7f";
    /// In the unambiguous form, so that it cannot join the next key as Alt.
    pub const ESC: &str = "\x1b[27u";
    pub const UP: &str = "\x1b[A";
    pub const DOWN: &str = "\x1b[B";
    pub const RIGHT: &str = "\x1b[C";
    pub const LEFT: &str = "\x1b[D";
    pub const HOME: &str = "\x1b[H";
    pub const END: &str = "\x1b[F";
    pub const CTRL_END: &str = "\x1b[1;5F";
    pub const SHIFT_END: &str = "\x1b[1;2F";

    pub fn f(number: usize) -> String {
        let codes = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24];
        format!("\x1b[{}~", codes[number - 1])
    }

    pub fn ctrl(letter: char) -> String {
        char::from(letter as u8 & 0x1f).into()
    }

    pub fn alt(letter: char) -> String {
        format!("\x1b{letter}")
    }

    pub fn paste(text: &str) -> String {
        format!("\x1b[200~{text}\x1b[201~")
    }

    /// A press and release of the left button on a zero-based cell.
    pub fn click(column: u16, row: u16) -> String {
        let cell = format!("{};{}", column + 1, row + 1);
        format!("\x1b[<0;{cell}M\x1b[<0;{cell}m")
    }
}

struct Seen {
    emulator: vt100::Parser,
    bytes: Vec<u8>,
    closed: bool,
}

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    input: Box<dyn Write + Send>,
    seen: Arc<Mutex<Seen>>,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

/// The emulator cannot hold a wide character in a one-cell window.
fn cells(count: u16) -> NonZeroU16 {
    count.max(2).try_into().unwrap()
}

pub fn start_on_pty(
    command: &Command,
    cols: u16,
    rows: u16,
) -> (Box<dyn Child + Send + Sync>, Box<dyn MasterPty + Send>) {
    let mut builder = CommandBuilder::new(command.get_program());
    builder.args(command.get_args());
    builder.env("TERM", "xterm-256color");
    builder.env("COLORTERM", "truecolor");
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => builder.env(name, value),
            None => builder.env_remove(name),
        }
    }
    if let Some(folder) = command.get_current_dir() {
        builder.cwd(folder);
    }
    let pty = portable_pty::native_pty_system().openpty(size(cols, rows)).unwrap();
    let child = pty.slave.spawn_command(builder).unwrap();
    (child, pty.master)
}

impl Terminal {
    pub fn spawn(command: &Command, cols: u16, rows: u16) -> Self {
        let (child, master) = start_on_pty(command, cols, rows);
        let seen = Arc::new(Mutex::new(Seen {
            emulator: vt100::Parser::new(cells(rows), cells(cols), 0),
            bytes: Vec::new(),
            closed: false,
        }));
        let (mut output, shared) = (master.try_clone_reader().unwrap(), seen.clone());
        std::thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while let Ok(length @ 1..) = output.read(&mut chunk) {
                let mut seen = shared.lock().unwrap();
                seen.emulator.process(&chunk[..length]);
                seen.bytes.extend(&chunk[..length]);
            }
            shared.lock().unwrap().closed = true;
        });
        let input = master.take_writer().unwrap();
        Self { child, master, input, seen }
    }

    pub fn send(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.input.write_all(keys.as_ref()).unwrap();
        self
    }

    /// Sends to a program that may have exited.
    pub fn send_if_open(&mut self, keys: &str) -> &mut Self {
        let _ = self.input.write_all(keys.as_bytes());
        self
    }

    /// Whether the program still has the terminal open.
    pub fn is_open(&self) -> bool {
        !self.seen.lock().unwrap().closed
    }

    pub fn bytes_seen(&self) -> usize {
        self.seen.lock().unwrap().bytes.len()
    }

    /// Asks for a whole frame, as a resize does.
    pub fn repaint(&mut self) -> &mut Self {
        self.signal(Signal::WINCH)
    }

    /// Runs the palette's command of this title.
    pub fn palette(&mut self, title: &str) -> &mut Self {
        self.send(keys::ctrl('p')).send(title).send(keys::ENTER)
    }

    /// Replaces the whole file with `code`, by pasting.
    pub fn replace_all(&mut self, code: &str) -> &mut Self {
        self.send(keys::ctrl('a')).send(keys::paste(code))
    }

    pub fn screen(&self) -> vt100::Screen {
        self.seen.lock().unwrap().emulator.screen().clone()
    }

    pub fn text(&self) -> String {
        let screen = self.screen();
        screen.rows(0, screen.size().1.get()).collect::<Vec<_>>().join("\n")
    }

    /// Every byte that the program has written.
    pub fn transcript(&self) -> String {
        String::from_utf8_lossy(&self.seen.lock().unwrap().bytes).into_owned()
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let held = poll(|| holds(self).then_some(()));
        assert!(held.is_some(), "gave up waiting for {what}:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.until(&format!("{text:?}"), |terminal| terminal.text().contains(text))
    }

    #[track_caller]
    pub fn stops_showing(&mut self, text: &str) -> &mut Self {
        self.until(&format!("{text:?} to go"), |terminal| !terminal.text().contains(text))
    }

    /// Clicks the first place where `text` is shown.
    #[track_caller]
    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let cell = poll(|| {
            self.text().lines().enumerate().find_map(|(row, line)| {
                Some((line[..line.find(text)?].chars().count() as u16, row as u16))
            })
        });
        let (column, row) = cell.unwrap_or_else(|| panic!("no {text:?} in:\n{}", self.text()));
        self.send(keys::click(column, row))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        let mut seen = self.seen.lock().unwrap();
        seen.emulator.screen_mut().set_size(cells(rows), cells(cols));
        drop(seen);
        self.master.resize(size(cols, rows)).unwrap();
        self
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        rustix::process::kill_process(Pid::from_raw(self.pid() as i32).unwrap(), signal).unwrap();
        self
    }

    /// Whether the terminal echoes what is typed, as a shell expects.
    pub fn echoes(&self) -> bool {
        self.master.get_termios().unwrap().local_flags.bits() & libc::ECHO != 0
    }

    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        let status = poll(|| self.child.try_wait().unwrap());
        status.unwrap_or_else(|| panic!("it never exited:\n{}", self.text())).exit_code()
    }

    /// Presses Ctrl+Q and expects a clean exit.
    #[track_caller]
    pub fn quit(&mut self) {
        assert_eq!(self.send(keys::ctrl('q')).exit_code(), 0, "{}", self.text());
    }

    /// Ends the program with SIGKILL.
    pub fn kill(&mut self) {
        self.signal(Signal::KILL).exit_code();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.kill();
        }
    }
}
