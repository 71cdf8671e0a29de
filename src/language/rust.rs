//! Rust.

use anyhow::Result;

use super::calls::{CALLS_FILE, CallsMode, Insertion};
use super::definition::{Definition, Host, HostedProgram};
use super::facts::{Facts, Judge0Language, Sample};
use super::job::{Job, PROGRAM, Prebuilt, Step};
use super::name::Language;
use super::notation::{Notation, snake_case};
use super::source_scan::{
    Source, escaped, indented, missing_methods, missing_nodes, starter_nodes, stubs,
};
use super::tool::Tool;
use crate::ordering::IntoMap;
use crate::problem::{Interface, Level, Method, Parameter, Returns, Style, Type};

pub struct Rust;

const FACTS: Facts = Facts {
    title: "Rust",
    extensions: &["rs"],
    line_comment: "//",
    indented_blocks: false,
    keywords:
        "Self as break const continue crate dyn else enum false fn for if impl in let loop match
            mod move mut pub ref return self static struct super trait true type use where while",
    tools: &[Tool::Rustc],
    servers: &[&["rust-analyzer"]],
    compiled: true,
    start_seconds: 60,
    runtime_mb: 8,
    outermost_frame_first: false,
    entry: "solution.rs",
    program_entry: "main.rs",
    program: Sample {
        starter: "fn main() {\n    todo!()\n}\n",
        solved: "fn main() {\n    println!(\"42\");\n}\n",
    },
    unit: None,
    judge0: Judge0Language {
        id: 73,
        file: "main.rs",
        compiler_options: &["-O", "-Awarnings", "-Clink-arg=-s"],
        empty_source: "//",
    },
};

impl Definition for Rust {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn program(&self, job: &mut Job, host: &dyn Host) -> Result<()> {
        let flags = ["--edition=2021", "--crate-name=solution", "-Copt-level=2", "-Awarnings"];
        let build = Step::new(&[&host.tool(Tool::Rustc)?, &job.entry, "-o", PROGRAM]).args(flags);
        job.build = vec![build.args(&job.compiler_flags).makes(PROGRAM, job.files.keys())];
        job.run = Step::new(&[PROGRAM]).env("RUST_BACKTRACE", "0");
        Ok(())
    }

    fn adapt_to_judge0(&self, _job: &Job, program: &mut HostedProgram) {
        // The self-hosted compiler is older than the 2021 edition.
        let edition = if program.language_id == FACTS.judge0.id { 2018 } else { 2021 };
        program.compiler_options.push(format!("--edition={edition}"));
    }
}

const DRIVER: &str = include_str!("../../assets/drivers/driver.rs");
const GLUE: &str = ".greenroom/glue.rs";
const CALLS_FLAGS: [&str; 3] = ["--edition=2021", "-Copt-level=2", "-Awarnings"];
const NOTATION: Notation =
    Notation { none: "None", some: ["Some(", ")"], has_chars: true, ..Notation::JSON };
/// The keywords that can be names after `r#`.
const RAW_KEYWORDS: &str =
    "abstract as async await become box break const continue do dyn else enum
    extern false final fn for gen if impl in let loop macro match mod move mut override priv pub ref
    return static struct trait true try type typeof unsafe unsized use virtual where while yield";
const RESERVED: &str = "crate main self super";
const NODES: [&str; 2] = [
    "#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListNode {
    pub val: i32,
    pub next: Option<Box<ListNode>>,
}

impl ListNode {
    pub fn new(val: i32) -> Self {
        Self { val, next: None }
    }
}
",
    "#[derive(Debug, PartialEq, Eq)]
pub struct TreeNode {
    pub val: i32,
    pub left: Option<Rc<RefCell<TreeNode>>>,
    pub right: Option<Rc<RefCell<TreeNode>>>,
}

impl TreeNode {
    pub fn new(val: i32) -> Self {
        Self {
            val,
            left: None,
            right: None,
        }
    }
}
",
];
/// What lets the driver build and read each node type.
const NODE_TRAITS: [(Type, &str); 2] = [
    (
        Type::ListNode,
        "impl greenroom::List for ListNode {
    fn make(val: i32, next: Option<Box<Self>>) -> Self { Self { val: val as _, next } }
    fn parts(&self) -> (i64, &Option<Box<Self>>) { (self.val as _, &self.next) }
}
",
    ),
    (
        Type::TreeNode,
        "impl greenroom::Tree for TreeNode {
    fn make(val: i32) -> Self { Self { val: val as _, left: None, right: None } }
    fn parts(&mut self) -> (i64, [&mut greenroom::Link<Self>; 2]) {
        (self.val as _, [&mut self.left, &mut self.right])
    }
}
",
    ),
];

