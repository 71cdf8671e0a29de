//! Go and Rust programs.

use anyhow::Result;

use super::Host;
use crate::runner::executor::{Job, Kit, Step};
use crate::toolchain::Tool;

pub const PROGRAM: &str = "./.greenroom/program";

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
/// also writes there, so where the kit's is read-only it gets one of its own, made of links.
const GO_SCRIPT: &str = r#"own="$PWD/.greenroom/cache"; export GOCACHE="${1:-$own}"
if [ -n "$1" ] && ! true 2>/dev/null >>"$1/README"; then
  GOCACHE="$own"; cp -Rs "$1" "$own" 2>/dev/null; rm -f "$own/trim.txt"
fi
shift; exec "$@""#;

pub fn go(job: &mut Job, host: &Host) -> Result<()> {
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
    let kit = host.kit(&Kit {
        name: "go",
        files: [("main.go".into(), GO_PACKAGES.as_bytes().into())].into(),
        steps: vec![build("").args(["main.go"])],
        depends: vec![go.clone()],
    })?;
    let cache = kit.map_or(String::new(), |kit| format!("{kit}/.greenroom/cache"));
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

pub fn rust(job: &mut Job, host: &Host) -> Result<()> {
    let flags = ["--edition=2021", "--crate-name=solution", "-Copt-level=2", "-Awarnings"];
    let build = Step::new(&[&host.tool(Tool::Rustc)?, &job.entry, "-o", PROGRAM]).args(flags);
    job.build = vec![build.args(&job.compiler_flags).makes(PROGRAM, job.files.keys())];
    job.run = Step::new(&[PROGRAM]).env("RUST_BACKTRACE", "0");
    Ok(())
}
