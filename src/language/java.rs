//! Java. An archive of the JVM's classes makes the compiler start sooner.

use anyhow::Result;

use super::calls::{CallsMode, Insertion};
use super::definition::{Definition, Host, HostedProgram, SampleTest, base_name};
use super::facts::{Facts, Judge0Language, Sample, UnitTests};
use super::java_source::file_name;
pub use super::java_source::{interface, top_level_classes};
use super::job::{Job, Prebuilt, Step, Tree};
use super::name::{Framework, Language};
use super::notation::{Notation, camel_case};
use super::source_scan::{
    Source, escaped, indented, missing_methods, missing_nodes, starter_nodes, stubs,
};
use super::tool::Tool;
use crate::ordering::IntoMap;
use crate::problem::{Interface, Level, Method, Parameter, Returns, Style, Type};
use crate::text::without_bom;

pub struct Java;

const FACTS: Facts = Facts {
    title: "Java",
    extensions: &["java"],
    line_comment: "//",
    indented_blocks: false,
    keywords:
        "abstract boolean break byte case catch char class continue default do double else enum
            extends false final finally float for if implements import instanceof int interface long
            new null private protected public record return short static super switch this throw
            throws true try var void while",
    tools: &[Tool::Javac, Tool::Java],
    servers: &[&["jdtls"]],
    compiled: true,
    start_seconds: 60,
    runtime_mb: 64,
    outermost_frame_first: false,
    entry: "Solution.java",
    program_entry: "Solution.java",
    program: Sample {
        starter: "import java.util.*;\n\npublic class Solution {\n    \
            public static void main(String[] args) {\n        \
            throw new UnsupportedOperationException(\"Not implemented\");\n    }\n}\n",
        solved: "import java.util.*;\n\npublic class Solution {\n    \
            public static void main(String[] args) {\n        \
            System.out.println(42);\n    }\n}\n",
    },
    unit: Some(UnitTests {
        frameworks: &[Framework::JUnit],
        framework_mb: 160,
        is_test: |name| name.ends_with("test.java"),
        test_name: |level| format!("Level{level}Test.java"),
        folder_marker: None,
        solution: Sample {
            starter: "import java.util.*;\n\npublic class Solution {\n    \
            public static int solve() {\n        \
            throw new UnsupportedOperationException(\"Not implemented\");\n    }\n}\n",
            solved: "import java.util.*;\n\npublic class Solution {\n    \
            public static int solve() {\n        return 42;\n    }\n}\n",
        },
        sample_call: "Solution.solve()",
    }),
    judge0: Judge0Language {
        id: 62,
        file: "Main.java",
        compiler_options: &["-encoding", "UTF-8", "-d", "."],
        empty_source: "//",
    },
};

pub const CLASSES: &str = ".greenroom/classes";
/// Where a source goes when it needs another name.
pub const RENAMED: &str = ".greenroom/renamed/";
/// For a JVM with a short life. Its own warnings would land in a program's output.
pub const QUICK: [&str; 7] = [
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Xlog:disable",
    "-Djava.io.tmpdir=.greenroom",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];
/// Compiles only what is really hot, and that quickly.
pub const LIGHT_JIT: [&str; 3] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:Tier3InvocationThreshold=2000",
    "-XX:Tier3MinInvocationThreshold=1000",
];

/// Compiled once, to show the JVM which of the compiler's classes are worth archiving.
const SAMPLE: &str = r#"import java.util.*;
class Sample {
    final Map<String, Integer> counts = new HashMap<>();
    long fill() {
        for (String key : List.of("a", "b")) counts.merge(key + 1, 1, Integer::sum);
        return counts.keySet().stream().filter(key -> !key.isEmpty()).count();
    }
}"#;

