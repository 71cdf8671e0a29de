//! I/O mode: eight languages, the comparison and the checker.

use super::*;
use crate::support::keys;

/// `program` reads `a` and `b`, runs `BODY` on line 3, and prints their sum.
fn judges_every_kind_of_solution(language: &str, entry: &str, program: &str, faults: Faults) {
    let exercise = Exercise::new(language, "io");
    exercise.on("submit", &[]).exits(3);
    exercise.write("tests/public/sum.in", "2 3\n").write("tests/public/sum.ans", "5\n");
    exercise
        .write("tests/hidden/secret.in", "7654321 1\n")
        .write("tests/hidden/secret.ans", "7654322");
    let first_case = |code| exercise.public(code)["cases"][0].clone();
    assert_eq!(first_case(1)["outcome"], "unfinished", "the scaffold holds the marker");

    let solve = |body: &str| exercise.write(entry, program.replace("BODY", body));
    solve("").on("submit", &[]).exits(0).prints("score 100/100");
    exercise.write(entry, program.replace("BODY", "").replace('+', "-"));
    exercise
        .on("submit", &[])
        .exits(1)
        .prints("sum: wrong answer")
        .never_says("secret")
        .never_says("76543");

    let problem = &solve("a = = 1;").public(1)["problem"];
    assert_eq!((problem["kind"].as_str(), place(problem)), (Some("compile"), format!("{entry}:3")));
    solve(faults.throws);
    let thrown = first_case(1);
    assert_eq!(thrown["problem"]["kind"], "runtime");
    assert!(language == "cpp" || place(&thrown["problem"]) == format!("{entry}:3"), "{thrown}");
    solve(faults.crashes);
    assert_eq!(first_case(1)["problem"]["kind"], "runtime");
    solve(faults.exits);
    assert_eq!(first_case(1)["problem"]["kind"], "wrong_answer");
    solve(faults.hogs).configure("memory_mb = 64\ntime_limit_ms = 60000");
    assert_eq!(first_case(1)["outcome"], "memory_limit");
    solve(faults.loops).configure("time_limit_ms = 300");
    assert_eq!(first_case(124)["outcome"], "timeout");
}

#[test]
fn python() {
    let program = "a, b = map(int, input().split())\n\nBODY\nprint(a + b)\n";
    judges_every_kind_of_solution("python", "solution.py", program, PYTHON);
}

#[test]
#[ignore = "needs Node.js; tests/all.sh runs it"]
fn javascript() {
    let program = "import fs from 'fs';\n\
        let [a, b] = fs.readFileSync(0, 'utf8').split(' ').map(Number);\nBODY\nconsole.log(a + b);\n";
    judges_every_kind_of_solution("javascript", "solution.js", program, NODE);
}

#[test]
#[ignore = "needs swc; tests/all.sh runs it"]
fn typescript() {
    let program = "import * as fs from 'fs';\n\
        let [a, b]: number[] = fs.readFileSync(0, 'utf8').split(' ').map(Number);\nBODY\n\
        console.log(a + b);\n";
    judges_every_kind_of_solution("typescript", "solution.ts", program, NODE);
}

#[test]
#[ignore = "needs PHP; tests/all.sh runs it"]
fn php() {
    let program = "<?php\nfscanf(STDIN, '%d %d', $a, $b);\nBODY\necho $a + $b;\n";
    judges_every_kind_of_solution("php", "solution.php", program, PHP);
}

#[test]
#[ignore = "needs Java; tests/all.sh runs it"]
fn java() {
    let program = "public class Main { public static void main(String[] arguments) {\n\
        var in = new java.util.Scanner(System.in); int a = in.nextInt(), b = in.nextInt();\nBODY\n\
        System.out.println(a + b); } }\n";
    judges_every_kind_of_solution("java", "Solution.java", program, JAVA);
}

#[test]
#[ignore = "needs g++; tests/all.sh runs it"]
fn cpp() {
    let program = "#include <iostream>\nint main() { int a, b; std::cin >> a >> b;\nBODY\n\
        std::cout << a + b; }\n";
    judges_every_kind_of_solution("cpp", "main.cpp", program, CPP);
}

#[test]
#[ignore = "needs Go; tests/all.sh runs it"]
fn go() {
    let program = "package main; import (\"fmt\"; \"os\")\n\
        func main() { var a, b int; fmt.Fscan(os.Stdin, &a, &b)\nBODY\nfmt.Println(a + b) }\n";
    let faults = Faults {
        throws: "panic(\"boom\")",
        crashes: "var p *int; *p = 1",
        exits: "os.Exit(0)",
        loops: "for {}",
        hogs: "var all []*[64]int; for { all = append(all, &[64]int{a}) }",
    };
    judges_every_kind_of_solution("go", "main.go", program, faults);
}

