use std::io::Read;

#[derive(Default)]
struct Queue {}

impl Queue {
    /// Adds a job or changes its priority, and returns how many are waiting.
    fn add(&mut self, id: &str, priority: i32) -> usize {
        todo!()
    }

    /// Removes a waiting job, and returns whether there was one.
    fn cancel(&mut self, id: &str) -> bool {
        todo!()
    }

    /// Removes the job that goes first.
    fn pop(&mut self) -> Option<String> {
        todo!()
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
