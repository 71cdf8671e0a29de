//! The bundled exercises prove themselves.

use serde_json::Value;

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

#[test]
#[ignore = "needs every toolchain; tests/all.sh runs it"]
fn the_library_passes_without_a_warning() {
    let (listed, checked) = (Workspace::new().run(&["list", "--json"]).json(), check(&["--all"]));
    assert_eq!(checked.len(), listed.as_array().unwrap().len());
    for (row, checked) in listed.as_array().unwrap().iter().zip(checked) {
        assert!(
            row["kind"] != "problem" || checked["brute_force_cases"].as_u64() > Some(0),
            "{checked}"
        );
    }
}
