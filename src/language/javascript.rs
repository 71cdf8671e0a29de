//! JavaScript, and what TypeScript shares with it.

use anyhow::Result;

use super::calls::{CallsMode, Insertion, describe_interface};
use super::definition::{Definition, Host, SampleTest, has_line_starting, stem};
use super::facts::{Facts, Judge0Language, Sample, UnitTests};
use super::job::{Job, Step};
use super::name::{Framework, Language};
use super::notation::{Notation, camel_case};
use super::source_scan::{Source, escaped, indented, missing_methods, stubs};
use super::tool::Tool;
use crate::problem::{Interface, Level, Method, Parameter, Returns, Style, Type};

pub struct JavaScript;

pub(super) const TRANSFORM: &str = include_str!("../../assets/runners/node/transform.cjs");
pub const SOURCES: [&str; 4] = [".js", ".cjs", ".mjs", ".ts"];

pub(super) const FACTS: Facts = Facts {
    title: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    line_comment: "//",
    indented_blocks: false,
    keywords: "async await break case catch class const constructor continue default delete do \
        else export extends false finally for function if import in instanceof let new \
        null of return static super switch this throw true try typeof undefined var void \
        while yield",
    tools: &[Tool::Node],
    servers: &[&["typescript-language-server --stdio"]],
    compiled: false,
    start_seconds: 30,
    runtime_mb: 64,
    outermost_frame_first: false,
    entry: "solution.js",
    program_entry: "solution.js",
    program: Sample {
        starter: "const input = require(\"fs\").readFileSync(0, \"utf8\");\n\n\
            throw new Error(\"Not implemented\");\n",
        solved: "const input = require(\"fs\").readFileSync(0, \"utf8\");\n\nconsole.log(42);\n",
    },
    unit: Some(UnitTests {
        frameworks: &[Framework::Jest],
        framework_mb: 160,
        is_test: is_jest_test,
        test_name: |level| format!("level_{level}.test.js"),
        folder_marker: None,
        solution: Sample {
            starter: "function solve() {\n  throw new Error(\"Not implemented\");\n}\n\n\
            module.exports = { solve };\n",
            solved: "function solve() {\n  return 42;\n}\n\nmodule.exports = { solve };\n",
        },
        sample_call: "solution.solve()",
    }),
    judge0: Judge0Language { id: 63, file: "script.js", compiler_options: &[], empty_source: "//" },
};

impl Definition for JavaScript {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn program(&self, job: &mut Job, host: &dyn Host) -> Result<()> {
        let (sources, runtime) = (host.sources(job, &SOURCES, &[]), host.tool(Tool::Node)?);
        let kind = if is_module(&job.text(&job.entry)) { "module" } else { "commonjs" };
        let package = format!(r#"{{"type": "{kind}"}}"#);
        job.files.entry("package.json".into()).or_insert_with(|| package.as_bytes().into());
        job.build = sources.iter().map(|path| Step::new(&[&runtime, "--check", path])).collect();
        job.run = node(job, host)?.args([&job.entry]);
        Ok(())
    }

    fn test_file(&self, test: &SampleTest) -> String {
        jest_test(&format!("const solution = require(\"../../{}\");", stem(test.entry)), test)
    }

