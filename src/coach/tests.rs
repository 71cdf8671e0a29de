use std::fs;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::grade::Grade::{self, Again, Easy, Good, Hard};
use super::testing::{DAY, Person, Work};
use super::*;
use crate::attempt::testing::Script;
use crate::exercise::{Files, Workspace};
use crate::journal::{Event, History};
use crate::language::Language;
use crate::report::Outcome;
use crate::system::TimeSource;

/// An easy problem of 15 minutes, on hashing alone.
const PROBLEM: &str = "refund_pairs";
const MOCK: &str = "parcel_lockers";
const PASSES: &[(&str, Outcome)] = &[("first", Outcome::Passed)];

fn grade(exercise: &str, work: Work) -> Option<Grade> {
    Person::new().does(exercise, work).coach().attempts[0].grade
}

fn next(person: &Person) -> Recommendation {
    person.coach().next(None).unwrap()
}

fn plan(person: &Person, days: u32, minutes: u32, exercises: &[&str]) -> Plan {
    let exercises = exercises.iter().map(ToString::to_string).collect();
    Plan { start: person.time.today(), days, minutes, kind: None, exercises }
}

#[test]
fn the_grade_follows_passing_time_and_hints() {
    let hinted = |hints| Work { hints, ..Work::solving(1, 5) };
    let short_exam = Work { exam_minutes: Some(45), ..Work::solving(2, 44) };
    let table = [
        (PROBLEM, Work::solving(1, 9), Some(Easy)),
        (PROBLEM, Work::solving(1, 15), Some(Good)),
        (PROBLEM, Work::solving(1, 16), Some(Hard)),
        (PROBLEM, Work::solving(1, 31), Some(Again)),
        (PROBLEM, hinted(1), Some(Hard)),
        (PROBLEM, hinted(3), Some(Again)),
        (PROBLEM, Work::solving(0, 10), Some(Again)),
        (PROBLEM, Work::solving(0, 1), None),
        (PROBLEM, Work { is_left_open: true, ..Work::solving(0, 10) }, None),
        (MOCK, Work::solving(3, 90), Some(Hard)),
        (MOCK, Work::solving(2, 90), Some(Again)),
        (MOCK, short_exam, Some(Good)),
    ];
    for (row, (exercise, work, expected)) in table.into_iter().enumerate() {
        assert_eq!(grade(exercise, work), expected, "row {row}");
    }
}

#[test]
fn a_night_in_the_middle_and_tinkering_afterwards_are_not_held_against_the_budget() {
    let mut person = Person::new();
    let mut script = Script::new("", None);
    script.insert(0, "a").wait(240).insert(0, "b").wait(DAY).reopen().insert(0, "c").wait(240);
    script.run(1, PASSES, Some(0)).wait(900).insert(0, "d");
    person.time.advance(DAY + 2000);
    person.records(PROBLEM, &script);
    let coach = person.coach();
    assert_eq!(coach.attempts[0].outcome(), "solved in 8 min of 15");
    assert_eq!(coach.habit(), ["2 days running", "23 min in 7 days"]);
}

#[test]
fn unfinished_comes_first_then_weak_or_due_then_the_next_step() {
    let mut person = Person::new();
    assert_eq!(next(&person).exercise, FIRST_STEPS);
    person.does(PROBLEM, Work::solving(1, 24));
    person.does(MOCK, Work { is_left_open: true, ..Work::solving(1, 20) });
    assert_eq!((&*next(&person).exercise, next(&person).start), (MOCK, Start::Resume));

    let mut person = Person::new();
    let review = next(person.does(PROBLEM, Work::solving(1, 24)));
    assert_eq!(review.reason, "More practice of hashing: refund_pairs was solved in 24 min of 15.");
    assert_ne!(review.exercise, PROBLEM);
    let difficulty = |person: &Person| {
        let coach = person.coach();
        Difficulty::of(&coach.listings()[coach.find(&next(person).exercise).unwrap()])
    };
    assert_eq!(difficulty(person.does(&review.exercise, Work::solving(1, 12))), Difficulty::Easy);
    assert_eq!(difficulty(person.does("hanging_mobile", Work::solving(1, 5))), Difficulty::Medium);
    person.time.advance(3 * DAY);
    assert!(next(&person).reason.starts_with("A review of hashing was due 2 days ago"));
}

#[test]
fn an_abandoned_attempt_and_an_expired_exam_are_no_longer_unfinished() {
    let open = Work { is_left_open: true, ..Work::solving(0, 10) };
    for (work, wait) in [(open, 8 * DAY), (Work { exam_minutes: Some(15), ..open }, 600)] {
        let mut person = Person::new();
        assert_eq!(next(person.does(PROBLEM, work)).start, Start::Resume);
        person.time.advance(wait);
        assert_eq!(person.coach().attempts[0].grade, Some(Again));
        assert_ne!(next(&person).exercise, PROBLEM);
    }
}

#[test]
fn a_set_that_is_not_solved_grades_none_of_its_skills() {
    let mut script = Work::solving(0, 30).script(0);
    script.make_set();
    let mut person = Person::new();
    person.records("set_a", &script);
    let coach = person.coach();
    assert_eq!(coach.attempts[0].grade, Some(Again));
    assert!(coach.learner.skills.iter().all(Option::is_none));
}

