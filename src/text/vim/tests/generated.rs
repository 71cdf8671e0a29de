//! Seeded random sequences of commands, typed into Greenroom and into Neovim.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::{after, neovim};
use crate::text::testing;

/// How many sequences each test draws, unless `GREENROOM_VIM_SEQUENCES` says.
const SEQUENCES: usize = 1000;

const TEXTS: &[&str] = &[
    "one two three\nfour |five\nsix\nseven eight nine ten\neleven one\ntwelve 12 two",
    "alpha = 1\n\nbe|ta = alpha + 22\ngamma(beta, alpha)\nx\n\ndelta = gamma\nend of it",
    "añb ｗc déf\n|gh ｘｙｗ ij\nk\nlmn opé rst uv\nwx yz 10",
];

const TEXTS_WITH_TABS: &[&str] = &["a\tone\ttwo\nab\tthree\nabcd |efg\th\nabc\t\tone 7\nend"];

/// What `{name}` in a command stands for: one of these, drawn at random. `∅` is nothing.
const PARTS: &[(&str, &str)] = &[
    ("move", "{near} {near} {near} {near} {near} $"),
    ("near", "h l j k j k w b e 0 2l 2j 3l"),
    ("jump", "G gg 3G 5G } { /e<CR> ?a<CR> H M L 2H 2L"),
    ("register", r#"∅ ∅ "a "b "A "B "0 "1 "2 "- "_"#),
    ("filled", r#"∅ ∅ "a "b "0 "1 "2 "-"#),
    ("count", "∅ ∅ ∅ 2 3"),
    ("mark", "a b A"),
    ("text", "X XY éｗ X<BS>Y"),
    ("side", "{move} {move} {move} {move} j k o O"),
    ("block", "<C-v>{side}{side} <C-v>{side}{side}{side} <C-v>{side}"),
    ("overwrite", "X Y é ｗ XYZ <BS> <BS> <BS><BS> <Left> <Right>"),
    ("step", "{move} {move} x dw A!<Esc> iX<Esc> ~ rZ fe <C-a> yyp J"),
    ("edit", "dd 2dd oX<Esc> OX<Esc> yyp yyP A!<Esc>J A!<Esc>x iX<Esc>"),
];

/// Draws a sequence's choices, one after another.
struct Choices(std::vec::IntoIter<usize>);

impl Choices {
    fn among(&mut self, words: &str) -> String {
        let words: Vec<_> = words.split_whitespace().collect();
        let mut word = words[self.0.next().unwrap_or(0) % words.len()].replace('∅', "");
        for &(name, options) in PARTS {
            let name = format!("{{{name}}}");
            while word.contains(&name) {
                word = word.replacen(&name, &self.among(options), 1);
            }
        }
        word
    }
}

#[derive(Clone)]
struct Sequence {
    text: &'static str,
    /// Keys that come first, and are never left out.
    setup: &'static str,
    commands: Vec<String>,
}

impl Sequence {
    fn keys(&self) -> String {
        format!("{}{}", self.setup, self.commands.concat())
    }
}

/// Each sequence that Neovim ends differently, with the two results.
fn differing(sequences: Vec<Sequence>) -> Vec<(Sequence, String, String)> {
    let theirs = neovim::results(sequences.iter().map(|it| (it.text.into(), it.keys())));
    let compare = |(sequence, theirs): (Sequence, String)| {
        let ours = after(&format!("{}\n", sequence.text), &sequence.keys());
        // Neovim can cut a character in two at the edge of a block.
        let is_broken = theirs.contains(char::REPLACEMENT_CHARACTER);
        (!is_broken && ours != format!("{theirs}\n")).then_some((sequence, theirs, ours))
    };
    sequences.into_iter().zip(theirs).filter_map(compare).collect()
}

/// Describes a difference, after leaving out every command that it does not need.
fn describe(mut difference: (Sequence, String, String)) -> String {
    loop {
        let (Sequence { text, setup, commands }, theirs, ours) = &difference;
        let without = |index| {
            let commands = [&commands[..index], &commands[index + 1..]].concat();
            Sequence { text, setup, commands }
        };
        match differing((0..commands.len()).map(without).collect()).pop() {
            Some(shorter) => difference = shorter,
            None => {
                return format!(
                    "{text:?} {setup} {}\n  Neovim {theirs:?}\n  ours   {ours:?}",
                    commands.join(" ")
                );
            }
        }
    }
}

fn compare(commands: &str) {
    compare_on(TEXTS, "", commands);
}

fn compare_on(texts: &[&'static str], setup: &'static str, commands: &str) {
    let count =
        std::env::var("GREENROOM_VIM_SEQUENCES").map_or(SEQUENCES, |it| it.parse().unwrap());
    let mut runner = TestRunner::new(testing::seeded());
    let numbers = prop::collection::vec(0..usize::from(u16::MAX), 100);
    let draw = |index: usize| {
        let mut choices = Choices(numbers.new_tree(&mut runner).unwrap().current().into_iter());
        let commands = (0..3 + index % 8).map(|_| choices.among(commands)).collect();
        Sequence { text: texts[index % texts.len()], setup, commands }
    };
    let differences = differing((0..count).map(draw).collect());
    let wrong = differences.len();
    let shown: Vec<_> = differences.into_iter().take(6).map(describe).collect();
    assert!(wrong == 0, "{wrong} of {count} sequences differ:\n{}", shown.join("\n"));
}

#[test]
#[ignore = "needs Neovim 0.10 or later as nvim; tests/all.sh runs it"]
fn neovim_agrees_on_registers() {
    // Every register that is put gets some text first.
    compare_on(
        TEXTS,
        r#""ayiw"byyylpxyypddkyypddkyypddk"#,
        r#"{move} {move} {register}yy {register}yw {register}dd {register}dw {register}x
        {register}2dd {register}cw{text}<Esc> {register}d/e<CR> v{move}{register}y Vj{register}d
        {filled}{count}p {filled}p {filled}P {filled}p iXY<Esc>vh{filled}p V{filled}P {filled}p."#,
    );
}

#[test]
#[ignore = "needs Neovim 0.10 or later as nvim; tests/all.sh runs it"]
fn neovim_agrees_on_marks() {
    compare_on(
        TEXTS,
        "ylmAjmbkkma",
        "{move} {move} {jump} m{mark} m{mark} m{mark} '{mark} `{mark} `{mark} d'{mark} y`{mark}
        {edit} {edit} '' `` iX<Esc>{jump}`. oX<Esc>{jump}'. `^ gi!<Esc> v{move}<Esc> V{move}<Esc>
        gv<Esc> gv~ `< `> '< '> yw`] yjp'[ yjP']",
    );
}

#[test]
#[ignore = "needs Neovim 0.10 or later as nvim; tests/all.sh runs it"]
fn neovim_agrees_on_marks_after_undo() {
    // Undo leaves the cursor elsewhere than Neovim does, so a jump follows it.
    compare_on(TEXTS, "makmb", "{move} {move} ma mb `a `b {edit} {edit} u3G0 u3G0 2u3G0 <C-r>3G0");
}

#[test]
#[ignore = "needs Neovim 0.10 or later as nvim; tests/all.sh runs it"]
fn neovim_agrees_on_jumps() {
    compare(
        "{move} {jump} {jump} {jump} {count}<C-o> <C-o> {count}<Tab> `` m' {edit} * gd d{jump}",
    );
}

#[test]
#[ignore = "needs Neovim 0.10 or later as nvim; tests/all.sh runs it"]
fn neovim_agrees_on_macros() {
    compare(
        "{move} qa{step}{step}q qa{step}{step}{step}q qb{step}@a{step}q qA{step}q {count}@a
        {count}@a {count}@b @a@@ @b9@@",
    );
}

#[test]
#[ignore = "needs Neovim 0.10 or later as nvim; tests/all.sh runs it"]
fn neovim_agrees_on_blocks() {
    compare(
        "{move} {move} {move} {block}d {block}y {block}y{move}{count}p {block}d{move}P
        {block}c{text}<Esc> {block}{count}I{text}<Esc> {block}A{text}<Esc> {block}rZ {block}~
        {block}U {block}> {block}<lt>0 {block}D {block}C{text}<Esc> {block}y{move}{block}p
        yiw{block}p yy{block}p {block}<Esc>gvd {block}d{near}. {block}I{text}<Esc>{near}.
        {block}<C-a>0",
    );
}

#[test]
#[ignore = "needs Neovim 0.10 or later as nvim; tests/all.sh runs it"]
fn neovim_agrees_on_blocks_that_cut_tabs() {
    // Typing or putting inside a tab is left out: Neovim places the blanks otherwise.
    compare_on(
        TEXTS_WITH_TABS,
        "",
        "{move} {move} {block}d {block}y0P {block}rZ {block}~ {block}>0",
    );
}

#[test]
#[ignore = "needs Neovim 0.10 or later as nvim; tests/all.sh runs it"]
fn neovim_agrees_on_replace_mode() {
    compare(
        "{move} {move} R{overwrite}{overwrite}{overwrite}<Esc> {count}R{text}<Esc>
        R{text}<Esc>{move}. R{text}<CR>{overwrite}<Esc>",
    );
}
