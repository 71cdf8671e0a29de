//! What the commands that open a screen have in common.

use std::process::ExitCode;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;

use super::Context;
use crate::assist::Launcher;
use crate::config::Config;
use crate::frontend::ssh;
use crate::frontend::terminal::{self, Events};
use crate::runner::Runner;
use crate::system::TimeSource;
use crate::toolchain;
use crate::ui::home::Home;
use crate::ui::theme::{Depth, Theme};
use crate::ui::{Screen, Services, practice};

/// What runs the tests, and what starts language servers.
type Engines = (Arc<Runner>, Launcher);

/// Shows the screen that `open` makes. Every mistake is reported before the terminal is taken.
pub fn show(
    context: &Context,
    open: impl FnOnce(&Rc<Services>) -> Result<Box<dyn Screen>>,
) -> Result<ExitCode> {
    show_with((context.runner()?, context.launcher(false)), context.theme.as_deref(), open)
}

/// The same, with other `engines` than the usual ones.
pub fn show_with(
    engines: Engines,
    theme: Option<&str>,
    open: impl FnOnce(&Rc<Services>) -> Result<Box<dyn Screen>>,
) -> Result<ExitCode> {
    terminal::require()?;
    let (events, services) = services(engines)?;
    let theme = Theme::chosen(theme, &services.config, Depth::of(|name| std::env::var(name).ok()))?;
    terminal::run(events, theme, open(&services)?)
}

/// Reads the settings, and starts listening for signals.
pub fn services((runner, launcher): Engines) -> Result<(Events, Rc<Services>)> {
    let events = Events::new()?;
    let services = Services {
        config: Config::load()?,
        runner,
        launcher,
        wake: events.wake(),
        time: TimeSource::System,
        cache: toolchain::cache_folder().ok(),
    };
    practice::check_keys(&services)?;
    practice::set_invite(ssh::invite_watcher);
    Ok((events, services.into()))
}

/// `greenroom`, with no command.
pub fn home(context: &Context) -> Result<ExitCode> {
    show(context, |services| Ok(Box::new(Home::new(services, context.workspace()?))))
}
