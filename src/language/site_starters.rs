//! Reads the starter code that practice sites give: its language, class and signatures.

use std::sync::LazyLock;

use anyhow::{Context, Result, bail, ensure};
use regex_lite::{Captures, Regex};

use super::name::Language;
use super::notation::camel_case;
use super::source_scan::Source;
use crate::problem::Type;
use crate::text::motion::is_word;

/// A starter's interface. A type is `None` where the starter does not state it.
#[derive(Clone, Debug)]
pub struct SiteStarter {
    pub language: Language,
    /// `None` for plain functions, even if a class `Solution` holds them.
    pub class: Option<String>,
    pub constructor: Vec<(String, Option<Type>)>,
    pub methods: Vec<SiteMethod>,
    /// Whether the language has no type for 32 bits, so that `int` may mean a wider number.
    pub has_loose_types: bool,
}

#[derive(Clone, Debug)]
pub struct SiteMethod {
    pub name: String,
    pub parameters: Vec<(String, Option<Type>)>,
    pub result: Option<Type>,
    pub returns_nothing: bool,
}

const MAX_LIST_DEPTH: usize = 8;
const CONSTRUCTORS: [&str; 5] = ["__init__", "__construct", "constructor", "Constructor", "new"];
const STATEMENTS: [&str; 7] = ["if", "for", "while", "switch", "catch", "function", "return"];

/// What marks each language. The first that matches decides.
const MARKS: [(Language, &str); 8] = [
    (Language::Python, r"(?m)^\s*def \w+\s*\("),
    (Language::Rust, r"(?m)^\s*(pub )?fn \w+\s*\("),
    (Language::Go, r"(?m)^\s*func "),
    (Language::Php, r"<\?php|function \w+\s*\([^)]*\$|function __construct"),
    (Language::Cpp, r"(?m)^\s*public:"),
    (Language::Java, r"(?m)^\s*public [\w<>\[\], ]+\([^:)]*\)\s*\{"),
    (Language::TypeScript, r"(?m)^[^*/\n]*\)\s*:\s*\w[^\n]*\{"),
    (Language::JavaScript, r"=\s*function\s*\(|function \w+\s*\(|constructor\s*\(|\)\s*=>\s*\{"),
];

/// Whether starter code may begin with this line.
pub fn begins_starter(line: &str) -> bool {
    static START: LazyLock<Option<Regex>> = LazyLock::new(|| {
        Regex::new(concat!(
            r"^((public |pub |export )?(class|struct|impl) \w+[^.]*[:{]\s*\}?\s*(pass)?$|class [A-Z]\w*$",
            r"|type \w+ struct|func [\w(].*\(|(function|def) \w+\s*\(|(var|let|const) \w+ = (function|\(.*=>)",
            r"|/\*|<\?php|(#|//) ?(Definition|This is|Below is|The \w+ API|\w+ is provided)|from [\w.]+ import ",
            r"|import [\w.*]+;?$|#include|package \w+;?$|use std::)",
        ))
        .ok()
    });
    START.as_ref().is_some_and(|start| start.is_match(line.trim()))
}

/// Whether a line that is not indented still belongs to the starter, and not to the page after it.
pub fn continues_starter(line: &str) -> bool {
    let starts = ["{", "}", ")", "*", "/", "#", "@", "public:", "private:", "using ", "\"\"\""];
    begins_starter(line)
        || starts.iter().any(|start| line.starts_with(start))
        || line.trim_end().ends_with(['{', '}', ';'])
}

