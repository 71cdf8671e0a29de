//! PHP.

use anyhow::Result;

use super::calls::{CallsMode, Insertion, describe_interface};
use super::definition::{Definition, Host, SampleTest, has_line_starting};
use super::facts::{Facts, Judge0Language, Sample, UnitTests};
use super::javascript::node_classes_to_add;
use super::job::{Job, Step};
use super::name::{Framework, Language};
use super::notation::{Notation, camel_case};
use super::source_scan::{Source, escaped, indented, missing_methods, stubs};
use super::tool::Tool;
use crate::ordering::Order;
use crate::problem::{Interface, Level, Method, Parameter, Returns, Style, Type};
use crate::text::without_bom;

pub struct Php;

const FACTS: Facts = Facts {
    title: "PHP",
    extensions: &["php"],
    line_comment: "//",
    indented_blocks: false,
    keywords:
        "abstract array as break case catch class const continue default do echo else elseif enum
            extends false finally fn for foreach function if implements instanceof interface match
            namespace new null private protected public readonly return static switch throw true try
            use while yield",
    tools: &[Tool::Php],
    servers: &[&["intelephense --stdio", "phpactor language-server"]],
    compiled: false,
    start_seconds: 10,
    runtime_mb: 24,
    outermost_frame_first: false,
    entry: "solution.php",
    program_entry: "solution.php",
    program: Sample {
        starter: "<?php\n\n$input = stream_get_contents(STDIN);\n\n\
            throw new LogicException('Not implemented');\n",
        solved: "<?php\n\n$input = stream_get_contents(STDIN);\n\necho 42;\n",
    },
    unit: Some(UnitTests {
        frameworks: &[Framework::PhpUnit],
        framework_mb: 64,
        is_test: |name| name.ends_with("test.php"),
        test_name: |level| format!("Level{level}Test.php"),
        folder_marker: None,
        solution: Sample {
            starter: "<?php\n\nfunction solve()\n{\n    \
            throw new LogicException('Not implemented');\n}\n",
            solved: "<?php\n\nfunction solve()\n{\n    return 42;\n}\n",
        },
        sample_call: "solve()",
    }),
    judge0: Judge0Language {
        id: 68,
        file: "script.php",
        compiler_options: &[],
        empty_source: "<?php",
    },
};

impl Definition for Php {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn program(&self, job: &mut Job, host: &dyn Host) -> Result<()> {
        tidy(job, &[], host);
        let lint = interpreter(job, host)?.args(["-l"]);
        let sources = host.sources(job, &[".php"], &[]);
        job.build = sources.iter().map(|path| lint.clone().args([path])).collect();
        job.run = interpreter(job, host)?.args([&job.entry]);
        Ok(())
    }

    fn test_file(&self, test: &SampleTest) -> String {
        let SampleTest { level, snake_name, call, expected, .. } = test;
        format!(
            "<?php\n\nuse PHPUnit\\Framework\\TestCase;\n\n\
             class Level{level}Test extends TestCase\n{{\n    \
             public function test_{snake_name}(): void\n    {{\n        \
             $this->assertSame({expected}, {call});\n    }}\n}}\n"
        )
    }

    fn is_syntax_error(&self, printed: &str, _file: &str) -> bool {
        has_line_starting(printed, &["PHP Parse error", "Parse error"])
    }
}

pub fn interpreter(job: &Job, host: &dyn Host) -> Result<Step> {
    let memory = format!("-dmemory_limit={}M", job.limits.memory_mb + job.limits.overhead_mb / 2);
    Ok(Step::new(&[&host.tool(Tool::Php)?, "-ddisplay_errors=stderr", "-dlog_errors=0", &memory]))
}

/// PHP would print a byte order mark, and the whole of a test that has no opening tag.
pub fn tidy(job: &mut Job, tests: &[&str], host: &dyn Host) {
    for path in host.sources(job, &[".php"], tests) {
        let text = job.text(&path);
        let untagged = tests.contains(&path.as_str()) && !text.contains("<?php");
        if untagged || text.starts_with('\u{feff}') {
            let tidied = format!("{}{}", if untagged { "<?php " } else { "" }, without_bom(&text));
            job.files.insert(path, tidied.as_bytes().into());
        }
    }
}

const DRIVER: &str = include_str!("../../assets/drivers/driver.php");
/// The built-in functions whose names have no underscore. None can be declared again.
const FUNCTIONS: &str = include_str!("../../assets/drivers/php_functions.txt");

