#include <algorithm>
#include <optional>
#include <vector>

class StarPlate {
    std::vector<std::vector<int>> pixels;

public:
    explicit StarPlate(const std::vector<std::vector<int>>& pixels) : pixels(pixels) {}
    void turn(int quarters) {
        for (int i = 0; i < quarters % 4; ++i) {
            int h = pixels.size(), w = pixels[0].size();
            std::vector<std::vector<int>> next(w, std::vector<int>(h));
            for (int r = 0; r < h; ++r)
                for (int c = 0; c < w; ++c) next[c][h - 1 - r] = pixels[r][c];
            pixels.swap(next);
        }
    }
    void flip() {
        for (auto& line : pixels) std::reverse(line.begin(), line.end());
    }
    std::optional<int> brightness(int row, int col) {
        if (row >= int(pixels.size()) || col >= int(pixels[0].size())) return std::nullopt;
        return pixels[row][col];
    }
};
