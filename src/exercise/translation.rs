//! Shows the signatures, calls and values in a spec or a hint as the candidate's language writes
//! them.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use crate::language::{CallsMode, Language};
use crate::problem::{Call, Interface, Level, Method, Target, Value};
use crate::text::motion::is_word;

/// Nothing in a spec is cut short.
const ROOM: usize = 10_000;

/// Translates `signature` and `calls` blocks, and inline code that is a call, a name or a value.
pub fn translate(markdown: &str, interface: &Interface, language: Language) -> String {
    let markdown = &markdown.replace("\r\n", "\n");
    let translator = Translator { interface, writer: language.calls_mode() };
    let extension = language.facts().extensions[0];
    let (mut translated, mut copied) = (String::new(), 0);
    let mut replace = |span: std::ops::Range<usize>, text: &str| {
        translated += &markdown[copied..span.start];
        translated += text;
        copied = span.end;
    };
    let mut block = None;
    for (event, span) in Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(tag)))
                if ["signature", "calls"].contains(&&*tag) =>
            {
                let start = span.start + markdown[span].find(&*tag).unwrap_or(0);
                replace(start..start + tag.len(), extension);
                block = Some(tag);
            }
            Event::End(TagEnd::CodeBlock) => block = None,
            Event::Text(text) if block.is_some() => {
                let is_signature = block.as_deref() == Some("signature");
                let line = |line: &str| {
                    let new = if is_signature {
                        translator.signature(line)
                    } else {
                        translator.call(line)
                    };
                    new.unwrap_or(line.into()) + "\n"
                };
                replace(span, &text.lines().map(line).collect::<String>());
            }
            Event::Code(code) => {
                if let Some(new) = translator.inline(&code).filter(|new| !new.contains(['`', '|']))
                {
                    replace(span, &format!("`{new}`"));
                }
            }
            _ => {}
        }
    }
    translated + &markdown[copied..]
}

/// The lines of each `calls` block: the spec's worked examples.
pub fn examples(markdown: &str) -> Vec<(u32, String)> {
    let (mut examples, mut inside) = (Vec::new(), false);
    for (event, span) in Parser::new(markdown).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(tag))) if &*tag == "calls" => {
                examples.push((markdown[..span.start].lines().count() as u32 + 1, String::new()));
                inside = true;
            }
            Event::End(TagEnd::CodeBlock) => inside = false,
            Event::Text(text) if inside => {
                examples.iter_mut().last().into_iter().for_each(|it| it.1 += &text)
            }
            _ => {}
        }
    }
    examples
}

struct Translator<'a> {
    interface: &'a Interface,
    writer: &'static dyn CallsMode,
}

impl Translator<'_> {
    fn signature(&self, line: &str) -> Option<String> {
        let Self { interface, writer } = self;
        if line.starts_with("new(") {
            let names = interface.constructor.iter().map(|it| writer.parameter_name(&it.name));
            let names = names.collect::<Vec<_>>().join(", ");
            return Some(format!("{}({names})", writer.constructor_name(interface)));
        }
        Some(writer.signature(interface, &Method::parse(line, Level::FIRST).ok()?))
    }

    fn call(&self, line: &str) -> Option<String> {
        let Self { interface, writer } = self;
        let (call, comment) = Call::parse(line, interface).ok()?;
        let mut text = writer.call_text(interface, &call, ROOM);
        if let Some(expected) = &call.expected {
            text += &format!(" -> {}", writer.result_text(interface, &call, expected, ROOM));
        }
        if let Some(comment) = comment.strip_prefix('#') {
            text += &format!("  {}{comment}", writer.facts().line_comment);
        }
        Some(text)
    }

    fn inline(&self, code: &str) -> Option<String> {
        let Self { interface, writer } = self;
        if let Some(call) = self.call(code) {
            return Some(call);
        }
        if let Ok(value @ (Value::Null | Value::Bool(_) | Value::List(_))) = Value::parse(code) {
            return Some(writer.notation().write(&value, None, ROOM));
        }
        if interface.class.as_ref().is_some_and(|class| code == format!("{class}()")) {
            let new = Call { target: Target::New, arguments: Vec::new(), expected: None, line: 0 };
            return Some(writer.call_text(interface, &new, ROOM).replace("new ", ""));
        }
        // Such as `size`, `busiest_lockers(n)` or `weights[i] < max_weight`. Quoted text is data.
        (!code.contains('"')).then(|| self.with_names(code))
    }

    fn with_names(&self, code: &str) -> String {
        let Self { interface, writer } = self;
        let parameters = interface.methods.iter().flat_map(|method| &method.parameters);
        let parameters = parameters.chain(&interface.constructor);
        let mut translated = String::new();
        for piece in code.split_inclusive(|character| !is_word(character)) {
            let (word, rest) = piece.split_at(piece.trim_end_matches(|it| !is_word(it)).len());
            let is_method = interface.methods.iter().any(|method| method.name == word);
            let is_parameter = parameters.clone().any(|parameter| parameter.name == word);
            translated += &if is_method && (rest == "(" || !is_parameter) {
                writer.method_name(interface, word)
            } else if is_parameter {
                writer.parameter_name(word)
            } else {
                word.into()
            };
            translated += rest;
        }
        translated
    }
}

#[cfg(test)]
#[test]
fn names_values_and_blocks_are_written_as_the_language_has_them() {
    let mut interface = Interface::default();
    interface.add("find_all(item_ids: list[int]) -> str | None", Level::FIRST).unwrap();
    let spec = "`find_all` gives `None` if `item_ids[0]` is not `\"item_ids\"`.\n\n\
        ```calls\nfind_all([1]) -> \"a\" # one\n```\n";
    let expected = "`findAll` gives `nullopt` if `itemIds[0]` is not `\"item_ids\"`.\n\n\
        ```cpp\nfindAll({1}) -> \"a\"  // one\n```\n";
    assert_eq!(translate(spec, &interface, Language::Cpp), expected);
    assert_eq!(translate(&spec.replace('\n', "\r\n"), &interface, Language::Cpp), expected);
}
