//! Python: unittest, pytest and plain programs.

use anyhow::Result;

use super::{Adapter, Host};
use crate::runner::executor::{Job, Step};
use crate::toolchain::Tool;

const HARNESS: &str = include_str!("../../../assets/runners/greenroom_harness.py");
const UNITTEST: &str = include_str!("../../../assets/runners/greenroom_unittest.py");
const PYTEST: &str = include_str!("../../../assets/runners/greenroom_pytest.py");
const SYNTAX_CHECK: &str = "import sys\nsys.tracebacklimit = 0\n\
    for path in sys.argv[1:]: compile(open(path, 'rb').read(), path, 'exec')";

pub struct Unittest;
pub struct Pytest;

impl Adapter for Unittest {
    fn plan(&self, job: &mut Job, tests: &[&str], host: &Host) -> Result<()> {
        let script = job.support("greenroom_unittest.py", UNITTEST);
        job.run = harness(job, &host.tool(Tool::Python)?, &script, tests, host);
        Ok(())
    }
}

impl Adapter for Pytest {
    fn plan(&self, job: &mut Job, tests: &[&str], host: &Host) -> Result<()> {
        let script = job.support("greenroom_pytest.py", PYTEST);
        job.run = harness(job, &host.tool(Tool::Pytest)?, &script, tests, host)
            .env("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
            // On a build server, pytest would spend minutes on the diff of two long lists.
            .env("CI", "");
        Ok(())
    }
}

fn harness(job: &mut Job, python: &str, script: &str, tests: &[&str], host: &Host) -> Step {
    job.support("greenroom_harness.py", HARNESS);
    // Without these, an installed package named `tests` would be imported instead.
    for test in tests {
        for (end, _) in test.match_indices('/') {
            job.files.entry(format!("{}/__init__.py", &test[..end])).or_default();
        }
    }
    let entry = serde_json::Value::from(job.entry.as_str());
    host.alias_entry(job, format!("exec(compile(open({entry}, 'rb').read(), {entry}, 'exec'))"));
    // Unbuffered, so that what was printed survives a kill and belongs to the right test.
    Step { forks: true, ..Step::new(&[python, "-B", "-u", "-Xutf8", script]) }
}

pub fn program(job: &mut Job, host: &Host) -> Result<()> {
    let python = host.tool(Tool::Python)?;
    let sources = host.sources(job, &[".py"], &[]);
    job.build = vec![Step::new(&[&python, "-I", "-S", "-c", SYNTAX_CHECK]).args(sources)];
    job.run = Step::new(&[&python, "-B", "-Xutf8", &job.entry]);
    Ok(())
}
