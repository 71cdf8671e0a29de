//! Kattis problem packages, in the legacy format and its successor.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use regex_lite::Regex;
use walkdir::WalkDir;
use yaml_rust2::{Yaml, YamlLoader};

use super::companion::sample;
use super::draft::{Draft, slug, title};
use super::latex;
use crate::exercise::layout::{REFERENCE, is_clutter, stays_inside};
use crate::exercise::{CheckerProtocol, Compare, Manifest};
use crate::language::{Language, Mode};
use crate::ordering::IntoMap;
use crate::problem::Group;
use crate::text::{escape_markdown, plural, without_bom};

pub const CONFIG: &str = "problem.yaml";
const MAX_FILES: usize = 4000;
const MAX_BYTES: u64 = 200 << 20;
const MAX_CONFIG_BYTES: usize = 16 << 10;
const MAX_ALIASES: usize = 20;
const USUAL_MEMORY_MB: f64 = 2048.0;
const MINUTES: u32 = 30;
const DEFAULT_VALIDATOR: &str = include_str!("../../assets/import/default_validator.py");
const STATEMENTS: [&str; 2] = ["statement/", "problem_statement/"];
const VALIDATORS: [&str; 2] = ["output_validator/", "output_validators/"];
const WRONG: [&str; 5] =
    ["wrong_answer", "time_limit_exceeded", "run_time_error", "partially_accepted", "rejected"];

/// The files of a package that are imported, by path.
struct Package(BTreeMap<String, Vec<u8>>);

pub fn read(dir: &Path) -> Result<Draft> {
    let dir = dir.canonicalize()?;
    let package = Package::load(&dir)?;
    let config = package.yaml(CONFIG)?;
    let kinds = [words(&config["type"]), words(&config["validation"])].concat();
    for kind in ["interactive", "multi-pass", "submit-answer"] {
        ensure!(!kinds.iter().any(|it| it == kind), "{kind} problems are not supported");
    }
    let name = slug(&dir.file_name().unwrap_or_default().to_string_lossy());
    let names = &config["name"];
    let any_name = names.as_hash().and_then(|all| all.values().next()?.as_str());
    let given = names.as_str().or(names["en"].as_str()).or(any_name);
    let seconds = number(&config["limits"]["time_limit"])
        .or_else(|| package.text(".timelimit").trim().parse().ok());
    // A package's limit covers the whole process, and ours comes with an allowance for the runtime.
    let allowance = Language::ALL.iter().map(|it| it.facts().runtime_mb).min().unwrap_or(0);
    let memory = number(&config["limits"]["memory"]).unwrap_or(USUAL_MEMORY_MB) as u64;
    let (samples, secret) = (package.cases("data/sample/")?, package.cases("data/secret/")?);
    let mut manifest = Manifest {
        title: given.map_or_else(|| title(&name), String::from),
        time_limit_ms: seconds.map(|seconds| (seconds * 1000.0).ceil() as u64),
        memory_mb: Some(memory.saturating_sub(allowance).max(1)),
        duration_minutes: MINUTES,
        only_tests: match (samples.is_empty(), secret.is_empty()) {
            (true, true) => bail!("there is no .in file in data/sample/ or data/secret/"),
            (true, false) => Some(Group::Hidden),
            (false, true) => Some(Group::Public),
            (false, false) => None,
        },
        ..Manifest::new(Language::Python, Mode::Io)
    };
    let validator = package.set_validation(&config, &mut manifest)?;
    let mut spec = format!("# {}\n\n{}\n", escape_markdown(&manifest.title), package.statement()?);
    for (stem, number) in samples.iter().zip(1..) {
        let [input, answer] = ["in", "ans"].map(|end| package.text(&format!("{stem}.{end}")));
        spec += &sample(number, &input, &answer);
    }

    let mut draft = Draft::new(name, &manifest, spec)?;
    draft.add_solution(&[(&manifest.entry, Language::Python.facts().program.starter)])?;
    for (path, content) in validator {
        draft.add(&path, content)?;
    }
    package.add_submissions(&mut draft)?;
    for (group, stems) in [(Group::Public, &samples), (Group::Hidden, &secret)] {
        for (stem, number) in stems.iter().zip(1..) {
            let label = slug(stem.splitn(3, '/').last().unwrap_or_default());
            for end in ["in", "ans"] {
                let path = format!("{}/{number:02}_{label}.{end}", group.folder());
                draft.add(&path, &*package.0[&format!("{stem}.{end}")])?;
            }
        }
    }
    if seconds.is_none() {
        draft.notes.push("the package states no time limit, so the usual one holds".into());
    }
    if kinds.iter().any(|it| it == "scoring") {
        draft.notes.push("every secret case weighs the same; groups are not scored".into());
    }
    if samples.is_empty() {
        draft.notes.push("there is no sample, so only `submit` tests a solution".into());
    }
    Ok(draft)
}

