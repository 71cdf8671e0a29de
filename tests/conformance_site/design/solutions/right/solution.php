class RecentWords {
    private $capacity;
    private $words = [];

    /**
     * @param Integer $capacity
     */
    function __construct($capacity) {
        $this->capacity = $capacity;
    }

    function addWord($word) {
        if (array_push($this->words, $word) > $this->capacity) array_shift($this->words);
    }

    function hasWord($word) {
        return in_array($word, $this->words, true);
    }

    function getAll() {
        return $this->words;
    }
}
