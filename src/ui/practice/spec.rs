//! The reading pane: the spec with its hints and, for those who may see them, private pages.

use std::sync::Arc;

use anyhow::Result;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::text::{Line, Span};

use super::SharedSession;
use super::actions::Action;
use super::layout::Tab;
use crate::exercise::{Spec, SpecLevel};
use crate::journal::clock_time;
use crate::problem::Level;
use crate::review::feedback::note_list;
use crate::session::{Right, SeatId, Session};
use crate::text::{escape_markdown, fence_for};
use crate::ui::canvas::line_width;
use crate::ui::commands::Keymap;
use crate::ui::page::Page;
use crate::ui::theme::Theme;
use crate::ui::{Canvas, markdown};

/// Whose pane it is, and their keys.
pub type Reader<'a> = (SeatId, &'a Keymap<Action>);

const NO_QUESTION: &str =
    "The interviewer writes the question here. A run shows what the program prints.";
const TABS: [Tab; 5] = [Tab::Spec, Tab::Guide, Tab::Reference, Tab::Notes, Tab::Messages];

/// What the page's text depends on.
#[derive(PartialEq)]
struct Contents {
    spec: Arc<Spec>,
    open_levels: Level,
    candidates_levels: Level,
    only_question: Option<Level>,
    hints: usize,
    notes: usize,
    may_read_reference: bool,
    /// The private pages are about the current question.
    level: Level,
    colours: bool,
    height: u16,
}

#[derive(Default)]
pub struct SpecPane {
    tab: Tab,
    pages: [Page<Contents>; TABS.len()],
    /// Each open level's number and first line.
    starts: Vec<(Level, usize)>,
    /// The level to scroll to, once the page is laid out.
    wanted: Option<Level>,
    width: u16,
    tabs: Vec<(Rect, Tab)>,
}

impl SpecPane {
    /// The page, to be scrolled from wherever it is.
    pub fn page(&mut self) -> &mut Page<impl PartialEq> {
        self.wanted = None;
        &mut self.pages[self.tab as usize]
    }

    pub fn show(&mut self, tab: Tab, session: &Session, reader: Reader) -> Result<()> {
        private_page(tab, session, reader)?;
        self.tab = if self.tab == tab { Tab::Spec } else { tab };
        Ok(())
    }

    pub fn tab_at(&self, cell: Position) -> Option<Tab> {
        self.tabs.iter().find(|(area, _)| area.contains(cell)).map(|(_, tab)| *tab)
    }

    pub fn go_to(&mut self, level: Level) {
        (self.tab, self.wanted) = (Tab::Spec, Some(level));
        self.pages[0].top = start_of(&self.starts, level);
    }

    /// The level at the top of the pane; none in the introduction.
    pub fn level(&self) -> Level {
        let reached = self.starts.iter().rfind(|(_, start)| *start <= self.pages[0].top);
        self.wanted.unwrap_or(reached.map_or(Level::NONE, |(level, _)| *level))
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        shared: &SharedSession,
        reader @ (seat, _): Reader,
        focused: bool,
    ) {
        let (session, theme) = (&shared.session, canvas.theme.clone());
        // A folded pane keeps its width, so that it opens where it was left.
        let inside = Rect {
            y: area.y + 1,
            height: area.height.saturating_sub(2),
            ..area.inner(Margin::new(2, 0))
        };
        let open_levels = session.visibility(seat).open_levels();
        let only_question = only_question(session, seat);
        let contents = Contents {
            spec: session.spec().clone(),
            open_levels,
            candidates_levels: session.candidate_visibility().open_levels(),
            only_question,
            hints: session.attempt().hints.values().sum(),
            notes: session.attempt().notes.len() + session.attempt().interview.messages.len(),
            may_read_reference: session.visibility(seat).reference().is_ok(),
            level: session.level(),
            colours: shared.settled,
            height: inside.height,
        };
        // A new width rewraps the text. What was being read in a level stays at the top.
        let (reading, old_width) = (self.level(), std::mem::replace(&mut self.width, inside.width));
        let into_level = self.pages[0].top.saturating_sub(start_of(&self.starts, reading));
        let (tab, starts) = (self.tab, &mut self.starts);
        let page = &mut self.pages[tab as usize];
        page.lay_out(contents, inside.width, &theme, |width| {
            let render = |text: &str| markdown::render(text, width, &theme, shared.settled);
            if tab != Tab::Spec {
                return render(
                    &private_page(tab, session, reader).unwrap_or_else(|error| error.to_string()),
                );
            }
            starts.clear();
            if let Some(level) = only_question.and_then(|it| it.pick(&session.spec().levels)) {
                starts.push((level.number, 0));
                let intro = if level.number == Level::FIRST { &*session.spec().intro } else { "" };
                return render(&format!("{intro}\n\n{}", section(session, level, open_levels)));
            }
            let mut lines = render(&introduction(session));
            for level in &session.spec().levels {
                lines.push(Line::default());
                if level.number <= open_levels {
                    starts.push((level.number, lines.len()));
                }
                lines.extend(render(&section(session, level, open_levels)));
            }
            // Room to bring the last open level to the top.
            let last = start_of(starts, open_levels);
            lines.resize(lines.len().max(last + usize::from(inside.height)), Line::default());
            lines
        });
        if tab == Tab::Spec
            && let Some(level) = self.wanted.take()
        {
            page.top = start_of(starts, level);
        } else if tab == Tab::Spec && old_width != inside.width {
            let next = starts
                .iter()
                .find(|(level, _)| *level > reading)
                .map_or(usize::MAX, |(_, start)| start - 1);
            let scaled = into_level * usize::from(old_width) / usize::from(inside.width.max(1));
            page.top = (start_of(starts, reading) + scaled).min(next);
        }
        let title = self.title(area, session, seat, &theme);
        canvas.pane(area, title, focused);
        self.pages[tab as usize].draw(canvas, inside, area.right() - 1);
    }

