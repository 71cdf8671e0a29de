#include <algorithm>
#include <vector>

std::vector<int> bestBitrates(const std::vector<int>& bandwidth, int warmup) {
    int n = bandwidth.size();
    std::vector<int> best(n);
    for (int start = 0; start < n; start++) {
        int low = bandwidth[start];
        for (int end = start; end < n; end++) {
            low = std::min(low, bandwidth[end]);
            int slot = end - start - warmup;
            if (slot >= 0) best[slot] = std::max(best[slot], low);
        }
    }
    return best;
}
