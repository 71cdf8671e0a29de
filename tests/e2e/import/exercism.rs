//! Folders laid out as Exercism's tracks and its client lay them out.

use serde_json::json;

use crate::support::Workspace;

const PYTHON_TESTS: &str = "import unittest\nfrom add_up import add_up\nfrom data import PAIR\n\
    class AddUpTest(unittest.TestCase):\n    \
    def test_pair(self): self.assertEqual(add_up(PAIR), 3)\n    \
    def test_none(self): self.assertEqual(add_up([]), 0)\n";

/// A workspace with a track's exercise in `add-up/`: starter, tests and example, in that order.
fn track(files: [(&str, &str); 3]) -> Workspace {
    let workspace = Workspace::new();
    let [solution, test, example] = files.map(|(path, _)| [path]);
    let roles = json!({"solution": solution, "test": test, "example": example});
    (workspace.write("add-up/.meta/config.json", json!({"files": roles}).to_string()))
        .write("add-up/.docs/introduction.md", "# Introduction\n\n~~~~exercism/note\nEasy.\n~~~~\n")
        .write("add-up/.docs/instructions.md", "# Instructions\n\n```\n# Add them up\n```\n")
        .write("add-up/package.json", "{\"type\": \"module\"}");
    for (path, text) in files {
        workspace.write(format!("add-up/{path}"), text);
    }
    workspace
}

/// Imports, and sees the starter fail and the example pass two tests.
fn import_and_solve(workspace: &Workspace, entry: &str) {
    workspace.run(&["import", "add-up/"]).exits(0).complains("no hidden suite");
    let run = || workspace.run(&["run", "add-up", "--json", "--timeout", "300"]);
    run().exits(1);
    let example = workspace.read(&format!("exercises/add-up/reference/{entry}"));
    workspace.write(format!("exercises/add-up/{entry}"), example);
    let public = &run().exits(0).json()["groups"]["public"];
    assert_eq!((&public["tests"], &public["skipped"]), (&json!(2), &json!(0)));
}

#[test]
fn a_python_exercise_of_a_track_runs_and_says_that_it_has_no_hidden_suite() {
    let workspace = track([
        ("add_up.py", "def add_up(numbers): pass"),
        ("add_up_test.py", PYTHON_TESTS),
        (".meta/example.py", "add_up = sum"),
    ]);
    import_and_solve(workspace.write("add-up/data.py", "PAIR = [1, 2]"), "add_up.py");
    workspace.run(&["submit", "add-up"]).exits(3).prints("no hidden test");
    assert_eq!(
        workspace.read("exercises/add-up/README.md"),
        "# Add up\n\n## Introduction\n\n> **Note**\n>\n> Easy.\n\n\n\
         ## Instructions\n\n```\n# Add them up\n```\n"
    );
    assert!(!workspace.path("exercises/add-up/package.json").exists());
}

#[test]
fn a_download_is_imported_with_or_without_its_config() {
    let workspace = Workspace::new();
    (workspace.write("add-up/README.md", "\u{feff}# Add Up\r\n\r\nAdd them up.\r\n"))
        .write("add-up/add_up.py", "add_up = sum")
        .write("add-up/add_up_test.py", PYTHON_TESTS)
        .write("add-up/data.py", "PAIR = [1, 2]")
        .write(workspace.outside("private.txt"), "");
    let link = workspace.path("add-up/link.txt");
    std::os::unix::fs::symlink(workspace.outside("private.txt"), link).unwrap();
    workspace.run(&["import", "add-up", "--name", "old"]).exits(0);
    let roles = json!({"solution": ["add_up.py"], "test": ["add_up_test.py"], "example": ["x.py"]});
    workspace.write("add-up/.exercism/config.json", json!({"files": roles}).to_string());
    workspace.run(&["import", "add-up", "--name", "new"]).exits(0);
    for name in ["old", "new"] {
        workspace.run(&["run", name]).exits(0).prints("2 passed");
        assert!(workspace.read(&format!("exercises/{name}/README.md")).starts_with("# Add Up\n"));
        assert!(!workspace.path(&format!("exercises/{name}/link.txt")).exists());
    }
}

#[test]
fn other_languages_and_paths_that_leave_the_folder_are_refused() {
    let ruby = track([("add_up.rb", ""), ("add_up_test.rb", ""), (".meta/example.rb", "")]);
    ruby.run(&["import", "add-up"]).exits(2).complains("Python, JavaScript, TypeScript or PHP");
    let escaping = track([("../add_up.py", ""), ("add_up_test.py", ""), (".meta/example.py", "")]);
    escaping.run(&["import", "add-up"]).exits(2).complains("not a path inside");
}

#[test]
#[ignore = "needs Jest; tests/all.sh runs it"]
fn jest_tests_are_switched_on() {
    let tests = "import { expect, xit, xtest } from '@jest/globals';\n\
        import { addUp } from './add-up';\n\
        xdescribe('addUp', () => {\n  xtest('pair', () => expect(addUp([1, 2])).toBe(3));\n  \
        xit('none', () => expect(addUp([])).toBe(0));\n});";
    let example = "export const addUp = (all) => all.reduce((sum, n) => sum + n, 0);";
    for (entry, test, proof) in [
        ("add-up.js", "add-up.spec.js", ".meta/proof.ci.js"),
        ("add-up.ts", "add-up.test.ts", ".meta/proof.ci.ts"),
    ] {
        let starter = "export const addUp = () => { throw new Error('Remove this'); };";
        import_and_solve(&track([(entry, starter), (test, tests), (proof, example)]), entry);
    }
}

#[test]
#[ignore = "needs PHPUnit; tests/all.sh runs it"]
fn phpunit_tests_are_switched_on_and_keep_their_data_providers() {
    let tests = "<?php\nclass AddUpTest extends PHPUnit\\Framework\\TestCase {\n\
        static function setUpBeforeClass(): void { require_once 'AddUp.php'; }\n\
        static function sums() { return [[[1, 2], 3], [[], 0]]; }\n#[DataProvider('sums')]\n\
        function testIt($all, $sum) { $this->markTestSkipped(); $this->assertSame($sum, addUp($all)); } }";
    let workspace = track([
        ("AddUp.php", "<?php function addUp($all) {}"),
        ("AddUpTest.php", tests),
        (".meta/example.php", "<?php function addUp($all) { return array_sum($all); }"),
    ]);
    import_and_solve(&workspace, "AddUp.php");
    let imported = workspace.read("exercises/add-up/tests/public/Level1Test.php");
    assert!(imported.contains("/** @dataProvider sums */ #[DataProvider('sums')]"), "{imported}");
}

#[test]
fn a_folder_may_hold_one_exercise_in_two_languages() {
    let workspace = Workspace::new();
    for (track, code, tests) in [("python", "a.py", "a_test.py"), ("js", "a.js", "a.spec.js")] {
        let roles = json!({"files": {"solution": [code], "test": [tests]}}).to_string();
        let files = [
            (".meta/config.json", &*roles),
            (".docs/instructions.md", "Add."),
            (code, ""),
            (tests, ""),
        ];
        for (path, text) in files {
            workspace.write(format!("tracks/{track}/add-up/{path}"), text);
        }
    }
    workspace.run(&["import", "tracks"]).exits(0).complains("2 exercises imported");
    workspace.run(&["import", "tracks"]).exits(0).complains("2 there already");
}
