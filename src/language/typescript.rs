//! TypeScript. swc strips its types, and Node runs what is left.

use anyhow::Result;

use super::calls::{CallsMode, Insertion};
use super::definition::{Definition, Host, HostedProgram, SampleTest, stem};
use super::facts::{Facts, Judge0Language, Sample, UnitTests};
use super::javascript::{
    self, Dialect, JavaScript, SOURCES, TRANSFORM, class_body, is_jest_test, jest_test, marker,
    node, type_name, wrapped,
};
use super::job::{Job, SUPPORT, Step};
use super::name::Framework;
use super::notation::Notation;
use super::tool::Tool;
use crate::problem::{Interface, Level, Method, Parameter, Returns, Style};
use crate::text::without_bom;

pub struct TypeScript;

const BUILD: &str = include_str!("../../assets/runners/node/build.cjs");
/// Makes Judge0's compiler leave types unchecked, as swc does.
const UNCHECKED: &str = "// @ts-nocheck\n";

const FACTS: Facts = Facts {
    title: "TypeScript",
    extensions: &["ts"],
    line_comment: "//",
    indented_blocks: false,
    keywords: javascript::FACTS.keywords,
    tools: &[Tool::Node, Tool::Swc, Tool::TypeScript],
    servers: javascript::FACTS.servers,
    compiled: false,
    start_seconds: 30,
    runtime_mb: 64,
    outermost_frame_first: false,
    entry: "solution.ts",
    program_entry: "solution.ts",
    program: javascript::FACTS.program,
    unit: Some(UnitTests {
        frameworks: &[Framework::Jest],
        framework_mb: 160,
        is_test: is_jest_test,
        test_name: |level| format!("level_{level}.test.ts"),
        folder_marker: None,
        solution: Sample {
            starter: "export function solve(): number {\n  throw new Error(\"Not implemented\");\n}\n",
            solved: "export function solve(): number {\n  return 42;\n}\n",
        },
        sample_call: "solution.solve()",
    }),
    judge0: Judge0Language {
        id: 74,
        file: "script.ts",
        compiler_options: &["--target", "es2019", "-m", "commonjs", "--esModuleInterop"],
        empty_source: "//",
    },
};

impl Definition for TypeScript {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn program(&self, job: &mut Job, host: &dyn Host) -> Result<()> {
        let (sources, runtime) = (host.sources(job, &SOURCES, &[]), host.tool(Tool::Node)?);
        let scripts = [job.support("transform.cjs", TRANSFORM), job.support("build.cjs", BUILD)];
        let (swc, built) = (host.tool(Tool::Swc)?, format!("{SUPPORT}/built"));
        let build =
            Step::new(&[&runtime, &scripts[1], &built]).args(&sources).env("GREENROOM_SWC", &swc);
        let installed = format!("{swc}/package.json");
        job.build = vec![build.makes(&built, sources.iter().chain(&scripts).chain([&installed]))];
        let main = format!("{built}/{}.js", stem(&job.entry));
        job.run = node(job, host)?.args(["--enable-source-maps", &main]);
        Ok(())
    }

    fn test_file(&self, test: &SampleTest) -> String {
        jest_test(&format!("import * as solution from \"../../{}\";", stem(test.entry)), test)
    }

    fn adapt_to_judge0(&self, _job: &Job, program: &mut HostedProgram) {
        program.source.insert_str(0, UNCHECKED);
        for (_, bytes) in program.files.iter_mut().filter(|(path, _)| path.ends_with(".ts")) {
            let text = format!("{UNCHECKED}{}", without_bom(&String::from_utf8_lossy(bytes)));
            *bytes = text.as_bytes().into();
        }
    }
}

const CHECK_TYPES: &str = include_str!("../../assets/drivers/check_types.cjs");

const LIST_NODE: &str = "export class ListNode {
  constructor(
    public val: number = 0,
    public next: ListNode | null = null,
  ) {}
}
";

const TREE_NODE: &str = "export class TreeNode {
  constructor(
    public val: number = 0,
    public left: TreeNode | null = null,
    public right: TreeNode | null = null,
  ) {}
}
";