    fn title(
        &mut self,
        area: Rect,
        session: &Session,
        seat: SeatId,
        theme: &Theme,
    ) -> Line<'static> {
        self.tabs.clear();
        if !session.seat(seat).role.may(Right::Advise) && self.tab == Tab::Spec {
            let level = session.spec().levels.iter().find(|level| level.number == self.level());
            return level.map_or("Spec".into(), |level| heading(session, level)).into();
        }
        let mut title = Line::default();
        for tab in TABS.into_iter().filter(|&tab| {
            let is_empty = tab == Tab::Messages && session.attempt().interview.messages.is_empty();
            (session.seat(seat).role.may(Right::Advise) && !is_empty)
                || [Tab::Spec, self.tab].contains(&tab)
        }) {
            let name = format!("{tab:?}");
            let style =
                if tab == self.tab { theme.accent.underlined() } else { theme.muted.not_bold() };
            self.tabs.push((
                Rect::new(area.x + 2 + line_width(&title), area.y, name.len() as u16, 1),
                tab,
            ));
            title.extend([Span::styled(name, style), Span::raw(" ")]);
        }
        title.spans.pop();
        title
    }
}

/// The first line of `level`, or of the nearest level before it.
fn start_of(starts: &[(Level, usize)], level: Level) -> usize {
    starts.iter().rfind(|(number, _)| *number <= level).map_or(0, |(_, start)| *start)
}

/// In a set, whoever is not an interviewer reads just the question that they are working on.
fn only_question(session: &Session, seat: SeatId) -> Option<Level> {
    let reads_all = session.visibility(seat).interviewer_pages().is_ok();
    (session.exercise().is_set() && !reads_all).then(|| session.level())
}

fn heading(session: &Session, level: &SpecLevel) -> String {
    let name = session.exercise().level_kind().title(level.number);
    if level.title.is_empty() { name } else { format!("{name} · {}", level.title) }
}

fn introduction(session: &Session) -> String {
    let Spec { title, intro, levels } = &**session.spec();
    let hints = if levels.is_empty() { hints(session, Level::FIRST) } else { String::new() };
    let blank = intro.trim().is_empty() && levels.is_empty();
    let intro = if blank && session.part().manifest.pad {
        NO_QUESTION
    } else if blank {
        "There is no spec yet. Write one in the exercise's `README.md`."
    } else {
        intro
    };
    format!("# {title}\n\n{hints}{intro}")
}

fn section(session: &Session, level: &SpecLevel, open_levels: Level) -> String {
    if level.number > open_levels {
        return format!("*{} (locked)*", heading(session, level));
    }
    let is_hidden = session.candidate_visibility().level(level.number).is_err();
    let notice = if is_hidden { "*The candidate cannot see this yet.*\n\n" } else { "" };
    let (heading, hints) = (heading(session, level), hints(session, level.number));
    let is_blank_pad =
        session.exercise().part(level.number).manifest.pad && level.body.trim().is_empty();
    let body = if is_blank_pad { NO_QUESTION } else { &level.body };
    format!("## {heading}\n\n{notice}{hints}{body}")
}

fn hints(session: &Session, level: Level) -> String {
    let quote = |(hint, number): (String, usize)| {
        format!("> **Hint {number}.** {}\n\n", hint.replace('\n', "\n> "))
    };
    let messages = session.attempt().interview.messages.iter().map(|(.., message)| message);
    let written = messages.filter(|it| it.hint == Some(level)).map(|it| it.text.clone());
    session.hints(level).into_iter().chain(written).zip(1..).map(quote).collect()
}

/// A page in Markdown, or why the person in `seat` may not see it.
fn private_page(tab: Tab, session: &Session, (seat, keymap): Reader) -> Result<String> {
    let text: String = match tab {
        Tab::Spec => return Ok(String::new()),
        Tab::Guide => session.guide(seat)?,
        Tab::Reference => {
            let file = |(path, code): (String, String)| {
                let fence = fence_for(&code, 3);
                format!(
                    "### `{path}`\n\n{fence}{}\n{code}\n{fence}\n\n",
                    path.rsplit('.').next().unwrap_or_default()
                )
            };
            let code: String = session.reference(seat)?.into_iter().map(file).collect();
            format!("{}\n\n{code}", session.part().explanation().unwrap_or_default())
        }
        Tab::Notes if session.notes(seat)?.is_empty() => format!(
            "No notes yet. {} writes one.",
            keymap.way_to(&Action::AskNote, &Action::PALETTE)
        ),
        Tab::Notes => note_list(session.attempt()),
        Tab::Messages if session.attempt().interview.messages.is_empty() => {
            return Ok(format!("No messages yet. {} sends one.", keymap.key(&Action::AskMessage)));
        }
        Tab::Messages => {
            let sent =
                session.attempt().interview.messages.iter().map(|(elapsed, author, message)| {
                    format!(
                        "- `{}` **{author}**: {}\n",
                        clock_time(*elapsed),
                        escape_markdown(&message.text)
                    )
                });
            return Ok(sent.collect());
        }
    };
    Ok(if session.is_hosted() && session.visibility(seat).interviewer_pages().is_ok() {
        format!("> Private: only interviewers see this.\n\n{text}")
    } else {
        text
    })
}
