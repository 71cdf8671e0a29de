#include <algorithm>
#include <vector>

std::vector<int> echoTimes(const std::vector<int>& parents, const std::vector<int>& delays) {
    int n = parents.size() + 1;
    std::vector<int> answer(n);
    for (int start = 0; start < n; ++start) {
        std::vector<int> time(n, -1);
        time[start] = 0;
        for (int c = start; c > 0; c = parents[c - 1])
            time[parents[c - 1]] = time[c] + delays[c - 1];
        for (int c = 1; c < n; ++c)
            if (time[c] < 0) time[c] = time[parents[c - 1]] + delays[c - 1];
        answer[start] = *std::max_element(time.begin(), time.end());
    }
    return answer;
}
