from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

NEVER = 10**9  # Later than any timestamp.


def is_name(text: str) -> bool:
    return 1 <= len(text) <= 20 and text.isascii() and text.isalnum()


@dataclass
class Message:
    author: str
    channel: str
    text: str
    posted: int
    until: dict[str, int]  # For each recipient, when it stops being unread.

    def unread(self, user: str, time: int) -> bool:
        return user in self.until and self.posted <= time < self.until[user]


@dataclass
class Draft:
    due: int
    author: str
    channel: str
    text: str


def ranked(counts: Counter[str]) -> list[str]:
    names = sorted(counts, key=lambda name: (-counts[name], name))
    return [f"{name}({counts[name]})" for name in names]


class CrewChannels:
    def __init__(self) -> None:
        self.now = 0
        self.members: dict[str, set[str]] = {}
        self.messages: list[Message] = []
        self.drafts: list[Draft] = []

    def join(self, user: str, channel: str) -> bool:
        assert is_name(user)
        assert is_name(channel)
        if self._is_member(user, channel):
            return False
        self.members.setdefault(channel, set()).add(user)
        return True

    def leave(self, user: str, channel: str) -> bool:
        assert is_name(user)
        assert is_name(channel)
        if not self._is_member(user, channel):
            return False
        self.members[channel].remove(user)
        self._clear(user, channel, len(self.messages))
        return True

    def post(self, user: str, channel: str, text: str) -> int | None:
        assert is_name(user)
        assert is_name(channel)
        assert is_name(text)
        return self._post(user, channel, text, NEVER)

    def read(self, user: str, channel: str, n: int) -> list[str]:
        assert is_name(user)
        assert is_name(channel)
        assert 1 <= n <= 100
        return self._clear(user, channel, n)

    def inbox(self, user: str) -> list[str]:
        assert is_name(user)
        return ranked(Counter(m.channel for m in self.messages if m.unread(user, self.now)))

    def top_posters(self, channel: str, n: int) -> list[str]:
        assert is_name(channel)
        assert 1 <= n <= 100
        return ranked(Counter(m.author for m in self.messages if m.channel == channel))[:n]

    def post_at(
        self, timestamp: int, user: str, channel: str, text: str, lifetime: int
    ) -> int | None:
        assert is_name(user)
        assert is_name(channel)
        assert is_name(text)
        assert 1 <= lifetime <= 100000
        self._advance(timestamp)
        return self._post(user, channel, text, timestamp + lifetime)

    def schedule_at(self, timestamp: int, user: str, channel: str, text: str, delay: int) -> bool:
        assert is_name(user)
        assert is_name(channel)
        assert is_name(text)
        assert 1 <= delay <= 100000
        self._advance(timestamp)
        if not self._is_member(user, channel):
            return False
        self.drafts.append(Draft(timestamp + delay, user, channel, text))
        return True

    def merge_channels(self, keep: str, other: str) -> int | None:
        assert is_name(keep)
        assert is_name(other)
        if keep == other or keep not in self.members or other not in self.members:
            return None
        self.members[keep] |= self.members.pop(other)
        for message in self.messages:
            if message.channel == other:
                message.channel = keep
        for draft in self.drafts:
            if draft.channel == other:
                draft.channel = keep
        return len(self.members[keep])

    def unread_on(self, user: str, moment: int) -> int | None:
        assert is_name(user)
        assert 0 <= moment <= 100000
        if moment > self.now:
            return None
        return sum(message.unread(user, moment) for message in self.messages)

    def read_at(self, timestamp: int, user: str, channel: str, n: int) -> list[str]:
        self._advance(timestamp)
        return self.read(user, channel, n)

    def inbox_at(self, timestamp: int, user: str) -> list[str]:
        self._advance(timestamp)
        return self.inbox(user)

    def _advance(self, timestamp: int) -> None:
        assert self.now <= timestamp <= 100000
        # The sort is stable, so equal times stay in the order they were scheduled.
        self.drafts.sort(key=lambda draft: draft.due)
        while self.drafts and self.drafts[0].due <= timestamp:
            draft = self.drafts.pop(0)
            self.now = draft.due
            self.post(draft.author, draft.channel, draft.text)
        self.now = timestamp

    def _is_member(self, user: str, channel: str) -> bool:
        return user in self.members.get(channel, ())

    def _post(self, user: str, channel: str, text: str, ends: int) -> int | None:
        if not self._is_member(user, channel):
            return None
        until = {member: ends for member in self.members[channel] if member != user}
        self.messages.append(Message(user, channel, text, self.now, until))
        return len(until)

    def _clear(self, user: str, channel: str, n: int) -> list[str]:
        unread = [m for m in self.messages if m.channel == channel and m.unread(user, self.now)]
        for message in unread[:n]:
            message.until[user] = self.now
        return [message.text for message in unread[:n]]
