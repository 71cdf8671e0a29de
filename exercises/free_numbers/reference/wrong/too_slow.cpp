#include <vector>

std::vector<int> nthFree(const std::vector<int>& taken,
                const std::vector<std::vector<int>>& requests) {
    std::vector<int> answers;
    for (const auto& request : requests) {
        int answer = request[0] + request[1] - 1;
        for (int number : taken) {
            if (number > answer) break;
            if (number >= request[0]) answer++;
        }
        answers.push_back(answer);
    }
    return answers;
}
