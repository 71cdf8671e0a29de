//! Go.

use anyhow::Result;

use super::definition::{Definition, Host, HostedProgram, base_name};
use super::facts::{Facts, Judge0Language, Sample};
use super::job::{Job, PROGRAM, Prebuilt, Step};
use super::tool::Tool;

pub struct Go;

const FACTS: Facts = Facts {
    title: "Go",
    extensions: &["go"],
    line_comment: "//",
    indented_blocks: false,
    keywords:
        "break case chan const continue default defer else fallthrough false for func go goto if
            import interface map nil package range return select struct switch true type var",
    tools: &[Tool::Go],
    servers: &[&["gopls"]],
    compiled: true,
    start_seconds: 60,
    runtime_mb: 8,
    outermost_frame_first: false,
    entry: "solution.go",
    program_entry: "main.go",
    program: Sample {
        starter: "package main\n\nfunc main() {\n\tpanic(\"not implemented\")\n}\n",
        solved: "package main\n\nimport \"fmt\"\n\nfunc main() {\n\tfmt.Println(42)\n}\n",
    },
    unit: None,
    // The host runs `./main`, and Go would name the program after the first of its files.
    judge0: Judge0Language {
        id: 60,
        file: "main.go",
        compiler_options: &["-o", "main"],
        empty_source: "//",
    },
};

const GO_PACKAGES: &str = r#"package main
import (_ "bufio"; _ "container/heap"; _ "container/list"; _ "fmt"; _ "math/big"; _ "regexp"; _ "runtime/debug"; _ "sort")
func main() {}
"#;

/// Makes Go report an endless recursion itself, before the limit on memory ends it.
const GO_STACK: &str = r#"package main
import greenroomDebug "runtime/debug"
func init() { greenroomDebug.SetMaxStack(BYTES) }
"#;

/// Go wants an absolute path for its cache, which only the shell can give on every executor. It
/// also writes there, so where the prebuilt one is read-only it gets one of its own, made of links.
const GO_SCRIPT: &str = r#"own="$PWD/.greenroom/cache"; export GOCACHE="${1:-$own}"
if [ -n "$1" ] && ! true 2>/dev/null >>"$1/README"; then
  GOCACHE="$own"; cp -Rs "$1" "$own" 2>/dev/null; rm -f "$own/trim.txt"
fi
shift; exec "$@""#;

impl Definition for Go {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn program(&self, job: &mut Job, host: &dyn Host) -> Result<()> {
        let go = host.tool(Tool::Go)?;
        let build = |cache: &str| {
            Step::new(&[
                "/bin/sh",
                "-c",
                GO_SCRIPT,
                "sh",
                cache,
                &go,
                "build",
                "-trimpath",
                "-o",
                PROGRAM,
            ])
            .env("CGO_ENABLED", "0")
            .env("GO111MODULE", "off")
            .env("GOFLAGS", "")
            .env("GOTOOLCHAIN", "local")
        };
        // Recent versions compile the standard library on first use, which takes seconds.
        let prebuilt = host.prebuilt(&Prebuilt {
            name: "go",
            files: [("main.go".into(), GO_PACKAGES.as_bytes().into())].into(),
            steps: vec![build("").args(["main.go"])],
            depends: vec![go.clone()],
        })?;
        let cache =
            prebuilt.map_or(String::new(), |prebuilt| format!("{prebuilt}/.greenroom/cache"));
        let folder = |path: &str| path.rsplit_once('/').map(|(folder, _)| folder.to_owned());
        // A stack doubles as it grows, so the last one that fits is half of the memory.
        let stack = GO_STACK.replace("BYTES", &((job.limits.memory_mb << 20) / 2).to_string());
        let beside = folder(&job.entry).map_or(String::new(), |folder| folder + "/");
        job.files.insert(format!("{beside}greenroom_stack.go"), stack.as_bytes().into());
        let mut sources = host.sources(job, &[".go"], &[]);
        sources.retain(|path| folder(path) == folder(&job.entry) && !path.ends_with("_test.go"));
        let build = build(&cache).args(&job.compiler_flags).args(sources);
        job.build = vec![build.makes(PROGRAM, job.files.keys().chain([&go]))];
        job.run = Step::new(&[PROGRAM]).env("GOMEMLIMIT", format!("{}MiB", job.limits.memory_mb));
        Ok(())
    }

    fn adapt_to_judge0(&self, job: &Job, program: &mut HostedProgram) {
        let folder = &job.entry[..job.entry.len() - base_name(&job.entry).len()];
        let others = job.files.keys().filter(|path| **path != job.entry);
        let beside = others.filter_map(|path| path.strip_prefix(folder));
        let is_source = |name: &&str| {
            name.ends_with(".go") && !name.ends_with("_test.go") && !name.contains('/')
        };
        program.compiler_options.extend(beside.filter(is_source).map(String::from));
    }
}
