//! The log file that `--log` turns on, for attaching to a bug report.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use log::LevelFilter;

/// Appends Greenroom's log to `path` from now on, panics included.
///
/// Libraries are left out, because the SSH library logs user names, which are secret tokens here.
pub fn start_log(path: &Path) -> Result<()> {
    let file = File::options().create(true).append(true).open(path).with_context(|| {
        format!("cannot write the log to {}; give --log another file", path.display())
    })?;
    env_logger::Builder::new()
        .filter_module(env!("CARGO_CRATE_NAME"), LevelFilter::Debug)
        .format(|out, record| {
            let time = chrono::Utc::now().format("%F %T%.3f");
            writeln!(out, "{time} {:<5} {}: {}", record.level(), record.target(), record.args())
        })
        .target(env_logger::Target::Pipe(Box::new(file)))
        .try_init()?;
    let print_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        log::error!("{panic}");
        print_panic(panic);
    }));
    let (system, processor) = (std::env::consts::OS, std::env::consts::ARCH);
    log::info!("Greenroom {} on {system} {processor}", env!("CARGO_PKG_VERSION"));
    Ok(())
}
