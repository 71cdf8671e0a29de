class RecentWords:

    def __init__(self, capacity: int):
        self.words = deque(maxlen=capacity)

    def addWord(self, word: str) -> None:
        self.words.append(word)

    def hasWord(self, word: str) -> bool:
        return word in self.words

    def getAll(self) -> List[str]:
        return list(self.words)


# Your RecentWords object will be instantiated and called as such:
# obj = RecentWords(capacity)
# obj.addWord(word)
# param_2 = obj.hasWord(word)
# param_3 = obj.getAll()
