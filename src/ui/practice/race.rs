//! The race against the user's best attempt, as the header shows it.

use ratatui::text::Span;

use crate::coach::Race;
use crate::journal::{AttemptId, History, clock_time};
use crate::problem::Level;
use crate::session::Session;
use crate::system::{Task, TaskUpdate, Wake};
use crate::ui::theme::Theme;

/// Finds the best attempt in the background, anew for each attempt of the session.
#[derive(Default)]
pub struct Rival {
    is_hidden: bool,
    attempt: Option<AttemptId>,
    search: Option<Task<Option<Race>>>,
    race: Option<Race>,
}

impl Rival {
    pub fn new(is_shown: bool) -> Self {
        Self { is_hidden: !is_shown, ..Self::default() }
    }

    /// Shows or hides the race, and says which.
    pub fn toggle(&mut self) -> &'static str {
        self.is_hidden ^= true;
        match self.is_hidden {
            true => "The race is off.",
            false => "The race is on. It shows if an earlier attempt passed a level.",
        }
    }

    pub fn update(&mut self, session: &Session, wake: &Wake) {
        let id = session.attempt_id();
        // In an interview, the earlier attempts are not the candidate's.
        if !self.is_hidden && !session.is_hosted() && self.attempt.replace(id) != Some(id) {
            let history = History::of(session.exercise());
            let search = move |_: &dyn Fn(())| Ok(Race::against_best(&history, id));
            self.search = Some(Task::spawn("reading earlier attempts", wake.clone(), search));
            self.race = None;
        }
        if let Some(TaskUpdate::Done(found)) = self.search.as_ref().and_then(Task::poll) {
            (self.search, self.race) = (None, found.unwrap_or_default());
        }
    }

    pub fn race(&self) -> Option<&Race> {
        if self.is_hidden { None } else { self.race.as_ref() }
    }
}

/// "−01:10" beside a level that passed sooner than in the best attempt, and "+" if later.
pub fn split(race: &Race, session: &Session, level: Level, theme: &Theme) -> Option<Span<'static>> {
    // A set's questions pass in any order.
    if session.exercise().is_set() {
        return None;
    }
    let lead = race.lead(session.attempt(), level)?;
    let (sign, style) = if lead >= 0 { ('−', theme.pass) } else { ('+', theme.warning) };
    Some(Span::styled(format!(" {sign}{}", clock_time(lead.unsigned_abs())), style))
}

/// How the race stands now, in long words and in short ones.
pub fn standing(race: &Race, session: &Session, theme: &Theme) -> Option<[Span<'static>; 2]> {
    let attempt = session.attempt();
    let level = attempt.submitted.next();
    let target = if level <= session.levels() { race.target(level) } else { None };
    let lead = match (target, race.lead(attempt, attempt.submitted)) {
        (Some(target), _) if session.elapsed() > target => {
            target.checked_signed_diff(session.elapsed())?
        }
        (_, Some(lead)) => lead,
        (target, None) => {
            let time = clock_time(target?);
            let goal =
                if attempt.begin.set { format!("{level} passed") } else { format!("L{level}") };
            let texts = [format!("your best: {goal} at {time}  "), format!("best {time}  ")];
            return Some(texts.map(|text| Span::styled(text, theme.muted)));
        }
    };
    let time = clock_time(lead.unsigned_abs());
    let (short, long, style) = if lead >= 0 {
        ("ahead", "ahead of", theme.pass)
    } else {
        ("behind", "behind", theme.warning)
    };
    let texts = [format!("{time} {long} your best  "), format!("{time} {short}  ")];
    Some(texts.map(|text| Span::styled(text, style)))
}
