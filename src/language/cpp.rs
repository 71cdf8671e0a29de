//! C++. Each file is compiled by itself, so that an edit recompiles only what it touches.

use anyhow::Result;

use super::calls::{CallsMode, GLUE_FILE, Insertion, glued_method};
use super::definition::{Definition, Host, HostedProgram, SampleTest, base_name};
use super::facts::{Facts, Judge0Language, Sample, UnitTests};
use super::job::{Job, PROGRAM, Prebuilt, SUPPORT, Step};
use super::name::{Framework, Language, Mode};
use super::notation::{Notation, camel_case};
use super::source_scan::{Source, escaped, missing_methods, missing_nodes, starter_nodes, stubs};
use super::tool::Tool;
use crate::ordering::{IntoMap, Order};
use crate::problem::{Interface, Level, Method, Parameter, Returns, Style, Type};
use crate::text::without_bom;

pub struct Cpp;

const FACTS: Facts = Facts {
    title: "C++",
    extensions: &["cpp", "cc", "cxx", "h", "hpp"],
    line_comment: "//",
    indented_blocks: false,
    keywords:
        "auto bool break case catch char class const constexpr continue default delete do double
            else enum explicit false float for if include inline int long namespace new nullptr
            operator override private protected public return short sizeof static struct switch
            template this throw true try typename unsigned using virtual void while",
    tools: &[Tool::Cxx],
    servers: &[&[
        "clangd --header-insertion=never --all-scopes-completion=false --background-index=false \
         --clang-tidy=false --limit-results=1000",
    ]],
    compiled: true,
    start_seconds: 60,
    runtime_mb: 8,
    outermost_frame_first: false,
    entry: "solution.cpp",
    program_entry: "main.cpp",
    program: Sample {
        starter: "#include <iostream>\n#include <stdexcept>\n\nint main() {\n    \
            throw std::logic_error(\"Not implemented\");\n}\n",
        solved: "#include <iostream>\n#include <stdexcept>\n\nint main() {\n    \
            std::cout << 42;\n}\n",
    },
    unit: Some(UnitTests {
        frameworks: &[Framework::GoogleTest],
        framework_mb: 8,
        is_test: |name| name.ends_with("_test.cpp") || name.ends_with("_test.cc"),
        test_name: |level| format!("level_{level}_test.cpp"),
        folder_marker: None,
        solution: Sample {
            starter: "#include <stdexcept>\n\nint solve() {\n    \
            throw std::logic_error(\"Not implemented\");\n}\n",
            solved: "#include <stdexcept>\n\nint solve() {\n    return 42;\n}\n",
        },
        sample_call: "solve()",
    }),
    judge0: Judge0Language {
        id: 54,
        file: "main.cpp",
        compiler_options: &["-std=c++2a", "-O2", "-DONLINE_JUDGE", "-w", "-I."],
        empty_source: "//",
    },
};

const UNITS: [&str; 3] = [".cpp", ".cc", ".cxx"];
/// C++20, by the name that Judge0's older compilers know too.
const STANDARD: &str = "-std=c++2a";
/// Tests are small, so compiling is what takes time; programs are held to a time limit.
pub const TEST_FLAGS: [&str; 1] = ["-pthread"];
const PROGRAM_FLAGS: [&str; 2] = ["-O2", "-DONLINE_JUDGE"];
const EVERYTHING: &str = "bits/stdc++.h";

impl Definition for Cpp {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn program(&self, job: &mut Job, host: &dyn Host) -> Result<()> {
        let compiler = compiler(job, &PROGRAM_FLAGS, host)?;
        let mut objects = Vec::new();
        for unit in units(job, &[], host) {
            let headers = everything(job, &unit, "c++-programs", &compiler, host)?;
            objects.push(compile(job, &unit, &compiler, headers, None));
        }
        let link = compiler.args(&objects).args(&job.compiler_flags).args(["-o", PROGRAM]);
        job.build.push(link.makes(PROGRAM, &objects));
        job.run = Step::new(&[PROGRAM]);
        Ok(())
    }

    fn syntax_check(&self, job: &mut Job, host: &dyn Host) -> Result<()> {
        let flags: &[&str] = if host.mode() == Mode::Io { &PROGRAM_FLAGS } else { &TEST_FLAGS };
        let check = compiler(job, flags, host)?.args(["-fsyntax-only", "-I.", "-xc++", &job.entry]);
        let check = check.args(supply_everything(job, &job.entry.clone()));
        job.build = vec![check.args(units(job, &[], host))];
        Ok(())
    }

