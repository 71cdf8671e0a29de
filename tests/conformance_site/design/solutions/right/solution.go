type RecentWords struct {
	words    []string
	capacity int
}

func Constructor(capacity int) RecentWords {
	return RecentWords{capacity: capacity}
}

func (this *RecentWords) AddWord(word string) {
	this.words = append(this.words, word)
	if len(this.words) > this.capacity {
		this.words = this.words[1:]
	}
}

func (this *RecentWords) HasWord(word string) bool {
	for _, known := range this.words {
		if known == word {
			return true
		}
	}
	return false
}

func (this *RecentWords) GetAll() []string {
	return this.words
}
