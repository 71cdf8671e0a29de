//! The review that is sent to a candidate.

use serde_json::json;

use super::*;

/// A second attempt, with one of two hints shown, a private note and a comment.
fn interviewed() -> Workspace {
    let workspace = workspace_with_fixture();
    workspace
        .write("exercises/sums/reference/hints.md", "## Level 1\n\n- Add it twice\n- Spoiler\n");
    history(&workspace, "start", &[]).exits(0);
    practise(&workspace).send(" + n").shows("n + n").quit();
    let path = segment(&workspace, 1);
    let text = resummed(&fs::read_to_string(&path).unwrap(), |records| {
        for mut record in [
            json!({"kind": "hint", "level": 1, "index": 0}),
            json!({"kind": "note", "text": "shaky", "private": true}),
            json!({"kind": "note", "text": "Good names", "private": false}),
        ] {
            record["author"] = "interviewer".into();
            for clock in ["utc_ms", "mono_ms"] {
                record[clock] = records[0][clock].clone();
            }
            records.insert(1, record);
        }
    });
    fs::write(path, text).unwrap();
    workspace
}

/// The text of the Markdown and of the JSON that an export names.
fn exported(workspace: &Workspace, args: &[&str]) -> Vec<String> {
    let output = workspace.run(&[&["history", "export"], args].concat());
    let paths = output.exits(0).stdout.lines();
    paths.map(|path| fs::read_to_string(workspace.root().join(path)).unwrap()).collect()
}

fn assert_fit_to_send(texts: &[String]) {
    assert_eq!(texts.len(), 2);
    for text in texts {
        for wanted in ["Good names", "Add it twice", "def triple"] {
            assert!(text.contains(wanted), "no {wanted:?} in:\n{text}");
        }
        for secret in ["shaky", "rivate note", "Spoiler", SECRET, &FIXTURE_ATTEMPT[..8]] {
            assert!(!text.contains(secret), "{secret:?} in:\n{text}");
        }
    }
    assert!(texts[0].contains(&format!("```py\n{STARTER} + n\n```")), "{}", texts[0]);
}

#[test]
fn the_owners_export_warns_of_private_notes_and_the_candidates_has_none() {
    let workspace = interviewed();
    history(&workspace, "export", &[]).complains("1 private note").complains("--for-candidate");
    assert!(exported(&workspace, &[NAME]).iter().all(|text| text.contains("shaky")));
    assert_fit_to_send(&exported(&workspace, &[NAME, "--for-candidate"]));
}

#[test]
fn a_bundle_is_exported_and_replayed_without_its_workspace() {
    let (workspace, coach) = (interviewed(), Workspace::new());
    let bundle = coach.path("sam.greenroom");
    history(&workspace, "export", &["--bundle", bundle.to_str().unwrap()]).exits(0);
    assert_fit_to_send(&exported(&coach, &["sam.greenroom"]));
    assert!(coach.path("sam.review.md").exists());
    coach.run(&["history", "replay", "sam.greenroom"]).exits(0).prints("return n + n");
    let summary = coach.run(&["history", "summary", "sam.greenroom", "--json"]).json();
    assert_eq!(summary["elapsed_seconds"], summary["recorded_seconds"]);
}
