//! Exercism's exercise folders, as its client downloads them and as a track's repository has them.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use regex_lite::Regex;
use serde::Deserialize;
use walkdir::WalkDir;

use super::draft::title;
use super::{Draft, NO_HIDDEN_SUITE, relocated};
use crate::exercise::Manifest;
use crate::exercise::layout::{REFERENCE, check_path, is_clutter};
use crate::language::{Framework, Language, Mode};
use crate::problem::{Group, Level};
use crate::system::names_in;
use crate::text::without_bom;

const MAX_FILES: usize = 500;
const MAX_BYTES: u64 = 32 << 20;
const MINUTES: u32 = 30;
/// What Exercism's own test runners allow.
const TIME_LIMIT_MS: u64 = 20_000;

const OWN_FOLDERS: [&str; 3] = [".meta", ".docs", ".exercism"];
const CONFIGS: [&str; 2] = [".meta/config.json", ".exercism/config.json"];
const INSTRUCTIONS: [&str; 4] = [
    ".docs/introduction.md",
    ".docs/introduction.append.md",
    ".docs/instructions.md",
    ".docs/instructions.append.md",
];
/// The endings of test files' names, and what the solution's name has in their place.
const TEST_ENDINGS: [(&str, &str); 6] = [
    ("_test.py", ".py"),
    (".spec.js", ".js"),
    (".test.js", ".js"),
    (".test.ts", ".ts"),
    (".spec.ts", ".ts"),
    ("Test.php", ".php"),
];
/// What only the track's own tools read.
const TOOLING: &str = r"(?i)^(\.|__typetests__/|(readme|help|hints)\.md$|(package|tsconfig|composer)\b.*\.json$|test-runner\.|phpunit\.|[\w-]+\.config\.[cm]?js$|[\w-]+[.-]lock(\.yaml)?$)";

/// An exercise's files, by path.
pub struct Folder(pub BTreeMap<String, Vec<u8>>);

#[derive(Default, Deserialize)]
#[serde(default)]
struct Config {
    blurb: String,
    files: Roles,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Roles {
    solution: Vec<String>,
    test: Vec<String>,
    #[serde(alias = "exemplar")]
    example: Vec<String>,
}

/// Whether a folder has Exercism's own files, or a test file beside its solution.
pub fn is_exercise(dir: &Path) -> bool {
    let mut solutions = names_in(dir).filter_map(|name| solution_of(&name));
    CONFIGS.iter().any(|config| dir.join(config).is_file())
        || solutions.any(|solution| dir.join(solution).is_file())
}

pub fn read(dir: &Path) -> Result<Draft> {
    let dir = dir.canonicalize()?;
    let entries = WalkDir::new(&dir).min_depth(1).into_iter().filter_entry(|entry| {
        let name = &*entry.file_name().to_string_lossy();
        OWN_FOLDERS.contains(&name) || !(is_clutter(name) || name == "vendor")
    });
    let (mut files, mut bytes) = (BTreeMap::new(), 0);
    // Links are not followed, so nothing outside the folder is ever copied.
    for entry in entries {
        let entry = entry?;
        if entry.file_type().is_file() {
            bytes += entry.metadata()?.len();
            ensure!(
                files.len() < MAX_FILES && bytes <= MAX_BYTES,
                "it holds over {MAX_FILES} files or {} MB; name the folder of one exercise",
                MAX_BYTES >> 20
            );
            let path = entry.path().strip_prefix(&dir)?.to_string_lossy().into_owned();
            let content = std::fs::read(entry.path()).with_context(|| path.clone())?;
            files.insert(path, content);
        }
    }
    Folder(files).draft(&dir.file_name().unwrap_or_default().to_string_lossy())
}

impl Folder {
    pub fn draft(&self, name: &str) -> Result<Draft> {
        let Config { blurb, files: roles } = self.config()?;
        let tests: Vec<_> = roles.test.iter().filter(|path| solution_of(path).is_some()).collect();
        let (Some((entry, others)), false) = (roles.solution.split_first(), tests.is_empty())
        else {
            return Err(anyhow!(
                "it is not an Exercism exercise in Python, JavaScript, TypeScript or PHP; \
                 name a folder that holds a solution file and its tests"
            ));
        };
        let language = Language::of_path(entry).context("its solution's language is unknown")?;
        let texts = tests.iter().map(|path| self.text(path)).collect::<Result<Vec<_>>>()?;
        let usual = Manifest::new(language, Mode::Unit);
        // Most of the Python track needs nothing beyond the standard library.
        let needs_pytest = |test: &&str| test.contains("pytest") || !test.contains("unittest");
        let pytest = language == Language::Python && texts.iter().any(needs_pytest);
        let manifest = Manifest {
            title: title(name),
            summary: blurb,
            framework: if pytest { Some(Framework::Pytest) } else { usual.framework },
            entry: entry.clone(),
            files: others.to_vec(),
            time_limit_ms: Some(TIME_LIMIT_MS),
            duration_minutes: MINUTES,
            ..usual
        };

        let mut draft = Draft::new(name.into(), &manifest, self.spec(&manifest.title)?)?;
        let starter = roles.solution.iter().map(|path| Ok((path.as_str(), self.text(path)?)));
        draft.add_solution(&starter.collect::<Result<Vec<_>>>()?)?;
        draft.notes.push(format!("Exercism exercises have no hidden suite: {NO_HIDDEN_SUITE}"));
        for (index, (path, text)) in tests.iter().zip(texts).enumerate() {
            let text = relocated(&enable_tests(text)?, &manifest);
            if text.contains(".skip(") {
                draft.notes.push(format!("tests that {path} marks as optional stay skipped"));
            }
            let name = match index {
                0 => manifest.test_name(Level::FIRST),
                _ => manifest.test_name(Level::FIRST).replacen('1', &format!("1_{}", index + 1), 1),
            };
            draft.add(&format!("{}/{name}", Group::Public.folder()), text)?;
        }
        // Helpers and data stay beside the solution, where both it and the tests look for them.
        let tooling = Regex::new(TOOLING)?;
        for (path, content) in &self.0 {
            if !(tooling.is_match(path) || tests.contains(&path) || roles.solution.contains(path)) {
                draft.add(path, &**content)?;
            }
        }
        self.add_reference(&roles, &mut draft)?;
        Ok(draft)
    }

