//! The home screen, empty and full, and the debrief and the race that belong with it.

use super::{Fixture, SIZES};
use crate::coach::Plan;
use crate::coach::testing::{DAY, Work};
use crate::exercise::Workspace;
use crate::journal::History;
use crate::review::debrief_tests::eventful_attempt;
use crate::session::Fresh;
use crate::ui::home::Home;
use crate::ui::input::Input;
use crate::ui::{Screen, review};

impl Fixture {
    fn workspace(&self) -> Workspace {
        Workspace::locate(Some(&self.exercise.workspace)).unwrap()
    }

    fn home(&self) -> Home {
        let mut home = Home::new(&self.services, self.workspace());
        home.await_refresh();
        home.read_preview();
        home
    }

    /// Nine days of practice, of which one was missed, and a plan for the last three and more.
    fn with_history() -> Self {
        let fixture = Self::new();
        let (time, solving) = (&fixture.services.time, Work::solving);
        let days = [
            vec![("refund_pairs", solving(1, 24)), ("hanging_mobile", solving(0, 20))],
            vec![("masked_export", Work { hints: 2, ..solving(1, 17) })],
            vec![("parcel_lockers", solving(4, 104))],
            vec![("stream_order", solving(1, 14)), ("food_web", solving(1, 27))],
            vec![],
            vec![("parcel_lockers", solving(4, 78)), ("owlet_feeding", solving(1, 8))],
            vec![("library_holds", Work { exam_minutes: Some(90), ..solving(3, 89) })],
            vec![("parcel_lockers", solving(4, 61))],
            vec![("gear_train", solving(1, 16))],
        ];
        for (number, day) in days.into_iter().enumerate() {
            time.advance(DAY);
            if number == 6 {
                let exercises = Vec::new();
                let plan =
                    Plan { start: time.today(), days: 10, minutes: 60, kind: None, exercises };
                plan.store(&fixture.workspace()).unwrap();
            }
            for (name, work) in day {
                work.script(time.utc()).store(&History::new(&fixture.exercise.workspace, name));
                time.advance(u64::from(work.minutes) * 60);
            }
        }
        fixture
    }
}

#[test]
fn the_home_screen_with_no_history() {
    let mut fixture = Fixture::new();
    let mut home = fixture.home();
    for page in ["home_empty", "progress_empty", "plan_empty"] {
        fixture.snapshot(page, &mut home);
        fixture.press(&mut home, "tab");
    }
}

#[test]
fn the_home_screen_with_a_history() {
    let mut fixture = Fixture::with_history();
    let mut home = fixture.home();
    for page in ["home_full", "progress_full", "plan_full"] {
        fixture.snapshot(page, &mut home);
        fixture.press(&mut home, "tab");
    }
}

#[test]
fn every_page_draws_in_any_window() {
    let mut fixture = Fixture::with_history();
    let mut home = fixture.home();
    for _ in 0..3 {
        for width in [1, 3, 9, 30, 66, 120] {
            for height in [1, 2, 3, 5, 8, 13] {
                assert_eq!(
                    fixture.draw(&mut home, (width, height)).lines().count(),
                    usize::from(height)
                );
            }
        }
        fixture.press(&mut home, "tab");
    }
}

#[test]
fn the_debrief_opens_a_moment() {
    let mut fixture = Fixture::new();
    eventful_attempt(fixture.services.time.utc()).store(&History::of(&fixture.exercise));
    let mut screen = review::open(&fixture.services, fixture.exercise.clone(), None).unwrap();
    fixture.press(&mut *screen, "w");
    fixture.snapshot("debrief", &mut *screen);
    fixture.press(&mut *screen, "enter");
    let text = fixture.draw(&mut *screen, SIZES[0]);
    assert!(text.contains("02:10 / 16:10") && !text.contains("An estimate"), "{text}");
}

#[test]
fn the_header_races_the_best_attempt() {
    let mut fixture = Fixture::new();
    let history = History::of(&fixture.exercise);
    for work in [Work::solving(2, 9), Work::solving(2, 5), Work::solving(1, 1)] {
        work.script(fixture.services.time.utc()).store(&history);
        fixture.services.time.advance(DAY);
    }
    let mut screen = fixture.practise(Some(Fresh::Starter));
    screen.idle();
    let header_shows = |fixture: &Fixture, screen: &mut dyn Screen, text: &str| {
        let shown = (0..3000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            fixture.draw(screen, SIZES[0]).lines().next().unwrap().contains(text)
        });
        assert!(shown, "{}", fixture.draw(screen, SIZES[0]));
    };
    header_shows(&fixture, &mut screen, "your best: L1 at 05:00");
    fixture.press(&mut screen, "ctrl+a");
    let code = "def add(a, b):\n    return a + b\ndef double(a):\n    raise NotImplementedError\n";
    screen.handle(Input::Paste(code.into()), &mut fixture.viewer);
    fixture.services.time.advance(230);
    fixture.press(&mut screen, "f6");
    header_shows(&fixture, &mut screen, "L1 ✓ −01:10");
    header_shows(&fixture, &mut screen, "01:10 ahead of your best");
    fixture.services.time.advance(100);
    header_shows(&fixture, &mut screen, "00:30 behind your best");
}
