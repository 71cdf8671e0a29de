#include <vector>

class Lineage {
    std::vector<int> parents{0}, depths{0};

public:
    int culture(int parent) {
        parents.push_back(parent);
        depths.push_back(depths[parent] + 1);
        return depths.back();
    }
    int sharedAncestor(int a, int b) {
        while (a != b) {
            if (depths[a] > depths[b])
                a = parents[a];
            else
                b = parents[b];
        }
        return a;
    }
};
