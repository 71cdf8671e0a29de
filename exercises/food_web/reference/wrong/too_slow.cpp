#include <vector>

std::vector<int> collapseSeasons(const std::vector<int>& needs,
                                 const std::vector<std::vector<int>>& eats,
                                 const std::vector<int>& lost) {
    int n = needs.size();
    std::vector<int> seasons(n, -1);
    for (int s : lost) seasons[s] = 0;
    bool changed = true;
    for (int season = 1; changed; ++season) {
        changed = false;
        std::vector<int> foods(n);
        for (const auto& pair : eats)
            if (seasons[pair[1]] < 0) ++foods[pair[0]];
        for (int i = 0; i < n; ++i)
            if (seasons[i] < 0 && foods[i] < needs[i]) {
                seasons[i] = season;
                changed = true;
            }
    }
    return seasons;
}
