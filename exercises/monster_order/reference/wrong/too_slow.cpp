#include <algorithm>
#include <vector>

long long leastHealth(const std::vector<int>& damage, const std::vector<int>& healing) {
    int n = damage.size();
    std::vector<int> beaten(n);
    long long change = 0, lowest = 0;
    auto rank = [&](int i) { return healing[i] >= damage[i] ? damage[i] : 3000000 - healing[i]; };
    for (int fight = 0; fight < n; ++fight) {
        int next = -1;
        for (int i = 0; i < n; ++i)
            if (!beaten[i] && (next < 0 || rank(i) < rank(next))) next = i;
        beaten[next] = 1;
        change -= damage[next];
        lowest = std::min(lowest, change);
        change += healing[next];
    }
    return 1 - lowest;
}
