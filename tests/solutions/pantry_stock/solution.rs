use std::cmp::Reverse;
use std::collections::HashMap;
use std::mem;

type Counts = HashMap<String, i64>;

fn increase(counts: &mut Counts, name: &str, units: i64) {
    *counts.entry(name.to_owned()).or_default() += units;
}

/// The positive counts as "name(count)", highest first, with ties in name order.
fn ranked(counts: &Counts) -> Vec<String> {
    let mut entries: Vec<_> = counts.iter().filter(|(_, count)| **count > 0).collect();
    entries.sort_by_key(|&(name, count)| (Reverse(count), name));
    entries.iter().map(|(name, count)| format!("{name}({count})")).collect()
}

struct Batch {
    id: String,
    item: String,
    left: i64,
    expires_at: i32,
    recalled: bool,
    dishes: Counts,
}

/// Every change to each item's stock, as units and time.
#[derive(Default)]
struct Ledger(HashMap<String, Vec<(i64, i32)>>);

impl Ledger {
    fn record(&mut self, item: &str, units: i64, time: i32) {
        self.0.entry(item.to_owned()).or_default().push((units, time));
    }

    fn discard(&mut self, batch: &mut Batch, time: i32) -> i64 {
        self.record(&batch.item, -batch.left, time);
        mem::take(&mut batch.left)
    }

    fn stock_at(&self, item: &str, time: i32) -> i64 {
        let changes = self.0.get(item).into_iter().flatten();
        changes.filter(|(_, at)| *at <= time).map(|(units, _)| units).sum()
    }

    fn items(&self) -> impl Iterator<Item = &String> {
        self.0.keys()
    }
}

#[derive(Default)]
pub struct Pantry {
    clock: i32,
    ledger: Ledger,
    usage: Counts,
    /// In the order of use.
    batches: Vec<Batch>,
}

impl Pantry {
    pub fn new() -> Self {
        Self::default()
    }

    // Level 1

    pub fn add(&mut self, item: &str, amount: i64) -> Option<i64> {
        if amount < 1 {
            return None;
        }
        self.ledger.record(item, amount, self.clock);
        Some(self.stock(item))
    }

    pub fn r#use(&mut self, item: &str, amount: i64) -> Option<i64> {
        if amount < 1 || amount > self.stock(item) {
            return None;
        }
        self.take(item, amount, None);
        Some(self.stock(item))
    }

    pub fn stock(&self, item: &str) -> i64 {
        self.ledger.stock_at(item, self.clock)
    }

    // Level 2

    pub fn cook(&mut self, dish: &str, items: &[String], amounts: &[i64]) -> bool {
        if items.is_empty() || items.len() != amounts.len() {
            return false;
        }
        let mut needed = Counts::new();
        for (item, &amount) in items.iter().zip(amounts) {
            increase(&mut needed, item, amount);
            if amount < 1 || needed[item] > self.stock(item) {
                return false;
            }
        }
        for (item, amount) in needed {
            self.take(&item, amount, Some(dish));
        }
        true
    }

    pub fn most_used(&self, n: i32) -> Vec<String> {
        let mut top = ranked(&self.usage);
        top.truncate(usize::try_from(n).unwrap_or(0));
        top
    }

    pub fn shopping_list(&self, target: i64) -> Vec<String> {
        ranked(&self.ledger.items().map(|item| (item.clone(), target - self.stock(item))).collect())
    }

    // Level 3

    pub fn add_batch(&mut self, batch_id: &str, item: &str, amount: i64, expires_at: i32) -> bool {
        if amount < 1 || expires_at <= self.clock || self.batch(batch_id).is_some() {
            return false;
        }
        self.batches.push(Batch {
            id: batch_id.to_owned(),
            item: item.to_owned(),
            left: amount,
            expires_at,
            recalled: false,
            dishes: Counts::new(),
        });
        self.batches.sort_by_key(|batch| batch.expires_at);
        self.ledger.record(item, amount, self.clock);
        true
    }

    pub fn advance_to(&mut self, time: i32) -> Option<i64> {
        if time < self.clock {
            return None;
        }
        self.clock = time;
        let mut thrown = 0;
        for batch in &mut self.batches {
            if batch.left > 0 && batch.expires_at <= time {
                thrown += self.ledger.discard(batch, batch.expires_at);
            }
        }
        Some(thrown)
    }

    pub fn batches(&self, item: &str) -> Vec<String> {
        let usable = self.batches.iter().filter(|batch| batch.item == item && batch.left > 0);
        usable.map(|batch| format!("{}({})", batch.id, batch.left)).collect()
    }

    // Level 4

    pub fn stock_at(&self, item: &str, time: i32) -> Option<i64> {
        (0..=self.clock).contains(&time).then(|| self.ledger.stock_at(item, time))
    }

    pub fn recall(&mut self, batch_id: &str) -> Option<i64> {
        let batch =
            self.batches.iter_mut().find(|batch| batch.id == batch_id && !batch.recalled)?;
        batch.recalled = true;
        Some(self.ledger.discard(batch, self.clock))
    }

    pub fn dishes_using(&self, batch_id: &str) -> Vec<String> {
        self.batch(batch_id).map(|batch| ranked(&batch.dishes)).unwrap_or_default()
    }

    fn batch(&self, batch_id: &str) -> Option<&Batch> {
        self.batches.iter().find(|batch| batch.id == batch_id)
    }

    fn take(&mut self, item: &str, mut amount: i64, dish: Option<&str>) {
        self.ledger.record(item, -amount, self.clock);
        increase(&mut self.usage, item, amount);
        for batch in self.batches.iter_mut().filter(|batch| batch.item == item) {
            let taken = amount.min(batch.left);
            batch.left -= taken;
            amount -= taken;
            if let Some(dish) = dish {
                increase(&mut batch.dishes, dish, taken);
            }
        }
    }
}
