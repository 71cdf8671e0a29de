//! A disposable workspace with its own settings, data, cache and temporary folders.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::{BINARY, Terminal};

pub struct Workspace {
    scratch: tempfile::TempDir,
    root: PathBuf,
    cache: PathBuf,
}

#[derive(Debug)]
pub struct Output {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Workspace {
    pub fn new() -> Self {
        let scratch = tempfile::tempdir().unwrap();
        // The space and the accent keep every test honest about paths.
        let root = scratch.path().canonicalize().unwrap().join("my café");
        fs::create_dir_all(root.join("exercises")).unwrap();
        fs::create_dir(scratch.path().join("tmp")).unwrap();
        Self { cache: scratch.path().join("cache"), scratch, root }
    }

    /// Shares one lasting cache with other such workspaces, so that drivers are compiled only once.
    pub fn with_warm_cache() -> Self {
        Self { cache: Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"), ..Self::new() }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.root.join(relative)
    }

    /// A path outside the workspace. `config`, `data`, `cache` and `tmp` are the user's folders.
    pub fn outside(&self, relative: &str) -> PathBuf {
        self.scratch.path().join(relative)
    }

    pub fn write(&self, relative: impl AsRef<Path>, content: impl AsRef<[u8]>) -> &Self {
        let path = self.root.join(relative);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    /// Copies a folder of the source tree into the workspace, as the exercise `name`.
    pub fn copy_exercise(&self, folder: &str, name: &str) -> &Self {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
        let entries = walkdir::WalkDir::new(&folder).into_iter().map(Result::unwrap);
        for file in entries.filter(|entry| entry.file_type().is_file()) {
            let inside = file.path().strip_prefix(&folder).unwrap();
            let content = fs::read(file.path()).unwrap();
            self.write(Path::new("exercises").join(name).join(inside), content);
        }
        self
    }

    pub fn read(&self, relative: &str) -> String {
        fs::read_to_string(self.path(relative)).unwrap()
    }

    /// The JSON inside a bundle.
    pub fn unpacked(&self, bundle: &str) -> String {
        let file = fs::File::open(self.path(bundle)).unwrap();
        std::io::read_to_string(flate2::read::GzDecoder::new(file)).unwrap()
    }

    /// Writes the user's `config.toml`.
    pub fn configure(&self, settings: &str) -> &Self {
        self.write(self.outside("config/greenroom/config.toml"), settings)
    }

    /// A command that runs `program` in this workspace's environment.
    pub fn program(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(&self.root)
            .env("GREENROOM_WORKSPACE", &self.root)
            .env("XDG_CONFIG_HOME", self.outside("config"))
            .env("XDG_DATA_HOME", self.outside("data"))
            .env("XDG_CACHE_HOME", &self.cache)
            .env("TMPDIR", self.outside("tmp"))
            .env_remove("JUDGE0_URL")
            .env_remove("NO_COLOR")
            .stdin(Stdio::null());
        command
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = self.program(BINARY);
        command.args(args);
        command
    }

    /// The Node that `tests/all.sh` names, since the system's may be too old for Playwright.
    pub fn node_for_playwright(&self) -> Command {
        self.program(std::env::var_os("GREENROOM_TEST_NODE").unwrap_or("node".into()))
    }

    pub fn run(&self, args: &[&str]) -> Output {
        Output::of(&mut self.command(args))
    }

    /// Starts the binary on a 140×40 terminal.
    pub fn open(&self, args: &[&str]) -> Terminal {
        Terminal::spawn(&self.command(args), 140, 40)
    }
}

impl Output {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            code: output.status.code().unwrap_or(-1),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    pub fn exits(&self, code: i32) -> &Self {
        assert_eq!(self.code, code, "\n{}\n{}", self.stdout, self.stderr);
        self
    }

    /// Asserts that standard output holds `text`.
    #[track_caller]
    pub fn prints(&self, text: &str) -> &Self {
        assert!(self.stdout.contains(text), "no {text:?} in:\n{}", self.stdout);
        self
    }

    /// Asserts that standard error holds `text`.
    #[track_caller]
    pub fn complains(&self, text: &str) -> &Self {
        assert!(self.stderr.contains(text), "no {text:?} in:\n{}", self.stderr);
        self
    }

    /// Asserts that neither stream holds `text`.
    #[track_caller]
    pub fn never_says(&self, text: &str) -> &Self {
        let said = self.stdout.contains(text) || self.stderr.contains(text);
        assert!(!said, "{text:?} in:\n{}\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}
