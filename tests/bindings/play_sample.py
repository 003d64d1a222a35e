"""play_sample.py COMMAND...: plays a sample on the bundle of game/, with real keys, on a display of its own.

It waits for what should be on the screen and never for a time, so a busy machine only makes it slower.
"""

import os
import struct
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

GROUND, MAGENTA, CYAN = 0x204060, 0xFF00FF, 0x00FFFF
PATIENCE = 90  # seconds


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def colour_at(screen, x, y):
    """Xvfb keeps its screen as an XWD file, whose header gives its own size, the row's and the number of colours."""
    with screen.open("rb") as file:
        header = struct.unpack(">20I", file.read(80))
        file.seek(header[0] + 12 * header[19] + y * header[12] + 4 * x)
        return int.from_bytes(file.read(3), "little")


def play(command, screen):
    def wait_for(what, holds):
        deadline = time.monotonic() + PATIENCE
        while not holds():
            if sample.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"{' '.join(command)} never showed {what}")
            time.sleep(0.05)

    def flag():
        return colour_at(screen, 120, 120), colour_at(screen, 160, 120)

    def keyboard(*words):
        subprocess.run(["xdotool", *words], check=True)

    with running(command) as sample:
        wait_for("the ground", lambda: colour_at(screen, 300, 500) == GROUND)
        empty = flag()
        keyboard("mousemove", "300", "300", "getmouselocation", "--shell", "windowfocus", "--sync", "keydown", "Right")
        wait_for("the mirrored flag that the coin brings", lambda: flag() == (CYAN, MAGENTA))
        keyboard("keyup", "Right", "key", "r")
        wait_for("a restart", lambda: flag() == empty)
        keyboard("keydown", "Escape")
        if sample.wait(PATIENCE) != 0:
            sys.exit(f"{' '.join(command)} ended with status {sample.returncode}")


def main(command):
    with tempfile.TemporaryDirectory() as folder:
        server = [
            "Xvfb",
            "-displayfd",
            "1",
            "-screen",
            "0",
            "960x540x24",
            "-fbdir",
            folder,
            "-nolisten",
            "tcp",
            "-noreset",
        ]
        with running(server, stdout=subprocess.PIPE, text=True) as xvfb:
            os.environ.update(DISPLAY=f":{int(xvfb.stdout.readline())}", SDL_VIDEODRIVER="x11")
            play(command, Path(folder, "Xvfb_screen0"))


if __name__ == "__main__":
    main(sys.argv[1:])