impl CallsMode for Rust {
    fn notation(&self) -> &'static Notation {
        &NOTATION
    }

    fn method_name(&self, _interface: &Interface, name: &str) -> String {
        self.parameter_name(name)
    }

    fn parameter_name(&self, name: &str) -> String {
        let name = escaped(snake_case(name), RESERVED);
        if RAW_KEYWORDS.split_whitespace().any(|it| it == name) {
            format!("r#{name}")
        } else {
            name
        }
    }

    fn constructor_name(&self, interface: &Interface) -> String {
        format!("{}::new", owner(interface).unwrap_or_default())
    }

    fn signature(&self, interface: &Interface, method: &Method) -> String {
        let (start, parameters, end) = signature_parts(interface, method);
        format!("{start}{}{end}", parameters.join(", "))
    }

    fn starter(&self, interface: &Interface) -> String {
        let empty = Source::new("", Language::Rust);
        let mut parts = Vec::new();
        if interface.style == Style::Native {
            // Until a stub has a body, it uses none of its parameters.
            parts.push("#![allow(unused_variables)]\n".into());
        }
        parts.push(missing_imports(&empty, interface));
        parts.retain(|part| !part.is_empty());
        let mut text: String = parts.iter().map(|part| format!("{part}\n")).collect();
        text += &starter_nodes(&empty, interface, NODES);
        let Some(owner) = owner(interface) else {
            return text + &functions(interface, interface.methods.iter().collect());
        };
        let mut members = functions(interface, interface.methods.iter().collect());
        if interface.class.is_some() {
            text += &format!("pub struct {owner} {{}}\n\n");
            let constructor = function(constructor_parts(interface), "Self {}", "    ");
            members = format!("{}\n{members}", indented(&constructor, "    "));
        }
        format!("{text}impl {owner} {{\n{members}}}\n")
    }

    fn missing_stubs(&self, source: &str, interface: &Interface, level: Level) -> Vec<Insertion> {
        let source = Source::new(source, Language::Rust);
        let missing =
            missing_methods(interface, level, |it| find(&source, interface, &it.name).is_some());
        if missing.is_empty() {
            return Vec::new();
        }
        let (open_levels, end) = (interface.up_to(level), source.text.len());
        let mut insertions = Vec::new();
        let imports = missing_imports(&source, &open_levels);
        if !imports.is_empty() {
            // Before the first item, which follows any inner attributes and comments.
            let mut at = source.start();
            for line in source.text[at..].split_inclusive('\n') {
                if !(line.starts_with("#![") || line.starts_with("//!") || line.trim().is_empty()) {
                    break;
                }
                at += line.len();
            }
            insertions.push(source.insert(at, &imports));
        }
        let functions = functions(interface, missing);
        insertions.push(match owner(interface) {
            None => source.append(end, &functions),
            Some(owner) => match source.bodies(&["impl"], owner).pop() {
                Some(body) => source.append(body.end, &functions),
                None => source.append(end, &format!("impl {owner} {{\n{functions}}}\n")),
            },
        });
        let nodes = starter_nodes(&source, &open_levels, NODES);
        if !nodes.is_empty() {
            insertions.push(source.append(end, &format!("{}\n", nodes.trim_end())));
        }
        insertions
    }

    /// The entry file stays the crate's root, and gets a last line that includes the glue.
    fn driver(&self, job: &mut Job, interface: &Interface, host: &dyn Host, _: bool) -> Result<()> {
        let rustc = Step::new(&[&host.tool(Tool::Rustc)?]).args(CALLS_FLAGS);
        let prebuilt = host.prebuilt(&Prebuilt {
            name: "rust-calls",
            files: [("greenroom.rs".into(), DRIVER.as_bytes().into())].into_map(),
            steps: vec![rustc.clone().args(["--crate-type=rlib", "greenroom.rs"])],
            depends: Vec::new(),
        })?;
        let sources = host.sources(job, &[".rs"], &[]);
        let all = sources.iter().map(|path| job.text(path)).collect::<Vec<_>>().join("\n");
        let mut glue = glue(&Source::new(&all, Language::Rust), interface, job.limits.memory_mb);
        if prebuilt.is_none() {
            job.support("driver.rs", DRIVER);
            glue += "#[path = \"driver.rs\"]\nmod greenroom;\n";
        }
        job.files.insert(GLUE.into(), glue.as_bytes().into());

        let original = job.text(&job.entry).into_owned();
        let (source, mut text) = (Source::new(&original, Language::Rust), original.clone());
        for at in source.outer_occurrences("main", &source.whole()) {
            if source.word_before(at) == "fn" {
                text.replace_range(at..at + "main".len(), "_own");
            }
        }
        // After an unclosed brace, the compiler would quote this line.
        if source.is_balanced() {
            let up = "../".repeat(job.entry.matches('/').count());
            text += &format!("\ninclude!(\"{up}{GLUE}\");\n");
        }
        job.files.insert(job.entry.clone(), text.as_bytes().into());

        let library =
            prebuilt.map(|folder| format!("--extern=greenroom={folder}/libgreenroom.rlib"));
        // Linking is quicker without the standard library's debugging information.
        let flags = ["--crate-name=solution", "-Clink-arg=-Wl,-S", &job.entry, "-o", PROGRAM];
        let build = rustc.args(library).args(flags).args(&job.compiler_flags);
        job.build = vec![build.makes(PROGRAM, job.files.keys().filter(|path| *path != CALLS_FILE))];
        job.run = Step::new(&[PROGRAM]).env("RUST_BACKTRACE", "0");
        Ok(())
    }

    fn explain_build(&self, job: &Job, interface: &Interface, printed: &str) -> Option<String> {
        let place = format!("{GLUE}:");
        let (_, after) = printed.split_once(&place)?;
        // An error of the solution's own may be the cause of those in the glue.
        let is_own = |error: &&str| error.contains("-->") && !error.contains(&place);
        let own: Vec<_> = printed.split("\n\n").filter(is_own).collect();
        if !own.is_empty() {
            return Some(own.join("\n\n"));
        }
        let line: usize = after.split(':').next()?.parse().ok()?;
        let glue = job.text(GLUE);
        let comment = glue.lines().nth(line.checked_sub(1)?)?.rsplit_once(" // ");
        Some(match comment {
            Some((_, expected)) => format!("A signature does not fit. Expected: {expected}"),
            None => {
                let nodes = starter_nodes(&Source::new("", Language::Rust), interface, NODES);
                format!("A node type does not fit. Expected:\n\n{}", nodes.trim_end())
            }
        })
    }
}

