/**
 * Definition for singly-linked list.
 * class ListNode {
 *     val: number
 *     next: ListNode | null
 * }
 */

function runningTotals(nums: number[]): number[] {
    let sum = 0;
    return nums.map((num) => sum += num);
};

function repeatWord(word: string, times: number): string[] {
    return new Array(times).fill(word);
};

function negateAll(nums: number[]): void {
    for (let i = 0; i < nums.length; i++) nums[i] = -nums[i];
};

function prependValue(head: ListNode | null, val: number): ListNode | null {
    return new ListNode(val, head);
};

function addRoot(root: TreeNode | null, val: number): TreeNode | null {
    return new TreeNode(val, root);
};
