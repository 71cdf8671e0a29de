#include <vector>

std::vector<int> jarDepths(const std::vector<int>& labels) {
    int n = labels.size();
    std::vector<int> left(n, -1), right(n, -1), depths(n);
    for (int jar = 1; jar < n; ++jar) {
        int room = 0;
        while (room != jar) {
            int& next = labels[jar] < labels[room] ? left[room] : right[room];
            if (next < 0) next = jar;
            room = next;
            ++depths[jar];
        }
    }
    return depths;
}
