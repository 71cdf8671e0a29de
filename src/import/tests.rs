//! The importers against mangled input: they refuse it, or make an exercise that is whole.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::exercism::Folder;
use super::*;
use crate::exercise::Workspace;

const PATHS: [&str; 12] = [
    "",
    "..",
    "../x.py",
    "/etc/x",
    "a/../../x",
    "a\\..\\x",
    "lib",
    "LIB/A.py",
    "readme.MD",
    "exercise.toml",
    "tests/hidden/x.py",
    "reference",
];

fn question() -> Value {
    let text = json!({"type": "text", "text": " a`b ", "marks": [{"type": "bold"}]});
    json!({"questions": [{"question": {
        "type": "coding", "title": "Sum", "prompt": "Add.", "timeLimitSeconds": 61, "points": 3,
        "promptDoc": {"type": "doc", "content": [{"type": "heading", "content": [text]}]},
        "config": {
            "language": "python", "mode": "io", "entryFile": "main.py", "starterCode": "pass",
            "starterFiles": [{"path": "lib/a.py", "content": ""}, {"path": "b.py"}],
            "visibleTests": [{"id": "v", "stdin": "1", "expectedStdout": "1", "label": "One"}],
            "hiddenTestCode": "assert 1", "timeLimitMs": 9, "memoryMb": 9, "checkerCode": "pass",
        },
    }}]})
}

fn config() -> Value {
    json!({"blurb": "Add.", "files": {
        "solution": ["sum.py", "lib/a.py"], "test": ["sum_test.py"], "example": [".meta/example.py"],
    }})
}

fn folder(config: &Value, instructions: &str) -> Folder {
    let empty = ["sum.py", "lib/a.py", "sum_test.py", ".meta/example.py"].map(|path| (path, ""));
    let config = config.to_string();
    let written = [(".meta/config.json", &*config), (".docs/instructions.md", instructions)];
    Folder(
        empty.into_iter().chain(written).map(|(path, text)| (path.into(), text.into())).collect(),
    )
}

fn pointers(value: &Value, at: String) -> Vec<String> {
    let children: Vec<_> = match value {
        Value::Object(fields) => fields.iter().map(|(key, it)| (key.clone(), it)).collect(),
        Value::Array(items) => (0..).map(|index: u32| index.to_string()).zip(items).collect(),
        _ => Vec::new(),
    };
    let inner = children.into_iter().flat_map(|(key, it)| pointers(it, format!("{at}/{key}")));
    inner.chain([at.clone()]).collect()
}

/// `value` with one or two of its parts replaced.
fn mangled(value: Value) -> impl Strategy<Value = Value> {
    let junk = prop_oneof![
        4 => select(&PATHS[..]).prop_map(Value::from),
        2 => "(\\PC|\n){0,90}".prop_map(Value::from),
        1 => select(vec![json!(null), json!([]), json!({}), json!(0), json!(-1.5), json!(u64::MAX)]),
    ];
    prop::collection::vec((any::<Index>(), junk), 1..3).prop_map(move |changes| {
        let mut value = value.clone();
        for (place, junk) in changes {
            let pointer = place.get(&pointers(&value, String::new())).clone();
            *value.pointer_mut(&pointer).unwrap() = junk;
        }
        value
    })
}

fn assert_is_whole(draft: &Draft) {
    let scratch = tempfile::tempdir().unwrap();
    let workspace = Workspace::locate(Some(scratch.path())).unwrap();
    let exercise = workspace.create(&draft.name, &draft.files).unwrap();
    assert_eq!(Some(exercise.editable_files().unwrap()), exercise.starter(None));
    assert!(!exercise.spec().unwrap().title.is_empty());
    let mut written = walkdir::WalkDir::new(workspace.root()).into_iter().flatten();
    assert!(written.all(|it| it.file_type().is_dir() || it.path().starts_with(&exercise.dir)));
}

#[test]
fn the_samples_that_get_mangled_are_sound() {
    assert_is_whole(&assessment::parse(&question().to_string(), "q").unwrap().drafts[0]);
    assert_is_whole(&folder(&config(), "Add.").draft("sum").unwrap());
}

#[test]
fn a_rich_prompt_keeps_its_code_lists_and_emphasis() {
    let text =
        |text: &str, mark: &str| json!({"type": "text", "text": text, "marks": [{"type": mark}]});
    let item = json!({"type": "listItem", "content": [
        {"type": "paragraph", "content": [text("Call ", "bold"), text("f(a*b)", "code")]},
        {"type": "codeBlock", "content": [{"type": "text", "text": "```\nx"}]},
    ]});
    assert_eq!(
        rich_text::markdown(&json!({"type": "orderedList", "content": [item]})),
        "1. **Call** `f(a*b)`\n   \n   ````\n   ```\n   x\n   ````"
    );
}

#[test]
fn a_mark_or_a_file_that_is_listed_endlessly_counts_once() {
    let marks = vec![json!({"type": "bold"}); 1000];
    assert_eq!(rich_text::markdown(&json!({"type": "text", "text": "a", "marks": marks})), "**a**");
    let mut repeated = config();
    for paths in repeated["files"].as_object_mut().unwrap().values_mut() {
        *paths = paths.as_array().unwrap().iter().cycle().take(1000).cloned().collect();
    }
    let files = |config| folder(&config, "Add.").draft("sum").unwrap().files;
    assert_eq!(files(repeated), files(config()));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn a_mangled_question_is_refused_or_whole(question in mangled(question())) {
        if let Ok(found) = assessment::parse(&question.to_string(), "q") {
            found.drafts.iter().for_each(assert_is_whole);
        }
    }

    #[test]
    fn a_question_that_is_cut_short_is_refused(end in any::<Index>()) {
        let text = question().to_string();
        prop_assert!(assessment::parse(&text[..end.index(text.len())], "q").is_err());
    }

    #[test]
    fn a_mangled_exercism_folder_is_refused_or_whole(
        config in mangled(config()),
        instructions in "(# |~~~~|exercism/|```|\r?\n|é){0,20}",
    ) {
        if let Ok(draft) = folder(&config, &instructions).draft("sum") {
            assert_is_whole(&draft);
        }
    }
}
