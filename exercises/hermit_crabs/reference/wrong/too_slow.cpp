#include <algorithm>
#include <vector>

int mostHoused(const std::vector<int>& crabs, const std::vector<int>& shells) {
    std::vector<int> order = crabs, free = shells;
    std::sort(order.begin(), order.end());
    int housed = 0;
    for (int crab : order) {
        int best = -1;
        for (std::size_t i = 0; i < free.size(); ++i)
            if (crab <= free[i] && free[i] <= 2 * crab && (best < 0 || free[i] < free[best]))
                best = i;
        if (best >= 0) {
            free[best] = 0;
            ++housed;
        }
    }
    return housed;
}
