//! Every framework and every language of I/O mode, against the same kinds of solution.

mod comparison;
mod contests;
mod conventions;
mod io;
mod python_harness;
mod samples;
mod tools;
mod unit;

use serde_json::Value;

use crate::support::{Output, Workspace};

/// Function bodies in one language, each of a kind that the runner must tell apart.
struct Faults {
    throws: &'static str,
    crashes: &'static str,
    exits: &'static str,
    loops: &'static str,
    hogs: &'static str,
}

const PYTHON: Faults = Faults {
    throws: "raise ValueError('boom')",
    crashes: "import os; os.abort()",
    exits: "import os; os._exit(0)",
    loops: "any(iter(bool, True))",
    hogs: "[b'x' * 2**20 + bytes(n) for n in range(3000)]",
};

const NODE: Faults = Faults {
    throws: "throw new Error('boom');",
    crashes: "process.kill(process.pid, 'SIGSEGV'); for (;;) {}",
    exits: "process.exit(0);",
    loops: "for (;;) {}",
    hogs: "const all = []; for (;;) all.push(Buffer.alloc(1 << 20, 1));",
};

const PHP: Faults = Faults {
    throws: "throw new Exception('boom');",
    crashes: "exec('kill -SEGV ' . getmypid()); for (;;) {}",
    exits: "exit(0);",
    loops: "for (;;) {}",
    hogs: "for (;;) $all[] = str_repeat('x', 1 << 20);",
};

const JAVA: Faults = Faults {
    throws: "if (true) throw new IllegalStateException(\"boom\");",
    crashes: "Runtime.getRuntime().halt(134);",
    exits: "System.exit(0);",
    loops: "while (a == a) {}",
    hogs: "var all = new java.util.ArrayList<byte[]>(); while (a == a) all.add(new byte[1 << 20]);",
};

const CPP: Faults = Faults {
    throws: "throw std::runtime_error(\"boom\");",
    crashes: "*(volatile int*)nullptr = 1;",
    exits: "std::exit(0);",
    loops: "for (volatile int spin = 0;; spin = 1) {}",
    hogs: "for (;;) for (volatile char *c = new char[1 << 20], *end = c + (1 << 20); c < end; c += 4096) *c = 1;",
};

/// An exercise named `x`, scaffolded by `new`.
struct Exercise {
    workspace: Workspace,
    manifest: String,
}

impl Exercise {
    fn new(language: &str, mode: &str) -> Self {
        let workspace = Workspace::new();
        workspace.run(&["new", "x", "--language", language, "--mode", mode, "--blank"]).exits(0);
        // These tests are about the comparison that an exercise gets when it names none.
        let manifest =
            workspace.read("exercises/x/exercise.toml").replace("compare = \"lines\"", "");
        workspace.write("exercises/x/exercise.toml", &manifest);
        Self { manifest, workspace }
    }

    fn write(&self, path: &str, text: impl AsRef<[u8]>) -> &Self {
        self.workspace.write(format!("exercises/x/{path}"), text);
        self
    }

    /// Writes the scaffold's manifest with these lines added or replaced.
    fn configure(&self, settings: &str) -> &Self {
        let key = |line: &str| line.split(' ').next().map(String::from);
        let kept =
            self.manifest.lines().filter(|line| !settings.lines().any(|new| key(new) == key(line)));
        self.write("exercise.toml", kept.chain([settings]).collect::<Vec<_>>().join("\n"))
    }

    fn on(&self, command: &str, options: &[&str]) -> Output {
        self.workspace.run(&[&[command, "x", "--timeout", "300"], options].concat())
    }

    /// The public group of a run of level 1 that ends with `code`.
    #[track_caller]
    fn public(&self, code: i32) -> Value {
        self.on("run", &["--level", "1", "--json"]).exits(code).json()["groups"]["public"].clone()
    }
}

/// The file and line that Enter would jump to.
fn place(problem: &Value) -> String {
    let frame = problem["frames"].as_array().and_then(|frames| frames.last());
    let location = &frame.unwrap_or_else(|| panic!("no frames in {problem}"))["location"];
    format!("{}:{}", location["file"].as_str().unwrap(), location["line"])
}
