use std::collections::{BTreeMap, HashMap};
use std::io::Read;

/// The negated priority and the arrival, so that the least goes first.
type Turn = (i32, u64);

#[derive(Default)]
struct Queue {
    by_turn: BTreeMap<Turn, String>,
    turns: HashMap<String, Turn>,
    clock: u64,
}

impl Queue {
    fn add(&mut self, id: &str, priority: i32) -> usize {
        self.clock += 1;
        let arrival = self.turns.get(id).map_or(self.clock, |turn| turn.1);
        self.cancel(id);
        let turn = (-priority, arrival);
        self.turns.insert(id.into(), turn);
        self.by_turn.insert(turn, id.into());
        self.by_turn.len()
    }

    fn cancel(&mut self, id: &str) -> bool {
        self.turns.remove(id).and_then(|turn| self.by_turn.remove(&turn)).is_some()
    }

    fn pop(&mut self) -> Option<String> {
        let first = *self.by_turn.keys().next()?;
        let id = self.by_turn.remove(&first)?;
        self.turns.remove(&id);
        Some(id)
    }
}

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).expect("the input is text");
    let mut queue = Queue::default();
    for line in input.lines() {
        let answer = match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["ADD", id, priority] => {
                queue.add(id, priority.parse().expect("a priority is an integer")).to_string()
            }
            ["CANCEL", id] => queue.cancel(id).to_string(),
            ["NEXT"] => queue.pop().unwrap_or("EMPTY".into()),
            _ => continue,
        };
        println!("{}", answer);
    }
}
