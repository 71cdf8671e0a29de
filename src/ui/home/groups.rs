//! The tabs above the list of exercises: all of them, each kind, and the user's own.

use clap::ValueEnum;
use ratatui::layout::{Position, Rect};

use crate::coach::Coach;
use crate::exercise::{Kind, Listing};
use crate::text::width;
use crate::ui::Canvas;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Group {
    #[default]
    All,
    Kind(Kind),
    Own,
}

impl Group {
    pub fn holds(self, listing: &Listing) -> bool {
        match self {
            Self::All => true,
            Self::Kind(kind) => listing.kind == kind,
            Self::Own => !listing.bundled,
        }
    }

    fn title(self) -> &'static str {
        match self {
            Self::All => "All",
            Self::Kind(Kind::Mock) => "Mocks",
            Self::Kind(Kind::Problem) => "Problems",
            Self::Kind(Kind::Set) => "Sets",
            Self::Kind(Kind::Debug) => "Debug",
            Self::Kind(Kind::Drill) => "Drills",
            Self::Own => "Yours",
        }
    }
}

struct Tally {
    group: Group,
    solved: usize,
    all: usize,
    /// Where it was last drawn.
    area: Rect,
}

#[derive(Default)]
pub struct Groups {
    pub chosen: Group,
    /// The groups that hold anything.
    tallies: Vec<Tally>,
}

impl Groups {
    pub fn count(&mut self, coach: &Coach) {
        let kinds = Kind::value_variants().iter().map(|&kind| Group::Kind(kind));
        let tally = |group: Group| {
            let (solved, all) = coach.count_solved(|listing| group.holds(listing));
            Tally { group, solved, all, area: Rect::ZERO }
        };
        let groups = [Group::All].into_iter().chain(kinds).chain([Group::Own]);
        self.tallies = groups.map(tally).filter(|tally| tally.all > 0).collect();
        if self.place().is_none() {
            self.chosen = Group::All;
        }
    }

    fn place(&self) -> Option<usize> {
        self.tallies.iter().position(|tally| tally.group == self.chosen)
    }

    pub fn step(&mut self, step: isize) {
        if let Some(place) = self.place() {
            let next = (place as isize + step).rem_euclid(self.tallies.len() as isize);
            self.chosen = self.tallies[next as usize].group;
        }
    }

    pub fn at(&self, cell: Position) -> Option<Group> {
        self.tallies.iter().find(|tally| tally.area.contains(cell)).map(|tally| tally.group)
    }

    /// Writes over a border. Where not all fit, only the chosen group has its figures.
    pub fn draw(&mut self, canvas: &mut Canvas, mut row: Rect) {
        let (theme, chosen) = (canvas.theme.clone(), self.chosen);
        let full = |it: &Tally| format!("{} {}/{}", it.group.title(), it.solved, it.all);
        let needed: usize = self.tallies.iter().map(|tally| width(&full(tally)) + 3).sum();
        let fits = needed <= row.width.into();
        for (place, tally) in self.tallies.iter_mut().enumerate() {
            let is_chosen = tally.group == chosen;
            let text = if fits || is_chosen { full(tally) } else { tally.group.title().into() };
            row = canvas.text(row, if place == 0 { " " } else { "· " }, theme.muted);
            tally.area = Rect { width: (width(&text) as u16).min(row.width), ..row };
            let style = if is_chosen { theme.accent.underlined() } else { theme.muted };
            row = canvas.text(row, &text, style);
            row = canvas.text(row, " ", theme.muted);
        }
    }
}
