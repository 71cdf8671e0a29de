use std::cell::RefCell;
use std::rc::Rc;

// ListNode is provided:
//
// #[derive(Clone, Debug, PartialEq, Eq)]
// pub struct ListNode {
//     pub val: i32,
//     pub next: Option<Box<ListNode>>,
// }
//
// impl ListNode {
//     pub fn new(val: i32) -> Self {
//         Self { val, next: None }
//     }
// }

// TreeNode is provided:
//
// #[derive(Debug, PartialEq, Eq)]
// pub struct TreeNode {
//     pub val: i32,
//     pub left: Option<Rc<RefCell<TreeNode>>>,
//     pub right: Option<Rc<RefCell<TreeNode>>>,
// }
//
// impl TreeNode {
//     pub fn new(val: i32) -> Self {
//         Self {
//             val,
//             left: None,
//             right: None,
//         }
//     }
// }

impl Solution {
    pub fn running_totals(nums: Vec<i32>) -> Vec<i32> {
        let mut totals = nums;
        for i in 1..totals.len() {
            totals[i] += totals[i - 1];
        }
        totals
    }

    pub fn repeat_word(word: String, times: i32) -> Vec<String> {
        vec![word; times as usize]
    }

    pub fn negate_all(nums: &mut Vec<i32>) {
        nums.iter_mut().for_each(|num| *num = -*num);
    }

    pub fn prepend_value(head: Option<Box<ListNode>>, val: i32) -> Option<Box<ListNode>> {
        Some(Box::new(ListNode { val, next: head }))
    }

    pub fn add_root(
        root: Option<Rc<RefCell<TreeNode>>>,
        val: i32,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let mut node = TreeNode::new(val);
        node.left = root;
        Some(Rc::new(RefCell::new(node)))
    }
}
