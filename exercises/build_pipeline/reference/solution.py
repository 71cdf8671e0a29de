from collections import defaultdict
from dataclasses import dataclass, replace
from graphlib import TopologicalSorter

LIMIT = 1_000_000


@dataclass(frozen=True)
class Job:
    """Immutable, so that a snapshot need only copy the dictionary of jobs."""

    team: str
    duration: int
    needs: frozenset[str] = frozenset()


def running_order(jobs: dict[str, Job]) -> list[str]:
    """Every job, each after all that it needs."""
    return list(TopologicalSorter({name: job.needs for name, job in jobs.items()}).static_order())


def finish_times(jobs: dict[str, Job]) -> dict[str, int]:
    finish: dict[str, int] = {}
    for name in running_order(jobs):
        start = max((finish[need] for need in jobs[name].needs), default=0)
        finish[name] = start + jobs[name].duration
    return finish


def in_range(*numbers: int) -> bool:
    return all(abs(number) <= LIMIT for number in numbers)


class BuildPipeline:
    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}
        self._snapshots: dict[str, dict[str, Job]] = {}  # Oldest first.

    # Level 1

    def add_job(self, job: str, team: str, duration: int) -> bool:
        assert job and team and in_range(duration)
        assert len(self._jobs) < 100 or job in self._jobs or duration < 1
        if duration < 1 or job in self._jobs:
            return False
        self._jobs[job] = Job(team, duration)
        return True

    def get_duration(self, job: str) -> int | None:
        assert job
        return self._jobs[job].duration if job in self._jobs else None

    def set_duration(self, job: str, duration: int) -> int | None:
        assert job and in_range(duration)
        old = self._jobs.get(job)
        if old is None or duration < 1:
            return None
        self._jobs[job] = replace(old, duration=duration)
        return old.duration

    def remove_job(self, job: str) -> bool:
        assert job
        removed = self._jobs.pop(job, None)
        if removed is None:
            return False
        for name, other in self._jobs.items():
            if job in other.needs:
                self._jobs[name] = replace(other, needs=(other.needs - {job}) | removed.needs)
        return True

    # Level 2

    def total_duration(self, prefix: str) -> int:
        return sum(job.duration for name, job in self._jobs.items() if name.startswith(prefix))

    def busiest_teams(self, n: int) -> list[str]:
        assert in_range(n)
        durations: defaultdict[str, list[int]] = defaultdict(list)
        for job in self._jobs.values():
            durations[job.team].append(job.duration)
        ranked = sorted(durations, key=lambda t: (-sum(durations[t]), -max(durations[t]), t))
        return [f"{team}({sum(durations[team])})" for team in ranked[: max(n, 0)]]

    # Level 3

    def add_dependency(self, job: str, needs: str) -> bool:
        assert job and needs
        if job not in self._jobs or needs not in self._jobs:
            return False
        old = self._jobs[job]
        if needs in old.needs or job in self._upstream(needs):
            return False
        self._jobs[job] = replace(old, needs=old.needs | {needs})
        return True

    def finish_time(self, job: str) -> int | None:
        assert job
        return finish_times(self._jobs).get(job)

    def critical_path(self, job: str) -> list[str]:
        assert job
        finish = finish_times(self._jobs)
        paths: dict[str, list[str]] = {}
        for name in running_order(self._jobs):
            start = finish[name] - self._jobs[name].duration
            # These chains take equally long, so none is a prefix of another, and the
            # smallest is still the smallest with one more name on the end.
            chains = [paths[need] for need in self._jobs[name].needs if finish[need] == start]
            paths[name] = [*min(chains, default=[]), name]
        return paths.get(job, [])

    # Level 4

    def snapshot(self, name: str) -> int | None:
        assert name
        if name in self._snapshots:
            return None
        self._snapshots[name] = dict(self._jobs)
        return len(self._jobs)

    def rollback(self, name: str) -> bool:
        assert name
        if name not in self._snapshots:
            return False
        while next(reversed(self._snapshots)) != name:
            self._snapshots.popitem()
        self._jobs = dict(self._snapshots[name])
        return True

    def changes_since(self, name: str) -> list[str] | None:
        assert name
        if name not in self._snapshots:
            return None
        before, now = self._snapshots[name], self._jobs
        finish_before, finish_now = finish_times(before), finish_times(now)
        changes = []
        for job in sorted(before.keys() | now.keys()):
            if job not in before:
                changes.append(f"+{job}")
            elif job not in now:
                changes.append(f"-{job}")
            elif before[job] != now[job]:
                changes.append(f"*{job}")
            elif finish_before[job] != finish_now[job]:
                changes.append(f"~{job}")
        return changes

    # Helpers

    def _upstream(self, job: str) -> set[str]:
        """The job itself and all that it needs, directly or not."""
        seen, stack = {job}, [job]
        while stack:
            unseen = self._jobs[stack.pop()].needs - seen
            seen |= unseen
            stack.extend(unseen)
        return seen
