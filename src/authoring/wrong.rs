//! Wrong solutions: patches against the reference, or whole replacements of its entry file.

use anyhow::{Context, Result, bail, ensure};
use diffy::patch_set::{FileOperation, ParseOptions, PatchSet};

use super::layout::paths_in;
use crate::exercise::{Exercise, Files, read_text};
use crate::language::Language;
use crate::text::without_bom;

const FOLDER: &str = "reference/wrong";

pub fn paths(exercise: &Exercise) -> Vec<String> {
    let is_wrong = |path: &String| {
        path.strip_prefix(FOLDER).is_some_and(|rest| rest.starts_with('/'))
            && !path.to_lowercase().ends_with(".md")
    };
    paths_in(exercise).into_iter().filter(is_wrong).collect()
}

/// The wrong solution that is kept at `path`, with the exercise in its language. `solved` is the
/// exercise in the language of `reference`.
pub fn solution(solved: &Exercise, path: &str, reference: &Files) -> Result<(Exercise, Files)> {
    let text = read_text(&solved.dir.join(path))?;
    let Some(exercise) = Language::of_path(path).and_then(|it| solved.in_language(it).ok()) else {
        return Ok((solved.clone(), patched(reference, &text)?));
    };
    let is_same_language = exercise.manifest.language == solved.manifest.language;
    let mut files = if is_same_language { reference.clone() } else { Files::new() };
    files.insert(exercise.entry().into(), text);
    Ok((exercise, files))
}

fn patched(reference: &Files, patch: &str) -> Result<Files> {
    const UNREADABLE: &str = "this is not a unified diff; make one with `diff -u`";
    // A patch and its file are often saved by different programs.
    let plain = |text: &str| without_bom(text).replace("\r\n", "\n");
    let (mut patch, mut files) = (plain(patch), reference.clone());
    if !patch.ends_with('\n') {
        patch.push('\n');
    }
    let parts = PatchSet::parse(&patch, ParseOptions::unidiff());
    for part in parts.collect::<Result<Vec<_>, _>>().context(UNREADABLE)? {
        let FileOperation::Modify { original, .. } = part.operation() else {
            bail!("a wrong solution may only change files of the reference");
        };
        let original = original.trim_end();
        // Whatever folders come first, such as a/ or reference/, the longest known ending counts.
        let named = |path: &&String| format!("/{original}").ends_with(&format!("/{path}"));
        let path = (reference.keys().filter(named).max_by_key(|path| path.len()))
            .with_context(|| format!("the patch changes {original}, which the solution lacks"))?;
        let hunks = part.patch().as_text().context(UNREADABLE)?;
        let text = diffy::apply(&plain(&files[path]), hunks).with_context(|| {
            format!("the patch does not apply to reference/{path}; make it again")
        })?;
        files.insert(path.clone(), text);
    }
    let changed = files.iter().any(|(path, text)| plain(text) != plain(&reference[path]));
    ensure!(changed, "the patch changes nothing");
    Ok(files)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn reference() -> Files {
        Files::from([("a.py".into(), "1\r\n2\r\n".into()), ("lib/a.py".into(), "3\n".into())])
    }

    #[test]
    fn one_patch_may_change_several_files_however_they_were_saved() {
        let patch = "\u{feff}--- a/a.py \r\n+++ b/a.py\r\n@@ -2 +2 @@\r\n-2\r\n+two\r\n\
            --- reference/lib/a.py\t2026-01-01\n+++ /tmp/x.py\n@@ -1 +1 @@\n-3\n+three";
        let files = patched(&reference(), patch).unwrap();
        assert_eq!((&*files["a.py"], &*files["lib/a.py"]), ("1\ntwo\n", "three\n"));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_patch_is_refused_or_changes_only_the_solution(
            patch in "(--- (a/a.py|../x|/dev/null)\n\\+\\+\\+ b/a.py\n\
                (@@ -[0-3](,[0-2])? \\+[0-3](,[0-2])? @@\n([-+ ][12é]\n){0,3}){0,2}){0,2}"
        ) {
            if let Ok(files) = patched(&reference(), &patch) {
                prop_assert!(files.keys().eq(reference().keys()) && files != reference());
            }
        }
    }
}