impl Package {
    /// Links to files are followed, but never out of the package.
    fn load(dir: &Path) -> Result<Self> {
        let (mut paths, mut bytes) = (Vec::new(), 0);
        let tops = [CONFIG, ".timelimit", "data", "submissions"].into_iter();
        for top in tops.chain(STATEMENTS).chain(VALIDATORS).map(|top| dir.join(top)) {
            if !top.exists() {
                continue;
            }
            let entries = WalkDir::new(top).follow_links(true).into_iter();
            for entry in entries.filter_entry(|it| {
                it.depth() == 0 || !is_clutter(&it.file_name().to_string_lossy())
            }) {
                let entry = entry?;
                stays_inside(dir, entry.path())?;
                if entry.file_type().is_file() {
                    bytes += entry.metadata()?.len();
                    paths.push(entry.into_path());
                }
                ensure!(
                    paths.len() <= MAX_FILES && bytes <= MAX_BYTES,
                    "it holds over {MAX_FILES} files or {} MB; remove some cases",
                    MAX_BYTES >> 20
                );
            }
        }
        let read = |path: &std::path::PathBuf| -> Result<_> {
            let name = path.strip_prefix(dir)?.to_string_lossy().into_owned();
            Ok((name.clone(), std::fs::read(path).context(name)?))
        };
        paths.iter().map(read).collect::<Result<Vec<_>>>().map(IntoMap::into_map).map(Self)
    }

    /// Empty if there is no such file.
    fn text(&self, path: &str) -> String {
        without_bom(&String::from_utf8_lossy(self.0.get(path).map_or(&[], |it| it))).into()
    }

    fn yaml(&self, path: &str) -> Result<Yaml> {
        let text = self.text(path);
        ensure!(
            text.len() <= MAX_CONFIG_BYTES
                && Regex::new(r"[\s\[,:{]\*\S")?.find_iter(&text).count() <= MAX_ALIASES,
            "{path} has over {} KB or {MAX_ALIASES} aliases; shorten it",
            MAX_CONFIG_BYTES >> 10
        );
        let documents = YamlLoader::load_from_str(&text);
        let documents = documents.with_context(|| format!("{path} is not valid YAML"))?;
        Ok(documents.into_iter().next().unwrap_or(Yaml::Null))
    }

    fn paths_in(&self, folders: &[&str]) -> Vec<&str> {
        let is_inside = |path: &&str| folders.iter().any(|folder| path.starts_with(folder));
        self.0.keys().map(String::as_str).filter(is_inside).collect()
    }

    /// The paths of a folder's cases, without their extensions.
    fn cases(&self, folder: &str) -> Result<Vec<&str>> {
        let paths = self.paths_in(&[folder]).into_iter();
        let stems: Vec<_> = paths.filter_map(|path| path.strip_suffix(".in")).collect();
        for stem in &stems {
            ensure!(self.0.contains_key(&format!("{stem}.ans")), "{stem}.in has no {stem}.ans");
        }
        Ok(stems)
    }

    /// In English if there is one, and in Markdown if there is a choice.
    fn statement(&self) -> Result<String> {
        let paths = self.paths_in(&STATEMENTS).into_iter();
        let texts = paths
            .filter(|it| it.contains("/problem.") && (it.ends_with(".md") || it.ends_with(".tex")));
        let is_english = |path: &str| path.contains(".en.") || path.matches('.').count() == 1;
        match texts.min_by_key(|path| (!is_english(path), path.ends_with(".tex"))) {
            Some(path) if path.ends_with(".md") => Ok(self.text(path)),
            Some(path) => latex::markdown(&self.text(path)),
            None => Ok("The package has no statement in Markdown or LaTeX.".into()),
        }
    }

    /// The flags for the validator. Groups of cases may state them too, if they all agree.
    fn flags(&self, config: &Yaml) -> Result<Vec<String>> {
        let mut of_groups = HashSet::new();
        for path in self.paths_in(&["data/"]) {
            if path.ends_with("/testdata.yaml") || path.ends_with("/test_group.yaml") {
                let group = self.yaml(path)?;
                let keys = ["output_validator_flags", "output_validator_args"];
                of_groups.extend(keys.map(|key| words(&group[key])));
            }
        }
        of_groups.remove(&Vec::new());
        ensure!(of_groups.len() <= 1, "validator flags that differ by group are not supported");
        Ok(words(&config["validator_flags"])
            .into_iter()
            .chain(of_groups.into_iter().flatten())
            .collect())
    }

