//! Go.

use anyhow::Result;

use super::calls::{CALLS_FILE, CallsMode, GLUE_FILE, Insertion, glued_method};
use super::definition::{Definition, Host, HostedProgram, base_name};
use super::facts::{Facts, Judge0Language, Sample};
use super::job::{Job, PROGRAM, Prebuilt, Step};
use super::name::Language;
use super::notation::{Notation, camel_case, pascal_case};
use super::source_scan::{
    Source, escaped, is_word, missing_methods, missing_nodes, starter_nodes, stubs,
};
use super::tool::Tool;
use crate::ordering::IntoMap;
use crate::problem::{Interface, Level, Method, Parameter, Returns, Style, Type};
use crate::text::without_bom;

pub struct Go;

const FACTS: Facts = Facts {
    title: "Go",
    extensions: &["go"],
    line_comment: "//",
    indented_blocks: false,
    keywords:
        "break case chan const continue default defer else fallthrough false for func go goto if
            import interface map nil package range return select struct switch true type var",
    tools: &[Tool::Go],
    servers: &[&["gopls"]],
    compiled: true,
    start_seconds: 60,
    runtime_mb: 8,
    outermost_frame_first: false,
    entry: "solution.go",
    program_entry: "main.go",
    program: Sample {
        starter: "package main\n\nfunc main() {\n\tpanic(\"not implemented\")\n}\n",
        solved: "package main\n\nimport \"fmt\"\n\nfunc main() {\n\tfmt.Println(42)\n}\n",
    },
    unit: None,
    // The host runs `./main`, and Go would name the program after the first of its files.
    judge0: Judge0Language {
        id: 60,
        file: "main.go",
        compiler_options: &["-o", "main"],
        empty_source: "//",
    },
};

const GO_PACKAGES: &str = r#"package main
import (_ "bufio"; _ "container/heap"; _ "container/list"; _ "fmt"; _ "math/big"; _ "regexp"; _ "runtime/debug"; _ "sort")
func main() {}
"#;

/// Makes Go report an endless recursion itself, before the limit on memory ends it.
const GO_STACK: &str = r#"package main
import greenroomDebug "runtime/debug"
func init() { greenroomDebug.SetMaxStack(BYTES) }
"#;

/// Go wants an absolute path for its cache, which only the shell can give on every executor. It
/// also writes there, so where the prebuilt one is read-only it gets one of its own, made of links.
const GO_SCRIPT: &str = r#"own="$PWD/.greenroom/cache"; export GOCACHE="${1:-$own}"
if [ -n "$1" ] && ! true 2>/dev/null >>"$1/README"; then
  GOCACHE="$own"; cp -Rs "$1" "$own" 2>/dev/null; rm -f "$own/trim.txt"
fi
shift; exec "$@""#;

impl Definition for Go {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn program(&self, job: &mut Job, host: &dyn Host) -> Result<()> {
        let go = host.tool(Tool::Go)?;
        let build = |cache: &str| build_step(&go, cache);
        // Recent versions compile the standard library on first use, which takes seconds.
        let prebuilt = host.prebuilt(&Prebuilt {
            name: "go",
            files: [("main.go".into(), GO_PACKAGES.as_bytes().into())].into_map(),
            steps: vec![build("").args(["main.go"])],
            depends: vec![go.clone()],
        })?;
        let cache =
            prebuilt.map_or(String::new(), |prebuilt| format!("{prebuilt}/.greenroom/cache"));
        let folder = |path: &str| path.rsplit_once('/').map(|(folder, _)| folder.to_owned());
        // A stack doubles as it grows, so the last one that fits is half of the memory.
        let stack = GO_STACK.replace("BYTES", &((job.limits.memory_mb << 20) / 2).to_string());
        let beside = folder(&job.entry).map_or(String::new(), |folder| folder + "/");
        job.files.insert(format!("{beside}greenroom_stack.go"), stack.as_bytes().into());
        let mut sources = host.sources(job, &[".go"], &[]);
        sources.retain(|path| folder(path) == folder(&job.entry) && !path.ends_with("_test.go"));
        let build = build(&cache).args(&job.compiler_flags).args(sources);
        job.build = vec![build.makes(PROGRAM, job.files.keys().chain([&go]))];
        job.run = Step::new(&[PROGRAM]).env("GOMEMLIMIT", format!("{}MiB", job.limits.memory_mb));
        Ok(())
    }

