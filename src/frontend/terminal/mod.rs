//! Runs screens on the local terminal. One thread reads a key, acts and draws, with no hand-over
//! between them; everything else wakes it.

mod events;
mod tty;

use std::process::ExitCode;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::Result;
use signal_hook::consts::SIGHUP;

pub use events::{Events, Signal};
use tty::Tty;
pub use tty::require;

use super::decode::Decoder;
use super::display::Display;
use crate::ui::home::Home;
use crate::ui::input::Input;
use crate::ui::theme::Theme;
use crate::ui::{Flow, Screen, Viewer};

const PASTE_LIMIT: usize = 4 << 20;
/// The pause between echoing a character and drawing its frame, in which the terminal can show it.
const FRAME_DELAY_AFTER_ECHO: Duration = Duration::from_millis(1);
const HUNG_UP: u8 = 128 + SIGHUP as u8;

/// Shows `first`, and the screens that it leads to, until the user leaves.
pub fn run(mut events: Events, theme: Theme, first: Box<dyn Screen>) -> Result<ExitCode> {
    // Declared first, so that the terminal is restored before the screens are dropped.
    let mut screens = vec![first];
    let tty = Tty::take()?;
    let mut viewer = Viewer { theme: Rc::new(theme), copied: None };
    let mut display = Display::new(tty.size());
    let mut decoder = Decoder::new(PASTE_LIMIT, tty.erase_byte());
    let mut chunk = vec![0; 1 << 16];
    let mut echoed = false;
    while let Some(screen) = screens.last_mut() {
        let framed = !std::mem::take(&mut echoed);
        let deadline = if !framed {
            Some(Instant::now() + FRAME_DELAY_AFTER_ECHO)
        } else if decoder.is_pasting() {
            // A paste comes in many small reads, and has nothing to show until its last.
            decoder.deadline()
        } else {
            screen.update();
            if tty::write(&display.frame(&mut viewer, |canvas| screen.draw(canvas))).is_err() {
                return Ok(HUNG_UP.into());
            }
            let busy = screen.idle().then(Instant::now);
            [busy, screen.deadline(), decoder.deadline()].into_iter().flatten().min()
        };
        let (signals, typed) = events.wait(deadline, true)?;
        for signal in signals {
            match signal {
                Signal::End(status) => return Ok(status.into()),
                Signal::Suspend => tty.suspend()?,
                Signal::Repaint => tty.enter()?,
            }
            display = Display::new(tty.size());
        }
        let inputs = match typed.then(|| events::read_keys(&mut chunk)) {
            Some([]) => return Ok(HUNG_UP.into()),
            Some(bytes) => decoder.feed(bytes),
            None => Vec::from_iter(decoder.expire()),
        };
        let echoes = framed && matches!(inputs[..], [Input::Key(key)] if key.text().is_some());
        for input in inputs {
            let Some(screen) = screens.last_mut() else { break };
            match screen.handle(input, &mut viewer) {
                Flow::Stay if echoes && screen.echoes() => {
                    let echo = display.echo(&viewer, |canvas| screen.draw(canvas));
                    echoed = !echo.is_empty() && tty::write(&echo).is_ok();
                }
                Flow::Stay => {}
                Flow::Push(next) => screens.push(next),
                Flow::Replace(next) => *screen = next,
                Flow::Home(services, workspace) => {
                    // Only the home screen has others on top of it.
                    if screens.len() == 1 {
                        screens[0] = Box::new(Home::new(&services, workspace));
                    }
                    screens.truncate(1);
                    screens[0].uncovered();
                }
                Flow::Back => {
                    screens.pop();
                    screens.last_mut().into_iter().for_each(|screen| screen.uncovered());
                }
                Flow::Quit => return Ok(ExitCode::SUCCESS),
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}
