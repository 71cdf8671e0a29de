#include <vector>

std::vector<std::vector<int>> yearCovered(const std::vector<std::vector<int>>& hardness, int row,
                                          int col) {
    int h = hardness.size(), w = hardness[0].size();
    std::vector<std::vector<int>> years(h, std::vector<int>(w, -1));
    for (int year = 0; row >= 0; ++year) {
        years[row][col] = year;
        row = -1;
        int best = 1001;
        for (int r = 0; r < h; ++r)
            for (int c = 0; c < w; ++c) {
                if (years[r][c] >= 0 || !hardness[r][c] || hardness[r][c] >= best) continue;
                if ((r && years[r - 1][c] >= 0) || (c && years[r][c - 1] >= 0) ||
                    (r + 1 < h && years[r + 1][c] >= 0) || (c + 1 < w && years[r][c + 1] >= 0)) {
                    best = hardness[r][c];
                    row = r;
                    col = c;
                }
            }
    }
    return years;
}