    fn test_file(&self, test: &SampleTest) -> String {
        let SampleTest { level, entry, camel_name, call, expected, .. } = test;
        format!(
            "#include <gtest/gtest.h>\n\n#include \"{entry}\"\n\n\
             TEST(MyLevel{level}, {camel_name}) {{\n    EXPECT_EQ({call}, {expected});\n}}\n"
        )
    }

    fn adapt_to_judge0(&self, job: &Job, program: &mut HostedProgram) {
        let units = job.build.iter().filter_map(|step| step.product.as_ref()?.inputs.first());
        let others = units.filter(|unit| **unit != job.entry && !unit.starts_with(SUPPORT));
        program.compiler_options.extend(others.cloned());
        if job.files.contains_key(CALLS_UNIT) {
            program.source = job.text(CALLS_UNIT).into_owned();
            let options = ["-pthread", "-include", ".greenroom/driver.h", ".greenroom/driver.cpp"];
            program.compiler_options.extend(options.map(String::from));
        }
    }
}

/// The compiler with its flags, of which the user's come last and so prevail. Steps that link
/// repeat those, because a library must follow the objects that use it.
pub fn compiler(job: &Job, flags: &[&str], host: &dyn Host) -> Result<Step> {
    let mut compiler = Step::new(&[&host.tool(Tool::Cxx)?, STANDARD, "-pipe"]).args(flags);
    // No later flag can undo `-w`.
    if !job.compiler_flags.iter().any(|flag| flag.starts_with("-W")) {
        compiler = compiler.args(["-w"]);
    }
    Ok(compiler.args(&job.compiler_flags))
}

/// The files to compile: those that no other includes.
pub fn units(job: &Job, tests: &[&str], host: &dyn Host) -> Vec<String> {
    let mut units = host.sources(job, &UNITS, tests);
    let included: Vec<_> =
        units.iter().flat_map(|unit| inputs(job, unit).into_iter().skip(1)).collect();
    units.retain(|unit| tests.contains(&unit.as_str()) || !included.contains(unit));
    units
}

/// A file, and every file that it may include, directly or not. Too many only cost a rebuild.
fn inputs(job: &Job, unit: &str) -> Vec<String> {
    let mut inputs = vec![unit.to_owned()];
    let mut next = 0;
    while let Some(text) = inputs.get(next).map(|path| job.text(path)) {
        let directives = text.lines().filter(|line| line.contains('#'));
        let names: Vec<_> = directives.flat_map(|line| line.split(['"', '<', '>', '/'])).collect();
        for path in job.files.keys() {
            if names.contains(&base_name(path)) && !inputs.contains(path) {
                inputs.push(path.clone());
            }
        }
        next += 1;
    }
    inputs
}

pub fn includes(job: &Job, unit: &str, header: &str) -> bool {
    inputs(job, unit).iter().any(|path| job.text(path).contains(header))
}

/// Adds the step that compiles one file, and gives the object's path. The compiler uses a
/// precompiled header from `headers` only where that cannot change the result.
pub fn compile(
    job: &mut Job,
    unit: &str,
    compiler: &Step,
    headers: Option<String>,
    installed: Option<&String>,
) -> String {
    let object = object_of(unit);
    let step = compiler.clone().args(headers.map(|prebuilt| format!("-I{prebuilt}")));
    let step = step.args(supply_everything(job, unit));
    let step = step.args(["-I.", "-c", "-xc++", unit, "-o", &object]);
    job.build.push(step.makes(&object, inputs(job, unit).iter().chain(installed)));
    object
}

pub fn object_of(unit: &str) -> String {
    format!("{SUPPORT}/{}.o", unit.replace('%', "%%").replace('/', "%_"))
}

/// The precompiled header for a file that includes the whole standard library, as contestants like to.
pub fn everything(
    job: &Job,
    unit: &str,
    name: &'static str,
    compiler: &Step,
    host: &dyn Host,
) -> Result<Option<String>> {
    if !includes(job, unit, EVERYTHING) {
        return Ok(None);
    }
    host.prebuilt(&precompiled(name, compiler, EVERYTHING))
}

