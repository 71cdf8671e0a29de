//! Vim keys against a small host: a table that Neovim agrees with, and what it cannot check.

mod generated;
mod host;
mod macros;
mod marks;
mod neovim;
mod random;
mod table;

use self::host::Editor;
use super::{Host, Mode, Request};
use crate::text::{Change, Edit, Selection};

fn after(marked: &str, keys: &str) -> String {
    let mut editor = Editor::new(marked);
    editor.press(keys);
    editor.marked()
}

#[test]
fn writing_quitting_and_centring_are_asked_of_the_host() {
    for (keys, request) in [
        (":w<CR>", Request::Write),
        (":q!<CR>", Request::Quit),
        (":wq<CR>", Request::WriteQuit),
        (":x<CR>", Request::WriteQuit),
        ("ZZ", Request::WriteQuit),
        ("zz", Request::Centre),
        ("qa:w<CR>lq@a", Request::Write),
    ] {
        assert_eq!(Editor::new("|one two\r\nthree\r\n").press(keys), Some(request), "{keys}");
    }
}

#[test]
fn a_refused_command_says_why_and_changes_nothing() {
    for (keys, reason) in [
        ("yy99999999p", "at most 99999"),
        ("999d999w", "at most 99999"),
        ("yy99999p", "over 1 MB"),
        ("V99999>", "smaller count"),
        ("p", "Nothing has been yanked"),
        ("n", "Nothing has been searched"),
        ("u", "oldest change"),
        ("/absent<CR>", "not found: absent"),
        (r"/\(<CR>", "Invalid"),
        (":s/a/b/c<CR>", ":s/old/new/"),
        (":split<CR>", "Not a command here: split"),
        ("'a", "Mark a is not set"),
        (":'a,'bd<CR>", "Mark a is not set"),
        ("m1", "m1 is not supported"),
        ("\"ap", "Register a is empty"),
        ("i<C-r>a", "Register a is empty"),
        ("\"+p", "Nothing was copied here"),
        ("\".dd", "read-only"),
        ("\"=", "\"= is not supported"),
        (":d 3<CR>", "Not a register: 3"),
        ("@@", "No macro to repeat"),
        ("q:", "q: is not supported"),
        ("<C-v>$y099999p", "over 1 MB"),
        ("<C-w>x", "Windows are not supported"),
        ("<C-k>", "Ctrl+K is not supported"),
        ("i<C-k>", "Ctrl+K is not supported"),
        ("gD", "gD is not supported"),
        ("d<C-a>", "d Ctrl+A is not supported"),
    ] {
        let mut editor = Editor::new("|a line of some length\n");
        let request = editor.press(keys);
        assert!(matches!(&request, Some(Request::Message(m)) if m.contains(reason)), "{request:?}");
        assert_eq!(editor.marked(), "|a line of some length\n");
    }
    assert_eq!(after("|\n", "99999ihello<Esc>"), "hell|o\n");
}

#[test]
fn abandoning_a_command_says_nothing() {
    for keys in ["d<Esc>", "f<C-c>", ":<BS>", "/a<Esc>", "<C-w><Esc>"] {
        assert_eq!(Editor::new("|one\n").press(keys), None, "{keys}");
    }
}

#[test]
fn a_number_beyond_64_bits_is_left_alone() {
    let text = "|99999999999999999999\n";
    let mut editor = Editor::new(text);
    let request = editor.press("<C-a>");
    assert_eq!(request, Some(Request::Message("That number does not fit in 64 bits".into())));
    assert_eq!(editor.marked(), text);
}

#[test]
fn unfinished_commands_are_shown() {
    let mut editor = Editor::new("|one two\n");
    editor.press("2di");
    assert_eq!((editor.vim.pending(), editor.vim.command_line()), ("2di".into(), None));
    editor.press("<Esc>d/twx<BS>");
    assert_eq!((editor.vim.pending(), editor.vim.command_line()), ("".into(), Some("/tw".into())));
    editor.press("<Esc>v:");
    assert_eq!(editor.vim.command_line().as_deref(), Some(":'<,'>"));
}

