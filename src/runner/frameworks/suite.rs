//! Runs a group of unit tests through the exercise's framework.

use anyhow::{Context, Result};

use super::adapter::Adapter;
use super::events::Collector;
use super::{google_test, jest, junit, phpunit, python};
use crate::exercise::TestFile;
use crate::language::{Framework, Job};
use crate::problem::{Group, Level};
use crate::report::{Case, GroupReport};
use crate::runner::context::{Evaluation, Selection};

impl Evaluation<'_> {
    pub fn run_suite(
        &self,
        group: Group,
        tests: &[TestFile],
        selection: &Selection,
        on_start: &dyn Fn(Level, &str),
        on_case: &mut dyn FnMut(&mut Case),
    ) -> Result<GroupReport> {
        let job = self.suite(group, tests, selection)?;
        let mut collector = Collector::new(&job, tests, on_start, on_case);
        let ending = self.executor.run_suite(&job, self.control, &mut |chunk| {
            collector.take(chunk);
            None
        })?;
        Ok(collector.finish(ending, self.control.budget))
    }

    /// The job that runs `tests` through the exercise's framework.
    pub fn suite(&self, group: Group, tests: &[TestFile], selection: &Selection) -> Result<Job> {
        let framework = self.frozen.manifest.framework.context("there is no test framework")?;
        let paths: Vec<_> = tests.iter().map(|test| test.path.as_str()).collect();
        let mut job = self.frozen.job(Some(group));
        adapter(framework).plan(&mut job, &paths, self)?;
        let settings = [
            ("GREENROOM_FILES", Some(paths.join("\n"))),
            ("GREENROOM_SELECT", selection.pattern.clone()),
            ("GREENROOM_FAILFAST", selection.failfast.then(|| "1".into())),
        ];
        job.run
            .env
            .extend(settings.into_iter().filter_map(|(name, value)| Some((name.into(), value?))));
        Ok(job)
    }
}

fn adapter(framework: Framework) -> &'static dyn Adapter {
    match framework {
        Framework::Unittest => &python::Unittest,
        Framework::Pytest => &python::Pytest,
        Framework::Jest => &jest::Jest,
        Framework::PhpUnit => &phpunit::PhpUnit,
        Framework::JUnit => &junit::JUnit,
        Framework::GoogleTest => &google_test::GoogleTest,
    }
}