/// GCC looks for `header.gch` in each include folder before it looks for `header`.
pub fn precompiled(name: &'static str, compiler: &Step, header: &str) -> Prebuilt {
    let source = format!("{header}.in");
    let step = compiler.clone().args(["-xc++-header", &source, "-o", &format!("{header}.gch")]);
    Prebuilt {
        name,
        files: [
            (source, format!("#include <{header}>\n").as_bytes().into()),
            // Wherever the precompiled one does not apply, this passes on to the real header.
            (header.into(), format!("#include_next <{header}>\n").as_bytes().into()),
        ]
        .into_map(),
        steps: vec![step],
        depends: Vec::new(),
    }
}

/// Gives `unit` a `<bits/stdc++.h>` if it needs one. The compiler's own comes first if it has one.
fn supply_everything(job: &mut Job, unit: &str) -> Vec<String> {
    if !includes(job, unit, EVERYTHING) {
        return Vec::new();
    }
    job.support(&format!("include/{EVERYTHING}"), STANDARD_LIBRARY);
    vec!["-idirafter".into(), format!("{SUPPORT}/include")]
}

const STANDARD_LIBRARY: &str = include_str!("../../assets/drivers/standard_library.h");
const DRIVER_FILES: [(&str, &str); 3] = [
    ("standard_library.h", STANDARD_LIBRARY),
    ("driver.h", include_str!("../../assets/drivers/driver.h")),
    ("driver.cpp", include_str!("../../assets/drivers/driver.cpp")),
];
/// The entry file, followed by the code that calls it.
const CALLS_UNIT: &str = ".greenroom/calls.cpp";
const LINE_WIDTH: usize = 100;
const NOTATION: Notation = Notation {
    none: "nullopt",
    list: ["{", "}"],
    entry: ["{", ", ", "}"],
    has_chars: true,
    ..Notation::JSON
};
/// Keywords, and macros of the standard library.
const RESERVED: &str = "alignas alignof and asm assert auto bitand bitor bool break case catch char
    class compl concept const consteval constexpr constinit continue decltype default delete do
    double else enum errno explicit export extern false float for friend goto if inline int linux
    long main mutable namespace new noexcept not nullptr offsetof operator or private protected
    public register requires return short signed sizeof static stderr stdin stdout struct switch
    template this throw true try typedef typeid typename union unix unsigned using virtual void
    volatile while xor";
const NODES: [&str; 2] = [
    "struct ListNode {
    int val;
    ListNode* next;

    ListNode(int val = 0, ListNode* next = nullptr) : val(val), next(next) {}
};
",
    "struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;

    TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr)
        : val(val), left(left), right(right) {}
};
",
];

