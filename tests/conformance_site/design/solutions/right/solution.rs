struct RecentWords {
    words: VecDeque<String>,
    capacity: usize,
}

impl RecentWords {
    pub fn new(capacity: i32) -> Self {
        Self { words: VecDeque::new(), capacity: capacity as usize }
    }

    pub fn add_word(&mut self, word: String) {
        self.words.push_back(word);
        if self.words.len() > self.capacity {
            self.words.pop_front();
        }
    }

    pub fn has_word(&self, word: String) -> bool {
        self.words.contains(&word)
    }

    pub fn get_all(&self) -> Vec<String> {
        self.words.iter().cloned().collect()
    }
}
