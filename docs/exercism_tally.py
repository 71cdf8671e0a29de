#!/usr/bin/env python3
"""Imports every exercise of Exercism's Python track, and prints the table in importing.md.

Usage: exercism_tally.py GREENROOM TRACK, with a Python that has pytest. TRACK is a checkout of
github.com/exercism/python. This runs the track's code.
"""

from __future__ import annotations

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROWS = ["Imported", "The example passes", "The starter does not", "As many tests as pytest reports"]


def output_of(command: list[str], folder: Path) -> tuple[int, str]:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    return done.returncode, done.stdout


def tests_by_pytest(source: Path) -> int:
    tests = json.loads((source / ".meta/config.json").read_text())["files"]["test"]
    command = [sys.executable, "-B", "-m", "pytest", "-pno:cacheprovider", "--collect-only", "-q"]
    _, listed = output_of(command + [test for test in tests if test.endswith("_test.py")], source)
    return len(re.findall(r"^\S+::", listed, re.MULTILINE))


def rows_met(greenroom: str, source: Path, workspace: Path) -> list[bool]:
    command = [greenroom, "--workspace", str(workspace)]
    if output_of([*command, "import", str(source)], workspace)[0] != 0:
        return [False] * len(ROWS)
    exercise = workspace / "exercises" / source.name
    run = [*command, "run", source.name, "--json"]
    starter_status, _ = output_of(run, workspace)
    for example in (exercise / "reference").glob("*.py"):
        shutil.copyfile(example, exercise / example.name)
    example_status, report = output_of(run, workspace)
    tests = json.loads(report)["groups"]["public"]["tests"] if report else None
    return [True, example_status == 0, starter_status != 0, tests == tests_by_pytest(source)]


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    greenroom, track = (Path(argument).resolve() for argument in sys.argv[1:])
    table = [[row] for row in ROWS]
    for kind in ["practice", "concept"]:
        sources = sorted((track / "exercises" / kind).iterdir())
        with tempfile.TemporaryDirectory() as workspace:
            results = [rows_met(str(greenroom), source, Path(workspace)) for source in sources]
        for index, row in enumerate(table):
            unmet = [it.name for it, met in zip(sources, results, strict=True) if not met[index]]
            row.append(f"{len(sources) - len(unmet)} of {len(sources)}")
            if unmet:
                print(f"{row[0]}: all but {', '.join(unmet)}", file=sys.stderr)
    print("| | Practice | Concept |\n|---|---|---|")
    for row in table:
        print(f"| {' | '.join(row)} |")


main()