    /// Sets how output is judged, and gives the validator's files.
    fn set_validation(
        &self,
        config: &Yaml,
        manifest: &mut Manifest,
    ) -> Result<Vec<(String, &[u8])>> {
        let flags = self.flags(config)?;
        let is_custom = words(&config["validation"]).iter().any(|it| it == "custom")
            || !self.paths_in(&VALIDATORS[..1]).is_empty();
        let own_path = |path: &str| {
            format!("{REFERENCE}/validator/{}", path.rsplit('/').next().unwrap_or(path))
        };
        let (entry, files) = if is_custom {
            let paths = self.paths_in(&VALIDATORS);
            let has_main = |path: &&str| self.text(path).contains("main");
            let programs = paths.iter().copied().filter(|path| {
                Language::of_path(path).is_some()
                    && !path.ends_with(".h")
                    && !path.ends_with(".hpp")
            });
            let entry = programs
                .min_by_key(|path| !has_main(path))
                .context("it has no output validator in a language that Greenroom runs")?;
            let folder = |path: &str| Path::new(path).parent().map(Path::to_owned);
            ensure!(
                paths.iter().all(|path| folder(path) == folder(entry)),
                "an output validator in several folders is not supported"
            );
            (own_path(entry), paths.iter().map(|path| (own_path(path), &*self.0[*path])).collect())
        } else if set_default_rule(&flags, manifest)? {
            return Ok(Vec::new());
        } else {
            let entry = own_path("default_validator.py");
            (entry.clone(), vec![(entry, DEFAULT_VALIDATOR.as_bytes())])
        };
        manifest.checker = Some(entry);
        manifest.checker_protocol = Some(CheckerProtocol::Kattis);
        manifest.checker_args = flags;
        Ok(files)
    }

    /// The first accepted submission of each language is its reference.
    fn add_submissions(&self, draft: &mut Draft) -> Result<()> {
        let (mut solved, mut left_out) = (HashSet::new(), 0);
        for path in self.paths_in(&["submissions/"]) {
            let text = self.text(path);
            let is_python_2 = text.lines().next().is_some_and(|line| line.contains("python2"));
            let parts: Vec<_> = path.split('/').collect();
            let language = if is_python_2 { None } else { Language::of_path(path) };
            let target = match (&parts[..], language) {
                ([_, "accepted", _], Some(language)) if solved.insert(language) => {
                    language.facts().program_entry.into()
                }
                ([_, verdict, name], Some(_)) if WRONG.contains(verdict) => {
                    format!("wrong/{verdict}_{name}")
                }
                ([_, verdict, name], Some(_)) => format!("{verdict}/{name}"),
                _ => {
                    left_out += usize::from(parts.len() > 2);
                    continue;
                }
            };
            draft.add(&format!("{REFERENCE}/{target}"), text)?;
        }
        if left_out > 0 {
            let files = plural(left_out, "file");
            draft
                .notes
                .push(format!("left out {files} of submissions in other languages or folders"));
        }
        Ok(())
    }
}

/// Expresses the default validator's flags as settings. False if they cannot be.
fn set_default_rule(flags: &[String], manifest: &mut Manifest) -> Result<bool> {
    let (mut absolute, mut relative, mut compare, mut ignore_case) =
        (None, None, Compare::Tokens, true);
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        let mut tolerance = || {
            let value = flags.next().and_then(|word| word.parse::<f64>().ok());
            value.with_context(|| format!("the validator flag `{flag}` needs a number after it"))
        };
        match flag.as_str() {
            "case_sensitive" => ignore_case = false,
            "space_change_sensitive" => compare = Compare::Exact,
            "float_absolute_tolerance" => absolute = Some(tolerance()?),
            "float_relative_tolerance" => relative = Some(tolerance()?),
            "float_tolerance" => {
                absolute = Some(tolerance()?);
                relative = absolute;
            }
            _ => bail!("`{flag}` is not a flag of the default validator; correct it in {CONFIG}"),
        }
    }
    if absolute == relative {
        (manifest.compare, manifest.ignore_case) = (compare, ignore_case);
        manifest.float_tolerance = absolute;
    }
    Ok(absolute == relative)
}

fn number(value: &Yaml) -> Option<f64> {
    value.as_f64().or(value.as_i64().map(|whole| whole as f64))
}

/// The words of a string, or of a list of strings and numbers.
fn words(value: &Yaml) -> Vec<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => {
            text.split_whitespace().map(String::from).collect()
        }
        Yaml::Integer(number) => vec![number.to_string()],
        Yaml::Array(items) => items.iter().flat_map(words).collect(),
        _ => Vec::new(),
    }
}
