#include <cstddef>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

int medleyLength(const std::vector<int>& tracks, int overlap, long long rank) {
    using Run = std::pair<int, std::size_t>;
    std::priority_queue<Run, std::vector<Run>, std::greater<Run>> runs;
    for (std::size_t i = 0; i < tracks.size(); i++) runs.emplace(tracks[i], i + 1);
    while (--rank > 0) {
        auto [length, next] = runs.top();
        runs.pop();
        if (next < tracks.size()) runs.emplace(length + tracks[next] - overlap, next + 1);
    }
    return runs.top().first;
}
