//! The scorecard's hidden tests and an exam's score.

use serde_json::json;

use super::*;

/// The export's Markdown, and the scorecard in its JSON.
fn scorecard(workspace: &Workspace) -> (String, Value) {
    let paths = history(workspace, "export", &[]).exits(0).stdout.clone();
    let texts: Vec<_> = paths.lines().map(|path| fs::read_to_string(path).unwrap()).collect();
    let export: Value = serde_json::from_str(&texts[1]).unwrap();
    (texts[0].clone(), export["scorecard"].clone())
}

#[test]
fn the_hidden_column_has_each_levels_own_tests_at_the_last_submission() {
    let workspace = workspace();
    history(&workspace, "start", &[]).exits(0);
    workspace.run(&["submit", NAME, "--level", "1"]).exits(1);
    workspace.write(SOLUTION, "double = lambda n: n * 2\ntriple = lambda n: 15\n");
    workspace.run(&["submit", NAME, "--level", "2"]).exits(1);

    let (markdown, card) = scorecard(&workspace);
    let hidden_cell = |row: &str| {
        let line = markdown.lines().find(|line| line.starts_with(row)).unwrap();
        line.split('|').nth(7).unwrap().trim().to_owned()
    };
    assert_eq!([hidden_cell("| 1 "), hidden_cell("| 2 ")], ["1/1", "0/1"]);
    assert_eq!(card["levels"][1]["hidden"], json!({"count": 1, "of": 2}));
}

#[test]
fn an_exams_score_is_out_of_all_its_levels() {
    let workspace = workspace();
    let mut terminal = workspace.open(&["practice", NAME, "--exam"]);
    terminal.shows("def double").send(keys::CTRL_END).send(" * 2").shows("n * 2").quit();
    history(&workspace, "finish", &[]).exits(0);

    let (markdown, card) = scorecard(&workspace);
    let headline = "earned 50 of 100 points. Level 2 stayed locked";
    assert!(markdown.contains(headline), "{markdown}");
    assert_eq!(card["exam"]["score"], json!({"earned": 100, "possible": 100}));
    assert_eq!(card["exam"]["scored_levels"], 1);
    assert_eq!(card["exam"]["overall_score"], json!({"earned": 50, "possible": 100}));
}
