//! One file for a coach: what it holds, what it leaves out, and how little it is trusted.

use std::io::{Read, Write};
use std::os::unix::fs::PermissionsExt;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde_json::json;

use super::*;

const BUNDLE: &str = "for my coach.greenroom";

fn unpack(path: &Path) -> Value {
    let mut text = String::new();
    GzDecoder::new(fs::File::open(path).unwrap()).read_to_string(&mut text).unwrap();
    serde_json::from_str(&text).unwrap()
}

fn pack(bytes: &[u8]) -> Vec<u8> {
    let mut packed = GzEncoder::new(Vec::new(), Compression::fast());
    packed.write_all(bytes).unwrap();
    packed.finish().unwrap()
}

/// Someone with the frozen version 1 bundle, and nothing else.
fn coach() -> Workspace {
    let coach = Workspace::new();
    coach.write(BUNDLE, fs::read(fixture("attempt.greenroom")).unwrap());
    coach
}

#[test]
fn a_bundle_holds_no_secret_and_nothing_of_a_locked_level() {
    let workspace = workspace();
    let mut terminal = workspace.open(&["practice", NAME, "--exam"]);
    terminal.shows("def double").send(keys::CTRL_END).send(" * 3").shows("n * 3").quit();
    let path = segment(&workspace, 0);
    let with_note = resummed(&fs::read_to_string(&path).unwrap(), |records| {
        let stamp = &records[5];
        let note = json!({"utc_ms": stamp["utc_ms"], "mono_ms": stamp["mono_ms"],
            "author": "interviewer", "kind": "note", "text": "shaky", "private": true});
        records.insert(6, note);
    });
    fs::write(path, with_note).unwrap();
    history(&workspace, "finish", &[]).exits(0);
    workspace.run(&["run", NAME, "--level", "2"]).exits(1).prints("test_triples");
    let hidden = workspace.path("exercises/sums/tests/hidden/test_level_1.py");
    std::os::unix::fs::symlink(hidden, workspace.path("exercises/sums/tests/public/a.py")).unwrap();
    review(&workspace).shows("Private note").quit();

    for _ in 0..2 {
        history(&workspace, "export", &["--bundle", BUNDLE]).exits(0);
    }
    let text = unpack(&workspace.path(BUNDLE)).to_string();
    assert!(text.contains("Return twice") && text.contains("double(5)"));
    for secret in [SECRET, "shaky", "note", "thrice", "Tripling", "test_triples", "feedback"] {
        assert!(!text.contains(secret), "{secret} is in {text}");
    }
    let coach = Workspace::new();
    let mut terminal = coach.open(&["review", workspace.path(BUNDLE).to_str().unwrap()]);
    terminal.shows("n * 3").shows("L2 ○").send("p").shows("Locked by the exam").quit();
}

#[test]
fn a_bundles_code_runs_only_after_a_yes() {
    let (coach, mut bundle) = (Workspace::new(), unpack(&fixture("attempt.greenroom")));
    let (test, trace) = ("tests/public/test_level_1.py", coach.outside("ran"));
    let source = bundle["files"][test].as_str().unwrap();
    bundle["files"][test] = format!("open({trace:?}, 'w').close()\n{source}").into();
    coach.write(BUNDLE, pack(bundle.to_string().as_bytes()));

    let mut terminal = coach.open(&["review", BUNDLE]);
    terminal.shows("off by one").send("t").shows("Run this bundle's code?").send(keys::ENTER);
    terminal.stops_showing("Run this").send("b").send(keys::ENTER).shows("Run this bundle's code?");
    assert!(!trace.exists());
    terminal.send("yes").send(keys::ENTER).shows("Breaking edits 16 to 18").quit();
    assert!(trace.exists());
    assert_eq!(fs::read_dir(coach.path("exercises")).unwrap().count(), 0);
}

#[test]
fn comments_stay_in_the_bundle_or_in_a_copy_of_one_that_is_read_only() {
    let coach = coach();
    let comment = |text: &str, told: &str| {
        let mut terminal = coach.open(&["review", BUNDLE]);
        terminal
            .shows("Comment on line 6")
            .send("c")
            .send(text)
            .send(keys::ENTER)
            .shows(told)
            .quit();
    };
    let before = unpack(&coach.path(BUNDLE));
    comment("Well done", "The comment is saved");
    let after = unpack(&coach.path(BUNDLE));
    for (id, text) in before["segments"].as_object().unwrap() {
        assert_eq!(&after["segments"][id], text);
    }
    let candidate = workspace_with_fixture();
    for precious in [coach.path(BUNDLE), candidate.path(SOLUTION)] {
        let args = ["--bundle", precious.to_str().unwrap()];
        history(&candidate, "export", &args).exits(2).complains("choose another name");
    }
    fs::set_permissions(coach.path(BUNDLE), fs::Permissions::from_mode(0o444)).unwrap();
    comment("Try again", "in a copy");
    let copy = coach.outside("data/greenroom/bundles/54896844-1.greenroom");
    coach.open(&["review", copy.to_str().unwrap()]).shows("Well done").shows("Try again").quit();
}

#[test]
fn a_bundle_that_is_broken_or_too_large_or_leaves_its_folder_is_refused() {
    let (coach, good) = (coach(), unpack(&fixture("attempt.greenroom")));
    let changed = |change: &dyn Fn(&mut Value)| {
        let mut bundle = good.clone();
        change(&mut bundle);
        pack(bundle.to_string().as_bytes())
    };
    let in_journal = |from: &'static str, to: &'static str, resum: bool| {
        changed(&|bundle| {
            for text in bundle["segments"].as_object_mut().unwrap().values_mut() {
                let new = text.as_str().unwrap().replace(from, to);
                *text = if resum { resummed(&new, |_| {}) } else { new }.into();
            }
        })
    };
    let escaped = coach.outside("escaped");
    for (bytes, complaint) in [
        (b"hello".to_vec(), "is not a bundle"),
        (changed(&|_| {})[..500].to_vec(), "damaged"),
        (changed(&|it| it["greenroom_bundle"] = 2.into()), "upgrade Greenroom"),
        (changed(&|it| it["files"]["../../../../../escaped"] = "".into()), "not a path inside"),
        (changed(&|it| it["files"][escaped.to_str().unwrap()] = "".into()), "not a path inside"),
        (
            changed(&|it| (0..5000).for_each(|n| it["files"][n.to_string()] = "".into())),
            "5000 files",
        ),
        (in_journal("solution.py", "../solution.py", true), "not a path inside"),
        (in_journal("off by one", "off by two", false), "the checksum does not match"),
        (pack(&vec![b' '; 129 << 20]), "more than 128 MB"),
    ] {
        coach.write(BUNDLE, bytes).run(&["review", BUNDLE]).exits(2).complains(complaint);
    }
    assert!(!escaped.exists());
}
