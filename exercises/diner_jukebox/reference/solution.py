from __future__ import annotations

from dataclasses import dataclass, field


def is_name(text: str) -> bool:
    return 1 <= len(text) <= 20 and text.isascii() and text.isalnum()


@dataclass
class Song:
    name: str
    length: int
    place: int
    voters: set[str] = field(default_factory=set)

    def absorb(self, other: Song) -> None:
        self.place = min(self.place, other.place)
        self.voters |= other.voters


class Jukebox:
    def __init__(self) -> None:
        self.now = 0
        self.requests = 0
        self.queue: dict[str, Song] = {}
        self.playing: Song | None = None
        self.ends = 0
        self.log: list[tuple[int, str | None]] = []

    def request(self, song: str, length: int) -> bool:
        assert is_name(song)
        assert 1 <= length <= 1000
        if song in self.queue:
            return False
        self.requests += 1
        self.queue[song] = Song(song, length, self.requests)
        return True

    def vote(self, diner: str, song: str) -> int | None:
        assert is_name(diner)
        assert is_name(song)
        entry = self.queue.get(song)
        if entry is None or diner in entry.voters:
            return None
        entry.voters.add(diner)
        return len(entry.voters)

    def play_next(self) -> str | None:
        song = self._take_first()
        if song is None:
            return None
        self._switch(song, self.now)
        return song.name

    def upcoming(self, n: int) -> list[str]:
        assert 1 <= n <= 100
        return [f"{song.name}({len(song.voters)})" for song in self._ordered()[:n]]

    def wait_for(self, song: str) -> int | None:
        assert is_name(song)
        total = 0
        for entry in self._ordered():
            if entry.name == song:
                return total
            total += entry.length
        return None

    def playing_at(self, timestamp: int) -> str | None:
        self._advance(timestamp)
        return self.playing.name if self.playing else None

    def played_on(self, moment: int) -> str | None:
        assert 0 <= moment <= 100000
        if moment > self.now:
            return None
        return next((name for time, name in reversed(self.log) if time <= moment), None)

    def merge_songs(self, keep: str, other: str) -> int | None:
        assert is_name(keep)
        assert is_name(other)
        if keep == other or keep not in self.queue or other not in self.queue:
            return None
        self.queue[keep].absorb(self.queue.pop(other))
        return len(self.queue[keep].voters)

    def put_back(self) -> int | None:
        song = self.playing
        if song is None:
            return None
        if song.name in self.queue:
            song.absorb(self.queue[song.name])
        self.queue[song.name] = song
        self._switch(None, self.now)
        return len(song.voters)

    def request_at(self, timestamp: int, song: str, length: int) -> bool:
        self._advance(timestamp)
        return self.request(song, length)

    def vote_at(self, timestamp: int, diner: str, song: str) -> int | None:
        self._advance(timestamp)
        return self.vote(diner, song)

    def play_next_at(self, timestamp: int) -> str | None:
        self._advance(timestamp)
        return self.play_next()

    def _advance(self, timestamp: int) -> None:
        assert self.now <= timestamp <= 100000
        while self.playing and self.ends <= timestamp:
            self._switch(self._take_first(), self.ends)
        self.now = timestamp

    def _ordered(self) -> list[Song]:
        return sorted(self.queue.values(), key=lambda song: (-len(song.voters), song.place))

    def _take_first(self) -> Song | None:
        return self.queue.pop(self._ordered()[0].name) if self.queue else None

    def _switch(self, song: Song | None, time: int) -> None:
        self.playing = song
        self.log.append((time, song.name if song else None))
        if song:
            self.ends = time + song.length
