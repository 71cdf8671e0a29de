//! Java: JUnit 5 and plain programs. All files are always compiled together, since a class holds
//! the constants and signatures of the others; time is won from the JVM's start instead.

use std::sync::LazyLock;

use anyhow::Result;
use regex_lite::Regex;

use super::{Adapter, Host};
use crate::runner::executor::{Job, Kit, Step, Tree};
use crate::text::without_bom;
use crate::toolchain::Tool;

const LAUNCHER: &str = include_str!("../../../assets/runners/GreenroomLauncher.java");
const MAIN: &str = "greenroom.GreenroomLauncher";
const CLASSES: &str = ".greenroom/classes";
/// For a JVM with a short life. Its own warnings would land in a program's output.
const QUICK: [&str; 6] = [
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Xlog:disable",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];
const LIGHT_JIT: &str = "-XX:TieredStopAtLevel=1";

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
        let jvm = Step::new(&[&java, LIGHT_JIT, "-ea"]).args(QUICK);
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

        let mut sources = sources_of(job, tests, host);
        sources.extend(kit.is_none().then(|| job.support("GreenroomLauncher.java", LAUNCHER)));
        job.build = vec![compile(kit.as_deref(), &junit, &sources, host)?];
        let (archive, launcher) = match &kit {
            Some(kit) => {
                (format!("-XX:SharedArchiveFile={kit}/junit.jsa"), format!("{kit}/launcher.jar"))
            }
            None => ("-Xshare:auto".into(), CLASSES.into()),
        };
        let classes = tests.iter().flat_map(|path| top_level_classes(&job.text(path)));
        job.run = (jvm.args([archive, heap(job)]))
            .args(["-cp", &format!("{junit}:{launcher}"), MAIN, CLASSES])
            .args(classes);
        Ok(())
    }
}

pub fn program(job: &mut Job, host: &Host) -> Result<()> {
    let kit = host.kit(&compiler_kit("javac", CLASSES, &[], host)?)?;
    let sources = sources_of(job, &[], host);
    job.build = vec![compile(kit.as_deref(), CLASSES, &sources, host)?];
    let text = job.text(&job.entry);
    let before_main = &text[..text.find("void main").unwrap_or(text.len())];
    let main = top_level_classes(before_main).pop().unwrap_or("Main".into());
    let jvm = Step::new(&[&host.tool(Tool::Java)?, "-Xss64m", &heap(job)]).args(QUICK);
    job.run = jvm.args(["-cp", CLASSES, &main]);
    Ok(())
}

/// The name that the compiler insists on for a file: that of its public class, if it has one.
pub fn file_name(path: &str, text: &str) -> String {
    let public = declarations(text).into_iter().find(|(_, public)| *public);
    public
        .map_or_else(|| path.rsplit('/').next().unwrap_or(path).into(), |(name, _)| name + ".java")
}

fn heap(job: &Job) -> String {
    format!("-Xmx{}m", job.limits.memory_mb.max(16))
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
            return job.support(&format!("{path}.d/{name}"), &text);
        }
        path
    };
    sources.into_iter().map(tidy).collect()
}

fn compiler(archive: Option<String>, class_path: &str, host: &Host) -> Result<Step> {
    let flags = QUICK.into_iter().chain([LIGHT_JIT]).chain(archive.as_deref());
    Ok(Step::new(&[&host.tool(Tool::Javac)?]).args(flags.map(|flag| format!("-J{flag}"))).args([
        "-proc:none",
        "-nowarn",
        "-encoding",
        "UTF-8",
        "-cp",
        class_path,
        "-d",
        CLASSES,
    ]))
}

fn compile(kit: Option<&str>, class_path: &str, sources: &[String], host: &Host) -> Result<Step> {
    let archive = kit.map(|kit| format!("-XX:SharedArchiveFile={kit}/javac.jsa"));
    let installed = class_path.starts_with('/').then_some(class_path);
    let inputs = sources.iter().map(String::as_str).chain(installed);
    Ok(compiler(archive, class_path, host)?.args(sources).makes(CLASSES, inputs))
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
    let archive = Some("-XX:ArchiveClassesAtExit=javac.jsa".into());
    let steps = vec![compiler(archive, class_path, host)?.args(files.keys())];
    Ok(Kit { name, files, steps, depends: Vec::new() })
}

/// The full names of the types that a file declares outside any other.
fn top_level_classes(text: &str) -> Vec<String> {
    let package =
        text.lines().find_map(|line| line.trim().strip_prefix("package ")?.split_once(';'));
    let prefix = package.map_or(String::new(), |(name, _)| format!("{}.", name.trim()));
    declarations(text).into_iter().map(|(name, _)| format!("{prefix}{name}")).collect()
}

/// The top-level types in a file, and whether each is public.
fn declarations(text: &str) -> Vec<(String, bool)> {
    static TOKEN: LazyLock<Option<Regex>> = LazyLock::new(|| {
        Regex::new(r#"(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[{}]|[^\s{}()<;,"'/]+"#).ok()
    });
    let (mut found, mut depth, mut public, mut declaring) = (Vec::new(), 0, false, false);
    for token in TOKEN.iter().flat_map(|token| token.find_iter(text)) {
        match token.as_str() {
            "{" => depth += 1,
            "}" => depth -= 1,
            word if depth != 0 || word.starts_with('/') => {}
            "public" => public = true,
            "class" | "interface" | "enum" | "record" => declaring = true,
            name if std::mem::take(&mut declaring) => {
                found.push((name.into(), std::mem::take(&mut public)))
            }
            _ => {}
        }
    }
    found
}
