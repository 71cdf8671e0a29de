use std::cmp::Reverse;
use std::collections::HashMap;

struct Locker {
    size: i32,
    deposits: u32,
    free: bool,
}

struct Stay {
    parcel_id: String,
    locker_id: String,
    size: i32,
    start: i32,
    deadline: Option<i32>,
    end: Option<i32>,
}

#[derive(Default)]
pub struct ParcelLockers {
    clock: i32,
    lockers: HashMap<String, Locker>,
    /// Indexes into `stays`, by parcel id.
    current: HashMap<String, usize>,
    stays: Vec<Stay>,
}

impl ParcelLockers {
    pub fn new() -> Self {
        Self::default()
    }

    // Level 1

    pub fn add_locker(&mut self, locker_id: &str, size: i32) -> bool {
        if size < 1 || self.lockers.contains_key(locker_id) {
            return false;
        }
        let locker = Locker { size, deposits: 0, free: true };
        self.lockers.insert(locker_id.to_owned(), locker);
        true
    }

    pub fn deposit(&mut self, parcel_id: &str, size: i32) -> Option<String> {
        self.begin_stay(parcel_id, size, None)
    }

    pub fn collect(&mut self, parcel_id: &str) -> Option<String> {
        self.end_stay(parcel_id, self.clock)
    }

    pub fn locate(&self, parcel_id: &str) -> Option<String> {
        Some(self.stays[*self.current.get(parcel_id)?].locker_id.clone())
    }

    // Level 2

    pub fn busiest_lockers(&self, n: i32) -> Vec<String> {
        let mut ranked: Vec<_> = self.lockers.iter().collect();
        ranked.sort_by_key(|&(id, locker)| (Reverse(locker.deposits), id));
        ranked.truncate(usize::try_from(n).unwrap_or(0));
        ranked.iter().map(|(id, locker)| format!("{id}({})", locker.deposits)).collect()
    }

    pub fn free_lockers(&self, size: i32) -> Vec<String> {
        let fits = |locker: &Locker| locker.free && (1..=locker.size).contains(&size);
        let mut free: Vec<_> = self.lockers.iter().filter(|(_, locker)| fits(locker)).collect();
        free.sort_by_key(|&(id, locker)| (locker.size, id));
        free.into_iter().map(|(id, _)| id.clone()).collect()
    }

    pub fn wasted_space(&self) -> i32 {
        self.open_stays().map(|stay| self.lockers[&stay.locker_id].size - stay.size).sum()
    }

    // Level 3

    pub fn deposit_until(&mut self, parcel_id: &str, size: i32, deadline: i32) -> Option<String> {
        if deadline <= self.clock {
            return None;
        }
        self.begin_stay(parcel_id, size, Some(deadline))
    }

    pub fn extend(&mut self, parcel_id: &str, minutes: i32) -> Option<i32> {
        if minutes < 1 {
            return None;
        }
        let deadline = self.stays[*self.current.get(parcel_id)?].deadline.as_mut()?;
        *deadline += minutes;
        Some(*deadline)
    }

    pub fn advance_to(&mut self, timestamp: i32) -> Vec<String> {
        self.clock = self.clock.max(timestamp);
        let mut due: Vec<_> = self
            .open_stays()
            .filter_map(|stay| Some((stay.deadline?, stay.parcel_id.clone())))
            .filter(|(deadline, _)| *deadline <= self.clock)
            .collect();
        due.sort();
        for (deadline, parcel_id) in &due {
            self.end_stay(parcel_id, *deadline);
        }
        due.into_iter().map(|(_, parcel_id)| parcel_id).collect()
    }

    // Level 4

    pub fn history(&self, parcel_id: &str) -> Vec<String> {
        let mut events = Vec::new();
        for stay in self.stays.iter().filter(|stay| stay.parcel_id == parcel_id) {
            events.push(format!("in:{}@{}", stay.locker_id, stay.start));
            if let Some(end) = stay.end {
                let kind = if stay.end == stay.deadline { "expired" } else { "out" };
                events.push(format!("{kind}:{}@{end}", stay.locker_id));
            }
        }
        events
    }

    pub fn parcel_at(&self, locker_id: &str, timestamp: i32) -> Option<String> {
        let covers =
            |stay: &&Stay| (stay.start..stay.end.unwrap_or(self.clock + 1)).contains(&timestamp);
        let stay = self.stays.iter().filter(covers).find(|stay| stay.locker_id == locker_id)?;
        Some(stay.parcel_id.clone())
    }

    fn open_stays(&self) -> impl Iterator<Item = &Stay> {
        self.current.values().map(|&index| &self.stays[index])
    }

    fn begin_stay(&mut self, parcel_id: &str, size: i32, deadline: Option<i32>) -> Option<String> {
        if self.current.contains_key(parcel_id) {
            return None;
        }
        let locker_id = self.free_lockers(size).into_iter().next()?;
        let locker = self.lockers.get_mut(&locker_id)?;
        locker.free = false;
        locker.deposits += 1;
        self.current.insert(parcel_id.to_owned(), self.stays.len());
        self.stays.push(Stay {
            parcel_id: parcel_id.to_owned(),
            locker_id: locker_id.clone(),
            size,
            start: self.clock,
            deadline,
            end: None,
        });
        Some(locker_id)
    }

    fn end_stay(&mut self, parcel_id: &str, time: i32) -> Option<String> {
        let stay = &mut self.stays[self.current.remove(parcel_id)?];
        stay.end = Some(time);
        self.lockers.get_mut(&stay.locker_id)?.free = true;
        Some(stay.locker_id.clone())
    }
}
