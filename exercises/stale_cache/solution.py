from dataclasses import dataclass


@dataclass
class Entry:
    value: int
    expires: int


class Cache:
    def __init__(self, capacity: int, lifetime: int) -> None:
        self._capacity = capacity
        self._lifetime = lifetime
        # From the least to the most recently used.
        self._entries: dict[str, Entry] = {}

    def put(self, now: int, key: str, value: int) -> None:
        self._drop_expired(now)
        if key not in self._entries and len(self._entries) >= self._capacity:
            del self._entries[next(iter(self._entries))]
        self._entries[key] = Entry(value, now + self._lifetime)

    def get(self, now: int, key: str) -> int | None:
        self._drop_expired(now)
        entry = self._entries.pop(key, None)
        if entry is None:
            return None
        self._entries[key] = entry
        return entry.value

    def keys(self, now: int) -> list[str]:
        self._drop_expired(now)
        return list(reversed(self._entries))

    def _drop_expired(self, now: int) -> None:
        for key, entry in list(self._entries.items()):
            if entry.expires >= now:
                break
            del self._entries[key]
