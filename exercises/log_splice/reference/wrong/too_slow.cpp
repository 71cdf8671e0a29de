#include <vector>

long long countCuts(const std::vector<int>& stamps, int longest) {
    int n = stamps.size();
    long long cuts = 0;
    for (int start = 0; start < n; start++) {
        if (start >= 2 && stamps[start - 2] >= stamps[start - 1]) break;
        for (int end = n; end > start; end--) {
            if (end + 1 < n && stamps[end] >= stamps[end + 1]) break;
            if (end - start > longest) continue;
            cuts += start == 0 || end == n || stamps[start - 1] < stamps[end];
        }
    }
    return cuts;
}
