"""How long the game takes from being started to having shown its title screen."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

GAME = Path(__file__).resolve().parents[2] / "build/bin/hoprace"
RUNS = 9
LIMIT_SECONDS = 0.5


def seconds_to_title(profile: str) -> float:
    """At 1280 x 720 on the software renderer, with a new profile and no display."""
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    started = time.monotonic()
    command = [str(GAME), "--profile", profile]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as game:
        assert game.stdout
        shown = "shown\n" in game.stdout
        seconds = time.monotonic() - started
        game.terminate()
    if not shown:
        sys.exit("the game ended without showing a frame")
    return seconds


def main() -> int:
    times = []
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as profile:
            times.append(seconds_to_title(profile))
    median = statistics.median(times)
    print(f"title screen after {median * 1000:.0f} ms, the median of {RUNS} starts "
          f"({min(times) * 1000:.0f} to {max(times) * 1000:.0f}); the limit is {LIMIT_SECONDS * 1000:.0f}")
    return 0 if median <= LIMIT_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
