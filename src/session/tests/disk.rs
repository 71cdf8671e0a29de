//! Whatever happens on disk, and in whatever order: text that Greenroom overwrites is in the
//! history, and every verdict is of the text on disk. No watcher runs here.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;

use super::{options, wrote_long_ago};
use crate::attempt::{Attempt, Role};
use crate::exercise::Exercise;
use crate::journal::{Cause, Event, History};
use crate::report::Status;
use crate::runner::{Request, Scope};
use crate::session::{Fresh, Frontend, SeatId, Session};
use crate::text::{Grouping, Selection, editing, testing};

const SOLUTION: &str = "solution.py";
const FILES: [&str; 3] = [SOLUTION, "other.py", "tests/candidate/test_level_1.py"];
const MANIFESTS: [&str; 5] =
    ["", "", "title = ", "entry = 'missing.py'", "extra_files = ['other.py']"];
const PUBLIC_TEST: &str = "import unittest\nimport solution\n\
    class Test(unittest.TestCase):\n    def test_right(self):\n        assert solution.RIGHT\n";

#[derive(Clone, Debug)]
enum Outside {
    Rewrite {
        file: &'static str,
        right: bool,
    },
    Append(&'static str),
    Garble(&'static str),
    Delete(&'static str),
    Manifest(&'static str),
    /// Takes the folder away, or brings it back.
    MoveFolder,
    DeleteHistory,
}

#[derive(Clone, Debug)]
enum Command {
    Type(&'static str),
    Look,
    Autosave,
    Save,
    Run,
    NewAttempt(Fresh),
    Finish,
    Reopen,
}

#[derive(Clone, Debug)]
enum Step {
    Outside(Outside),
    Command(Command),
}

fn step() -> impl Strategy<Value = Step> {
    let file = || select(&[SOLUTION, FILES[0], FILES[1], FILES[2]][..]);
    let outside = prop_oneof![
        5 => (file(), any::<bool>()).prop_map(|(file, right)| Outside::Rewrite { file, right }),
        3 => file().prop_map(Outside::Append),
        1 => file().prop_map(Outside::Garble),
        2 => file().prop_map(Outside::Delete),
        2 => select(&MANIFESTS[..]).prop_map(Outside::Manifest),
        1 => select(vec![Outside::MoveFolder, Outside::DeleteHistory]),
    ];
    let fresh = select(vec![Fresh::KeepCode, Fresh::Starter, Fresh::Exam { millis: None }]);
    let command = prop_oneof![
        4 => file().prop_map(Command::Type),
        3 => Just(Command::Run),
        2 => fresh.prop_map(Command::NewAttempt),
        5 => select(vec![Command::Look, Command::Autosave, Command::Save, Command::Finish, Command::Reopen]),
    ];
    prop_oneof![outside.prop_map(Step::Outside), command.prop_map(Step::Command)]
}

struct World {
    session: Option<(Session, SeatId)>,
    history: History,
    dir: PathBuf,
    away: PathBuf,
    /// Makes each text that is written unlike any other.
    serial: usize,
    root: tempfile::TempDir,
}

impl World {
    fn new() -> Self {
        let root = tempfile::tempdir().unwrap();
        let (dir, away) = (root.path().join("exercises/live"), root.path().join("away"));
        for (file, text) in [
            ("exercise.toml", ""),
            (SOLUTION, "RIGHT = False\n"),
            ("tests/public/test_level_1.py", PUBLIC_TEST),
        ] {
            wrote_long_ago(&dir.join(file), text);
        }
        let history = History::new(root.path(), "live");
        let mut world = Self { session: None, history, dir, away, serial: 0, root };
        world.obey(Command::Reopen);
        world
    }

    fn change(&mut self, change: Outside) {
        let (dir, serial) = (self.dir.clone(), self.serial);
        match change {
            Outside::DeleteHistory => {
                drop(fs::remove_dir_all(self.root.path().join(".practice-history")))
            }
            Outside::MoveFolder if dir.exists() => fs::rename(&dir, &self.away).unwrap(),
            // Any other change finds the folder back, as after a second `git checkout`.
            _ if !dir.exists() => fs::rename(&self.away, &dir).unwrap(),
            Outside::MoveFolder => unreachable!(),
            Outside::Rewrite { file, right } => {
                let value = if right { "True" } else { "False" };
                wrote_long_ago(&dir.join(file), format!("RIGHT = {value}  # {serial}\n"));
            }
            Outside::Append(file) => {
                let old = fs::read(dir.join(file)).unwrap_or_default();
                wrote_long_ago(&dir.join(file), [old, format!("# {serial}\n").into()].concat());
            }
            Outside::Garble(file) => {
                wrote_long_ago(&dir.join(file), [b"\xff", serial.to_string().as_bytes()].concat());
            }
            Outside::Delete(file) => drop(fs::remove_file(dir.join(file))),
            Outside::Manifest(text) => wrote_long_ago(&dir.join("exercise.toml"), text),
        }
    }

    /// A command may be refused. What matters is what it leaves behind.
    fn obey(&mut self, command: Command) {
        let Some((session, seat)) =
            self.session.as_mut().filter(|_| !matches!(command, Command::Reopen))
        else {
            self.session = None;
            let opened = Exercise::at(&self.dir)
                .and_then(|it| Session::open(it, options(Frontend::Terminal)));
            self.session = opened.ok().map(|mut session| {
                let seat = session.join(Role::Solo);
                (session, seat)
            });
            return;
        };
        let seat = *seat;
        match command {
            Command::Type(file) => {
                if session.open_file(seat, file).is_ok() {
                    let line = format!("# typed {}\n", self.serial);
                    let change = editing::insert(session.buffer(seat), Selection::cursor(0), &line);
                    session.edit(seat, change, Cause::Typed, Grouping::Typing).unwrap();
                }
            }
            Command::Look => session.look_at_disk(),
            Command::Autosave => session.autosave(),
            Command::Save => {
                if session.save(seat).is_ok() {
                    let saved = fs::read_to_string(self.dir.join(SOLUTION)).unwrap();
                    assert_eq!(saved, session.text(SOLUTION).unwrap().to_string());
                }
            }
            Command::Run => self.run(),
            Command::NewAttempt(fresh) => drop(session.new_attempt(seat, fresh)),
            Command::Finish => drop(session.finish(seat)),
            Command::Reopen => unreachable!(),
        }
    }

    fn run(&mut self) {
        let (session, seat) = self.session.as_mut().unwrap();
        let is_sound = Exercise::at(&self.dir).and_then(|it| it.solution_files()).is_ok();
        if let Err(error) =
            session.run(*seat, Request { scope: Scope::Public, ..Request::default() })
        {
            return assert!(!is_sound, "a sound exercise did not run: {error:#}");
        }
        session.record_ended_runs(Duration::MAX);
        let run = &session.attempt().runs.last().unwrap().what;
        let judged = session.attempt().version(run).unwrap();
        let exercise = Exercise::at(&self.dir).unwrap();
        let readable = exercise
            .editable_paths()
            .into_iter()
            .filter_map(|file| Some((file.clone(), exercise.read(&file).ok()?)));
        assert_eq!(judged, readable.collect());
        assert_eq!(run.status == Status::Passed, judged[SOLUTION].contains("RIGHT = True"));
    }

    fn on_disk(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let files = walkdir::WalkDir::new(&self.dir).into_iter().flatten();
        files
            .filter_map(|file| Some((file.path().to_owned(), fs::read(file.path()).ok()?)))
            .collect()
    }

    /// Every text that any attempt has held or stored.
    fn recorded_texts(&self) -> HashSet<Vec<u8>> {
        if let Some((session, _)) = &self.session {
            session.recorder.writer().flush(false);
        }
        let mut texts = HashSet::new();
        for id in self.history.attempts() {
            let mut attempt = Attempt::default();
            for entry in self.history.read(id).unwrap().entries() {
                attempt.apply_entry(entry).unwrap();
                texts.extend(attempt.texts().into_values().map(String::into_bytes));
                if let Event::Snapshot { text, .. } = &entry.record.event {
                    texts.insert(text.as_bytes().into());
                }
            }
        }
        texts
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, max_shrink_iters: 200, ..testing::seeded() })]

    #[test]
    fn nothing_is_lost_and_every_verdict_is_of_the_disk(steps in prop::collection::vec(step(), 1..50)) {
        let mut world = World::new();
        for step in steps {
            world.serial += 1;
            let command = match step {
                Step::Outside(change) => {
                    world.change(change);
                    continue;
                }
                Step::Command(command) => command,
            };
            let before = world.on_disk();
            world.obey(command);
            let (after, recorded) = (world.on_disk(), world.recorded_texts());
            for (path, content) in before.iter().filter(|(path, it)| after.get(*path) != Some(it)) {
                // Bytes that are not text cannot go into the journal, and are copied aside.
                let is_kept = match str::from_utf8(content) {
                    Ok(_) => recorded.contains(content),
                    Err(_) => after.values().any(|other| other == content),
                };
                prop_assert!(is_kept, "{path:?} lost {:?}", String::from_utf8_lossy(content));
            }
        }
    }
}
