"""The optimised programs, started and measured from outside. Linux only."""

import re
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = ROOT / "build/bin"
WINDOWS, WINDOW_SECONDS = 5, 3.0

Metrics = dict[str, float]


@dataclass
class Program:
    process: "subprocess.Popen[bytes]"
    log: Path

    def find(self, pattern: str) -> str:
        wait_until(f"the line {pattern}", lambda: bool(re.search(pattern, self.log.read_text())))
        return str(re.findall(pattern, self.log.read_text())[-1])

    def cpu_seconds(self) -> float:
        """Of all its threads, user and system, to the nanosecond."""
        tasks = Path(f"/proc/{self.process.pid}/task").iterdir()
        return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9

    def core_share(self) -> float:
        """The median over a few windows, which a neighbour's burst does not move."""
        shares = []
        for _ in range(WINDOWS):
            began, used = time.monotonic(), self.cpu_seconds()
            time.sleep(WINDOW_SECONDS)
            shares.append((self.cpu_seconds() - used) / (time.monotonic() - began))
        return statistics.median(shares)

    def peak_mib(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) / 1024


def wait_until(what: str, holds: Callable[[], bool], seconds: float = 60, every: float = 0.25) -> None:
    deadline = time.monotonic() + seconds
    while not holds():
        require(time.monotonic() < deadline, f"gave up waiting for {what}")
        time.sleep(every)


def require(holds: bool, problem: str) -> None:
    if not holds:
        sys.exit(f"{Path(sys.argv[0]).stem}: {problem}")


@contextmanager
def running(name: str, *arguments: object, folder: Path = BIN) -> Iterator[Program]:
    with tempfile.NamedTemporaryFile(prefix=name) as log:
        command = [str(folder / name), *map(str, arguments)]
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log) as process:
            try:
                yield Program(process, Path(log.name))
            finally:
                process.terminate()


def metrics_of(server: Program) -> Callable[[], Metrics]:
    url = server.find(r"http_ready url=(\S+)") + "metrics"
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def read() -> Metrics:
        with direct.open(url) as response:
            lines = [line.split() for line in response.read().decode().splitlines() if line[0] != "#"]
        values = {name.removeprefix("hoprace_"): float(value) for name, value in lines}
        return values | {"time": time.monotonic()}

    return read


def p99_lateness_ms(metrics: Metrics) -> float:
    """The upper bound of the histogram's bucket that holds it."""
    buckets = [(float(name.split('"')[1]), count) for name, count in metrics.items() if "le=" in name]
    return next(bound * 1000 for bound, count in buckets if count >= 0.99 * metrics["ticks_total"])
