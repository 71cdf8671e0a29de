#include <algorithm>
#include <optional>
#include <string>
#include <vector>

class Spellbook {
    std::vector<std::string> known;

public:
    bool learn(const std::string& spell) {
        if (std::count(known.begin(), known.end(), spell)) return false;
        known.push_back(spell);
        return true;
    }
    bool forget(const std::string& spell) {
        auto at = std::find(known.begin(), known.end(), spell);
        if (at == known.end()) return false;
        known.erase(at);
        return true;
    }
    std::optional<std::string> shortcut(const std::string& spell) {
        if (!std::count(known.begin(), known.end(), spell)) return std::nullopt;
        std::size_t shared = 0;
        for (const auto& name : known) {
            if (name == spell) continue;
            std::size_t i = 0;
            while (i < name.size() && i < spell.size() && name[i] == spell[i]) ++i;
            shared = std::max(shared, i);
        }
        return spell.substr(0, shared + 1);
    }
};
