//! unittest and pytest.

use anyhow::Result;

use super::adapter::{Adapter, alias_entry};
use crate::language::{Host, Job, Step, Tool};
use crate::problem::Group;

const HARNESS: &str = include_str!("../../../assets/runners/greenroom_harness.py");
const FORKS: &str = include_str!("../../../assets/runners/greenroom_forks.py");
const UNITTEST: &str = include_str!("../../../assets/runners/greenroom_unittest.py");
const WARM_UP: &str = include_str!("../../../assets/runners/greenroom_warm_up.py");
const PYTEST: &str = include_str!("../../../assets/runners/greenroom_pytest.py");

/// Modules whose import has no side effects.
const PRELOADABLE: [&str; 14] = [
    "bisect",
    "copy",
    "dataclasses",
    "datetime",
    "decimal",
    "fractions",
    "heapq",
    "math",
    "pathlib",
    "random",
    "statistics",
    "string",
    "typing",
    "unittest.mock",
];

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
    job.support("greenroom_forks.py", FORKS);
    // Without these, an installed package named `tests` would be imported instead.
    for test in tests {
        for (end, _) in test.match_indices('/') {
            job.files.entry(format!("{}/__init__.py", &test[..end])).or_default();
        }
    }
    let entry = serde_json::Value::from(job.entry.as_str());
    alias_entry(job, &format!("exec(compile(open({entry}, 'rb').read(), {entry}, 'exec'))"));
    // Unbuffered, so that what was printed survives a kill and belongs to the right test.
    let step = Step { forks: true, ..Step::new(&[python, "-B", "-u", "-Xutf8", script]) };
    let mut sources = host.sources(job, &[".py"], tests);
    let step = step.env("GREENROOM_PRELOAD", standard_imports(job, &sources).join(" "));
    // Later workers inherit what is compiled ahead, so hidden tests are not.
    sources.retain(|path| Group::of_path(path) != Some(Group::Hidden));
    step.env("GREENROOM_PRECOMPILE", sources.join("\n"))
}

/// The costly standard modules that the job imports. The harness loads them once for all workers.
fn standard_imports(job: &Job, sources: &[String]) -> Vec<&'static str> {
    let texts: Vec<_> = sources.iter().map(|path| job.text(path)).collect();
    let imported: Vec<_> = (texts.iter().flat_map(|text| text.lines()))
        .filter_map(|line| line.strip_prefix("import ").or(line.strip_prefix("from ")))
        .flat_map(|names| names.split([' ', ',']))
        .collect();
    let is_own = |module: &str| job.files.contains_key(&format!("{module}.py"));
    PRELOADABLE.into_iter().filter(|module| imported.contains(module) && !is_own(module)).collect()
}
