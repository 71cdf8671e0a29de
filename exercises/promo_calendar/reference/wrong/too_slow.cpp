#include <set>
#include <vector>

std::vector<std::vector<int>> priceCalendar(const std::vector<std::vector<int>>& promos) {
    std::set<int> times;
    for (const auto& promo : promos) times.insert({promo[0], promo[1]});
    std::vector<std::vector<int>> rows;
    int from = -1;
    for (int to : times) {
        int shortest = 2000000000, price = 0;
        for (const auto& promo : promos)
            if (promo[0] <= from && from < promo[1] && promo[1] - promo[0] <= shortest)
                shortest = promo[1] - promo[0], price = promo[2];
        if (!rows.empty() && rows.back()[1] == from && rows.back()[2] == price) rows.back()[1] = to;
        else if (price) rows.push_back({from, to, price});
        from = to;
    }
    return rows;
}
