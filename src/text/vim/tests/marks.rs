//! Marks under edits that Vim's keys did not make.

use proptest::prelude::*;

use super::host::Editor;
use crate::text::vim::mark::edits_between;
use crate::text::{Buffer, Edit, testing};

#[test]
fn marks_jumps_and_the_last_selection_move_with_someone_elses_lines() {
    for (keys, expected) in [
        ("`a", "new\nnewer\none\nt|wo\nthree\n"),
        ("<C-o>", "new\nnewer\none\nt|wo\nthree\n"),
        ("gvd", "new\nnewer\none\n|t\nthree\n"),
    ] {
        let mut editor = Editor::new("one\nt|wo\nthree\n");
        editor.press("mavl<Esc>hG");
        editor.file.receive(&Edit::insert(0, "new\nnewer\n"));
        editor.press(keys);
        assert_eq!(editor.marked(), expected, "{keys}");
    }
}

#[test]
fn a_mark_follows_its_text_when_someone_else_joins_its_line() {
    let mut editor = Editor::new("one \n  |two\nthree\n");
    editor.press("magg0");
    editor.file.receive(&Edit::insert(4, "\n  ").inverse());
    editor.press("G`a");
    assert_eq!(editor.marked(), "one |two\nthree\n");
}

#[test]
fn a_mark_goes_when_someone_else_deletes_its_line() {
    let mut editor = Editor::new("one\n|two\nthree\n");
    editor.press("magg");
    editor.file.receive(&Edit { at: 4, removed: "two\n".into(), inserted: String::new() });
    editor.press("'a");
    assert_eq!(editor.marked(), "|one\nthree\n");
}

proptest! {
    #![proptest_config(testing::seeded())]

    #[test]
    fn the_edits_between_two_texts_turn_one_into_the_other(
        [head, old, new, tail] in [(); 4].map(|()| testing::text()),
    ) {
        let [mut old, new] = [old, new].map(|it| Buffer::from(&*format!("{head}{it}{tail}")));
        for edit in edits_between(&old, &new) {
            old.apply(&edit).unwrap();
        }
        prop_assert_eq!(old, new);
    }
}