/// What no function or class may be called, in lower case. A method may have any name.
const RESERVED: &str = "abstract and array as break callable case catch class clone const \
    continue declare default die do echo else elseif empty enddeclare endfor endforeach endif \
    endswitch endwhile eval exit extends final finally fn for foreach function global goto if \
    implements include instanceof insteadof interface isset list match namespace new or print \
    private protected public readonly require return static switch throw trait try unset use var \
    while xor yield";

/// The names of types and built-in classes, in lower case.
const CLASSES: &str = "arrayiterator arrayobject attribute bool closure countable dateinterval \
    dateperiod datetime directory error exception false fiber float generator int iterable \
    iterator mixed never null object override parent reflection self sessionhandler string \
    stringable throwable traversable true void weakmap";

const NOTATION: Notation = Notation { dict: ["[", "]"], entry: ["", " => ", ""], ..Notation::JSON };
const INDENT: &str = "    ";
const LINE_WIDTH: usize = 100;

const LIST_NODE: &str = "class ListNode
{
    public function __construct(
        public int $val = 0,
        public ?ListNode $next = null,
    ) {
    }
}
";

const TREE_NODE: &str = "class TreeNode
{
    public function __construct(
        public int $val = 0,
        public ?TreeNode $left = null,
        public ?TreeNode $right = null,
    ) {
    }
}
";

impl CallsMode for Php {
    fn notation(&self) -> &'static Notation {
        &NOTATION
    }

    fn method_name(&self, interface: &Interface, name: &str) -> String {
        let name = camel_case(name);
        if holder(interface).is_some() { name } else { escaped_in_any_case(name, FUNCTIONS) }
    }

    fn parameter_name(&self, name: &str) -> String {
        format!("${}", escaped(camel_case(name), "this"))
    }

    fn constructor_name(&self, interface: &Interface) -> String {
        format!("new {}", holder(interface).unwrap_or_default())
    }

    fn signature(&self, interface: &Interface, method: &Method) -> String {
        Function::method(interface, method).line()
    }

    fn starter(&self, interface: &Interface) -> String {
        let opening = if interface.style == Style::Site { "" } else { "<?php\n" };
        let methods: Vec<_> = interface.methods.iter().collect();
        let insertions = additions(&Source::new(opening, Language::Php), interface, &methods);
        insertions.iter().fold(opening.to_owned(), |text, insertion| text + &insertion.text)
    }

    fn missing_stubs(&self, source: &str, interface: &Interface, level: Level) -> Vec<Insertion> {
        // PHP ignores the case of names.
        let lower = source.to_ascii_lowercase();
        let source = Source::new(&lower, Language::Php);
        let class = holder(interface).unwrap_or_else(|| "Solution".into());
        let mut scopes = source.bodies(&["class"], &class.to_ascii_lowercase());
        if interface.class.is_none() {
            scopes.push(source.whole());
        }
        let methods = missing_methods(interface, level, |method| {
            let name = self.method_name(interface, &method.name).to_ascii_lowercase();
            scopes.iter().any(|scope| source.function(scope, &name).is_some())
        });
        if methods.is_empty() {
            return Vec::new();
        }
        additions(&source, &interface.up_to(level), &methods)
    }

    fn driver(
        &self,
        job: &mut Job,
        interface: &Interface,
        host: &dyn Host,
        _check_types: bool,
    ) -> Result<()> {
        // A solution from a practice site has no opening tag.
        let entry = job.entry.clone();
        tidy(job, &[&entry], host);
        let class = interface.class.as_ref().and(holder(interface));
        let name = class.as_deref().unwrap_or_default();
        let declaration = format!("class {name} {{ {} }}", Function::constructor(interface).line());
        let signature = |method: &Method| self.signature(interface, method);
        let method_name = |method: &Method| self.method_name(interface, &method.name);
        describe_interface(job, interface, class.as_deref(), &declaration, method_name, signature);
        let driver = job.support("driver.php", DRIVER);
        let settings = [
            "-dzend.assertions=1",
            "-dzend.exception_ignore_args=1",
            "-dserialize_precision=-1",
            // Xdebug limits the depth of recursion.
            "-dxdebug.mode=off",
        ];
        job.build = Vec::new();
        job.run = interpreter(job, host)?.args(settings).args([driver]);
        Ok(())
    }
}

