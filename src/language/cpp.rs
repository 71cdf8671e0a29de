//! C++. Each file is compiled by itself, so that an edit recompiles only what it touches.

use anyhow::Result;

use super::definition::{Definition, Host, HostedProgram, SampleTest};
use super::facts::{Facts, Judge0Language, Sample, UnitTests};
use super::job::{Job, PROGRAM, Prebuilt, SUPPORT, Step};
use super::name::{Framework, Mode};
use super::tool::Tool;

pub struct Cpp;

const FACTS: Facts = Facts {
    title: "C++",
    extensions: &["cpp", "cc", "cxx", "h", "hpp"],
    line_comment: "//",
    indented_blocks: false,
    keywords:
        "auto bool break case catch char class const constexpr continue default delete do double
            else enum explicit false float for if include inline int long namespace new nullptr
            operator override private protected public return short sizeof static struct switch
            template this throw true try typename unsigned using virtual void while",
    tools: &[Tool::Cxx],
    servers: &[&[
        "clangd --header-insertion=never --all-scopes-completion=false --background-index=false \
         --background-index=false --clang-tidy=false --limit-results=1000",
    ]],
    compiled: true,
    start_seconds: 60,
    runtime_mb: 8,
    outermost_frame_first: false,
    entry: "solution.cpp",
    program_entry: "main.cpp",
    program: Sample {
        starter: "#include <iostream>\n#include <stdexcept>\n\nint main() {\n    \
            throw std::logic_error(\"Not implemented\");\n}\n",
        solved: "#include <iostream>\n#include <stdexcept>\n\nint main() {\n    \
            std::cout << 42;\n}\n",
    },
    unit: Some(UnitTests {
        frameworks: &[Framework::GoogleTest],
        framework_mb: 8,
        is_test: |name| name.ends_with("_test.cpp") || name.ends_with("_test.cc"),
        test_name: |level| format!("level_{level}_test.cpp"),
        folder_marker: None,
        solution: Sample {
            starter: "#include <stdexcept>\n\nint solve() {\n    \
            throw std::logic_error(\"Not implemented\");\n}\n",
            solved: "#include <stdexcept>\n\nint solve() {\n    return 42;\n}\n",
        },
        sample_call: "solve()",
    }),
    judge0: Judge0Language {
        id: 54,
        file: "main.cpp",
        compiler_options: &["-std=c++2a", "-O2", "-DONLINE_JUDGE", "-w", "-I."],
        empty_source: "//",
    },
};

const UNITS: [&str; 3] = [".cpp", ".cc", ".cxx"];
/// C++20, by the name that Judge0's older compilers know too.
const STANDARD: &str = "-std=c++2a";
/// Tests are small, so compiling is what takes time; programs are held to a time limit.
pub const TEST_FLAGS: [&str; 1] = ["-pthread"];
const PROGRAM_FLAGS: [&str; 2] = ["-O2", "-DONLINE_JUDGE"];
const EVERYTHING: &str = "bits/stdc++.h";

impl Definition for Cpp {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn program(&self, job: &mut Job, host: &dyn Host) -> Result<()> {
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

    fn syntax_check(&self, job: &mut Job, host: &dyn Host) -> Result<()> {
        let flags: &[&str] = if host.mode() == Mode::Io { &PROGRAM_FLAGS } else { &TEST_FLAGS };
        let check = compiler(job, flags, host)?.args(["-fsyntax-only", "-I.", "-xc++", &job.entry]);
        job.build = vec![check.args(units(job, &[], host))];
        Ok(())
    }

    fn test_file(&self, test: &SampleTest) -> String {
        let SampleTest { level, entry, camel_name, call, expected, .. } = test;
        format!(
            "#include <gtest/gtest.h>\n\n#include \"{entry}\"\n\n\
             TEST(MyLevel{level}, {camel_name}) {{\n    EXPECT_EQ({call}, {expected});\n}}\n"
        )
    }

    fn adapt_to_judge0(&self, job: &Job, program: &mut HostedProgram) {
        let units = job.build.iter().filter_map(|step| step.product.as_ref()?.inputs.first());
        let others = units.filter(|unit| **unit != job.entry && !unit.starts_with(SUPPORT));
        program.compiler_options.extend(others.cloned());
    }
}

/// The compiler with its flags, of which the user's come last and so prevail. Steps that link
/// repeat those, because a library must follow the objects that use it.
pub fn compiler(job: &Job, flags: &[&str], host: &dyn Host) -> Result<Step> {
    let mut compiler = Step::new(&[&host.tool(Tool::Cxx)?, STANDARD, "-pipe"]).args(flags);
    // No later flag can undo `-w`.
    if !job.compiler_flags.iter().any(|flag| flag.starts_with("-W")) {
        compiler = compiler.args(["-w"]);
    }
    Ok(compiler.args(&job.compiler_flags))
}

/// The files to compile: those that no other includes.
pub fn units(job: &Job, tests: &[&str], host: &dyn Host) -> Vec<String> {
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

pub fn includes(job: &Job, unit: &str, header: &str) -> bool {
    inputs(job, unit).iter().any(|path| job.text(path).contains(header))
}

/// Adds the step that compiles one file, and gives the object's path. The compiler uses a
/// precompiled header from `headers` only where that cannot change the result.
pub fn compile(
    job: &mut Job,
    unit: &str,
    compiler: &Step,
    headers: Option<String>,
    installed: Option<&String>,
) -> String {
    let object = object_of(unit);
    let step = compiler.clone().args(headers.map(|prebuilt| format!("-I{prebuilt}")));
    let step = step.args(["-I.", "-c", "-xc++", unit, "-o", &object]);
    job.build.push(step.makes(&object, inputs(job, unit).iter().chain(installed)));
    object
}

pub fn object_of(unit: &str) -> String {
    format!("{SUPPORT}/{}.o", unit.replace('%', "%%").replace('/', "%_"))
}

/// The precompiled header for a file that includes the whole standard library, as contestants like to.
pub fn everything(
    job: &Job,
    unit: &str,
    name: &'static str,
    compiler: &Step,
    host: &dyn Host,
) -> Result<Option<String>> {
    if !includes(job, unit, EVERYTHING) {
        return Ok(None);
    }
    host.prebuilt(&precompiled(name, compiler, EVERYTHING))
}

/// GCC looks for `header.gch` in each include folder before it looks for `header`.
pub fn precompiled(name: &'static str, compiler: &Step, header: &str) -> Prebuilt {
    let source = format!("{header}.in");
    let step = compiler.clone().args(["-xc++-header", &source, "-o", &format!("{header}.gch")]);
    Prebuilt {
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
