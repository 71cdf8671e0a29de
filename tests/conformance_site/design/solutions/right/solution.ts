class RecentWords {
    capacity;
    words = [];

    constructor(capacity: number) {
        this.capacity = capacity;
    }

    addWord(word: string): void {
        if (this.words.push(word) > this.capacity) this.words.shift();
    }

    hasWord(word: string): boolean {
        return this.words.includes(word);
    }

    getAll(): string[] {
        return this.words;
    }
}
