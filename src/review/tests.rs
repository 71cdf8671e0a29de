use proptest::prelude::*;

use super::*;
use crate::attempt::Attempt;
use crate::attempt::testing::{FILE, Script, recording_of};
use crate::journal::{Cause, Entry, Event, Hash, Note, Recording};
use crate::text::{Edit, testing};

fn replay(recording: Recording) -> Replay {
    Replay::new(AttemptId::random(), recording, None).unwrap()
}

fn summary(script: &Script) -> Summary {
    Summary::of(&replay(script.recording()), IDLE_SECONDS)
}

fn marks(script: &Script) -> Vec<String> {
    replay(script.recording()).marks.iter().map(Mark::describe).collect()
}

fn note(private: bool) -> Event {
    Event::Note(Note { text: "hm".into(), private, ..Note::default() }.into())
}

#[test]
fn a_journal_cut_at_any_byte_is_reviewed_as_far_as_it_goes() {
    let mut script = Script::new("é", None);
    script.insert(0, "a").wait(5).add(note(false)).insert(1, "b").add(Event::Seal);
    let whole = script.bytes().remove(0);
    let source =
        Source::of(&crate::exercise::Exercise::at("exercises/parcel_lockers".as_ref()).unwrap());
    let mut texts = Vec::new();
    for length in 0..whole.len() - 1 {
        let replay = replay(recording_of(&[whole[..length].to_vec()]));
        let export = Export::of(&source, &replay, IDLE_SECONDS);
        let torn = length > 0 && whole[length - 1] != b'\n' && whole[length] != b'\n';
        assert_eq!(export.markdown().contains("torn last record"), torn, "{length}");
        assert_eq!(export.summary.limitations.len(), 1, "{length}");
        texts.extend(replay.text(&When::Latest, None));
    }
    texts.dedup();
    assert_eq!(texts, ["é", "aé", "abé"]);
}

#[test]
fn clock_jumps_both_ways_are_listed_and_change_no_time() {
    let mut script = Script::new("", None);
    script.insert(0, "a").wait(10).jump(3600).insert(0, "b").wait(10).jump(-7200).insert(0, "c");
    script.add(Event::Seal).jump(-600).reopen().wait(10).insert(0, "d").add(Event::Seal);
    let summary = summary(&script);
    assert_eq!(summary.overview.elapsed, 30_000);
    let starts = ["forward by 60:00 at 00:10", "back by 120:00 at 00:20", "back by 10:00 at 00:20"];
    assert_eq!(summary.limitations.len(), starts.len());
    for (limitation, start) in summary.limitations.iter().zip(starts) {
        assert!(limitation.contains(start), "{limitation}");
    }
}

#[test]
fn only_gaps_that_the_clock_counts_are_unobserved() {
    let mut script = Script::new("", None);
    script.wait(500).reopen().insert(0, "a").add(Event::Focus { focused: false }).wait(20);
    script.add(Event::Focus { focused: true }).wait(86_400).reopen().add(Event::Finish);
    script.wait(60).reopen().insert(0, "b").add(Event::Finish).wait(900).reopen();
    assert_eq!(
        marks(&script),
        [
            "Away from the editor for 00:20",
            "Not recording for 1440:00",
            "Finished",
            "Not recording for 01:00",
            "Resumed; the time since the finish counts",
            "Finished",
        ]
    );
    let replay = replay(script.recording());
    assert!(replay.stamp(replay.last()).tape < 60_000, "a day away takes little of the tape");
}

#[test]
fn the_idle_threshold_changes_the_estimate_and_nothing_else() {
    let mut script = Script::new("", None);
    script.insert(0, "a").wait(30).insert(0, "b").wait(140).insert(0, "c");
    let figures = |idle| {
        let summary = Summary::of(&replay(script.recording()), idle);
        (summary.overview.elapsed, summary.activity_estimate.active)
    };
    assert_eq!([10, 120, 140].map(figures), [(170_000, 0), (170_000, 30_000), (170_000, 170_000)]);
}

#[test]
fn a_copy_without_some_records_verifies_and_keeps_the_rest() {
    let mut script = Script::new("", None);
    script.add(note(true)).insert(0, "a").add(note(true)).reopen().wait(9).insert(1, "b");
    let keep = |record: &crate::journal::Record| {
        Some(record.event.clone()).filter(|event| *event != note(true))
    };
    let copy = rewrite::copy(&script.recording(), usize::MAX, AttemptId::random(), keep);
    let copy = recording_of(&Vec::from_iter(copy.into_iter().map(|(_, text)| text.into_bytes())));
    assert_eq!(copy.segments[1].header().unwrap().previous.unwrap().records, 5);
    let end = replay(copy).end;
    assert_eq!((&*end.texts()[FILE], end.notes.len(), end.clock.elapsed()), ("ab", 0, 9000));
}

