//! Java. An archive of the JVM's classes makes the compiler start sooner.

use anyhow::Result;

use super::definition::{Definition, Host, HostedProgram, SampleTest, base_name};
use super::facts::{Facts, Judge0Language, Sample, UnitTests};
use super::java_source::file_name;
pub use super::java_source::{interface, top_level_classes};
use super::job::{Job, Prebuilt, Step, Tree};
use super::name::Framework;
use super::tool::Tool;
use crate::text::without_bom;

pub struct Java;

const FACTS: Facts = Facts {
    title: "Java",
    extensions: &["java"],
    line_comment: "//",
    indented_blocks: false,
    keywords:
        "abstract boolean break byte case catch char class continue default do double else enum
            extends false final finally float for if implements import instanceof int interface long
            new null private protected public record return short static super switch this throw
            throws true try var void while",
    tools: &[Tool::Javac, Tool::Java],
    servers: &[&["jdtls"]],
    compiled: true,
    start_seconds: 60,
    runtime_mb: 64,
    outermost_frame_first: false,
    entry: "Solution.java",
    program_entry: "Solution.java",
    program: Sample {
        starter: "import java.util.*;\n\npublic class Solution {\n    \
            public static void main(String[] args) {\n        \
            throw new UnsupportedOperationException(\"Not implemented\");\n    }\n}\n",
        solved: "import java.util.*;\n\npublic class Solution {\n    \
            public static void main(String[] args) {\n        \
            System.out.println(42);\n    }\n}\n",
    },
    unit: Some(UnitTests {
        frameworks: &[Framework::JUnit],
        framework_mb: 160,
        is_test: |name| name.ends_with("test.java"),
        test_name: |level| format!("Level{level}Test.java"),
        folder_marker: None,
        solution: Sample {
            starter: "import java.util.*;\n\npublic class Solution {\n    \
            public static int solve() {\n        \
            throw new UnsupportedOperationException(\"Not implemented\");\n    }\n}\n",
            solved: "import java.util.*;\n\npublic class Solution {\n    \
            public static int solve() {\n        return 42;\n    }\n}\n",
        },
        sample_call: "Solution.solve()",
    }),
    judge0: Judge0Language {
        id: 62,
        file: "Main.java",
        compiler_options: &["-encoding", "UTF-8", "-d", "."],
        empty_source: "//",
    },
};

pub const CLASSES: &str = ".greenroom/classes";
/// Where a source goes when it needs another name.
pub const RENAMED: &str = ".greenroom/renamed/";
/// For a JVM with a short life. Its own warnings would land in a program's output.
pub const QUICK: [&str; 7] = [
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Xlog:disable",
    "-Djava.io.tmpdir=.greenroom",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];
/// Compiles only what is really hot, and that quickly.
pub const LIGHT_JIT: [&str; 3] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:Tier3InvocationThreshold=2000",
    "-XX:Tier3MinInvocationThreshold=1000",
];

/// Compiled once, to show the JVM which of the compiler's classes are worth archiving.
const SAMPLE: &str = r#"import java.util.*;
class Sample {
    final Map<String, Integer> counts = new HashMap<>();
    long fill() {
        for (String key : List.of("a", "b")) counts.merge(key + 1, 1, Integer::sum);
        return counts.keySet().stream().filter(key -> !key.isEmpty()).count();
    }
}"#;

impl Definition for Java {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn program(&self, job: &mut Job, host: &dyn Host) -> Result<()> {
        let prebuilt = host.prebuilt(&prebuilt_compiler("javac", CLASSES, &[], host)?)?;
        let sources = sources_of(job, &[], host);
        job.build = vec![
            compiler(prebuilt.as_deref(), CLASSES, CLASSES, host)?
                .args(&job.compiler_flags)
                .args(&sources)
                .makes(CLASSES, &sources),
        ];
        let text = job.text(&job.entry);
        let before_main = &text[..text.find("void main").unwrap_or(text.len())];
        let main = top_level_classes(before_main).pop().unwrap_or("Main".into());
        let jvm = Step::new(&[&host.tool(Tool::Java)?, "-DONLINE_JUDGE=true"])
            .args(sizes(job))
            .args(QUICK);
        job.run = jvm.args(["-cp", CLASSES, &main]);
        Ok(())
    }

    /// The JVM gives bare names, and a file may have been renamed for its public class.
    fn runtime_file_name(&self, path: &str, text: &str) -> Option<String> {
        Some(file_name(path, text))
    }

