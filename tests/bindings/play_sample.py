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

GROUND, MAGENTA, CYAN = (0x20, 0x40, 0x60), (255, 0, 255), (0, 255, 255)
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
        return file.read(3)[::-1]


def shows(screen, x, y, colour):
    """Nearly, since scaling a picture rounds its colours."""
    return all(abs(seen - wanted) <= 6 for seen, wanted in zip(colour_at(screen, x, y), colour, strict=True))


def play(command, screen):
    def wait_for(what, holds):
        deadline = time.monotonic() + PATIENCE
        while not holds():
            if sample.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"{' '.join(command)} never showed {what}")
            time.sleep(0.05)

    def shows_flag():
        return shows(screen, 120, 120, CYAN) and shows(screen, 160, 120, MAGENTA)

    def keyboard(*words):
        subprocess.run(["xdotool", *words], check=True)

    with running(command) as sample:
        wait_for("the ground", lambda: shows(screen, 300, 500, GROUND) and not shows_flag())
        keyboard("search", "--onlyvisible", "--class", ".", "windowfocus", "--sync")  # there is no window manager
        keyboard("keydown", "Right")
        wait_for("the mirrored flag that the coin brings", shows_flag)
        keyboard("keyup", "Right", "key", "r")
        wait_for("a restart", lambda: not shows_flag())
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
