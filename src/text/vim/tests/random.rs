//! Random keys on awkward text, while a mouse and another person interfere.

use proptest::prelude::*;

use super::host::Editor;
use crate::text::vim::Host;
use crate::text::{Change, Selection, testing};

const KEYS: &str = r#"h j k l w W b B e E ge 0 ^ $ gg G fa t( F" Té ; , % { } + - 2 3 d d c y > < gc gU g~
    dd cc yy iw aw iW aW i" a" i( a( ip ap x X s S r D C Y J ~ p p P o O i a I A v v V . . u * # n N
    ( " é 語 /a<CR> ?.<CR> /$<CR> :s/./&\r/g<CR> :%s/x*/é/g<CR> :2<CR> :d<CR> <C-r> <C-d> <C-b> <C-w> <C-u>
    <C-a> 9<C-x> g<C-a> <C-t> <Esc> <Esc> <Esc> <Esc> <Esc> <CR> <BS> <Del> <Tab> <Left> <Right> <Up> <Down> <End>
    <C-v> <C-v> <C-v>j <C-v>k$ R "a "A "1 "_ "+ <C-r>a ma mA 'a `a `A `. `[ `] '< `> `` gv gi gd qa qA q q @a 3@a @@
    @: Q <C-o> H M L"#;

#[derive(Clone, Debug)]
enum Event {
    Keys(&'static str),
    Drag(usize, usize),
    Overwrite(usize, usize, String),
}

fn events() -> impl Strategy<Value = Vec<Event>> {
    let keys: Vec<_> = KEYS.split_whitespace().collect();
    let event = prop_oneof![
        30 => prop::sample::select(keys).prop_map(Event::Keys),
        1 => (0..40_usize, 0..40_usize).prop_map(|(from, to)| Event::Drag(from, to)),
        1 => (0..40_usize, 0..9_usize, testing::text()).prop_map(|(at, length, text)| Event::Overwrite(at, length, text)),
    ];
    prop::collection::vec(event, 0..60)
}

proptest! {
    #![proptest_config(testing::seeded())]

    #[test]
    fn no_keys_panic_and_undo_restores_the_text(
        text in testing::text(),
        events in events(),
        read_only in prop::bool::weighted(0.2),
    ) {
        let mut editor = Editor::new(&format!("|{text}"));
        editor.file.read_only = read_only;
editor.file.played_keys_left.set(300);
        for event in events {
            let buffer = editor.file.buffer().clone();
            match event {
                Event::Keys(keys) => drop(editor.press(keys)),
                Event::Drag(anchor, head) => editor.file.apply(Change::select(Selection { anchor, head })),
                Event::Overwrite(at, length, text) => {
                    let edit = buffer.replacing(buffer.snap(at)..buffer.snap(at + length), text);
                    let edits = Vec::from_iter((edit.removed != edit.inserted).then_some(edit));
editor.file.apply(Change { edits, selection: editor.file.selection() });
                }
            }
        }
        editor.press("<Esc><Esc><Esc>9999u");
        prop_assert_eq!(editor.file.buffer().to_string(), text);
    }
}
