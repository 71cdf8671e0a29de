#include <algorithm>
#include <vector>

std::vector<int> overtimeTotals(const std::vector<int>& minutes, int standard,
                const std::vector<std::vector<int>>& periods) {
    std::vector<int> totals;
    for (const auto& period : periods) {
        int total = 0;
        for (int i = period[0]; i <= period[1]; i++) total += std::max(0, minutes[i] - standard);
        totals.push_back(total);
    }
    return totals;
}
