#include <algorithm>
#include <vector>

long long steadyPassages(const std::vector<int>& tempos, int drift, int shortest) {
    int n = tempos.size();
    long long passages = 0;
    for (int start = 0; start < n; start++) {
        int low = tempos[start], high = low;
        for (int end = start; end < n; end++) {
            low = std::min(low, tempos[end]);
            high = std::max(high, tempos[end]);
            if (high - low > drift) break;
            passages += end - start + 1 >= shortest;
        }
    }
    return passages;
}
