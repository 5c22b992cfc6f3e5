"""The real server under real network bots on loopback, beside bare ENet moving the same packets.

Usage: load_bench.py [PLAYERS...]. Linux only. Fails if the bots were not really racing.
"""

import json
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

BIN = Path(__file__).resolve().parents[2] / "build/bin"
ROOM_SIZES = {8: 8, 64: 64, 200: 8, 2000: 8}
WINDOWS, WINDOW_SECONDS = 5, 3.0
ENET_HEADER = 10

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
def running(name: str, *arguments: object) -> Iterator[Program]:
    with tempfile.NamedTemporaryFile(prefix=name) as log:
        command = [str(BIN / name), *map(str, arguments)]
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log) as process:
            try:
                yield Program(process, Path(log.name))
            finally:
                process.terminate()


@contextmanager
def game_server(players: int, room_size: int) -> Iterator[Program]:
    with tempfile.TemporaryDirectory() as data, running(
        "hoprace-server", "--bind", "127.0.0.1", "--port", 0, "--http", "127.0.0.1:0", "--data", data,
        "--mode", "run", "--max-players", players, "--max-per-address", 0,
        "--room-size", room_size, "--min-players", room_size,
    ) as server:
        yield server


def metrics_of(server: Program) -> Callable[[], Metrics]:
    url = server.find(r"url=(\S+)") + "metrics"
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


def check_results(bots: Program, players: int) -> None:
    require(bots.process.wait(300) == 0, "the bots failed")
    results = [json.loads(line) for line in bots.log.read_text().splitlines()]
    finishers = sum(result["finish_tick"] is not None for result in results)
    require(len(results) == players and finishers >= 0.95 * players, f"only {finishers} bots finished")
    require(all(result["save"] == "saved" for result in results), "some results were not saved")


def measure_game(players: int, room_size: int) -> dict[str, float]:
    """Rates are taken mid-race; lateness, memory and corrections from the first join to the last save."""
    with game_server(players, room_size) as server, running(
        "hoprace-cli", "bot", server.find(r"listening on (\S+)"), "--count", players,
        "--room-size", room_size, "--races", 1, "--skill", "hard", "--json",
    ) as bots:
        read = metrics_of(server)
        wait_until("every bot to race", lambda: read()["racers"] == players)
        time.sleep(2)
        before, share, after = read(), server.core_share(), read()
        rates = {name: (after[name] - before[name]) / (after["time"] - before["time"]) for name in before}
        steps = rates["world_steps_total"]
        require(after["racers"] == players, "some bots stopped racing during the measurement")
        require(59 < steps / players < 61, f"Worlds took {steps / players:.1f} steps a second")
        require(rates["sent_packets_total"] / players > 19.8, "there were fewer than 20 snapshots a second")
        require(rates["received_packets_total"] / players > 29, "the bots sent too seldom; is a core busy?")
        check_results(bots, players)
        end = read()
        return {
            "share": share, "steps": steps, "mib": server.peak_mib(),
            "down": rates["sent_bytes_total"] / players, "up": rates["received_bytes_total"] / players,
            "packets_down": rates["sent_packets_total"] / players,
            "packets_up": rates["received_packets_total"] / players,
            "lateness": p99_lateness_ms(end), "corrections": end["corrections_total"],
        }


def measure_floor(players: int, room_size: int, snapshot_size: int) -> float:
    flags = ("--players", players, "--room-size", room_size, "--snapshot-size", snapshot_size)
    with running("bare_enet", *flags) as server:
        with running("bare_enet", *flags, "--port", server.find(r"listening on \S+:(\d+)")):
            before = int(server.find(rf"players {players} received (\d+)"))
            share = server.core_share()
            received = int(server.find(r"received (\d+)")) - before
            require(received > 28 * players * (WINDOWS * WINDOW_SECONDS - 1), "the baseline fell behind")
            return share


def main() -> None:
    print("| Players | Room | CPU, us per player-second | Bare ENet | Ratio | Core | p99 lateness, ms "
          "| Bytes/s down, up | Packets/s down, up | Peak MiB | World steps/s | Corrections |")
    print("|---" * 12 + "|")
    for players in map(int, sys.argv[1:] or ROOM_SIZES):
        room_size = ROOM_SIZES.get(players, 8)
        game = measure_game(players, room_size)
        floor = measure_floor(players, room_size, round(game["down"] / game["packets_down"]) - ENET_HEADER)
        print(f"| {players} | {room_size} "
              f"| {game['share'] / players * 1e6:.0f} | {floor / players * 1e6:.0f} "
              f"| {game['share'] / floor:.2f} | {game['share']:.1%} | <= {game['lateness']:g} "
              f"| {game['down']:.0f}, {game['up']:.0f} "
              f"| {game['packets_down']:.1f}, {game['packets_up']:.1f} "
              f"| {game['mib']:.1f} | {game['steps']:.0f} | {game['corrections']:.0f} |", flush=True)
    with game_server(256, 16) as server:
        server.find("listening on")
        print(f"\nEmpty: {server.core_share():.4%} of a core, {server.peak_mib():.1f} MiB")


if __name__ == "__main__":
    main()
