//! An interviewer's rubric and notes, in Markdown.

use crate::attempt::Attempt;
use crate::journal::{Rating, clock_time};
use crate::text::escape_markdown;

/// Nothing if no line is filled in.
pub fn rubric_section(ratings: &[Rating]) -> String {
    let item = |rating: &Rating| {
        let score = rating.score_text().unwrap_or("not scored".into());
        let [criterion, remark] = [&rating.criterion, &rating.remark].map(|it| escape_markdown(it));
        format!("- **{criterion}**: {score}. {remark}").trim_end().to_owned() + "\n"
    };
    let items: String = ratings.iter().filter(|it| it.is_filled()).map(item).collect();
    if items.is_empty() { items } else { format!("\n### Rubric\n\n{items}") }
}

/// Every note, private or not.
pub fn note_list(attempt: &Attempt) -> String {
    let mut list = String::new();
    for note in attempt.notes.iter() {
        list += &format!("- `{}` {}\n", clock_time(note.elapsed), escape_markdown(&note.what.text));
    }
    list
}
