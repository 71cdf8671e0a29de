#include <vector>

std::vector<int> gameLengths(int spaces, const std::vector<std::vector<int>>& arrows) {
    std::vector<int> lengths(spaces, -1);
    bool changed = true;
    for (int moves = 0; changed; ++moves) {
        changed = false;
        std::vector<int> wins(spaces), open(spaces);
        for (const auto& arrow : arrows) {
            int next = lengths[arrow[1]];
            if (next < 0)
                open[arrow[0]] = 1;
            else if (next % 2 == 0)
                wins[arrow[0]] = 1;
        }
        for (int s = 0; s < spaces; ++s)
            if (lengths[s] < 0 && (wins[s] || !open[s])) {
                lengths[s] = moves;
                changed = true;
            }
    }
    return lengths;
}
