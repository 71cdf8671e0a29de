//! Programs that contest judges accept: deep recursion, `ONLINE_JUDGE`, C++20, compiler flags.

use super::*;

fn expecting(language: &str, input: &str, answer: &str) -> Exercise {
    let exercise = Exercise::new(language, "io");
    exercise.write("tests/public/1.in", input).write("tests/public/1.ans", answer);
    exercise.configure("time_limit_ms = 60000\nmemory_mb = 256");
    exercise
}

/// `program` counts down from `DEPTH` by recursion, and prints the number of calls.
fn recurses(language: &str, entry: &str, program: &str, depth: &str) -> Exercise {
    let exercise = expecting(language, "", depth);
    exercise.write(entry, program.replace("DEPTH", depth)).public(0);
    let endless = exercise.write(entry, program.replace("DEPTH", "-1")).on("run", &[]);
    endless.exits(1).prints("runtime error").prints("stack overflow: the recursion is endless");
    exercise
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux tells how large a stack is")]
fn python_recurses_deeply() {
    // `sum` calls back into Python from C, and so uses the machine's stack.
    let program = "import sys\nsys.setrecursionlimit(10**9)\n\
        def f(n): return n and sum(map(f, [n - 1])) + 1\nprint(f(DEPTH))";
    let exercise = expecting("python", "", "");
    exercise.write("solution.py", "def f(): f()\nf()");
    exercise.on("run", &[]).exits(1).prints("stack overflow").prints("sys.setrecursionlimit");
    // Python 3.12 and 3.13 allow only so many such calls, whatever the stack.
    let capped = "import sys; sys.exit(sys.version_info[:2] in [(3, 12), (3, 13)])";
    if Output::of(exercise.workspace.program("python3").args(["-c", capped])).code == 0 {
        recurses("python", "solution.py", program, "50000");
    } else {
        let plain = program.replace("sum(map(f, [n - 1]))", "f(n - 1)").replace("DEPTH", "50000");
        expecting("python", "", "50000").write("solution.py", plain).public(0);
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux tells how large a stack is")]
fn rust_recurses_deeply() {
    let program = "fn f(n: i64) -> i64 { if n == 0 { 0 } else { std::hint::black_box(f(n - 1)) + 1 } }\n\
        fn main() { println!(\"{}\", f(std::hint::black_box(DEPTH))); }";
    recurses("rust", "main.rs", program, "2000000");
}

#[test]
#[ignore = "needs g++; tests/all.sh runs it"]
fn cpp_recurses_deeply() {
    let program = "#include <cstdio>\n\
        long f(long n) { volatile long kept = 1; return n ? f(n - 1) + kept : 0; }\n\
        int main() { volatile long n = DEPTH; printf(\"%ld\", f(n)); }";
    recurses("cpp", "main.cpp", program, "2000000");
}

#[test]
#[ignore = "needs Go; tests/all.sh runs it"]
fn go_recurses_deeply() {
    let program = "package main\nimport \"fmt\"\n\
        func f(n int) int { if n == 0 { return 0 }; return f(n-1) + 1 }\n\
        func main() { fmt.Println(f(DEPTH)) }";
    recurses("go", "main.go", program, "2000000");
}

#[test]
#[ignore = "needs Java; tests/all.sh runs it"]
fn java_recurses_deeply() {
    let program = "class Main { static int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; }\n\
        public static void main(String[] arguments) {\n\
        if (System.getProperty(\"ONLINE_JUDGE\") != null) System.out.println(f(DEPTH)); } }";
    recurses("java", "Solution.java", program, "2000000");
}

#[test]
#[ignore = "needs a JDK; tests/all.sh runs it"]
fn java_s_main_class_is_not_taken_from_a_comment_or_a_longer_name() {
    let program = "class Helper { /* void main is below */ static void maintain() {} }\n\
        class Start { public static void main(String[] arguments) { System.out.println(1); } }";
    expecting("java", "", "1").write("Solution.java", program).public(0);
}

#[test]
#[ignore = "needs Node.js; tests/all.sh runs it"]
fn javascript_recurses_deeply() {
    let program = "const f = (n) => n && f(n - 1) + 1;\nconsole.log(f(DEPTH));";
    recurses("javascript", "solution.js", program, "1000000");
}

#[test]
#[ignore = "needs PHP; tests/all.sh runs it"]
fn php_recurses_deeply() {
    let program =
        "<?php function f($n) { return $n ? array_map('f', [$n - 1])[0] + 1 : 0; }\necho f(DEPTH);";
    recurses("php", "solution.php", program, "50000");
}

#[test]
#[ignore = "needs JUnit and Jest; tests/all.sh runs it"]
fn unit_tests_recurse_deeply() {
    let java = "class Level1Test { int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; }\n\
        @org.junit.jupiter.api.Test void deep() { f(500000); } }";
    Exercise::new("java", "unit").write("tests/public/Level1Test.java", java).public(0);
    let jest = "const f = (n) => n && f(n - 1) + 1;\ntest('deep', () => { f(500000); });";
    Exercise::new("javascript", "unit").write("tests/public/level_1.test.js", jest).public(0);
}

#[test]
#[ignore = "needs g++; tests/all.sh runs it"]
fn cpp_is_cpp20_for_an_online_judge_with_the_user_s_flags() {
    let exercise = expecting("cpp", "", "1");
    let program = "#include <cstdio>\n#include <set>\nint main() { int unused;\n\
        #if defined ONLINE_JUDGE && !defined QUIET\nprintf(\"%d\", std::set{7}.contains(7));\n#endif\n}";
    exercise.write("main.cpp", program).public(0);
    exercise.workspace.configure("[compiler_flags]\ncpp = ['-DQUIET']");
    exercise.on("run", &[]).exits(1).prints("wrong answer");
    exercise.workspace.configure("[compiler_flags]\ncpp = ['-Wall', '-Werror']");
    exercise.on("run", &[]).exits(1).prints("unused variable");
}

#[test]
fn compiler_flags_reach_the_compiler_and_other_languages_are_refused() {
    let exercise = expecting("rust", "", "true");
    exercise.write("main.rs", "fn main() { print!(\"{}\", cfg!(mine)) }").public(1);
    exercise.workspace.configure("[compiler_flags]\nrust = ['--cfg', 'mine']");
    exercise.public(0);
    exercise.workspace.configure("[compiler_flags]\npython = ['-O']");
    exercise.on("run", &[]).exits(2).complains("line 2").complains("takes no compiler flags");
}
