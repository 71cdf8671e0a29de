//! What a command does to an attempt without opening a session. Each call writes one short
//! segment, which an open editor picks up by watching.

use anyhow::{Context, Result, ensure};

use super::disk::Disk;
use super::fresh::Fresh;
use super::job::Job;
use super::recorder::{Origin, Recorder};
use crate::attempt::{Attempt, ClockState};
use crate::exercise::Exercise;
use crate::journal::{AttemptId, Author, Event, History, Lock, Note, wall_clock};
use crate::runner::{Cancel, Progress, Request, Run, Runner};

const RECORDER: &str = "cli";

/// A run, and why it is not in the history if it should have been.
pub struct Recorded {
    pub run: Run,
    pub warning: Option<String>,
}

/// The attempt that the next command would go on with. No history, or a damaged one, reads as a
/// blank attempt.
pub fn latest_attempt(history: &History) -> Attempt {
    let recording = history.latest().and_then(|id| history.read(id).ok());
    recording.and_then(|recording| Attempt::replay(&recording).ok()).unwrap_or_default()
}

/// The last level that an exam has unlocked. Until the exam ends, nothing hidden is revealed.
pub fn exam_lock(exercise: &Exercise, reveal_hidden: bool) -> Result<Option<u8>> {
    let attempt = latest_attempt(&History::of(exercise));
    ensure!(
        !(reveal_hidden && attempt.under_exam_conditions(attempt.clock.moment_at(wall_clock()))),
        "hidden tests stay hidden until the exam ends; `greenroom history finish {}` ends it",
        exercise.name
    );
    Ok(attempt.lock().map(|level| level.min(exercise.levels())))
}

/// Runs the files on disk, under the rules of any exam in progress. The run is recorded if there
/// is an attempt; a damaged history does not stop it.
pub fn run(
    exercise: &Exercise,
    runner: &Runner,
    request: Request,
    cancel: &Cancel,
    progress: &dyn Fn(Progress),
) -> Result<Recorded> {
    let (files, latest) = (exercise.editable_files()?, History::of(exercise).latest());
    let lock = exam_lock(exercise, request.reveal_hidden)?;
    let job = Job::new(Author::Candidate, files, 0, request, lock)?;
    let run = runner.run(exercise, &job.files, &job.request, cancel, progress)?;
    let record = |id| {
        // A level past the last may be asked for, but nobody can have passed it.
        let mut report = run.report.clone();
        report.level.level = report.level.level.min(exercise.levels());
        append(exercise, id, |recorder| {
            Job { edits: recorder.attempt().edits, ..job }.record(recorder, &report);
            Ok(())
        })
    };
    let warning = latest.and_then(|id| record(id).err());
    Ok(Recorded {
        warning: warning.map(|error| format!("this run is not recorded: {error:#}")),
        run,
    })
}

/// Starts a new attempt on the present code.
pub fn start(exercise: &Exercise) -> Result<AttemptId> {
    let (files, history) = (exercise.editable_files()?, History::of(exercise));
    let _lock = Lock::for_command(&history)?;
    let origin = Origin { recorder: RECORDER, beside: false };
    let recorder = Recorder::begin(&history, origin, Fresh::KeepCode.terms(exercise), &files);
    recorder.confirm().map(|()| recorder.id())
}

/// Stops the clock, if it is not stopped. An exam that this ends is submitted.
pub fn finish(exercise: &Exercise, id: AttemptId, runner: &Runner) -> Result<Attempt> {
    let attempt = steer(exercise, id, Event::Finish, ClockState::Finished)?;
    // An open editor makes the submission itself.
    let alone = Lock::for_command(&History::of(exercise)).is_ok();
    let Some(job) = Job::exam_result(&attempt, exercise.levels()).filter(|_| alone) else {
        return Ok(attempt);
    };
    let run = runner.run(exercise, &job.files, &job.request, &Cancel::default(), &|_| {});
    let run = run.context("the exam is finished, but its code could not be submitted")?;
    append(exercise, id, |recorder| {
        job.record(recorder, &run.report);
        Ok(())
    })
}

/// Lets a stopped clock go on, with the gap counted.
pub fn resume(exercise: &Exercise, id: AttemptId) -> Result<Attempt> {
    steer(exercise, id, Event::Resume, ClockState::Running)
}

/// Pins a reviewer's comment to an attempt.
pub fn comment(history: &History, id: AttemptId, note: Note) -> Result<()> {
    let mut recorder = Recorder::resume(history, id, Origin { recorder: "review", beside: true })?;
    recorder.record(Author::Reviewer, Event::Note(note.into()))?;
    recorder.confirm()
}

fn steer(exercise: &Exercise, id: AttemptId, event: Event, goal: ClockState) -> Result<Attempt> {
    append(exercise, id, |recorder| {
        let state = recorder.attempt().clock.state();
        if state != goal && (state, goal) != (ClockState::Waiting, ClockState::Running) {
            recorder.note(Author::Candidate, event);
        }
        recorder.confirm()
    })
}

/// Adds a segment to an attempt. With no editor open, what has changed on disk comes first.
fn append(
    exercise: &Exercise,
    id: AttemptId,
    write: impl FnOnce(&mut Recorder) -> Result<()>,
) -> Result<Attempt> {
    let history = History::of(exercise);
    let lock = Lock::for_command(&history);
    let mut recorder =
        Recorder::resume(&history, id, Origin { recorder: RECORDER, beside: lock.is_err() })?;
    if lock.is_ok()
        && history.latest() == Some(id)
        && let Ok(on_disk) = exercise.editable_files()
    {
        let mut disk = Disk::default();
        for outside in disk.absorb_all(&mut recorder, exercise, &on_disk) {
            if recorder.attempt().files[&outside.file].is_dirty() {
                disk.save(&mut recorder, exercise, Author::System, &outside.file)?;
            }
        }
    }
    write(&mut recorder)?;
    recorder
        .writer()
        .trouble()
        .map_or(Ok(recorder.attempt().clone()), |trouble| Err(anyhow::anyhow!(trouble)))
}
