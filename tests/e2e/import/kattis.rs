//! Kattis problem packages.

use super::pasted::damaged;
use crate::support::{Random, Workspace};

const STATEMENT: &str = "\\problemname{Half}\n% private\n\\section*{Input}\nOne $n \\le 10^{9}$.\n";

fn package(config: &str) -> Workspace {
    let workspace = Workspace::new();
    (workspace.write("half/problem.yaml", config))
        .write("half/problem_statement/problem.en.tex", STATEMENT)
        .write("half/data/secret/big/1.in", "2000\n")
        .write("half/data/secret/big/1.ans", "Half 1000.0\n");
    workspace
}

fn verdict(workspace: &Workspace, code: &str) -> i32 {
    workspace.write("exercises/half/solution.py", code).run(&["submit", "half"]).code
}

#[test]
fn a_package_without_samples_can_be_solved_and_its_submissions_are_checked() {
    let workspace =
        package("name:\n  sv: Halv\n  en: Half\nlimits: {time_limit: 2.5, memory: 256}");
    workspace.write("half/submissions/accepted/a.py", "print('HALF\\n1000.0')");
    workspace.write("half/submissions/wrong_answer/b.py", "print('Half 1000')");
    workspace.run(&["import", "half"]).exits(0).complains("no sample");
    let spec = workspace.read("exercises/half/README.md");
    assert_eq!(spec, "# Half\n\n## Input\n\nOne `n ≤ 10^9`.\n");
    assert!(workspace.read("exercises/half/exercise.toml").contains("time_limit_ms = 2500"));
    assert_eq!(verdict(&workspace, &workspace.read("exercises/half/reference/solution.py")), 0);
    let wrong = workspace.read("exercises/half/reference/wrong/wrong_answer_b.py");
    assert_eq!(verdict(&workspace, &wrong), 1);
}

#[test]
fn the_default_validator_s_flags_hold() {
    for (flags, right, wrong) in [
        ("case_sensitive", "Half  1000.0", "half 1000.0"),
        ("space_change_sensitive", "half 1000.0", "Half  1000.0"),
        ("float_tolerance 1e-3", "half 1000.5", "half 1002"),
        ("float_absolute_tolerance 1e-3", "half 1000.0005", "half 1000.5"),
    ] {
        let workspace = package(&format!("validator_flags: {flags}"));
        workspace.run(&["import", "half"]).exits(0);
        let verdicts = [right, wrong].map(|it| verdict(&workspace, &format!("print('{it}')")));
        assert_eq!(verdicts, [0, 1], "{flags}");
    }
}

#[test]
fn a_custom_validator_judges_and_is_not_run_by_the_import() {
    let workspace = package("validation: custom\nvalidator_flags: yes_word");
    let ran = workspace.outside("ran");
    let validator = format!(
        "import sys\nopen({ran:?}, 'w')\n\
         sys.exit(42 if input() == sys.argv[4] + open(sys.argv[1]).read().strip() else 43)"
    );
    workspace.write("half/output_validators/v/validate.py", validator);
    workspace.run(&["import", "half"]).exits(0);
    assert!(!ran.exists());
    assert_eq!(verdict(&workspace, "print('yes_word2000')"), 0);
    assert_eq!(verdict(&workspace, "print('Half 1000.0')"), 1);
    assert_eq!(verdict(&workspace, "print('yes_word2000'); exit(1)"), 1);
}

#[test]
fn unsupported_and_unsound_packages_are_refused() {
    for (config, why) in [
        ("type: interactive", "interactive problems"),
        ("validation: custom interactive", "interactive problems"),
        ("validation: custom", "no output validator"),
        ("validator_flags: loose", "`loose` is not a flag"),
        ("name: [", "not valid YAML"),
    ] {
        package(config).run(&["import", "half"]).exits(2).complains(why);
    }
    let workspace = package("");
    workspace.write(workspace.outside("private"), "");
    let link = workspace.path("half/data/secret/2.in");
    std::os::unix::fs::symlink(workspace.outside("private"), link).unwrap();
    workspace.run(&["import", "half"]).exits(2).complains("is a link that leaves");
}

#[test]
fn any_damaged_package_is_imported_or_skipped() {
    let (workspace, mut random) = (Workspace::new(), Random::seeded(3));
    let config = "name: Half\nvalidator_flags: float_tolerance 1e-3\nlimits:\n  memory: 64\n";
    for number in 0..40 {
        let path = |name: &str| format!("all/p{number}/{name}");
        (workspace.write(path("problem.yaml"), damaged(config, &mut random)))
            .write(path("statement/problem.tex"), damaged(STATEMENT, &mut random))
            .write(path("data/sample/1.in"), "")
            .write(path("data/sample/1.ans"), "");
    }
    let output = workspace.run(&["import", "all"]);
    output.exits(0);
    assert_eq!(output.stdout.lines().count() + output.stderr.matches("skipped: ").count(), 40);
}
