<?php

declare(strict_types=1);

final class Carts
{
    /** Returns how many units of the item the cart now holds. */
    public function add(string $id, string $item, int $units): ?int
    {
        throw new LogicException('Not implemented');
    }

    /** Returns whether two carts became one. */
    public function merge(string $into, string $from): bool
    {
        throw new LogicException('Not implemented');
    }

    /** @return list<string> Each item as "ITEM(UNITS)". */
    public function contents(string $id): array
    {
        throw new LogicException('Not implemented');
    }
}
