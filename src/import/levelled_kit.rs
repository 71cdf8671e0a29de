//! Practice kits with a spec for each level, a Python starter, and one test file for all levels.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;

use super::draft::{Draft, slug, title};
use super::python_source::{block, with_markers};
use crate::exercise::layout::{REFERENCE, level_in, stays_inside};
use crate::exercise::{Manifest, Spec, read_text};
use crate::language::{Framework, Language, Mode};
use crate::ordering::Order;
use crate::problem::{Group, Level};
use crate::system::names_in;
use crate::text::{escape_markdown, without_bom};

const MAX_LEVELS: usize = 20;
const MAX_MODULES: usize = 20;
/// A class or function of tests, with the number of its level.
const LEVEL_TESTS: &str = r"(?i)^\s*(?:class |def test)\w*?(?:level|group)_?(\d+)";
/// Packages that starters import in case they are wanted, and that may not be installed.
const OPTIONAL_PACKAGES: [&str; 2] = ["numpy", "sortedcontainers"];

fn file_names(dir: &Path) -> Vec<String> {
    let mut names = Vec::from_iter(names_in(dir));
    names.sort();
    names
}

fn spec_level(name: &str) -> Option<Level> {
    level_in(name.to_lowercase().strip_suffix(".md")?)
}

pub fn is_kit(dir: &Path) -> bool {
    file_names(dir).iter().any(|name| spec_level(name) == Some(Level::FIRST))
}

pub fn read(dir: &Path) -> Result<Draft> {
    let (dir, names) = (dir.canonicalize()?, file_names(dir));
    let text = |name: &str| -> Result<String> {
        stays_inside(&dir, &dir.join(name))?;
        Ok(without_bom(&read_text(&dir.join(name))?).replace("\r\n", "\n"))
    };
    let modules = names.iter().map(String::as_str).filter(|name| name.ends_with(".py"));
    let (test_files, modules): (Vec<_>, Vec<_>) =
        modules.partition(|name| name.starts_with("test") || name.ends_with("_test.py"));
    ensure!(
        test_files.len() == 1,
        "a kit needs one test file, named like test_NAME.py, and this has {}",
        test_files.len()
    );
    ensure!(modules.len() <= MAX_MODULES, "it has more than {MAX_MODULES} Python files");
    let tests = text(test_files[0])?;
    let imports = Regex::new(r"(?m)^(?:from|import) (\w+)")?;
    let imported = imports.captures_iter(&tests).map(|found| format!("{}.py", &found[1]));
    let entry = (imported.filter(|name| modules.contains(&&**name)))
        .find(|name| !name.ends_with("_solution.py"))
        .with_context(|| format!("{} imports no starter from its folder", test_files[0]))?;

    let mut specs: Vec<_> = names.iter().filter_map(|it| Some((spec_level(it)?, it))).collect();
    specs.order_by(Ord::cmp);
    let levels: Vec<_> = specs.iter().map(|(level, _)| *level).collect();
    ensure!(
        levels.len() <= MAX_LEVELS && Level::MAX.and_earlier().zip(&levels).all(|(a, b)| a == *b),
        "its specs must be level1.md, level2.md and so on, up to {MAX_LEVELS}, with no gap"
    );
    let name = slug(&dir.file_name().unwrap_or_default().to_string_lossy());
    let uses_unittest = tests.contains("TestCase") && !tests.contains("pytest");
    let manifest = Manifest {
        title: title(&name),
        entry: entry.clone(),
        framework: Some(if uses_unittest { Framework::Unittest } else { Framework::Pytest }),
        only_tests: Some(Group::Public),
        ..Manifest::new(Language::Python, Mode::Unit)
    };
    let specs = specs.iter().map(|(level, name)| Ok((*level, text(name)?)));
    let spec = joined_spec(&manifest.title, &specs.collect::<Result<Vec<_>>>()?);
    let mut draft = Draft::new(name, &manifest, spec)?;

    let mut starter = with_markers(&text(&entry)?);
    for package in OPTIONAL_PACKAGES {
        let import = format!("import {package}\n");
        if starter.matches(package).count() == 1 && starter.lines().any(|it| it == import.trim()) {
            starter = starter.replace(&import, &format!("# {import}"));
            draft.notes.push(format!("the starter's unused `import {package}` is now a comment"));
        }
    }
    draft.add_solution(&[(&entry, &starter)])?;
    for level in levels {
        let own = tests_of(&tests, level).with_context(|| test_files[0].to_owned())?;
        draft.add(&format!("{}/{}", Group::Public.folder(), manifest.test_name(level)), own)?;
    }
    for module in modules.into_iter().filter(|name| *name != entry) {
        if module == entry.replace(".py", "_solution.py") {
            draft.add(&format!("{REFERENCE}/{entry}"), text(module)?)?;
        } else {
            draft.add(module, text(module)?)?;
        }
    }
    Ok(draft)
}

