//! The session against its own journal.

use std::fs;

use proptest::prelude::*;

use super::{options, wrote_long_ago};
use crate::attempt::{Attempt, Role};
use crate::exercise::{Exercise, Workspace};
use crate::journal::{Cause, History};
use crate::language::{Language, Mode};
use crate::session::{Frontend, SeatId, Session, offline};
use crate::text::{Grouping, Selection, editing, testing};

#[derive(Clone, Debug)]
enum Step {
    Replace { by: usize, anchor: usize, head: usize, text: String },
    Undo(usize),
    Redo(usize),
    Save,
    Outside(String),
    Finish,
    CommandFinish,
    CommandResume,
    Reopen,
}

fn step() -> impl Strategy<Value = Step> {
    let replace = (0..2_usize, 0..60_usize, 0..60_usize, testing::text());
    prop_oneof![
        8 => replace.prop_map(|(by, anchor, head, text)| Step::Replace { by, anchor, head, text }),
        2 => (0..2_usize).prop_map(Step::Undo),
        2 => (0..2_usize).prop_map(Step::Redo),
        2 => testing::text().prop_map(Step::Outside),
        4 => prop::sample::select(vec![Step::Save, Step::Finish, Step::CommandFinish, Step::CommandResume, Step::Reopen]),
    ]
}

fn open(exercise: &Exercise) -> (Session, [SeatId; 2]) {
    let mut session = Session::open(exercise.clone(), options(Frontend::Host)).unwrap();
    let seats = [Role::Candidate, Role::Interviewer].map(|role| session.join(role));
    session.set_typing(seats[1], true).unwrap();
    (session, seats)
}

#[test]
fn a_file_that_is_half_way_through_a_save_in_place_is_neither_taken_in_nor_saved_over() {
    let folder = tempfile::tempdir().unwrap();
    let workspace = Workspace::locate(Some(folder.path())).unwrap();
    let exercise = workspace.scaffold("live", Language::Python, Mode::Unit).unwrap();
    let path = exercise.dir.join(exercise.entry());
    fs::write(&path, "a\nb\nc\n").unwrap();
    let (mut session, [seat, _]) = open(&exercise);
    let change = editing::insert(session.buffer(seat), Selection::cursor(0), "ours\n");
    session.edit(seat, change, Cause::Typed, Grouping::Typing).unwrap();

    fs::write(&path, "").unwrap();
    session.look_at_disk();
    assert!(session.save(seat).unwrap_err().to_string().contains("another program"));
    assert_eq!(session.buffer(seat).to_string(), "ours\na\nb\nc\n");

    fs::write(&path, "a\nb\nc\ntheirs\n").unwrap();
    session.save(seat).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "ours\na\nb\nc\ntheirs\n");

    wrote_long_ago(&path, "");
    session.look_at_disk();
    assert_eq!(session.buffer(seat).to_string(), "");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..testing::seeded() })]

    #[test]
    fn the_live_state_equals_the_replayed_state_after_every_step(steps in prop::collection::vec(step(), 30)) {
        let folder = tempfile::tempdir().unwrap();
        let workspace = Workspace::locate(Some(folder.path())).unwrap();
        let exercise = workspace.scaffold("live", Language::Python, Mode::Unit).unwrap();
        let (mut session, mut seats) = open(&exercise);
        let path = exercise.dir.join(exercise.entry());
        for step in steps {
            // Once the interview has ended, only the interviewer may change the text.
            let allowed = [!session.attempt().is_finished(), true];
            let id = session.attempt_id();
            match step {
                Step::Replace { by, anchor, head, text } => {
                    session.select(seats[by], Selection { anchor, head });
                    let change = editing::insert(session.buffer(seats[by]), session.selection(seats[by]), &text);
                    let edited = session.edit(seats[by], change, Cause::Typed, Grouping::Typing);
                    prop_assert_eq!(edited.is_ok(), allowed[by]);
                }
                Step::Undo(by) => prop_assert_eq!(session.undo(seats[by]).is_ok(), allowed[by]),
                Step::Redo(by) => prop_assert_eq!(session.redo(seats[by]).is_ok(), allowed[by]),
                Step::Save => {
                    // A finished interview takes in no change from disk, and saves over none.
                    let saved = session.save(seats[1]).is_ok();
                    prop_assert!(saved || session.attempt().is_finished());
                    prop_assert_eq!(saved, fs::read_to_string(&path).unwrap() == session.buffer(seats[0]).to_string());
                }
                Step::Outside(text) => wrote_long_ago(&path, &text),
                Step::Finish => drop(session.finish(seats[1])),
                Step::CommandFinish => drop(offline::finish(&exercise, id, &session.options.runner).unwrap()),
                Step::CommandResume => drop(offline::resume(&exercise, id).unwrap()),
                Step::Reopen => {
                    drop(session);
                    (session, seats) = open(&exercise);
                }
            }
            session.look_at_disk();
            session.recorder.writer().flush(false);
            let replayed = Attempt::replay(&History::of(&exercise).read(session.attempt_id()).unwrap()).unwrap();
            prop_assert_eq!(&replayed, session.attempt());
        }
    }
}
