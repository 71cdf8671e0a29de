//! What each tool does, and what it refuses.

use serde_json::json;

use super::{Client, question};
use crate::authoring::{REFERENCE, STARTER, suite};
use crate::support::eventually;

#[test]
fn a_question_becomes_a_checked_exercise_and_is_never_overwritten() {
    let mut client = Client::new();
    let added = client.add(json!({"assessment_id": "a1", "section_id": "s1"}));
    assert_eq!((&added["name"], &added["check"]["status"]), (&json!("double"), &json!("passed")));
    assert_eq!(added["warnings"], json!([]));
    let settings = &client.call("read_exercise", json!({"name": "double"}))["settings"];
    assert_eq!((&settings["mode"], &settings["points"]), (&json!("unit"), &json!(40)));
    client.is_refused("add_coding_question", question(json!({"prompt": "New"})), "already exists");
    assert!(client.workspace.read("exercises/double/README.md").contains("Double it."));
}

#[test]
fn assertions_in_the_visible_suite_alone_draw_a_warning() {
    let added = Client::new().add(json!({"hidden_test_code": null}));
    assert!(added["warnings"][0].as_str().unwrap().contains("visible suite alone"), "{added}");
    assert_eq!(added["check"]["status"], "failed");
}

#[test]
fn levels_bring_their_own_spec_and_cases() {
    let level = |n: u8| {
        let case =
            json!([{"id": "a", "stdin": n.to_string(), "expected_stdout": (n * 2).to_string()}]);
        json!({"title": "More", "prompt": "Go on.", "visible_tests": case, "hidden_tests": case})
    };
    let added = Client::new().add(json!({
        "mode": "io", "visible_test_code": null, "hidden_test_code": null,
        "levels": [level(1), level(2)], "reference_code": "print(int(input()) * 2)",
    }));
    assert_eq!(added["check"]["findings"], json!([]), "{added}");
    assert_eq!(added["check"]["levels"][1], json!({"level": 2, "public": 1, "hidden": 1}));
}

#[test]
fn hidden_detail_needs_its_argument() {
    let mut client = Client::new();
    let added = client.add(json!({"hidden_test_code": suite("secret", 3, 7)}));
    assert!(added["check"].to_string().contains("test_secret"), "{added}");
    for (tool, secret) in
        [("submit", "secret"), ("check_exercise", "secret"), ("read_exercise", "tests/hidden")]
    {
        let plain = client.call(tool, json!({"name": "double"}));
        let revealed = client.call(tool, json!({"name": "double", "reveal_hidden": true}));
        assert!(!plain.to_string().contains(secret), "{plain}");
        assert!(revealed.to_string().contains(secret), "{revealed}");
    }
    for path in ["tests/hidden/test_level_1.py", "reference/solution.py"] {
        client.is_refused(
            "read_exercise",
            json!({"name": "double", "path": path}),
            "reveal_hidden",
        );
    }
}

#[test]
fn an_exam_keeps_its_later_levels_and_hidden_tests() {
    let mut client = Client::new();
    let mut terminal = client.workspace.open(&["practice", "parcel_lockers", "--exam"]);
    terminal.shows("solution.py");
    let name = json!({"name": "parcel_lockers"});
    eventually("the exam is recorded", || {
        client.call("read_exercise", name.clone())["levels"].as_array().unwrap().len() == 1
    });
    for path in ["README.md", "tests/public/level_2.calls"] {
        client.is_refused("read_exercise", json!({"name": "parcel_lockers", "path": path}), "exam");
    }
    for tool in ["read_exercise", "check_exercise", "submit"] {
        client.is_refused(tool, json!({"name": "parcel_lockers", "reveal_hidden": true}), "exam");
    }
}

#[test]
fn paths_stay_inside_the_workspace() {
    let mut client = Client::new();
    client.add(json!({}));
    let outside = client.workspace.outside("elsewhere");
    client.workspace.write(outside.join("solution.py"), "private");
    let link = |target, path| std::os::unix::fs::symlink(target, client.workspace.path(path));
    link(outside.clone(), "exercises/linked").unwrap();
    for tool in ["read_exercise", "check_exercise", "run_tests", "attempt_summary", "code_at"] {
        client.is_refused(tool, json!({"name": outside}), "not a path");
        client.is_refused(tool, json!({"name": "linked"}), "leaves");
    }
    let upwards = json!({"name": "double", "path": "../../../elsewhere/solution.py"});
    client.is_refused("read_exercise", upwards, "not among");
    client.is_refused("add_coding_question", question(json!({"name": "../x"})), "cannot name");
    let escaping = json!({"name": "x", "starter_files": [{"path": "../../x.py"}]});
    client.is_refused("add_coding_question", question(escaping), "not a path inside");
}

#[test]
fn a_bad_argument_is_named_and_the_server_goes_on() {
    let mut client = Client::new();
    client.is_refused("add_coding_question", question(json!({"memory_mb": "much"})), "memory_mb");
    client.is_refused("add_coding_question", question(json!({"language": "cobol"})), "python");
    client.is_refused("submit", json!({"name": "parcel_lockers", "level": 0}), "level");
    client.call("read_exercise", json!({"name": "parcel_lockers"}));
    assert!(client.call("list_exercises", json!({})).to_string().contains("parcel_lockers"));
    assert_eq!(client.workspace.path("exercises").read_dir().unwrap().count(), 0);
}

#[test]
fn runs_are_recorded_and_the_attempt_can_be_reviewed() {
    let mut client = Client::new();
    client.add(json!({}));
    client.workspace.run(&["history", "start", "double"]).exits(0);
    let name = || json!({"name": "double"});
    assert_eq!(client.call("run_tests", name())["status"], "failed");
    client.workspace.write("exercises/double/solution.py", REFERENCE);
    assert_eq!(client.call("submit", name())["score"], json!({"earned": 40, "possible": 40}));

    let summary = client.call("attempt_summary", name());
    assert_eq!(summary["submissions"], 1);
    assert_eq!(client.call("list_attempts", name())["attempts"][0]["attempt"], summary["attempt"]);
    let start = json!({"name": "double", "segment": summary["segments"][0]["id"]});
    assert_eq!(client.call("code_at", start), STARTER);
    assert_eq!(client.call("code_at", name()), REFERENCE);
    let review = client.call("export_review", name()).to_string();
    assert!(review.contains("+    return n * 2") && !review.contains("secret"), "{review}");
}

#[test]
fn a_question_with_an_interface_is_checked_and_takes_any_language() {
    let mut client = Client::new();
    let added = client.add(json!({
        "framework": null, "starter_code": "", "reference_code": "def double(n):\n    return 2 * n\n",
        "interface": {"levels": [["double(n: int) -> int"]]},
        "visible_test_code": "## two\ndouble(2) -> 4\n", "hidden_test_code": "## secret\ndouble(3) -> 6\n",
    }));
    assert_eq!(added["check"]["status"], "passed", "{added}");
    client
        .workspace
        .run(&["starter", "double", "--language", "go"])
        .exits(0)
        .prints("func Double(n int) int");
}

#[test]
fn a_set_s_questions_keep_their_secrets() {
    let read = Client::new().call("read_exercise", json!({"name": "set_a"}));
    let files = read["files"].to_string();
    assert!(
        files.contains("tests/public") && !files.contains("hidden") && !files.contains("reference"),
        "{files}"
    );
    assert_eq!(read["solution"].as_object().unwrap().len(), 4);
}
