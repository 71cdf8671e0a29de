//! What a command does to an attempt without opening a session. Each call writes one short
//! segment, which an open editor picks up by watching.

use anyhow::{Context, Result, ensure};

use super::disk::{self, OnDisk};
use super::documents::{Documents, Writes};
use super::job::{Job, comparison_event};
use super::new_attempt::Fresh;
use super::recorder::{Origin, Recorder, StoredAttempt};
use super::{starter, stubs};
use crate::attempt::{Attempt, ClockState, Role, Visibility};
use crate::exercise::{Exercise, Files};
use crate::journal::{AttemptId, Author, Event, History, Lock};
use crate::problem::Level;
use crate::report::{Analysis, Run};
use crate::runner::{Cancel, Progress, Question, Request, Runner};
use crate::system::{TimeSource, wall_clock};

const RECORDER: &str = "cli";

/// A run, and what its user should know: files that were left out, or why it is not recorded.
pub struct Recorded {
    pub run: Run,
    pub warning: Option<String>,
}

/// The attempt that the next command would go on with. No history, or a damaged one, reads as a
/// blank attempt.
pub fn latest_attempt(history: &History) -> Attempt {
    attempt_or_blank(history, history.latest())
}

fn attempt_or_blank(history: &History, id: Option<AttemptId>) -> Attempt {
    let recording = id.and_then(|id| history.read(id).ok());
    recording.and_then(|recording| Attempt::replay(&recording).ok()).unwrap_or_default()
}

/// What the owner of the workspace may see of an exercise now.
pub fn visibility(exercise: &Exercise) -> Visibility {
    visibility_in(&latest_attempt(&History::of(exercise)), exercise.levels())
}

/// The same, were `attempt` the latest, in an exercise of `levels`.
pub fn visibility_in(attempt: &Attempt, levels: Level) -> Visibility {
    Visibility::new(Role::Solo, attempt, attempt.clock.moment_at(wall_clock()), levels)
}

/// Refuses a command that would show hidden tests during an exam.
pub fn check_may_reveal(exercise: &Exercise) -> Result<()> {
    ensure!(
        visibility(exercise).hidden_detail().is_ok(),
        "hidden tests stay hidden until the exam ends; `greenroom history finish {}` ends it",
        shell_words::quote(&exercise.name)
    );
    Ok(())
}

/// Refuses to open `exercise` in its language, where that would show what an exam still locks.
pub(super) fn check_no_exam_in_another_language(exercise: &Exercise) -> Result<()> {
    let history = History::of(exercise);
    let present = history.latest().and_then(|latest| history.language_of(latest, exercise));
    if let Some(present) = present.filter(|present| *present != exercise.manifest.language) {
        ensure!(
            visibility(exercise).hints(Level::FIRST).is_ok(),
            "an exam is under way in {}; go on in that language, or end it with \
             `greenroom history finish {}`",
            present.facts().title,
            shell_words::quote(&exercise.name)
        );
    }
    Ok(())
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
    let history = History::of(exercise);
    let latest = history.latest_for(exercise);
    let attempt = attempt_or_blank(&history, latest);
    // An exam's locks hold in every language.
    let visibility = match latest == history.latest() {
        true => visibility_in(&attempt, exercise.levels()),
        false => visibility(exercise),
    };
    starter::write_if_missing(exercise, &attempt, visibility.level_limit())?;
    if request.reveal_hidden {
        check_may_reveal(exercise)?;
    }
    let (files, mut warnings) = present_files(exercise, &attempt)?;
    let limit = (visibility.level_limit(), exercise.level_kind());
    let job = Job::new(Author::Candidate, files, 0, request, limit)?;
    let run = runner.run(exercise, &job.files, &job.request, cancel, progress)?;
    let record = |id| {
        ensure!(
            !attempt.is_finished() || *job.files == attempt.texts(),
            "the attempt is finished, and the files have changed since; `greenroom history start {0}` \
             starts a new one, and `greenroom history resume {0}` goes on with it",
            shell_words::quote(&exercise.name)
        );
        // A level past the last may be asked for, but nobody can have passed it.
        let mut report = run.report.clone();
        report.level.level = report.level.level.min(exercise.levels());
        append(exercise, id, |recorder| {
            Job { edits: recorder.attempt().edits, ..job }.record(recorder, &report);
            Ok(())
        })
    };
    if let Some(Err(error)) = latest.map(record) {
        warnings.push(format!("this run is not recorded: {error:#}"));
    }
    Ok(Recorded { run, warning: (!warnings.is_empty()).then(|| warnings.join("; ")) })
}

/// Compares the files on disk with the reference, and records that in the latest attempt, if any.
pub fn analyse(
    exercise: &Exercise,
    runner: &Runner,
    (question, level): (&Question, Option<Level>),
    cancel: &Cancel,
    progress: &dyn Fn(Progress),
) -> Result<Analysis> {
    let (history, visibility) = (History::of(exercise), visibility(exercise));
    let latest = history.latest_for(exercise);
    let attempt = attempt_or_blank(&history, latest);
    let question_now = attempt.questions.as_ref().map(|questions| questions.current);
    let level = level.or(visibility.level_limit()).or(question_now);
    visibility.hints(level.unwrap_or(Level::FIRST))?;
    starter::write_if_missing(exercise, &attempt, visibility.level_limit())?;
    let (files, _) = present_files(exercise, &attempt)?;
    let analysis = runner.analyse(exercise, &files, (question, level), cancel, progress)?;
    let level = match &analysis {
        Analysis::Example(search) => search.level,
        Analysis::Growth(_) | Analysis::Steps(_) => {
            level.unwrap_or(attempt.level(exercise.levels()))
        }
    };
    if let (Some(id), Some(event)) = (latest, comparison_event(question, level)) {
        append(exercise, id, |recorder| recorder.record(Author::Candidate, event))?;
    }
    Ok(analysis)
}