impl CallsMode for Cpp {
    fn notation(&self) -> &'static Notation {
        &NOTATION
    }

    fn method_name(&self, _interface: &Interface, name: &str) -> String {
        self.parameter_name(name)
    }

    fn parameter_name(&self, name: &str) -> String {
        escaped(camel_case(name), RESERVED)
    }

    fn constructor_name(&self, interface: &Interface) -> String {
        class_name(interface).unwrap_or_default().into()
    }

    fn signature(&self, interface: &Interface, method: &Method) -> String {
        let result = match &method.returns {
            Returns::Value(kind) => type_name(kind),
            Returns::Nothing | Returns::Parameter(_) => "void".into(),
        };
        let name = self.method_name(interface, &method.name);
        let parameters = parameters(interface, &method.parameters, &method.returns);
        in_style(interface, format!("{result} {name}({parameters})"))
    }

    fn starter(&self, interface: &Interface) -> String {
        let empty = Source::new("", Language::Cpp);
        let mut text = String::new();
        if interface.style == Style::Native {
            text = missing_includes(&empty, interface);
            // Until a stub has a body, it uses none of its parameters.
            text += "\n#pragma GCC diagnostic ignored \"-Wunused-parameter\"\n\n";
        }
        text += &starter_nodes(&empty, interface, NODES);
        text + &definitions(interface, interface.methods.iter().collect())
    }

    fn missing_stubs(&self, source: &str, interface: &Interface, level: Level) -> Vec<Insertion> {
        let source = Source::new(source, Language::Cpp);
        let scope = scope(&source, interface);
        let missing = missing_methods(interface, level, |method| {
            let name = self.method_name(interface, &method.name);
            scope.as_ref().is_some_and(|scope| source.function(scope, &name).is_some())
        });
        if missing.is_empty() {
            return Vec::new();
        }
        let open_levels = interface.up_to(level);
        let mut head = String::new();
        if interface.style == Style::Native && !source.code.contains(EVERYTHING) {
            head = missing_includes(&source, &open_levels);
        }
        let nodes = starter_nodes(&source, &open_levels, NODES);
        if !nodes.is_empty() {
            head += &format!("\n{}\n", nodes.trim_end());
        }
        let mut insertions = Vec::new();
        if !head.is_empty() {
            let at = source.after_last_line(&["#include"]).unwrap_or(source.start());
            insertions.push(source.insert(at, &head));
        }
        insertions.push(match scope {
            Some(body) if class_name(interface).is_some() => {
                let last = |word| source.outer_occurrences(word, &body).pop();
                let is_struct = source.declares(&["struct"], &self.constructor_name(interface));
                let hidden = last("private").max(last("protected"));
                let is_public = last("public") > hidden || (is_struct && hidden.is_none());
                let label = if is_public { "" } else { "public:\n" };
                source.append(body.end, &[label, &functions(interface, missing, "    ")].concat())
            }
            _ => source.append(source.text.len(), &definitions(interface, missing)),
        });
        insertions.order_by_key(|insertion| insertion.at);
        insertions
    }

    fn driver(&self, job: &mut Job, interface: &Interface, host: &dyn Host, _: bool) -> Result<()> {
        let compiler = compiler(job, &["-O2", "-pthread"], host)?;
        let prebuilt = host.prebuilt(&Prebuilt {
            name: "c++-calls",
            files: DRIVER_FILES.map(|(name, text)| (name.into(), text.as_bytes().into())).into(),
            steps: vec![
                compiler.clone().args(["-xc++-header", "driver.h", "-o", "driver.h.gch"]),
                compiler.clone().args(["-include", "driver.h", "-c", "driver.cpp"]),
            ],
            depends: Vec::new(),
        })?;
        let mut objects = Vec::new();
        match &prebuilt {
            Some(folder) => objects.push(format!("{folder}/driver.o")),
            None => {
                let [.., unit] = DRIVER_FILES.map(|(name, text)| job.support(name, text));
                objects.push(compile(job, &unit, &compiler, None, None));
            }
        }
        // The solution may have a `main` of its own.
        let solution_compiler = compiler.clone().args(["-Dmain=greenroom_unused_main"]);
        for unit in units(job, &[], host) {
            if unit != job.entry {
                objects.push(compile(job, &unit, &solution_compiler, None, None));
            }
        }
        let unit = calls_unit(job, interface);
        job.files.insert(CALLS_UNIT.into(), unit.as_bytes().into());
        let header = format!("{}/driver.h", prebuilt.as_deref().unwrap_or(SUPPORT));
        let folder = job.entry.rsplit_once('/').map_or(".", |(folder, _)| folder);
        let flags = ["-include", &header, "-iquote", folder];
        let unit_compiler = compiler.clone().args(flags);
        objects.push(compile(job, CALLS_UNIT, &unit_compiler, None, None));

        let linker = host.tool(Tool::Gold).is_ok().then_some("-fuse-ld=gold");
        let link = compiler.args(&objects).args(linker).args(&job.compiler_flags);
        job.build.push(link.args(["-o", PROGRAM]).makes(PROGRAM, &objects));
        // Half of the memory, so that an endless recursion meets the stack's end before the limit.
        let stack_mb = (job.limits.memory_mb / 2).max(8);
        job.run = Step::new(&[PROGRAM, &stack_mb.to_string()]);
        Ok(())
    }

    fn explain_build(&self, _job: &Job, interface: &Interface, printed: &str) -> Option<String> {
        let (before, after) = printed.split_once(GLUE_FILE)?;
        // An error of the solution's own comes first, and may be the cause of those in the glue.
        let own: Vec<_> = before.lines().take_while(|line| !line.contains("driver.h")).collect();
        if own.iter().any(|line| line.contains("error: ")) {
            return Some(own.join("\n"));
        }
        let expected = match glued_method(after, interface) {
            Some(method) => self.signature(interface, method),
            None => constructor(interface),
        };
        let access = if class_name(interface).is_some() { ", or is not public" } else { "" };
        Some(format!("A signature does not fit{access}. Expected: {expected}"))
    }
}

