use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Debrief, Replay};
use crate::attempt::testing::{FILE, Script};
use crate::journal::{Cause, Event};
use crate::problem::Level;
use crate::report::Outcome::{Failed, Passed};
use crate::text::Edit;

fn replay(script: &Script) -> Replay {
    Replay::new(script.attempt, script.recording(), Some(Level(2))).unwrap()
}

/// Two levels, with a stubborn test, a rewrite, a long time without a run and a regression.
pub fn eventful_attempt(start: u64) -> Script {
    let mut script = Script::starting_at(start, "", None);
    script.wait(90).insert(0, "a\nb\nc\nd\n").wait(20).insert(8, "e\n").wait(100).insert(10, "f\n");
    script.wait(10).run(1, &[("stores", Failed)], None).wait(200).insert(12, "g\n");
    script.run(1, &[("stores", Failed)], None).wait(100).insert(14, "h\n");
    script.run(1, &[("stores", Passed)], Some(0)).wait(180);
    let edit = Edit { at: 0, removed: "a\nb\nc\n".into(), inserted: String::new() };
    script.add(Event::Edit { file: FILE.into(), edit, cause: Cause::Typed });
    for _ in 0..12 {
        script.wait(25).insert(0, "x");
    }
    script.run(2, &[("stores", Failed), ("ranks", Passed)], None).wait(60).insert(0, "y");
    script.run(2, &[("stores", Passed), ("ranks", Passed)], Some(0)).add(Event::Finish);
    script
}

#[test]
fn an_eventful_attempt_gets_its_four_observations() {
    let lines = Debrief::of(&replay(&eventful_attempt(0))).lines();
    assert_eq!(lines[0], "Level 1  reading 01:40, writing 00:30, debugging 05:00");
    assert_eq!(lines[1], "Level 2  reading 03:00, writing 05:00, debugging 01:00");
    assert!(lines[2].starts_with("An estimate.") && lines[2].contains("another 01:30"));
    let expected = [
        "At 02:10  The test stores failed for 05:00, in 2 runs, before passing.",
        "At 07:10  Level 2 changed or removed 4 of the 8 earlier lines.",
        "At 07:10  08:00 and 13 edits went by without a run.",
        "At 15:10  The test stores had passed, and failed 13 edits later.",
    ];
    assert_eq!(lines[3..], expected);
}

#[test]
fn a_smooth_attempt_still_gets_three() {
    let mut script = Script::new("", None);
    script.insert(0, "a").wait(40).insert(0, "b").run(1, &[("stores", Passed)], Some(0));
    let observations = Debrief::of(&replay(&script)).observations;
    let kinds: Vec<_> = observations.iter().map(|observation| observation.kind).collect();
    assert_eq!(kinds, ["pause", "passed", "first_run"]);
}

#[test]
fn a_test_of_a_locked_level_is_not_named() {
    let mut script = Script::new("", Some(600_000));
    script.insert(0, "a").run(2, &[("locked", Failed)], None).wait(60).insert(0, "b");
    assert!(!Debrief::of(&replay(&script)).markdown().contains("locked"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 64, ..Default::default() })]

    #[test]
    fn the_parts_add_up_to_the_clock(steps in prop::collection::vec((0..7u8, 0..1500u64), 0..30)) {
        let mut script = Script::new("", None);
        for (step, seconds) in steps {
            script.wait(seconds);
            match step {
                0 => script.run(1, &[("a", Failed)], None),
                1 => script.run(1, &[("a", Passed)], Some((seconds % 2) as u32)),
                2 => script.add(Event::Finish),
                3 => script.reopen(),
                _ => script.insert(0, "x\n"),
            };
        }
        let replay = replay(&script);
        let debrief = Debrief::of(&replay);
        let total: u64 = debrief.levels.iter().map(|it| it.away + it.parts().iter().sum::<u64>()).sum();
        prop_assert_eq!(total, replay.stamp(replay.last()).elapsed);
        prop_assert!(debrief.observations.len() <= 4);
    }
}