impl Definition for Java {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn program(&self, job: &mut Job, host: &dyn Host) -> Result<()> {
        let prebuilt = host.prebuilt(&prebuilt_compiler("javac", CLASSES, &[], host)?)?;
        let sources = sources_of(job, &[], host);
        job.build = vec![
            compiler(prebuilt.as_deref(), CLASSES, CLASSES, host)?
                .args(&job.compiler_flags)
                .args(&sources)
                .makes(CLASSES, &sources),
        ];
        let text = job.text(&job.entry);
        let main_at = Source::new(&text, Language::Java).declarations(&["void"], "main");
        let before_main = &text[..main_at.first().copied().unwrap_or(text.len())];
        let main = top_level_classes(before_main).pop().unwrap_or("Main".into());
        let jvm = Step::new(&[&host.tool(Tool::Java)?, "-DONLINE_JUDGE=true"])
            .args(sizes(job))
            .args(QUICK);
        job.run = jvm.args(["-cp", CLASSES, &main]);
        Ok(())
    }

    /// The JVM gives bare names, and a file may have been renamed for its public class.
    fn runtime_file_name(&self, path: &str, text: &str) -> Option<String> {
        Some(file_name(path, text))
    }

    fn test_file(&self, test: &SampleTest) -> String {
        let SampleTest { level, camel_name, call, expected, .. } = test;
        format!(
            "import static org.junit.jupiter.api.Assertions.*;\n\n\
             import java.util.*;\nimport org.junit.jupiter.api.Test;\n\n\
             class Level{level}Test {{\n    @Test\n    \
             void {camel_name}() {{\n        assertEquals({expected}, {call});\n    }}\n}}\n"
        )
    }

    /// The host starts a class named `Main`, so a solution with another name gets one that calls it.
    fn adapt_to_judge0(&self, job: &Job, program: &mut HostedProgram) {
        program.files.retain(|path, _| !path.ends_with(".java"));
        let main = job.run.argv.last().map_or("Main", String::as_str);
        let sources = job.build.iter().flat_map(|step| &step.product).flat_map(|it| &it.inputs);
        for path in sources {
            let is_entry = *path == job.entry || path.contains(&format!("/{}/", job.entry));
            if is_entry && main == "Main" {
                program.own_name = base_name(path).into();
            } else {
                let name = format!("sources/{}", base_name(path));
                program.files.insert(name.clone(), job.text(path).as_bytes().into());
                program.compiler_options.push(name);
            }
        }
        if main != "Main" {
            program.source = format!(
                "public class Main {{ public static void main(String[] arguments) \
                 throws Throwable {{ {main}.main(arguments); }} }}"
            );
            program.own_name = "(launcher)".into();
        }
    }
}

/// The sizes of the heap and of the stack.
pub fn sizes(job: &Job) -> [String; 3] {
    [
        format!("-Xmx{}m", job.limits.memory_mb.max(16)),
        format!("-Xss{}m", job.limits.virtual_stack_mb()),
        // With reserved pages, the JVM takes five times a stack's size to report its overflow.
        "-XX:StackReservedPages=0".into(),
    ]
}

/// The files to compile. Each is given the name that it needs, and tests join the default package.
pub fn sources_of(job: &mut Job, tests: &[&str], host: &dyn Host) -> Vec<String> {
    let sources = host.sources(job, &[".java"], tests);
    let tidy = |path: String| {
        let original = job.text(&path);
        let is_package = |line: &str| line.trim_start().starts_with("package ");
        let text: String = (without_bom(&original).split_inclusive('\n'))
            .map(|line| match line.split_once(';') {
                Some((_, rest)) if is_package(line) && tests.contains(&path.as_str()) => rest,
                _ => line,
            })
            .collect();
        let name = file_name(&path, &text);
        job.files.insert(path.clone(), text.as_bytes().into());
        if base_name(&path) != name {
            let renamed = format!("{RENAMED}{path}/{name}");
            job.files.insert(renamed.clone(), text.as_bytes().into());
            return renamed;
        }
        path
    };
    sources.into_iter().map(tidy).collect()
}

