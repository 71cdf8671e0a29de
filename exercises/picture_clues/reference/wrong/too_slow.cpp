#include <optional>
#include <string>
#include <vector>

std::optional<std::string> deduceRow(const std::string& row, const std::vector<int>& runs) {
    std::string cells = row + ".", trial = cells;
    std::optional<std::string> answer;
    int n = cells.size();
    auto fill = [&](auto& self, int start, std::size_t run) -> void {
        if (start == n) {
            if (run < runs.size()) return;
            if (!answer) answer = trial.substr(0, n - 1);
            for (int i = 0; i < n - 1; ++i)
                if ((*answer)[i] != trial[i]) (*answer)[i] = '?';
            return;
        }
        if (cells[start] != '#') {
            trial[start] = '.';
            self(self, start + 1, run);
        }
        if (run == runs.size()) return;
        int end = start + runs[run];
        if (end >= n || cells[end] == '#') return;
        for (int i = start; i < end; ++i) {
            if (cells[i] == '.') return;
            trial[i] = '#';
        }
        trial[end] = '.';
        self(self, end + 1, run + 1);
    };
    fill(fill, 0, 0);
    return answer;
}
