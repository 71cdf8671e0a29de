from random import Random

Call = tuple[object, ...]


def small(rng: Random, level: int) -> list[Call]:
    text = ""
    for _ in range(rng.randint(0, 5)):
        name = rng.choice("abc")
        text = rng.choice(
            [text + "{" + name + "}", "{" + name + "|" + text + "}", text + "x", "|" + text]
        )
    if rng.random() < 0.3:
        at = rng.randint(0, len(text))
        text = text[:at] + rng.choice("{} ") + text[at:]
    return [
        (
            "fill_template",
            text,
            {name: rng.choice(["", "V", "{a}", "W|"]) for name in rng.sample("abc", 2)},
        )
    ]