pub fn compiler(
    prebuilt: Option<&str>,
    class_path: &str,
    output: &str,
    host: &dyn Host,
) -> Result<Step> {
    let archive = prebuilt.map(|prebuilt| format!("-J-XX:SharedArchiveFile={prebuilt}/javac.jsa"));
    // Joining strings the modern way costs a short-lived JVM more than it saves.
    let flags = ["-proc:none", "-nowarn", "-XDstringConcat=inline", "-encoding", "UTF-8"];
    Ok(Step::new(&[&host.tool(Tool::Javac)?, "-cp", class_path, "-d", output])
        .args(QUICK.iter().chain(&LIGHT_JIT).map(|flag| format!("-J{flag}")))
        .args(flags)
        .args(archive))
}

/// A prebuilt folder that compiles some sources, and archives the compiler's classes as it does.
pub fn prebuilt_compiler(
    name: &'static str,
    class_path: &str,
    sources: &[(&str, &str)],
    host: &dyn Host,
) -> Result<Prebuilt> {
    let sources = sources.iter().chain(&[("Sample.java", SAMPLE)]);
    let files: Tree =
        sources.map(|(path, text)| (path.to_string(), text.as_bytes().into())).into_map();
    let archiving = compiler(None, class_path, CLASSES, host)?;
    let steps = vec![archiving.args(["-J-XX:ArchiveClassesAtExit=javac.jsa"]).args(files.keys())];
    Ok(Prebuilt { name, files, steps, depends: Vec::new() })
}

const DRIVER: &str = include_str!("../../assets/drivers/GreenroomDriver.java");
const NOTATION: Notation = Notation { has_chars: true, ..Notation::JSON };
const RESERVED: &str = "abstract assert boolean break byte case catch char class const continue
    default do double else enum extends false final finally float for goto if implements import
    instanceof int interface long native new null package private protected public return short
    static strictfp super switch synchronized this throw throws transient true try void volatile
    while yield";
const METHODS_OF_OBJECT: &str =
    "clone equals finalize getClass hashCode notify notifyAll toString wait";
/// What practice sites import for every solution.
const SITE_IMPORTS: &str = "import java.util.*; import java.util.function.*; \
    import java.util.stream.*; import java.math.*; ";
const NODES: [&str; 2] = [
    "class ListNode {
    int val;
    ListNode next;

    ListNode() {}

    ListNode(int val) {
        this.val = val;
    }

    ListNode(int val, ListNode next) {
        this.val = val;
        this.next = next;
    }
}
",
    "class TreeNode {
    int val;
    TreeNode left;
    TreeNode right;

    TreeNode() {}

    TreeNode(int val) {
        this.val = val;
    }

    TreeNode(int val, TreeNode left, TreeNode right) {
        this.val = val;
        this.left = left;
        this.right = right;
    }
}
",
];