/// One spec of all levels. A file may hold just its own level, or repeat the earlier ones.
fn joined_spec(title: &str, files: &[(Level, String)]) -> String {
    let mut joined = format!("# {}\n", escape_markdown(title));
    for (level, text) in files {
        let spec = Spec::parse(text);
        let (heading, body) = match spec.levels.iter().find(|it| it.number == *level) {
            None => ("", spec.intro.clone()),
            Some(own) if *level == Level::FIRST => {
                joined += &format!("\n{}\n", spec.intro);
                (&*own.title, own.body.clone())
            }
            Some(own) if spec.levels.len() > 1 => (&*own.title, own.body.clone()),
            Some(own) => (&*own.title, format!("{}\n\n{}", spec.intro, own.body)),
        };
        let colon = if heading.is_empty() { "" } else { ": " };
        joined += &format!("\n## Level {level}{colon}{heading}\n\n{}\n", body.trim());
    }
    joined
}

/// The test file without the classes and functions that name another level.
fn tests_of(tests: &str, level: Level) -> Result<String> {
    let (marked, lines) = (Regex::new(LEVEL_TESTS)?, tests.lines().collect::<Vec<_>>());
    let (mut kept, mut index, mut is_tested) = (Vec::<&str>::new(), 0, false);
    while let Some(line) = lines.get(index) {
        let named = marked.captures(line).and_then(|found| found[1].parse::<Level>().ok());
        let end = if named.is_some() { block(&lines, index).end } else { index + 1 };
        if named.is_none_or(|named| named == level) {
            is_tested |= named.is_some();
            kept.extend(&lines[index..end]);
        } else {
            // Its decorators go with it. They reach back to the blank line or definition before.
            let is_boundary = |line: &&str| {
                matches!(line.split_whitespace().next(), None | Some("def" | "async" | "class"))
            };
            let start = kept.iter().rposition(is_boundary).map_or(0, |at| at + 1);
            let decorator = kept[start..].iter().position(|it| it.trim_start().starts_with('@'));
            kept.truncate(decorator.map_or(kept.len(), |at| start + at));
            // A class may have held nothing else.
            if kept.last().is_some_and(|it| it.starts_with("class ")) {
                let indent = &line[..line.len() - line.trim_start().len()];
                kept.push(if indent == "\t" {
                    "\tpass"
                } else {
                    &"        pass"[8 - indent.len().min(8)..]
                });
            }
        }
        index = end;
    }
    ensure!(
        is_tested,
        "there is no test of level {level}; name one like TestLevel{level} or test_group_{level}"
    );
    Ok(kept.join("\n") + "\n")
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::text::testing::seeded())]

    #[test]
    fn a_level_s_tests_hold_no_test_of_another_level(
        tests in "(( {0,9}|\t|\u{a0})(class TestLevel[12]:|class All:|def test_group_[12]\\(s\\):|@skip|x = \\(|\\)|é|)\r?\n){0,14}",
    ) {
        if let Ok(own) = tests_of(&tests, Level::FIRST) {
            proptest::prop_assert!(own.contains('1'));
            let is_outermost = |line: &&str| line.starts_with(['c', 'd']);
            let has_brackets = tests.contains("= (") || tests.contains(")\n") || tests.contains(")\r");
            proptest::prop_assert!(has_brackets || !own.lines().filter(is_outermost).any(|it| it.contains('2')));
        }
    }

    #[test]
    fn any_specs_join_into_one_with_their_levels(
        texts in proptest::collection::vec("(#{1,3} |Level [1-3]|\n|words|é|:){0,12}", 1..4),
    ) {
        let files: Vec<_> = Level::MAX.and_earlier().zip(texts).collect();
        let joined = joined_spec("Kit", &files);
        let mut headings = files.iter().map(|(level, _)| format!("\n## Level {level}"));
        proptest::prop_assert!(headings.all(|heading| joined.contains(&heading)));
    }
}
