#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

class Pantry {
public:
    // Level 1

    std::optional<long long> add(const std::string& item, long long amount) {
        if (amount < 1) return std::nullopt;
        change(item, amount, clock);
        return stock(item);
    }

    std::optional<long long> use(const std::string& item, long long amount) {
        if (amount < 1 || amount > stock(item)) return std::nullopt;
        take(item, amount, std::nullopt);
        return stock(item);
    }

    long long stock(const std::string& item) const {
        auto found = stocks.find(item);
        return found == stocks.end() ? 0 : found->second;
    }

    // Level 2

    bool cook(const std::string& dish, const std::vector<std::string>& items,
              const std::vector<long long>& amounts) {
        if (items.empty() || items.size() != amounts.size()) return false;
        Counts needed;
        for (std::size_t i = 0; i < items.size(); ++i) {
            needed[items[i]] += amounts[i];
            if (amounts[i] < 1 || needed[items[i]] > stock(items[i])) return false;
        }
        for (const auto& [item, amount] : needed) take(item, amount, dish);
        return true;
    }

    std::vector<std::string> mostUsed(int n) const {
        auto top = ranked(usage);
        top.resize(std::clamp(n, 0, static_cast<int>(top.size())));
        return top;
    }

    std::vector<std::string> shoppingList(long long target) const {
        Counts missing;
        for (const auto& [item, units] : stocks) missing[item] = target - units;
        return ranked(missing);
    }

    // Level 3

    bool addBatch(const std::string& batchId, const std::string& item, long long amount,
                  int expiresAt) {
        if (amount < 1 || expiresAt <= clock || findBatch(batchId)) return false;
        byExpiry.emplace(expiresAt, Batch{batchId, item, amount, false, {}});
        change(item, amount, clock);
        return true;
    }

    std::optional<long long> advanceTo(int time) {
        if (time < clock) return std::nullopt;
        clock = time;
        long long thrown = 0;
        for (auto& [expiresAt, batch] : byExpiry) {
            if (batch.left > 0 && expiresAt <= time) thrown += discard(batch, expiresAt);
        }
        return thrown;
    }

    std::vector<std::string> batches(const std::string& item) const {
        std::vector<std::string> labels;
        for (const auto& [expiresAt, batch] : byExpiry) {
            if (batch.item == item && batch.left > 0) labels.push_back(label(batch.id, batch.left));
        }
        return labels;
    }

    // Level 4

    std::optional<long long> stockAt(const std::string& item, int time) const {
        if (time < 0 || time > clock) return std::nullopt;
        long long total = 0;
        for (const auto& entry : changes) {
            if (entry.item == item && entry.time <= time) total += entry.units;
        }
        return total;
    }

    std::optional<long long> recall(const std::string& batchId) {
        Batch* batch = findBatch(batchId);
        if (!batch || batch->recalled) return std::nullopt;
        batch->recalled = true;
        return discard(*batch, clock);
    }

    std::vector<std::string> dishesUsing(const std::string& batchId) {
        const Batch* batch = findBatch(batchId);
        if (!batch) return {};
        return ranked(batch->dishes);
    }

private:
    using Counts = std::map<std::string, long long>;

    struct Batch {
        std::string id;
        std::string item;
        long long left;
        bool recalled;
        Counts dishes;
    };

    struct Change {
        std::string item;
        long long units;
        int time;
    };

    static std::string label(const std::string& name, long long count) {
        return name + "(" + std::to_string(count) + ")";
    }

    // The positive counts as "name(count)", highest first, with ties in name order.
    static std::vector<std::string> ranked(const Counts& counts) {
        std::vector<std::pair<std::string, long long>> entries(counts.begin(), counts.end());
        std::stable_sort(entries.begin(), entries.end(),
                         [](const auto& a, const auto& b) { return a.second > b.second; });
        std::vector<std::string> labels;
        for (const auto& [name, count] : entries) {
            if (count > 0) labels.push_back(label(name, count));
        }
        return labels;
    }

    Batch* findBatch(const std::string& batchId) {
        for (auto& [expiresAt, batch] : byExpiry) {
            if (batch.id == batchId) return &batch;
        }
        return nullptr;
    }

    void change(const std::string& item, long long units, int time) {
        stocks[item] += units;
        changes.push_back({item, units, time});
    }

    void take(const std::string& item, long long amount, const std::optional<std::string>& dish) {
        change(item, -amount, clock);
        usage[item] += amount;
        for (auto& [expiresAt, batch] : byExpiry) {
            if (batch.item != item) continue;
            long long taken = std::min(amount, batch.left);
            batch.left -= taken;
            amount -= taken;
            if (dish) batch.dishes[*dish] += taken;
        }
    }

    long long discard(Batch& batch, int time) {
        change(batch.item, -batch.left, time);
        return std::exchange(batch.left, 0);
    }

    int clock = 0;
    Counts stocks;
    Counts usage;
    std::multimap<int, Batch> byExpiry;  // Equal expiries stay in the order of adding.
    std::vector<Change> changes;
};
