//! An I/O solution as a submission under its language's own id. The host compiles and runs it with
//! commands of its own, and gives the entry file a name of its own.

use std::collections::HashMap;

use regex_lite::{Captures, Regex};

use crate::language::{HostedProgram, Job, Language, SUPPORT, Tree};
use crate::ordering::IntoMap;
use crate::text::without_bom;

/// The folder that the host runs programs in.
const BOX: &str = "/box/";

pub struct Program {
    pub hosted: HostedProgram,
    language: Language,
}

impl Program {
    pub fn of(job: &Job, ids: &HashMap<Language, u32>) -> Self {
        let usual = &job.language.facts().judge0;
        let chosen = job.judge0_language_id.or(ids.get(&job.language).copied());
        let mut source = without_bom(&job.text(&job.entry)).to_owned();
        if source.trim().is_empty() {
            source = usual.empty_source.into();
        }
        let own = job.files.iter().filter(|(path, _)| !path.starts_with(SUPPORT));
        let mut files: Tree = own.map(|(path, bytes)| (path.clone(), bytes.clone())).into_map();
        // The source is put at the top, where it will look for the files that were beside it.
        let folder = job.entry.rsplit_once('/').map_or(String::new(), |(it, _)| format!("{it}/"));
        for (path, bytes) in files.clone() {
            files.extend(path.strip_prefix(&folder).map(|beside| (beside.into(), bytes)));
        }
        files.remove(&job.entry);
        files.remove(usual.file);
        let options = usual.compiler_options.iter().map(|option| option.to_string());
        let mut hosted = HostedProgram {
            language_id: chosen.unwrap_or(usual.id),
            source,
            own_name: job.entry.clone(),
            files,
            compiler_options: options.chain(job.compiler_flags.clone()).collect(),
        };
        job.language.definition().adapt_to_judge0(job, &mut hosted);
        Self { hosted, language: job.language }
    }

    /// What a compiler or runtime printed, with the names and lines of the exercise's own files.
    pub fn with_exercise_paths(&self, printed: &[u8]) -> String {
        let (host_name, own_name) = (self.language.facts().judge0.file, &self.hosted.own_name);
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
        self.language.definition().is_syntax_error(printed, &self.hosted.own_name)
    }
}
