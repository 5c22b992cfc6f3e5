"""The real game in a window on an X display of its own, worked with real key events."""

import struct
import subprocess
import zlib
from pathlib import Path

from harness import PATIENCE, environment

# The software renderer straight into the window, no sound card, and no desktop. D-Bus is shut down at the
# end so that the leak checker does not take its caches for ours.
PLAIN_MACHINE = {"SDL_FRAMEBUFFER_ACCELERATION": "0", "SDL_RENDER_DRIVER": "software",
                 "SDL_AUDIODRIVER": "none", "DBUS_SESSION_BUS_ADDRESS": "disabled:",
                 "SDL_SHUTDOWN_DBUS_ON_QUIT": "1", "LANG": "en_US.UTF-8"}


def windowless(**changes):
    """An environment in which the game needs no display. A change to None unsets a variable."""
    variables = environment(**PLAIN_MACHINE, SDL_VIDEODRIVER="dummy") | changes
    return {name: value for name, value in variables.items() if value is not None}


def windowless_game(lab, *arguments, **changes):
    return lab.start("hoprace", "--profile", lab.folder / "profile", *arguments, env=windowless(**changes))


class Window:
    def __init__(self, lab, *arguments, name="Player", size=(640, 480), settings="", program="hoprace",
                 guests=()):
        """Each of `guests` names one more player on a split screen: on WASD, IJKL, then the keypad."""
        screen = lab.start("/usr/bin/Xvfb", "-displayfd", 1, "-nolisten", "tcp",
                           "-screen", 0, "%dx%dx24" % size)
        display = ":" + screen.wait_for(r"^(\d+)$")[1]
        self.environment = environment(**PLAIN_MACHINE, SDL_VIDEODRIVER="x11", DISPLAY=display)
        self.profile = lab.folder / f"profile{display[1:]}"
        self.profile.mkdir(exist_ok=True)
        settings += "window-width = %d\nwindow-height = %d\n" % size
        (self.profile / "settings.ini").write_text(settings)
        for number, guest in enumerate(guests, 2):
            (self.profile / f"guests/{number}").mkdir(parents=True, exist_ok=True)
            (self.profile / f"guests/{number}/settings.ini").write_text(f"name = {guest}\n")
        if guests:
            arguments += ("--players", 1 + len(guests))
        self._lab = lab
        self._command = [program, "--profile", self.profile, "--name", name, "--port", 0,
                         "--discover", "127.0.0.1", "--bind", "127.0.0.1", *arguments]
        self.open()

    def open(self):
        """Starts the game; once it has ended, again with the same profile."""
        self.game = self._lab.start(*self._command, env=self.environment)
        self.game.wait_for("^screen ")
        self.xdotool("search", "--sync", "--onlyvisible", "--name", "^Hoprace$", "windowfocus", "--sync")

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *map(str, arguments)], env=self.environment, check=True, text=True,
                              capture_output=True, timeout=PATIENCE).stdout

    def press(self, *keys, until=None):
        """Presses keys, then waits for the next line that matches `until`."""
        seen = len(self.game.matches(until)) if until else 0
        self.xdotool("key", *keys)
        return until and self.game.wait_for(until, seen + 1)

    def wait_for_screen(self, name, count=1):
        self.game.wait_for(f"^screen name={name}$", count)

    def screenshot(self):
        return Path(self.press("F12", until="^screenshot path=(.*)")[1])


def picture_of(path):
    """The size of a PNG file, and its filtered rows: enough to tell pictures apart."""
    data, at, packed = path.read_bytes(), 8, b""
    while at < len(data):
        size, kind = struct.unpack_from(">I4s", data, at)
        packed += data[at + 8:at + 8 + size] if kind == b"IDAT" else b""
        at += size + 12
    return struct.unpack_from(">II", data, 16), zlib.decompress(packed)
