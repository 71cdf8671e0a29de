//! Python.

use anyhow::Result;

use super::calls::{CallsMode, Insertion, describe_interface};
use super::definition::{Definition, Host, SampleTest, has_line_starting};
use super::facts::{Facts, Judge0Language, Sample, UnitTests};
use super::job::{Job, Step};
use super::name::Framework;
use super::notation::Notation;
use super::python_tests::without_other_tests;
use super::source_scan::{escaped, indented, missing_methods};
use super::tool::Tool;
use crate::problem::{Group, Interface, Level, Method, Parameter, Returns, Style, Type};
use crate::text::motion::is_word;
use crate::text::without_bom;

pub struct Python;

const FACTS: Facts = Facts {
    title: "Python",
    extensions: &["py"],
    line_comment: "#",
    indented_blocks: true,
    keywords:
        "False None True and as assert async await break case class continue def del elif else
            except finally for from global if import in is lambda match nonlocal not or pass raise
            return try while with yield",
    tools: &[Tool::Python],
    servers: &[&["ty server", "pyright-langserver --stdio"], &["ruff server"]],
    compiled: false,
    start_seconds: 10,
    runtime_mb: 24,
    outermost_frame_first: true,
    entry: "solution.py",
    program_entry: "solution.py",
    program: Sample {
        starter: "def main():\n    raise NotImplementedError\n\n\n\
            if __name__ == \"__main__\":\n    main()\n",
        solved: "def main():\n    print(42)\n\n\nif __name__ == \"__main__\":\n    main()\n",
    },
    unit: Some(UnitTests {
        frameworks: &[Framework::Unittest, Framework::Pytest],
        framework_mb: 64,
        is_test: |name| {
            let number = name
                .strip_prefix("test_level_")
                .unwrap_or_default()
                .trim_start_matches(['_', '-', ' ', '0']);
            number.starts_with(|first: char| first.is_ascii_digit()) && name.ends_with(".py")
        },
        test_name: |level| format!("test_level_{level}.py"),
        folder_marker: Some("__init__.py"),
        solution: Sample {
            starter: "def solve():\n    raise NotImplementedError\n",
            solved: "def solve():\n    return 42\n",
        },
        sample_call: "solve()",
    }),
    judge0: Judge0Language { id: 71, file: "script.py", compiler_options: &[], empty_source: "#" },
};
const FORKS: &str = include_str!("../../assets/runners/greenroom_forks.py");
const DRIVER: &str = include_str!("../../assets/drivers/greenroom_driver.py");
const TRACER: &str = include_str!("../../assets/drivers/greenroom_tracer.py");
const NOTATION: Notation = Notation { none: "None", booleans: ["False", "True"], ..Notation::JSON };
const INDENT: &str = "    ";
const LINE_WIDTH: usize = 88;
const LIST_NODE: &str = r#"class ListNode:
    def __init__(self, val: int = 0, next: "ListNode | None" = None) -> None:
        self.val = val
        self.next = next
"#;
const TREE_NODE: &str = r#"class TreeNode:
    def __init__(
        self,
        val: int = 0,
        left: "TreeNode | None" = None,
        right: "TreeNode | None" = None,
    ) -> None:
        self.val = val
        self.left = left
        self.right = right
"#;
const SYNTAX_CHECK: &str = "import sys\nsys.tracebacklimit = 0\n\
    for path in sys.argv[1:]: compile(open(path, 'rb').read(), path, 'exec')";

impl Definition for Python {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn program(&self, job: &mut Job, host: &dyn Host) -> Result<()> {
        let python = host.tool(Tool::Python)?;
        let sources = host.sources(job, &[".py"], &[]);
        job.build = vec![Step::new(&[&python, "-I", "-S", "-c", SYNTAX_CHECK]).args(sources)];
        job.run = Step::new(&[&python, "-B", "-Xutf8", &job.entry]);
        Ok(())
    }

    fn says_unfinished(&self, error: &str) -> bool {
        error.lines().last().is_some_and(|line| line.starts_with("NotImplementedError"))
    }

    /// Python's harnesses go by the exception's type.
    fn message_is_marker(&self, _message: &str) -> bool {
        false
    }

    fn test_file(&self, test: &SampleTest) -> String {
        let SampleTest { level, snake_name, call, expected, .. } = test;
        // The import is there for the test that replaces the sample, so lint must not object yet.
        let import = match top_level_names(test.solution) {
            names if names.is_empty() => "import solution  # noqa: F401".into(),
            names if names.iter().any(|name| call.starts_with(name)) => {
                format!("from solution import {}", names.join(", "))
            }
            names => format!("from solution import {}  # noqa: F401", names.join(", ")),
        };
        if test.framework == Framework::Pytest {
            return format!(
                "{import}\n\n\ndef test_{snake_name}():\n    assert {call} == {expected}\n"
            );
        }
        format!(
            "import unittest\n\n{import}\n\n\nclass MyLevel{level}Tests(unittest.TestCase):\n    \
             def test_{snake_name}(self):\n        self.assertEqual({call}, {expected})\n"
        )
    }

