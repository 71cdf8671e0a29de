//! How output is compared in I/O mode, by the manifest's rules or by a checker.

use super::*;

/// A case whose solution prints `printed`, byte for byte.
fn printing(printed: impl AsRef<[u8]>, answer: impl AsRef<[u8]>, settings: &str) -> Exercise {
    let exercise = Exercise::new("python", "io");
    exercise
        .write("solution.py", "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read())")
        .write("tests/public/1.in", printed)
        .write("tests/public/1.ans", answer)
        .configure(&format!("time_limit_ms = 60000\n{settings}"));
    exercise
}

#[test]
fn a_near_miss_names_the_setting_that_accepts_it() {
    for (printed, answer, setting) in [
        ("0 1 \n2 \n", "0 1\n2\n", "compare = \"lines\""),
        ("0  1\n\n2", "0 1 2\n", "compare = \"tokens\""),
        ("0.3333333333333333\n", "0.333333333\n", "float_tolerance = 1e-9"),
        ("2000000.5 \nx", "2000000.0\nx", "compare = \"lines\" and float_tolerance = 1e-6"),
    ] {
        let advice = format!("{setting} in exercise.toml would accept it");
        printing(printed, answer, "").on("run", &[]).exits(1).prints(&advice);
        printing(printed, answer, &setting.replace(" and ", "\n")).public(0);
    }
    for (printed, answer) in [("1000000008", "1000000007"), ("0.4", "0.3")] {
        printing(printed, answer, "").on("run", &[]).exits(1).never_says("would accept");
    }
}

#[test]
fn a_looser_rule_still_rejects_wrong_answers_and_points_at_them() {
    let loose = "compare = 'tokens'\nfloat_tolerance = 1e-6";
    for (printed, answer, settings, diff) in [
        ("1 \n 2", "1\n2", "compare = 'lines'", "first difference on line 2\n  1↵\n- 2↵\n+ ·2↵"),
        ("1.0000001\n2.1", "1 2", loose, "first difference at word 2\n- 2\n+ 2.1"),
        ("1", "1 2", loose, "first difference at word 2\n- 2\n+ "),
        ("1 2", "1", loose, "first difference at word 2\n- \n+ 2"),
        ("nan", "1", loose, "first difference at word 1\n- 1\n+ nan"),
        ("5", "inf", loose, "first difference at word 1\n- inf\n+ 5"),
    ] {
        let public = printing(printed, answer, settings).public(1);
        assert_eq!(public["cases"][0]["problem"]["diff"], diff);
    }
}

#[test]
fn a_setting_that_cannot_apply_is_refused() {
    for (settings, complaint) in [
        ("compare = 'fuzzy'", "exact, lines, tokens"),
        ("float_tolerance = -1.0", "from 0 up"),
        ("float_tolerance = nan", "from 0 up"),
        ("compare = 'lines'\nmode = 'unit'", "need mode = \"io\""),
        ("compare = 'lines'\nchecker = 'solution.py'", "a checker replaces"),
    ] {
        printing("", "", settings).on("run", &[]).exits(2).complains(complaint);
    }
}

#[test]
fn bytes_that_are_not_utf8_equal_only_themselves() {
    let replaced = "\u{fffd}\u{fffd}";
    for settings in ["", "compare = 'tokens'", "checker = 'same.py'"] {
        let judge = |answer: &[u8]| {
            let exercise = printing(b"\xfe\x80", answer, settings);
            let same = "import os, sys\nassert sys.stdin.read() == os.environ['EXPECTED_STDOUT']";
            exercise.write("same.py", same).on("run", &[])
        };
        judge(replaced.as_bytes()).exits(1).prints(r"got       \xfe\x80");
        judge(b"\xff\x81").exits(1);
        judge(b"\xfe\x80").exits(0);
    }
}

#[test]
fn a_checker_s_own_failure_is_a_set_up_error_that_names_it() {
    let exercise = printing("1", "1", "checker = 'judge.py'");
    for (checker, complaint) in [
        ("\nprint(undefined_name)", "line 2 raised NameError: name 'undefined_name'"),
        ("\n\nif (", "line 3 raised SyntaxError"),
        ("import os\nos.environ['EXPECTED']", "line 2 raised KeyError"),
        ("import os\nos.abort()", "SIGABRT"),
    ] {
        let output = exercise.write("judge.py", checker).on("run", &[]);
        output.exits(2).complains("the checker judge.py").complains(complaint);
    }
    exercise.write("tests/hidden/1.in", "secret").write("tests/hidden/1.ans", "secret");
    exercise.write("judge.py", "int(input())");
    exercise.on("submit", &[]).exits(2).complains("raised ValueError").never_says("secret");
}

#[test]
fn an_output_that_a_sound_checker_cannot_read_is_a_wrong_answer() {
    for answer in ["1", ""] {
        let exercise = printing("one", answer, "checker = 'judge.py'");
        for checker in [
            "int(input())",
            "assert input() == '1'",
            "raise SystemExit(70)",
            "if input() != '1': raise Exception('no')",
        ] {
            exercise.write("judge.py", checker).on("run", &[]).exits(1).prints("wrong answer");
        }
    }
}
