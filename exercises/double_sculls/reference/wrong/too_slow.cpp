#include <cstddef>
#include <vector>

long long countCrews(const std::vector<int>& weights, int lightest, int heaviest) {
    long long crews = 0;
    for (std::size_t i = 0; i < weights.size(); i++)
        for (std::size_t j = 0; j < i; j++)
            crews += lightest <= weights[i] + weights[j] && weights[i] + weights[j] <= heaviest;
    return crews;
}
