//! C++: GoogleTest and plain programs. Each file is compiled by itself, so that an edit recompiles
//! only what it touches.

use anyhow::Result;

use super::native::PROGRAM;
use super::{Adapter, Host};
use crate::exercise::Mode;
use crate::runner::executor::{Job, Kit, SUPPORT, Step};
use crate::toolchain::Tool;

const MAIN: &str = include_str!("../../../assets/runners/gtest_main.cpp");
const UNITS: [&str; 3] = [".cpp", ".cc", ".cxx"];
/// C++20, by the name that Judge0's older compilers know too.
const STANDARD: &str = "-std=c++2a";
/// Tests are small, so compiling is what takes time; programs are held to a time limit.
const TEST_FLAGS: [&str; 1] = ["-pthread"];
const PROGRAM_FLAGS: [&str; 2] = ["-O2", "-DONLINE_JUDGE"];
const GTEST: &str = "gtest/gtest.h";
const EVERYTHING: &str = "bits/stdc++.h";

pub struct GoogleTest;

impl Adapter for GoogleTest {
    fn plan(&self, job: &mut Job, tests: &[&str], host: &Host) -> Result<()> {
        let prefix = host.tool(Tool::GoogleTest)?;
        let mut compiler = compiler(job, &TEST_FLAGS, host)?;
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

        let main = match &kit {
            Some(kit) => format!("{kit}/main.o"),
            None => {
                let unit = job.support("gtest_main.cpp", MAIN);
                compile(job, &unit, &compiler, None, Some(&header))
            }
        };
        let mut link = vec!["-lgtest"];
        if cfg!(target_os = "linux") {
            // A test and a helper may both include the solution.
            link.push("-Wl,--allow-multiple-definition");
        }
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
                    true => kit.clone(),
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

pub fn program(job: &mut Job, host: &Host) -> Result<()> {
    let compiler = compiler(job, &PROGRAM_FLAGS, host)?;
    let mut objects = Vec::new();
    for unit in units(job, &[], host) {
        let headers = everything(job, &unit, "c++-programs", &compiler, host)?;
        objects.push(compile(job, &unit, &compiler, headers, None));
    }
    let link = compiler.args(&objects).args(&job.compiler_flags).args(["-o", PROGRAM]);
    job.build.push(link.makes(PROGRAM, &objects));
    job.run = Step::new(&[PROGRAM]);
    Ok(())
}

pub fn syntax_check(job: &mut Job, host: &Host) -> Result<()> {
    let flags: &[&str] = if host.manifest.mode == Mode::Io { &PROGRAM_FLAGS } else { &TEST_FLAGS };
    let check = compiler(job, flags, host)?.args(["-fsyntax-only", "-I.", "-xc++", &job.entry]);
    job.build = vec![check.args(units(job, &[], host))];
    Ok(())
}

/// The compiler with its flags, of which the user's come last and so prevail. Steps that link
/// repeat those, because a library must follow the objects that use it.
fn compiler(job: &Job, flags: &[&str], host: &Host) -> Result<Step> {
    let mut compiler = Step::new(&[&host.tool(Tool::Cxx)?, STANDARD, "-pipe"]).args(flags);
    // No later flag can undo `-w`.
    if !job.compiler_flags.iter().any(|flag| flag.starts_with("-W")) {
        compiler = compiler.args(["-w"]);
    }
    Ok(compiler.args(&job.compiler_flags))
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
    let object = object_of(unit);
    let step = compiler.clone().args(headers.map(|kit| format!("-I{kit}")));
    let step = step.args(["-I.", "-c", "-xc++", unit, "-o", &object]);
    job.build.push(step.makes(&object, inputs(job, unit).iter().chain(installed)));
    object
}

fn object_of(unit: &str) -> String {
    format!("{SUPPORT}/{}.o", unit.replace('%', "%%").replace('/', "%_"))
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
