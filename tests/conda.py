"""Installs programs from conda-forge into a folder, so that no conda tool need be on the machine.

    python tests/conda.py FOLDER PACKAGE...

A folder that already holds the same request is left as it is.
"""

import asyncio
import os
import shutil
import sys
from pathlib import Path

from rattler import VirtualPackage, install, solve


async def create(folder: Path, packages: list[str]) -> None:
    receipt, request = folder / "requested.txt", "\n".join(packages)
    if receipt.exists() and receipt.read_text() == request:
        return
    records = await solve(["conda-forge"], packages, virtual_packages=VirtualPackage.detect())
    if (folder / "conda-meta").exists():
        shutil.rmtree(folder)
    await install(records, folder, show_progress=False)
    receipt.write_text(request)


if __name__ == "__main__":
    asyncio.run(create(Path(sys.argv[1]).resolve(), sys.argv[2:]))
    # Rattler's threads can abort the interpreter while it shuts down in the usual way.
    os._exit(0)
