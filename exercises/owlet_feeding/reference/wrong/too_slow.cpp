#include <algorithm>
#include <vector>

std::vector<int> finalWeights(const std::vector<int>& chicks, const std::vector<int>& morsels) {
    std::vector<int> weights = chicks;
    for (int morsel : morsels) *std::min_element(weights.begin(), weights.end()) += morsel;
    return weights;
}
