use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListNode {
    pub val: i32,
    pub next: Option<Box<ListNode>>,
}

impl ListNode {
    pub fn new(val: i32) -> Self {
        Self { val, next: None }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct TreeNode {
    pub val: i32,
    pub left: Option<Rc<RefCell<TreeNode>>>,
    pub right: Option<Rc<RefCell<TreeNode>>>,
}

impl TreeNode {
    pub fn new(val: i32) -> Self {
        Self { val, left: None, right: None }
    }
}

/// Keeps the compiler from removing a loop or a recursion.
fn opaque(n: i32) -> i32 {
    unsafe { std::ptr::read_volatile(&n) }
}

pub struct Sampler {
    label: String,
    total: i64,
    history: Vec<i32>,
}

impl Sampler {
    pub fn new(label: &str, start: i32) -> Self {
        Self { label: label.into(), total: start.into(), history: Vec::new() }
    }

    // Level 1

    pub fn describe(&mut self) -> String {
        format!("{}:{}", self.label, self.total)
    }

    pub fn add(&mut self, amount: i32) {
        self.total += i64::from(amount);
        self.history.push(amount);
    }

    pub fn total(&mut self) -> i64 {
        self.total
    }

    pub fn negate(&mut self, flag: bool) -> bool {
        !flag
    }

    pub fn shift(&mut self, value: i64, step: i32) -> i64 {
        value + i64::from(step)
    }

    pub fn scale(&mut self, value: f64, factor: f64) -> f64 {
        value * factor
    }

    pub fn next_char(&mut self, letter: char) -> char {
        char::from(letter as u8 + 1)
    }

    pub fn join(&mut self, words: &[String], separator: char) -> String {
        words.join(&separator.to_string())
    }

    pub fn or_default(&mut self, value: Option<i32>, fallback: Option<&str>) -> Option<String> {
        value.map(|value| value.to_string()).or(fallback.map(String::from))
    }

    pub fn r#use(&mut self, r#type: i32, default: i32) -> i32 {
        r#type - default
    }

    pub fn delete(&mut self, r#match: &str, range: &str) -> bool {
        r#match == range
    }

    // Level 2

    pub fn history(&mut self) -> Vec<i32> {
        self.history.clone()
    }

    pub fn evens(&mut self, numbers: &[i32]) -> Vec<i32> {
        numbers.iter().copied().filter(|number| number % 2 == 0).collect()
    }

    pub fn transpose(&mut self, grid: &[Vec<char>]) -> Vec<Vec<char>> {
        let width = grid.first().map_or(0, Vec::len);
        (0..width).map(|i| grid.iter().map(|row| row[i]).collect()).collect()
    }

    pub fn flip_all(&mut self, flags: &[bool]) -> Vec<bool> {
        flags.iter().map(|flag| !flag).collect()
    }

    pub fn halves(&mut self, values: &[f64]) -> Vec<f64> {
        values.iter().map(|value| value / 2.0).collect()
    }

    pub fn reverse_gaps(&mut self, values: &[Option<i32>]) -> Vec<Option<i32>> {
        values.iter().rev().copied().collect()
    }

    pub fn first_items(&mut self, numbers: &[i64], count: i32) -> Option<Vec<i64>> {
        numbers.get(..count as usize).map(<[i64]>::to_vec)
    }

    pub fn count_words(&mut self, words: &[String]) -> HashMap<String, i32> {
        let mut counts = HashMap::new();
        for word in words {
            *counts.entry(word.clone()).or_default() += 1;
        }
        counts
    }

    pub fn sorted_keys(&mut self, table: &HashMap<String, i32>) -> Vec<String> {
        let mut keys: Vec<_> = table.keys().cloned().collect();
        keys.sort();
        keys
    }

    pub fn drop_empty(&mut self, groups: &HashMap<String, Vec<i32>>) -> HashMap<String, Vec<i32>> {
        let mut groups = groups.clone();
        groups.retain(|_, group| !group.is_empty());
        groups
    }

    pub fn sort_in_place(&mut self, numbers: &mut Vec<i32>) {
        numbers.sort();
    }

    pub fn double_values(&mut self, table: &mut HashMap<String, i32>) {
        table.values_mut().for_each(|value| *value *= 2);
    }

    pub fn distinct(&mut self, numbers: &[i32]) -> Vec<i32> {
        let mut numbers = numbers.to_vec();
        numbers.sort();
        numbers.dedup();
        numbers
    }

    pub fn group_by_length(&mut self, words: &[String]) -> Vec<Vec<String>> {
        let mut groups: HashMap<usize, Vec<String>> = HashMap::new();
        for word in words {
            groups.entry(word.len()).or_default().push(word.clone());
        }
        groups.into_values().collect()
    }

    pub fn any_index(&mut self, numbers: &[i32], wanted: i32) -> i32 {
        numbers.iter().rposition(|number| *number == wanted).map_or(-1, |index| index as i32)
    }

    pub fn reverse_list(&mut self, head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let (mut rest, mut result) = (head, None);
        while let Some(mut node) = rest {
            rest = std::mem::replace(&mut node.next, result);
            result = Some(node);
        }
        result
    }

    pub fn list_heads(&mut self, lists: Vec<Option<Box<ListNode>>>) -> Vec<i32> {
        lists.iter().flatten().map(|head| head.val).collect()
    }

    pub fn increment_list(&mut self, head: &mut Option<Box<ListNode>>) {
        let mut rest = head;
        while let Some(node) = rest {
            node.val += 1;
            rest = &mut node.next;
        }
    }

    pub fn mirror(&mut self, root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        if let Some(node) = &root {
            let mut node = node.borrow_mut();
            let (left, right) = (node.left.take(), node.right.take());
            node.left = self.mirror(right);
            node.right = self.mirror(left);
        }
        root
    }

    pub fn depth(&mut self, n: i32) -> i32 {
        if n == 0 {
            0
        } else {
            1 + opaque(self.depth(n - 1))
        }
    }

    pub fn shout(&mut self, text: &str) -> i32 {
        print!("{}", text);
        eprint!("!");
        text.len() as i32
    }

    // Level 3

    pub fn square(&mut self, n: i32) -> i32 {
        n + n
    }

    pub fn item_at(&mut self, numbers: &[i32], index: i32) -> i32 {
        numbers[index as usize]
    }

    pub fn survive(&mut self, n: i32) -> i32 {
        if n < 0 {
            std::process::exit(3);
        }
        n
    }

    pub fn count_down(&mut self, n: i32) -> i32 {
        let mut left = n;
        while opaque(left) != 0 {
            left = (left - 1).max(-1);
        }
        0
    }

    pub fn triangle(&mut self, n: i32) -> i32 {
        if n == 0 {
            0
        } else {
            n + opaque(self.triangle(n - 1))
        }
    }

    pub fn make_list(&mut self, n: i32) -> Option<Box<ListNode>> {
        let n = if n == 3 { 2 } else { n };
        (1..=n).rev().fold(None, |next, val| Some(Box::new(ListNode { val, next })))
    }

    pub fn make_tree(&mut self, n: i32) -> Option<Rc<RefCell<TreeNode>>> {
        let node = |right, val| Some(Rc::new(RefCell::new(TreeNode { val, left: None, right })));
        let root = (1..=n).rev().fold(None, node);
        if n == 3 {
            let second = root.as_ref()?.borrow().right.clone()?;
            second.borrow().right.as_ref()?.borrow_mut().left = root.clone();
        }
        root
    }

    pub fn mean(&mut self, values: &[f64]) -> f64 {
        values.iter().sum::<f64>() / values.len() as f64
    }

    pub fn rotate(&mut self, numbers: &mut Vec<i32>) {
        numbers.reverse();
    }

    pub fn unfinished(&mut self, n: i32) -> i32 {
        todo!()
    }
}
