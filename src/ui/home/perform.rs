//! Carries out the home screen's actions.

use anyhow::{Context, Result, ensure};

use super::Home;
use super::actions::{Action, Tab};
use super::filter_picker::filter_picker;
use super::importing::{Listening, import_pasted};
use super::plan_page::{days_picker, kind_picker, minutes_picker};
use super::preview::spec_of;
use super::recent::Row;
use crate::coach::{Plan, Start};
use crate::config::Config;
use crate::exercise::Listing;
use crate::import::Imported;
use crate::journal::{History, Millis};
use crate::language::Language;
use crate::review::{Source, short};
use crate::session::{Fresh, in_chosen_language};
use crate::toolchain;
use crate::ui::language_picker::language_picker;
use crate::ui::layers::{Choice, Pager, Picker};
use crate::ui::page::Page;
use crate::ui::practice::Practice;
use crate::ui::review::Review;
use crate::ui::theme_picker::theme_picker;
use crate::ui::{Flow, Viewer, progress};

const BASICS: &str = "\
Enter starts the recommended exercise. Type to search, with filters such as `kind:mock`, \
`difficulty:easy`, `skill:graphs` and `state:unsolved`. Up and Down choose, and Left and Right turn \
the tabs above the list. Paste a problem page with its starter code to import it.\n\n\
Exercises: `✓` solved, `●` unfinished, `✗` tried. Times: `✓` solved within the budget, `▲` over it, \
`✗` not solved. PageUp and PageDown scroll the skills.";

impl Home {
    pub(super) fn perform(&mut self, action: Action, viewer: &mut Viewer) -> Result<Flow> {
        use Action::{AskDelete, AskPlanKind, Exam, Filters, Open, Preview, Restart, StartNext};
        // What was typed ahead must act on the exercises as they are, and not as they were cached.
        if matches!(
            action,
            Open | StartNext
                | Exam
                | Restart
                | Action::Review
                | Preview
                | Filters
                | AskDelete
                | AskPlanKind
        ) {
            self.await_refresh();
        }
        self.toast.dismiss_refusals();
        let coach = &self.advice.coach;
        match action {
            Open => return self.open(viewer),
            StartNext => return self.start_next(),
            Exam => return self.practise_selected(Some(Fresh::Exam { millis: None })),
            Restart => return self.practise_selected(Some(Fresh::Starter)),
            Action::Review => return self.review(),
            Preview => {
                let listing = self.selected_listing()?;
                self.layers.push(Pager::new(&listing.title, spec_of(&self.sources, listing)));
            }
            Filters => self.layers.push(filter_picker(coach, &self.advice.skills)),
            Action::Filter(filter) => {
                self.tab = Tab::Exercises;
                self.list.add_filter(coach, &filter);
            }
            Action::NextTab(step) => {
                let place = (self.tab as isize + step).rem_euclid(Tab::ALL.len() as isize);
                self.show(Tab::ALL[place as usize]);
            }
            Action::Show(tab) => self.show(tab),
            AskPlanKind => self.layers.push(kind_picker(coach)),
            Action::AskPlanDays(kind) => self.layers.push(days_picker(kind)),
            Action::AskPlanMinutes(kind, days) => self.layers.push(minutes_picker(kind, days)),
            Action::MakePlan { kind, days, minutes } => {
                let start = self.services.time.today();
                let plan = Plan { start, days, minutes, kind, exercises: Vec::new() };
                coach.check_plan(&plan)?;
                plan.store(&self.sources.workspace)?;
                self.refresh_now();
                self.show(Tab::Plan);
            }
            Action::RemovePlan => {
                ensure!(Plan::remove(&self.sources.workspace)?, "There is no plan.");
                self.refresh_now();
                self.toast.say("The plan is removed. Your attempts stay.");
            }
            AskDelete => self.ask_delete()?,
            Action::Delete { exercise, attempt } => {
                let deleted =
                    History::new(self.sources.workspace.root(), &exercise).delete(attempt);
                self.refresh_now();
                deleted?;
                self.toast.say(format!("Deleted attempt {} of {exercise}.", short(attempt)));
            }
            Action::ChooseLanguage => {
                self.layers.push(language_picker(Some(self.sources.language), Action::SetLanguage));
            }
            Action::SetLanguage(language) => self.set_language(language)?,
            Action::ChooseTheme => self.layers.push(theme_picker(&viewer.theme, Action::SetTheme)),
            Action::SetTheme(name) => viewer.use_theme(&name)?,
            Action::Listen if self.listening.take().is_some() => {
                self.toast.say("Stopped listening.")
            }
            Action::Listen => {
                let (workspace, wake) =
                    (self.sources.workspace.clone(), self.services.wake.clone());
                self.listening = Some(Listening::start(workspace, wake)?);
                self.toast.say("Press Competitive Companion's button on a problem or a contest.");
            }
            Action::Palette => self.layers.push(self.keymap.palette(|_| true)),
            Action::Help => {
                let (keys, root) =
                    (self.keymap.help(|_| true, false), self.sources.workspace.root());
                let (levels, root) = (progress::LEGEND, root.display());
                let help = format!(
                    "{BASICS} Levels: {levels}.\n{keys}\nYour code and history are in `{root}`."
                );
                self.layers.push(Pager::new("Help", help));
            }
            Action::Quit => return Ok(Flow::Quit),
            Action::Nothing => {}
        }
        Ok(Flow::Stay)
    }

    fn show(&mut self, tab: Tab) {
        (self.tab, self.skills_page.top, self.plan_page) = (tab, 0, Page::default());
    }