    fn is_syntax_error(&self, printed: &str, file: &str) -> bool {
        let mut frames = printed.lines().filter(|line| line.starts_with("    at "));
        has_line_starting(printed, &["SyntaxError"]) && !frames.any(|frame| frame.contains(file))
    }
}

pub(super) fn is_jest_test(name: &str) -> bool {
    [".test.js", ".test.ts", ".spec.js", ".spec.ts"].iter().any(|ending| name.ends_with(ending))
}

pub(super) fn jest_test(import: &str, test: &SampleTest) -> String {
    let SampleTest { camel_name, call, expected, .. } = test;
    format!(
        "{import}\n\ntest(\"{camel_name}\", () => {{\n  expect({call}).toBe({expected});\n}});\n"
    )
}

/// Node with the job's limits. Knowing the heap's size makes it collect garbage in time.
pub fn node(job: &Job, host: &dyn Host) -> Result<Step> {
    let heap = job.limits.memory_mb + job.limits.overhead_mb / 2;
    // Node crashes, where it would throw, if it is promised more than the system gives.
    let stack_kb = (job.limits.virtual_stack_mb() * 1024).min(host.stack_limit_kb() / 8 * 7);
    let sizes = [format!("--max-old-space-size={heap}"), format!("--stack-size={stack_kb}")];
    Ok(Step::new(&[&host.tool(Tool::Node)?]).args(sizes))
}

pub fn is_module(text: &str) -> bool {
    crate::text::without_bom(text).split(['\n', ';']).any(|statement| {
        let statement = statement.trim_start();
        let rest = statement.strip_prefix("import").or(statement.strip_prefix("export"));
        rest.is_some_and(|rest| rest.starts_with([' ', '{', '*', '"', '\'']))
    })
}

const DRIVER: &str = include_str!("../../assets/drivers/driver.cjs");

/// What no function or parameter may be called. A method may have any name but `constructor`.
const RESERVED: &str = "arguments await break case catch class const continue debugger default \
    delete do else enum eval export extends false finally for function if implements import in \
    instanceof interface let new null package private protected public return static super switch \
    this throw true try typeof undefined var void while with yield";

const LIST_NODE: &str = "class ListNode {
  /**
   * @param {number} val
   * @param {ListNode | null} next
   */
  constructor(val = 0, next = null) {
    this.val = val;
    this.next = next;
  }
}
";

const TREE_NODE: &str = "class TreeNode {
  /**
   * @param {number} val
   * @param {TreeNode | null} left
   * @param {TreeNode | null} right
   */
  constructor(val = 0, left = null, right = null) {
    this.val = val;
    this.left = left;
    this.right = right;
  }
}
";

impl CallsMode for JavaScript {
    fn notation(&self) -> &'static Notation {
        &Notation::JSON
    }

    fn method_name(&self, interface: &Interface, name: &str) -> String {
        escaped(camel_case(name), if interface.class.is_some() { "constructor" } else { RESERVED })
    }

    fn parameter_name(&self, name: &str) -> String {
        escaped(camel_case(name), RESERVED)
    }

    fn constructor_name(&self, interface: &Interface) -> String {
        format!("new {}", class_name(interface).unwrap_or_default())
    }

    fn signature(&self, interface: &Interface, method: &Method) -> String {
        let head = head(interface, method, interface.style == Style::Site);
        format!("{head}({})", names(&method.parameters).join(", "))
    }

    fn starter(&self, interface: &Interface) -> String {
        starter(self, interface)
    }

    fn missing_stubs(&self, source: &str, interface: &Interface, level: Level) -> Vec<Insertion> {
        missing_stubs(self, source, interface, level)
    }

    fn driver(
        &self,
        job: &mut Job,
        interface: &Interface,
        host: &dyn Host,
        _check_types: bool,
    ) -> Result<()> {
        let sources = host.sources(job, &[".js", ".cjs", ".mjs"], &[]);
        let needs_swc = sources.iter().any(|path| is_module(&job.text(path)));
        run_driver(self, job, interface, host, needs_swc)
    }
}

/// The parts of a starter that JavaScript and TypeScript write differently. Each is whole lines.
pub(super) trait Dialect: CallsMode {
    /// The definitions of `ListNode` and `TreeNode`.
    fn node_classes(&self) -> [&'static str; 2];

    /// The constructor's parameters.
    fn parameters(&self, interface: &Interface) -> Vec<String>;

    /// The class `name`, with its constructor and stubs for `methods`.
    fn class(&self, interface: &Interface, name: &str, methods: &[&Method]) -> String;

    /// A stub that is to go between the braces of a class, or else at the top level.
    fn stub(&self, interface: &Interface, method: &Method, in_braces: bool) -> String;
}

impl Dialect for JavaScript {
    fn node_classes(&self) -> [&'static str; 2] {
        [LIST_NODE, TREE_NODE]
    }

