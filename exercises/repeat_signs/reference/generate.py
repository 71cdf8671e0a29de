from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    def phrase(depth: int) -> str:
        text = ""
        for _ in range(rng.randint(1, 2)):
            if depth == 0 or rng.random() < 0.4:
                text += rng.choice("abcdefg")
            else:
                ending = "|" + phrase(depth - 1) if rng.random() < 0.5 else ""
                text += f"({phrase(depth - 1)}{ending}){rng.choice([1, 2, 2, 3, 10])}"
        return text

    return [
        (
            "notes_at",
            phrase(2),
            [rng.randrange(rng.choice([5, 40])) for _ in range(rng.randint(0, 8))],
        )
    ]
