class RecentWords {
    deque<string> words;
    size_t capacity;

public:
    RecentWords(int capacity) : capacity(capacity) {}

    void addWord(string word) {
        words.push_back(word);
        if (words.size() > capacity) words.pop_front();
    }

    bool hasWord(string word) {
        return find(words.begin(), words.end(), word) != words.end();
    }

    vector<string> getAll() {
        return {words.begin(), words.end()};
    }
};
