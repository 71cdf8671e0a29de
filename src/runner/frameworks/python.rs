//! unittest and pytest.

use anyhow::Result;

use super::adapter::{Adapter, alias_entry};
use crate::language::python::forking_step;
use crate::language::{Host, Job, Step, Tool};

const HARNESS: &str = include_str!("../../../assets/runners/greenroom_harness.py");
const UNITTEST: &str = include_str!("../../../assets/runners/greenroom_unittest.py");
const WARM_UP: &str = include_str!("../../../assets/runners/greenroom_warm_up.py");
const PYTEST: &str = include_str!("../../../assets/runners/greenroom_pytest.py");

pub struct Unittest;
pub struct Pytest;

impl Adapter for Unittest {
    fn plan(&self, job: &mut Job, tests: &[&str], host: &dyn Host) -> Result<()> {
        job.support("greenroom_warm_up.py", WARM_UP);
        let script = job.support("greenroom_unittest.py", UNITTEST);
        job.run = harness(job, &host.tool(Tool::Python)?, &script, tests, host);
        Ok(())
    }
}

impl Adapter for Pytest {
    fn plan(&self, job: &mut Job, tests: &[&str], host: &dyn Host) -> Result<()> {
        let script = job.support("greenroom_pytest.py", PYTEST);
        job.run = harness(job, &host.tool(Tool::Pytest)?, &script, tests, host)
            // A remote host's Python has pytest among its own packages.
            .args(host.tool(Tool::PytestFolder).ok())
            .env("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
            // On a build server, pytest would spend minutes on the diff of two long lists.
            .env("CI", "");
        Ok(())
    }
}

fn harness(job: &mut Job, python: &str, script: &str, tests: &[&str], host: &dyn Host) -> Step {
    job.support("greenroom_harness.py", HARNESS);
    // Without these, an installed package named `tests` would be imported instead.
    for test in tests {
        for (end, _) in test.match_indices('/') {
            job.files.entry(format!("{}/__init__.py", &test[..end])).or_default();
        }
    }
    let entry = serde_json::Value::from(job.entry.as_str());
    alias_entry(job, &format!("exec(compile(open({entry}, 'rb').read(), {entry}, 'exec'))"));
    let sources = host.sources(job, &[".py"], tests);
    forking_step(job, python, script, sources)
}
