#include <algorithm>
#include <vector>

class VoucherPairs {
    int value;
    long long pairs = 0;
    std::vector<int> items;

public:
    VoucherPairs(int value) : value(value) {}
    long long stock(int price) {
        pairs += std::count(items.begin(), items.end(), value - price);
        items.push_back(price);
        return pairs;
    }
    long long sell(int price) {
        auto item = std::find(items.begin(), items.end(), price);
        if (item == items.end()) return pairs;
        items.erase(item);
        return pairs -= std::count(items.begin(), items.end(), value - price);
    }
};