    fn test_file(&self, test: &SampleTest) -> String {
        let SampleTest { level, camel_name, call, expected, .. } = test;
        format!(
            "import static org.junit.jupiter.api.Assertions.*;\n\n\
             import java.util.*;\nimport org.junit.jupiter.api.Test;\n\n\
             class Level{level}Test {{\n    @Test\n    \
             void {camel_name}() {{\n        assertEquals({expected}, {call});\n    }}\n}}\n"
        )
    }

    /// The host starts a class named `Main`, so a solution with another name gets one that calls it.
    fn adapt_to_judge0(&self, job: &Job, program: &mut HostedProgram) {
        program.files.retain(|path, _| !path.ends_with(".java"));
        let main = job.run.argv.last().map_or("Main", String::as_str);
        let sources = job.build.iter().flat_map(|step| &step.product).flat_map(|it| &it.inputs);
        for path in sources {
            let is_entry = *path == job.entry || path.contains(&format!("/{}/", job.entry));
            if is_entry && main == "Main" {
                program.own_name = base_name(path).into();
            } else {
                let name = format!("sources/{}", base_name(path));
                program.files.insert(name.clone(), job.text(path).as_bytes().into());
                program.compiler_options.push(name);
            }
        }
        if main != "Main" {
            program.source = format!(
                "public class Main {{ public static void main(String[] arguments) \
                 throws Throwable {{ {main}.main(arguments); }} }}"
            );
            program.own_name = "(launcher)".into();
        }
    }
}

/// The sizes of the heap and of the stack.
pub fn sizes(job: &Job) -> [String; 3] {
    [
        format!("-Xmx{}m", job.limits.memory_mb.max(16)),
        format!("-Xss{}m", job.limits.virtual_stack_mb()),
        // With reserved pages, the JVM takes five times a stack's size to report its overflow.
        "-XX:StackReservedPages=0".into(),
    ]
}

/// The files to compile. Each is given the name that it needs, and tests join the default package.
pub fn sources_of(job: &mut Job, tests: &[&str], host: &dyn Host) -> Vec<String> {
    let sources = host.sources(job, &[".java"], tests);
    let tidy = |path: String| {
        let original = job.text(&path);
        let is_package = |line: &str| line.trim_start().starts_with("package ");
        let text: String = (without_bom(&original).split_inclusive('\n'))
            .map(|line| match line.split_once(';') {
                Some((_, rest)) if is_package(line) && tests.contains(&path.as_str()) => rest,
                _ => line,
            })
            .collect();
        let name = file_name(&path, &text);
        job.files.insert(path.clone(), text.as_bytes().into());
        if path.rsplit('/').next() != Some(&name) {
            let renamed = format!("{RENAMED}{path}/{name}");
            job.files.insert(renamed.clone(), text.as_bytes().into());
            return renamed;
        }
        path
    };
    sources.into_iter().map(tidy).collect()
}

pub fn compiler(
    prebuilt: Option<&str>,
    class_path: &str,
    output: &str,
    host: &dyn Host,
) -> Result<Step> {
    let archive = prebuilt.map(|prebuilt| format!("-J-XX:SharedArchiveFile={prebuilt}/javac.jsa"));
    // Joining strings the modern way costs a short-lived JVM more than it saves.
    let flags = ["-proc:none", "-nowarn", "-XDstringConcat=inline", "-encoding", "UTF-8"];
    Ok(Step::new(&[&host.tool(Tool::Javac)?, "-cp", class_path, "-d", output])
        .args(QUICK.iter().chain(&LIGHT_JIT).map(|flag| format!("-J{flag}")))
        .args(flags)
        .args(archive))
}

/// A prebuilt folder that compiles some sources, and archives the compiler's classes as it does.
pub fn prebuilt_compiler(
    name: &'static str,
    class_path: &str,
    sources: &[(&str, &str)],
    host: &dyn Host,
) -> Result<Prebuilt> {
    let sources = sources.iter().chain(&[("Sample.java", SAMPLE)]);
    let files: Tree =
        sources.map(|(path, text)| (path.to_string(), text.as_bytes().into())).collect();
    let archiving = compiler(None, class_path, CLASSES, host)?;
    let steps = vec![archiving.args(["-J-XX:ArchiveClassesAtExit=javac.jsa"]).args(files.keys())];
    Ok(Prebuilt { name, files, steps, depends: Vec::new() })
}
