//! GoogleTest.

use anyhow::Result;

use super::adapter::Adapter;
use crate::language::cpp::{
    TEST_FLAGS, compile, compiler, everything, includes, object_of, precompiled, units,
};
use crate::language::{Host, Job, PROGRAM, Step, Tool};
use crate::system::os;

const MAIN: &str = include_str!("../../../assets/runners/gtest_main.cpp");
const GTEST: &str = "gtest/gtest.h";

pub struct GoogleTest;

impl Adapter for GoogleTest {
    fn plan(&self, job: &mut Job, tests: &[&str], host: &dyn Host) -> Result<()> {
        let prefix = host.tool(Tool::GoogleTest)?;
        let mut compiler = compiler(job, &TEST_FLAGS, host)?;
        // Naming a standard folder would upset the order in which the library's headers are found.
        if prefix != "/usr" {
            compiler = compiler.args([format!("-I{prefix}/include"), format!("-L{prefix}/lib")]);
        }
        let header = format!("{prefix}/include/{GTEST}");
        let mut prebuilt = precompiled("googletest", &compiler, GTEST);
        prebuilt.files.insert("main.cpp".into(), MAIN.as_bytes().into());
        prebuilt.steps.push(compiler.clone().args(["-c", "-I.", "main.cpp"]));
        prebuilt.depends.push(header.clone());
        let prebuilt = host.prebuilt(&prebuilt)?;

        let main = match &prebuilt {
            Some(prebuilt) => format!("{prebuilt}/main.o"),
            None => {
                let unit = job.support("gtest_main.cpp", MAIN);
                compile(job, &unit, &compiler, None, Some(&header))
            }
        };
        let mut link = vec!["-lgtest"];
        // A test and a helper may both include the solution.
        link.extend(os::ALLOW_DUPLICATE_SYMBOLS);
        if host.tool(Tool::Gold).is_ok() {
            link.push("-fuse-ld=gold");
        }

        // Each test file makes a program of its own, since several may include the same solution.
        let (mut compiled, mut programs) = (Vec::new(), Vec::new());
        for test in tests {
            let mut objects = vec![main.clone()];
            for unit in units(job, &[test], host) {
                objects.push(object_of(&unit));
                if compiled.contains(&unit) {
                    continue;
                }
                let headers = match includes(job, &unit, GTEST) {
                    true => prebuilt.clone(),
                    false => everything(job, &unit, "c++-tests", &compiler, host)?,
                };
                // A solution may have a `main` of its own.
                let compiler = compiler.clone().args(["-Dmain=greenroom_unused_main"]);
                compile(job, &unit, &compiler, headers, Some(&header));
                compiled.push(unit);
            }
            let program = format!("{PROGRAM}{}", programs.len());
            let step = compiler.clone().args(&objects).args(&link).args(&job.compiler_flags);
            job.build
                .push(step.args(["-o", &program]).makes(&program, objects.iter().chain([&header])));
            programs.push(program);
        }
        job.run = Step::default().args(programs.first()).args(&programs);
        Ok(())
    }
}
