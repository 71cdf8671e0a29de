//! Snapshots of whole screens, drawn against a clock that stands still.
//!
//! After a change that is meant, `INSTA_UPDATE=always cargo test ui::tests` rewrites them.

mod home;

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use regex_lite::Regex;

use super::input::Input;
use super::practice::Practice;
use super::theme::Theme;
use super::{Canvas, Screen, Services, Viewer, review};
use crate::assist::plain_launcher;
use crate::config::{Config, Source};
use crate::exercise::{Exercise, Files, Workspace};
use crate::runner::{Options, Runner};
use crate::session::Fresh;
use crate::system::TimeSource;

const SIZES: [(u16, u16); 2] = [(140, 40), (80, 24)];
const STARTER: &str = "def add(a, b):\n    raise NotImplementedError\n";
const SPEC: &str = "# Sums\n\nSmall sums.\n\n## Level 1: Adding\n\nAdd two numbers.\n\n\
    | Call | Result |\n|-|-|\n| `add(1, 2)` | `3` |\n\n## Level 2: Doubling\n\nDouble one.\n";

struct Fixture {
    services: Rc<Services>,
    exercise: Exercise,
    viewer: Viewer,
    _scratch: tempfile::TempDir,
}

impl Fixture {
    fn new() -> Self {
        let test = |call: &str| {
            format!(
                "import unittest\n\nimport solution\n\n\nclass Test(unittest.TestCase):\n    \
                 def test_small(self):\n        self.assertEqual(solution.{call}, 4)\n"
            )
        };
        let files = Files::from([
            ("README.md".into(), SPEC.into()),
            ("solution.py".into(), STARTER.into()),
            ("tests/public/test_level_1.py".into(), test("add(1, 3)")),
            ("tests/public/test_level_2.py".into(), test("double(2)")),
            ("tests/hidden/test_level_1.py".into(), test("add(2, 2)")),
        ]);
        let scratch = tempfile::tempdir().unwrap();
        let exercise = Workspace::locate(Some(scratch.path())).unwrap().create("sums", &files);
        let settings = "[assist]\ncompletion = false\nparameter_hints = false\nlint = false";
        let services = Services {
            config: Source::new("config.toml".as_ref(), settings).parse::<Config>().unwrap(),
            runner: Arc::new(Runner::new(Options::default())),
            launcher: plain_launcher(),
            wake: Arc::new(|| {}),
            time: TimeSource::manual(),
            cache: None,
        };
        let viewer = Viewer { theme: Rc::new(Theme::default()), copied: None };
        Self { services: services.into(), exercise: exercise.unwrap(), viewer, _scratch: scratch }
    }

    fn practise(&self, fresh: Option<Fresh>) -> Practice {
        Practice::open(&self.services, self.exercise.clone(), fresh, None).unwrap()
    }

    fn press(&mut self, screen: &mut dyn Screen, key: &str) {
        screen.handle(Input::Key(key.parse().unwrap()), &mut self.viewer);
    }

    /// Replaces the solution with one that subtracts, and runs the tests a minute later.
    fn fail_a_run(&mut self, screen: &mut dyn Screen) {
        self.press(screen, "ctrl+a");
        screen.handle(Input::Paste("def add(a, b):\n    return a - b\n".into()), &mut self.viewer);
        self.services.time.advance(65);
        self.press(screen, "f5");
        while self.draw(screen, SIZES[0]).contains("Running") {
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    /// The screen's text, without what differs from one run to the next.
    fn draw(&self, screen: &mut dyn Screen, (width, height): (u16, u16)) -> String {
        screen.update();
        let area = Rect::new(0, 0, width, height);
        let mut cells = Buffer::empty(area);
        screen.draw(&mut Canvas::new(&mut cells, area, self.viewer.theme.clone()));
        let row = |row: &[ratatui::buffer::Cell]| {
            row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
        };
        let text: String = cells.content.chunks(width.into()).map(row).collect();
        let text = Regex::new(r" · \d+ ms local ─*").unwrap().replace_all(&text, " ─");
        let dates_and_ids = Regex::new(r"\d{4}-\d\d-\d\d \d\d:\d\d|\b[0-9a-f]{8}\b").unwrap();
        let hidden = |found: &regex_lite::Captures| "#".repeat(found[0].len());
        dates_and_ids.replace_all(&text, hidden).into()
    }

    fn snapshot(&self, name: &str, screen: &mut dyn Screen) {
        for size @ (width, height) in SIZES {
            insta::assert_snapshot!(format!("{name}_{width}x{height}"), self.draw(screen, size));
        }
    }
}

#[test]
fn the_practice_screen() {
    let mut fixture = Fixture::new();
    let mut screen = fixture.practise(None);
    fixture.snapshot("practice_new", &mut screen);
    fixture.fail_a_run(&mut screen);
    fixture.snapshot("practice_failed", &mut screen);
    fixture.press(&mut screen, "ctrl+g");
    fixture.press(&mut screen, "2");
    fixture.snapshot("practice_prompt", &mut screen);
}

#[test]
fn an_exam() {
    let fixture = Fixture::new();
    let mut screen = fixture.practise(Some(Fresh::Exam { millis: Some(600_000) }));
    fixture.services.time.advance(90);
    fixture.snapshot("exam", &mut screen);
}

#[test]
fn the_review() {
    let mut fixture = Fixture::new();
    let mut screen = fixture.practise(None);
    fixture.fail_a_run(&mut screen);
    drop(screen);
    let mut screen = review::open(&fixture.services, fixture.exercise.clone(), None).unwrap();
    fixture.snapshot("review", &mut *screen);
}
