"""The real server under real network bots on loopback, beside release 1 and bare ENet with the same packets.

Usage: load_bench.py [LOAD...], where a load is PLAYERS, web-PLAYERS, party-PLAYERS or lobby-PLAYERS.
Fails if the bots were not really racing.
"""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from programs import (BIN, ROOT, WINDOW_SECONDS, WINDOWS, Metrics, Program, metrics_of, p99_lateness_ms,
                      require, running, wait_until)

LOADS = ["8", "64", "2000", "party-8", "party-64", "web-1000", "lobby-8000"]
ENET_HEADER = 10
NO_HISTORY = 3


@dataclass
class Load:
    kind: str  # "", "web", "party" or "lobby".
    players: int

    @property
    def room_size(self) -> int:
        return self.players if self.players <= 64 else 8


@contextmanager
def game_server(load: Load, folder: Path = BIN) -> Iterator[Program]:
    waits = load.kind == "lobby"  # For a ninth player, who never comes.
    flags = {"web": ["--web", "127.0.0.1:0"], "party": ["--rules", "party"]}.get(load.kind, [])
    with tempfile.TemporaryDirectory() as data, running(
        "hoprace-server", "--bind", "127.0.0.1", "--port", 0, "--http", "127.0.0.1:0", "--data", data,
        "--mode", "run", "--seed", 1, "--max-players", load.players, "--max-per-address", 0,
        "--room-size", load.room_size + waits, "--min-players", load.room_size + waits, *flags, folder=folder,
    ) as server:
        yield server


@contextmanager
def crowd(load: Load, server: Program, folder: Path = BIN) -> Iterator[Program]:
    address = server.find(r"web_ready url=(\S+)" if load.kind == "web" else r"listening on (\S+)")
    with running("hoprace-cli", "bot", address, "--count", load.players, "--room-size", load.room_size,
                 "--races", 1, "--skill", "hard", "--json", folder=folder) as bots:
        yield bots


def check_results(bots: Program, players: int) -> None:
    require(bots.process.wait(300) == 0, "the bots failed")
    results = [json.loads(line) for line in bots.log.read_text().splitlines()]
    finishers = sum(result["finish_tick"] is not None for result in results)
    require(len(results) == finishers == players, f"only {finishers} bots finished")
    require(all(result["save"] == "saved" for result in results), "some results were not saved")


def measure_race(load: Load, server: Program) -> Metrics:
    """Each player's rates and share of a core, in mid-race."""
    read = metrics_of(server)
    wait_until("every bot to race", lambda: read()["racers"] == load.players)
    time.sleep(2)
    before, share, after = read(), server.core_share(), read()
    player_seconds = (after["time"] - before["time"]) * load.players
    rates = {name: (after[name] - before[name]) / player_seconds for name in before}
    steps = rates["world_steps_total"]
    require(after["racers"] == load.players, "some bots stopped racing during the measurement")
    require(59 < steps < 61, f"Worlds took {steps:.1f} steps a second")
    if load.kind != "web":
        require(rates["sent_packets_total"] > 19.8, "there were fewer than 20 snapshots a second")
        require(rates["received_packets_total"] > 29, "the bots sent too seldom; is a core busy?")
    return rates | {"share": share / load.players}


def measure_release_1(load: Load) -> float | None:
    built = subprocess.run([ROOT / "scripts/build-release-1"], stdout=subprocess.PIPE, text=True)
    if built.returncode == NO_HISTORY:
        return None
    folder = Path(built.stdout.strip())
    with game_server(load, folder) as server, crowd(load, server, folder):
        return measure_race(load, server)["share"]


def measure_floor(load: Load, snapshot_size: int) -> float:
    flags = ("--players", load.players, "--room-size", load.room_size, "--snapshot-size", snapshot_size)
    with running("bare_enet", *flags) as server:
        with running("bare_enet", *flags, "--port", server.find(r"listening on \S+:(\d+)")):
            before = int(server.find(rf"players {load.players} received (\d+)"))
            share = server.core_share()
            received = int(server.find(r"received (\d+)")) - before
            require(received > 28 * load.players * (WINDOWS * WINDOW_SECONDS - 1), "the baseline fell behind")
            return share / load.players


def report_race(name: str, load: Load) -> None:
    """Lateness, memory and corrections run from the first join to the last save."""
    with game_server(load) as server, crowd(load, server) as bots:
        game = measure_race(load, server)
        check_results(bots, load.players)
        end, mib = metrics_of(server)(), server.peak_mib()
    share, down, packets = game["share"], game["sent_bytes_total"], game["sent_packets_total"]
    former = None if load.kind else measure_release_1(load)
    floor = measure_floor(load, round(down / packets) - ENET_HEADER if packets else 56)
    cells = [name, load.room_size, f"{share * 1e6:.0f}",
             f"{former * 1e6:.0f}; {share / former:.2f}" if former else "",
             f"{floor * 1e6:.0f}; {share / floor:.2f}", f"{share * load.players:.1%}",
             f"<= {p99_lateness_ms(end):g}",
             f"{down:.0f}, {game['received_bytes_total']:.0f}" if down else "",
             f"{mib:.1f}", f"{end['corrections_total']:.0f}"]
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def report_lobby(load: Load) -> None:
    with game_server(load) as server, crowd(load, server):
        read = metrics_of(server)
        wait_until("every bot to join", lambda: read()["players"] == load.players, seconds=120)
        before, share, after = read(), server.core_share(), read()
        require(after["players"] == after["joins_total"] == load.players, "some bots lost their connection")
        lateness = p99_lateness_ms({name: after[name] - before[name] for name in before})
        print(f"\n{load.players} in lobbies: {share:.1%} of a core, {server.peak_mib():.1f} MiB, "
              f"p99 lateness <= {lateness:g} ms")


def main() -> None:
    print("| Load | Room | CPU, us per player-second | Release 1; ratio | Bare ENet; ratio | Core "
          "| p99 lateness, ms | UDP bytes/s down, up | Peak MiB | Corrections |")
    print("|---" * 10 + "|")
    for name in sys.argv[1:] or LOADS:
        kind, _, players = name.rpartition("-")
        load = Load(kind, int(players))
        if kind == "lobby":
            report_lobby(load)
        else:
            report_race(name, load)
    if not sys.argv[1:]:
        with game_server(Load("", 256)) as server:
            server.find("listening on")
            print(f"\nEmpty: {server.core_share():.4%} of a core, {server.peak_mib():.1f} MiB")


if __name__ == "__main__":
    main()