    fn parameters(&self, interface: &Interface) -> Vec<String> {
        names(&interface.constructor)
    }

    fn class(&self, interface: &Interface, name: &str, methods: &[&Method]) -> String {
        let (comment, parameters) =
            (js_doc(&interface.constructor, None), self.parameters(interface));
        if interface.style == Style::Native {
            let constructor = comment + &wrapped(interface, "constructor", &parameters, " {}");
            return class_body(self, interface, &format!("class {name}"), &constructor, methods);
        }
        let members =
            stubs(interface, methods.iter().copied(), "", |it| self.stub(interface, it, false));
        format!("{comment}var {name} = function({}) {{\n\n}};\n\n{members}", parameters.join(", "))
    }

    fn stub(&self, interface: &Interface, method: &Method, in_braces: bool) -> String {
        let is_assigned =
            !in_braces && (interface.class.is_some() || interface.style == Style::Site);
        let result = match &method.returns {
            Returns::Nothing => "{void}".to_owned(),
            Returns::Value(kind) => format!("{{{}}}", type_name(kind)),
            Returns::Parameter(index) => {
                let changed = self.parameter_name(&method.parameters[*index].name);
                format!("{{void}} Changes `{changed}` in place.")
            }
        };
        let head = head(interface, method, is_assigned);
        let opening = wrapped(interface, &head, &names(&method.parameters), " {");
        let comment = js_doc(&method.parameters, Some(&result));
        format!("{comment}{opening}{}}}{}\n", marker(interface), if is_assigned { ";" } else { "" })
    }
}

/// What comes before a method's parameters. Practice sites assign functions to variables.
fn head(interface: &Interface, method: &Method, is_assigned: bool) -> String {
    let name = JavaScript.method_name(interface, &method.name);
    match (class_name(interface), is_assigned) {
        (Some(class), true) => format!("{class}.prototype.{name} = function"),
        (Some(_), false) => name,
        (None, true) => format!("var {name} = function"),
        (None, false) => format!("function {name}"),
    }
}

fn names(parameters: &[Parameter]) -> Vec<String> {
    parameters.iter().map(|it| JavaScript.parameter_name(&it.name)).collect()
}

fn js_doc(parameters: &[Parameter], result: Option<&str>) -> String {
    let mut lines = Vec::new();
    for (parameter, name) in parameters.iter().zip(names(parameters)) {
        lines.push(format!(" * @param {{{}}} {name}\n", type_name(&parameter.kind)));
    }
    lines.extend(result.map(|result| format!(" * @returns {result}\n")));
    if lines.is_empty() { String::new() } else { format!("/**\n{} */\n", lines.concat()) }
}

/// As TypeScript and JSDoc write it.
pub(super) fn type_name(kind: &Type) -> String {
    match kind {
        Type::Bool => "boolean".into(),
        Type::Int | Type::Long | Type::Float => "number".into(),
        Type::Char | Type::Str => "string".into(),
        Type::List(item) if item.is_node() || matches!(**item, Type::Optional(_)) => {
            format!("({})[]", type_name(item))
        }
        Type::List(item) => format!("{}[]", type_name(item)),
        Type::Dict(item) => format!("Record<string, {}>", type_name(item)),
        Type::Optional(inner) => format!("{} | null", type_name(inner)),
        Type::ListNode | Type::TreeNode => format!("{kind} | null"),
    }
}

fn class_name(interface: &Interface) -> Option<String> {
    interface.class.clone().map(|name| escaped(name, RESERVED))
}

fn indent(interface: &Interface) -> &'static str {
    if interface.style == Style::Site { "    " } else { "  " }
}

/// The body of a stub.
pub(super) fn marker(interface: &Interface) -> String {
    format!("{}throw new Error(\"Not implemented\");\n", indent(interface))
}