impl SiteStarter {
    pub fn read(text: &str) -> Result<Self> {
        let mut marked = None;
        for (language, mark) in MARKS {
            if marked.is_none() && Regex::new(mark)?.is_match(&Source::new(text, language).code) {
                marked = Some(language);
            }
        }
        let titles = Language::ALL.map(|language| language.facts().title).join(", ");
        let language = marked.with_context(|| format!("the starter is in none of {titles}"))?;
        // Python may quote a type, and strings are blanked in `code`.
        let quoted_type = Regex::new(r#"(: *|-> *)['"]([\w\[\], |]+)['"]"#)?;
        let code = Source::new(&quoted_type.replace_all(text, "$1 $2 "), language).code;
        let classes = Regex::new(r"\b(?:class|impl|type) (\w+)|\b(\w+)\.prototype\.")?;
        let classes: Vec<_> = (classes.captures_iter(&code))
            .filter_map(|found| found.get(1).or(found.get(2)))
            .collect();
        let is_node = |name: &str| name.ends_with("Node");
        let own = classes.iter().find(|it| it.as_str() == "Solution");
        let class = own.or(classes.iter().find(|it| !is_node(it.as_str()))).map(|it| it.as_str());

        let has_loose_types = matches!(
            language,
            Language::Python | Language::JavaScript | Language::TypeScript | Language::Php
        );
        let (mut constructor, mut methods) = (None, Vec::new());
        let headers: Vec<_> = Regex::new(header_pattern(language))?.captures_iter(&code).collect();
        let span = |index: usize| Some(headers.get(index)?.get(0)?.range());
        for (index, header) in headers.iter().enumerate() {
            let (name, here) = (part(header, "name"), span(index).unwrap_or_default());
            let owner = classes.iter().rfind(|it| it.start() < here.end).map(|it| it.as_str());
            let is_of_another_class = class.is_some() && owner.is_some() && owner != class;
            let is_constructor = CONSTRUCTORS.contains(&name) || Some(name) == class;
            if STATEMENTS.contains(&name)
                || is_of_another_class
                || is_node(name) && name.starts_with(char::is_uppercase) && language != Language::Go
                || (is_constructor && class.is_none())
            {
                continue;
            }
            // Python describes a function after its header, and the others before it.
            let comment = match language {
                Language::Python => here.end..span(index + 1).map_or(text.len(), |it| it.start),
                _ => index.checked_sub(1).and_then(span).map_or(0, |it| it.end)..here.end,
            };
            let comment = text.get(comment).unwrap_or_default();
            let method = read_method(language, header, comment, is_constructor)
                .with_context(|| format!("`{name}`"))?;
            if is_constructor {
                constructor = Some(method.parameters);
            } else if !name.starts_with('_') {
                methods.push(method);
            }
        }
        ensure!(!methods.is_empty(), "the starter declares no function; paste all of it");
        let class = class.filter(|name| *name != "Solution" || constructor.is_some());
        let (class, constructor) = (class.map(String::from), constructor.unwrap_or_default());
        Ok(Self { language, class, constructor, methods, has_loose_types })
    }
}

/// Matches a function's header, with the groups `name`, `parameters` and perhaps `result`.
fn header_pattern(language: Language) -> &'static str {
    match language {
        Language::Python => r"def (?<name>\w+)\s*\((?<parameters>[^)]*)\)\s*(->(?<result>[^:]+))?:",
        Language::Rust => r"fn (?<name>\w+)\s*\((?<parameters>[^)]*)\)\s*(->(?<result>[^{]+))?\{",
        Language::Go => {
            r"func (\([^)]*\)\s*)?(?<name>\w+)\s*\((?<parameters>[^)]*)\)(?<result>[^{]*)\{"
        }
        Language::Java | Language::Cpp => {
            r"(?m)^(?<result>[\w<>\[\],:*& \t]*?)\b(?<name>\w+)\s*\((?<parameters>[^)]*)\)\s*(:[^{;]*)?\{"
        }
        Language::JavaScript | Language::TypeScript | Language::Php => {
            r"(?<name>\w+)(\s*=(\s*function)?)?\s*\((?<parameters>[^()]*)\)\s*(:(?<result>[^{=]+))?(=>\s*)?\{"
        }
    }
}

fn part<'a>(header: &Captures<'a>, name: &str) -> &'a str {
    header.name(name).map_or("", |found| found.as_str().trim())
}