/// The entry file under its own name and line numbers, with what it needs before it and the table
/// of its methods after it.
fn calls_unit(job: &Job, interface: &Interface) -> String {
    let texts: Vec<_> = inputs(job, &job.entry).iter().rev().map(|path| job.text(path)).collect();
    let all = texts.join("\n");
    let source = Source::new(&all, Language::Cpp);
    let mut unit = String::from("#define main greenroom_unused_main\n");
    if interface.style == Style::Site {
        unit += "using namespace std;\n";
    }
    unit.extend(missing_nodes(&source, interface, NODES).into_iter().map(|(_, node)| node));
    unit += &format!("#line 1 {:?}\n{}\n", job.entry, without_bom(&job.text(&job.entry)));
    // After an unclosed brace, the compiler would report the mistake in the glue.
    if source.is_balanced() || !source.occurrences("endif").is_empty() {
        unit += &format!("\n#line 1 \"{GLUE_FILE}new\"\n");
        unit += &format!("void greenroom::define() {{\n{}}}\n", glue(&source, interface));
    }
    unit
}

fn glue(source: &Source, interface: &Interface) -> String {
    let class = class_name(interface);
    let Some(scope) = scope(source, interface) else {
        let class = class.unwrap_or_default();
        let message =
            format!("The solution has no class {class}. Expected: class {class} {{ ... }};");
        return format!("greenroom::fail_to_load({message:?});\n");
    };
    // The parameters of the only function of this name, if the driver can deduce their types.
    let plain_parameters = |name: &str| {
        let at = source.function(&scope, name)?;
        let start = source.code[..at].rfind([';', '{', '}']).map_or(0, |before| before + 1);
        let parameters = source.parameters(at);
        let is_plain = source.function(&(at + name.len()..scope.end), name).is_none()
            && !source.code[start..at].contains("template")
            && !parameters.contains('=')
            && !parameters.contains("auto");
        is_plain.then_some(parameters)
    };
    let mut glue = String::new();
    if let Some(class) = class {
        let expected = parameters(interface, &interface.constructor, &Returns::Nothing);
        let types = plain_parameters(class).unwrap_or(&expected);
        let signature = constructor(interface);
        glue += &format!("greenroom::constructor<::{class}, void({types})>({signature:?});\n");
    }
    let inherits = source.code[..scope.start].rsplit([';', '}']).next().is_some_and(|head| {
        head.rsplit("class ").next().is_some_and(|head| head.replace("::", "").contains(':'))
    });
    for (index, method) in interface.methods.iter().enumerate() {
        let name = Cpp.method_name(interface, &method.name);
        let signature = Cpp.signature(interface, method);
        let function = if plain_parameters(&name).is_some() {
            format!("&{}::{name}", class.map_or(String::new(), |class| format!("::{class}")))
        } else if source.function(&scope, &name).is_some()
            || (inherits && source.code.contains(&format!(" {name}(")))
        {
            let owner = class.map_or("::".into(), |it| format!("greenroom::object<::{it}>()."));
            let names: Vec<_> =
                method.parameters.iter().map(|it| Cpp.parameter_name(&it.name)).collect();
            let parameters = parameters(interface, &method.parameters, &method.returns);
            format!("+[]({parameters}) {{ return {owner}{name}({}); }}", names.join(", "))
        } else {
            glue += &format!("greenroom::missing({signature:?});\n");
            continue;
        };
        let result = match method.returns {
            Returns::Nothing => "greenroom::NOTHING".into(),
            Returns::Value(_) => "greenroom::RETURNED".into(),
            Returns::Parameter(index) => index.to_string(),
        };
        glue += &format!("#line 1 \"{GLUE_FILE}{index}\"\n");
        glue += &format!("greenroom::method<{result}>({function}, {signature:?});\n");
    }
    glue
}

fn class_name(interface: &Interface) -> Option<&str> {
    interface.class.as_deref().or((interface.style == Style::Site).then_some("Solution"))
}

/// Where the interface's methods belong: the body of the class, or the whole source.
fn scope(source: &Source, interface: &Interface) -> Option<std::ops::Range<usize>> {
    match class_name(interface) {
        Some(class) => source.bodies(&["class", "struct"], class).pop(),
        None => Some(source.whole()),
    }
}

fn missing_includes(source: &Source, interface: &Interface) -> String {
    // A new starter also has what most solutions go on to need.
    let is_new = source.text.is_empty();
    let headers = [
        ("algorithm", is_new),
        ("map", is_new),
        ("optional", interface.uses(|kind| matches!(kind, Type::Optional(_)))),
        ("queue", is_new),
        ("set", is_new),
        ("stdexcept", true),
        ("string", true),
        ("unordered_map", is_new || interface.uses(|it| matches!(it, Type::Dict(_)))),
        ("vector", true),
    ];
    let mut lines = String::new();
    for (header, needed) in headers {
        if needed && !source.code.contains(&format!("<{header}>")) {
            lines += &format!("#include <{header}>\n");
        }
    }
    lines
}