/// The code that calls the solution. Each call is on one line, and ends with its signature.
fn glue(source: &Source, interface: &Interface, memory_mb: u64) -> String {
    // A solution's own imports prevail over these.
    let mut glue = String::from("use std::{cell::*, rc::*};\n");
    if interface.style == Style::Site {
        glue += "use std::collections::*;\n";
    }
    glue.extend(missing_nodes(source, interface, NODES).into_iter().map(|(_, node)| node));
    for (node, implementation) in &NODE_TRAITS {
        if interface.uses(|kind| kind == node) {
            glue += implementation;
        }
    }
    let mut arms = String::new();
    if let Some(owner) = owner(interface) {
        let is_declared = source.declares(&["struct", "enum", "type"], owner);
        if !is_declared && interface.class.is_some() {
            let message =
                format!("The solution has no struct {owner}. Expected: pub struct {owner}");
            return format!("{glue}fn main() {{ greenroom::fail_to_load({message:?}) }}\n");
        } else if !is_declared {
            glue += "pub struct Solution;\n";
        }
    }
    if let Some(class) = &interface.class {
        let (start, parameters, end) = constructor_parts(interface);
        let signature = format!("{start}{}{end}", parameters.join(", "));
        let name = if find(source, interface, "new").is_some() { "new" } else { "default" };
        let (reading, arguments) = arguments(&interface.constructor, &Returns::Nothing, false);
        arms += &format!(
            "-1 => {{ *object = None; call.expect({signature:?}); {reading}call.start(); \
             *object = Some({class}::{name}({})); call.answer(&()) }} // {signature}\n",
            arguments.join(", ")
        );
    }
    for (index, method) in interface.methods.iter().enumerate() {
        let signature = Rust.signature(interface, method);
        let body = match find(source, interface, &method.name) {
            Some((at, name)) => call(source, interface, method, at, &name),
            None => "call.missing()".into(),
        };
        arms += &format!("{index} => {{ call.expect({signature:?}); {body} }} // {signature}\n");
    }
    // Half of the memory, so that an endless recursion meets the stack's end before the limit.
    let (stack_mb, class) = ((memory_mb / 2).max(8), interface.class.as_deref().unwrap_or("()"));
    format!(
        "{glue}fn main() {{ greenroom::run({stack_mb}, || {{\n\
         let object: &mut Option<{class}> = &mut None;\n\
         greenroom::serve(&mut |call| match call.index {{\n{arms}_ => {{}}\n}})}})}}\n"
    )
}

