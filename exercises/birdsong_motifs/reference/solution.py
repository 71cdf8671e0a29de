from __future__ import annotations


class Node:
    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.birds = 0
        self.last_bird = -1


def shared_motifs(songs: list[str], min_birds: int, min_notes: int) -> int:
    assert 1 <= len(songs) <= 30 and 1 <= min_birds <= 30 and 1 <= min_notes <= 100
    assert all(1 <= len(song) <= 100 and all("a" <= note <= "z" for note in song) for song in songs)
    root = Node()
    shared = 0
    for bird, song in enumerate(songs):
        for start in range(len(song)):
            node = root
            for length, note in enumerate(song[start:], 1):
                if note not in node.children:
                    node.children[note] = Node()
                node = node.children[note]
                if node.last_bird != bird:
                    node.last_bird = bird
                    node.birds += 1
                    if node.birds == min_birds and length >= min_notes:
                        shared += 1
    return shared