    fn open(&mut self, viewer: &mut Viewer) -> Result<Flow> {
        match self.tab {
            Tab::Plan if self.advice.today.is_none() => self.perform(Action::AskPlanKind, viewer),
            Tab::Exercises if !self.list.is_on_recommendation() => self.practise_selected(None),
            Tab::Progress if self.recent.selected(&self.advice.coach).is_some() => self.review(),
            Tab::Exercises | Tab::Progress | Tab::Plan => self.start_next(),
        }
    }

    fn selected_listing(&self) -> Result<&Listing> {
        let coach = &self.advice.coach;
        let exercise = match (self.tab, self.recent.selected(coach)) {
            (Tab::Exercises, _) => {
                self.exercise_in_list().context("No exercise matches the filter.")?
            }
            (Tab::Progress, Some(row)) => {
                coach.find(row.exercise()).context("That exercise is gone.")?
            }
            _ => self.advice.next_exercise().with_context(|| self.why_nothing_is_next())?,
        };
        Ok(&coach.listings()[exercise])
    }

    fn practise_selected(&mut self, fresh: Option<Fresh>) -> Result<Flow> {
        self.practise(&self.selected_listing()?.clone(), fresh, self.chosen_language)
    }

    fn start_next(&mut self) -> Result<Flow> {
        let next = self.advice.next.as_ref().zip(self.advice.next_exercise());
        let (next, exercise) = next.with_context(|| self.why_nothing_is_next())?;
        let language = Some(self.sources.language);
        let (fresh, language) = match next.start {
            Start::Resume => (None, None),
            Start::Open => (None, language),
            Start::Restart => (Some(Fresh::Starter), language),
            Start::Exam => {
                (Some(Fresh::Exam { millis: Some(Millis::from(next.minutes) * 60_000) }), language)
            }
        };
        self.practise(&self.advice.coach.listings()[exercise].clone(), fresh, language)
    }

    /// The home screen stays beneath the practice screen, so that it goes on listening.
    fn practise(
        &mut self,
        listing: &Listing,
        fresh: Option<Fresh>,
        language: Option<Language>,
    ) -> Result<Flow> {
        let language = language.filter(|language| listing.languages.contains(language));
        let exercise = in_chosen_language(self.sources.workspace.open(&listing.name)?, language)?;
        let practice = Practice::open(&self.services, exercise, fresh, None)?;
        self.has_practised = true;
        Ok(Flow::Push(Box::new(practice)))
    }

    fn review(&self) -> Result<Flow> {
        let (name, attempt) = match self.recent.selected(&self.advice.coach) {
            Some(row) if self.tab == Tab::Progress => (row.exercise(), Some(row.id().to_string())),
            _ => (self.selected_listing()?.name.as_str(), None),
        };
        let source = Source::locate(&self.sources.workspace, name)?;
        let replay = source.replay_to_review(attempt.as_deref())?;
        Ok(Flow::Push(Box::new(Review::new(&self.services, source, replay, None))))
    }

    /// The first choice is no, so that a stray Enter deletes nothing.
    fn ask_delete(&mut self) -> Result<()> {
        let coach = &self.advice.coach;
        let row = match self.tab {
            Tab::Progress => self.recent.selected(coach),
            Tab::Exercises | Tab::Plan => {
                let exercise = coach.find(&self.selected_listing()?.name);
                exercise.and_then(|it| coach.attempts_of(it).next_back()).map(Row::Intact)
            }
        };
        let row = row.context("There is no attempt to delete.")?;
        let delete = Action::Delete { exercise: row.exercise().into(), attempt: row.id() };
        let choices = vec![
            Choice::new("Keep it", row.outcome(), Action::Nothing),
            Choice::new("Delete its recording for good", "your files stay", delete),
        ];
        let title = format!("Delete attempt {} of {}?", short(row.id()), row.exercise());
        self.layers.push(Picker::new(title, choices));
        Ok(())
    }

    fn set_language(&mut self, language: Language) -> Result<()> {
        (self.chosen_language, self.sources.language) = (Some(language), language);
        self.start_refresh();
        // The welcome says what is missing itself.
        if !self.is_welcome() {
            toolchain::missing_tool(language).into_iter().for_each(|it| self.toast.warn(it));
        }
        Config::remember_language(language)
    }

    /// A site's statement and its starter are copied one after the other, so a paste that cannot be
    /// imported is kept, and tried again in front of the next.
    pub(super) fn import(&mut self, pasted: &str) {
        let import = |text: &str| import_pasted(&self.sources.workspace, text);
        let both = format!("{}\n{pasted}", std::mem::take(&mut self.unimported_paste));
        match import(pasted).or_else(|error| import(&both).map_err(|_| error)) {
            Ok(all) => {
                self.toast.dismiss();
                self.select_imported(all);
            }
            Err(error) => {
                self.unimported_paste = pasted.into();
                self.toast.warn(format!("{error:#}").replace("\n  ", " · "));
            }
        }
    }

    /// Says what came, and selects the last of it.
    pub(super) fn select_imported(&mut self, all: Vec<Imported>) {
        let Some(last) = all.last() else { return };
        self.refresh_now();
        self.tab = Tab::Exercises;
        self.list.clear(&self.advice.coach);
        self.list.select(&self.advice.coach, &last.exercise.name);
        let names = |is_new| {
            let names = all.iter().filter(|it| it.is_new == is_new).map(|it| &*it.exercise.name);
            Vec::from_iter(names).join(", ")
        };
        let outcome = match names(true) {
            new if new.is_empty() => format!("{} is there already.", names(false)),
            new => format!("Imported {new}."),
        };
        match Vec::from_iter(all.iter().flat_map(|imported| imported.notes.clone()))[..] {
            [] => self.toast.say(outcome),
            ref notes => self.toast.warn(format!("{outcome} Note: {}.", notes.join(". Also, "))),
        }
    }
}
