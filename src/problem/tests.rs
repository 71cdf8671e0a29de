//! The parsers on good, bad and random text, and the comparison.

use proptest::prelude::*;

use super::*;
use crate::text::testing;

const FILE: &str = "\u{feff}## first\r\nnew(2)\r\nput(\"é\", [1, -2]) -> None # note\r\n\
    tree([1, null, 2, null, null]) -> {\"a\": 1}\r\n";

fn interface() -> Interface {
    let mut interface = Interface::default();
    interface.set_class("Store").unwrap();
    interface.set_constructor("(size: int)").unwrap();
    interface.add("put(key: str, items: list[long]) -> str | None", Level(1)).unwrap();
    interface.add("tree(root: TreeNode) -> dict[str, float]", Level(2)).unwrap();
    interface
}

fn value() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::Bool),
        any::<i64>().prop_map(Value::Int),
        (-1e18..1e18).prop_map(Value::Float),
        testing::text().prop_map(Value::Str),
    ];
    leaf.prop_recursive(3, 20, 4, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::List),
            prop::collection::btree_map(testing::text(), inner, 0..3).prop_map(Value::Dict),
        ]
    })
}

/// `text` with some stretches replaced by pieces of the two grammars.
fn mangled(text: &'static str) -> impl Strategy<Value = String> {
    let pieces = [
        "", "\"", "\\", "[", "]", "{", "(", ")", ",", "->", "#", "##", "\n", "é", "-", "9e999",
        "|", "\u{a0}",
    ];
    let change = (0..text.len(), 0..4_usize, prop::sample::select(pieces.to_vec()));
    prop::collection::vec(change, 1..5).prop_map(move |changes| {
        let mut text = text.to_owned();
        for (at, length, piece) in changes {
            text.replace_range(
                text.floor_char_boundary(at)..text.floor_char_boundary(at + length),
                piece,
            );
        }
        text
    })
}

#[test]
fn a_file_as_people_save_it_is_read_into_one_form() {
    let (cases, errors) = parse_cases(FILE, &interface());
    assert_eq!(errors, []);
    let expected =
        "## first\nnew(2)\nput(\"é\", [1, -2]) -> null\ntree([1, null, 2]) -> {\"a\": 1.0}\n";
    assert_eq!(cases[0].text(&interface()), expected);
}

#[test]
fn a_line_that_does_not_fit_says_what_was_expected() {
    for (line, expected) in [
        ("put(1, [])", "`key`: expected str, found 1"),
        ("put(\"a\")", "expected put(key: str, items: list[long]), found no `items`"),
        ("put('a', [])", "expected a string in straight double quotes"),
        ("put(\"a\", [true])", "`items`: expected long, found true"),
        ("put(\"a\", [9007199254740993])", "expected a long, within 2^53"),
        ("put(\"\\ud800\", [])", "expected str"),
        ("put(\"a\", []) => 1", "expected `->` or a new line"),
        ("tree([null, 1])", "a node that has no parent"),
        ("new(1) -> 2", "`new` returns nothing"),
        ("get()", "expected one of put, tree, found `get`"),
        ("## a", "there is a case called `a` already"),
    ] {
        let (_, errors) = parse_cases(&format!("## a\nnew(1)\n{line}"), &interface());
        assert!(
            matches!(&errors[..], [it] if it.line == 3 && it.message.contains(expected)),
            "{errors:?}"
        );
    }
}

#[test]
fn types_are_strict_floats_are_close_and_order_can_be_ignored() {
    use Comparison::*;
    for (rule, expected, actual, accepted) in [
        (Exact, "true", "1", false),
        (Exact, "1", "\"1\"", false),
        (Exact, "1", "1.0", false),
        (Exact, "0.0", "-0.0", true),
        (Exact, "1000000.0", "1000000.9", true),
        (Exact, "1.0", "1.00001", false),
        (Exact, "1.0", "NaN", false),
        (AnyOrder, "[1, 2, 2]", "[2, 1, 2]", true),
        (AnyOrder, "[1, 2, 2]", "[2, 1, 1]", false),
        (AnyOrder, "[[1, 2]]", "[[2, 1]]", false),
        (AnyOrderDeep, "[[1, 2], [3]]", "[[3], [2, 1]]", true),
    ] {
        let [expected, actual] = [expected, actual].map(|text| Value::parse(text).unwrap());
        assert_eq!(rule.accepts(&expected, &actual), accepted, "{expected} {actual}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..testing::seeded() })]

    #[test]
    fn a_written_value_reads_back(value in value()) {
        prop_assert_eq!(Value::parse(&value.to_string()), Ok(value.clone()));
        prop_assert_eq!(Value::parse(&format!("{value:#}")), Ok(value));
    }

    #[test]
    fn mangled_cases_are_refused_in_place_or_read_back(text in mangled(FILE)) {
        let (cases, errors) = parse_cases(&text, &interface());
        for error in &errors {
            let line = text.lines().nth(error.line as usize - 1).unwrap();
            prop_assert!(line.get(error.span.clone()).is_some(), "{error:?}");
        }
        if errors.is_empty() {
            let written = |cases: &[CallCase]| cases.iter().map(|it| it.text(&interface())).collect::<String>();
            prop_assert_eq!(written(&parse_cases(&written(&cases), &interface()).0), written(&cases));
        }
    }

    #[test]
    fn mangled_signatures_are_refused_or_read_back(
        text in mangled("find(keys: list[str | None], table: dict[str, ListNode]) -> keys")
    ) {
        if let Ok(method) = Method::parse(&text, Level::FIRST) {
            prop_assert_eq!(Method::parse(&method.to_string(), Level::FIRST), Ok(method));
        }
    }
}
