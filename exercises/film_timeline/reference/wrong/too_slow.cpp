#include <algorithm>
#include <vector>

class FilmTimeline {
    std::vector<int> order;
    std::vector<int>::iterator find(int clip) {
        return std::find(order.begin(), order.end(), clip);
    }

public:
    FilmTimeline(int clips) {
        for (int clip = 1; clip <= clips; clip++) order.push_back(clip);
    }
    void shift(int first, int last, int after) {
        auto start = find(first), end = find(last) + 1;
        auto at = after ? find(after) + 1 : order.begin();
        if (at <= start) std::rotate(at, start, end);
        else std::rotate(start, end, at);
    }
    void flip() { std::reverse(order.begin(), order.end()); }
    int nextClip(int clip) {
        auto at = clip ? find(clip) + 1 : order.begin();
        return at == order.end() ? 0 : *at;
    }
};