/// The statements that call the function whose name is at `at`, and give its answer.
fn call(source: &Source, interface: &Interface, method: &Method, at: usize, name: &str) -> String {
    let declared = source.parameters(at);
    let is_generic = declared.contains("impl ")
        || source.code[at..].split('(').next().is_some_and(|it| it.contains(':'));
    let (reading, mut arguments) = arguments(&method.parameters, &method.returns, is_generic);
    if declared.split([',', ':']).next().is_some_and(|first| first.trim_end().ends_with("self")) {
        let receiver =
            if interface.class.is_some() { "greenroom::made(object)" } else { "&mut Solution" };
        arguments.insert(0, receiver.into());
    }
    let path = owner(interface).map_or("crate", |owner| owner);
    let answer = match method.returns {
        Returns::Nothing => "&()".into(),
        Returns::Value(_) => "&result".into(),
        Returns::Parameter(index) => format!("&argument{index}"),
    };
    let arguments = arguments.join(", ");
    format!(
        "{reading}call.start(); let result = {path}::{name}({arguments}); call.answer({answer})"
    )
}

/// The statements that read the arguments, and the expressions that pass them. Their types are
/// inferred from the solution's signature, unless that is generic.
fn arguments(
    parameters: &[Parameter],
    returns: &Returns,
    is_generic: bool,
) -> (String, Vec<String>) {
    let (mut reading, mut passed) = (String::new(), Vec::new());
    for (index, parameter) in parameters.iter().enumerate() {
        let is_changed = *returns == Returns::Parameter(index);
        let kind = match is_changed {
            true => "&mut _".into(),
            false if is_generic => parameter_type(&parameter.kind, Style::Native, false),
            false => "_".to_owned(),
        };
        reading += &format!("let argument{index}: {kind} = call.argument(); ");
        passed.push(format!("{}argument{index}", if is_changed { "&mut *" } else { "" }));
    }
    (reading, passed)
}

/// The offset and name of the solution's function for a method. A keyword may end in `_` instead.
fn find(source: &Source, interface: &Interface, name: &str) -> Option<(usize, String)> {
    let scopes = match owner(interface) {
        Some(owner) => source.bodies(&["impl", "for"], owner),
        None => vec![source.whole()],
    };
    [Rust.parameter_name(name), snake_case(name) + "_", name.into()].into_iter().find_map(|name| {
        let mut places = scopes.iter().flat_map(|scope| source.outer_occurrences(&name, scope));
        Some((places.find(|at| source.word_before(*at) == "fn")?, name.clone()))
    })
}

/// The type whose `impl` holds the methods.
fn owner(interface: &Interface) -> Option<&str> {
    interface.class.as_deref().or((interface.style == Style::Site).then_some("Solution"))
}

fn missing_imports(source: &Source, interface: &Interface) -> String {
    let has_trees = interface.uses(|kind| *kind == Type::TreeNode);
    let has_dicts = interface.uses(|kind| matches!(kind, Type::Dict(_)));
    let imports = [
        ("cell", "RefCell", has_trees),
        ("collections", "HashMap", has_dicts),
        ("rc", "Rc", has_trees),
    ];
    let statements = source.outer_occurrences("use", &source.whole()).into_iter();
    let present: String =
        statements.filter_map(|at| source.code[at..].split_inclusive(';').next()).collect();
    let present = Source::new(&present, Language::Rust);
    let mut lines = String::new();
    for (module, name, needed) in imports {
        if needed
            && present.occurrences(name).is_empty()
            && !present.code.contains(&format!("{module}::*"))
        {
            lines += &format!("use std::{module}::{name};\n");
        }
    }
    lines
}