/// The stubs, within the class if there is one.
fn definitions(interface: &Interface, wanted: Vec<&Method>) -> String {
    let Some(class) = class_name(interface) else { return functions(interface, wanted, "") };
    let mut members = functions(interface, wanted, "    ");
    if interface.class.is_some() {
        members = format!("    {} {{}}\n\n{members}", constructor(interface));
    }
    format!("class {class} {{\npublic:\n{members}}};\n")
}

fn constructor(interface: &Interface) -> String {
    let is_explicit = interface.constructor.len() == 1 && interface.style == Style::Native;
    let keyword = if is_explicit { "explicit " } else { "" };
    let parameters = parameters(interface, &interface.constructor, &Returns::Nothing);
    in_style(interface, format!("{keyword}{}({parameters})", Cpp.constructor_name(interface)))
}

fn functions(interface: &Interface, wanted: Vec<&Method>, indent: &str) -> String {
    let marker = in_style(interface, "throw std::logic_error(\"Not implemented\");".into());
    stubs(interface, wanted, indent, |method| {
        let mut head = Cpp.signature(interface, method);
        if indent.len() + head.len() + " {".len() > LINE_WIDTH {
            let declared = declarations(interface, &method.parameters, &method.returns);
            let start = head.find('(').map_or(0, |bracket| bracket + 1);
            let lines = declared.join(&format!(",\n{:start$}", ""));
            head = format!("{}{})", &head[..start], in_style(interface, lines));
        }
        format!("{head} {{\n    {marker}\n}}\n")
    })
}

/// Practice sites have `using namespace std`.
fn in_style(interface: &Interface, code: String) -> String {
    if interface.style == Style::Site { code.replace("std::", "") } else { code }
}

fn parameters(interface: &Interface, parameters: &[Parameter], returns: &Returns) -> String {
    declarations(interface, parameters, returns).join(", ")
}

fn declarations(interface: &Interface, parameters: &[Parameter], returns: &Returns) -> Vec<String> {
    let is_site = interface.style == Style::Site;
    let declare = |(index, Parameter { name, kind }): (usize, &Parameter)| {
        let (type_name, name) = (type_name(kind), Cpp.parameter_name(name));
        let is_collection = matches!(kind, Type::List(_) | Type::Dict(_));
        if is_collection && (is_site || *returns == Returns::Parameter(index)) {
            format!("{type_name}& {name}")
        } else if !is_site
            && kind.contains(&|it| matches!(it, Type::Str | Type::List(_) | Type::Dict(_)))
        {
            format!("const {type_name}& {name}")
        } else {
            format!("{type_name} {name}")
        }
    };
    parameters.iter().enumerate().map(declare).collect()
}

fn type_name(kind: &Type) -> String {
    match kind {
        Type::Bool | Type::Int | Type::Char => kind.to_string(),
        Type::Long => "long long".into(),
        Type::Float => "double".into(),
        Type::Str => "std::string".into(),
        Type::List(item) => format!("std::vector<{}>", type_name(item)),
        Type::Dict(item) => format!("std::unordered_map<std::string, {}>", type_name(item)),
        Type::Optional(inner) => format!("std::optional<{}>", type_name(inner)),
        Type::ListNode | Type::TreeNode => format!("{kind}*"),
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
        assert_eq!(Cpp.signature(&interface, &interface.methods[0]), "void wait(int default_)");
    }

    #[test]
    fn a_level_brings_its_stubs_and_what_they_need_once() {
        let (interface, source) = (interface(), "class Box {\r\n    void wait(int n) {}\r\n};\r\n");
        assert_eq!(Cpp.missing_stubs(source, &interface, Level(1)), []);
        let text = inserted(source, &Cpp.missing_stubs(source, &interface, Level(2)));
        for part in
            ["#include <unordered_map>\r\n", "public:\r\n    // Level 2\r\n", "struct TreeNode {"]
        {
            assert!(text.contains(part), "{part} is not in {text}");
        }
        assert_eq!(Cpp.missing_stubs(&text, &interface, Level(2)), []);
    }
}
