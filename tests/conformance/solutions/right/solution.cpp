#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <vector>

struct ListNode {
    int val;
    ListNode* next;

    ListNode(int val = 0, ListNode* next = nullptr) : val(val), next(next) {}
};

struct TreeNode {
    int val;
    TreeNode* left;
    TreeNode* right;

    TreeNode(int val = 0, TreeNode* left = nullptr, TreeNode* right = nullptr)
        : val(val), left(left), right(right) {}
};

class Sampler {
    std::string label_;
    long long total_;
    std::vector<int> history_;

public:
    Sampler(const std::string& label, int start) : label_(label), total_(start) {}

    // Level 1

    std::string describe() {
        return label_ + ":" + std::to_string(total_);
    }

    void add(int amount) {
        total_ += amount;
        history_.push_back(amount);
    }

    long long total() {
        return total_;
    }

    bool negate(bool flag) {
        return !flag;
    }

    long long shift(long long value, int step) {
        return value + step;
    }

    double scale(double value, double factor) {
        return value * factor;
    }

    char nextChar(char letter) {
        return letter + 1;
    }

    std::string join(const std::vector<std::string>& words, char separator) {
        std::string text;
        for (size_t i = 0; i < words.size(); i++) {
            if (i > 0) text += separator;
            text += words[i];
        }
        return text;
    }

    std::optional<std::string> orDefault(std::optional<int> value, const std::optional<std::string>& fallback) {
        return value ? std::to_string(*value) : fallback;
    }

    int use(int type, int default_) {
        return type - default_;
    }

    bool delete_(const std::string& match, const std::string& range) {
        return match == range;
    }

    // Level 2

    std::vector<int> history() {
        return history_;
    }

    std::vector<int> evens(const std::vector<int>& numbers) {
        std::vector<int> result;
        for (int number : numbers) {
            if (number % 2 == 0) result.push_back(number);
        }
        return result;
    }

    std::vector<std::vector<char>> transpose(const std::vector<std::vector<char>>& grid) {
        std::vector<std::vector<char>> columns(grid.empty() ? 0 : grid[0].size());
        for (const auto& row : grid) {
            for (size_t i = 0; i < row.size(); i++) columns[i].push_back(row[i]);
        }
        return columns;
    }

    std::vector<bool> flipAll(const std::vector<bool>& flags) {
        auto result = flags;
        result.flip();
        return result;
    }

    std::vector<double> halves(const std::vector<double>& values) {
        auto result = values;
        for (double& value : result) value /= 2;
        return result;
    }

    std::vector<std::optional<int>> reverseGaps(const std::vector<std::optional<int>>& values) {
        return {values.rbegin(), values.rend()};
    }

    std::optional<std::vector<long long>> firstItems(const std::vector<long long>& numbers, int count) {
        if (count > static_cast<int>(numbers.size())) return std::nullopt;
        return std::vector<long long>(numbers.begin(), numbers.begin() + count);
    }

    std::unordered_map<std::string, int> countWords(const std::vector<std::string>& words) {
        std::unordered_map<std::string, int> counts;
        for (const auto& word : words) counts[word]++;
        return counts;
    }

    std::vector<std::string> sortedKeys(const std::unordered_map<std::string, int>& table) {
        std::vector<std::string> keys;
        for (const auto& entry : table) keys.push_back(entry.first);
        std::sort(keys.begin(), keys.end());
        return keys;
    }

    std::unordered_map<std::string, std::vector<int>> dropEmpty(const std::unordered_map<std::string, std::vector<int>>& groups) {
        std::unordered_map<std::string, std::vector<int>> result;
        for (const auto& entry : groups) {
            if (!entry.second.empty()) result.insert(entry);
        }
        return result;
    }

    void sortInPlace(std::vector<int>& numbers) {
        std::sort(numbers.begin(), numbers.end());
    }

    void doubleValues(std::unordered_map<std::string, int>& table) {
        for (auto& entry : table) entry.second *= 2;
    }

    std::vector<int> distinct(const std::vector<int>& numbers) {
        std::set<int> seen(numbers.begin(), numbers.end());
        return {seen.begin(), seen.end()};
    }

    std::vector<std::vector<std::string>> groupByLength(const std::vector<std::string>& words) {
        std::unordered_map<size_t, std::vector<std::string>> groups;
        for (const auto& word : words) groups[word.size()].push_back(word);
        std::vector<std::vector<std::string>> result;
        for (const auto& entry : groups) result.push_back(entry.second);
        return result;
    }

    int anyIndex(const std::vector<int>& numbers, int wanted) {
        return numbers.rend() - std::find(numbers.rbegin(), numbers.rend(), wanted) - 1;
    }

    ListNode* reverseList(ListNode* head) {
        ListNode* result = nullptr;
        for (; head; head = head->next) result = new ListNode(head->val, result);
        return result;
    }

    std::vector<int> listHeads(const std::vector<ListNode*>& lists) {
        std::vector<int> heads;
        for (ListNode* head : lists) {
            if (head) heads.push_back(head->val);
        }
        return heads;
    }

    void incrementList(ListNode* head) {
        for (; head; head = head->next) head->val++;
    }

    TreeNode* mirror(TreeNode* root) {
        return root ? new TreeNode(root->val, mirror(root->right), mirror(root->left)) : nullptr;
    }

    int depth(int n) {
        // The volatile keeps the compiler from making this a loop.
        volatile int below = n == 0 ? -1 : depth(n - 1);
        return below + 1;
    }

    int shout(const std::string& text) {
        std::cout << text;
        std::cerr << "!";
        return text.size();
    }

    // Level 3

    int square(int n) {
        return n * n;
    }

    int itemAt(const std::vector<int>& numbers, int index) {
        return index < static_cast<int>(numbers.size()) ? numbers[index] : -1;
    }

    int survive(int n) {
        return n;
    }

    int countDown(int n) {
        while (n > 0) n--;
        return 0;
    }

    int triangle(int n) {
        return n < 1 ? 0 : n + triangle(n - 1);
    }

    ListNode* makeList(int n) {
        ListNode* head = nullptr;
        for (int value = n; value > 0; value--) head = new ListNode(value, head);
        return head;
    }

    TreeNode* makeTree(int n) {
        TreeNode* root = nullptr;
        for (int value = n; value > 0; value--) root = new TreeNode(value, nullptr, root);
        return root;
    }

    double mean(const std::vector<double>& values) {
        double sum = 0;
        for (double value : values) sum += value;
        if (values.empty()) return 0;
        return sum / values.size();
    }

    void rotate(std::vector<int>& numbers) {
        if (!numbers.empty()) std::rotate(numbers.begin(), numbers.begin() + 1, numbers.end());
    }

    int unfinished(int n) {
        return n;
    }

    int absent(int n) {
        return n;
    }
};
