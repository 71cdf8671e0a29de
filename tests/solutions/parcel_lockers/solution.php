<?php

class Locker
{
    public int $deposits = 0;
    public bool $free = true;

    public function __construct(public readonly string $id, public readonly int $size)
    {
    }
}

class Stay
{
    public ?int $end = null;

    public function __construct(
        public readonly string $parcelId,
        public readonly int $size,
        public readonly Locker $locker,
        public readonly int $start,
        public ?int $deadline,
    ) {
    }
}

class ParcelLockers
{
    private int $clock = 0;
    /** @var array<string, Locker> */
    private array $lockers = [];
    /** @var array<string, Stay> */
    private array $current = [];
    /** @var list<Stay> */
    private array $stays = [];

    // Level 1

    public function addLocker(string $lockerId, int $size): bool
    {
        if ($size < 1 || isset($this->lockers[$lockerId])) {
            return false;
        }
        $this->lockers[$lockerId] = new Locker($lockerId, $size);
        return true;
    }

    public function deposit(string $parcelId, int $size): ?string
    {
        return $this->beginStay($parcelId, $size, null);
    }

    public function collect(string $parcelId): ?string
    {
        $stay = $this->current[$parcelId] ?? null;
        if ($stay === null) {
            return null;
        }
        $this->endStay($stay, $this->clock);
        return $stay->locker->id;
    }

    public function locate(string $parcelId): ?string
    {
        return $this->current[$parcelId]->locker->id ?? null;
    }

    // Level 2

    /** @return list<string> */
    public function busiestLockers(int $n): array
    {
        $ranked = $this->lockers;
        usort($ranked, fn ($a, $b) => $b->deposits <=> $a->deposits ?: strcmp($a->id, $b->id));
        $top = array_slice($ranked, 0, max($n, 0));
        return array_map(fn ($locker) => "{$locker->id}({$locker->deposits})", $top);
    }

    /** @return list<string> */
    public function freeLockers(int $size): array
    {
        if ($size < 1) {
            return [];
        }
        $free = array_filter($this->lockers, fn ($locker) => $locker->free && $locker->size >= $size);
        usort($free, fn ($a, $b) => $a->size <=> $b->size ?: strcmp($a->id, $b->id));
        return array_column($free, 'id');
    }

    public function wastedSpace(): int
    {
        return array_sum(array_map(fn ($stay) => $stay->locker->size - $stay->size, $this->current));
    }

    // Level 3

    public function depositUntil(string $parcelId, int $size, int $deadline): ?string
    {
        return $deadline > $this->clock ? $this->beginStay($parcelId, $size, $deadline) : null;
    }

    public function extend(string $parcelId, int $minutes): ?int
    {
        $stay = $this->current[$parcelId] ?? null;
        if ($minutes < 1 || $stay?->deadline === null) {
            return null;
        }
        $stay->deadline += $minutes;
        return $stay->deadline;
    }

    /** @return list<string> */
    public function advanceTo(int $timestamp): array
    {
        $this->clock = max($this->clock, $timestamp);
        $due = array_filter(
            $this->current,
            fn ($stay) => $stay->deadline !== null && $stay->deadline <= $this->clock,
        );
        usort($due, fn ($a, $b) => $a->deadline <=> $b->deadline ?: strcmp($a->parcelId, $b->parcelId));
        foreach ($due as $stay) {
            $this->endStay($stay, $stay->deadline);
        }
        return array_column($due, 'parcelId');
    }

    // Level 4

    /** @return list<string> */
    public function history(string $parcelId): array
    {
        $events = [];
        foreach ($this->stays as $stay) {
            if ($stay->parcelId !== $parcelId) {
                continue;
            }
            $events[] = "in:{$stay->locker->id}@{$stay->start}";
            if ($stay->end !== null) {
                $kind = $stay->end === $stay->deadline ? 'expired' : 'out';
                $events[] = "{$kind}:{$stay->locker->id}@{$stay->end}";
            }
        }
        return $events;
    }

    public function parcelAt(string $lockerId, int $timestamp): ?string
    {
        if ($timestamp > $this->clock) {
            return null;
        }
        foreach ($this->stays as $stay) {
            $gone = $stay->end !== null && $stay->end <= $timestamp;
            if ($stay->locker->id === $lockerId && $stay->start <= $timestamp && !$gone) {
                return $stay->parcelId;
            }
        }
        return null;
    }

    private function beginStay(string $parcelId, int $size, ?int $deadline): ?string
    {
        $free = $this->freeLockers($size);
        if ($free === [] || isset($this->current[$parcelId])) {
            return null;
        }
        $locker = $this->lockers[$free[0]];
        $locker->free = false;
        $locker->deposits++;
        $stay = new Stay($parcelId, $size, $locker, $this->clock, $deadline);
        $this->current[$parcelId] = $stay;
        $this->stays[] = $stay;
        return $locker->id;
    }

    private function endStay(Stay $stay, int $time): void
    {
        $stay->end = $time;
        $stay->locker->free = true;
        unset($this->current[$stay->parcelId]);
    }
}
