#include <cstddef>
#include <vector>

long long spotlightRuns(const std::vector<int>& cues) {
    long long runs = 0;
    for (std::size_t start = 0; start < cues.size(); start++) {
        int lit = 0;
        for (std::size_t end = start; end < cues.size(); end++) {
            lit ^= cues[end];
            runs += lit != 0 && (lit & (lit - 1)) == 0;
        }
    }
    return runs;
}
