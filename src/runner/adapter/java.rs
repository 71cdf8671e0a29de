//! Java: JUnit 5 and plain programs. Time is won by archiving the JVM's classes, and by keeping
//! compiled tests for as long as only the solution's method bodies change.

use anyhow::Result;

use super::java_source::{file_name, interface, top_level_classes};
use super::{Adapter, Host};
use crate::exercise::Group;
use crate::runner::executor::{Job, Kit, Step, Tree};
use crate::text::without_bom;
use crate::toolchain::Tool;

const LAUNCHER: &str = include_str!("../../../assets/runners/GreenroomLauncher.java");
const MAIN: &str = "greenroom.GreenroomLauncher";
const CLASSES: &str = ".greenroom/classes";
const SUITE: &str = ".greenroom/suite";
/// Where a source goes when it needs another name.
const RENAMED: &str = ".greenroom/renamed/";
/// For a JVM with a short life. Its own warnings would land in a program's output.
const QUICK: [&str; 7] = [
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Xlog:disable",
    "-Djava.io.tmpdir=.greenroom",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];
/// Compiles only what is really hot, and that quickly.
const LIGHT_JIT: [&str; 3] = [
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

/// Run once, to do the same for JUnit's.
const SAMPLE_TEST: &str = r#"import org.junit.jupiter.api.*;
class SampleTest {
    @BeforeEach void prepare() {}
    @Test void passes() { Assertions.assertEquals(2, new Sample().fill()); }
    @Test void fails() { Assertions.assertEquals("a", "b"); }
}"#;

pub struct JUnit;

impl Adapter for JUnit {
    fn plan(&self, job: &mut Job, tests: &[&str], host: &Host) -> Result<()> {
        let (java, junit) = (host.tool(Tool::Java)?, host.tool(Tool::JUnit)?);
        let jvm = Step::new(&[&java, "-ea"]).args(QUICK).args(LIGHT_JIT);
        let sources = [("GreenroomLauncher.java", LAUNCHER), ("SampleTest.java", SAMPLE_TEST)];
        let mut kit = compiler_kit("junit", &junit, &sources, host)?;
        kit.depends.push(junit.clone());
        kit.steps.extend([
            Step::new(&[&java, "-m", "jdk.jartool/sun.tools.jar.Main", "cf", "launcher.jar"])
                .args(["-C", CLASSES, "greenroom"]),
            // The archive remembers the jar's path, which must be the one that later runs use.
            Step::new(&[
                "/bin/sh",
                "-c",
                r#"exec "$@" "$0:$PWD/launcher.jar" $MAIN 3>/dev/null"#,
                &junit,
            ])
            .args(&jvm.argv)
            .args(["-XX:ArchiveClassesAtExit=junit.jsa", "-cp"])
            .env("MAIN", format!("{MAIN} {CLASSES} SampleTest")),
        ]);
        let kit = host.kit(&kit)?;

        let is_test = |path: &String| Group::of_path(path.trim_start_matches(RENAMED)).is_some();
        let (mut suite, solution): (Vec<_>, Vec<_>) =
            sources_of(job, tests, host).into_iter().partition(is_test);
        suite.extend(kit.is_none().then(|| job.support("GreenroomLauncher.java", LAUNCHER)));
        let declared: Vec<_> = solution.iter().map(|path| interface(&job.text(path))).collect();
        let declared = job.support("interface.txt", &declared.join("\0"));
        let compile_suite = compiler(kit.as_deref(), &format!("{junit}:{CLASSES}"), SUITE, host)?;
        job.build = vec![
            compiler(kit.as_deref(), CLASSES, CLASSES, host)?
                .args(&job.compiler_flags)
                .args(&solution)
                .makes(CLASSES, &solution),
            compile_suite
                .args(&job.compiler_flags)
                .args(&suite)
                .makes(SUITE, suite.iter().chain([&declared, &junit])),
        ];
        let (archive, launcher) = match &kit {
            Some(kit) => {
                (format!("-XX:SharedArchiveFile={kit}/junit.jsa"), format!("{kit}/launcher.jar"))
            }
            None => ("-Xshare:auto".into(), format!("{SUITE}:{CLASSES}")),
        };
        let classes = tests.iter().flat_map(|path| top_level_classes(&job.text(path)));
        job.run = (jvm.args([archive]).args(sizes(job)))
            .args(["-cp", &format!("{junit}:{launcher}"), MAIN, &format!("{SUITE}:{CLASSES}")])
            .args(classes);
        job.run.waits = true;
        Ok(())
    }
}

pub fn program(job: &mut Job, host: &Host) -> Result<()> {
    let kit = host.kit(&compiler_kit("javac", CLASSES, &[], host)?)?;
    let sources = sources_of(job, &[], host);
    job.build = vec![
        compiler(kit.as_deref(), CLASSES, CLASSES, host)?
            .args(&job.compiler_flags)
            .args(&sources)
            .makes(CLASSES, &sources),
    ];
    let text = job.text(&job.entry);
    let before_main = &text[..text.find("void main").unwrap_or(text.len())];
    let main = top_level_classes(before_main).pop().unwrap_or("Main".into());
    let jvm =
        Step::new(&[&host.tool(Tool::Java)?, "-DONLINE_JUDGE=true"]).args(sizes(job)).args(QUICK);
    job.run = jvm.args(["-cp", CLASSES, &main]);
    Ok(())
}

/// The sizes of the heap and of the stack.
fn sizes(job: &Job) -> [String; 3] {
    [
        format!("-Xmx{}m", job.limits.memory_mb.max(16)),
        format!("-Xss{}m", job.limits.virtual_stack_mb()),
        // With reserved pages, the JVM takes five times a stack's size to report its overflow.
        "-XX:StackReservedPages=0".into(),
    ]
}

/// The files to compile. Each is given the name that it needs, and tests join the default package.
fn sources_of(job: &mut Job, tests: &[&str], host: &Host) -> Vec<String> {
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

fn compiler(kit: Option<&str>, class_path: &str, output: &str, host: &Host) -> Result<Step> {
    let archive = kit.map(|kit| format!("-J-XX:SharedArchiveFile={kit}/javac.jsa"));
    // Joining strings the modern way costs a short-lived JVM more than it saves.
    let flags = ["-proc:none", "-nowarn", "-XDstringConcat=inline", "-encoding", "UTF-8"];
    Ok(Step::new(&[&host.tool(Tool::Javac)?, "-cp", class_path, "-d", output])
        .args(QUICK.iter().chain(&LIGHT_JIT).map(|flag| format!("-J{flag}")))
        .args(flags)
        .args(archive))
}

/// A kit that compiles some sources, and archives the compiler's classes as it does.
fn compiler_kit(
    name: &'static str,
    class_path: &str,
    sources: &[(&str, &str)],
    host: &Host,
) -> Result<Kit> {
    let sources = sources.iter().chain(&[("Sample.java", SAMPLE)]);
    let files: Tree =
        sources.map(|(path, text)| (path.to_string(), text.as_bytes().into())).collect();
    let archiving = compiler(None, class_path, CLASSES, host)?;
    let steps = vec![archiving.args(["-J-XX:ArchiveClassesAtExit=javac.jsa"]).args(files.keys())];
    Ok(Kit { name, files, steps, depends: Vec::new() })
}
