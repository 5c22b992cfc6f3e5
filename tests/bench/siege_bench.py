"""An honest race on the real server, while loopback sends junk, parks rooms and floods requests, and a reader
holds the database.

Fails unless every racer finishes, is saved and needs no correction, with p99 tick lateness under 5 ms.
"""

import json
import socket
import sqlite3
import tempfile
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from programs import metrics_of, p99_lateness_ms, require, running, wait_until

RACERS, PESTS = 8, 22  # Within the default of 32 from one address.
JUNK_SIZES = [*range(1501), 4096, 4097, 9000, 65507]
JUNK_BURST, JUNK_PAUSE_SECONDS = 20, 0.01
LATENESS_MS_MAX = 5


@contextmanager
def junk_to(port: int) -> Iterator[list[int]]:
    """Every size in turn, each followed by an empty datagram. Gives the sizes sent so far."""
    sent: list[int] = []
    done = threading.Event()

    def send() -> None:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as sender:
            while not done.wait(JUNK_PAUSE_SECONDS):
                for _ in range(JUNK_BURST // 2):
                    for size in (JUNK_SIZES[len(sent) // 2 % len(JUNK_SIZES)], 0):
                        sender.sendto(bytes([len(sent) // 2 % 256]) * size, ("127.0.0.1", port))
                        sent.append(size)

    thread = threading.Thread(target=send)
    thread.start()
    try:
        yield sent
    finally:
        done.set()
        thread.join()


@contextmanager
def reader_of(database: Path) -> Iterator[None]:
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        connection.execute("BEGIN")
        connection.execute("SELECT count(*) FROM races").fetchall()
        yield


def main() -> None:
    with tempfile.TemporaryDirectory() as data, running(
        "hoprace-server", "--bind", "127.0.0.1", "--port", 0, "--http", "127.0.0.1:0", "--data", data,
        "--mode", "run", "--seed", 1, "--min-players", RACERS,
    ) as server:
        port = int(server.find(r"listening on 127\.0\.0\.1:(\d+)"))
        read = metrics_of(server)
        with reader_of(Path(data) / "records.sqlite"), junk_to(port) as junk, running(
            "hoprace-cli", "bot", f"127.0.0.1:{port}", "--count", RACERS, "--races", 1, "--skill", "hard",
            "--json",
        ) as bots:
            wait_until("the honest race to start", lambda: read()["racers"] == RACERS)
            with running("nuisance", port, PESTS) as pests:
                before = read()
                require(bots.process.wait(300) == 0, "the bots failed")
                during = {name: value - before[name] for name, value in read().items()}
                requests = int(pests.find(r"requests (\d+)"))
            results = [json.loads(line) for line in bots.log.read_text().splitlines()]
        rooms = server.log.read_text().count("room_opened")

    lateness = p99_lateness_ms(during)
    finishers = sum(result["finish_tick"] is not None and result["save"] == "saved" for result in results)
    print(f"In {during['time']:.0f} s: {len(junk)} junk datagrams, {during['joins_total']:.0f} joins, "
          f"{requests} requests, {rooms} rooms in the log")
    print(f"{finishers} of {RACERS} racers finished and were saved, with "
          f"{during['corrections_total']:.0f} corrections; p99 tick lateness <= {lateness:g} ms")
    require(set(junk) == set(JUNK_SIZES) and during["joins_total"] > 10 * PESTS, "the siege was too weak")
    require(finishers == RACERS and during["corrections_total"] == 0, "the race was disturbed")
    require(lateness < LATENESS_MS_MAX, f"ticks were {LATENESS_MS_MAX} ms late or more")


if __name__ == "__main__":
    main()
