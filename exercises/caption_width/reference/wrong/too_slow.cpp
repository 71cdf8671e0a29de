#include <algorithm>
#include <vector>

int narrowestBox(const std::vector<int>& words, int lines, int indent) {
    for (int width = *std::max_element(words.begin(), words.end());; width++) {
        int used = 1, column = -1;
        bool fits = true;
        for (int word : words) {
            column += 1 + word;
            if (column <= width) continue;
            column = indent + word;
            if (++used > lines || column > width) {
                fits = false;
                break;
            }
        }
        if (fits) return width;
    }
}
