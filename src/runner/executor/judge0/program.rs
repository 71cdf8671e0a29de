//! An I/O solution as a submission under its language's own id. The host compiles and runs it with
//! commands of its own, and gives the entry file a name of its own.

use std::collections::HashMap;

use regex_lite::{Captures, Regex};

use crate::exercise::Language;
use crate::runner::executor::{Job, SUPPORT, Tree};
use crate::text::without_bom;

/// The folder that the host runs programs in.
const BOX: &str = "/box/";
/// Types are not checked here either.
const UNCHECKED: &str = "// @ts-nocheck\n";

pub struct Program {
    pub language_id: u32,
    pub source: String,
    pub files: Tree,
    pub compiler_options: Vec<String>,
    language: Language,
    /// What the host calls the source, and what we do.
    names: (&'static str, String),
}

impl Program {
    pub fn of(job: &Job, ids: &HashMap<Language, u32>) -> Self {
        let (usual_id, host_name, options): (_, _, &[&str]) = match job.language {
            Language::Python => (71, "script.py", &[]),
            Language::JavaScript => (63, "script.js", &[]),
            Language::TypeScript => {
                (74, "script.ts", &["--target", "es2019", "-m", "commonjs", "--esModuleInterop"])
            }
            Language::Php => (68, "script.php", &[]),
            Language::Java => (62, "Main.java", &["-encoding", "UTF-8", "-d", "."]),
            Language::Cpp => {
                (54, "main.cpp", &["-std=c++2a", "-O2", "-DONLINE_JUDGE", "-w", "-I."])
            }
            // The host runs `./main`, and Go would name the program after the first of its files.
            Language::Go => (60, "main.go", &["-o", "main"]),
            Language::Rust => (73, "main.rs", &["-O", "-Awarnings", "-Clink-arg=-s"]),
        };
        let chosen = job.judge0_language_id.or(ids.get(&job.language).copied());
        let own = job.files.iter().filter(|(path, _)| !path.starts_with(SUPPORT));
        let mut program = Self {
            language_id: chosen.unwrap_or(usual_id),
            source: without_bom(&job.text(&job.entry)).into(),
            files: own.map(|(path, bytes)| (path.clone(), bytes.clone())).collect(),
            compiler_options: options
                .iter()
                .map(|option| option.to_string())
                .chain(job.compiler_flags.clone())
                .collect(),
            language: job.language,
            names: (host_name, job.entry.clone()),
        };
        // A blank source would be refused.
        if program.source.trim().is_empty() {
            let is_php = job.language == Language::Php;
            program.source = if is_php { "<?php" } else { job.language.line_comment() }.into();
        }
        // The source is put at the top, where it will look for the files that were beside it.
        let folder = &job.entry[..job.entry.len() - base_name(&job.entry).len()];
        let beside = job.files.iter().filter_map(|(path, bytes)| {
            let path = path.strip_prefix(folder).filter(|path| !path.starts_with(SUPPORT))?;
            Some((path.to_owned(), bytes.clone()))
        });
        let beside: Tree = beside.collect();
        let entry = base_name(&job.entry);
        match job.language {
            Language::Java => program.name_classes(job),
            Language::Cpp => {
                let units =
                    job.build.iter().filter_map(|step| step.product.as_ref()?.inputs.first());
                let others = units.filter(|it| **it != job.entry && !it.starts_with(SUPPORT));
                program.compiler_options.extend(others.cloned());
            }
            Language::Go => {
                let is_source = |it: &&String| it.ends_with(".go") && !it.ends_with("_test.go");
                let sources = beside.keys().filter(is_source);
                let others = sources.filter(|it| *it != entry && !it.contains('/'));
                program.compiler_options.extend(others.cloned());
            }
            Language::Rust => {
                // The self-hosted compiler is older than the 2021 edition.
                let edition = if program.language_id == usual_id { 2018 } else { 2021 };
                program.compiler_options.push(format!("--edition={edition}"));
            }
            _ => {}
        }
        if job.language != Language::Java {
            program.files.extend(beside);
            program.files.remove(&job.entry);
        }
        program.files.remove(host_name);
        if job.language == Language::TypeScript {
            program.leave_types_unchecked();
        }
        program
    }

    fn leave_types_unchecked(&mut self) {
        self.source.insert_str(0, UNCHECKED);
        for (_, bytes) in self.files.iter_mut().filter(|(path, _)| path.ends_with(".ts")) {
            let text = format!("{UNCHECKED}{}", without_bom(&String::from_utf8_lossy(bytes)));
            *bytes = text.as_bytes().into();
        }
    }

    /// The host starts a class named `Main`, so a solution with another name gets one that calls it.
    fn name_classes(&mut self, job: &Job) {
        self.files.retain(|path, _| !path.ends_with(".java"));
        let main = job.run.argv.last().map_or("Main", String::as_str);
        let sources = job.build.iter().flat_map(|step| &step.product).flat_map(|it| &it.inputs);
        for path in sources {
            let is_entry = *path == job.entry || path.contains(&format!("/{}/", job.entry));
            if is_entry && main == "Main" {
                self.names.1 = base_name(path).into();
            } else {
                let name = format!("sources/{}", base_name(path));
                self.files.insert(name.clone(), job.text(path).as_bytes().into());
                self.compiler_options.push(name);
            }
        }
        if main != "Main" {
            self.source = format!(
                "public class Main {{ public static void main(String[] arguments) \
                 throws Throwable {{ {main}.main(arguments); }} }}"
            );
            self.names.1 = "(launcher)".into();
        }
    }

    /// What a compiler or runtime printed, with the names and lines of the exercise's own files.
    pub fn in_own_terms(&self, printed: &[u8]) -> String {
        let (host_name, own_name) = &self.names;
        let mut text = String::from_utf8_lossy(printed).replace(BOX, "");
        if let Ok(place) = Regex::new(r"\.ts\((\d+),(\d+)\)") {
            let unshifted = |found: &Captures| {
                let line = found[1].parse::<u32>().unwrap_or(0).saturating_sub(1);
                format!(".ts:{line}:{}", &found[2])
            };
            text = place.replace_all(&text, unshifted).into();
        }
        text.replace(host_name, own_name)
    }

    /// Whether a failed run never began. The host has no compile step for these languages.
    pub fn is_syntax_error(&self, printed: &str) -> bool {
        let has_line = |starts: &[&str]| {
            printed.lines().any(|line| starts.iter().any(|start| line.starts_with(start)))
        };
        match self.language {
            Language::Python => {
                has_line(&["SyntaxError", "IndentationError", "TabError"])
                    && !has_line(&["Traceback"])
            }
            Language::JavaScript => {
                let mut frames = printed.lines().filter(|line| line.starts_with("    at "));
                has_line(&["SyntaxError"]) && !frames.any(|frame| frame.contains(&self.names.1))
            }
            Language::Php => has_line(&["PHP Parse error", "Parse error"]),
            _ => false,
        }
    }
}

fn base_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}
