//! AssessmentOS questions and assessments.

use serde_json::{Value, json};

use crate::support::{Output, Workspace};

fn question(title: &str, config: Value) -> Value {
    json!({
        "type": "coding", "title": title, "prompt": "Add two numbers.",
        "timeLimitSeconds": 601, "points": 10, "config": config,
    })
}

fn import(workspace: &Workspace, document: &Value, options: &[&str]) -> Output {
    workspace.write("q.json", format!("\u{feff}{document:#}").replace('\n', "\r\n"));
    workspace.run(&[&["import", "q.json"], options].concat())
}

fn is_empty(workspace: &Workspace) -> bool {
    workspace.path("exercises").read_dir().unwrap().next().is_none()
}

#[test]
fn a_question_without_a_mode_reads_standard_input_and_keeps_every_setting() {
    let workspace = Workspace::new();
    let case = |stdin, out| json!({"id": "same", "stdin": stdin, "expectedStdout": out});
    let config = json!({
        "language": "python", "entryFile": "./main.py", "starterCode": "overruled",
        "starterFiles": [
            {"path": "main.py", "content": "from lib.add import add\nprint(add(input()))"},
            {"path": "lib/add.py", "content": "def add(line): return 3.0"},
        ],
        "visibleTests": [{"stdin": "1 2", "expectedStdout": "3", "label": "Level 2 / small"}],
        "hiddenTests": [case("2 1", "3"), case("2 2", "4")],
        "checkerCode": "import os\nassert float(input()) == float(os.environ['EXPECTED_STDOUT'])",
        "timeLimitMs": 30000.0, "memoryMb": 300, "scoring": "all_or_nothing", "judge0LanguageId": 100,
        "framework": null, "somethingNew": 1,
    });
    import(&workspace, &question("Sum: A+B", config), &[]).exits(0).prints("sum_a_b");
    let manifest = workspace.read("exercises/sum_a_b/exercise.toml");
    for line in ["limit_ms = 30000", "memory_mb = 300", "minutes = 11", "language_id = 100"] {
        assert!(manifest.contains(line), "{manifest}");
    }
    let submitted = workspace.run(&["submit", "sum_a_b", "--json"]).exits(1).json();
    assert_eq!(submitted["groups"]["public"]["status"], "passed");
    assert_eq!(submitted["groups"]["hidden"]["failures"], 1);
    assert_eq!(submitted["score"], json!({"earned": 0, "possible": 10}));
}

#[test]
fn an_assessment_gives_an_exercise_for_each_coding_question() {
    let workspace = Workspace::new();
    let coding = json!({"question": question("Sum", json!({"language": "cpp"}))});
    let quiz = json!({"question": {"type": "mcq", "title": "Quiz", "config": {}}});
    let assessment = json!({"title": "Screen", "questions": [coding, quiz, coding]});
    (import(&workspace, &assessment, &[]).exits(0).prints("Imported sum_2"))
        .complains("question 2 (Quiz) is of type `mcq`")
        .complains("no hidden suite");
    import(&workspace, &assessment, &[]).exits(2).complains("`sum` already exists");
    import(&workspace, &assessment, &["--name", "again"]).exits(0).prints("Imported again_2");
    assert!(workspace.path("exercises/again_1/main.cpp").is_file());
}

#[test]
fn one_bad_question_stops_the_whole_import_and_is_explained() {
    let workspace = Workspace::new();
    let file = |path: &str| json!({"language": "php", "starterFiles": [{"path": path}]});
    let many: Vec<_> = (0..20).map(|n| json!({"path": format!("{n}.php")})).collect();
    for (config, why) in [
        (file("../../x.php"), "not a path inside"),
        (file(workspace.outside("x.php").to_str().unwrap()), "not a path inside"),
        (file("tests/hidden/x.php"), "cannot be part of the solution"),
        (file("Readme.md"), "clashes"),
        (json!({"language": "php", "entryFile": "..\\x.php"}), "not a path inside"),
        (json!({"language": "php", "starterFiles": many}), "limit is 20"),
        (json!({"language": "php", "starterCode": "x".repeat(1 << 18)}), "limit is 256 KB"),
        (json!({"language": "php", "timeLimitMs": "5s"}), "\"timeLimitMs\": \"5s\""),
        (json!({"language": "php", "mode": "unit"}), "needs visible or hidden test code"),
        (json!({"language": "ruby"}), "choose from python"),
        (json!({}), "missing field `language`"),
    ] {
        let both = json!([question("Good", json!({"language": "php"})), question("Bad", config)]);
        import(&workspace, &both, &[]).exits(2).complains("question 2 (Bad)").complains(why);
        assert!(is_empty(&workspace));
    }
    import(&workspace, &json!({"name": "x"}), &[]).exits(2).complains("no coding question");
}

#[test]
#[ignore = "needs every framework; tests/all.sh runs it"]
fn unit_suites_reach_the_solution_as_they_do_in_assessment_os() {
    let workspace = Workspace::new();
    for (language, solution, tests) in [
        ("python", "def one(): return 1", "from solution import one\ndef test_it(): assert one()"),
        ("javascript", "exports.one = 1;", "test('it', () => expect(sol.one).toBe(1));"),
        (
            "typescript",
            "export const one: number = 1;",
            "const { one } = require('./solution');\ntest('it', () => expect(one).toBe(1));",
        ),
        (
            "php",
            "<?php const ONE = 1;",
            "<?php require_once __DIR__ . '/solution.php';\n\
             class SolutionTest extends PHPUnit\\Framework\\TestCase {\n\
             function testIt() { $this->assertSame(1, ONE); } }",
        ),
        (
            "java",
            "public class Solution { static int one() { return 1; } }",
            "package x;\npublic class SolutionTest {\n\
             @org.junit.jupiter.api.Test void it() { assert Solution.one() == 1; } }",
        ),
        (
            "cpp",
            "int one() { return 1; }",
            "#include <gtest/gtest.h>\nint one();\nTEST(A, B) { EXPECT_EQ(one(), 1); }",
        ),
    ] {
        let config = json!({
            "language": language, "mode": "unit", "starterCode": solution,
            "visibleTestCode": tests, "hiddenTestCode": tests,
        });
        import(&workspace, &question(language, config), &[]).exits(0).never_says("note:");
        let submitted = workspace.run(&["submit", language, "--json", "--timeout", "300"]);
        assert_eq!(submitted.exits(0).json()["score"]["earned"], 10);
    }
}

#[test]
fn a_bare_config_is_a_question_named_by_the_option_or_the_file() {
    let workspace = Workspace::new();
    let config = json!({
        "language": "python", "mode": "io", "starterCode": "print(2 * int(input()))",
        "visibleTests": [{"id": "a", "stdin": "4\n", "expectedStdout": "8\n"}],
        "hiddenTests": [{"id": "b", "stdin": "6\n", "expectedStdout": "12\n"}],
    });
    import(&workspace, &config, &[]).exits(0).prints("Imported q ").complains("no prompt");
    import(&workspace, &config, &["--name", "double"]).exits(0);
    assert!(workspace.read("exercises/double/README.md").starts_with("# double\n"));
    workspace.run(&["submit", "double"]).exits(0).prints("score 40/40");
}
