//! A job as a multi-file submission: its files, with a `compile` and a `run` script.

use std::time::Duration;

use anyhow::{Result, bail};
use shell_words::{join, quote};

use crate::language::{Job, SUPPORT, Step, Tool, Tree};
use crate::ordering::IntoMap;

pub const LANGUAGE_ID: u32 = 89;
/// The job's files have a folder of their own, so that their names cannot clash with the scripts.
const FOLDER: &str = "job";
/// The exit statuses of `run` after it has ended the suite with TERM or KILL.
pub const TIMED_OUT: [i32; 2] = [124, 137];
const MISSING: &str = "greenroom: missing ";

/// A host's toolchains and frameworks, as `assets/judge0/Dockerfile` lays them out.
pub struct Image<'a> {
    pub tools: &'a str,
}

impl Image<'_> {
    pub fn locate(&self, tool: Tool) -> Result<String> {
        let tools = self.tools;
        Ok(match tool {
            Tool::Python => "python3".into(),
            Tool::Pytest => format!("{tools}/python/bin/python"),
            Tool::Node => "node".into(),
            Tool::Jest => format!("{tools}/node/node_modules/jest/bin/jest.js"),
            Tool::Swc => format!("{tools}/node/node_modules/@swc/core"),
            Tool::TypeScript => format!("{tools}/node/node_modules/typescript"),
            Tool::Php => "php".into(),
            Tool::PhpUnit => "/usr/bin/phpunit".into(),
            Tool::Java => "java".into(),
            Tool::Javac => "javac".into(),
            Tool::JUnit => "/usr/share/java/junit-platform-console-standalone.jar".into(),
            Tool::Cxx => "g++".into(),
            Tool::GoogleTest => "/usr".into(),
            Tool::Go => "go".into(),
            Tool::Rustc => "rustc".into(),
            Tool::Gold | Tool::PytestFolder => bail!("Judge0 has no {}", tool.name()),
        })
    }

    /// The zip's files. The script prints the report on standard output; and on standard error
    /// its folder, then the first `output_bytes` of what the suite prints.
    pub fn files(&self, job: &Job, time: Duration, output_bytes: u64) -> Tree {
        let start = format!(
            "export PATH={}/bin:\"$PATH\" LANG=C.UTF-8 NO_COLOR=1\n\
             mkdir -p {FOLDER}/{SUPPORT} && cd {FOLDER} || exit\n",
            quote(self.tools)
        );
        let checks = self.needs(job).map(|(tool, check)| {
            format!("{check} >/dev/null 2>&1 || {{ echo {MISSING}{}; exit 1; }}\n", tool.name())
        });
        let steps = job.build.iter().map(|step| format!("{} 2>&1 || exit 1\n", command(step)));
        let compile: String = [start.clone()].into_iter().chain(checks).chain(steps).collect();
        // Ended from inside, a harness can still say where it was. Pipes, unlike the host's
        // files, have no limit on size and can be opened again through /dev/fd.
        let run = format!(
            r#"{start}set -o pipefail
exec 5>&1
pwd -P >&2
suite() {{
  timeout -k 1 {seconds:.3} {command} </dev/null 3>&1 >&4 2>&4 4>&- 5>&- &
  wait $!
  status=$?
  kill -KILL -- -$!
  return $status
}}
{{ suite 2>/dev/null | cat >&5; }} 4>&1 | {{ head -c {output_bytes}; cat >/dev/null; }} >&2
"#,
            seconds = time.as_secs_f64().max(0.001),
            command = command(&job.run),
        );
        let own = job.files.iter().map(|(path, bytes)| (format!("{FOLDER}/{path}"), bytes.clone()));
        let scripts = [("compile", compile), ("run", run)];
        own.chain(scripts.map(|(name, text)| (name.into(), text.as_bytes().into()))).into_map()
    }

    /// The tool whose absence is why `compile` printed this.
    pub fn lacks(&self, job: &Job, printed: &str) -> Option<Tool> {
        let name = printed.strip_prefix(MISSING)?.trim_end();
        self.needs(job).map(|(tool, _)| tool).find(|tool| tool.name() == name)
    }

    /// The tools that the job uses, each with a command that succeeds if it is there.
    fn needs(&self, job: &Job) -> impl Iterator<Item = (Tool, String)> {
        use Tool::*;
        let mut of_language =
            Tool::needed_for(job.language, job.language.facts().frameworks().last().copied());
        // JavaScript needs it too, for ES modules.
        of_language.push(Swc);
        let script: String = job.build.iter().chain([&job.run]).map(command).collect();
        of_language.into_iter().filter_map(move |tool| {
            let place = self.locate(tool).ok()?;
            let sign = if tool == GoogleTest { "-lgtest" } else { &place };
            let check = match tool {
                Python => join([&place, "-c", "import sys; sys.exit(sys.version_info < (3, 9))"]),
                Pytest => join(["test", "-e", &place.replace("bin/python", "bin/pytest")]),
                GoogleTest => format!("test -e {place}/include/gtest/gtest.h"),
                _ if place.starts_with('/') => join(["test", "-e", &place]),
                _ => join(["command", "-v", &place]),
            };
            script.contains(sign).then_some((tool, check))
        })
    }
}

fn command(step: &Step) -> String {
    let variables = step.env.iter().map(|(name, value)| format!("{name}={value}"));
    format!("env {}", join(variables.chain(step.argv.iter().cloned())))
}
