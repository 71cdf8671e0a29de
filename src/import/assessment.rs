//! AssessmentOS's JSON: one question or just its `config`, a list of them, or a whole assessment.

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Config, Extras, Found, Question, from_json, rich_text};
use crate::language::Mode;
use crate::text::without_bom;

const MAX_QUESTIONS: usize = 500;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct QuestionJson {
    title: String,
    #[serde(default)]
    prompt: String,
    prompt_doc: Option<Value>,
    time_limit_seconds: Option<u32>,
    points: Option<u32>,
    config: Config,
}

/// `title` is for a bare `config`, which has none.
pub fn parse(text: &str, title: &str) -> Result<Found> {
    let mut document: Value =
        serde_json::from_str(without_bom(text)).context("it is not valid JSON")?;
    normalise(&mut document);
    let questions = questions_in(&document);
    ensure!(
        questions.len() <= MAX_QUESTIONS,
        "it has more than {MAX_QUESTIONS} questions; split the file"
    );
    let mut found = Found::default();
    for (index, question) in questions.into_iter().enumerate() {
        let whole;
        let question = if is_bare_config(question) {
            whole = json!({"title": title, "config": question});
            &whole
        } else {
            question
        };
        let label = match question["title"].as_str() {
            Some(title) => format!("question {} ({title})", index + 1),
            None => format!("question {}", index + 1),
        };
        if let Some(kind) =
            question["type"].as_str().filter(|it| !it.trim().eq_ignore_ascii_case("coding"))
        {
            found.skipped.push(format!("{label} is of type `{kind}`, not `coding`"));
            continue;
        }
        let mut draft = read(question).and_then(Question::draft).context(label)?;
        let (name, mut copy) = (draft.name.clone(), 1);
        while found.drafts.iter().any(|other| other.name == draft.name) {
            copy += 1;
            draft.name = format!("{name}_{copy}");
        }
        found.drafts.push(draft);
    }
    ensure!(
        !found.drafts.is_empty(),
        "it holds no coding question; {}",
        found.skipped.first().map_or("one has a `title`, a `prompt` and a `config`", |why| why)
    );
    Ok(found)
}

fn read(question: &Value) -> Result<Question> {
    let QuestionJson { title, prompt, prompt_doc, time_limit_seconds, points, config } =
        from_json(question)?;
    // The plain prompt is the same text, less its formatting.
    let rich = prompt_doc.filter(|it| prompt.trim().is_empty() || rich_text::is_formatted(it));
    let prompt = rich.map_or(prompt, |document| rich_text::markdown(&document));
    let extras = Extras::default();
    Ok(Question { title, prompt, time_limit_seconds, points, usual_mode: Mode::Io, config, extras })
}

pub fn has_questions(document: &Value) -> bool {
    !questions_in(document).is_empty()
}

fn questions_in(value: &Value) -> Vec<&Value> {
    if let Some(items) = value.as_array() {
        return items.iter().flat_map(questions_in).collect();
    }
    // An assessment that lists its questions may list them again by section.
    let inner = (["questions", "question", "sections", "assessment"].into_iter())
        .map(|key| value.get(key).map_or_else(Vec::new, questions_in))
        .find(|questions| !questions.is_empty());
    let is_question =
        value.get("config").is_some() || value.get("type").is_some() || is_bare_config(value);
    inner.unwrap_or_else(|| Vec::from_iter(is_question.then_some(value)))
}

fn is_bare_config(value: &Value) -> bool {
    value.get("language").is_some()
        && ["config", "type", "title"].iter().all(|key| value.get(key).is_none())
}

/// Exports write `null` for a field that was never set, and some write 2000 as `2000.0`.
fn normalise(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|_, field| !field.is_null());
            fields.values_mut().for_each(normalise);
        }
        Value::Array(items) => items.iter_mut().for_each(normalise),
        Value::Number(number) => {
            if let Some(whole) =
                number.to_string().strip_suffix(".0").and_then(|it| it.parse().ok())
            {
                *number = whole;
            }
        }
        _ => {}
    }
}
