def jar_depths(labels: list[int]) -> list[int]:
    rooms: dict[str, int] = {}
    depths = []
    for label in labels:
        path = ""
        while path in rooms:
            path += "L" if label < rooms[path] else "R"
        rooms[path] = label
        depths.append(len(path))
    return depths
