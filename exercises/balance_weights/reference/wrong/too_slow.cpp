#include <algorithm>
#include <vector>

std::vector<long long> lightestLoads(const std::vector<int>& weights, int k) {
    std::vector<long long> best{0};
    for (int weight : weights) {
        std::vector<long long> more = best;
        for (auto& total : more) total += weight;
        std::vector<long long> merged(2 * best.size());
        std::merge(best.begin(), best.end(), more.begin(), more.end(), merged.begin());
        merged.resize(std::min<std::size_t>(merged.size(), k + 1));
        best = merged;
    }
    return std::vector<long long>(best.begin() + 1, best.end());
}
