#include <algorithm>
#include <vector>

int bestCairns(const std::vector<int>& heights, const std::vector<int>& views, int step) {
    std::vector<int> crest = views, dip = views;
    int best = 0;
    for (std::size_t i = 0; i < heights.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            if (heights[i] - heights[j] >= step) crest[i] = std::max(crest[i], dip[j] + views[i]);
            if (heights[j] - heights[i] >= step) dip[i] = std::max(dip[i], crest[j] + views[i]);
        }
        best = std::max({best, crest[i], dip[i]});
    }
    return best;
}