#[test]
fn solved_code_that_is_kept_earns_no_second_grade() {
    let mut person = Person::new();
    person.records(
        PROBLEM,
        Script::new("", None).insert(0, "done").wait(600).run(1, PASSES, Some(0)),
    );
    let mut again = Script::starting_at(person.time.utc() + 700_000, "done", None);
    person.records(PROBLEM, again.insert(0, "#").wait(5).run(1, PASSES, Some(0)));
    let grades: Vec<_> = person.coach().attempts.iter().map(|attempt| attempt.grade).collect();
    assert_eq!(grades, [Some(Good), None]);
}

#[test]
fn a_guest_who_goes_on_in_an_attempt_adds_nothing_to_it() {
    let mut script = Script::new("", None);
    script.insert(0, "mine").wait(300).run(1, PASSES, Some(0));
    script.reopen_by("host").insert(0, "theirs").wait(600).run(4, PASSES, Some(0));
    let mut person = Person::new();
    person.records(MOCK, &script);
    assert_eq!(person.coach().attempts[0].outcome(), "left at 1 of 4 levels after 5 min");
}

#[test]
fn a_missed_day_moves_its_work_on() {
    let (person, list) = (Person::new(), ["food_web", "cave_echo", PROBLEM, "drum_loops"]);
    let plan = plan(&person, 3, 30, &list);
    let first_of = |day: usize| person.coach().schedule(&plan).days[day].items[0].exercise.clone();
    assert_eq!([first_of(0), first_of(1)], ["food_web", "cave_echo"]);
    person.time.advance(DAY);
    assert_eq!(first_of(1), "food_web");
    let notes = person.coach().schedule(&plan).notes;
    assert_eq!(notes[0], "1 day missed. The days left are planned afresh.");
    assert_eq!(notes[1], "No time for: refund_pairs, drum_loops.");
}

#[test]
fn the_cache_agrees_with_the_disk_after_any_change_and_any_damage_to_itself() {
    let scratch = tempfile::tempdir().unwrap();
    let workspace = Workspace::locate(Some(&scratch.path().join("work"))).unwrap();
    let (cache, time) = (scratch.path().join("cache"), TimeSource::manual());
    let history = History::new(workspace.root(), "own");
    let own = workspace.create("own", &Files::from([("exercise.toml".into(), "".into())])).unwrap();
    let sources =
        Sources { workspace, cache: Some(cache.clone()), time, language: Language::Python };
    let facts = |coach: Coach| {
        let own = coach.find("own").map(|it| coach.listings()[it].clone());
        (own.map(|it| (it.skills, it.levels.0)), coach.solved().len(), coach.damaged.len())
    };
    let now = || {
        let current = facts(sources.coach(&|_| {}));
        assert_eq!(facts(sources.cached_coach().unwrap()), current);
        current
    };
    assert_eq!(now(), (Some((vec![], 1)), 0, 0));
    let mut script = Work::solving(0, 5).script(sources.time.utc());
    script.store(&history);
    fs::write(own.dir.join("exercise.toml"), "skills = [\"Maps\"]").unwrap();
    assert_eq!(now(), (Some((vec!["maps".into()], 1)), 0, 0));
    script.add(Event::Resume).run(1, PASSES, None).store(&history);
    assert_eq!(now().1, 1, "without hidden tests, passing the public ones solves it");
    fs::create_dir_all(own.dir.join("tests/public")).unwrap();
    now();
    fs::write(own.dir.join("tests/public/test_level_2.py"), "").unwrap();
    assert_eq!(now(), (Some((vec!["maps".into()], 2)), 0, 0));

    let file = cache.join("index").read_dir().unwrap().next().unwrap().unwrap().path();
    let mut bytes = fs::read(&file).unwrap();
    bytes[100] ^= 1;
    fs::write(&file, bytes).unwrap();
    assert!(sources.cached_coach().is_none());
    fs::remove_dir_all(&own.dir).unwrap();
    let segment = history.segments_folder(script.attempt).read_dir().unwrap().next().unwrap();
    fs::write(segment.unwrap().path(), "junk\nmore junk\n").unwrap();
    assert_eq!(now(), (None, 0, 1));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 40, ..Default::default() })]

    #[test]
    fn any_plan_keeps_to_its_minutes_and_its_list(
        days in 1..20u32,
        minutes in Plan::LEAST_MINUTES..200,
        list in prop::sample::subsequence(vec![MOCK, PROBLEM, "food_web", "log_splice", "gone"], 0..5),
    ) {
        let person = Person::new();
        let schedule = person.coach().schedule(&plan(&person, days, minutes, &list));
        prop_assert_eq!(schedule.days.len(), days as usize);
        for day in &schedule.days {
            prop_assert!(day.minutes() <= minutes);
            for item in &day.items {
                prop_assert!(item.minutes > 0 && (list.is_empty() || list.contains(&&*item.exercise)));
            }
        }
    }
}