#[test]
fn the_highlight_includes_the_cursor_or_whole_lines() {
    let mut editor = Editor::new("a|é b\r\nc\r\n");
    for (keys, expected) in [("", None), ("v", Some(1..3)), ("h", Some(0..3)), ("V", Some(0..7))] {
        editor.press(keys);
        assert_eq!(
            editor.vim.highlight(editor.file.buffer(), editor.file.selection()),
            Vec::from_iter(expected)
        );
    }
}

#[test]
fn a_block_is_highlighted_line_by_line() {
    let mut editor = Editor::new("a|bc\nd\nefgh\n");
    for (keys, expected) in [("<C-v>2jl", [1..3, 5..5, 7..9]), ("$", [1..3, 5..5, 7..10])] {
        editor.press(keys);
        assert_eq!(editor.vim.highlight(editor.file.buffer(), editor.file.selection()), expected);
    }
}

#[test]
fn a_block_that_would_be_mostly_padding_is_not_taken() {
    let line = "x".repeat(5000);
    let mut editor = Editor::new(&format!("x|{line}{}{line}\n", "\n".repeat(300)));
    let request = editor.press("<C-v>G$y");
    assert_eq!(request, Some(Request::Message("That would add over 1 MB".into())));
}

#[test]
fn the_clipboard_gets_plain_yanks_and_is_the_plus_register() {
    let mut editor = Editor::new("|ab\ncd\n");
    for (keys, copied) in [("yy", "ab\n"), ("\"ayl", "ab\n"), ("x", "ab\n"), ("\"+x", "b")] {
        editor.press(keys);
        assert_eq!(editor.file.clipboard, copied, "{keys}");
    }
    editor.file.clipboard = "line\r\n".into();
    editor.press("\"+p");
    assert_eq!(editor.marked(), "\n|line\ncd\n");
    editor.press("<C-v>j\"+y\"*P");
    assert_eq!(editor.marked(), "\n|lline\nccd\n");
}

#[test]
fn a_drag_selects_exactly_its_text_and_a_click_ends_visual_mode() {
    let mut editor = Editor::new("|one two three\n");
    editor.file.apply(Change::select(Selection::of(4..8)));
    editor.press("d");
    assert_eq!(editor.marked(), "one |three\n");
    editor.press("vl");
    editor.file.apply(Change::select(Selection::cursor(0)));
    editor.press("l");
    assert_eq!((editor.vim.mode(), editor.marked()), (Mode::Normal, "o|ne three\n".into()));
}

#[test]
fn typing_indents_and_pairs_as_it_does_without_vim() {
    let mut editor = Editor::new("|if x:\n");
    editor.file.style.pairs = true;
    editor.press("of(1<Esc>");
    assert_eq!(editor.marked(), "if x:\n    f(|1)\n");
}

#[test]
fn a_completion_is_repeated_with_the_typing_around_it() {
    let mut editor = Editor::new("|a\nb\n");
    editor.press("A.ap");
    editor.file.apply(Change::of(Edit { at: 2, removed: "ap".into(), inserted: "append".into() }));
    editor.vim.inserted("ap", "append");
    editor.press("!<Esc>j.");
    assert_eq!(editor.marked(), "a.append!\nb.append|!\n");
}

#[test]
fn paging_moves_by_the_hosts_height() {
    let text = format!("|{}", (1..=40).map(|n| format!("{n}\n")).collect::<String>());
    for (keys, line) in [("<C-d>", "|6"), ("<C-f>", "|10"), ("G<C-u>", "|35"), ("G2<C-b>", "|22")] {
        assert!(after(&text, keys).contains(&format!("\n{line}\n")), "{keys}");
    }
}

#[test]
fn a_line_opened_at_the_end_of_an_unterminated_file_can_be_typed_in() {
    assert_eq!(after("|a", "o<Esc>ib<Esc>"), "a\n|b");
    assert_eq!(after("|", "ia<CR><Esc>ib<Esc>"), "a\n|b");
}

#[test]
fn a_joined_emoji_is_one_character() {
    assert_eq!(after("a|👩‍👩‍👧b\n", "xp"), "ab|👩‍👩‍👧\n");
}