/// A method, function or constructor of the starter.
struct Function {
    style: Style,
    /// What comes before the parameters.
    head: String,
    parameters: Vec<String>,
    /// What comes after the parameters.
    tail: String,
    /// The lines of its doc comment.
    tags: Vec<String>,
}

impl Function {
    fn constructor(interface: &Interface) -> Self {
        Self::new(interface, "__construct", &interface.constructor, None)
    }

    fn method(interface: &Interface, method: &Method) -> Self {
        let (result, changed) = match &method.returns {
            Returns::Nothing => (None, None),
            Returns::Value(kind) => (Some(kind), None),
            Returns::Parameter(index) => (None, Some(&method.parameters[*index])),
        };
        let name = Php.method_name(interface, &method.name);
        let mut function = Self::new(interface, &name, &method.parameters, changed);
        if let Some(changed) = changed {
            let note = format!("Changes {} in place.", Php.parameter_name(&changed.name));
            function.tags.insert(0, note);
        }
        let documented = result.and_then(|kind| documented_type(kind, interface.style));
        function.tags.extend(documented.map(|kind| format!("@return {kind}")));
        if interface.style == Style::Native {
            function.tail = format!(": {}", result.map_or_else(|| "void".into(), declared_type));
        }
        function
    }

    fn new(
        interface: &Interface,
        name: &str,
        parameters: &[Parameter],
        changed: Option<&Parameter>,
    ) -> Self {
        let style = interface.style;
        let is_public = style == Style::Native && interface.class.is_some();
        let head = format!("{}function {name}", if is_public { "public " } else { "" });
        let (mut written, mut tags) = (Vec::new(), Vec::new());
        for parameter in parameters {
            let (variable, kind) = (Php.parameter_name(&parameter.name), &parameter.kind);
            let reference = if changed == Some(parameter) && !kind.is_node() { "&" } else { "" };
            written.push(match style {
                Style::Native => format!("{} {reference}{variable}", declared_type(kind)),
                Style::Site => format!("{reference}{variable}"),
            });
            tags.extend(documented_type(kind, style).map(|it| format!("@param {it} {variable}")));
        }
        Self { style, head, parameters: written, tail: String::new(), tags }
    }

    fn line(&self) -> String {
        format!("{}({}){}", self.head, self.parameters.join(", "), self.tail)
    }

    /// The definition, as whole lines. Native style follows PSR-12.
    fn text(&self, body: &str) -> String {
        let comment = if self.tags.is_empty() {
            String::new()
        } else {
            format!("/**\n * {}\n */\n", self.tags.join("\n * "))
        };
        let line = self.line();
        let opening = if self.style == Style::Site {
            line + " {"
        } else if INDENT.len() + line.len() <= LINE_WIDTH {
            line + "\n{"
        } else {
            let parameters = self.parameters.join(&format!(",\n{INDENT}"));
            format!("{}(\n{INDENT}{parameters}\n){} {{", self.head, self.tail)
        };
        format!("{comment}{opening}\n{}}}\n", indented(body, INDENT))
    }
}

fn declared_type(kind: &Type) -> String {
    match kind {
        Type::Bool => "bool".into(),
        Type::Int | Type::Long => "int".into(),
        Type::Float => "float".into(),
        Type::Char | Type::Str => "string".into(),
        Type::List(_) | Type::Dict(_) => "array".into(),
        Type::Optional(inner) => format!("?{}", declared_type(inner)),
        Type::ListNode | Type::TreeNode => format!("?{kind}"),
    }
}

/// The type for a doc comment, unless the declaration says it all.
fn documented_type(kind: &Type, style: Style) -> Option<String> {
    let has_array = kind.contains(&|it: &Type| matches!(it, Type::List(_) | Type::Dict(_)));
    (has_array || style == Style::Site).then(|| full_type(kind, style))
}

fn full_type(kind: &Type, style: Style) -> String {
    match (kind, style) {
        (Type::List(item), Style::Site) => format!("{}[]", full_type(item, style)),
        (Type::List(item), Style::Native) => format!("list<{}>", full_type(item, style)),
        (Type::Dict(item), _) => format!("array<string, {}>", full_type(item, style)),
        (Type::Optional(inner), _) => format!("?{}", full_type(inner, style)),
        (_, Style::Native) => declared_type(kind),
        (Type::Bool, Style::Site) => "Boolean".into(),
        (Type::Int | Type::Long, Style::Site) => "Integer".into(),
        (Type::Float, Style::Site) => "Float".into(),
        (Type::Char | Type::Str, Style::Site) => "String".into(),
        (Type::ListNode | Type::TreeNode, Style::Site) => kind.to_string(),
    }
}

