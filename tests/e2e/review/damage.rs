//! Journals that a crash or a bad disk has left their mark on.

use super::*;

#[test]
fn a_torn_last_record_is_reported_and_left_as_it_is() {
    let workspace = workspace_with_fixture();
    let path = segment(&workspace, 5);
    let bytes = fs::read(&path).unwrap();
    fs::write(&path, &bytes[..bytes.len() - 20]).unwrap();
    let before = segments(&workspace);
    history(&workspace, "summary", &[]).exits(0).prints("torn last record, on line 3");
    history(&workspace, "replay", &[]).exits(0).prints("off by one").complains("torn");
    history(&workspace, "export", &[]).exits(0);
    review(&workspace).shows("torn last record").quit();
    assert_eq!(segments(&workspace), before);
}

#[test]
fn a_flipped_inner_byte_is_refused_and_the_good_part_is_salvaged_into_a_copy() {
    let workspace = workspace_with_fixture();
    let path = segment(&workspace, 2);
    let text = fs::read_to_string(&path).unwrap().replacen(r#"{"seq":4,"#, r#"{"seq":5,"#, 1);
    fs::write(&path, &text).unwrap();
    let place = format!("{}, line 4", path.display());
    let advice = "greenroom history salvage sums --attempt 54896844";
    for verb in ["summary", "replay", "export", "finish"] {
        history(&workspace, verb, &[]).exits(2).complains(&place).complains(advice);
    }
    workspace.run(&["review", NAME]).exits(2).complains(&place);

    let copy = history(&workspace, "salvage", &["--attempt", "54896844"]).exits(0).stdout.clone();
    let args = ["--attempt", copy.trim()];
    history(&workspace, "replay", &args).exits(0).prints("* 2 + 1  # off by one");
    history(&workspace, "summary", &args).exits(0).prints("a submission of level 1 passed");
    history(&workspace, "salvage", &args).exits(2).complains("not damaged");
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
}

#[test]
fn a_damaged_attempt_stops_neither_the_list_nor_practice() {
    let workspace = workspace_with_fixture();
    fs::remove_file(segment(&workspace, 1)).unwrap();
    practise(&workspace).send(" * 2").shows("n * 2").quit();
    history(&workspace, "list", &[])
        .exits(0)
        .prints("damaged")
        .prints("is missing")
        .prints("4 edits");
    let copy =
        history(&workspace, "salvage", &["--attempt", FIXTURE_ATTEMPT]).exits(0).stdout.clone();
    history(&workspace, "replay", &["--attempt", copy.trim()]).exits(0).prints("n * 2");
}
