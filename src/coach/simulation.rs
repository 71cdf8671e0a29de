//! Seeded learners who follow the coach for thirty days, on an injected clock.

use std::collections::{BTreeMap, BTreeSet};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::testing::{DAY, Person, Work};
use super::{Plan, Recommendation, Start};
use crate::exercise::{Kind, Listing};

const DAYS: u64 = 30;
/// Each has enough exercises for thirty days, and they share none.
const PAIRS: [(&str, &str); 3] =
    [("trees", "hashing"), ("binary-search", "stacks"), ("two-pointers", "intervals")];

/// A weak skill is failed or slow, a strong one is quick, and the rest are mostly within budget.
fn attempt(listing: &Listing, (weak, strong): (&str, &str), random: &mut StdRng) -> Work {
    let has = |skill: &str| listing.skills.iter().any(|it| it == skill);
    let (chance, shares) = match () {
        () if has(weak) => (0.4, 1.1..1.6),
        () if has(strong) => (1.0, 0.3..0.55),
        () => (0.92, 0.5..1.05),
    };
    let minutes = (f64::from(listing.minutes) * random.random_range(shares)) as u32;
    Work::solving(if random.random_bool(chance) { listing.levels.0 } else { 0 }, minutes)
}

fn sleep_until_day(person: &Person, day: u64) {
    let morning = Person::new().time.utc() / 1000 + day * DAY;
    person.time.advance(morning - person.time.utc() / 1000);
}

#[test]
fn a_weak_skill_returns_sooner_and_more_often_and_no_skill_starves() {
    for (seed, (weak, strong)) in (0..6).zip(PAIRS.into_iter().cycle()) {
        let (mut person, mut random) = (Person::new(), StdRng::seed_from_u64(seed));
        let mut days_of = BTreeMap::<String, BTreeSet<u64>>::new();
        let mut longest_overdue = 0;
        for day in 0..DAYS {
            sleep_until_day(&person, day);
            for _ in 0..3 {
                let coach = person.coach();
                let due = coach.skills().into_iter().filter_map(|skill| skill.due_on);
                longest_overdue =
                    due.map(|it| (coach.today - it).num_days()).fold(longest_overdue, i64::max);
                let name = coach.next(None).unwrap().exercise;
                let listing = &coach.listings()[coach.find(&name).unwrap()];
                person.does(&name, attempt(listing, (weak, strong), &mut random));
                for skill in &listing.skills {
                    days_of.entry(skill.clone()).or_default().insert(day);
                }
            }
        }
        let story = format!("seed {seed}: {days_of:?}");
        let first_gap = |skill: &str| {
            let mut days = days_of[skill].iter();
            let first = days.next().unwrap();
            days.next().unwrap_or(&DAYS) - first
        };
        assert!(first_gap(weak) < first_gap(strong), "{story}");
        assert!(days_of[weak].len() > days_of[strong].len(), "{story}");
        let skills = person.coach().skills();
        assert!(skills.len() >= 20 && skills.iter().all(|skill| skill.attempts > 0), "{story}");
        assert!(longest_overdue <= 7, "{longest_overdue} days overdue; {story}");
        let strength = |name| skills.iter().find(|skill| skill.name == name).unwrap().strength;
        assert!(strength(weak) < strength(strong), "{story}");
    }
}

#[test]
fn a_plan_never_exceeds_its_minutes_whatever_is_missed_or_left_open() {
    let terms = [(60, None), (15, None), (60, Some(Kind::Mock)), (120, Some(Kind::Problem))];
    for (seed, (minutes, kind)) in (0..).zip(terms) {
        let (mut person, mut random) = (Person::new(), StdRng::seed_from_u64(seed));
        let start = person.time.today();
        let plan = Plan { start, days: DAYS as u32, minutes, kind, exercises: Vec::new() };
        let (mut activities, mut missed) = (BTreeSet::new(), 0);
        for number in 0..DAYS {
            sleep_until_day(&person, number);
            let sittings = *[0, 1, 2, 9, 9].choose(&mut random).unwrap();
            let schedule = person.coach().schedule(&plan);
            assert_eq!(schedule.days.iter().filter(|day| day.missed).count(), missed);
            for day in &schedule.days[number as usize..] {
                assert!((1..=minutes).contains(&day.minutes()), "seed {seed}, day {}", day.number);
            }
            missed += usize::from(sittings == 0);
            for _ in 0..sittings {
                let mut coach = person.coach();
                coach.plan = Some(plan.clone());
                let today = coach.plan_today().unwrap();
                let Some(item) = today.items.first() else { break };
                assert!(today.minutes() <= minutes, "seed {seed}, day {number}");
                activities.insert(item.activity);
                let Recommendation { exercise, start, minutes, .. } =
                    coach.next(Some(&today)).unwrap();
                let listing = &coach.listings()[coach.find(&exercise).unwrap()];
                let mut work = attempt(listing, PAIRS[0], &mut random);
                work.exam_minutes = (start == Start::Exam).then_some(minutes);
                work.is_left_open = random.random_bool(0.2);
                person.does(&exercise, work);
            }
        }
        let expected = BTreeSet::from(["new", "review", "rehearsal"]);
        assert!(activities.is_superset(&expected), "seed {seed}: {activities:?}");
    }
}