/// The editable files, and a warning for each that is not simply there. A deleted solution file is
/// written again from `attempt`, and a test of the candidate's that cannot be read is left out.
fn present_files(exercise: &Exercise, attempt: &Attempt) -> Result<(Files, Vec<String>)> {
    let on_disk = disk::read_all(exercise, attempt);
    let files = disk::usable_texts(exercise, attempt, &on_disk)?;
    let mut warnings = Vec::new();
    for (file, on_disk) in on_disk {
        match (on_disk, files.get(&file)) {
            (OnDisk::Missing, Some(text)) => {
                disk::write(exercise, &file, text)?;
                warnings.push(format!("{file} was missing, and is restored from the history"));
            }
            (OnDisk::Unreadable(error), _) => warnings.push(format!("{file} is left out: {error}")),
            (OnDisk::Missing | OnDisk::Text(_) | OnDisk::BeingWritten, _) => {}
        }
    }
    warnings.extend(exercise.misnamed_own_tests(&files));
    Ok((files, warnings))
}

/// Makes sure that the entry file is there for another editor to open, and that the latest attempt
/// is in its language.
pub fn prepare_for_editor(exercise: &Exercise) -> Result<()> {
    check_no_exam_in_another_language(exercise)?;
    let history = History::of(exercise);
    let latest = history.latest_for(exercise);
    starter::write_if_missing(exercise, &attempt_or_blank(&history, latest), None)?;
    match latest {
        Some(id) if latest != history.latest() => Ok(history.add(id)?),
        None if exercise.manifest.language != exercise.own_language()
            || history.latest().is_some() =>
        {
            start(exercise).map(drop)
        }
        _ => Ok(()),
    }
}

/// Starts a new attempt on the present code.
pub fn start(exercise: &Exercise) -> Result<AttemptId> {
    let history = History::of(exercise);
    let latest = attempt_or_blank(&history, history.latest_for(exercise));
    starter::write_if_missing(exercise, &latest, None)?;
    let (files, _) = present_files(exercise, &latest)?;
    let _lock = Lock::for_command(&history)?;
    starter::store_if_missing(exercise, &files);
    let (origin, terms) =
        (Origin { recorder: RECORDER, beside: false }, Fresh::KeepCode.terms(exercise));
    let recorder = Recorder::begin(&history, origin, TimeSource::System, terms, &files);
    recorder.confirm().map(|()| recorder.id())
}

/// Stops the clock, if it is not stopped. An exam that this ends is submitted.
pub fn finish(exercise: &Exercise, id: AttemptId, runner: &Runner) -> Result<Attempt> {
    let attempt = set_clock(exercise, id, Event::Finish, ClockState::Finished)?;
    // An open editor makes the submission itself.
    let alone = Lock::for_command(&History::of(exercise)).is_ok();
    let (Some(job), true) = (Job::exam_result(&attempt, exercise.levels()), alone) else {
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
    set_clock(exercise, id, Event::Resume, ClockState::Running)
}

/// Adds what a reviewer says of an attempt: a comment, the rubric, or what is shared.
pub fn add_feedback(history: &History, id: AttemptId, feedback: Event) -> Result<()> {
    let (stored, origin) =
        (StoredAttempt::read(history, id)?, Origin { recorder: "review", beside: true });
    let mut recorder = Recorder::resume(history, stored, origin, TimeSource::System);
    recorder.record(Author::Reviewer, feedback)?;
    recorder.confirm()
}

fn set_clock(
    exercise: &Exercise,
    id: AttemptId,
    event: Event,
    goal: ClockState,
) -> Result<Attempt> {
    append(exercise, id, |recorder| {
        let state = recorder.attempt().clock.state();
        if state != goal && (state, goal) != (ClockState::Waiting, ClockState::Running) {
            recorder.note(Author::Candidate, event);
        }
        recorder.confirm()
    })
}

/// Adds a segment to an attempt. What has changed on disk comes first, unless an editor is open
/// to record that, or the attempt is finished.
fn append(
    exercise: &Exercise,
    id: AttemptId,
    write: impl FnOnce(&mut Recorder) -> Result<()>,
) -> Result<Attempt> {
    let history = History::of(exercise);
    let lock = Lock::for_command(&history);
    let origin = Origin { recorder: RECORDER, beside: lock.is_err() };
    let stored = StoredAttempt::read(&history, id)?;
    let mut recorder = Recorder::resume(&history, stored, origin, TimeSource::System);
    let owns_files = lock.is_ok() && history.latest_for(exercise) == Some(id);
    let mut documents = Documents::default();
    let mut reconcile = |recorder: &mut Recorder, writes| {
        let on_disk = disk::read_all(exercise, recorder.attempt());
        documents.reconcile(recorder, exercise, &on_disk, (writes, Author::System))
    };
    // A change that was merged with unsaved text must be saved, or it would be merged again.
    if owns_files
        && !recorder.attempt().is_finished()
        && !reconcile(&mut recorder, Writes::Nothing).outside_edits.is_empty()
    {
        reconcile(&mut recorder, Writes::Unsaved).write_error.map_or(Ok(()), Err)?;
    }
    write(&mut recorder)?;
    if owns_files && !stubs::add(&mut recorder, exercise).is_empty() {
        reconcile(&mut recorder, Writes::Unsaved).write_error.map_or(Ok(()), Err)?;
    }
    recorder
        .writer()
        .trouble()
        .map_or(Ok(recorder.attempt().clone()), |trouble| Err(anyhow::anyhow!(trouble)))
}