/// What comes before a signature's parameters, those parameters, and what comes after them.
type SignatureParts = (String, Vec<String>, String);

fn signature_parts(interface: &Interface, method: &Method) -> SignatureParts {
    let mut parameters = parameters(interface, &method.parameters, &method.returns);
    if interface.class.is_some() {
        parameters.insert(0, "&mut self".into());
    }
    let end = match &method.returns {
        Returns::Value(kind) => format!(") -> {}", type_name(kind)),
        Returns::Nothing | Returns::Parameter(_) => ")".into(),
    };
    (format!("pub fn {}(", Rust.method_name(interface, &method.name)), parameters, end)
}

fn constructor_parts(interface: &Interface) -> SignatureParts {
    let parameters = parameters(interface, &interface.constructor, &Returns::Nothing);
    ("pub fn new(".into(), parameters, ") -> Self".into())
}

/// A function as rustfmt lays it out once it is indented by `indent`.
fn function((start, parameters, end): SignatureParts, body: &str, indent: &str) -> String {
    let mut head = format!("{start}{}{end} {{", parameters.join(", "));
    if indent.len() + head.len() > 100 {
        let lines: String = parameters.iter().map(|it| format!("    {it},\n")).collect();
        head = format!("{start}\n{lines}{end} {{");
    }
    format!("{head}\n    {body}\n}}\n")
}

fn functions(interface: &Interface, wanted: Vec<&Method>) -> String {
    let indent = if owner(interface).is_some() { "    " } else { "" };
    stubs(interface, wanted, indent, |it| {
        function(signature_parts(interface, it), "todo!()", indent)
    })
}

fn parameters(interface: &Interface, parameters: &[Parameter], returns: &Returns) -> Vec<String> {
    let declare = |(index, Parameter { name, kind }): (usize, &Parameter)| {
        let kind = parameter_type(kind, interface.style, *returns == Returns::Parameter(index));
        format!("{}: {kind}", Rust.parameter_name(name))
    };
    parameters.iter().enumerate().map(declare).collect()
}

fn parameter_type(kind: &Type, style: Style, is_changed: bool) -> String {
    match kind {
        _ if is_changed => format!("&mut {}", type_name(kind)),
        _ if style == Style::Site => type_name(kind),
        Type::Str => "&str".into(),
        Type::Optional(inner) if **inner == Type::Str => "Option<&str>".into(),
        Type::List(item) if !item.contains(&Type::is_node) => format!("&[{}]", type_name(item)),
        Type::Dict(_) => format!("&{}", type_name(kind)),
        _ => type_name(kind),
    }
}

fn type_name(kind: &Type) -> String {
    match kind {
        Type::Bool | Type::Char => kind.to_string(),
        Type::Int => "i32".into(),
        Type::Long => "i64".into(),
        Type::Float => "f64".into(),
        Type::Str => "String".into(),
        Type::List(item) => format!("Vec<{}>", type_name(item)),
        Type::Dict(item) => format!("HashMap<String, {}>", type_name(item)),
        Type::Optional(inner) => format!("Option<{}>", type_name(inner)),
        Type::ListNode => "Option<Box<ListNode>>".into(),
        Type::TreeNode => "Option<Rc<RefCell<TreeNode>>>".into(),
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
            Rust.signature(&interface, &interface.methods[0]),
            "pub fn wait(&mut self, default: i32)"
        );
        assert_eq!(["type", "self"].map(|name| Rust.parameter_name(name)), ["r#type", "self_"]);
    }

    #[test]
    fn a_level_brings_its_stubs_and_what_they_need_once() {
        let (interface, source) =
            (interface(), "impl Box {\r\n    fn wait(&self, n: i32) {}\r\n}\r\n");
        assert_eq!(Rust.missing_stubs(source, &interface, Level(1)), []);
        let text = inserted(source, &Rust.missing_stubs(source, &interface, Level(2)));
        for part in ["use std::rc::Rc;\r\nimpl", "    // Level 2\r\n", "pub struct TreeNode"] {
            assert!(text.contains(part), "{part} is not in {text}");
        }
        assert_eq!(Rust.missing_stubs(&text, &interface, Level(2)), []);
    }
}
