class RecentWords {
    private final Deque<String> words = new ArrayDeque<>();
    private final int capacity;

    public RecentWords(int capacity) {
        this.capacity = capacity;
    }

    public void addWord(String word) {
        words.addLast(word);
        if (words.size() > capacity) words.removeFirst();
    }

    public boolean hasWord(String word) {
        return words.contains(word);
    }

    public List<String> getAll() {
        return new ArrayList<>(words);
    }
}
