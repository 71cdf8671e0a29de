//! The whole attempt on one strip: marks, edit activity, level bands and the playhead.

use ratatui::layout::{Margin, Position, Rect};

use super::actions::{Action, Way};
use super::playhead::Playhead;
use super::signs::{symbol, writer_sign};
use crate::journal::{Author, Event, Millis, clock_time};
use crate::ordering::Order;
use crate::review::{Mark, MarkKind, Replay, Writer};
use crate::text::chart::EIGHTHS;
use crate::ui::Canvas;
use crate::ui::canvas::indented;
use crate::ui::input::Mouse;

/// The columns from one time on the axis to the next.
const TICK_SPACING: usize = 18;

#[derive(Default)]
pub struct Timeline {
    area: Rect,
    /// Inside the border and its margin.
    strip: Rect,
    dragging: bool,
    /// The number of the mark that is shown in each column.
    shown: Vec<Option<usize>>,
}

/// The tape, spread over a number of columns.
#[derive(Clone, Copy)]
struct Scale {
    length: Millis,
    columns: Millis,
}

impl Scale {
    fn new(replay: &Replay, strip: Rect) -> Self {
        Self { length: replay.stamp(replay.last()).tape + 1, columns: strip.width.max(1).into() }
    }

    fn column(self, tape: Millis) -> u16 {
        (tape * self.columns / self.length).min(self.columns - 1) as u16
    }

    /// Where a column starts.
    fn tape(self, column: u16) -> Millis {
        (Millis::from(column) * self.length).div_ceil(self.columns)
    }
}

/// Which of the marks that share a column is shown: the highest.
fn priority(mark: &Mark) -> u8 {
    match &mark.kind {
        MarkKind::Level(_) | MarkKind::Question(_) | MarkKind::Join | MarkKind::Leave => 0,
        MarkKind::Message(_) | MarkKind::Pause | MarkKind::Unpause => 1,
        MarkKind::Note(_) => 7,
        MarkKind::Finish | MarkKind::TimeUp => 6,
        MarkKind::Run(run) if run.purpose.is_submission() => 5,
        MarkKind::Run(_) => 3 + u8::from(mark.is_failure()),
        MarkKind::Paste { .. } | MarkKind::Hint(_) | MarkKind::Compared(..) => 2,
        MarkKind::External { .. }
        | MarkKind::Away(_)
        | MarkKind::Unobserved(_)
        | MarkKind::AddTime(_)
        | MarkKind::Resume => 1,
    }
}

impl Timeline {
    /// Where a click or a drag leads, if it is the timeline's.
    pub fn scrub(&mut self, mouse: Mouse, cell: Position, replay: &Replay) -> Option<Action> {
        let column = cell.x.saturating_sub(self.strip.x);
        match mouse {
            Mouse::Down => self.dragging = self.area.contains(cell),
            Mouse::Drag => {}
            Mouse::Up => self.dragging = false,
            Mouse::Scroll(lines) => {
                let way = if lines < 0 { Way::Back } else { Way::On };
                return self.area.contains(cell).then_some(Action::Edit(way));
            }
        }
        if !self.dragging {
            return None;
        }
        let on_marks = mouse == Mouse::Down && cell.y == self.strip.y;
        let mark = self.shown.get(usize::from(column)).copied().flatten();
        Some(match (mark, column) {
            (Some(mark), _) if on_marks => Action::Mark(mark),
            (_, 0) => Action::Edge(Way::Back),
            _ if column + 1 >= self.strip.width => Action::Edge(Way::On),
            _ => Action::Tape(Scale::new(replay, self.strip).tape(column)),
        })
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, playhead: &Playhead) {
        let (theme, replay) = (canvas.theme.clone(), &*playhead.replay);
        let strip = canvas.pane(area, title(playhead), false).inner(Margin::new(1, 0));
        (self.area, self.strip) = (area, strip);
        if strip.height < 3 || strip.width == 0 {
            return;
        }
        let (scale, row) = (Scale::new(replay, strip), |y| Rect { y, height: 1, ..strip });
        self.draw_marks(canvas, row(strip.y), replay, scale);
        let now = scale.column(playhead.tape);
        let now = if playhead.is_at_end() { strip.width - 1 } else { now };
        draw_activity(canvas, strip.inner(Margin::new(0, 1)), replay, scale, now);
        draw_bands(canvas, row(strip.bottom() - 1), replay, scale);
        canvas.tint(Rect { x: strip.x + now, width: 1, ..strip }, theme.selection);
        draw_axis(canvas, row(strip.bottom()), playhead, scale, now);
    }

    fn draw_marks(&mut self, canvas: &mut Canvas, row: Rect, replay: &Replay, scale: Scale) {
        let (theme, marks) = (canvas.theme.clone(), &replay.marks);
        self.shown = place_marks(replay, scale);
        for (x, shown) in (0..).zip(&self.shown) {
            let foreign = within(&replay.foreign_edits, replay, scale, x).first();
            let writer = foreign.and_then(|&index| replay.edit(index)).map(|edit| edit.2);
            let sign = shown.map(|number| symbol(&marks[number], &theme));
            let sign = sign.unwrap_or(writer_sign(writer.unwrap_or(Writer::Candidate), &theme));
            canvas.text(indented(row, x), &sign.content, sign.style);
        }
    }
}

