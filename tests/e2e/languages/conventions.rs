//! The ways in which tests from elsewhere reach a solution, and caches that must never mislead.

use super::*;

#[test]
fn python_tests_reach_a_renamed_entry_extra_files_helpers_and_data() {
    let exercise = Exercise::new("python", "unit");
    std::fs::remove_file(exercise.workspace.path("exercises/x/solution.py")).unwrap();
    let test = "import pathlib, unittest\nfrom helper import N\nfrom solution import n\n\
        class T(unittest.TestCase):\n    def test_it(self):\n        \
        self.assertEqual(n + N, int(pathlib.Path(__file__).with_name('n.txt').read_text()))";
    (exercise.configure("entry = 'my-code.py'\nfiles = ['lib/part.py']"))
        .write("my-code.py", "from lib.part import n")
        .write("lib/part.py", "n = 1")
        .write("tests/public/helper.py", "N = 2")
        .write("tests/public/n.txt", "3")
        .write("tests/public/test_level_1.py", test)
        .public(0);
}

#[test]
#[ignore = "needs pytest; tests/all.sh runs it"]
fn pytest_runs_fixtures_parameters_skips_and_unittest_classes() {
    let exercise = Exercise::new("python", "unit");
    let tests = "import pytest, unittest\n@pytest.mark.parametrize('n', [1, 2])\n\
        def test_n(n, one, capsys): print(n); assert capsys.readouterr().out == f'{one}\\n'\n\
        @pytest.mark.skip\ndef test_skipped(): pass\n\
        def test_long(): assert [*range(9000), 0, *range(999)] == [*range(9001), *range(999)]\n\
        class T(unittest.TestCase):\n    def test_old(self): self.assertEqual(abs(-7), 8)\n";
    (exercise.configure("framework = 'pytest'"))
        .write("tests/public/conftest.py", "import pytest\n@pytest.fixture\ndef one(): return 1")
        .write("tests/public/test_level_1.py", tests)
        .on("run", &[])
        .prints("1 passed, 3 failed, 1 skipped")
        .prints("✗ test_n[2]")
        .prints("first difference at [9000]")
        .prints("expected  8");
}

#[test]
#[ignore = "needs Jest; tests/all.sh runs it"]
fn jest_tests_reach_the_solution_as_sol_and_across_module_kinds() {
    let exercise = Exercise::new("javascript", "unit");
    let tests = "describe('a', () => { test.concurrent.each([1, 1])('same', async (n) => expect(sol.n).toBe(n));\n\
        xtest('off', () => {}); test.todo('later'); });";
    let report = (exercise.write("solution.js", "export const n = 1;"))
        .write("tests/public/solution.test.js", tests)
        .public(0);
    assert_eq!((&report["tests"], &report["skipped"]), (&4.into(), &2.into()));
    assert_ne!(report["cases"][0]["id"], report["cases"][1]["id"]);
    exercise
        .write("tests/public/solution.test.js", "afterAll(() => { throw 1; }); it('a', () => {});");
    exercise.public(1);
    let mocking = "import { it, jest } from '@jest/globals';\nimport { n } from './solution';\n\
        jest.mock('./solution', () => ({ n: 2 }));\nit('a', () => expect(n).toBe(2));";
    exercise.write("tests/public/solution.test.js", mocking).public(0);
}

#[test]
#[ignore = "needs PHPUnit; tests/all.sh runs it"]
fn a_php_test_needs_no_opening_tag_and_no_require() {
    let tests = "class AnyName extends PHPUnit\\Framework\\TestCase {\n\
        static function numbers() { return [[1], [2]]; }\n/** @dataProvider numbers */\n\
        function testIt($n) { $this->assertSame([$n], [one()]); }\n\
        function testSkipped() { $this->markTestSkipped(); } }\n\
        class Unready extends PHPUnit\\Framework\\TestCase { function testIt() {}\n\
        function setUp(): void { throw new Exception(); } }";
    (Exercise::new("php", "unit")
        .write("solution.php", "\u{feff}<?php function one() { return 1; }"))
    .write("tests/public/SolutionTest.php", tests)
    .on("run", &[])
    .prints("1 passed, 1 failed, 1 error, 1 skipped");
}

#[test]
#[ignore = "needs JUnit; tests/all.sh runs it"]
fn a_java_test_may_have_a_package_and_any_class_name_and_sees_new_constants() {
    let exercise = Exercise::new("java", "unit");
    let tests = "package com.example;\nimport org.junit.jupiter.params.*;\n\
        public class SolutionTest { @ParameterizedTest\n\
        @org.junit.jupiter.params.provider.ValueSource(ints = {1, 1, 2})\n\
        void is(int n) { assert Solution.N == n; } }";
    exercise.write("tests/public/Level1Test.java", tests);
    for (constant, counts) in [(1, "2 passed, 1 failed"), (2, "1 passed, 2 failed")] {
        exercise.write(
            "Solution.java",
            format!("class Solution {{ static final int N = {constant}; }}"),
        );
        exercise.on("run", &[]).prints(counts).prints("tests/public/Level1Test.java:5");
    }
}

#[test]
#[ignore = "needs GoogleTest; tests/all.sh runs it"]
fn a_cpp_test_may_include_the_solution_and_sees_a_changed_header() {
    let exercise = Exercise::new("cpp", "unit");
    let test =
        "#include <gtest/gtest.h>\n#include \"solution.cpp\"\nTEST(A, B) { EXPECT_EQ(n(), 1); }";
    (exercise.configure("files = ['n.h']").write("tests/public/solution_test.cpp", test))
        .write("solution.cpp", "#include \"n.h\"\nint n() { return N; }\nint main() {}");
    for (constant, code) in [(1, 0), (2, 1), (1, 0)] {
        exercise.write("n.h", format!("#define N {constant}")).public(code);
    }
}

#[test]
#[ignore = "needs GoogleTest; tests/all.sh runs it"]
fn cpp_test_files_that_each_include_the_solution_link_without_duplicate_symbols() {
    let exercise = Exercise::new("cpp", "unit");
    exercise.write("solution.cpp", "int n() { return 1; }\nint main() {}");
    let write = |group: &str, level: u8, body: &str| {
        let test = format!(
            "#include <gtest/gtest.h>\n#include \"solution.cpp\"\nint own() {{ return {level}; }}\n\
             TEST(L{level}, Own) {{ {body} EXPECT_EQ(own() * n(), {level}); }}"
        );
        exercise.write(&format!("tests/{group}/level_{level}_test.cpp"), test);
    };
    for level in 1..=2 {
        write("public", level, "");
    }
    for (level, body) in [(1, ""), (2, "abort();"), (3, "")] {
        write("hidden", level, body);
    }
    // The linker then refuses duplicates, as that of macOS always does.
    exercise.workspace.configure("compiler_flags.cpp = ['-Wl,--no-allow-multiple-definition']");
    let mut command =
        exercise.workspace.command(&["submit", "x", "--level", "3", "--timeout", "300"]);
    // Other flags make another kit, which must not replace the one that other tests are using.
    Output::of(command.env_remove("GREENROOM_TOOLS"))
        .exits(1)
        .prints("public tests: 2 passed\n")
        .prints("failed in level 2 (1 passed, 1 error)")
        .prints("score 33/100");
}
