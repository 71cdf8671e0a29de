class Place:
    def __init__(self) -> None:
        self.paths: dict[str, Place] = {}


def count_signposts(routes: list[str]) -> int:
    assert len(routes) <= 2000
    assert all(1 <= len(route) <= 50 and set(route) <= set("lsr") for route in routes)
    gate = Place()
    signposts = 0
    for route in routes:
        place = gate
        for turn in route:
            if turn not in place.paths:
                place.paths[turn] = Place()
                if len(place.paths) == 2:
                    signposts += 1
            place = place.paths[turn]
    return signposts