/// The number of the mark to show in each column. A note moves aside rather than hide a mark.
fn place_marks(replay: &Replay, scale: Scale) -> Vec<Option<usize>> {
    let marks = &replay.marks;
    let mut shown: Vec<Option<usize>> = vec![None; scale.columns as usize];
    let mut by_priority: Vec<_> =
        marks.iter().enumerate().filter(|(_, it)| priority(it) > 0).collect();
    by_priority.order_by_key(|(_, mark)| priority(mark));
    for (number, mark) in by_priority {
        let mut column = usize::from(scale.column(replay.tape_of(mark)));
        if mark.note().is_some() {
            let near = [column, column + 1, column.saturating_sub(1)];
            column = near.into_iter().find(|&x| shown.get(x) == Some(&None)).unwrap_or(column);
        }
        shown[column] = Some(number);
    }
    shown
}

/// The part of a sorted list of indices that falls in a column.
fn within<'a>(indices: &'a [usize], replay: &Replay, scale: Scale, column: u16) -> &'a [usize] {
    let start = |column| indices.partition_point(|&i| replay.stamps[i].tape < scale.tape(column));
    &indices[start(column)..start(column + 1)]
}

/// Heights go by the square root, so that one burst does not flatten the rest.
fn draw_activity(canvas: &mut Canvas, area: Rect, replay: &Replay, scale: Scale, now: u16) {
    let theme = canvas.theme.clone();
    let count = |column| within(&replay.edits, replay, scale, column).len();
    let counts: Vec<_> = (0..area.width).map(count).collect();
    let busiest = counts.iter().copied().fold(1, usize::max) as f64;
    for (column, count) in (0..).zip(counts) {
        let eighths =
            ((count as f64 / busiest).sqrt() * f64::from(area.height * 8)).ceil() as usize;
        let style = if column <= now { theme.function } else { theme.border };
        for (above, row) in area.rows().rev().enumerate() {
            let bar = EIGHTHS[eighths.saturating_sub(above * 8).min(8)];
            canvas.text(indented(row, column), bar, style);
        }
    }
}

fn draw_bands(canvas: &mut Canvas, row: Rect, replay: &Replay, scale: Scale) {
    let theme = canvas.theme.clone();
    let styles = [theme.code, theme.type_name];
    for ((level, from, to), style) in replay.spans().zip(styles.iter().cycle()) {
        let name = replay.end.level_kind().short(level);
        let [start, end] = [from, to].map(|index| replay.stamp(index));
        let rest = indented(row, scale.column(start.tape));
        let room = usize::from(scale.column(end.tape) - scale.column(start.tape));
        let named = format!("{name} {} ", clock_time(end.elapsed - start.elapsed));
        let label = if named.len() + 1 < room { named } else { name };
        canvas.repeat(rest, "━", *style);
        let fits = label.len() < rest.width.into();
        canvas.text(rest, &format!("┣{}", if fits { &label } else { "" }), *style);
    }
}

/// Times along the bottom border. The playhead's own takes the place of any that it would touch.
fn draw_axis(canvas: &mut Canvas, row: Rect, playhead: &Playhead, scale: Scale, now: u16) {
    let (theme, replay, time) =
        (canvas.theme.clone(), &playhead.replay, clock_time(playhead.elapsed()));
    let cells = time.len() as u16 + 2;
    let (label, start) = match row.width - now > cells {
        true => (format!("↑ {time} "), now),
        false => (format!(" {time} ↑"), now.saturating_sub(cells)),
    };
    let ticks = (0..row.width.saturating_sub(cells)).step_by(TICK_SPACING);
    let mut previous = String::new();
    for column in ticks.filter(|column| column.abs_diff(start) > cells) {
        let tape = scale.tape(column);
        let elapsed = replay.elapsed_on_tape(replay.index_at(tape, |stamp| stamp.tape), tape);
        let rest = canvas.text(indented(row, column), "┴", theme.border);
        if clock_time(elapsed) != previous {
            previous = clock_time(elapsed);
            canvas.text(rest, &previous, theme.muted);
        }
    }
    canvas.text(indented(row, start), &label, theme.accent);
}

/// "Edit 12 of 340 · paste by the interviewer".
fn title(playhead: &Playhead) -> String {
    let (replay, edits) = (&playhead.replay, playhead.edits());
    let latest = edits.checked_sub(1).map(|edit| replay.recording.entry(replay.edits[edit]).record);
    let how = latest.and_then(|record| {
        let Event::Edit { cause, .. } = record.event else { return None };
        let how = format!("{cause:?}").to_lowercase();
        Some(match record.author {
            Author::System if Writer::of(record.author, cause) == Writer::Starter => {
                " · a new level's stubs".into()
            }
            Author::System => format!(" · {how}"),
            author => format!(" · {how} by the {author}"),
        })
    });
    format!("Edit {edits} of {}{}", replay.edits.len(), how.unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::attempt::testing::Script;
    use crate::journal::{AttemptId, Note};
    use crate::problem::Level;

    #[test]
    fn a_comment_stands_at_its_moment_and_hides_no_mark() {
        let mut script = Script::new("", None);
        script.insert(0, "a").wait(2).add(Event::Hint { level: Level::FIRST, index: 0 }).wait(8);
        for moment in [Some(2000), Some(6500)] {
            let note = Note { text: "hm".into(), moment, ..Note::default() };
            script.add(Event::Note(note.into()));
        }
        let replay = Replay::new(AttemptId::random(), script.recording(), None).unwrap();
        let shown = place_marks(&replay, Scale::new(&replay, Rect::new(0, 0, 10, 3)));
        assert_eq!(shown[..7], [None, Some(0), Some(1), None, None, None, Some(2)]);
    }
}
