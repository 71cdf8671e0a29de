//! Recording keys into a register with `q`, and playing a register's text as keys with `@`.

use super::registers::LAST_COMMAND;
use super::state::{Playback, Recording};
use super::{Host, Key, Outcome, Refusal, Request, Vim, check_growth};

/// How many keys one `@` may play, with all the macros that it calls.
const MAX_PLAYED_KEYS: usize = 100_000;

/// How many macros may be waiting for one that they called.
const MAX_DEPTH: usize = 100;

impl Vim {
    /// The register that keys are being recorded into.
    pub fn recording(&self) -> Option<char> {
        self.recording.as_ref().map(|recording| recording.register)
    }

    pub(super) fn record(&mut self, keys: impl IntoIterator<Item = Key>) {
        if let Some(recording) = &mut self.recording {
            recording.keys.extend(keys.into_iter().map(Key::code));
        }
    }

    pub(super) fn start_recording(&mut self, register: char) -> Outcome<()> {
        if !self.playing.is_empty() {
            return Err(Refusal::Because("A macro cannot record another".into()));
        }
        self.recording = Some(Recording { register, keys: String::new() });
        Ok(())
    }

    pub(super) fn stop_recording(&mut self) {
        if let Some(Recording { register, keys }) = self.recording.take() {
            self.registers.record(register, keys.strip_suffix('q').unwrap_or(&keys));
            self.last_recorded = Some(register);
        }
    }

    /// Makes a register's keys the next ones to be read, `count` times over.
    pub(super) fn start_playing(
        &mut self,
        register: Option<char>,
        count: usize,
        host: &dyn Host,
    ) -> Outcome<()> {
        let register = register.ok_or_else(|| Refusal::Because("No macro to repeat yet".into()))?;
        self.last_played = Some(register);
        let mut text = self.registers.get(Some(register), host)?.plain_text();
        if register == LAST_COMMAND {
            // Ctrl+U clears the range that `:` starts with in a visual mode.
            text = format!(":{}{text}\r", Key::Ctrl('u').code());
        }
        // A macro that ends by calling itself is a loop, and does not nest.
        self.playing.pop_if(|caller| caller.next == caller.end);
        if self.playing.len() >= MAX_DEPTH {
            return Err(Refusal::Because(format!("Stopped at {MAX_DEPTH} nested macros")));
        }
        let keys: Vec<_> = text.chars().take(MAX_PLAYED_KEYS + 1).map(Key::from_code).collect();
        self.playing.push(Playback { next: 0, end: keys.len().saturating_mul(count), keys });
        Ok(())
    }

    /// Plays the macros that have been started, until they end or a command fails.
    pub(super) fn play(&mut self, host: &mut dyn Host) -> Outcome {
        let (mut request, mut played, mut added) = (None, 0, 0_usize);
        while let Some(key) = self.next_played_key() {
            if played == MAX_PLAYED_KEYS || host.should_stop() {
                self.keys.clear();
                return Err(Refusal::Because(format!("Stopped the macro after {played} keys")));
            }
            played += 1;
            let before = host.buffer().len();
            request = self.read_key(key.canonical(), host)?.or(request);
            if matches!(request, Some(Request::Quit | Request::WriteQuit)) {
                break;
            }
            added = (added + host.buffer().len()).saturating_sub(before);
            check_growth(added)?;
        }
        Ok(request)
    }

    fn next_played_key(&mut self) -> Option<Key> {
        while self.playing.pop_if(|playback| playback.next == playback.end).is_some() {}
        let playback = self.playing.last_mut()?;
        playback.next += 1;
        Some(playback.keys[(playback.next - 1) % playback.keys.len()])
    }
}
