<?php

class ListNode
{
    public function __construct(
        public int $val = 0,
        public ?ListNode $next = null,
    ) {
    }
}

class TreeNode
{
    public function __construct(
        public int $val = 0,
        public ?TreeNode $left = null,
        public ?TreeNode $right = null,
    ) {
    }
}

class Sampler
{
    private array $history = [];

    public function __construct(private string $label, private int $total)
    {
    }

    // Level 1

    public function describe(): string
    {
        return "$this->label:$this->total";
    }

    public function add(int $amount): void
    {
        $this->total += $amount;
        $this->history[] = $amount;
    }

    public function total(): int
    {
        return $this->total;
    }

    public function negate(bool $flag): bool
    {
        return !$flag;
    }

    public function shift(int $value, int $step): int
    {
        return $value + $step;
    }

    public function scale(float $value, float $factor): float
    {
        return $value * $factor;
    }

    public function nextChar(string $letter): string
    {
        return chr(ord($letter) + 1);
    }

    public function join(array $words, string $separator): string
    {
        return implode($separator, $words);
    }

    public function orDefault(?int $value, ?string $fallback): ?string
    {
        return $value === null ? $fallback : (string) $value;
    }

    public function use(int $type, int $default): int
    {
        return $type - $default;
    }

    public function delete(string $match, string $range): bool
    {
        return $match === $range;
    }

    // Level 2

    public function history(): array
    {
        return $this->history;
    }

    public function evens(array $numbers): array
    {
        return array_values(array_filter($numbers, fn ($number) => $number % 2 === 0));
    }

    public function transpose(array $grid): array
    {
        return array_map(fn ($column) => array_column($grid, $column), array_keys($grid[0] ?? []));
    }

    public function flipAll(array $flags): array
    {
        return array_map(fn ($flag) => !$flag, $flags);
    }

    public function halves(array $values): array
    {
        return array_map(fn ($value) => $value / 2, $values);
    }

    public function reverseGaps(array $values): array
    {
        return array_reverse($values);
    }

    public function firstItems(array $numbers, int $count): ?array
    {
        return $count <= count($numbers) ? array_slice($numbers, 0, $count) : null;
    }

    public function countWords(array $words): array
    {
        return array_count_values($words);
    }

    public function sortedKeys(array $table): array
    {
        $keys = array_map('strval', array_keys($table));
        sort($keys, SORT_STRING);
        return $keys;
    }

    public function dropEmpty(array $groups): array
    {
        return array_filter($groups);
    }

    public function sortInPlace(array &$numbers): void
    {
        sort($numbers);
    }

    public function doubleValues(array &$table): void
    {
        foreach ($table as &$value) {
            $value *= 2;
        }
    }

    public function distinct(array $numbers): array
    {
        return array_values(array_unique($numbers));
    }

    public function groupByLength(array $words): array
    {
        $groups = [];
        foreach ($words as $word) {
            $groups[strlen($word)][] = $word;
        }
        return array_values($groups);
    }

    public function anyIndex(array $numbers, int $wanted): int
    {
        return max(array_keys($numbers, $wanted, true));
    }

    public function reverseList(?ListNode $head): ?ListNode
    {
        $result = null;
        for ($node = $head; $node; $node = $node->next) {
            $result = new ListNode($node->val, $result);
        }
        return $result;
    }

    public function listHeads(array $lists): array
    {
        return array_column(array_filter($lists), 'val');
    }

    public function incrementList(?ListNode $head): void
    {
        for ($node = $head; $node; $node = $node->next) {
            $node->val++;
        }
    }

    public function mirror(?TreeNode $root): ?TreeNode
    {
        if ($root) {
            [$root->left, $root->right] = [$this->mirror($root->right), $this->mirror($root->left)];
        }
        return $root;
    }

    public function depth(int $n): int
    {
        return $n === 0 ? 0 : 1 + $this->depth($n - 1);
    }

    public function shout(string $text): int
    {
        echo $text;
        fwrite(STDERR, '!');
        return strlen($text);
    }

    // Level 3

    public function square(int $n): int
    {
        return $n * $n;
    }

    public function itemAt(array $numbers, int $index): int
    {
        return $numbers[$index] ?? -1;
    }

    public function survive(int $n): int
    {
        return $n;
    }

    public function countDown(int $n): int
    {
        while ($n > 0) {
            $n--;
        }
        return 0;
    }

    public function triangle(int $n): int
    {
        return $n < 1 ? 0 : $n + $this->triangle($n - 1);
    }

    public function makeList(int $n): ?ListNode
    {
        $head = null;
        for ($value = $n; $value > 0; $value--) {
            $head = new ListNode($value, $head);
        }
        return $head;
    }

    public function makeTree(int $n): ?TreeNode
    {
        $tree = null;
        for ($value = $n; $value > 0; $value--) {
            $tree = new TreeNode($value, null, $tree);
        }
        return $tree;
    }

    public function mean(array $values): float
    {
        return $values ? array_sum($values) / count($values) : 0;
    }

    public function rotate(array &$numbers): void
    {
        $numbers = [...array_slice($numbers, 1), ...array_slice($numbers, 0, 1)];
    }

    public function unfinished(int $n): int
    {
        return $n;
    }

    public function absent(int $n): int
    {
        return $n;
    }
}