/// `head(parameters)tail`, with a line for each parameter where Prettier would give it one.
pub(super) fn wrapped(
    interface: &Interface,
    head: &str,
    parameters: &[String],
    tail: &str,
) -> String {
    let line = format!("{head}({}){tail}", parameters.join(", "));
    let room = if interface.class.is_some() { 78 } else { 80 };
    if line.len() <= room || parameters.is_empty() || interface.style == Style::Site {
        return line + "\n";
    }
    format!("{head}(\n  {},\n){tail}\n", parameters.join(",\n  "))
}

pub(super) fn class_body(
    dialect: &dyn Dialect,
    interface: &Interface,
    head: &str,
    constructor: &str,
    methods: &[&Method],
) -> String {
    let constructor = indented(constructor, indent(interface));
    format!("{head} {{\n{constructor}\n{}}}\n", members(dialect, interface, methods))
}

fn members(dialect: &dyn Dialect, interface: &Interface, methods: &[&Method]) -> String {
    let stub = |method: &Method| dialect.stub(interface, method, true);
    stubs(interface, methods.iter().copied(), indent(interface), stub)
}

pub(super) fn starter(dialect: &dyn Dialect, interface: &Interface) -> String {
    let methods: Vec<_> = interface.methods.iter().collect();
    let insertions =
        additions(dialect, &Source::new("", Language::JavaScript), interface, &methods);
    insertions.into_iter().map(|insertion| insertion.text).collect()
}

pub(super) fn missing_stubs(
    dialect: &dyn Dialect,
    source: &str,
    interface: &Interface,
    level: Level,
) -> Vec<Insertion> {
    let source = Source::new(source, Language::JavaScript);
    let methods = missing_methods(interface, level, |method| defines(&source, interface, method));
    if methods.is_empty() {
        return Vec::new();
    }
    additions(dialect, &source, &interface.up_to(level), &methods)
}

fn defines(source: &Source, interface: &Interface, method: &Method) -> bool {
    let name = JavaScript.method_name(interface, &method.name);
    let class = class_name(interface).unwrap_or_else(|| "Solution".into());
    // A field is a method only if a function is assigned to it.
    let is_function_field = |at: usize| {
        let line = source.code[at + name.len()..].lines().next().unwrap_or_default();
        line.trim_start().starts_with('=') && (line.contains("=>") || line.contains("function"))
    };
    let in_class = source.bodies(&["class"], &class).iter().any(|body| {
        source.function(body, &name).is_some()
            || source.outer_occurrences(&name, body).into_iter().any(is_function_field)
    });
    in_class
        || source.outer_occurrences(&name, &source.whole()).into_iter().any(|at| {
            let is_declared = ["function", "var", "let", "const"].contains(&source.word_before(at));
            source.code[..at].ends_with(&format!("{class}.prototype."))
                || (is_declared && interface.class.is_none())
        })
}

/// Stubs for `methods`, with the class and the node types if the source lacks them.
fn additions(
    dialect: &dyn Dialect,
    source: &Source,
    interface: &Interface,
    methods: &[&Method],
) -> Vec<Insertion> {
    let mut insertions = Vec::new();
    let mut at_end = node_classes_to_add(source, interface, dialect.node_classes());
    let class = class_name(interface);
    let body = class.as_ref().and_then(|name| source.bodies(&["class"], name).pop());
    match (class, body) {
        (_, Some(body)) => {
            insertions.push(source.append(body.end, &members(dialect, interface, methods)));
        }
        (Some(name), None) if !source.declares(&["function", "var", "let", "const"], &name) => {
            at_end.push(dialect.class(interface, &name, methods));
        }
        _ => {
            let stub = |method: &Method| dialect.stub(interface, method, false);
            at_end.push(stubs(interface, methods.iter().copied(), "", stub));
        }
    }
    if !at_end.is_empty() {
        insertions.push(source.append(source.text.len(), &at_end.join("\n")));
    }
    insertions
}