    fn single_test(&self, source: &str, level: Level, name: &str) -> Option<(String, String)> {
        let label = name.trim_start_matches("test_").replace(|it| !is_word(it), "");
        Some((format!("test_level_{level}_{label}.py"), without_other_tests(source, name)))
    }

    fn is_syntax_error(&self, printed: &str, _file: &str) -> bool {
        has_line_starting(printed, &["SyntaxError", "IndentationError", "TabError"])
            && !has_line_starting(printed, &["Traceback"])
    }
}

impl CallsMode for Python {
    fn notation(&self) -> &'static Notation {
        &NOTATION
    }

    fn method_name(&self, _interface: &Interface, name: &str) -> String {
        self.parameter_name(name)
    }

    fn parameter_name(&self, name: &str) -> String {
        // These are keywords only where a statement starts.
        if ["match", "case"].contains(&name) {
            return name.into();
        }
        escaped(escaped(name.into(), FACTS.keywords), "self")
    }

    fn constructor_name(&self, interface: &Interface) -> String {
        holder(interface).unwrap_or_default()
    }

    fn signature(&self, interface: &Interface, method: &Method) -> String {
        let parameters = parameters(interface, &method.parameters, false).join(", ");
        let name = self.method_name(interface, &method.name);
        format!("def {name}({parameters}) -> {}", result_type(interface, method))
    }

    fn starter(&self, interface: &Interface) -> String {
        let methods: Vec<_> = interface.methods.iter().collect();
        let mut parts = python_node_classes("", interface);
        let stubs = stubs(interface, &methods, INDENT);
        parts.push(match holder(interface) {
            Some(name) if interface.class.is_some() => {
                let constructor = header(interface, "__init__", &interface.constructor, "None");
                let constructor = indented(&format!("{constructor}{INDENT}pass\n"), INDENT);
                format!("class {name}:\n{constructor}\n{stubs}")
            }
            Some(name) => format!("class {name}:\n{stubs}"),
            None => stubs,
        });
        parts.join("\n\n")
    }

    fn missing_stubs(&self, source: &str, interface: &Interface, level: Level) -> Vec<Insertion> {
        let methods = missing_methods(interface, level, |method| {
            let start = format!("def {}(", self.method_name(interface, &method.name));
            source.lines().any(|line| line.trim_start().starts_with(&start))
        });
        if methods.is_empty() {
            return Vec::new();
        }
        let (class, interface) = (holder(interface), &interface.up_to(level));
        let body = class.as_ref().and_then(|name| class_body(source, name));
        let (at, indent) = body.unwrap_or((source.len(), INDENT));
        let mut text = String::from(if source[..at].ends_with('\n') { "\n" } else { "\n\n" });
        match class {
            Some(name) if body.is_none() => text += &format!("\nclass {name}:\n"),
            Some(_) => {}
            None => text.push('\n'),
        }
        text += &stubs(interface, &methods, indent);
        let mut insertions = vec![Insertion { at, text }];
        let nodes = python_node_classes(source, interface);
        if !nodes.is_empty() {
            let first = line_starting(source, |line| {
                ["class ", "def ", "@"].iter().any(|start| line.starts_with(start))
            });
            let text = nodes.join("\n\n") + "\n\n";
            insertions.insert(0, Insertion { at: first.unwrap_or(at).min(at), text });
        }
        if source.contains("\r\n") {
            insertions.iter_mut().for_each(|it| it.text = it.text.replace('\n', "\r\n"));
        }
        insertions
    }

    fn trace_lines(&self, job: &mut Job) {
        // A `.py` file would belong to the forking harness, which all jobs share.
        job.support("tracer.source", TRACER);
    }

    fn driver(
        &self,
        job: &mut Job,
        interface: &Interface,
        host: &dyn Host,
        _check_types: bool,
    ) -> Result<()> {
        let class = interface.class.as_ref().and(holder(interface));
        let constructor = parameters(interface, &interface.constructor, true).join(", ");
        let declaration =
            format!("class {}: def __init__({constructor})", class.as_deref().unwrap_or_default());
        let signature = |method: &Method| self.signature(interface, method);
        let method_name = |method: &Method| self.method_name(interface, &method.name);
        describe_interface(job, interface, class.as_deref(), &declaration, method_name, signature);
        let (script, sources) =
            (job.support("greenroom_driver.py", DRIVER), host.sources(job, &[".py"], &[]));
        job.run = forking_step(job, &host.tool(Tool::Python)?, &script, sources)
            .env("GREENROOM_SITE", if interface.style == Style::Site { "1" } else { "" });
        Ok(())
    }
}