#[test]
fn rust() {
    let program = "fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap();\n\
        let n: Vec<i64> = text.split_whitespace().map(|n| n.parse().unwrap()).collect();\nBODY\n\
        println!(\"{}\", n[0] + n[1]); }\n";
    let faults = Faults {
        throws: "panic!(\"boom\");",
        crashes: "std::process::abort();",
        exits: "std::process::exit(0);",
        loops: "loop {}",
        hogs: "loop { std::hint::black_box(vec![1u8; 1 << 20].leak()); }",
    };
    judges_every_kind_of_solution("rust", "main.rs", program, faults);
}

/// An exercise whose solution prints its input, with `|` standing for a carriage return.
fn echo() -> Exercise {
    let exercise = Exercise::new("python", "io");
    exercise
        .write("solution.py", "import sys\nsys.stdout.write(sys.stdin.read().replace('|', '\\r'))");
    exercise.configure("time_limit_ms = 60000");
    exercise
}

#[test]
fn only_line_endings_and_whitespace_at_the_very_end_are_forgiven() {
    let exercise = echo();
    let judge = |printed: &str, answer: &str, code| {
        exercise.write("tests/public/1.in", printed).write("tests/public/1.ans", answer);
        exercise.public(code)["cases"][0]["problem"]["diff"].clone()
    };
    judge("5|\n", "5\n", 0);
    judge("\u{feff}1\r\n2 \r\n\r\n", "\u{feff}1\r\n2", 0);
    assert_eq!(judge("1 \n2\n", "1\n2\n", 1), "first difference on line 1\n- 1↵\n+ 1·↵\n  2↵");
    assert_eq!(judge("\t5", "5", 1), "first difference on line 1\n- 5↵\n+ →5↵");
}

#[test]
fn cases_have_levels_run_in_number_order_and_are_out_of_the_program_s_reach() {
    let exercise = echo();
    for name in ["case_10", "case_2", "level_2_more"] {
        exercise
            .write(&format!("tests/public/{name}.in"), "")
            .write(&format!("tests/public/{name}.ans"), "");
    }
    exercise.write("solution.py", "import os\nassert not os.path.exists('tests')");
    let cases = &exercise.public(0)["cases"];
    assert_eq!([&cases[0]["name"], &cases[1]["name"]], ["case_2", "case_10"]);
    exercise.on("run", &["-k", "more"]).exits(0).prints("Up to level 2").never_says("case_");
    exercise.write("tests/hidden/secret.in", "");
    exercise.on("submit", &[]).exits(2).complains("has no .ans file").never_says("secret");
    exercise.write("solution.py", "while True: print('x' * 99999)");
    exercise.on("run", &["--failfast"]).exits(1).prints("printed more than the limit on output");
}

#[test]
fn a_checker_replaces_the_comparison_even_on_large_cases() {
    let exercise = echo();
    let checker = "import os, sys\ngot = sys.stdin.read()\nassert got == os.environ['TEST_STDIN']\n\
        if sorted(got.split()) != sorted(os.environ['EXPECTED_STDOUT'].split()):\n    \
        sys.exit('not a permutation')\n";
    exercise
        .write("checker.py", checker)
        .configure("checker = 'checker.py'\ntime_limit_ms = 60000");
    let large = "1234567 ".repeat(200_000);
    exercise.write("tests/public/large.in", format!("a {large}"));
    exercise.write("tests/public/large.ans", format!("{large} a")).public(0);
    exercise.write("tests/public/large.ans", large);
    let output = exercise.on("run", &[]);
    assert!(output.exits(1).prints("not a permutation").stdout.len() < 2000);
}

#[test]
fn a_new_case_says_where_its_input_and_its_answer_go() {
    let exercise = echo();
    exercise.workspace.settings("");
    let mut terminal = exercise.workspace.open(&["practice", "x"]);
    terminal.shows("import sys").send(keys::ctrl('t')).shows("Input goes in the .in tab").quit();
    assert_eq!(exercise.workspace.read("exercises/x/tests/candidate/level_1.ans"), "");
}

#[test]
fn deleting_a_case_of_ones_own_takes_both_halves_and_nothing_else() {
    let exercise = echo();
    exercise.workspace.settings("");
    exercise.write("tests/candidate/kept.in", "1").write("tests/candidate/kept.ans", "1");
    let mut terminal = exercise.workspace.open(&["practice", "x"]);
    terminal.shows("import sys").palette("Delete this test").shows("Open one of your own tests");
    terminal.send(keys::ctrl('t')).shows("Input goes in").send("unsaved").shows("unsaved");
    terminal.palette("Delete this test").shows("Deleted.").shows("import sys").quit();
    let left = std::fs::read_dir(exercise.workspace.path("exercises/x/tests/candidate")).unwrap();
    let mut left: Vec<_> = left.flatten().map(|file| file.file_name()).collect();
    left.sort();
    assert_eq!(left, [".gitkeep", "kept.ans", "kept.in"]);
}

#[test]
fn an_answer_is_found_in_any_letter_case() {
    let exercise = echo();
    exercise.write("tests/public/Été.IN", "5").write("tests/public/été.Ans", "5");
    assert_eq!(exercise.public(0)["cases"][0]["name"], "Été");
}
