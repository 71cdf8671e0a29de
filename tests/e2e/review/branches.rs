//! One attempt that went on in two synced copies of a workspace.

use super::*;

/// Copies the segments that `to` lacks, or has less of, as a sync program would.
fn sync(from: &Workspace, to: &Workspace) {
    for (path, bytes) in segments(from) {
        let relative = path.strip_prefix(from.root()).unwrap();
        if fs::read(to.root().join(relative)).unwrap_or_default().len() < bytes.len() {
            to.write(relative, bytes);
        }
    }
}

fn listed(workspace: &Workspace) -> Vec<String> {
    let list = history(workspace, "list", &["--json"]).exits(0).json();
    let rows = list.as_array().unwrap();
    assert!(rows.iter().all(|row| row["damage"].is_null()), "{list}");
    rows.iter().map(|row| row["attempt"].as_str().unwrap().to_owned()).collect()
}

fn text_of(workspace: &Workspace, id: &str) -> String {
    history(workspace, "replay", &["--attempt", id]).exits(0).stdout.clone()
}

#[test]
fn each_branch_opens_and_goes_on() {
    let (laptop, desktop) = (workspace(), workspace());
    practise(&laptop).send(" * 2").shows("n * 2").quit();
    sync(&laptop, &desktop);
    desktop.write(SOLUTION, laptop.read(SOLUTION));
    practise(&desktop).send(" # desktop").shows("# desktop").quit();
    practise(&laptop).send(" # laptop").shows("# laptop").quit();
    sync(&desktop, &laptop);

    let ids = listed(&laptop);
    assert_eq!(ids.len(), 2);
    let (other, latest) = (ids[0].as_str(), ids[1].as_str());
    history(&laptop, "list", &[]).prints(&format!("branch of {}", &latest[..8]));
    assert_eq!(text_of(&laptop, other), desktop.read(SOLUTION));
    assert_eq!(text_of(&laptop, latest), laptop.read(SOLUTION));
    let copy = history(&laptop, "salvage", &["--attempt", other]).exits(0).stdout.clone();
    assert_eq!(text_of(&laptop, copy.trim()), desktop.read(SOLUTION));
    fs::remove_dir_all(laptop.path(&format!(".practice-history/{NAME}/{}", copy.trim()))).unwrap();

    let mut terminal = laptop.open(&["review", NAME, "--attempt", &other[..8]]);
    terminal.shows("# desktop").send("cNeat").send(keys::ENTER).shows("Comment on").quit();
    practise(&laptop).send(" again").shows("laptop again").quit();
    assert_eq!(listed(&laptop), ids);
    assert_eq!(text_of(&laptop, latest), format!("{STARTER} * 2 # laptop again"));
    history(&laptop, "export", &[]).exits(0);
    let export = laptop.read(&format!(".practice-history/{NAME}/{latest}/review.md"));
    assert!(export.contains("one branch") && !export.contains("Neat"), "{export}");

    let mut terminal = laptop.open(&["review", NAME, "--attempt", other]);
    terminal.shows("Neat").send("r").shows("Retry from").send(keys::ENTER);
    terminal.shows("Return twice").quit();
    assert_eq!(laptop.read(SOLUTION), desktop.read(SOLUTION));
}

#[test]
fn a_copy_that_went_on_while_the_first_editor_was_open_is_a_branch() {
    let (laptop, desktop) = (workspace(), workspace());
    let mut terminal = practise(&laptop);
    terminal.send(" * 2");
    run_tests(&laptop, &mut terminal);
    sync(&laptop, &desktop);
    desktop.write(SOLUTION, format!("{STARTER} * 2"));
    terminal.send(" # laptop").shows("# laptop").quit();
    practise(&desktop).send(" # desktop").shows("# desktop").quit();
    sync(&laptop, &desktop);

    let texts: Vec<_> = listed(&desktop).iter().map(|id| text_of(&desktop, id)).collect();
    assert_eq!(texts, [laptop.read(SOLUTION), desktop.read(SOLUTION)]);
}

#[test]
fn the_longer_of_a_segment_and_its_conflict_copy_is_read() {
    for suffix in [" (Sam's conflicted copy 2026-03-01)", ".sync-conflict-20260301-101500-ABCDEFG"]
    {
        let workspace = workspace_with_fixture();
        let (before, path) = (summary(&workspace), segment(&workspace, 0));
        let text = fs::read_to_string(&path).unwrap();
        let id = path.file_stem().unwrap().to_str().unwrap();
        fs::write(path.with_file_name(format!("{id}{suffix}.jsonl")), &text).unwrap();
        assert_eq!(summary(&workspace), before);
        fs::write(&path, text.split_inclusive('\n').take(9).collect::<String>()).unwrap();
        assert_eq!(summary(&workspace), before);
    }
}

#[test]
fn copies_that_an_earlier_release_went_on_from_together_stay_one_attempt() {
    let workspace = workspace();
    practise(&workspace).send(" * 2").shows("n * 2").quit();
    practise(&workspace).send(" # one").shows("# one").quit();
    history(&workspace, "finish", &[]).exits(0);
    history(&workspace, "resume", &[]).exits(0);
    practise(&workspace).send(" two").shows("one two").quit();
    // The finish becomes that of a copy which had only the first segment.
    let (first, path) = (summary(&workspace)["segments"][0].clone(), segment(&workspace, 2));
    let text = resummed(&fs::read_to_string(&path).unwrap(), |records| {
        records[0]["previous"]["segment"] = first["id"].clone();
        records[0]["previous"]["records"] = first["records"].clone();
    });
    fs::write(path, text).unwrap();

    let ids = listed(&workspace);
    assert_eq!(ids.len(), 1);
    assert_eq!(text_of(&workspace, &ids[0]), format!("{STARTER} * 2 # one two"));
}