/// Those of the definitions of `ListNode` and `TreeNode` that the interface needs and the source
/// does not mention. In site style they are comments, as the driver supplies the classes.
pub(super) fn node_classes_to_add(
    source: &Source,
    interface: &Interface,
    definitions: [&str; 2],
) -> Vec<String> {
    let text = source.text.to_ascii_lowercase();
    let mut missing = Vec::new();
    for (node, definition) in [Type::ListNode, Type::TreeNode].into_iter().zip(definitions) {
        let name = node.to_string();
        if !interface.uses(|kind| *kind == node) || text.contains(&name.to_ascii_lowercase()) {
            continue;
        }
        if interface.style == Style::Native {
            missing.push(definition.to_owned());
            continue;
        }
        let mut comment = format!("/**\n * Definition for {name}.\n");
        for line in definition.lines().filter(|line| !line.trim().starts_with(['/', '*'])) {
            comment += format!(" * {}", line.trim_start_matches("export ")).trim_end();
            comment.push('\n');
        }
        missing.push(comment + " */\n");
    }
    missing
}

/// Makes `job` run the driver in one process. That loads swc itself where a file needs it.
pub(super) fn run_driver(
    dialect: &dyn Dialect,
    job: &mut Job,
    interface: &Interface,
    host: &dyn Host,
    needs_swc: bool,
) -> Result<()> {
    let class = class_name(interface);
    let (name, parameters) = (class.as_deref().unwrap_or_default(), dialect.parameters(interface));
    let declaration = format!("class {name} {{ constructor({}) }}", parameters.join(", "));
    let signature = |method: &Method| dialect.signature(interface, method);
    let method_name = |method: &Method| dialect.method_name(interface, &method.name);
    describe_interface(job, interface, class.as_deref(), &declaration, method_name, signature);
    let driver = job.support("driver.cjs", DRIVER);
    let mut run = node(job, host)?.args([driver]);
    if needs_swc {
        job.support("transform.cjs", TRANSFORM);
        run = run.env("GREENROOM_SWC", host.tool(Tool::Swc)?);
    }
    job.build = Vec::new();
    job.run = run;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::super::source_scan::inserted;
    use super::*;

    fn interface(class: Option<&str>) -> Interface {
        let mut interface = Interface { class: class.map(String::from), ..Interface::default() };
        interface.add("delete(default: int) -> bool", Level(1)).unwrap();
        interface.add("first_node() -> ListNode", Level(2)).unwrap();
        interface
    }

    #[test]
    fn a_keyword_is_escaped_except_as_a_method() {
        let signature =
            |interface: Interface| JavaScript.signature(&interface, &interface.methods[0]);
        assert_eq!(signature(interface(None)), "function delete_(default_)");
        assert_eq!(signature(interface(Some("Store"))), "delete(default_)");
    }

    #[test]
    fn a_level_is_added_once_in_each_shape() {
        for class in [None, Some("Store")] {
            for style in [Style::Native, Style::Site] {
                let interface = Interface { style, ..interface(class) };
                let before = JavaScript.starter(&interface.up_to(Level(1))).replace('\n', "\r\n");
                let insertions = JavaScript.missing_stubs(&before, &interface, Level(2));
                let after = inserted(&before, &insertions);
                assert_eq!(after.matches("Not implemented").count(), 2, "{after}");
                assert_eq!(after.matches("class ListNode").count(), 1, "{after}");
                assert_eq!(after.matches('\n').count(), after.matches("\r\n").count());
                for level in [Level(1), Level(2)] {
                    assert!(JavaScript.missing_stubs(&after, &interface, level).is_empty());
                }
            }
        }
    }

    #[test]
    fn a_field_counts_as_a_method_only_if_it_holds_a_function() {
        let interface = interface(Some("Store"));
        let is_defined =
            |source: &str| JavaScript.missing_stubs(source, &interface, Level(2)).is_empty();
        assert!(is_defined("class Store {\n  firstNode = () => null;\n}\n"));
        assert!(!is_defined("class Store {\n  firstNode = null; // firstNode()\n}\n"));
    }
}
