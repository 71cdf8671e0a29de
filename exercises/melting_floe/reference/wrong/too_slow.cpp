#include <algorithm>
#include <string>
#include <vector>

std::vector<int> largestPieces(const std::vector<std::string>& ice,
                               const std::vector<std::vector<int>>& melts) {
    std::vector<std::string> now = ice;
    int h = ice.size(), w = ice[0].size();
    std::vector<int> answers, stack;
    for (const auto& melt : melts) {
        now[melt[0]][melt[1]] = '.';
        std::vector<std::string> left = now;
        int best = 0;
        auto take = [&](int r, int c) {
            if (r >= 0 && r < h && c >= 0 && c < w && left[r][c] == '#') {
                left[r][c] = '.';
                stack.push_back(r * w + c);
            }
        };
        for (int r = 0; r < h; ++r)
            for (int c = 0; c < w; ++c) {
                take(r, c);
                int size = 0;
                while (!stack.empty()) {
                    int y = stack.back() / w, x = stack.back() % w;
                    stack.pop_back();
                    ++size;
                    take(y - 1, x);
                    take(y + 1, x);
                    take(y, x - 1);
                    take(y, x + 1);
                }
                best = std::max(best, size);
            }
        answers.push_back(best);
    }
    return answers;
}
