#!/usr/bin/env python3
"""Redraws the manual's pictures and the README's animation, by using the release binary in tmux.

    cargo build --release && target/tools/checks/bin/python docs/screenshots.py

It needs tmux, ssh, the DejaVu fonts, and the Pillow and pyte that tests/all.sh installs.
"""

from __future__ import annotations

import os
import re
import shlex
import subprocess
import tempfile
import time
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

ROOT = Path(__file__).resolve().parent.parent
BINARY = ROOT / "target/release/greenroom"
IMAGES = ROOT / "docs/images"
NAME = "parcel_lockers"
REFERENCE = (ROOT / "exercises" / NAME / "reference/solution.py").read_text()
CELL = (9, 18)
FONTS = {
    bold: ImageFont.truetype("DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf", 15)
    for bold in (False, True)
}


def tmux(*arguments: str, text: str | None = None) -> str:
    command = ["tmux", "-u", "-f", os.devnull, *arguments]
    return subprocess.run(command, input=text, check=True, capture_output=True, text=True).stdout


class Window:
    """One program in a tmux session of its own."""

    def __init__(self, name: str, size: tuple[int, int], *command: str) -> None:
        self.name, self.size = name, size
        self.frames: list[tuple[Image.Image, int]] = []
        line = "COLORTERM=truecolor " + shlex.join(command)
        tmux("new", "-d", "-s", name, "-x", str(size[0]), "-y", str(size[1]), line)
        self.wait("Ctrl+")

    def text(self) -> str:
        return tmux("capture-pane", "-p", "-t", self.name)

    def wait(self, wanted: str) -> Window:
        deadline = time.monotonic() + 30
        while wanted not in self.text():
            if time.monotonic() > deadline:
                raise SystemExit(f"{wanted!r} never showed:\n{self.text()}")
            time.sleep(0.05)
        return self

    def press(self, *keys: str) -> Window:
        for key in keys:
            tmux("send-keys", "-t", self.name, key)
            time.sleep(0.15)
        return self

    def paste(self, text: str) -> Window:
        tmux("load-buffer", "-", text=text)
        tmux("paste-buffer", "-p", "-t", self.name)
        return self

    def picture(self) -> Image.Image:
        screen = pyte.Screen(*self.size)
        rows = tmux("capture-pane", "-p", "-e", "-N", "-t", self.name).splitlines()
        pyte.Stream(screen).feed("\r\n".join(rows))
        image = Image.new("RGB", (self.size[0] * CELL[0], self.size[1] * CELL[1]))
        draw = ImageDraw.Draw(image)
        cells = [(x, y) for y in range(self.size[1]) for x in range(self.size[0])]
        for x, y in cells:
            box = (x * CELL[0], y * CELL[1], (x + 1) * CELL[0], (y + 1) * CELL[1])
            draw.rectangle(box, fill=f"#{screen.buffer[y][x].bg}")
        for x, y in cells:
            cell = screen.buffer[y][x]
            draw.text((x * CELL[0], y * CELL[1]), cell.data, f"#{cell.fg}", FONTS[cell.bold])
        return image

    def save(self) -> Window:
        time.sleep(1)
        self.picture().save(IMAGES / f"{self.name}.png", optimize=True)
        return self

    def film(self, milliseconds: int) -> Window:
        """Adds the screen to the animation, where it shows for this long."""
        self.frames.append((self.picture(), milliseconds))
        return self

    def film_typing(self, text: str) -> Window:
        for word in re.findall(r"\S+ ?", text):
            tmux("send-keys", "-l", "-t", self.name, "--", word)
            time.sleep(0.1)
            self.film(110)
        return self

    def save_animation(self) -> Window:
        first, *rest = (image for image, _ in self.frames)
        times = [milliseconds for _, milliseconds in self.frames]
        path = IMAGES / f"{self.name}.gif"
        first.save(path, save_all=True, append_images=rest, duration=times, loop=0)
        return self

    def quit(self) -> None:
        self.press("C-q")
        time.sleep(0.5)


def greenroom(name: str, *arguments: str, size: tuple[int, int] = (140, 38)) -> Window:
    return Window(name, size, str(BINARY), *arguments)


def solved(levels: int) -> str:
    """The reference solution, with the methods of later levels still to write."""
    code = REFERENCE
    for method in methods(4) - methods(levels):
        body = rf"(    def {method}\(.*?:\n)(?:        [^\n]*\n|\n(?=        ))+"
        code = re.sub(body, r"\1        raise NotImplementedError\n", code, flags=re.S)
    return code


