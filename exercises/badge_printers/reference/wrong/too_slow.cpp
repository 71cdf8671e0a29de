#include <cstddef>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

long long finishTime(const std::vector<std::vector<int>>& printers, int badges) {
    using Event = std::pair<long long, int>;
    std::priority_queue<Event, std::vector<Event>, std::greater<Event>> next;
    std::vector<int> printed(printers.size());
    for (std::size_t i = 0; i < printers.size(); i++) next.emplace(printers[i][0], i);
    long long now = 0;
    while (badges-- > 0) {
        int i = next.top().second;
        now = next.top().first;
        next.pop();
        int rest = ++printed[i] % printers[i][1] == 0 ? printers[i][2] : 0;
        next.emplace(now + rest + printers[i][0], i);
    }
    return now;
}
