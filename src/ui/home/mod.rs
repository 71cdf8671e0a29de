//! The home screen: what to do next, every exercise, progress and the plan.
//!
//! The first frame is drawn from the coach's cache. What has changed on disk is read afterwards, in
//! the background.

mod actions;
mod advice;
mod charts;
mod draw;
mod filter_picker;
mod groups;
mod importing;
mod list;
mod navigate;
mod perform;
mod plan_page;
mod preview;
mod recent;
mod rows;
mod welcome;

use std::rc::Rc;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use self::actions::{Action, TABLE, Tab};
use self::advice::{Advice, Refresh};
use self::importing::Listening;
use self::list::ExerciseList;
use self::preview::Preview;
use self::recent::RecentAttempts;
use self::welcome::Welcome;
use super::commands::Keymap;
use super::input::Input;
use super::layers::{Layers, Toast};
use super::page::Page;
use super::{Canvas, Flow, Screen, Services, Viewer};
use crate::coach::{FIRST_STEPS, Sources};
use crate::config::Config;
use crate::exercise::Workspace;
use crate::language::Language;
use crate::text::plural;

/// How long the frame after an attempt waits for that attempt to be read.
const WAIT_AFTER_ATTEMPT: Duration = Duration::from_millis(150);
/// The screen is drawn at least this often, so that its times and its date stay true.
const TICK: Duration = Duration::from_secs(60);

pub struct Home {
    services: Rc<Services>,
    sources: Sources,
    advice: Advice,
    refresh: Refresh,
    /// Whether the disk is to be read once the next frame is out.
    is_refresh_due: bool,
    /// The language that was chosen on this screen, which prevails over that of past attempts.
    chosen_language: Option<Language>,
    /// Whether the screen above is an attempt, after which the recommendation is selected again.
    has_practised: bool,
    tab: Tab,
    welcome: Welcome,
    list: ExerciseList,
    preview: Preview,
    recent: RecentAttempts,
    skills_page: Page,
    plan_page: Page,
    /// What a click does in the header and on the recommendation.
    buttons: Vec<(Rect, Action)>,
    keymap: Keymap<Action>,
    layers: Layers<Action>,
    toast: Toast,
    /// The warnings about the history and the plan that have been given.
    warned: Vec<String>,
    listening: Option<Listening>,
    unimported_paste: String,
}

impl Home {
    pub fn new(services: &Rc<Services>, workspace: Workspace) -> Self {
        let sources = Sources {
            workspace,
            cache: services.cache.clone(),
            time: services.time.clone(),
            language: services.config.language().unwrap_or(Language::Python),
        };
        let cached = sources.cached_coach();
        let mut home = Self {
            services: services.clone(),
            sources,
            advice: Advice::default(),
            refresh: Refresh::default(),
            is_refresh_due: true,
            chosen_language: None,
            has_practised: false,
            tab: Tab::Exercises,
            welcome: Welcome::default(),
            list: ExerciseList::new(),
            preview: Preview::default(),
            recent: RecentAttempts::default(),
            skills_page: Page::default(),
            plan_page: Page::default(),
            buttons: Vec::new(),
            keymap: Keymap::new(TABLE),
            layers: Layers::default(),
            toast: Toast::default(),
            warned: Vec::new(),
            listening: None,
            unimported_paste: String::new(),
        };
        match cached {
            Some(coach) => home.adopt(Advice::of(coach)),
            None => home.start_refresh(),
        }
        home
    }

    fn adopt(&mut self, advice: Advice) {
        self.list.renew(&self.advice.coach, &advice.coach);
        self.recent.renew(&self.advice.coach, &advice.coach);
        self.advice = advice;
        self.skills_page.invalidate();
        self.plan_page.invalidate();
        self.preview.renew();
    }

    fn start_refresh(&mut self) {
        self.refresh = Refresh::start(&self.sources, &self.services.wake);
        self.is_refresh_due = false;
    }

    fn collect_refresh(&mut self, timeout: Duration) {
        if let Some(advice) = self.refresh.finish(timeout).and_then(|it| self.toast.check(it)) {
            self.adopt(advice);
            self.warn_of_damage();
        }
    }