    fn adapt_to_judge0(&self, job: &Job, program: &mut HostedProgram) {
        let folder = &job.entry[..job.entry.len() - base_name(&job.entry).len()];
        let others = job.files.keys().filter(|path| **path != job.entry);
        let beside = others.filter_map(|path| path.strip_prefix(folder));
        let is_source = |name: &&str| {
            name.ends_with(".go") && !name.ends_with("_test.go") && !name.contains('/')
        };
        program.compiler_options.extend(beside.filter(is_source).map(String::from));
    }
}

/// `go build` with the cache in this folder, or with the job's own if that is empty.
fn build_step(go: &str, cache: &str) -> Step {
    Step::new(&["/bin/sh", "-c", GO_SCRIPT, "sh", cache, go, "build", "-trimpath", "-o", PROGRAM])
        .env("CGO_ENABLED", "0")
        .env("GO111MODULE", "off")
        .env("GOFLAGS", "")
        .env("GOTOOLCHAIN", "local")
}

const DRIVER: &str = include_str!("../../assets/drivers/driver.go");
const NOTATION: Notation =
    Notation { none: "nil", list: ["{", "}"], has_chars: true, ..Notation::JSON };
/// Keywords, and the built-in names that a solution can hardly do without.
const RESERVED: &str = "append bool break byte case chan const continue default defer else
    fallthrough false float64 for func go goto if import init int int64 interface len main make map
    nil package panic range return select string struct switch true type var";
/// The packages that practice sites import for a solution, and a name from each.
const SITE_PACKAGES: [(&str, &str); 15] = [
    ("bytes", "Equal"),
    ("cmp", "Less[int]"),
    ("container/heap", "Init"),
    ("container/list", "New"),
    ("fmt", "Sprint"),
    ("maps", "Clone[map[int]int]"),
    ("math", "Abs"),
    ("math/big", "NewInt"),
    ("math/bits", "Len"),
    ("math/rand", "Int"),
    ("slices", "Sort[[]int]"),
    ("sort", "Ints"),
    ("strconv", "Itoa"),
    ("strings", "Join"),
    ("unicode", "IsLetter"),
];
const NODES: [&str; 2] = [
    "type ListNode struct {\n\tVal  int\n\tNext *ListNode\n}\n",
    "type TreeNode struct {\n\tVal   int\n\tLeft  *TreeNode\n\tRight *TreeNode\n}\n",
];

