//! What the commands that open a screen have in common.

use std::process::ExitCode;
use std::rc::Rc;

use anyhow::Result;

use super::Context;
use crate::config::Config;
use crate::frontend::terminal::{self, Events};
use crate::ui::home::Home;
use crate::ui::theme::{Depth, Theme};
use crate::ui::{Screen, Services, practice};

/// Shows the screen that `open` makes. Every mistake is reported before the terminal is taken.
pub fn show(
    context: &Context,
    theme: Option<&str>,
    open: impl FnOnce(&Rc<Services>) -> Result<Box<dyn Screen>>,
) -> Result<ExitCode> {
    terminal::require()?;
    let events = Events::new()?;
    let services = Rc::new(Services {
        config: Config::load()?,
        runner: context.runner()?,
        wake: events.wake(),
    });
    practice::check_keys(&services)?;
    let theme = Theme::chosen(theme, &services.config, Depth::of(|name| std::env::var(name).ok()))?;
    terminal::run(events, theme, open(&services)?)
}

/// `greenroom`, with no command.
pub fn home(context: &Context) -> Result<ExitCode> {
    show(context, None, |services| Ok(Box::new(Home::new(services, context.workspace()?))))
}
