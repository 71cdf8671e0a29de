#include <vector>

class AntHill {
    std::vector<int> ants, nest;

public:
    explicit AntHill(const std::vector<int>& ants) : ants(ants) {
        for (std::size_t i = 0; i < ants.size(); ++i) nest.push_back(i);
    }
    bool dig(int a, int b) {
        int kept = nest[a], gone = nest[b];
        for (int& label : nest)
            if (label == gone) label = kept;
        return kept != gone;
    }
    int nestSize(int chamber) {
        int total = 0;
        for (std::size_t i = 0; i < ants.size(); ++i)
            if (nest[i] == nest[chamber]) total += ants[i];
        return total;
    }
};
