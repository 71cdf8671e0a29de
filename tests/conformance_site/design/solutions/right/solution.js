/**
 * @param {number} capacity
 */
var RecentWords = function(capacity) {
    this.capacity = capacity;
    this.words = [];
};

RecentWords.prototype.addWord = function(word) {
    if (this.words.push(word) > this.capacity) this.words.shift();
};

RecentWords.prototype.hasWord = function(word) {
    return this.words.includes(word);
};

RecentWords.prototype.getAll = function() {
    return this.words;
};
