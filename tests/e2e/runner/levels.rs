//! Which levels and which tests a run takes.

use std::fs;

use super::*;

fn detected(workspace: &Workspace, options: &[&str]) -> (u64, String) {
    let report = on_calc(workspace, "run", &[options, &["--json"]].concat()).json();
    (report["level"].as_u64().unwrap(), report["status"].as_str().unwrap().into())
}

#[test]
fn the_levels_before_the_first_unfinished_one_are_evaluated() {
    let workspace = calc([SOLVED[0], SOLVED[1], STUB]);
    on_calc(&workspace, "run", &[])
        .exits(0)
        .prints("Up to level 2: the public tests pass, and level 3 is next")
        .prints("test_mul")
        .never_says("test_sub");
    on_calc(&workspace, "run", &["--level", "3"]).exits(1).prints("test_sub: not implemented");
    solve(&workspace, [STUB; 3]);
    assert_eq!(detected(&workspace, &[]), (1, "failed".into()));
    solve(&workspace, SOLVED);
    assert_eq!(detected(&workspace, &[]), (3, "passed".into()));
}

#[test]
fn a_real_failure_keeps_its_level_in_whatever_the_filter() {
    let workspace = calc([SOLVED[0], "raise ValueError('not implemented')", STUB]);
    assert_eq!(detected(&workspace, &[]), (2, "failed".into()));
    assert_eq!(detected(&workspace, &["-k", "add"]), (2, "passed".into()));

    solve(&workspace, [SOLVED[0], STUB, STUB]);
    suite(&workspace, "public/test_level_2_more.py", "def test_more(self): self.fail()");
    assert_eq!(detected(&workspace, &[]), (2, "failed".into()));
    workspace.write("exercises/calc/tests/public/test_level_2_more.py", "import nowhere");
    on_calc(&workspace, "run", &[]).exits(1).prints("level 2 has failures").prints("import error");
}

#[test]
fn detection_ends_where_public_tests_do_and_without_any_takes_level_4() {
    let workspace = calc(SOLVED);
    fs::remove_file(workspace.path("exercises/calc/tests/public/test_level_2.py")).unwrap();
    assert_eq!(detected(&workspace, &[]), (1, "passed".into()));
    fs::remove_file(workspace.path("exercises/calc/tests/public/test_level_1.py")).unwrap();
    assert_eq!(detected(&workspace, &[]), (4, "passed".into()));
}

#[test]
fn every_probe_and_group_starts_afresh_and_sees_only_what_it_may() {
    let workspace = calc(SOLVED);
    let fresh = "def test_fresh(self):\n    import builtins, os\n    \
        self.assertFalse(hasattr(builtins, 'mark') or os.path.exists('mark'))\n    \
        builtins.mark = open('mark', 'w')\n    \
        self.assertEqual(open('data.txt').read(), 'data')\n    \
        self.assertFalse(os.path.exists('tests/hidden') or os.path.exists('reference'))";
    workspace.write("exercises/calc/data.txt", "data");
    workspace.write("exercises/calc/reference/solution.py", "");
    suite(&workspace, "public/test_level_1_fresh.py", fresh);
    suite(&workspace, "candidate/test_level_1.py", fresh);
    assert_eq!(detected(&workspace, &[]), (3, "passed".into()));
    on_calc(&workspace, "submit", &[]).exits(0);
    assert!(!workspace.path("exercises/calc/mark").exists());
    assert!(!workspace.path("exercises/calc/__pycache__").exists());
}

#[test]
fn only_well_named_files_directly_in_a_group_are_tests() {
    let workspace = calc(SOLVED);
    let failing = "def test_stray(self): self.fail()";
    for path in ["public/deep/test_level_1.py", "public/test_extra.py", "public/test_level_10.py"] {
        suite(&workspace, path, failing);
    }
    suite(&workspace, "test_level_1.py", "def test_loose(self): pass");
    suite(&workspace, "public/Test_Level_1 (né).py", "def test_odd(self): pass");
    let mut ran =
        names(&on_calc(&workspace, "run", &["--level", "1", "--json"]).exits(0).json(), "public");
    ran.sort();
    assert_eq!(ran, ["test_add", "test_loose", "test_odd"]);
}

#[test]
fn the_debugging_flags_narrow_a_run() {
    let workspace = calc(["print('adding'); return a + b", "return 0", "return 0"]);
    suite(&workspace, "candidate/test_level_1.py", "def test_mine(self): pass");
    let ran = |options: &[&str]| {
        let report =
            on_calc(&workspace, "run", &[&["--level", "3", "--json"], options].concat()).json();
        [names(&report, "public"), names(&report, "candidate")].concat()
    };
    assert_eq!(ran(&[]), ["test_add", "test_mul", "test_sub", "test_mine"]);
    assert_eq!(ran(&["--public-only"]), ["test_add", "test_mul", "test_sub"]);
    assert_eq!(ran(&["--only-level"]), ["test_sub"]);
    assert_eq!(ran(&["--failfast"]), ["test_add", "test_mul"]);
    assert_eq!(ran(&["-k", "Tests.*_m"]), ["test_mul", "test_mine"]);
    on_calc(&workspace, "run", &[]).prints("│ adding");
    on_calc(&workspace, "run", &["--buffer"]).never_says("adding");
    on_calc(&workspace, "run", &["-k", "(no such"]).exits(3).prints("no visible test matches");
    on_calc(&workspace, "run", &["--level", "9"]).exits(2).complains("the last is 3");
}