    /// The config, with missing file lists filled in from the track's naming conventions.
    fn config(&self) -> Result<Config> {
        let mut config = match CONFIGS.into_iter().find(|path| self.0.contains_key(*path)) {
            Some(path) => serde_json::from_str(without_bom(self.text(path)?)).context(path)?,
            None => Config::default(),
        };
        let roles = &mut config.files;
        for paths in [&mut roles.solution, &mut roles.test, &mut roles.example] {
            let mut seen = HashSet::new();
            paths.retain(|path| seen.insert(path.clone()));
        }
        if roles.solution.is_empty() || roles.test.is_empty() {
            let pairs = (self.0.keys().filter(|path| !path.contains('/')))
                .filter_map(|test| Some((test.clone(), solution_of(test)?)));
            (roles.test, roles.solution) = pairs.filter(|it| self.0.contains_key(&it.1)).unzip();
        }
        (roles.solution.iter().chain(&roles.test).chain(&roles.example))
            .try_for_each(|path| check_path(path))?;
        Ok(config)
    }

    fn spec(&self, title: &str) -> Result<String> {
        let parts = INSTRUCTIONS.into_iter().filter(|path| self.0.contains_key(*path));
        let parts =
            parts.map(|path| self.text(path).map(convert_markdown)).collect::<Result<Vec<_>>>()?;
        if !parts.is_empty() {
            return Ok(format!("# {title}\n\n{}", parts.join("\n")));
        }
        let readme = self.0.keys().find(|path| path.eq_ignore_ascii_case("README.md"));
        let readme = readme.context("it has neither README.md nor .docs/instructions.md")?;
        let readme = convert_markdown(self.text(readme)?);
        // Its first heading is the title, and goes back to the first rank.
        Ok(readme.strip_prefix('#').unwrap_or(&readme).into())
    }

    fn add_reference(&self, roles: &Roles, draft: &mut Draft) -> Result<()> {
        // A download lists the example, but does not bring it.
        let present = roles.example.iter().filter(|path| self.0.contains_key(*path));
        for (example, in_order) in present.zip(&roles.solution) {
            let same_name = roles.solution.iter().find(|own| example.ends_with(&format!("/{own}")));
            // The example moves up a folder, to where the files that it imports are.
            let text = self.text(example)?.replace("from '../", "from './");
            draft.add(&format!("{REFERENCE}/{}", same_name.unwrap_or(in_order)), text)?;
        }
        if let Some(hints) = [".docs/hints.md", "HINTS.md"].iter().find_map(|it| self.0.get(*it)) {
            draft.add(&format!("{REFERENCE}/hints.md"), &**hints)?;
        }
        Ok(())
    }

    fn text(&self, path: &str) -> Result<&str> {
        let bytes = self.0.get(path).with_context(|| format!("{path} is missing, or is a link"))?;
        str::from_utf8(bytes).map_err(|_| anyhow!("{path} is not UTF-8 text; save it as UTF-8"))
    }
}

/// The name of the file that a test file tests; `None` if it is no test file.
fn solution_of(test: &str) -> Option<String> {
    (TEST_ENDINGS.iter())
        .find_map(|(ending, extension)| Some(format!("{}{extension}", test.strip_suffix(ending)?)))
}

/// Tracks ship all but the first test switched off, for the student to switch on one by one.
fn enable_tests(test: &str) -> Result<String> {
    let rewrites = [
        (r"(?m)(^|[^\w.$])x(it|test|describe)(\s*[(.])", "$1$2$3"),
        (r"\$this->markTestSkipped\(\);", ""),
        // PHPUnit 9 reads only the comment, and 12 only the attribute.
        (r#"#\[DataProvider\(['"](\w+)['"]\)\]"#, "/** @dataProvider $1 */ $0"),
    ];
    rewrites.into_iter().try_fold(test.to_owned(), |text, (pattern, replacement)| {
        Ok(Regex::new(pattern)?.replace_all(&text, replacement).into())
    })
}

/// Lowers first-rank headings, and turns Exercism's fenced notes into quotations.
fn convert_markdown(markdown: &str) -> String {
    let (mut lines, mut note, mut in_code) = (String::new(), None, false);
    for line in without_bom(markdown).lines() {
        let opened = line
            .split_once("exercism/")
            .filter(|(fence, _)| fence.len() >= 3 && fence.chars().all(|c| c == '~' || c == '`'));
        if let Some((fence, kind)) = opened {
            note = Some(fence);
            lines += &format!("> **{}**\n>\n", title(kind.trim()));
        } else if note == Some(line.trim_end()) {
            note = None;
            lines.push('\n');
        } else {
            in_code ^= line.trim_start().starts_with("```");
            let quote = if note.is_some() { "> " } else { "" };
            let rank = if !in_code && line.starts_with("# ") { "#" } else { "" };
            lines += &format!("{quote}{rank}{line}\n");
        }
    }
    lines
}