impl CallsMode for TypeScript {
    fn notation(&self) -> &'static Notation {
        JavaScript.notation()
    }

    fn method_name(&self, interface: &Interface, name: &str) -> String {
        JavaScript.method_name(interface, name)
    }

    fn parameter_name(&self, name: &str) -> String {
        JavaScript.parameter_name(name)
    }

    fn constructor_name(&self, interface: &Interface) -> String {
        JavaScript.constructor_name(interface)
    }

    fn signature(&self, interface: &Interface, method: &Method) -> String {
        let parameters = typed(&method.parameters).join(", ");
        format!("{}({parameters}): {}", head(interface, method), result(method))
    }

    fn starter(&self, interface: &Interface) -> String {
        javascript::starter(self, interface)
    }

    fn missing_stubs(&self, source: &str, interface: &Interface, level: Level) -> Vec<Insertion> {
        javascript::missing_stubs(self, source, interface, level)
    }

    fn driver(
        &self,
        job: &mut Job,
        interface: &Interface,
        host: &dyn Host,
        check_types: bool,
    ) -> Result<()> {
        javascript::run_driver(self, job, interface, host, true)?;
        if check_types {
            let step = type_check(job, interface, host)?;
            job.build.push(step);
        }
        Ok(())
    }
}

impl Dialect for TypeScript {
    fn node_classes(&self) -> [&'static str; 2] {
        [LIST_NODE, TREE_NODE]
    }

    fn parameters(&self, interface: &Interface) -> Vec<String> {
        typed(&interface.constructor)
    }

    fn class(&self, interface: &Interface, name: &str, methods: &[&Method]) -> String {
        let constructor = wrapped(interface, "constructor", &self.parameters(interface), " {}");
        let head = format!("{}class {name}", export(interface));
        class_body(self, interface, &head, &constructor, methods)
    }

    fn stub(&self, interface: &Interface, method: &Method, in_braces: bool) -> String {
        if interface.class.is_some() && !in_braces {
            // The solution made its class from a function, so its methods are on the prototype.
            return JavaScript.stub(interface, method, false);
        }
        let comment = match method.returns {
            Returns::Parameter(index) => {
                let changed = self.parameter_name(&method.parameters[index].name);
                format!("/** Changes `{changed}` in place. */\n")
            }
            Returns::Nothing | Returns::Value(_) => String::new(),
        };
        let export = if in_braces { "" } else { export(interface) };
        let head = format!("{export}{}", head(interface, method));
        let tail = format!(": {} {{", result(method));
        let opening = wrapped(interface, &head, &typed(&method.parameters), &tail);
        format!("{comment}{opening}{}}}\n", marker(interface))
    }
}

fn export(interface: &Interface) -> &'static str {
    if interface.style == Style::Site { "" } else { "export " }
}

/// What comes before a method's parameters.
fn head(interface: &Interface, method: &Method) -> String {
    let name = TypeScript.method_name(interface, &method.name);
    if interface.class.is_some() { name } else { format!("function {name}") }
}

fn typed(parameters: &[Parameter]) -> Vec<String> {
    let write = |parameter: &Parameter| {
        format!("{}: {}", TypeScript.parameter_name(&parameter.name), type_name(&parameter.kind))
    };
    parameters.iter().map(write).collect()
}

fn result(method: &Method) -> String {
    match &method.returns {
        Returns::Value(kind) => type_name(kind),
        Returns::Nothing | Returns::Parameter(_) => "void".into(),
    }
}

/// The step that checks the types of the entry file, and of what it imports.
fn type_check(job: &mut Job, interface: &Interface, host: &dyn Host) -> Result<Step> {
    let (runtime, package) = (host.tool(Tool::Node)?, host.tool(Tool::TypeScript)?);
    let script = job.support("check_types.cjs", CHECK_TYPES);
    let checked = format!("{SUPPORT}/types_checked");
    // Solutions from practice sites are not written for the strict checks.
    let strictness = if interface.style == Style::Site { "loose" } else { "strict" };
    let step = Step::new(&[&runtime, &script, &checked, strictness, &job.entry]);
    let mut inputs = host.sources(job, &SOURCES, &[]);
    inputs.extend([script, format!("{package}/package.json")]);
    Ok(step.env("GREENROOM_TYPESCRIPT", package).makes(&checked, inputs))
}

#[cfg(test)]
mod tests {
    use super::super::source_scan::inserted;
    use super::*;

    #[test]
    fn a_level_goes_at_the_end_of_the_class() {
        let mut interface = Interface::default();
        interface.set_class("Store").unwrap();
        interface.add("size() -> int", Level(1)).unwrap();
        interface.add("fill_gaps(in: list[int | None]) -> in", Level(2)).unwrap();
        let before = TypeScript.starter(&interface.up_to(Level(1)));
        let after = inserted(&before, &TypeScript.missing_stubs(&before, &interface, Level(2)));
        let expected = r#"export class Store {
  constructor() {}

  size(): number {
    throw new Error("Not implemented");
  }

  // Level 2

  /** Changes `in_` in place. */
  fillGaps(in_: (number | null)[]): void {
    throw new Error("Not implemented");
  }
}
"#;
        assert_eq!(after, expected);
        assert!(TypeScript.missing_stubs(&after, &interface, Level(2)).is_empty());
    }
}
