/**
 * Definition for a singly-linked list.
 * class ListNode {
 *     public $val = 0;
 *     public $next = null;
 * }
 */
class Solution {

    /**
     * @param Integer[] $nums
     * @return Integer[]
     */
    function runningTotals($nums) {
        for ($i = 1; $i < count($nums); $i++) $nums[$i] += $nums[$i - 1];
        return $nums;
    }

    function repeatWord($word, $times) {
        return array_fill(0, $times, $word);
    }

    function negateAll(&$nums) {
        foreach ($nums as $i => $num) $nums[$i] = -$num;
    }

    function prependValue(?ListNode $head, $val) {
        return new ListNode($val, $head);
    }

    function addRoot($root, $val) {
        return new TreeNode($val, $root);
    }
}
