//! leetcode-py's JSON, LeetCodeDataset's JSON Lines, and folders.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use super::pasted::damaged;
use crate::support::{Random, Workspace};

const STARTER: &str =
    "class Solution:\n    def twice(self, nums: List[int]) -> List[int]:\n        ";
const TEST: &str = "def check(candidate):\n    assert candidate(nums = [1]) == [1, 1]\n    \
    assert candidate(nums = []) == []\n    assert candidate(nums = [0] * 2) == [0, 0, 0, 0]\n    \
    assert candidate(nums = [-2**2]) == [-4, -4]\n    assert candidate(nums = [oops]) == []\n";

fn record(task: &str, test: &str) -> Value {
    json!({
        "task_id": task, "difficulty": "Easy", "problem_description": "Repeat the list.",
        "starter_code": STARTER, "completion": format!("{STARTER}return nums * 2"), "test": test,
    })
}

#[test]
fn a_bad_record_is_skipped_and_a_second_import_overwrites_nothing() {
    let workspace = Workspace::new();
    let lines = format!("{}\n{{broken\n{}\n", record("say-twice", TEST), record("empty", ""));
    let mut packed = GzEncoder::new(Vec::new(), Compression::fast());
    packed.write_all(lines.as_bytes()).unwrap();
    workspace.write("sets/all.jsonl.gz", packed.finish().unwrap());
    (workspace.run(&["import", "sets"]).exits(0).prints("Imported say_twice"))
        .complains("left out 1 of 5 cases")
        .complains("all.jsonl.gz, line 2: it is not valid JSON")
        .complains("1 exercise imported, 0 there already, 2 skipped");
    let hidden = workspace.read("exercises/say_twice/tests/hidden/level_1.calls");
    assert_eq!(hidden, "## case_4\ntwice([-4]) -> [-4, -4]\n");
    workspace.run(&["check", "say_twice"]).exits(0);
    workspace.write("exercises/say_twice/solution.py", "mine");
    workspace.run(&["import", "sets/all.jsonl.gz"]).exits(0).complains("1 there already");
    assert_eq!(workspace.read("exercises/say_twice/solution.py"), "mine");
}

#[test]
fn leetcode_py_brings_its_comparison_and_its_solution() {
    let workspace = Workspace::new();
    let signature = "(self, root: TreeNode[int] | None) -> list[int]";
    let problem = json!({
        "problem_name": "twins", "problem_title": "Twins", "solution_class_name": "Solution",
        "readme_description": "Give the root's children.",
        "helpers_assert_body": "    assert sorted(result) == sorted(expected)\n    return True",
        "_solution_methods": {"list": [{"name": "twins", "signature": signature}]},
        "_test_methods": {"list": [{"parametrize": "solution_class, root_list, expected",
            "test_cases": {"list": ["(Solution, [1, 2, 3], [3, 2])"]}}]},
    });
    let solution = format!(
        "from leetcode_py import TreeNode\n\nclass Solution:\n    def twins{signature}:\n        \
         return [root.left.val, root.right.val]\n"
    );
    let problems = "repo/src/leetcode_py/cli/resources/leetcode/json/problems";
    workspace.write(format!("{problems}/twins.json"), problem.to_string());
    workspace.write("repo/leetcode/twins/solution.py", solution);
    workspace.run(&["import", "repo"]).exits(0);
    let reference = workspace.read("exercises/twins/reference/solution.py");
    workspace.write("exercises/twins/solution.py", reference);
    workspace.run(&["submit", "twins"]).exits(0).prints("1 passed");
}

#[test]
fn a_whole_exercism_track_is_imported() {
    let workspace = Workspace::new();
    workspace.write("track/config.json", "{}");
    for name in ["one", "two"] {
        let dir = format!("track/exercises/practice/{name}");
        workspace.write(format!("{dir}/{name}.py"), "").write(format!("{dir}/{name}_test.py"), "");
    }
    workspace.write("track/exercises/practice/two/README.md", "# Two");
    let output = workspace.run(&["import", "track"]);
    output.exits(0).prints("Imported two").complains("practice/one: it has neither README.md");
}

#[test]
fn any_damaged_assertion_is_read_or_left_out() {
    let (workspace, mut random) = (Workspace::new(), Random::seeded(2));
    let line = |number| format!("{}\n", record(&format!("t{number}"), &damaged(TEST, &mut random)));
    workspace.write("set.jsonl", (0..100).map(line).collect::<String>());
    let output = workspace.run(&["import", "set.jsonl"]);
    output.exits(0);
    assert_eq!(output.stdout.lines().count() + output.stderr.matches("skipped: ").count(), 100);
}