def methods(levels: int) -> set[str]:
    command = [str(BINARY), "starter", str(ROOT / "exercises" / NAME), "--level", str(levels)]
    return set(re.findall(r"def (\w+)", subprocess.check_output(command, text=True)))


def practise() -> None:
    window = greenroom("practice", "practice", NAME)
    for level in (1, 2):
        window.press("C-a").paste(solved(level)).press("F5", "C-g", "1", "Enter")
        for word in "# Sizes first, then ids: smallest free locker wins.".split():
            window.press(word, "Space")
        window.press("Enter", "F6").wait(f"L{level} ✓")
    right, wrong = "deadline <= timestamp", "deadline < timestamp"
    window.press("C-a").paste(solved(3).replace(right, wrong)).press("F5").wait("failed")
    window.press("C-f", wrong, "Escape", "Home", "Escape").save()
    window.press("C-f", wrong, "Escape", right, "F5").wait("L3 ◐").quit()
    greenroom("review", "review", NAME).press("End").save().quit()
    greenroom("home", size=(112, 30)).save().quit()


def animate() -> None:
    """A problem is solved wrongly, explained, mended and replayed."""
    window = greenroom("tour", "practice", "refund_pairs", size=(112, 30)).film(1800)
    window.press("C-f", "raise NotImplementedError", "Escape", "BSpace")
    # Each line follows this many steps back from the editor's own indentation.
    for steps_back, line in [
        (0, "charges, closed = {}, set()"),
        (0, "for i, amount in enumerate(amounts):"),
        (0, "if amount > 0:"),
        (0, "charges[amount] = [i]"),
        (1, "elif charges.get(-amount):"),
        (0, "closed |= {i, charges[-amount].pop()}"),
        (2, "return sorted({*range(len(amounts))} - closed)"),
    ]:
        if not line.startswith("charges,"):
            window.press("Escape", "Enter", *["BSpace"] * steps_back)
        window.film_typing(line)
    window.press("Escape", "F5").wait("4 passed").film(1500)
    window.press("F6").wait("failed").film(2200)
    window.press("M-x").wait("Smallest failing example").film(4000)
    window.press("Escape", "C-f", "charges[amount] = [i]", "Escape")
    window.film_typing("charges.setdefault(amount, []).append(i)")
    window.press("Escape", "F6").wait("100 of 100").film(2200)
    window.press("C-p", "Review", "Enter").wait("Play").press("Home").film(900)
    for _ in range(12):
        window.press("Right", "Right", "Right", "Right").film(250)
    window.press("End").film(2500).save_animation().quit()


def sit_exam() -> None:
    window = greenroom("exam", "practice", NAME, "--exam", "--theme", "light", size=(80, 24))
    window.press("C-a").paste(solved(1)).press("F6").wait("L1 ✓")
    window.press("C-f", "def deposit", "Escape", "Home", "Escape").save().quit()


def interview() -> None:
    host = greenroom("interview", "host", NAME, "--exam", "--listen", "0").wait("ssh -e")
    invitation = re.findall(r"ssh (-e none -p \d+ \S+)", host.text())[0].split()
    trusting = ["-o", "StrictHostKeyChecking=no", "-o", f"UserKnownHostsFile={os.devnull}"]
    guest = Window("guest", (100, 30), "ssh", "-F", os.devnull, *trusting, *invitation)
    host.press("Escape").wait("Start the clock").press("Enter")
    guest.wait("NotImplementedError").press("C-a").paste(solved(2).replace("size < 1", "size < 0"))
    guest.press("C-f", "size < 0", "Escape", "F6").wait("hidden")
    host.press("M-g", "Escape").save().quit()


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.pop("TMUX", None)
        for variable in ("GREENROOM_WORKSPACE", "XDG_CONFIG_HOME", "TMUX_TMPDIR"):
            os.environ[variable] = scratch
        # This session keeps the private tmux server alive between the others.
        tmux("new", "-d", "-s", "keeper", "sleep 600")
        tmux("set", "-g", "status", "off")
        try:
            animate()
            practise()
            sit_exam()
            interview()
        finally:
            for session in tmux("list-sessions", "-F", "#S").split():
                tmux("kill-session", "-t", session)


if __name__ == "__main__":
    main()
