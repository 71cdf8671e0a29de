//! Every language's driver and starter, through its real toolchain.

use std::collections::BTreeMap;

use serde_json::Value;

#[cfg(target_os = "linux")]
use crate::backends::stand_in::{SWC_KB, StandIn};
use crate::support::Workspace;

#[derive(Clone, Copy)]
struct Language {
    name: &'static str,
    entry: &'static str,
}

impl Language {
    /// Runs `command` on an exercise, with the file `solution` as its entry file.
    fn run(self, workspace: &Workspace, exercise: &str, solution: &str, command: &[&str]) -> Value {
        workspace.write(format!("exercises/{exercise}/{}", self.entry), solution);
        let options = [exercise, "--language", self.name, "--timeout", "600", "--json"];
        workspace.run(&[command, &options].concat()).json()
    }

    fn source(self, folder: &str) -> String {
        let path = format!("{}/tests/{folder}/{}", env!("CARGO_MANIFEST_DIR"), self.entry);
        std::fs::read_to_string(path).unwrap()
    }

    #[track_caller]
    fn solves(
        self,
        workspace: &Workspace,
        exercise: &str,
        folder: &str,
        options: &[&str],
    ) -> Value {
        let command = [&["submit", "--reveal-hidden"], options].concat();
        let report = self.run(workspace, exercise, &self.source(folder), &command);
        assert_eq!(report["score"]["earned"], report["score"]["possible"], "{report}");
        assert_eq!(report["status"], "passed", "{report}");
        report
    }

    fn conforms(self) {
        let workspace = conformance();
        self.solves(&workspace, "x", "conformance/solutions/right", &[]);

        let wrong = self.source("conformance/solutions/wrong");
        let report = self.run(&workspace, "x", &wrong, &["run", "--level", "3"]);
        let cases = report["groups"]["public"]["cases"].as_array().unwrap();
        let failed: BTreeMap<_, _> = (cases.iter().filter(|case| case["outcome"] != "passed"))
            .map(|case| (case["location"]["line"].as_u64().unwrap(), case))
            .collect();
        let text = workspace.read("exercises/x/tests/public/level_3.calls");
        let marked = (1..).zip(text.lines()).filter(|(_, line)| line.ends_with("# fails here"));
        let marked: Vec<u64> = marked.map(|(number, _)| number).collect();
        assert_eq!(
            Vec::from_iter(failed.keys().copied()),
            marked,
            "{}",
            report["groups"]["public"]["problem"]
        );

        for shape in ["design", "functions"] {
            workspace.copy_exercise(&format!("tests/conformance_site/{shape}"), shape);
            std::fs::remove_dir_all(workspace.path(&format!("exercises/{shape}/solutions")))
                .unwrap();
            let right = self.source(&format!("conformance_site/{shape}/solutions/right"));
            let report = self.run(&workspace, shape, &right, &["run"]);
            assert_eq!(report["status"], "passed", "{report}");
        }
    }

    fn solves_two_mocks(self) {
        let workspace = Workspace::with_warm_cache();
        for mock in ["parcel_lockers", "pantry_stock"] {
            workspace.run(&["starter", mock]).exits(0);
            let report =
                self.solves(&workspace, mock, &format!("solutions/{mock}"), &["--level", "4"]);
            assert_eq!(report["level"], 4);
        }
    }

    fn starter_compiles_and_a_mistake_is_placed(self) {
        let workspace = conformance();
        let starter =
            workspace.run(&["starter", "x", "--language", self.name]).exits(0).stdout.clone();
        let report = self.run(&workspace, "x", &starter, &["run", "--level", "1"]);
        let public = &report["groups"]["public"];
        assert!(public["problem"].is_null(), "{report}");
        assert_eq!(public["cases"][0]["outcome"], "unfinished", "{report}");

        let report = self.run(&workspace, "x", &format!("{starter}= = =\n"), &["run"]);
        let problem = &report["groups"]["public"]["problem"];
        assert_eq!(problem["kind"], "compile", "{report}");
        let place = &problem["frames"].as_array().unwrap().last().unwrap()["location"];
        let line = starter.lines().count() + 1;
        assert_eq!((&place["file"], &place["line"]), (&self.entry.into(), &line.into()));
    }

    #[cfg(target_os = "linux")]
    fn is_judged_on(self, backend: &str) {
        let workspace = conformance();
        let host = (backend == "Judge0").then(|| StandIn::serving(&workspace));
        if let Some(host) = &host {
            host.state().config["max_max_file_size"] = SWC_KB.into();
        }
        let right = self.source("conformance/solutions/right");
        let report = self.run(&workspace, "x", &right, &["run", "--sandbox", "--level", "3"]);
        assert_eq!(
            (&report["status"], &report["backend"]),
            (&"passed".into(), &backend.into()),
            "{report}"
        );
    }
}

fn conformance() -> Workspace {
    let workspace = Workspace::with_warm_cache();
    workspace.copy_exercise("tests/conformance", "x");
    std::fs::remove_dir_all(workspace.path("exercises/x/solutions")).unwrap();
    workspace
}

macro_rules! languages {
    ($($(#[$ignore:meta])? $name:ident: $entry:literal;)*) => {$(
        mod $name {
            const LANGUAGE: super::Language = super::Language { name: stringify!($name), entry: $entry };

            #[test]
            $(#[$ignore])?
            fn passes_the_conformance_exercise_and_fails_at_the_right_calls() {
                LANGUAGE.conforms();
            }

            #[test]
            $(#[$ignore])?
            fn solves_two_mocks() {
                LANGUAGE.solves_two_mocks();
            }

            #[test]
            $(#[$ignore])?
            fn the_starter_compiles_and_a_mistake_in_it_is_placed() {
                LANGUAGE.starter_compiles_and_a_mistake_is_placed();
            }

            #[test]
            #[cfg(target_os = "linux")]
            #[ignore = "needs its tools, and Linux with Landlock; tests/all.sh runs it"]
            fn is_judged_in_the_sandbox() {
                LANGUAGE.is_judged_on("sandbox");
            }

            #[test]
            #[cfg(target_os = "linux")]
            $(#[$ignore])?
            fn is_judged_on_judge0() {
                LANGUAGE.is_judged_on("Judge0");
            }
        }
    )*};
}

languages! {
    python: "solution.py";
    #[ignore = "needs Node.js; tests/all.sh runs it"]
    javascript: "solution.js";
    #[ignore = "needs TypeScript; tests/all.sh runs it"]
    typescript: "solution.ts";
    #[ignore = "needs PHP; tests/all.sh runs it"]
    php: "solution.php";
    #[ignore = "needs Java; tests/all.sh runs it"]
    java: "Solution.java";
    #[ignore = "needs g++; tests/all.sh runs it"]
    cpp: "solution.cpp";
    #[ignore = "needs Go; tests/all.sh runs it"]
    go: "solution.go";
    #[ignore = "compiles many times; tests/all.sh runs it"]
    rust: "solution.rs";
}
