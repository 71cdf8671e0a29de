//! The forms in which an interviewer rates a candidate, and chooses what the candidate gets. The
//! practice screen and the review both use them.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Canvas;
use super::canvas::indented;
use super::field::Field;
use super::input::{Input, KeyCode};
use super::layers::{Choice, Layer, Picker, Step};
use super::page::keep_in_view;
use crate::journal::{Rating, Shared};
use crate::text::truncate;

const WIDTH: u16 = 78;
/// A criterion takes a row for its name, one for its score, one for the remark, and a gap.
const ROWS_EACH: usize = 4;
const ADVICE_FOR_SCORE: &str = "1–4 score · ↑↓ move · Esc done";
const ADVICE_FOR_REMARK: &str = "Type a remark · ↑↓ move · Esc done";

pub struct RubricForm<A> {
    original: Vec<Rating>,
    lines: Vec<(Rating, Field)>,
    /// Each criterion has two stops: its score, and then its remark.
    stop: usize,
    top: usize,
    save: fn(Vec<Rating>) -> A,
}

impl<A> RubricForm<A> {
    pub fn new(ratings: &[Rating], save: fn(Vec<Rating>) -> A) -> Self {
        let line = |rating: &Rating| {
            let mut remark = Field::new("");
            remark.handle(&Input::Paste(rating.remark.clone()));
            (rating.clone(), remark)
        };
        Self {
            original: ratings.into(),
            lines: ratings.iter().map(line).collect(),
            stop: 0,
            top: 0,
            save,
        }
    }
}

impl<A> Layer<A> for RubricForm<A> {
    fn handle(&mut self, input: &Input) -> Step<A> {
        let (stops, best) = (self.lines.len() * 2, Rating::SCALE.len() as u8);
        let Some((rating, remark)) = self.lines.get_mut(self.stop / 2) else { return Step::Close };
        let code = if let Input::Key(key) = input { key.bare() } else { None };
        match code {
            Some(KeyCode::Enter) if self.stop + 1 == stops => {
                return self.cancelled().map_or(Step::Close, Step::Choose);
            }
            Some(KeyCode::Down | KeyCode::Tab | KeyCode::Enter) => {
                self.stop = (self.stop + 1) % stops
            }
            Some(KeyCode::Up) => self.stop = (self.stop + stops - 1) % stops,
            _ if self.stop % 2 == 1 => drop(remark.handle(input)),
            Some(KeyCode::Char(digit @ '1'..='4')) => {
                rating.score = Some(digit as u8 - b'0');
                self.stop += 1;
            }
            Some(KeyCode::Right) => {
                rating.score = Some(rating.score.map_or(1, |it| best.min(it.saturating_add(1))))
            }
            Some(KeyCode::Left) => {
                rating.score = rating.score.filter(|it| *it > 1).map(|it| it - 1)
            }
            Some(KeyCode::Char('0') | KeyCode::Backspace | KeyCode::Delete) => rating.score = None,
            _ => {}
        }
        Step::Stay
    }

    /// Closing it in any way keeps what was filled in.
    fn cancelled(&mut self) -> Option<A> {
        let filled = |(rating, remark): &(Rating, Field)| Rating {
            remark: remark.value().trim().into(),
            ..rating.clone()
        };
        let ratings: Vec<_> = self.lines.iter().map(filled).collect();
        (ratings != self.original).then(|| (self.save)(ratings))
    }

    fn has_draft(&self) -> bool {
        true
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let theme = canvas.theme.clone();
        let inside = canvas.popup(WIDTH, (self.lines.len() * ROWS_EACH + 1) as u16, "Rubric");
        let fitting = ((usize::from(inside.height) + 1) / ROWS_EACH).max(1);
        self.top = keep_in_view(self.top, self.stop / 2, fitting);
        let mut rows = inside.rows();
        for (index, (rating, remark)) in
            self.lines.iter_mut().enumerate().skip(self.top).take(fitting)
        {
            let [name_row, score_row, remark_row, _] =
                [(); ROWS_EACH].map(|()| rows.next().unwrap_or_default());
            let rest = canvas.text(name_row, &rating.criterion, Style::new().bold());
            canvas.text(indented(rest, 2), &rating.guidance, theme.muted);
            let pointer = |stop: usize| if self.stop == index * 2 + stop { "▸ " } else { "  " };
            let step = |(word, score): (&str, u8)| match rating.score == Some(score) {
                true => Span::styled(format!("● {score} {word}   "), theme.accent),
                false => Span::styled(format!("○ {score} {word}   "), theme.muted),
            };
            let rest = canvas.text(score_row, pointer(0), theme.accent);
            canvas.line(rest, &Rating::SCALE.into_iter().zip(1..).map(step).collect());
            let rest = canvas.text(remark_row, pointer(1), theme.accent);
            let (is_focused, text) = (self.stop == index * 2 + 1, remark.value());
            if is_focused || text.is_empty() {
                remark.draw(canvas, rest, "A remark", is_focused);
            } else {
                canvas.text(rest, &truncate(&text, rest.width.into()), Style::new());
            }
        }
        canvas.scrollbar(
            inside,
            inside.right() + 1,
            self.top * ROWS_EACH,
            self.lines.len() * ROWS_EACH - 1,
        );
        canvas.label(
            Rect { y: inside.bottom(), height: 1, ..inside },
            Line::styled(
                if self.stop % 2 == 1 { ADVICE_FOR_REMARK } else { ADVICE_FOR_SCORE },
                theme.muted,
            ),
        );
    }
}

/// Each choice turns one thing on or off, and answers with its row. Only what a bundle can hold is
/// offered unless the candidate `is_connected`.
pub fn sharing_picker<A: Clone>(
    shared: Shared,
    is_connected: bool,
    share: fn(Shared, usize) -> A,
) -> Picker<A> {
    type Switch = fn(&mut Shared) -> &mut bool;
    let switches: [(&str, &str, Switch); 5] = [
        ("The rubric", "also in their bundle", |it| &mut it.rubric),
        ("My notes", "also in their bundle", |it| &mut it.notes),
        ("The scorecard", "", |it| &mut it.scorecard),
        ("The reference solution", "on screen only", |it| &mut it.reference),
        ("The failing hidden cases", "on screen only", |it| &mut it.hidden_failures),
    ];
    let choice = |(row, (label, detail, switch)): (usize, (&str, &str, Switch))| {
        let mut changed = shared;
        *switch(&mut changed) ^= true;
        let mark = if *switch(&mut changed) { "[ ]" } else { "[x]" };
        Choice::new(
            format!("{mark} {label}"),
            if is_connected { detail } else { "" },
            share(changed, row),
        )
    };
    let offered = switches.into_iter().take(if is_connected { 5 } else { 2 });
    Picker::new("What the candidate gets at the end", offered.enumerate().map(choice).collect())
        .with_boxes()
}
