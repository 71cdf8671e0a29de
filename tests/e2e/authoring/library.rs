//! The bundled exercises prove themselves.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use serde_json::Value;
use walkdir::WalkDir;

use crate::support::Workspace;

/// Checks some exercises, and holds them to the library's own standard.
fn check(args: &[&str]) -> Vec<Value> {
    let workspace = Workspace::with_warm_cache();
    let all = workspace.run(&[&["check", "--json"], args].concat()).exits(0).json();
    assert_eq!(workspace.path("exercises").read_dir().unwrap().count(), 0);
    for checked in all.as_array().unwrap() {
        assert_eq!(checked["findings"], serde_json::json!([]), "{checked}");
        if checked["questions"] != 0 {
            continue;
        }
        let levels = checked["levels"].as_array().unwrap();
        let (wrong, hidden) = if levels.len() == 4 { (8, 8) } else { (3, 6) };
        assert!(checked["wrong_solutions"]["rejected"].as_u64() >= Some(wrong), "{checked}");
        assert!(levels.iter().all(|it| it["hidden"].as_u64() >= Some(hidden)), "{checked}");
    }
    all.as_array().unwrap().clone()
}

#[test]
fn a_bundled_exercise_is_checked_without_being_installed() {
    assert_eq!(check(&["Parcel_Lockers"])[0]["exercise"], "parcel_lockers");
}

/// Changes with an exercise's files, and with the drivers that run them.
fn fingerprint(name: &str) -> String {
    let mut hasher = DefaultHasher::new();
    for folder in [&format!("exercises/{name}"), "assets/drivers", "assets/runners"] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
        for entry in WalkDir::new(folder).sort_by_file_name() {
            let path = entry.unwrap().into_path();
            (&path, fs::read(&path).ok()).hash(&mut hasher);
        }
    }
    hasher.finish().to_string()
}

/// The first run on a machine is `check --all`, which waits minutes for slow solutions to time out.
/// Later runs check the exercises that have changed, and a sample of the rest.
#[test]
#[ignore = "needs every toolchain; tests/all.sh runs it"]
fn the_library_passes_without_a_warning() {
    const SAMPLE_EVERY: usize = 12;
    let receipts = Path::new(env!("CARGO_TARGET_TMPDIR")).join("checked_exercises");
    fs::create_dir_all(&receipts).unwrap();
    let listed = Workspace::new().run(&["list", "--json"]).json();
    let name_of = |row: &Value| row["name"].as_str().unwrap().to_owned();
    let has_passed = |name: &str| {
        fs::read_to_string(receipts.join(name)).is_ok_and(|it| it == fingerprint(name))
    };
    let all = listed.as_array().unwrap();
    let due: Vec<_> = (all.iter().enumerate())
        .filter(|(place, row)| place % SAMPLE_EVERY == 0 || !has_passed(&name_of(row)))
        .map(|(_, row)| row)
        .collect();
    println!("Checking {} of {} exercises; the rest passed as they are.", due.len(), all.len());
    let names: Vec<_> = due.iter().map(|row| row["name"].as_str().unwrap()).collect();
    let checked = check(if due.len() == all.len() { &["--all"] } else { &names });
    assert_eq!(checked.len(), due.len());
    for (row, checked) in due.into_iter().zip(checked) {
        assert!(
            row["kind"] != "problem" || checked["brute_force_cases"].as_u64() > Some(0),
            "{checked}"
        );
        fs::write(receipts.join(name_of(row)), fingerprint(&name_of(row))).unwrap();
    }
}
