/**
 * Definition for singly-linked list.
 * function ListNode(val, next) {
 *     this.val = (val===undefined ? 0 : val)
 *     this.next = (next===undefined ? null : next)
 * }
 */
/**
 * @param {number[]} nums
 * @return {number[]}
 */
var runningTotals = function(nums) {
    let sum = 0;
    return nums.map((num) => sum += num);
};

var repeatWord = function(word, times) {
    return new Array(times).fill(word);
};

var negateAll = function(nums) {
    for (let i = 0; i < nums.length; i++) nums[i] = -nums[i];
};

var prependValue = function(head, val) {
    return new ListNode(val, head);
};

const addRoot = (root, val) => new TreeNode(val, root);