/// The class that holds the methods, if any. Practice sites put plain functions in `Solution`.
fn holder(interface: &Interface) -> Option<String> {
    match (&interface.class, interface.style) {
        (Some(name), _) => Some(escaped(name.clone(), FACTS.keywords)),
        (None, Style::Site) => Some("Solution".into()),
        (None, Style::Native) => None,
    }
}

fn annotation(kind: &Type, style: Style) -> String {
    match (kind, style) {
        (Type::Long, _) => "int".into(),
        (Type::Char, _) => "str".into(),
        (Type::Bool | Type::Int | Type::Float | Type::Str, _) => kind.to_string(),
        (Type::List(item), Style::Native) => format!("list[{}]", annotation(item, style)),
        (Type::List(item), Style::Site) => format!("List[{}]", annotation(item, style)),
        (Type::Dict(item), Style::Native) => format!("dict[str, {}]", annotation(item, style)),
        (Type::Dict(item), Style::Site) => format!("Dict[str, {}]", annotation(item, style)),
        (Type::Optional(inner), Style::Native) => format!("{} | None", annotation(inner, style)),
        (Type::Optional(inner), Style::Site) => format!("Optional[{}]", annotation(inner, style)),
        (Type::ListNode | Type::TreeNode, Style::Native) => format!("{kind} | None"),
        (Type::ListNode | Type::TreeNode, Style::Site) => format!("Optional[{kind}]"),
    }
}

fn result_type(interface: &Interface, method: &Method) -> String {
    match &method.returns {
        Returns::Value(kind) => annotation(kind, interface.style),
        Returns::Nothing | Returns::Parameter(_) => "None".into(),
    }
}

fn parameters(interface: &Interface, parameters: &[Parameter], with_self: bool) -> Vec<String> {
    let annotated = parameters.iter().map(|Parameter { name, kind }| {
        format!("{}: {}", Python.parameter_name(name), annotation(kind, interface.style))
    });
    with_self.then(|| "self".into()).into_iter().chain(annotated).collect()
}

/// A definition up to its colon, broken as formatters do where it is too long.
fn header(interface: &Interface, name: &str, own: &[Parameter], result: &str) -> String {
    let parameters = parameters(interface, own, holder(interface).is_some()).join(", ");
    let line = format!("def {name}({parameters}) -> {result}:\n");
    if INDENT.len() + line.len() <= LINE_WIDTH || interface.style == Style::Site {
        return line;
    }
    format!("def {name}(\n{INDENT}{parameters}\n) -> {result}:\n")
}

/// The stubs of `methods`, for a class whose body is indented by `indent`.
fn stubs(interface: &Interface, methods: &[&Method], indent: &str) -> String {
    let (mut parts, mut level) = (Vec::new(), Level::NONE);
    for method in methods {
        let mut stub = String::new();
        if method.level != level && interface.last_level() > Level::FIRST {
            stub = format!("# Level {}\n\n", method.level);
        }
        level = method.level;
        let name = Python.method_name(interface, &method.name);
        stub += &header(interface, &name, &method.parameters, &result_type(interface, method));
        if let Returns::Parameter(index) = method.returns {
            let changed = Python.parameter_name(&method.parameters[index].name);
            stub += &format!("{indent}\"\"\"Changes {changed} in place.\"\"\"\n");
        }
        parts.push(stub + indent + "raise NotImplementedError\n");
    }
    match holder(interface) {
        Some(_) => indented(&parts.join("\n"), indent),
        None => parts.join("\n\n"),
    }
}

/// The node classes that `source` lacks. A practice site defines them itself, so in its style they
/// are comments.
fn python_node_classes(source: &str, interface: &Interface) -> Vec<String> {
    let mut missing = Vec::new();
    for (node, definition) in [(Type::ListNode, LIST_NODE), (Type::TreeNode, TREE_NODE)] {
        if interface.uses(|kind| *kind == node) && !source.contains(&format!("class {node}")) {
            missing.push(match interface.style {
                Style::Native => definition.into(),
                Style::Site => format!("# {node} is provided:\n{}", indented(definition, "# ")),
            });
        }
    }
    missing
}

