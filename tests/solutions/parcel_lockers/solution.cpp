#include <algorithm>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

class ParcelLockers {
public:
    // Level 1

    bool addLocker(const std::string& lockerId, int size) {
        return size >= 1 && lockers.try_emplace(lockerId, Locker{size}).second;
    }

    std::optional<std::string> deposit(const std::string& parcelId, int size) {
        return beginStay(parcelId, size, std::nullopt);
    }

    std::optional<std::string> collect(const std::string& parcelId) {
        auto lockerId = locate(parcelId);
        if (lockerId) endStay(parcelId, clock);
        return lockerId;
    }

    std::optional<std::string> locate(const std::string& parcelId) const {
        auto found = current.find(parcelId);
        if (found == current.end()) return std::nullopt;
        return stays[found->second].lockerId;
    }

    // Level 2

    std::vector<std::string> busiestLockers(int n) const {
        Ranking ranked;
        for (const auto& [id, locker] : lockers) {
            ranked.emplace_back(-locker.deposits, id);
        }
        auto top = sortedIds(ranked);
        top.resize(std::clamp(n, 0, static_cast<int>(top.size())));
        for (auto& id : top) {
            id += "(" + std::to_string(lockers.at(id).deposits) + ")";
        }
        return top;
    }

    std::vector<std::string> freeLockers(int size) const {
        if (size < 1) return {};
        Ranking ranked;
        for (const auto& [id, locker] : lockers) {
            if (locker.free && locker.size >= size) ranked.emplace_back(locker.size, id);
        }
        return sortedIds(ranked);
    }

    int wastedSpace() const {
        int wasted = 0;
        for (const auto& stay : stays) {
            if (!stay.end) wasted += lockers.at(stay.lockerId).size - stay.size;
        }
        return wasted;
    }

    // Level 3

    std::optional<std::string> depositUntil(const std::string& parcelId, int size, int deadline) {
        if (deadline <= clock) return std::nullopt;
        return beginStay(parcelId, size, deadline);
    }

    std::optional<int> extend(const std::string& parcelId, int minutes) {
        auto found = current.find(parcelId);
        if (minutes < 1 || found == current.end()) return std::nullopt;
        auto& deadline = stays[found->second].deadline;
        if (deadline) *deadline += minutes;
        return deadline;
    }

    std::vector<std::string> advanceTo(int timestamp) {
        clock = std::max(clock, timestamp);
        Ranking due;
        for (const auto& [id, index] : current) {
            auto deadline = stays[index].deadline;
            if (deadline && *deadline <= clock) due.emplace_back(*deadline, id);
        }
        for (const auto& [deadline, id] : due) endStay(id, deadline);
        return sortedIds(due);
    }

    // Level 4

    std::vector<std::string> history(const std::string& parcelId) const {
        std::vector<std::string> events;
        for (const auto& stay : stays) {
            if (stay.parcelId != parcelId) continue;
            events.push_back("in:" + stay.lockerId + "@" + std::to_string(stay.start));
            if (stay.end) {
                std::string kind = stay.end == stay.deadline ? "expired" : "out";
                events.push_back(kind + ":" + stay.lockerId + "@" + std::to_string(*stay.end));
            }
        }
        return events;
    }

    std::optional<std::string> parcelAt(const std::string& lockerId, int timestamp) const {
        if (timestamp > clock) return std::nullopt;
        for (const auto& stay : stays) {
            bool gone = stay.end && *stay.end <= timestamp;
            if (stay.lockerId == lockerId && stay.start <= timestamp && !gone) return stay.parcelId;
        }
        return std::nullopt;
    }

private:
    struct Locker {
        int size;
        int deposits = 0;
        bool free = true;
    };

    struct Stay {
        std::string parcelId;
        std::string lockerId;
        int size;
        int start;
        std::optional<int> deadline;
        std::optional<int> end;
    };

    using Ranking = std::vector<std::pair<int, std::string>>;

    static std::vector<std::string> sortedIds(Ranking ranked) {
        std::sort(ranked.begin(), ranked.end());
        std::vector<std::string> ids;
        for (const auto& entry : ranked) ids.push_back(entry.second);
        return ids;
    }

    std::optional<std::string> beginStay(const std::string& parcelId, int size,
                                         std::optional<int> deadline) {
        auto free = freeLockers(size);
        if (free.empty() || current.count(parcelId)) return std::nullopt;
        auto& locker = lockers.at(free.front());
        locker.free = false;
        ++locker.deposits;
        current[parcelId] = stays.size();
        stays.push_back({parcelId, free.front(), size, clock, deadline, std::nullopt});
        return free.front();
    }

    void endStay(const std::string& parcelId, int time) {
        auto& stay = stays[current.at(parcelId)];
        stay.end = time;
        lockers.at(stay.lockerId).free = true;
        current.erase(parcelId);
    }

    int clock = 0;
    std::unordered_map<std::string, Locker> lockers;
    std::unordered_map<std::string, std::size_t> current;  // Indexes into stays, by parcel id.
    std::vector<Stay> stays;
};
