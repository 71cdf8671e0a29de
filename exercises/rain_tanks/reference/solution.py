from __future__ import annotations

from dataclasses import dataclass, field, replace


def is_name(text: str) -> bool:
    return 1 <= len(text) <= 20 and text.isascii() and text.isalnum()


@dataclass
class Tank:
    capacity: int
    drain: str | None
    water: int = 0
    spilled: int = 0


@dataclass
class Pump:
    source: str
    target: str
    litres: int
    period: int
    runs: int
    due: int


@dataclass
class Farm:
    tanks: dict[str, Tank] = field(default_factory=dict)
    pumps: dict[int, Pump] = field(default_factory=dict)

    def copy(self, shift: int = 0) -> Farm:
        """Return a separate farm whose pumps are due `shift` minutes later."""
        tanks = {name: replace(tank) for name, tank in self.tanks.items()}
        pumps = {key: replace(pump, due=pump.due + shift) for key, pump in self.pumps.items()}
        return Farm(tanks, pumps)


class RainTanks:
    def __init__(self) -> None:
        self.now = 0
        self.numbers = 0
        self.farm = Farm()
        # The farm at the end of each earlier minute in which it may have changed.
        self.past: list[tuple[int, Farm]] = []

    def add_tank(self, tank: str, capacity: int, drain: str | None) -> bool:
        assert is_name(tank)
        assert 1 <= capacity <= 1000
        assert drain is None or is_name(drain)
        if tank in self.farm.tanks or (drain is not None and drain not in self.farm.tanks):
            return False
        self.farm.tanks[tank] = Tank(capacity, drain)
        return True

    def pour(self, tank: str, litres: int) -> int | None:
        assert is_name(tank)
        assert 1 <= litres <= 1000
        return self._pour(tank, litres) if tank in self.farm.tanks else None

    def draw(self, tank: str, litres: int) -> int | None:
        assert is_name(tank)
        assert 1 <= litres <= 1000
        return self._draw(tank, litres) if tank in self.farm.tanks else None

    def level(self, tank: str) -> int | None:
        assert is_name(tank)
        return self.level_on(tank, self.now)

    def top_spillers(self, n: int) -> list[str]:
        assert 1 <= n <= 100
        order = sorted(
            (-tank.spilled, name) for name, tank in self.farm.tanks.items() if tank.spilled > 0
        )
        return [f"{name}({-spilled})" for spilled, name in order[:n]]

    def headroom(self, tank: str) -> int | None:
        assert is_name(tank)
        if tank not in self.farm.tanks:
            return None
        return sum(each.capacity - each.water for each in self._downhill(tank))

    def pump_at(
        self, timestamp: int, source: str, target: str, litres: int, period: int, runs: int
    ) -> int | None:
        assert is_name(source)
        assert is_name(target)
        assert 1 <= litres <= 1000
        assert 1 <= period <= 1000
        assert 1 <= runs <= 10
        self._advance(timestamp)
        if source == target or source not in self.farm.tanks or target not in self.farm.tanks:
            return None
        self.numbers += 1
        due = timestamp + period
        self.farm.pumps[self.numbers] = Pump(source, target, litres, period, runs, due)
        return self.numbers

    def stop_at(self, timestamp: int, pump: int) -> int | None:
        assert 1 <= pump <= 1000
        self._advance(timestamp)
        stopped = self.farm.pumps.pop(pump, None)
        return stopped.runs if stopped else None

    def level_on(self, tank: str, moment: int) -> int | None:
        assert is_name(tank)
        assert 0 <= moment <= 100000
        if moment > self.now:
            return None
        found = self._as_of(moment).tanks.get(tank)
        return found.water if found else None

    def roll_back_at(self, timestamp: int, moment: int) -> int | None:
        assert 0 <= moment <= 100000
        self._advance(timestamp)
        if moment > timestamp:
            return None
        self.farm = self._as_of(moment).copy(timestamp - moment)
        return len(self.farm.pumps)

    def pour_at(self, timestamp: int, tank: str, litres: int) -> int | None:
        self._advance(timestamp)
        return self.pour(tank, litres)

    def draw_at(self, timestamp: int, tank: str, litres: int) -> int | None:
        self._advance(timestamp)
        return self.draw(tank, litres)

    def level_at(self, timestamp: int, tank: str) -> int | None:
        self._advance(timestamp)
        return self.level(tank)

    def _advance(self, timestamp: int) -> None:
        assert self.now <= timestamp <= 100000
        while self.farm.pumps:
            due, number = min((pump.due, key) for key, pump in self.farm.pumps.items())
            if due > timestamp:
                break
            self._tick(due)
            pump = self.farm.pumps[number]
            self._pour(pump.target, self._draw(pump.source, pump.litres))
            pump.due += pump.period
            pump.runs -= 1
            if pump.runs == 0:
                del self.farm.pumps[number]
        self._tick(timestamp)

    def _tick(self, time: int) -> None:
        if time > self.now:
            self.past.append((self.now, self.farm.copy()))
            self.now = time

    def _as_of(self, moment: int) -> Farm:
        if moment == self.now:
            return self.farm
        return next(farm for time, farm in reversed(self.past) if time <= moment)

    def _downhill(self, name: str | None) -> list[Tank]:
        chain = []
        while name is not None:
            chain.append(self.farm.tanks[name])
            name = chain[-1].drain
        return chain

    def _pour(self, name: str, litres: int) -> int:
        for tank in self._downhill(name):
            kept = min(litres, tank.capacity - tank.water)
            tank.water += kept
            litres -= kept
            tank.spilled += litres
        return litres

    def _draw(self, name: str, litres: int) -> int:
        tank = self.farm.tanks[name]
        taken = min(litres, tank.water)
        tank.water -= taken
        return taken
