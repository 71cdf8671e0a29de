#include <optional>
#include <vector>

class Survey {
    std::vector<std::vector<std::pair<int, int>>> links;

public:
    explicit Survey(int marks) : links(marks) {}
    bool measure(int a, int b, int rise) {
        if (auto known = heightAbove(a, b)) return *known == rise;
        links[b].push_back({a, rise});
        links[a].push_back({b, -rise});
        return true;
    }
    std::optional<int> heightAbove(int a, int b) {
        struct Step {
            int mark, from, height;
        };
        std::vector<Step> stack{{b, -1, 0}};
        while (!stack.empty()) {
            Step at = stack.back();
            stack.pop_back();
            if (at.mark == a) return at.height;
            for (auto [next, rise] : links[at.mark])
                if (next != at.from) stack.push_back({next, at.mark, at.height + rise});
        }
        return std::nullopt;
    }
};