fn read_method(
    language: Language,
    header: &Captures,
    comment: &str,
    is_constructor: bool,
) -> Result<SiteMethod> {
    let in_comment = |pattern: &str| -> Result<String> {
        let found = Regex::new(pattern)?.captures_iter(comment).last();
        let written = found.and_then(|it| it.iter().skip(1).flatten().next());
        Ok(written.map_or("", |it| it.as_str()).into())
    };
    let mut parameters = Vec::<(String, Option<Type>)>::new();
    // Backwards, because Go's `a, b int` gives `a` the type of `b`.
    for declared in split_parameters(part(header, "parameters")).into_iter().rev() {
        let (name, written) = match language {
            Language::Java | Language::Cpp | Language::Php => {
                let start = declared.trim_end_matches(is_word).len();
                (&declared[start..], declared[..start].trim_end_matches(['$', '&', ' ']))
            }
            Language::Go => declared.split_once(' ').unwrap_or((declared, "")),
            _ => declared.split_once(':').unwrap_or((declared, "")),
        };
        let name = name.trim().rsplit(|it| !is_word(it)).next().unwrap_or_default();
        if name == "self" {
            continue;
        }
        ensure!(!name.is_empty(), "`{declared}` cannot be read as a parameter");
        let kind = match (written.trim(), language) {
            ("", Language::Go) => parameters.last().and_then(|next| next.1.clone()),
            ("" | "array", _) => site_type(&in_comment(&format!(
                r"@param +\{{?([^\s}}]+)\}}? +&?\$?{0}\b|:type {0}: *(.+)",
                regex_lite::escape(name)
            ))?)?,
            (written, _) => site_type(written)?,
        };
        parameters.push((site_name(language, name), kind));
    }
    parameters.reverse();
    let written = match part(header, "result") {
        _ if is_constructor => "void".into(),
        "" | "()" if matches!(language, Language::Go | Language::Rust) => "void".into(),
        "" | "array" => in_comment(r"@returns? +\{?([^\s}]+)|:rtype: *(\S+)")?,
        // A named result, as in `(count int)`.
        written
            if language == Language::Go && written.starts_with('(') && !written.contains(',') =>
        {
            let inside = written.trim_matches(['(', ')', ' ']);
            inside.split_once(' ').map_or(inside, |(_, kind)| kind.trim()).into()
        }
        written => written.into(),
    };
    let returns_nothing = ["None", "NULL"].contains(&&*written) || written.ends_with("void");
    let result = if returns_nothing { None } else { site_type(&written)? };
    let name = site_name(language, part(header, "name"));
    Ok(SiteMethod { name, parameters, result, returns_nothing })
}

/// The name that the site uses in most languages, from which this language's name follows.
fn site_name(language: Language, name: &str) -> String {
    match (language, name.split_at_checked(1)) {
        (Language::Rust, _) => camel_case(name),
        (Language::Go, Some((first, rest))) => first.to_lowercase() + rest,
        _ => name.into(),
    }
}

/// Splits at the commas outside brackets, and drops default values.
fn split_parameters(list: &str) -> Vec<&str> {
    let mut depth = 0;
    let pieces = list.split(|character| {
        depth += i32::from("[<".contains(character)) - i32::from("]>".contains(character));
        character == ',' && depth == 0
    });
    let declared = pieces.map(|piece| piece.split('=').next().unwrap_or(piece).trim());
    declared.filter(|piece| !piece.is_empty()).collect()
}

/// Reads a type as any of the languages writes it. Empty text states none.
fn site_type(written: &str) -> Result<Option<Type>> {
    let (mut depth, mut base) = (written.matches("[]").count(), None);
    for word in written.split(|it| !is_word(it)).filter(|word| !word.is_empty()) {
        let kind = match word.to_lowercase().as_str() {
            "list" | "vector" | "vec" | "array" | "arraylist" => {
                depth += 1;
                continue;
            }
            "public" | "private" | "static" | "final" | "const" | "mut" | "std" | "option"
            | "optional" | "none" | "null" | "box" | "rc" | "refcell" => continue,
            "bool" | "boolean" => Type::Bool,
            "int" | "integer" | "i32" | "int32" | "number" => Type::Int,
            "long" | "i64" | "int64" | "u32" | "uint32" | "uint32_t" => Type::Long,
            "float" | "double" | "f64" | "float64" => Type::Float,
            "char" | "character" | "byte" => Type::Char,
            "str" | "string" => Type::Str,
            "listnode" => Type::ListNode,
            "treenode" => Type::TreeNode,
            other if other.contains("iterator") || other == "nestedinteger" => {
                bail!("problems with iterator arguments, such as `{word}`, are not supported")
            }
            other if other.contains("node") => bail!(
                "problems with graph arguments, such as `{word}`, are not supported; \
                 the nodes that are supported are ListNode and TreeNode"
            ),
            _ => bail!(
                "the type `{word}` is not supported; use numbers, strings, booleans, lists, \
                 ListNode and TreeNode"
            ),
        };
        base.get_or_insert(kind);
    }
    ensure!(depth <= MAX_LIST_DEPTH, "lists nest at most {MAX_LIST_DEPTH} deep");
    Ok(base.map(|base| (0..depth).fold(base, |inner, _| Type::List(inner.into()))))
}