    /// Waits for any refresh that is due or running.
    pub(super) fn await_refresh(&mut self) {
        if self.is_refresh_due {
            self.start_refresh();
        }
        self.collect_refresh(Duration::MAX);
    }

    fn refresh_now(&mut self) {
        self.is_refresh_due = true;
        self.await_refresh();
    }

    fn warn_of_damage(&mut self) {
        let coach = &self.advice.coach;
        let damage = coach.damaged.first().map(|first| match coach.damaged.len() {
            1 => format!("A damaged attempt of {} is skipped. Progress lists it.", first.exercise),
            count => {
                format!("{} are skipped. Progress lists them.", plural(count, "damaged attempt"))
            }
        });
        for warning in damage.into_iter().chain(coach.plan_problem.clone()) {
            if !self.warned.contains(&warning) {
                self.toast.warn(&warning);
                self.warned.push(warning);
            }
        }
    }

    /// Reads the selected exercise's spec unless it is there already, and says whether it did.
    pub(super) fn read_preview(&mut self) -> bool {
        let Some(exercise) = self.exercise_in_list() else { return false };
        self.preview.read(&self.sources, &self.advice.coach.listings()[exercise])
    }

    fn is_welcome(&self) -> bool {
        let is_first_steps = self.advice.next.as_ref().is_some_and(|it| it.exercise == FIRST_STEPS);
        is_first_steps && self.advice.coach.is_new_user()
    }

    /// The selected exercise, which may be the recommended one.
    fn exercise_in_list(&self) -> Option<usize> {
        if self.list.is_on_recommendation() {
            self.advice.next_exercise()
        } else {
            self.list.selected()
        }
    }
}

impl Screen for Home {
    fn handle(&mut self, input: Input, viewer: &mut Viewer) -> Flow {
        if input == Input::Focus(true) {
            self.is_refresh_due |= !self.refresh.is_running();
            self.welcome.forget();
        }
        let quits = self.keymap.asks_for(&input, Action::Quit);
        let action = if self.layers.is_open() && !quits {
            self.layers.handle(&input)
        } else {
            self.navigate(&input)
        };
        let Some(action) = action else { return Flow::Stay };
        let flow = self.perform(action, viewer);
        // The cause may be a change on disk, which the screen should then show.
        self.is_refresh_due |= flow.is_err();
        self.toast.check(flow).unwrap_or(Flow::Stay)
    }

    fn update(&mut self) {
        self.collect_refresh(Duration::ZERO);
        self.welcome.update();
        // Only the first frame is too urgent to wait for a spec.
        if self.list.is_searching() {
            self.read_preview();
        }
        let mut imported = Vec::new();
        while let Some(outcome) = self.listening.as_ref().and_then(Listening::poll) {
            match outcome {
                Ok(one) => imported.push(one),
                Err(error) => self.toast.warn(format!("Not imported: {error:#}")),
            }
        }
        self.select_imported(imported);
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.draw_screen(canvas);
    }

    /// A key changes the whole list, so an echo would only delay that.
    fn echoes(&self) -> bool {
        false
    }

    fn idle(&mut self) -> bool {
        let age = self.services.time.utc().abs_diff(self.advice.coach.now);
        let is_old = self.advice.is_ready && Duration::from_millis(age) >= TICK;
        if self.is_refresh_due || (is_old && !self.refresh.is_running()) {
            self.start_refresh();
        }
        if self.is_welcome() {
            self.welcome.check(self.sources.language, &self.services.wake);
        }
        self.list.prepare_search(&self.advice.coach);
        self.read_preview()
    }

    fn deadline(&self) -> Option<Instant> {
        Some(self.toast.deadline().unwrap_or(Instant::now() + TICK))
    }

    fn uncovered(&mut self) {
        if let Some(language) = Config::load().ok().and_then(|config| config.language()) {
            self.chosen_language = self.chosen_language.map(|_| language);
            self.sources.language = language;
        }
        if std::mem::take(&mut self.has_practised) {
            self.tab = Tab::Exercises;
            self.list.clear(&self.advice.coach);
        }
        self.start_refresh();
        self.collect_refresh(WAIT_AFTER_ATTEMPT);
    }
}
