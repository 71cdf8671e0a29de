#include <algorithm>
#include <string>
#include <vector>

std::vector<int> bestPerch(const std::vector<std::string>& wood) {
    int h = wood.size(), w = wood[0].size();
    std::vector<int> best;
    for (int r = 0; r < h; ++r)
        for (int c = 0; c < w; ++c) {
            int clear = std::min({r + 1, c + 1, h - r, w - c});
            for (int y = 0; y < h; ++y)
                for (int x = 0; x < w; ++x)
                    if (wood[y][x] == 'T')
                        clear = std::min(clear, std::max(r - y, y - r) + std::max(c - x, x - c));
            if (clear > (best.empty() ? 0 : best[2])) best = {r, c, clear};
        }
    return best;
}
