#include <string>
#include <vector>

std::vector<int> fairClip(const std::string& seconds) {
    int n = seconds.size(), start = 0, length = 0;
    for (int i = 0; i < n; i++) {
        int a = 0, b = 0, c = 0;
        for (int j = i; j < n; j++) {
            a += seconds[j] == 'a';
            b += seconds[j] == 'b';
            c += seconds[j] == 'c';
            if (a == b && b == c && j - i + 1 > length) start = i, length = j - i + 1;
        }
    }
    if (length == 0) return {};
    return {start, length};
}
