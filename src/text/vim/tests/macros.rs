//! How macros are recorded, and how those that would not end are stopped.

use super::host::Editor;
use crate::text::vim::{Host, Mode, Request};
use crate::text::{Change, Edit};

#[test]
fn the_register_being_recorded_is_known() {
    let mut editor = Editor::new("|one\n");
    for (keys, recording) in [("qa", Some('a')), ("iq<Esc>fq", Some('a')), ("q", None)] {
        editor.press(keys);
        assert_eq!(editor.vim.recording(), recording, "{keys}");
    }
}

#[test]
fn a_macro_that_would_not_end_is_stopped_and_is_one_undo_step() {
    for (keys, reason) in [
        ("qa@aq@a", "after 100000 keys"),
        ("qa@alq@a", "100 nested macros"),
        ("qa99999@a0q99999@a", "100 nested macros"),
        ("qayGPqu99999@a", "over 1 MB"),
        ("qa\"Byy\"bPqu99999@a", "over 1 MB"),
    ] {
        let text = format!("{}\n", "word".repeat(if keys.contains('y') { 5000 } else { 1 }));
        let mut editor = Editor::new(&format!("|{text}"));
        let request = editor.press(keys);
        let stopped = matches!(&request, Some(Request::Message(it)) if it.contains(reason));
        assert!(stopped, "{keys}: {request:?}");
        editor.press("u");
        assert_eq!((editor.vim.mode(), editor.file.buffer().to_string()), (Mode::Normal, text));
    }
}

#[test]
fn the_host_can_stop_a_macro() {
    let mut editor = Editor::new("|one\n");
    editor.file.played_keys_left.set(50);
    editor.press("qa0qqb99999@aq");
    editor.file.played_keys_left.set(50);
    let request = editor.press("99999@b");
    assert_eq!(request, Some(Request::Message("Stopped the macro after 50 keys".into())));
}

#[test]
fn a_macro_repeats_a_completion() {
    let mut editor = Editor::new("|a\nb\n");
    editor.file.style.pairs = true;
    editor.press("qaA.ap");
    let completion = Edit { at: 2, removed: "ap".into(), inserted: "append(".into() };
    editor.file.apply(Change::of(completion));
    editor.vim.inserted("ap", "append(");
    editor.press("<Esc>jq@a");
    assert_eq!(editor.marked(), "a.append(\nb.append|(\n");
}
