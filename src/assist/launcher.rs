//! How a language server is started: as it is, or confined.

use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use anyhow::Context;

/// Makes the command that starts a server, from its arguments and working folder. A host can put
/// servers in a sandbox this way.
pub type Launcher = Arc<dyn Fn(&[String], &Path) -> anyhow::Result<Command> + Send + Sync>;

/// Starts servers as ordinary programs.
pub fn plain_launcher() -> Launcher {
    Arc::new(|argv, folder| {
        let (program, arguments) = argv.split_first().context("the command is empty")?;
        let mut command = Command::new(program);
        command.args(arguments).current_dir(folder);
        Ok(command)
    })
}