#[test]
fn a_small_bundle_cannot_stand_for_endless_text() {
    let text = "x".repeat(1 << 20);
    let (mut script, hash) = (Script::new(&text, None), Hash::of(&text));
    for number in 1..128 {
        script.add(Event::Open { file: format!("{number}.py"), hash: hash.clone(), on_disk: None });
    }
    bundle::check_recorded_files(&script.recording()).unwrap();
    script.add(Event::Open { file: FILE.into(), hash, on_disk: None });
    let refusal = bundle::check_recorded_files(&script.recording()).unwrap_err();
    assert_eq!(refusal.to_string(), "its recorded files come to more than 128 MB");
}

#[test]
fn a_replay_gives_the_file_that_took_the_entry_files_place() {
    let mut script = Script::new("old", None);
    script.insert(0, "# ").wait(5).add(Event::Close { file: FILE.into() });
    for (file, text) in [("main.py", "new"), ("tests/candidate/test_level_1.py", "own test")] {
        script.add(Event::Snapshot { hash: Hash::of(text), text: text.into() });
        script.add(Event::Open { file: file.into(), hash: Hash::of(text), on_disk: None });
    }
    let replay = replay(script.recording());
    assert_eq!(replay.text(&When::Clock(0), None).unwrap(), "# old");
    assert_eq!(replay.text(&When::Latest, None).unwrap(), "new");
    let refusal = replay.text(&When::Latest, Some(FILE)).unwrap_err().to_string();
    assert!(refusal.ends_with("these were: main.py, tests/candidate/test_level_1.py"), "{refusal}");
}

#[test]
fn a_time_is_read_as_the_clock_shows_it() {
    assert_eq!(
        ["90:05", " 1:30:05", "2"].map(parse_time),
        [Ok(5_405_000), Ok(5_405_000), Ok(120_000)]
    );
    assert!(
        ["", "1:60", "-1:00", "1.5", "1:2:3:4", "99999999999"]
            .iter()
            .all(|t| parse_time(t).is_err())
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 16, ..testing::seeded() })]

    /// Each character is its writer's initial, so the text itself says who wrote what.
    #[test]
    fn any_seek_gives_the_state_and_the_writers_of_a_plain_replay(
        edits in prop::collection::vec((0..40_usize, 0..4_usize, 0..4_usize, any::<bool>()), 0..700),
    ) {
        let (mut script, mut text) = (Script::new("", None), String::new());
        for (at, removed, inserted, external) in edits {
            let range = at.min(text.len())..(at + removed).min(text.len());
            let (letter, cause) = if external { ("e", Cause::External) } else { ("c", Cause::Typed) };
            let edit = Edit { at: range.start, removed: text[range.clone()].into(), inserted: letter.repeat(inserted) };
            text.replace_range(range, &edit.inserted);
            script.wait(1).add(Event::Edit { file: FILE.into(), edit, cause });
        }
        let (replay, mut plain) = (replay(script.recording()), Attempt::default());
        for (index, Entry { record, .. }) in replay.recording.entries().enumerate() {
            plain.apply(record, false).unwrap();
            if index % 23 == 0 || index == replay.last() {
                prop_assert_eq!(&replay.state(index).attempt, &plain);
            }
        }
        let mut writers = "c".repeat(text.len());
        for passage in replay.state(replay.last()).passages {
            writers.replace_range(passage.range.clone(), &"e".repeat(passage.range.len()));
        }
        prop_assert_eq!(writers, text);
    }
}

/// Counts the bytes that this thread reads, which no load on the machine changes.
#[cfg(target_os = "linux")]
#[test]
fn listing_twice_the_attempts_reads_twice_the_bytes() {
    use crate::journal::{History, SegmentId};

    let bytes_read = || -> usize {
        let counters = std::fs::read_to_string("/proc/thread-self/io").unwrap();
        counters.lines().find_map(|line| line.strip_prefix("rchar: ")).unwrap().parse().unwrap()
    };
    let folder = tempfile::tempdir().unwrap();
    let mut source =
        Source::of(&crate::exercise::Exercise::at("exercises/parcel_lockers".as_ref()).unwrap());
    source.history = History::new(folder.path(), "many");
    let segment = String::from_utf8(Script::new("", None).bytes().remove(0)).unwrap();
    let (mut ids, mut costs) = (Vec::new(), Vec::new());
    for _ in 0..2 {
        for _ in 0..100 {
            let id = AttemptId::random();
            source.history.add(id).unwrap();
            rewrite::store(&source.history, id, [(SegmentId::random(), segment.as_str())]).unwrap();
            ids.push(id);
        }
        let before = bytes_read();
        let listed: Vec<_> =
            source.listed_attempts().iter().map(|listed| listed.overview.attempt).collect();
        costs.push(bytes_read() - before);
        assert_eq!(listed, ids);
    }
    assert!(costs[1] < costs[0] * 5 / 2, "{costs:?}");
}
