//! Real servers, found as a user's would be.

use super::{Client, eventually, names};
use crate::assist::servers;
use crate::language::Language;

fn installed(language: Language, expected: &[&str]) -> Client {
    let found: Vec<_> = servers(language, None).iter().map(|server| server.name()).collect();
    assert_eq!(found, expected, "the installed servers");
    Client::start(language, None)
}

fn python() -> Client {
    installed(Language::Python, &["ty", "ruff"])
}

fn active_parameter(client: &mut Client, marked: &str) -> String {
    let hint = eventually("a hint", || client.signature(marked));
    hint.label[hint.active.unwrap()].into()
}

#[test]
#[ignore = "needs ty and Ruff; tests/all.sh runs it"]
fn ty_completes_members_and_other_files_but_imports_nothing() {
    let mut client = python();
    let items = client.served("\u{feff}s = '😀'; items = [1]; items.|\r\n", "append");
    assert!(items.iter().any(|item| item.insert == "append" && item.kind == "method"));

    client.assistant.sync("helper.py", &"def from_helper(): ...\n".into());
    client.served("import helper\nhelper.fr|\n", "from_helper");

    let items = client.served("iter|\n", "iter");
    assert!(!names(&items).contains(&"itertools"));
}

#[test]
#[ignore = "needs ty and Ruff; tests/all.sh runs it"]
fn ty_hints_at_the_parameter_being_typed() {
    let source = "def pay(café: str, amount: int): ...\npay('x', |)\n";
    assert_eq!(active_parameter(&mut python(), source), "amount: int");
}

#[test]
#[ignore = "needs ty and Ruff; tests/all.sh runs it"]
fn ruff_reports_faults_until_they_are_fixed_and_nothing_on_style_or_types() {
    let mut client = python();
    let source = "\u{feff}a:int='😀'\r\nb = '😀' + missing\r\n";
    let found = client.lint(source, 1).remove(0);
    assert_eq!(&source[found.range], "missing");
    assert!(found.message.contains("Undefined name"), "{}", found.message);
    client.lint("a:int='😀'\n", 0);
}
