#include <vector>

std::vector<int> strandedBy(const std::vector<int>& people,
                            const std::vector<std::vector<int>>& bridges) {
    int n = people.size(), m = bridges.size();
    std::vector<std::vector<int>> exits(n);
    for (int i = 0; i < m; ++i)
        for (int end : bridges[i]) exits[end].push_back(i);
    auto served = [&](int fallen) {
        std::vector<int> seen(n), stack{0};
        seen[0] = 1;
        int total = 0;
        while (!stack.empty()) {
            int v = stack.back();
            stack.pop_back();
            total += people[v];
            for (int i : exits[v]) {
                int other = bridges[i][0] + bridges[i][1] - v;
                if (i != fallen && !seen[other]) {
                    seen[other] = 1;
                    stack.push_back(other);
                }
            }
        }
        return total;
    };
    int now = served(-1);
    std::vector<int> answer;
    for (int i = 0; i < m; ++i) answer.push_back(now - served(i));
    return answer;
}
