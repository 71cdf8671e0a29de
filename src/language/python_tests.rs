//! Cuts one test out of a Python test file.

/// Python source with its imports, set-up and helpers, and of its tests only `keep`. A class
/// that is left with no test keeps a body.
pub fn without_other_tests(source: &str, keep: &str) -> String {
    let mut kept = String::new();
    // The decorators that wait for their function, and the indentation of a test being dropped.
    let (mut decorators, mut dropping) = (String::new(), None);
    // Where a block has lost all of its body so far, and that body's margin.
    let mut empty_block: Option<(usize, &str)> = None;
    let fill = |kept: &mut String, (at, margin)| kept.insert_str(at, &format!("{margin}pass\n\n"));
    let is_code = |line: &&str| !line.trim().is_empty() && !line.trim_start().starts_with('#');
    for line in source.split_inclusive('\n') {
        let code = line.trim_start();
        let indentation = line.len() - code.len();
        let inside = |outer| code.is_empty() || indentation > outer || code.starts_with([')', ']']);
        if dropping.is_some_and(inside) {
            continue;
        }
        dropping = None;
        let function = code
            .trim_start_matches("async ")
            .strip_prefix("def ")
            .and_then(|rest| rest.split('(').next());
        if function.is_some_and(|name| name.starts_with("test") && name != keep) {
            (decorators, dropping) = (String::new(), Some(indentation));
            if kept.lines().rfind(is_code).is_some_and(|last| last.trim_end().ends_with(':')) {
                empty_block.get_or_insert((kept.len(), &line[..indentation]));
            }
        } else if code.starts_with('@')
            || (!decorators.is_empty() && function.is_none() && !code.starts_with("class "))
        {
            decorators += line;
        } else {
            if is_code(&line)
                && let Some(block) = empty_block.take()
                && indentation < block.1.len()
            {
                fill(&mut kept, block);
            }
            kept += &(std::mem::take(&mut decorators) + line);
        }
    }
    if let Some(block) = empty_block {
        fill(&mut kept, block);
    }
    kept.trim_end().to_owned() + "\n"
}

#[cfg(test)]
#[test]
fn a_copied_python_test_keeps_its_set_up_and_loses_its_neighbours() {
    let source = "class A(T):\n    def setUp(self):\n        s\n\n    @skip(\n        'x',\n    )\n    def test_a(\n        self,\n    ):\n        a\n\n    @b\n    def test_b(self):\n        b\n\nclass C(T):\n    def test_c(self):\n        c\n";
    let expected = "class A(T):\n    def setUp(self):\n        s\n\n    @b\n    def test_b(self):\n        b\n\nclass C(T):\n    pass\n";
    assert_eq!(without_other_tests(source, "test_b"), expected);
}

#[cfg(test)]
#[test]
fn only_a_class_that_is_left_empty_is_given_a_pass() {
    let source = "class A(T):\n    # note\n    def test_a(self):\n        a\n\nclass B(T):\n    def test_b(self):\n        b\n\n    def test_c(self):\n        c\n";
    let expected =
        "class A(T):\n    # note\n    pass\n\nclass B(T):\n    def test_c(self):\n        c\n";
    assert_eq!(without_other_tests(source, "test_c"), expected);
}
