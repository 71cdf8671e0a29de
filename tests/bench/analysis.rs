//! How many bundled wrong solutions `explain` finds, and how often `growth` is right under load.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::Value;

use crate::support::Workspace;

const GROWTH_RUNS: usize = 20;

fn sorted_files(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().map(|it| it.unwrap().path()).collect();
    paths.sort();
    paths
}

/// Each bundled exercise in calls mode, copied into `workspace`, with its last level.
fn library(workspace: &Workspace) -> Vec<(String, String)> {
    let listed = workspace.run(&["list", "--json"]).json();
    let rows = listed.as_array().unwrap().iter().filter(|row| row["mode"] == "calls");
    let copied = rows.map(|row| {
        let name = row["name"].as_str().unwrap();
        workspace.run(&["starter", name]).exits(0);
        (name.into(), row["levels"].to_string())
    });
    copied.collect()
}

fn explain(workspace: &Workspace, name: &str, level: &str, language: &str) -> Value {
    workspace
        .run(&["explain", name, "--level", level, "--language", language, "--seed", "1", "--json"])
        .json()
}

/// Solutions that are only too slow are left out: they give no wrong answer to find.
pub fn wrong_solutions() {
    let workspace = Workspace::new();
    let (mut lengths, mut misses) = (Vec::new(), Vec::new());
    for (name, level) in library(&workspace) {
        let reference = workspace.read(&format!("exercises/{name}/reference/solution.py"));
        for path in sorted_files(&workspace.path(&format!("exercises/{name}/reference/wrong"))) {
            let text = fs::read_to_string(&path).unwrap();
            let wrong = match path.extension().unwrap().to_str() {
                _ if path.file_stem().unwrap().to_string_lossy().contains("slow") => continue,
                Some("py") => text,
                _ => diffy::apply(&reference, &diffy::Patch::from_str(&text).unwrap()).unwrap(),
            };
            workspace.write(format!("exercises/{name}/solution.py"), wrong);
            match explain(&workspace, &name, &level, "python")["calls"].as_array().unwrap().len() {
                0 => misses.push(format!("{name}/{}", path.file_name().unwrap().display())),
                length => lengths.push(length),
            }
        }
    }
    lengths.sort_unstable();
    let (found, all) = (lengths.len(), lengths.len() + misses.len());
    println!("found {found} of {all}: {:.1}% (target 90%)", 100.0 * found as f64 / all as f64);
    println!("median {} calls (target 6), longest {}", lengths[found / 2], lengths[found - 1]);
    misses.iter().for_each(|miss| println!("missed {miss}"));
}

/// Each reference as the solution, and the solutions to two mocks in every language.
pub fn right_solutions() {
    let (workspace, mut searches) = (Workspace::with_warm_cache(), Vec::new());
    for (name, level) in library(&workspace) {
        let reference = workspace.read(&format!("exercises/{name}/reference/solution.py"));
        workspace.write(format!("exercises/{name}/solution.py"), reference);
        searches.push((name.clone(), explain(&workspace, &name, &level, "python")));
        for path in
            sorted_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions").join(&name))
        {
            let file = path.file_name().unwrap().to_str().unwrap();
            let language = match file.rsplit('.').next().unwrap() {
                "py" => "python",
                "js" => "javascript",
                "ts" => "typescript",
                "rs" => "rust",
                same => same,
            };
            workspace.write(format!("exercises/{name}/{file}"), fs::read(&path).unwrap());
            searches.push((format!("{name}/{file}"), explain(&workspace, &name, &level, language)));
        }
    }
    let accused: Vec<_> =
        searches.iter().filter(|(_, search)| !search["problem"].is_null()).collect();
    println!("{} of {} right solutions were accused (target 0)", accused.len(), searches.len());
    accused.iter().for_each(|(name, search)| println!("{name}: {search}"));
}

/// A linear and a quadratic solution in turns, while a thread keeps another core busy.
pub fn growth() {
    let workspace = Workspace::new();
    let interface = "mode = 'calls'\n[interface]\nlevels = [['kinds(numbers: list[int]) -> int']]";
    workspace.write("exercises/x/exercise.toml", interface).write("exercises/x/README.md", "# X\n");
    workspace.write("exercises/x/tests/public/level_1.calls", "## a\nkinds([3, 1, 3]) -> 2\n");
    workspace.write(
        "exercises/x/reference/solution.py",
        "def kinds(n):\n    return len({x for x in n})",
    );
    let solutions = [
        ("len({x: 1 for x in n})", "same"),
        ("sum(n.index(x) == i for i, x in enumerate(n))", "slower"),
    ];
    let is_over = AtomicBool::new(false);
    let right = std::thread::scope(|scope| {
        scope.spawn(|| {
            while !is_over.load(Ordering::Relaxed) {
                std::hint::spin_loop()
            }
        });
        let runs = solutions.iter().cycle().take(GROWTH_RUNS).filter(|(body, verdict)| {
            workspace.write("exercises/x/solution.py", format!("def kinds(n):\n    return {body}"));
            workspace.run(&["growth", "x", "--json"]).stdout.contains(&format!("\"{verdict}\""))
        });
        let right = runs.count();
        is_over.store(true, Ordering::Relaxed);
        right
    });
    println!("growth gave the right verdict in {right} of {GROWTH_RUNS} runs (target 19)");
}
