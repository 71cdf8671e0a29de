//! `table.json` holds rows of text, keys and the text afterwards, with `|` at the cursor.

use super::{after, neovim};

fn rows() -> Vec<[String; 3]> {
    serde_json::from_str(include_str!("table.json")).unwrap()
}

fn assert_rows(results: impl Iterator<Item = (String, String, String, String)>) {
    let wrong = results.filter(|(_, _, expected, got)| expected != got);
    let wrong: Vec<_> = wrong
        .map(|(text, keys, expected, got)| {
            format!("{text:?} {keys}  expected {expected:?}, got {got:?}")
        })
        .collect();
    assert!(wrong.is_empty(), "{} rows differ:\n{}", wrong.len(), wrong.join("\n"));
}

/// Runs the table on files that `save` makes from its lines.
fn check(save: fn(&str) -> String) {
    assert_rows(rows().into_iter().map(|[text, keys, expected]| {
        let got = after(&save(&text), &keys);
        (text, keys, save(&expected), got)
    }));
}

#[test]
fn keys_do_what_the_table_says() {
    check(|lines| format!("{lines}\n"));
}

#[test]
fn the_table_holds_with_crlf_and_a_byte_order_mark() {
    check(|lines| format!("\u{feff}{lines}\n").replace('\n', "\r\n"));
}

#[test]
#[ignore = "needs Neovim 0.10 or later as nvim; tests/all.sh runs it"]
fn neovim_does_what_the_table_says() {
    let results = neovim::results(rows().into_iter().map(|[text, keys, _]| (text, keys)));
    assert_rows(
        rows()
            .into_iter()
            .zip(results)
            .map(|([text, keys, expected], got)| (text, keys, expected, got)),
    );
}