impl CallsMode for Go {
    fn notation(&self) -> &'static Notation {
        &NOTATION
    }

    fn method_name(&self, interface: &Interface, name: &str) -> String {
        if interface.style == Style::Site && interface.class.is_none() {
            return escaped(camel_case(name), RESERVED);
        }
        pascal_case(name)
    }

    /// Go writes initialisms in capitals.
    fn parameter_name(&self, name: &str) -> String {
        let name = name.replace("_ids", "_IDs");
        let name = name.strip_suffix("_id").map_or(name.clone(), |start| format!("{start}_ID"));
        escaped(camel_case(&name), RESERVED)
    }

    fn constructor_name(&self, interface: &Interface) -> String {
        match interface.style {
            Style::Native => format!("New{}", interface.class.as_deref().unwrap_or_default()),
            Style::Site => "Constructor".into(),
        }
    }

    fn signature(&self, interface: &Interface, method: &Method) -> String {
        let receiver = interface.class.as_ref().map_or(String::new(), |class| {
            format!("({} *{class}) ", receiver_name(interface, class))
        });
        let result = match &method.returns {
            Returns::Value(kind) => format!(" {}", type_name(kind)),
            Returns::Nothing | Returns::Parameter(_) => String::new(),
        };
        let name = self.method_name(interface, &method.name);
        format!("func {receiver}{name}({}){result}", parameters(&method.parameters))
    }

    fn starter(&self, interface: &Interface) -> String {
        let is_site = interface.style == Style::Site;
        let mut text = String::from(if is_site { "" } else { "package main\n\n" });
        text += &starter_nodes(&Source::new("", Language::Go), interface, NODES);
        if let Some(class) = &interface.class {
            let (constructor, address) = (constructor(interface), if is_site { "" } else { "&" });
            text += &format!("type {class} struct {{\n}}\n\n");
            text += &format!("{constructor} {{\n\treturn {address}{class}{{}}\n}}\n\n");
        }
        text + &functions(interface, interface.methods.iter().collect())
    }

    fn missing_stubs(&self, source: &str, interface: &Interface, level: Level) -> Vec<Insertion> {
        let source = Source::new(source, Language::Go);
        let missing =
            missing_methods(interface, level, |it| find(&source, interface, it).is_some());
        if missing.is_empty() {
            return Vec::new();
        }
        let nodes = starter_nodes(&source, &interface.up_to(level), NODES);
        vec![source.append(source.text.len(), &(nodes + &functions(interface, missing)))]
    }

    /// The driver is a package of its own, which Go's cache keeps, and it calls by reflection.
    fn driver(&self, job: &mut Job, interface: &Interface, host: &dyn Host, _: bool) -> Result<()> {
        let go = host.tool(Tool::Go)?;
        let main = GO_PACKAGES.replace("import (", "import (_ \"greenroom\"; ");
        let files = [("main.go", main.as_str()), ("src/greenroom/driver.go", DRIVER)];
        let warm_up = Step::new(&["/bin/sh", "-c", r#"GOPATH="$PWD" exec "$@""#, "sh"]);
        let build = build_step(&go, "").args(["main.go"]);
        let prebuilt = host.prebuilt(&Prebuilt {
            name: "go-calls",
            files: files.map(|(path, text)| (path.into(), text.as_bytes().into())).into(),
            steps: vec![Step { env: build.env, ..warm_up.args(build.argv) }],
            depends: vec![go.clone()],
        })?;

        let beside = job.entry[..job.entry.len() - base_name(&job.entry).len()].to_owned();
        let mut sources = host.sources(job, &[".go"], &[]);
        sources.retain(|path| {
            *path == beside.clone() + base_name(path) && !path.ends_with("_test.go")
        });
        let mut all = String::new();
        for path in &sources {
            let text = in_package_main(without_bom(&job.text(path)), base_name(path), interface);
            job.files.insert(path.clone(), text.as_bytes().into());
            all += &(text + "\n");
        }
        let (package, build) = match &prebuilt {
            Some(folder) => {
                let build = build_step(&go, &format!("{folder}/.greenroom/cache"));
                ("greenroom", build.env("GOPATH", folder))
            }
            None => {
                job.files.insert(
                    format!("{beside}greenroom_driver/driver.go"),
                    DRIVER.as_bytes().into(),
                );
                ("./greenroom_driver", build_step(&go, ""))
            }
        };
        // A stack doubles as it grows, so the last one that fits is half of the memory.
        let stack_bytes = (job.limits.memory_mb << 20) / 2;
        let glue = glue(&Source::new(&all, Language::Go), interface, package, stack_bytes);
        let glue_path = format!("{beside}greenroom_main.go");
        job.files.insert(glue_path.clone(), glue.as_bytes().into());
        sources.push(glue_path);
        // Linking is quicker without symbols, which a stack trace does not need.
        let build = build.args(["-ldflags=-s -w"]).args(&job.compiler_flags).args(&sources);
        let inputs = job.files.keys().filter(|path| *path != CALLS_FILE);
        job.build = vec![build.makes(PROGRAM, inputs.chain([&go]))];
        job.run = Step::new(&[PROGRAM]).env("GOMEMLIMIT", format!("{}MiB", job.limits.memory_mb));
        Ok(())
    }

    fn explain_build(&self, _job: &Job, interface: &Interface, printed: &str) -> Option<String> {
        let Some((_, after)) = printed.split_once(GLUE_FILE) else {
            // This heading only names the package that a list of files makes.
            return printed
                .trim_start()
                .strip_prefix("# command-line-arguments\n")
                .map(String::from);
        };
        let is_own = |line: &&str| line.contains(".go:") && !line.contains(GLUE_FILE);
        let own: Vec<_> = printed.lines().filter(is_own).collect();
        if !own.is_empty() {
            return Some(own.join("\n"));
        }
        let expected = match glued_method(after, interface) {
            Some(method) => self.signature(interface, method),
            None => constructor(interface),
        };
        Some(format!("A signature does not fit. Expected: {expected}"))
    }
}

/// The source as a file of package `main` that has no `main` function, with its own line numbers.
fn in_package_main(text: &str, file_name: &str, interface: &Interface) -> String {
    let source = Source::new(text, Language::Go);
    let mut text = text.to_owned();
    for at in source.declarations(&["func"], "main") {
        text.replace_range(at..at + "main".len(), "_   ");
    }
    if let Some(rest) = source.code.trim_start().strip_prefix("package ") {
        let end = source.code.len() - rest.trim_start().trim_start_matches(is_word).len();
        let start = source.code.len() - source.code.trim_start().len();
        text.replace_range(start..end, &" ".repeat(end - start));
    }
    let mut head = String::from("package main; ");
    for (path, member) in SITE_PACKAGES {
        let name = base_name(path);
        let is_used = source.occurrences(name).iter().any(|at| {
            let selected = source.code[at + name.len()..].strip_prefix('.');
            selected.is_some_and(|rest| rest.starts_with(char::is_uppercase))
        });
        let mut outer = source.outer_occurrences(name, &source.whole()).into_iter();
        let is_declared = outer.any(|at| ["func", "type", "var"].contains(&source.word_before(at)));
        let is_imported = source.text.contains(&format!("\"{path}\""));
        if interface.style == Style::Site && is_used && !is_declared && !is_imported {
            head += &format!("import \"{path}\"; ");
            // The name may be a variable's, and Go refuses an import that is not used.
            text += &format!("\nvar _ = {name}.{member}");
        }
    }
    format!("{head}/*line {file_name}:1:1*/{text}")
}

fn glue(source: &Source, interface: &Interface, package: &str, stack_bytes: u64) -> String {
    let mut glue = format!("package main\n\nimport greenroomDriver {package:?}\n\n");
    glue.extend(missing_nodes(source, interface, NODES).into_iter().map(|(_, node)| node));
    glue += &format!("\nfunc main() {{\n//line {GLUE_FILE}new:1\n");
    if let Some(class) = &interface.class {
        if !source.declares(&["type"], class) {
            let message =
                format!("The solution has no type {class}. Expected: type {class} struct");
            return glue + &format!("greenroomDriver.FailToLoad({message:?})\n}}\n");
        }
        let names =
            [format!("New{class}"), "Constructor".into(), format!("new{class}"), "New".into()];
        let function = names.into_iter().find(|name| source.declares(&["func"], name));
        let function = function.unwrap_or(format!("func() *{class} {{ return new({class}) }}"));
        glue += &format!("greenroomDriver.Constructor({function}, {:?})\n", constructor(interface));
    }
    for (index, method) in interface.methods.iter().enumerate() {
        let function = find(source, interface, method).unwrap_or("nil".into());
        let signature = Go.signature(interface, method);
        let result = match method.returns {
            Returns::Nothing => "greenroomDriver.Nothing".into(),
            Returns::Value(_) => "greenroomDriver.Returned".into(),
            Returns::Parameter(index) => index.to_string(),
        };
        let has_chars = method.result_type().is_some_and(|it| it.contains(&|it| *it == Type::Char));
        glue += &format!("//line {GLUE_FILE}{index}:1\n");
        glue +=
            &format!("greenroomDriver.Method({function}, {signature:?}, {result}, {has_chars})\n");
    }
    glue + &format!("greenroomDriver.Run({stack_bytes})\n}}\n")
}

/// The expression for the solution's function or method, which need not be exported.
fn find(source: &Source, interface: &Interface, method: &Method) -> Option<String> {
    let own = Go.method_name(interface, &method.name);
    let mut names = [own, pascal_case(&method.name), camel_case(&method.name)].into_iter();
    let Some(class) = &interface.class else {
        return names.find(|name| source.declares(&["func"], name));
    };
    let fields = source.bodies(&["type"], class).pop().map_or("", |body| &source.code[body]);
    let is_method = |at: usize| {
        let Some(before) = source.code[..at].trim_end().strip_suffix(')') else { return false };
        let receiver = source.word_before(before.len());
        let is_embedded =
            fields.lines().any(|line| line.trim().trim_start_matches('*') == receiver);
        before.rfind('(').is_some_and(|open| source.word_before(open) == "func")
            && (receiver == class || is_embedded)
    };
    let name = names.find(|name| source.occurrences(name).into_iter().any(is_method))?;
    Some(format!("(*{class}).{name}"))
}

/// The first letter of the class, or as many more as tell it from every parameter.
fn receiver_name(interface: &Interface, class: &str) -> String {
    let parameters = || interface.methods.iter().flat_map(|method| &method.parameters);
    let is_free = |name: &String| parameters().all(|it| Go.parameter_name(&it.name) != *name);
    let starts = (1..=class.len()).filter_map(|length| class.get(..length));
    let name = starts.map(|start| escaped(start.to_lowercase(), RESERVED)).find(is_free);
    match name {
        Some(name) if interface.style == Style::Native => name,
        _ => "this".into(),
    }
}

fn constructor(interface: &Interface) -> String {
    let pointer = if interface.style == Style::Site { "" } else { "*" };
    let (name, class) =
        (Go.constructor_name(interface), interface.class.as_deref().unwrap_or_default());
    format!("func {name}({}) {pointer}{class}", parameters(&interface.constructor))
}

fn functions(interface: &Interface, wanted: Vec<&Method>) -> String {
    stubs(interface, wanted, "", |method| {
        format!("{} {{\n\tpanic(\"not implemented\")\n}}\n", Go.signature(interface, method))
    })
}

fn parameters(parameters: &[Parameter]) -> String {
    let declare =
        |it: &Parameter| format!("{} {}", Go.parameter_name(&it.name), type_name(&it.kind));
    parameters.iter().map(declare).collect::<Vec<_>>().join(", ")
}

fn type_name(kind: &Type) -> String {
    match kind {
        Type::Bool | Type::Int => kind.to_string(),
        Type::Long => "int64".into(),
        Type::Float => "float64".into(),
        Type::Char => "byte".into(),
        Type::Str => "string".into(),
        Type::List(item) => format!("[]{}", type_name(item)),
        Type::Dict(item) => format!("map[string]{}", type_name(item)),
        Type::Optional(inner) => format!("*{}", type_name(inner)),
        Type::ListNode | Type::TreeNode => format!("*{kind}"),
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
            Go.signature(&interface, &interface.methods[0]),
            "func (b *Box) Wait(default_ int)"
        );
    }

    #[test]
    fn a_level_brings_its_stubs_and_what_they_need_once() {
        let (interface, source) =
            (interface(), "package main\r\n\r\nfunc (b Box) wait(n int) {}\r\n");
        assert_eq!(Go.missing_stubs(source, &interface, Level(1)), []);
        let text = inserted(source, &Go.missing_stubs(source, &interface, Level(2)));
        for part in ["// Level 2\r\n", "func (b *Box) Count(", "type TreeNode struct"] {
            assert!(text.contains(part), "{part} is not in {text}");
        }
        assert_eq!(Go.missing_stubs(&text, &interface, Level(2)), []);
    }
}
