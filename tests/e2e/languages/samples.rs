//! What `new` writes is a sound exercise, in every language and mode.

use super::*;

fn passes_the_check(language: &str, mode: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.run(&["new", "x", "--language", language, "--mode", mode, "--levels", "2"]).exits(0);
    let checked = workspace.run(&["check", "x"]);
    checked.exits(0).prints("2 levels, 2 public and 2 hidden tests").never_says("warning");
    workspace.run(&["run", "x", "--timeout", "300"]).exits(1).prints("level 1 is not implemented");
    workspace
}

#[test]
fn a_new_exercise_has_levels_tests_a_reference_and_hints() {
    passes_the_check("python", "io");
    let workspace = passes_the_check("python", "unit");
    assert!(workspace.read("exercises/x/reference/hints.md").contains("## Level 2\n\n- "));
    workspace.run(&["new", "y", "--levels", "0"]).exits(2);
}

#[test]
#[ignore = "needs every toolchain; tests/all.sh runs it"]
fn so_it_has_in_every_language() {
    for language in ["javascript", "typescript", "php", "cpp"] {
        passes_the_check(language, "unit");
        passes_the_check(language, "io");
    }
    passes_the_check("go", "io");
    passes_the_check("rust", "io");
    for mode in ["unit", "io"] {
        let starter = passes_the_check("java", mode).read("exercises/x/Solution.java");
        assert!(starter.starts_with("import java.util.*;\n"));
    }
}
