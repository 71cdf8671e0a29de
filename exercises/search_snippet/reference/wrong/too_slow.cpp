#include <set>
#include <string>
#include <vector>

std::vector<int> bestSnippet(const std::vector<std::string>& words,
                const std::vector<std::string>& terms, int needed) {
    std::set<std::string> wanted(terms.begin(), terms.end());
    std::vector<int> best;
    int n = words.size();
    for (int first = 0; first < n; first++) {
        std::set<std::string> shown;
        for (int last = first; last < n; last++) {
            if (wanted.count(words[last])) shown.insert(words[last]);
            if (int(shown.size()) < needed) continue;
            if (best.empty() || last - first < best[1] - best[0]) best = {first, last};
            break;
        }
    }
    return best;
}
