<?php

declare(strict_types=1);

final class Carts
{
    private const MOST_UNITS = 10;

    /** @var array<string, array<string, int>> Units by item, for each cart that remains. */
    private array $carts = [];

    /** @var array<string, string> */
    private array $mergedInto = [];

    public function add(string $id, string $item, int $units): ?int
    {
        if ($units <= 0) {
            return null;
        }
        $id = $this->resolve($id);
        $held = $this->carts[$id][$item] ?? 0;
        return $this->carts[$id][$item] = min($held + $units, self::MOST_UNITS);
    }

    public function merge(string $into, string $from): bool
    {
        [$into, $from] = [$this->resolve($into), $this->resolve($from)];
        if ($into === $from || !isset($this->carts[$into], $this->carts[$from])) {
            return false;
        }
        foreach ($this->carts[$from] as $item => $units) {
            $this->add($into, $item, $units);
        }
        unset($this->carts[$from]);
        $this->mergedInto[$from] = $into;
        return true;
    }

    /** @return list<string> */
    public function contents(string $id): array
    {
        $cart = $this->carts[$this->resolve($id)] ?? [];
        $items = array_keys($cart);
        usort($items, fn ($a, $b) => $cart[$b] <=> $cart[$a] ?: strcmp($a, $b));
        return array_map(fn ($item) => "$item({$cart[$item]})", $items);
    }

    /** The id under which a cart is stored now. */
    private function resolve(string $id): string
    {
        while (isset($this->mergedInto[$id])) {
            $id = $this->mergedInto[$id];
        }
        return $id;
    }
}
