#include <cstddef>
#include <cstdlib>
#include <vector>

std::vector<long long> walkingCosts(const std::vector<int>& gaps, const std::vector<int>& picks) {
    std::vector<long long> positions{0}, costs;
    for (int gap : gaps) positions.push_back(positions.back() + gap);
    for (long long bench : positions) {
        long long cost = 0;
        for (std::size_t i = 0; i < picks.size(); i++)
            cost += picks[i] * std::abs(positions[i] - bench);
        costs.push_back(2 * cost);
    }
    return costs;
}
