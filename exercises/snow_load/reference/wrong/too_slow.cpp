#include <algorithm>
#include <vector>

class SnowRecord {
    int percent;
    std::vector<int> depths;

public:
    explicit SnowRecord(int percent) : percent(percent) {}
    int record(int depth) {
        depths.push_back(depth);
        std::vector<int> copy = depths;
        int rank = (copy.size() * percent + 99) / 100 - 1;
        std::nth_element(copy.begin(), copy.begin() + rank, copy.end());
        return copy[rank];
    }
};
