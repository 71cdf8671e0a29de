//! What tests of text share: awkward input, and a notation for selections.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Buffer, Change, Selection};

/// Property tests draw the same cases on every run.
pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Short text made of the pieces that editors get wrong.
pub fn text() -> impl Strategy<Value = String> {
    let pieces = [
        "a",
        "word",
        " ",
        "    ",
        "\t",
        "\n",
        "\r\n",
        "\r",
        "(",
        ")",
        "\"",
        ":",
        "# ",
        "é",
        "e\u{301}",
        "語",
        "👩‍👩‍👧",
        "\u{feff}",
        "\x1b",
        "\u{a0}",
    ];
    prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..12).prop_map(|p| p.concat())
}

/// Runs a command on text in which `|` is the cursor and `^` the anchor, and marks the result.
pub fn after(marked: &str, command: impl Fn(&Buffer, Selection) -> Change) -> String {
    let head = marked.replace('^', "").find('|').unwrap();
    let anchor = marked.replace('|', "").find('^').unwrap_or(head);
    let mut buffer = Buffer::from(marked.replace(['|', '^'], "").as_str());
    let Change { edits, selection } = command(&buffer, Selection { anchor, head });
    edits.iter().for_each(|edit| buffer.apply(edit).unwrap());
    let mut text = buffer.to_string();
    text.insert(selection.head, '|');
    if !selection.is_empty() {
        text.insert(selection.anchor + usize::from(selection.anchor > selection.head), '^');
    }
    text
}
