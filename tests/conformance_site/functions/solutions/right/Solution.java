// ListNode is provided:
//
// class ListNode {
//     int val;
//     ListNode next;
//
//     ListNode() {}
//
//     ListNode(int val) {
//         this.val = val;
//     }
//
//     ListNode(int val, ListNode next) {
//         this.val = val;
//         this.next = next;
//     }
// }

// TreeNode is provided:
//
// class TreeNode {
//     int val;
//     TreeNode left;
//     TreeNode right;
//
//     TreeNode() {}
//
//     TreeNode(int val) {
//         this.val = val;
//     }
//
//     TreeNode(int val, TreeNode left, TreeNode right) {
//         this.val = val;
//         this.left = left;
//         this.right = right;
//     }
// }

class Solution {
    public int[] runningTotals(int[] nums) {
        for (int i = 1; i < nums.length; i++) nums[i] += nums[i - 1];
        return nums;
    }

    public List<String> repeatWord(String word, int times) {
        return Collections.nCopies(times, word);
    }

    public void negateAll(int[] nums) {
        Arrays.setAll(nums, i -> -nums[i]);
    }

    public ListNode prependValue(ListNode head, int val) {
        return new ListNode(val, head);
    }

    public TreeNode addRoot(TreeNode root, int val) {
        return new TreeNode(val, root, null);
    }
}
