//! C++: GoogleTest and plain programs. Each file is compiled by itself, so that an edit recompiles
//! only what it touches.

use anyhow::Result;

use super::native::PROGRAM;
use super::{Adapter, Host};
use crate::runner::executor::{Job, Kit, SUPPORT, Step};
use crate::toolchain::Tool;

const MAIN: &str = include_str!("../../../assets/runners/gtest_main.cpp");
const UNITS: [&str; 3] = [".cpp", ".cc", ".cxx"];
/// Tests are small, so compiling is what takes time; programs are held to a time limit.
const TEST_FLAGS: &[&str] = &["-std=c++17", "-pipe", "-w", "-pthread"];
const PROGRAM_FLAGS: &[&str] = &["-std=c++17", "-pipe", "-w", "-O2"];
const GTEST: &str = "gtest/gtest.h";
const EVERYTHING: &str = "bits/stdc++.h";

pub struct GoogleTest;

impl Adapter for GoogleTest {
    fn plan(&self, job: &mut Job, tests: &[&str], host: &Host) -> Result<()> {
        let prefix = host.tool(Tool::GoogleTest)?;
        let mut compiler = Step::new(&[&host.tool(Tool::Cxx)?]).args(TEST_FLAGS);
        // Naming a standard folder would upset the order in which the library's headers are found.
        if prefix != "/usr" {
            compiler = compiler.args([format!("-I{prefix}/include"), format!("-L{prefix}/lib")]);
        }
        let header = format!("{prefix}/include/{GTEST}");
        let mut kit = precompiled("googletest", &compiler, GTEST);
        kit.files.insert("main.cpp".into(), MAIN.as_bytes().into());
        kit.steps.push(compiler.clone().args(["-c", "-I.", "main.cpp"]));
        kit.depends.push(header.clone());
        let kit = host.kit(&kit)?;

        let mut units = units(job, tests, host);
        units.splice(0..0, kit.is_none().then(|| job.support("gtest_main.cpp", MAIN)));
        let mut objects = Vec::new();
        for unit in &units {
            let headers = match includes(job, unit, GTEST) {
                true => kit.clone(),
                false => everything(job, unit, "c++-tests", &compiler, host)?,
            };
            objects.push(compile(job, unit, &compiler, headers, Some(&header)));
        }
        objects.splice(0..0, kit.map(|kit| format!("{kit}/main.o")));
        let mut link = compiler.args(&objects).args(["-lgtest", "-o", PROGRAM]);
        if cfg!(target_os = "linux") {
            // Several test files may include the same solution file.
            link = link.args(["-Wl,--allow-multiple-definition"]);
        }
        if host.tool(Tool::Gold).is_ok() {
            link = link.args(["-fuse-ld=gold"]);
        }
        job.build.push(link.makes(PROGRAM, objects.iter().chain([&header])));
        job.run = Step::new(&[PROGRAM]);
        Ok(())
    }
}

pub fn program(job: &mut Job, host: &Host) -> Result<()> {
    let compiler = Step::new(&[&host.tool(Tool::Cxx)?]).args(PROGRAM_FLAGS);
    let mut objects = Vec::new();
    for unit in units(job, &[], host) {
        let headers = everything(job, &unit, "c++-programs", &compiler, host)?;
        objects.push(compile(job, &unit, &compiler, headers, None));
    }
    job.build.push(compiler.args(&objects).args(["-o", PROGRAM]).makes(PROGRAM, &objects));
    job.run = Step::new(&[PROGRAM]);
    Ok(())
}

pub fn syntax_check(job: &mut Job, host: &Host) -> Result<()> {
    let check = Step::new(&[&host.tool(Tool::Cxx)?, "-fsyntax-only", "-I.", "-xc++", &job.entry]);
    job.build = vec![check.args(TEST_FLAGS).args(units(job, &[], host))];
    Ok(())
}

/// The files to compile: those that no other includes.
fn units(job: &Job, tests: &[&str], host: &Host) -> Vec<String> {
    let mut units = host.sources(job, &UNITS, tests);
    let included: Vec<_> =
        units.iter().flat_map(|unit| inputs(job, unit).into_iter().skip(1)).collect();
    units.retain(|unit| tests.contains(&unit.as_str()) || !included.contains(unit));
    units
}

/// A file, and every file that it may include, directly or not. Too many only cost a rebuild.
fn inputs(job: &Job, unit: &str) -> Vec<String> {
    let mut inputs = vec![unit.to_owned()];
    let mut next = 0;
    while let Some(text) = inputs.get(next).map(|path| job.text(path)) {
        let directives = text.lines().filter(|line| line.contains('#'));
        let names: Vec<_> = directives.flat_map(|line| line.split(['"', '<', '>', '/'])).collect();
        for path in job.files.keys() {
            let name = path.rsplit('/').next().unwrap_or(path);
            if names.contains(&name) && !inputs.contains(path) {
                inputs.push(path.clone());
            }
        }
        next += 1;
    }
    inputs
}

fn includes(job: &Job, unit: &str, header: &str) -> bool {
    inputs(job, unit).iter().any(|path| job.text(path).contains(header))
}

/// Adds the step that compiles one file, and gives the object's path. The compiler uses a
/// precompiled header from `headers` only where that cannot change the result.
fn compile(
    job: &mut Job,
    unit: &str,
    compiler: &Step,
    headers: Option<String>,
    installed: Option<&String>,
) -> String {
    let object = format!("{SUPPORT}/{}.o", unit.replace('%', "%%").replace('/', "%_"));
    let step = compiler.clone().args(headers.map(|kit| format!("-I{kit}")));
    let step = step.args(["-I.", "-c", "-xc++", unit, "-o", &object]);
    job.build.push(step.makes(&object, inputs(job, unit).iter().chain(installed)));
    object
}

/// The kit for a file that includes the whole standard library, as contestants like to.
fn everything(
    job: &Job,
    unit: &str,
    name: &'static str,
    compiler: &Step,
    host: &Host,
) -> Result<Option<String>> {
    if !includes(job, unit, EVERYTHING) {
        return Ok(None);
    }
    host.kit(&precompiled(name, compiler, EVERYTHING))
}

/// GCC looks for `header.gch` in each include folder before it looks for `header`.
fn precompiled(name: &'static str, compiler: &Step, header: &str) -> Kit {
    let source = format!("{header}.in");
    let step = compiler.clone().args(["-xc++-header", &source, "-o", &format!("{header}.gch")]);
    Kit {
        name,
        files: [
            (source, format!("#include <{header}>\n").as_bytes().into()),
            // Wherever the precompiled one does not apply, this passes on to the real header.
            (header.into(), format!("#include_next <{header}>\n").as_bytes().into()),
        ]
        .into(),
        steps: vec![step],
        depends: Vec::new(),
    }
}
