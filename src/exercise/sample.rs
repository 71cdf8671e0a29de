//! The parts of a new exercise that show its author where everything goes. Its task is to answer
//! 42, so that it passes `check` until it is rewritten.

use anyhow::Result;

use super::layout::{REFERENCE, SPEC};
use super::scaffold::{self, SampleTest};
use super::{Files, Group, Language, Manifest, Mode};

const ANSWER: &str = "42";

/// An exercise of `levels` levels, with tests, a reference and hints.
pub fn files(name: &str, language: Language, mode: Mode, levels: u8) -> Result<Files> {
    let manifest = Manifest::new(language, mode);
    let mut files = scaffold::files(name, language, mode)?;
    let task = if mode == Mode::Io { "the program prints" } else { "`solve()` returns" };
    let mut spec =
        format!("# {name}\n\nDescribe the task here. In this sample, {task} {ANSWER}.\n");
    let mut hints = String::new();
    for level in 1..=levels {
        let test = manifest.test_name(level);
        spec += &format!("\n## Level {level}\n\nDescribe here what level {level} asks for.\n");
        hints +=
            &format!("## Level {level}\n\n- Write a gentle hint here.\n- Then a stronger one.\n\n");
        for group in [Group::Public, Group::Hidden] {
            let path = format!("{}/{test}", group.folder());
            if let Some(stem) = path.strip_suffix(".in") {
                files.insert(format!("{stem}.ans"), format!("{ANSWER}\n"));
            }
            let test = SampleTest { names: ["sample"; 2], call: call(language), expected: ANSWER };
            files.insert(path, test.file(&manifest, level));
        }
    }
    files.insert(SPEC.into(), spec);
    files.insert(format!("{REFERENCE}/hints.md"), format!("{}\n", hints.trim_end()));
    files.insert(format!("{REFERENCE}/{}", manifest.entry), reference(language, mode));
    Ok(files)
}

/// How a unit test calls the starter's one function.
fn call(language: Language) -> &'static str {
    match language {
        Language::JavaScript | Language::TypeScript => "solution.solve()",
        Language::Java => "Solution.solve()",
        _ => "solve()",
    }
}

/// The starter, with the answer in the place of its not-implemented marker.
fn reference(language: Language, mode: Mode) -> String {
    let statement = match (language, mode) {
        (Language::Python, Mode::Unit) => "return #",
        (Language::Python, Mode::Io) => "print(#)",
        (Language::Go, _) => "fmt.Println(#)",
        (Language::Rust, _) => "println!(\"#\");",
        (_, Mode::Unit) => "return #;",
        (Language::JavaScript | Language::TypeScript, Mode::Io) => "console.log(#);",
        (Language::Php, Mode::Io) => "echo #;",
        (Language::Java, Mode::Io) => "System.out.println(#);",
        (Language::Cpp, Mode::Io) => "std::cout << #;",
    };
    let markers = ["raise ", "throw ", "panic(", "todo!"];
    let mut solved = String::new();
    for line in scaffold::solution(language, mode).lines() {
        let code = line.trim_start();
        if markers.iter().any(|marker| code.starts_with(marker)) {
            solved += &line.replace(code, &statement.replace('#', ANSWER));
        } else if line == "package main" {
            solved += "package main\n\nimport \"fmt\"";
        } else {
            solved += line;
        }
        solved.push('\n');
    }
    solved
}