/// The offset of the first line that `wanted` accepts.
fn line_starting(source: &str, wanted: impl Fn(&str) -> bool) -> Option<usize> {
    let mut offset = source.len() - without_bom(source).len();
    for line in without_bom(source).split_inclusive('\n') {
        if wanted(line) {
            return Some(offset);
        }
        offset += line.len();
    }
    None
}

/// Where the body of a top-level class ends, and how it is indented.
fn class_body<'a>(source: &'a str, name: &str) -> Option<(usize, &'a str)> {
    let opens = |line: &str| {
        let rest = line.strip_prefix("class ").and_then(|rest| rest.strip_prefix(name));
        rest.is_some_and(|rest| rest.starts_with([':', '(', ' ']))
    };
    let mut offset = line_starting(source, opens)?;
    let (mut end, mut indent, mut in_string) = (offset, None, false);
    for (index, line) in source[offset..].split_inclusive('\n').enumerate() {
        let code = line.trim_start();
        let margin = &line[..line.len() - code.len()];
        offset += line.len();
        if index == 0 || in_string || (!margin.is_empty() && !code.is_empty()) {
            end = offset;
            if index > 0 && !in_string && !code.starts_with('#') {
                indent.get_or_insert(margin);
            }
        } else if !code.is_empty() && !code.starts_with(['#', ')', ']', '}']) {
            break;
        }
        in_string ^= (line.matches("\"\"\"").count() + line.matches("'''").count()) % 2 == 1;
    }
    Some((end, indent.unwrap_or(INDENT)))
}

/// The step that runs `script`, which can be started ahead of time and fork a worker for each job.
pub fn forking_step(job: &mut Job, python: &str, script: &str, mut sources: Vec<String>) -> Step {
    job.support("greenroom_forks.py", FORKS);
    // Unbuffered, so that what was printed survives a kill and belongs to the right test.
    let step = Step { forks: true, ..Step::new(&[python, "-B", "-u", "-Xutf8", script]) };
    let step = step.env("GREENROOM_PRELOAD", standard_imports(job, &sources).join(" "));
    // Later workers inherit what is compiled ahead, so hidden tests are not.
    sources.retain(|path| Group::of_path(path) != Some(Group::Hidden));
    step.env("GREENROOM_PRECOMPILE", sources.join("\n"))
}

/// Modules whose import has no side effects.
const PRELOADABLE: [&str; 14] = [
    "bisect",
    "copy",
    "dataclasses",
    "datetime",
    "decimal",
    "fractions",
    "heapq",
    "math",
    "pathlib",
    "random",
    "statistics",
    "string",
    "typing",
    "unittest.mock",
];

/// The costly standard modules that the job imports. The harness loads them once for all workers.
fn standard_imports(job: &Job, sources: &[String]) -> Vec<&'static str> {
    let texts: Vec<_> = sources.iter().map(|path| job.text(path)).collect();
    let imported: Vec<_> = (texts.iter().flat_map(|text| text.lines()))
        .filter_map(|line| line.strip_prefix("import ").or(line.strip_prefix("from ")))
        .flat_map(|names| names.split([' ', ',']))
        .collect();
    let is_own = |module: &str| job.files.contains_key(&format!("{module}.py"));
    PRELOADABLE.into_iter().filter(|module| imported.contains(module) && !is_own(module)).collect()
}

/// The public classes and functions of a module.
fn top_level_names(source: &str) -> Vec<&str> {
    let lines = without_bom(source).lines();
    let definitions =
        lines.filter_map(|line| line.strip_prefix("class ").or(line.strip_prefix("def ")));
    let names = definitions.filter_map(|rest| rest.split(|it| !is_word(it)).next());
    names.filter(|name| name.starts_with(char::is_alphabetic)).collect()
}

#[cfg(test)]
#[test]
fn stubs_go_at_the_end_of_the_class_in_its_own_indentation() {
    let mut interface = Interface::default();
    interface.set_class("Box").unwrap();
    interface.add("put(n: int) -> None", Level(1)).unwrap();
    interface.add("pass(from: int) -> bool", Level(2)).unwrap();
    let class = "class Box:\r\n\tdef put(self, n):\r\n\t\t'''\r\nflush left\r\n\t\t'''\r\n";
    let source = format!("{class}\r\n\r\ndef helper():\r\n\tpass");
    let grown =
        super::source_scan::inserted(&source, &Python.missing_stubs(&source, &interface, Level(2)));
    let stub = "\r\n\t# Level 2\r\n\r\n\tdef pass_(self, from_: int) -> bool:\r\n\
        \t\traise NotImplementedError\r\n";
    assert_eq!(grown, format!("{class}{stub}\r\n\r\ndef helper():\r\n\tpass"));
    assert_eq!(Python.missing_stubs(&grown, &interface, Level(2)), []);
}
