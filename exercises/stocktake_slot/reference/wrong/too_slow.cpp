#include <vector>

int quietestStart(const std::vector<int>& visitors, int length) {
    int n = visitors.size(), best = 0, fewest = 2000000000;
    for (int start = 0; start < n; start++) {
        int total = 0;
        for (int i = 0; i < length; i++) total += visitors[(start + i) % n];
        if (total < fewest) fewest = total, best = start;
    }
    return best;
}
