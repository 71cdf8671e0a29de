//! Chooses where code runs: on this machine as it is, in the sandbox, or on Judge0.

use std::sync::Arc;

use anyhow::{Result, anyhow};

use super::Context;
use crate::assist::{Launcher, plain_launcher};
use crate::config::Config;
use crate::runner::{Backend, Options, Runner, Sandbox};

impl Context {
    /// The runner that the settings, the environment and `--sandbox` ask for.
    pub fn runner(&self) -> Result<Arc<Runner>> {
        Ok(Arc::new(Runner::new(self.runner_options()?)))
    }

    pub fn runner_options(&self) -> Result<Options> {
        self.options(self.sandbox, "leave out --sandbox if you trust this code")
    }

    /// The runner for guests' code, which is never unconfined unless the host says so.
    pub fn hosting_runner(&self, no_sandbox: bool) -> Result<Arc<Runner>> {
        let way_out = "pass --no-sandbox to let guests run code with all of your rights. The candidate can also \
            run `greenroom practice` on their own machine and invite you from its palette, which needs no sandbox";
        Ok(Arc::new(Runner::new(self.options(self.sandbox || !no_sandbox, way_out)?)))
    }

    /// Starts language servers, in the sandbox if the caller or `--sandbox` asks for it.
    pub fn launcher(&self, sandboxed: bool) -> Launcher {
        if !(sandboxed || self.sandbox) {
            return plain_launcher();
        }
        match self.new_sandbox() {
            Ok(sandbox) => Arc::new(move |argv, folder| sandbox.server(argv, folder)),
            Err(why) => Arc::new(move |_, _| Err(anyhow!("{why}"))),
        }
    }

    fn options(&self, sandboxed: bool, way_out: &str) -> Result<Options> {
        let config = Config::load()?;
        let backend = if let Some(judge0) = config.judge0()? {
            Backend::Judge0(Box::new(judge0))
        } else if sandboxed {
            let refusal =
                |why| anyhow!("{why}. Set JUDGE0_URL to run code on Judge0, or {way_out}");
            Backend::Sandbox(Arc::new(self.new_sandbox().map_err(refusal)?))
        } else {
            Backend::Local
        };
        Ok(Options { backend, compiler_flags: config.compiler_flags(), ..Options::default() })
    }

    fn new_sandbox(&self) -> Result<Sandbox> {
        let private = vec![self.workspace()?.root().into(), Config::folder()?];
        Sandbox::new(private).map_err(|why| anyhow!("the sandbox is not available here: {why}"))
    }
}
