class BuildPipeline:
    def __init__(self) -> None:
        pass

    def add_job(self, job: str, team: str, duration: int) -> bool:
        """Level 1: add a job."""
        raise NotImplementedError

    def get_duration(self, job: str) -> int | None:
        """Level 1: get a job's duration."""
        raise NotImplementedError

    def set_duration(self, job: str, duration: int) -> int | None:
        """Level 1: set a job's duration."""
        raise NotImplementedError

    def remove_job(self, job: str) -> bool:
        """Level 1: remove a job."""
        raise NotImplementedError

    def total_duration(self, prefix: str) -> int:
        """Level 2: total the durations for a prefix."""
        raise NotImplementedError

    def busiest_teams(self, n: int) -> list[str]:
        """Level 2: list the busiest teams."""
        raise NotImplementedError

    def add_dependency(self, job: str, needs: str) -> bool:
        """Level 3: add a dependency."""
        raise NotImplementedError

    def finish_time(self, job: str) -> int | None:
        """Level 3: give a job's finish time."""
        raise NotImplementedError

    def critical_path(self, job: str) -> list[str]:
        """Level 3: give a job's critical path."""
        raise NotImplementedError

    def snapshot(self, name: str) -> int | None:
        """Level 4: take a snapshot."""
        raise NotImplementedError

    def rollback(self, name: str) -> bool:
        """Level 4: roll back to a snapshot."""
        raise NotImplementedError

    def changes_since(self, name: str) -> list[str] | None:
        """Level 4: list the changes since a snapshot."""
        raise NotImplementedError
