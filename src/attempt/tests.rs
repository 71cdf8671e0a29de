//! The rules of the clock and of exams, and what damage does to a replay.

use super::testing::{FILE, Script, recording_of};
use super::*;
use crate::journal::{Event, Hash, Record};
use crate::problem::Level;

fn replay(script: &Script) -> Attempt {
    Attempt::replay(&script.recording()).unwrap()
}

fn clock(script: &mut Script) -> (ClockState, u64) {
    let clock = replay(script.add(Event::Tick)).clock;
    (clock.state(), clock.elapsed() / 1000)
}

#[test]
fn the_clock_starts_at_the_first_edit_and_counts_every_gap() {
    let script = &mut Script::new("", None);
    let save = Event::Save { file: FILE.into(), hash: Hash::of(""), auto: false };
    assert_eq!(clock(script.wait(60).add(save).wait(60)), (ClockState::Waiting, 0));
    assert_eq!(clock(script.insert(0, "a").wait(5)), (ClockState::Running, 5));
    assert_eq!(clock(script.add(Event::Seal).wait(100).reopen()), (ClockState::Running, 105));
    assert_eq!(clock(script.add(Event::Finish).wait(10)), (ClockState::Finished, 105));
    assert_eq!(clock(script.add(Event::Resume)), (ClockState::Running, 115));
    assert_eq!(clock(script.add(Event::Finish).wait(5).insert(0, "b")), (ClockState::Running, 120));
}

#[test]
fn a_wall_clock_that_jumps_neither_adds_time_nor_takes_it_away() {
    let script = &mut Script::new("", None);
    script.insert(0, "a");
    assert_eq!(clock(script.jump(3600).wait(5)).1, 5);
    assert_eq!(clock(script.jump(-7200).wait(5)).1, 10);
    assert_eq!(clock(script.jump(-3600).reopen().wait(5)).1, 15);
}

#[test]
fn an_exam_freezes_at_its_deadline_even_while_greenroom_is_closed() {
    let script = &mut Script::new("", Some(60_000));
    script.add(Event::Start).wait(59).insert(0, "in time");
    assert!(replay(script).under_exam_conditions(59_000));
    let attempt = replay(script.add(Event::Seal).wait(600).reopen().insert(0, "late, "));
    assert_eq!(attempt.exam.unwrap().end.unwrap().files[FILE], "in time");
}

fn small_journal() -> Vec<u8> {
    let mut script = Script::new("é\r\n", None);
    script.insert(0, "a").insert(1, "b").insert(2, "c").add(Event::Seal);
    script.bytes().remove(0)
}

#[test]
fn a_journal_cut_at_any_byte_gives_every_whole_record() {
    let bytes = small_journal();
    for cut in 0..bytes.len() {
        let recording = recording_of(&[bytes[..cut].to_vec()]);
        let whole = bytes[..=cut].iter().filter(|&&byte| byte == b'\n').count();
        let clean = cut == 0 || bytes[cut] == b'\n' || bytes[cut - 1] == b'\n';
        assert_eq!((recording.len(), recording.segments[0].torn), (whole, !clean), "cut at {cut}");
        assert_eq!(Attempt::replay(&recording).unwrap().edits, whole.saturating_sub(4).min(3));
    }
}

#[test]
fn any_flipped_inner_byte_is_refused_with_its_line() {
    let bytes = small_journal();
    let last_break = bytes[..bytes.len() - 1].iter().rposition(|&byte| byte == b'\n').unwrap();
    for (at, bit) in (0..last_break).flat_map(|at| [(at, 1), (at, 0x20), (at, 0x80)]) {
        let mut damaged = bytes.clone();
        damaged[at] ^= bit;
        let damage = Attempt::replay(&recording_of(&[damaged])).unwrap_err();
        assert_eq!(damage.line, 1 + bytes[..at].iter().filter(|&&byte| byte == b'\n').count());
    }
}

#[test]
fn a_gap_a_wrong_hash_and_a_newer_format_are_each_named() {
    let reason =
        |segments: &[Vec<u8>]| Attempt::replay(&recording_of(segments)).unwrap_err().reason;
    let script = &mut Script::new("", None);
    assert!(reason(&script.reopen().bytes()[1..]).contains("follows 4 records"));
    script.add(Event::Save { file: FILE.into(), hash: Hash::of("other"), auto: true });
    assert!(reason(&script.bytes()).contains("does not match its hash"));
    assert!(reason(&[br#"{"format":2}"#.to_vec()]).contains("journal format 2"));
}

#[test]
fn a_count_that_could_overflow_a_sum_is_damage() {
    let run = r#"{"kind":"run","purpose":"submit","version":{},"edits":0,"probes":[],"cases":[],
        "level":{"level":1,"reason":""},"status":"failed","backend":"local",
        "groups":{"hidden":{"tests":1,"failures":4294967295,"errors":1,"skipped":0}}}"#;
    for event in
        [serde_json::from_str(run).unwrap(), Event::Hint { level: Level::FIRST, index: usize::MAX }]
    {
        let damage = Attempt::replay(&Script::new("", None).add(event).recording()).unwrap_err();
        assert!(damage.line == 5 && damage.reason.ends_with("too large a count"), "{damage}");
    }
}

#[test]
fn a_kind_from_a_later_release_is_skipped() {
    let line = r#"{"seq":2,"utc_ms":0,"mono_ms":0,"author":"system","kind":"applause","loud":[1]}"#;
    assert_eq!(serde_json::from_str::<Record>(line).unwrap().event, Event::Unknown);
}
