//! Every bundled starter compiles in every language. Each compiler gets them all at once.

use crate::support::{Output, Workspace};

/// The language, the file of the starter called `NAME`, what surrounds its `TEXT`, and the command.
const CHECKS: [[&str; 4]; 8] = [
    [
        "python",
        "NAME.py",
        "TEXT",
        "for file in *.py; do echo \"import ${file%.py}\"; done | python3",
    ],
    [
        "javascript",
        "NAME.js",
        "TEXT",
        "for file in *.js; do echo \"require('./$file');\"; done | node",
    ],
    [
        "typescript",
        "NAME.ts",
        "TEXT\nexport {};",
        "node \"$TYPESCRIPT/bin/tsc\" --noEmit --strict --target es2022 *.ts",
    ],
    ["php", "NAME.php", "TEXT", "for file in *.php; do php -n -l $file || exit; done"],
    [
        "java",
        "NAME/Solution.java",
        "package NAME;\nTEXT",
        "javac -Xlint:all -Werror -d out */*.java",
    ],
    [
        "cpp",
        "NAME.part",
        "namespace NAME {\nTEXT}\n",
        "(grep -h '^#include' *.part | sort -u; grep -hv '^#include' *.part) | g++ -std=c++20 -Wall -Wextra -Werror -fsyntax-only -x c++ -",
    ],
    [
        "go",
        "NAME/solution.go",
        "TEXT",
        "sed -i.old 's/^package main/package starter/' */*.go && go mod init starters && go build ./...",
    ],
    [
        "rust",
        "NAME.part",
        "pub mod NAME {\nTEXT}\n",
        "cat *.part | rustc --edition=2021 --crate-type=lib --emit=metadata -Dwarnings -",
    ],
];

#[test]
#[ignore = "needs every toolchain; tests/all.sh runs it"]
fn every_bundled_starter_compiles_in_every_language() {
    let workspace = Workspace::with_warm_cache();
    let [listed, tools] =
        ["list", "doctor"].map(|command| workspace.run(&[command, "--json"]).json());
    let typescript =
        tools.as_array().unwrap().iter().find(|it| it["tool"] == "TypeScript").unwrap();
    let rows = listed.as_array().unwrap().iter().filter(|row| row["mode"] == "calls");
    let names: Vec<_> = rows.map(|row| row["name"].as_str().unwrap()).collect();
    assert!(names.len() >= 96);
    for [language, file, frame, script] in CHECKS {
        for name in &names {
            let starter = workspace.run(&["starter", name, "--language", language]);
            let text = frame.replace("NAME", name).replace("TEXT", &starter.exits(0).stdout);
            workspace.write(format!("{language}/{}", file.replace("NAME", name)), text);
        }
        let mut command = workspace.program("sh");
        command.args(["-c", script]).current_dir(workspace.path(language));
        Output::of(command.env("TYPESCRIPT", typescript["path"].as_str().unwrap())).exits(0);
    }
}
