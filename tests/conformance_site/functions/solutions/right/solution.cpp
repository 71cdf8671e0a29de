// ListNode is provided:
//
// struct ListNode {
//     int val;
//     ListNode* next;
//
//     ListNode(int val = 0, ListNode* next = nullptr) : val(val), next(next) {}
// };

// TreeNode is provided:
//
// struct TreeNode {
//     int val;
//     TreeNode* left;
//     TreeNode* right;
//
//     TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr)
//         : val(val), left(left), right(right) {}
// };

class Solution {
public:
    vector<int> runningTotals(vector<int>& nums) {
        partial_sum(nums.begin(), nums.end(), nums.begin());
        return nums;
    }

    vector<string> repeatWord(string word, int times) {
        return vector<string>(times, word);
    }

    void negateAll(vector<int>& nums) {
        for (int& num : nums) num = -num;
    }

    ListNode* prependValue(ListNode* head, int val) {
        return new ListNode(val, head);
    }

    TreeNode* addRoot(TreeNode* root, int val) {
        return new TreeNode(val, root, nullptr);
    }
};