impl CallsMode for Java {
    fn notation(&self) -> &'static Notation {
        &NOTATION
    }

    fn method_name(&self, _interface: &Interface, name: &str) -> String {
        escaped(self.parameter_name(name), METHODS_OF_OBJECT)
    }

    fn parameter_name(&self, name: &str) -> String {
        escaped(camel_case(name), RESERVED)
    }

    fn constructor_name(&self, interface: &Interface) -> String {
        format!("new {}", class_name(interface))
    }

    fn signature(&self, interface: &Interface, method: &Method) -> String {
        let is_site = interface.style == Style::Site;
        let result = match &method.returns {
            Returns::Nothing | Returns::Parameter(_) => "void".into(),
            Returns::Value(Type::Optional(inner)) if !is_site => {
                format!("Optional<{}>", boxed_name(inner))
            }
            Returns::Value(kind) => {
                type_name(kind, is_site && !kind.contains(&|it| *it == Type::Str))
            }
        };
        let modifier = if interface.class.is_none() && !is_site { "static " } else { "" };
        let name = self.method_name(interface, &method.name);
        format!("public {modifier}{result} {name}({})", parameters(interface, &method.parameters))
    }

    fn starter(&self, interface: &Interface) -> String {
        let imports = if interface.style == Style::Site { "" } else { "import java.util.*;\n\n" };
        let nodes = starter_nodes(&Source::new("", Language::Java), interface, NODES);
        format!("{imports}{nodes}{}", class(interface, interface.methods.iter().collect()))
    }

    fn missing_stubs(&self, source: &str, interface: &Interface, level: Level) -> Vec<Insertion> {
        let source = Source::new(source, Language::Java);
        let body = source.bodies(&["class", "record"], class_name(interface)).pop();
        let missing = missing_methods(interface, level, |method| {
            let name = self.method_name(interface, &method.name);
            body.as_ref().is_some_and(|body| source.function(body, &name).is_some())
        });
        if missing.is_empty() {
            return Vec::new();
        }
        let mut insertions = Vec::new();
        let signatures: String = missing.iter().map(|it| self.signature(interface, it)).collect();
        let lacks = |name: &&str| {
            signatures.contains(&format!("{name}<"))
                && !source.code.contains(&format!("java.util.{name};"))
        };
        if interface.style == Style::Native
            && !source.code.contains("java.util.*")
            && ["List", "Map", "Optional"].iter().any(lacks)
        {
            let at = source.after_last_line(&["package ", "import "]).unwrap_or(source.start());
            insertions.push(source.insert(at, "import java.util.*;\n"));
        }
        let end = source.text.len();
        insertions.push(match body {
            Some(body) => source.append(body.end, &methods(interface, missing)),
            None => source.append(end, &class(interface, missing)),
        });
        let nodes = starter_nodes(&source, &interface.up_to(level), NODES);
        if !nodes.is_empty() {
            insertions.push(source.append(end, &format!("{}\n", nodes.trim_end())));
        }
        insertions
    }

    /// The driver finds methods by reflection, so only the solution is compiled for each run.
    fn driver(&self, job: &mut Job, interface: &Interface, host: &dyn Host, _: bool) -> Result<()> {
        let driver = [("GreenroomDriver.java", DRIVER)];
        let prebuilt = host.prebuilt(&prebuilt_compiler("java-calls", CLASSES, &driver, host)?)?;
        let text = without_bom(&job.text(&job.entry)).to_owned();
        if interface.style == Style::Site && !text.trim_start().starts_with("package ") {
            // On the first line, so that the others keep their numbers.
            job.files.insert(job.entry.clone(), [SITE_IMPORTS, &text].concat().as_bytes().into());
        }
        let mut sources = sources_of(job, &[], host);
        let texts: Vec<_> = sources.iter().map(|path| job.text(path).into_owned()).collect();
        let all = texts.join("\n");
        for (name, node) in missing_nodes(&Source::new(&all, Language::Java), interface, NODES) {
            sources.push(job.support(&format!("{name}.java"), node));
        }
        let mut classes = texts.iter().flat_map(|text| top_level_classes(text));
        let class = classes.find(|name| name.rsplit('.').next() == Some(class_name(interface)));
        let class = class.as_deref().unwrap_or(class_name(interface));
        job.support("interface.json", &description(interface, class));
        if prebuilt.is_none() {
            sources.push(job.support("GreenroomDriver.java", DRIVER));
        }
        let compile = compiler(prebuilt.as_deref(), CLASSES, CLASSES, host)?;
        job.build = vec![compile.args(&job.compiler_flags).args(&sources).makes(CLASSES, &sources)];
        let class_path = prebuilt.as_ref().map_or(CLASSES.into(), |it| format!("{it}/{CLASSES}"));
        // Without the last flag, an exception that is thrown often loses its stack.
        let flags =
            ["-ea", "--add-opens=java.base/java.io=ALL-UNNAMED", "-XX:-OmitStackTraceInFastThrow"];
        let jvm = Step::new(&[&host.tool(Tool::Java)?]).args(sizes(job)).args(QUICK).args(flags);
        job.run = jvm.args(["-cp", &class_path, "GreenroomDriver"]);
        job.run.waits = prebuilt.is_some();
        Ok(())
    }
}

/// The interface as the driver reads it.
fn description(interface: &Interface, class: &str) -> String {
    let describe = |method: &Method| {
        let changed =
            if let Returns::Parameter(index) = method.returns { Some(index) } else { None };
        serde_json::json!({
            "name": Java.method_name(interface, &method.name),
            "signature": Java.signature(interface, method),
            "returns": matches!(method.returns, Returns::Value(_)),
            "changes": changed,
        "nodeDepth": method.result_type().and_then(node_depth),
        })
    };
    let methods: Vec<_> = interface.methods.iter().map(describe).collect();
    let constructor = constructor(interface);
    serde_json::json!({ "class": class, "constructor": constructor, "methods": methods })
        .to_string()
}