/// The class that holds the methods, if any. Practice sites put plain functions in `Solution`.
fn holder(interface: &Interface) -> Option<String> {
    match (&interface.class, interface.style) {
        (Some(name), _) => Some(escaped_in_any_case(name.clone(), CLASSES)),
        (None, Style::Site) => Some("Solution".into()),
        (None, Style::Native) => None,
    }
}

/// `name`, with an underscore after it if it is a keyword or among the words of `taken`.
fn escaped_in_any_case(name: String, taken: &str) -> String {
    let mut words = RESERVED.split_whitespace().chain(taken.split_whitespace());
    if words.any(|word| word.eq_ignore_ascii_case(&name)) { name + "_" } else { name }
}

/// Stubs for `methods`, with the class and the node types if the source lacks them. The source
/// is in lower case.
fn additions(source: &Source, interface: &Interface, methods: &[&Method]) -> Vec<Insertion> {
    let stub = |method: &Method| {
        Function::method(interface, method).text("throw new LogicException('Not implemented');\n")
    };
    let class = holder(interface);
    let indent = if class.is_some() { INDENT } else { "" };
    let members = stubs(interface, methods.iter().copied(), indent, stub);
    let body =
        class.as_ref().and_then(|it| source.bodies(&["class"], &it.to_ascii_lowercase()).pop());
    let mut insertions = Vec::new();
    let mut at_end = node_classes_to_add(source, interface, [LIST_NODE, TREE_NODE]);
    match (class, body) {
        (_, Some(body)) => insertions.push(source.append(body.end, &members)),
        (Some(name), None) => {
            let brace = if interface.style == Style::Site { " {\n" } else { "\n{" };
            let constructor = match interface.class {
                Some(_) => indented(&Function::constructor(interface).text(""), INDENT) + "\n",
                None => String::new(),
            };
            at_end.push(format!("class {name}{brace}\n{constructor}{members}}}\n"));
        }
        (None, None) => at_end.push(members),
    }
    if !at_end.is_empty() {
        let before_closing_tag = source.code.trim_end().strip_suffix("?>");
        let end = before_closing_tag.map_or(source.text.len(), str::len);
        insertions.push(source.append(end, &at_end.join("\n")));
    }
    insertions.order_by_key(|insertion| insertion.at);
    insertions
}

#[cfg(test)]
mod tests {
    use super::super::source_scan::inserted;
    use super::*;

    fn interface(class: Option<&str>) -> Interface {
        let mut interface = Interface { class: class.map(String::from), ..Interface::default() };
        interface.add("use(this: int) -> str | None", Level(1)).unwrap();
        interface.add("sort(items: list[int]) -> items", Level(2)).unwrap();
        interface
    }

    #[test]
    fn keywords_and_built_in_names_are_escaped_except_as_methods() {
        let signatures = |interface: Interface| -> Vec<String> {
            interface.methods.iter().map(|method| Php.signature(&interface, method)).collect()
        };
        let functions =
            ["function use_(int $this_): ?string", "function sort_(array &$items): void"];
        assert_eq!(signatures(interface(None)), functions);
        assert_eq!(
            signatures(interface(Some("List")))[0],
            "public function use(int $this_): ?string"
        );
        assert_eq!(Php.constructor_name(&interface(Some("List"))), "new List_");
    }

    #[test]
    fn a_level_is_added_once_in_each_shape() {
        for class in [None, Some("Store")] {
            for style in [Style::Native, Style::Site] {
                let interface = Interface { style, ..interface(class) };
                let before = Php.starter(&interface.up_to(Level(1))) + "?>\n";
                let after = inserted(&before, &Php.missing_stubs(&before, &interface, Level(2)));
                assert_eq!(after.matches("Not implemented").count(), 2, "{after}");
                assert!(after.ends_with("}\n?>\n"), "{after}");
                for level in [Level(1), Level(2)] {
                    assert!(Php.missing_stubs(&after.to_uppercase(), &interface, level).is_empty());
                }
            }
        }
    }
}
