#include <algorithm>
#include <vector>

int tallestStack(const std::vector<int>& weights, const std::vector<int>& strengths) {
    std::vector<int> order;
    for (std::size_t i = 0; i < weights.size(); ++i) order.push_back(i);
    std::sort(order.begin(), order.end(),
              [&](int a, int b) { return weights[a] + strengths[a] < weights[b] + strengths[b]; });
    std::vector<int> lightest{0};
    for (int i : order) {
        if (lightest.back() <= strengths[i]) lightest.push_back(2000000000);
        for (int count = lightest.size() - 1; count > 0; --count)
            if (lightest[count - 1] <= strengths[i])
                lightest[count] = std::min(lightest[count], lightest[count - 1] + weights[i]);
    }
    return lightest.size() - 1;
}
