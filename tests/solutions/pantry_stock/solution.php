<?php

class Batch
{
    public bool $recalled = false;
    /** @var array<string, int> */
    public array $dishes = [];

    public function __construct(
        public readonly string $id,
        public readonly string $item,
        public int $left,
        public readonly int $expiresAt,
    ) {
    }
}

class Pantry
{
    private int $clock = 0;
    /** @var array<string, int> */
    private array $stocks = [];
    /** @var array<string, int> */
    private array $usage = [];
    /** @var array<string, Batch> */
    private array $batches = [];
    /** @var array<string, list<array{int, int}>> Each item's changes, as units and time. */
    private array $changes = [];

    // Level 1

    public function add(string $item, int $amount): ?int
    {
        if ($amount < 1) {
            return null;
        }
        $this->change($item, $amount, $this->clock);
        return $this->stock($item);
    }

    public function use(string $item, int $amount): ?int
    {
        if ($amount < 1 || $amount > $this->stock($item)) {
            return null;
        }
        $this->take($item, $amount, null);
        return $this->stock($item);
    }

    public function stock(string $item): int
    {
        return $this->stocks[$item] ?? 0;
    }

    // Level 2

    /**
     * @param list<string> $items
     * @param list<int> $amounts
     */
    public function cook(string $dish, array $items, array $amounts): bool
    {
        if ($items === [] || count($items) !== count($amounts) || min($amounts) < 1) {
            return false;
        }
        $needed = [];
        foreach ($items as $i => $item) {
            $needed[$item] = ($needed[$item] ?? 0) + $amounts[$i];
            if ($needed[$item] > $this->stock($item)) {
                return false;
            }
        }
        foreach ($items as $i => $item) {
            $this->take($item, $amounts[$i], $dish);
        }
        return true;
    }

    /** @return list<string> */
    public function mostUsed(int $n): array
    {
        return array_slice(self::ranked($this->usage), 0, max($n, 0));
    }

    /** @return list<string> */
    public function shoppingList(int $target): array
    {
        return self::ranked(array_map(fn ($stock) => $target - $stock, $this->stocks));
    }

    // Level 3

    public function addBatch(string $batchId, string $item, int $amount, int $expiresAt): bool
    {
        if ($amount < 1 || $expiresAt <= $this->clock || isset($this->batches[$batchId])) {
            return false;
        }
        $this->batches[$batchId] = new Batch($batchId, $item, $amount, $expiresAt);
        $this->change($item, $amount, $this->clock);
        return true;
    }

    public function advanceTo(int $time): ?int
    {
        if ($time < $this->clock) {
            return null;
        }
        $this->clock = $time;
        $thrown = 0;
        foreach ($this->batches as $batch) {
            if ($batch->left > 0 && $batch->expiresAt <= $time) {
                $thrown += $this->discard($batch, $batch->expiresAt);
            }
        }
        return $thrown;
    }

    /** @return list<string> */
    public function batches(string $item): array
    {
        return array_map(fn ($batch) => "{$batch->id}({$batch->left})", $this->usable($item));
    }

    // Level 4

    public function stockAt(string $item, int $time): ?int
    {
        if ($time < 0 || $time > $this->clock) {
            return null;
        }
        $stock = 0;
        foreach ($this->changes[$item] ?? [] as [$units, $at]) {
            if ($at <= $time) {
                $stock += $units;
            }
        }
        return $stock;
    }

    public function recall(string $batchId): ?int
    {
        $batch = $this->batches[$batchId] ?? null;
        if ($batch === null || $batch->recalled) {
            return null;
        }
        $batch->recalled = true;
        return $this->discard($batch, $this->clock);
    }

    /** @return list<string> */
    public function dishesUsing(string $batchId): array
    {
        return self::ranked($this->batches[$batchId]->dishes ?? []);
    }

    /**
     * The positive counts as "name(count)", highest first, with ties in name order.
     *
     * @param array<string, int> $counts
     * @return list<string>
     */
    private static function ranked(array $counts): array
    {
        $counts = array_filter($counts, fn ($count) => $count > 0);
        ksort($counts, SORT_STRING);
        arsort($counts);
        return array_map(fn ($name) => "{$name}({$counts[$name]})", array_keys($counts));
    }

    private function change(string $item, int $units, int $time): void
    {
        $this->stocks[$item] = $this->stock($item) + $units;
        $this->changes[$item][] = [$units, $time];
    }

    /** @return list<Batch> */
    private function usable(string $item): array
    {
        $usable = array_filter($this->batches, fn ($batch) => $batch->item === $item && $batch->left > 0);
        usort($usable, fn ($a, $b) => $a->expiresAt <=> $b->expiresAt);
        return $usable;
    }

    private function take(string $item, int $amount, ?string $dish): void
    {
        $this->change($item, -$amount, $this->clock);
        $this->usage[$item] = ($this->usage[$item] ?? 0) + $amount;
        foreach ($this->usable($item) as $batch) {
            $taken = min($amount, $batch->left);
            $batch->left -= $taken;
            $amount -= $taken;
            if ($dish !== null) {
                $batch->dishes[$dish] = ($batch->dishes[$dish] ?? 0) + $taken;
            }
        }
    }

    private function discard(Batch $batch, int $time): int
    {
        $units = $batch->left;
        $batch->left = 0;
        $this->change($batch->item, -$units, $time);
        return $units;
    }
}