/// How many lists and dicts are around the nodes in a type, if it has nodes.
fn node_depth(kind: &Type) -> Option<usize> {
    match kind {
        Type::List(item) | Type::Dict(item) => Some(1 + node_depth(item)?),
        Type::Optional(inner) => node_depth(inner),
        _ => kind.is_node().then_some(0),
    }
}

fn class_name(interface: &Interface) -> &str {
    interface.class.as_deref().unwrap_or("Solution")
}

fn class(interface: &Interface, wanted: Vec<&Method>) -> String {
    let mut members = methods(interface, wanted);
    if interface.class.is_some() {
        members = indented(&format!("{} {{\n}}\n\n", constructor(interface)), "    ") + &members;
    }
    format!("class {} {{\n{members}}}\n", class_name(interface))
}

fn constructor(interface: &Interface) -> String {
    format!("public {}({})", class_name(interface), parameters(interface, &interface.constructor))
}

fn methods(interface: &Interface, wanted: Vec<&Method>) -> String {
    stubs(interface, wanted, "    ", |method| {
        let marker = "throw new UnsupportedOperationException(\"Not implemented\");";
        format!("{} {{\n    {marker}\n}}\n", Java.signature(interface, method))
    })
}

fn parameters(interface: &Interface, parameters: &[Parameter]) -> String {
    let declare = |Parameter { name, kind }: &Parameter| {
        format!("{} {}", type_name(kind, interface.style == Style::Site), Java.parameter_name(name))
    };
    parameters.iter().map(declare).collect::<Vec<_>>().join(", ")
}

fn type_name(kind: &Type, as_array: bool) -> String {
    match kind {
        Type::Bool => "boolean".into(),
        Type::Float => "double".into(),
        Type::Int | Type::Long | Type::Char => kind.to_string(),
        // Java cannot make an array of a generic type.
        Type::List(item) if as_array && !type_name(item, true).contains('<') => {
            type_name(item, true) + "[]"
        }
        _ => boxed_name(kind),
    }
}

fn boxed_name(kind: &Type) -> String {
    match kind {
        Type::Bool => "Boolean".into(),
        Type::Int => "Integer".into(),
        Type::Long => "Long".into(),
        Type::Float => "Double".into(),
        Type::Char => "Character".into(),
        Type::Str => "String".into(),
        Type::List(item) => format!("List<{}>", boxed_name(item)),
        Type::Dict(item) => format!("Map<String, {}>", boxed_name(item)),
        Type::Optional(inner) => boxed_name(inner),
        Type::ListNode | Type::TreeNode => kind.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::super::source_scan::inserted;
    use super::*;

    fn interface() -> Interface {
        let mut interface = Interface::default();
        interface.set_class("Box").unwrap();
        interface.add("wait(default: int) -> None", Level(1)).unwrap();
        interface.add("count(root: TreeNode) -> dict[str, int]", Level(2)).unwrap();
        interface
    }

    #[test]
    fn reserved_names_are_escaped() {
        let interface = interface();
        assert_eq!(
            Java.signature(&interface, &interface.methods[0]),
            "public void wait_(int default_)"
        );
    }

    #[test]
    fn a_level_brings_its_stubs_and_what_they_need_once() {
        let (interface, source) = (interface(), "class Box {\r\n    void wait_(int n) {}\r\n}\r\n");
        assert_eq!(Java.missing_stubs(source, &interface, Level(1)), []);
        let text = inserted(source, &Java.missing_stubs(source, &interface, Level(2)));
        for part in ["import java.util.*;\r\nclass Box", "    // Level 2\r\n", "class TreeNode {"] {
            assert!(text.contains(part), "{part} is not in {text}");
        }
        assert_eq!(Java.missing_stubs(&text, &interface, Level(2)), []);
    }
}
