//! JUnit 5. Compiled tests are kept for as long as only the solution's method bodies change.

use anyhow::Result;

use super::adapter::Adapter;
use crate::language::java::{
    CLASSES, LIGHT_JIT, QUICK, RENAMED, compiler, interface, prebuilt_compiler, sizes, sources_of,
    top_level_classes,
};
use crate::language::{Host, Job, Step, Tool};
use crate::problem::Group;

const LAUNCHER: &str = include_str!("../../../assets/runners/GreenroomLauncher.java");
const MAIN: &str = "greenroom.GreenroomLauncher";
const SUITE: &str = ".greenroom/suite";

/// Run once, to show the JVM which of JUnit's classes are worth archiving.
const SAMPLE_TEST: &str = r#"import org.junit.jupiter.api.*;
class SampleTest {
    @BeforeEach void prepare() {}
    @Test void passes() { Assertions.assertEquals(2, new Sample().fill()); }
    @Test void fails() { Assertions.assertEquals("a", "b"); }
}"#;

pub struct JUnit;

impl Adapter for JUnit {
    fn plan(&self, job: &mut Job, tests: &[&str], host: &dyn Host) -> Result<()> {
        let (java, junit) = (host.tool(Tool::Java)?, host.tool(Tool::JUnit)?);
        let jvm = Step::new(&[&java, "-ea"]).args(QUICK).args(LIGHT_JIT);
        let sources = [("GreenroomLauncher.java", LAUNCHER), ("SampleTest.java", SAMPLE_TEST)];
        let mut prebuilt = prebuilt_compiler("junit", &junit, &sources, host)?;
        prebuilt.depends.push(junit.clone());
        prebuilt.steps.extend([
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
        let prebuilt = host.prebuilt(&prebuilt)?;

        let is_test = |path: &String| Group::of_path(path.trim_start_matches(RENAMED)).is_some();
        let (mut suite, solution): (Vec<_>, Vec<_>) =
            sources_of(job, tests, host).into_iter().partition(is_test);
        suite.extend(prebuilt.is_none().then(|| job.support("GreenroomLauncher.java", LAUNCHER)));
        let declared: Vec<_> = solution.iter().map(|path| interface(&job.text(path))).collect();
        let declared = job.support("interface.txt", &declared.join("\0"));
        let compile_suite =
            compiler(prebuilt.as_deref(), &format!("{junit}:{CLASSES}"), SUITE, host)?;
        job.build = vec![
            compiler(prebuilt.as_deref(), CLASSES, CLASSES, host)?
                .args(&job.compiler_flags)
                .args(&solution)
                .makes(CLASSES, &solution),
            compile_suite
                .args(&job.compiler_flags)
                .args(&suite)
                .makes(SUITE, suite.iter().chain([&declared, &junit])),
        ];
        let (archive, launcher) = match &prebuilt {
            Some(prebuilt) => (
                format!("-XX:SharedArchiveFile={prebuilt}/junit.jsa"),
                format!("{prebuilt}/launcher.jar"),
            ),
            None => ("-Xshare:auto".into(), format!("{SUITE}:{CLASSES}")),
        };
        let classes = tests.iter().flat_map(|path| top_level_classes(&job.text(path)));
        job.run = (jvm.args([archive]).args(sizes(job)))
            .args(["-cp", &format!("{junit}:{launcher}"), MAIN, &format!("{SUITE}:{CLASSES}")])
            .args(classes);
        // Without a prebuilt launcher, the JVM has nothing to start until the suite is compiled.
        job.run.waits = prebuilt.is_some();
        Ok(())
    }
}
