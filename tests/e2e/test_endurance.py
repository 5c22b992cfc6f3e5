"""A server under junk, and under players who come and go.

HOPRACE_TEST_SOAK_SECONDS=1200 makes the soak a thorough one.
"""

import os
import random
import signal
import socket
import struct
import time
from types import SimpleNamespace

import pytest

from harness import cli, corridor, simulate
from hosting import (WATCHING_MEMORY, Person, admin, eventually, fetch, metrics, open_files, resident_kib,
                     web_server)

SOAK_SECONDS = int(os.environ.get("HOPRACE_TEST_SOAK_SECONDS", 10))
GROWTH_KIB = 3072  # Mostly ASan's own records.


class Nuisance:
    """Speaks just enough ENet to misbehave, from a loopback address of its own."""

    ACKNOWLEDGE, CONNECT, VERIFY_CONNECT, SEND_UNRELIABLE, SEND_FRAGMENT = 1, 0x82, 3, 7, 0x88

    def __init__(self, server, ip, chance):
        self.chance, self.header, self.sequence = chance, None, 0
        self.socket = socket.socket(type=socket.SOCK_DGRAM)
        self.socket.bind((ip, 0))
        self.socket.connect(("127.0.0.1", server.port))

    def send_connect(self):
        self.socket.send(struct.pack(">HHBBHHBB10I", 0x8FFF, 0, self.CONNECT, 0xFF, 1, 0, 0xFF, 0xFF, 1200,
                                     32768, 2, 0, 0, 5000, 2, 2, self.chance.getrandbits(32), 1))

    def shake_hands(self):
        self.socket.settimeout(30)
        self.send_connect()
        reply = self.socket.recv(2048)
        at = 12 if reply[4] & 15 == self.ACKNOWLEDGE else 4
        command, _, sequence, peer, _, session = struct.unpack_from(">BBHHBB", reply, at)
        assert command & 15 == self.VERIFY_CONNECT
        self.header = struct.pack(">HH", 0x8000 | session << 12 | peer, 0)
        acknowledgement = struct.pack(">BBHH", self.ACKNOWLEDGE, 0xFF, sequence, sequence) + reply[2:4]
        self.socket.send(self.header + acknowledgement)
        self.send_message(b"\0HOPR\1\0\1\0")  # Nothing reaches the hub before a Hello.

    def send_message(self, body):
        self.sequence += 1
        self.socket.send(self.header + struct.pack(">BBHHH", self.SEND_UNRELIABLE, 1, 0, self.sequence,
                                                   len(body)) + body)

    def send_messages(self):
        for size in (self.chance.randrange(1, 60), 4000):
            self.send_message(bytes([self.chance.randrange(16)]) + self.chance.randbytes(size))
        first_of_30_megabytes = struct.pack(">BBHHH4I", self.SEND_FRAGMENT, 0, self.sequence, self.sequence,
                                            1000, 30000, 0, 30_000_000, 0)
        self.socket.send(self.header + first_of_30_megabytes + bytes(1000))

    def send_junk(self):
        prefix = self.chance.choice([b"", b"\xff\xff\x00", b"\x8f\xff", b"\x80\x00"])
        self.socket.send(prefix + self.chance.randbytes(self.chance.choice([0, 3, 40, 253, 1400, 9000])))


def test_an_honest_race_is_untouched_by_a_flood(lab):
    level = lab.file("dash.level", corridor(16))
    inputs = lab.file("dash.inputs", cli("level", "solve", level))
    server = web_server(lab, "--level", level, "--min-players", 2, "--ready-wait", 1, env=WATCHING_MEMORY)
    chatterer = Person(lab, server, "Chatterer")
    chance = random.Random(1)
    strangers = [Nuisance(server, f"127.0.0.{host}", chance) for host in range(2, 10)]
    connected = [Nuisance(server, "127.0.0.10", chance) for _ in range(4)]
    for nuisance in connected:
        nuisance.shake_hands()

    bots = lab.bots(server, "--count", 2, "--inputs", inputs)
    bots.wait_for(r"bot \d joined", 2)
    sizes = []
    while not server.matches("race_finished") and bots.popen.poll() is None:
        for nuisance in strangers:
            nuisance.send_connect()
            for _ in range(5):
                nuisance.send_junk()
        for nuisance in connected:
            nuisance.send_messages()
        if len(sizes) < 25:
            chatterer.order("say", "spam " * 40)
        if server.matches("race_started"):
            sizes.append(resident_kib(server))
        time.sleep(0.01)  # Paces the flood at some 5,000 datagrams a second.

    expected = simulate(level, inputs) | {"corrections": 0, "save": "saved"}
    assert [{key: result[key] for key in expected} for result in bots.results()] == [expected] * 2
    figures = metrics(server)
    assert figures["hoprace_received_packets_total"] > 5000 and figures["hoprace_bad_messages_total"] > 0
    assert len(server.matches("Z chat ")) < 20 + figures["hoprace_uptime_seconds"]
    assert max(sizes) - sizes[0] < GROWTH_KIB
    for nuisance in strangers + connected:
        nuisance.socket.close()
    assert server.stop() == 0


def visit(lab, server, chance, number):
    """Brings one more visitor, and returns its process."""
    if number % 4 == 3:
        person = Person(lab, server, f"Person {number}", key=f"key{number % 5}")
        for order in chance.sample(["private", "ready", "records", "record_ghost", "own_ghost", "say"], 4):
            person.order(order, "hello")
        return person.process
    door = server if number % 2 else SimpleNamespace(address=server.wait_for(r"web_ready url=(\S+)")[1])
    if number % 8 in (1, 2):
        level = lab.file(f"hall {number}.level", corridor(4 + number % 50))
        return lab.bots(door, "--upload", level, "--room", f"studio {number}", races=0)
    return lab.bots(door, "--count", chance.randint(1, 4), "--room", chance.choice(["main", "a", "b"]),
                    races=0)


@pytest.mark.parametrize("rules", ["race", "party"])
def test_players_who_come_go_and_crash_leave_nothing_behind(lab, rules):
    # The short soak needs a short level to see races end.
    dash = lab.file("dash.level", corridor(4))
    level = ["--length", "short", "--cup", 3] if SOAK_SECONDS > 60 else ["--level", dash]
    server = web_server(lab, *level, "--bots", 2, "--ready-wait", 1, "--max-per-address", 0,
                        "--rules", rules, "--web", "127.0.0.1:0", env=WATCHING_MEMORY)
    chance = random.Random(1)
    admin(server, "status")
    files = open_files(server)
    resident = lab.bots(server, "--room", "steady", races=0)
    visitors, sizes, began = [], [], time.monotonic()
    wanted = "race_saved", "level_uploaded"
    while time.monotonic() < began + SOAK_SECONDS or not all(map(server.matches, wanted)):
        visitors.append(visit(lab, server, chance, len(sizes)))
        if len(visitors) > 8:
            leaver = visitors.pop(chance.randrange(len(visitors)))
            leaver.stop(chance.choice([signal.SIGTERM, signal.SIGKILL]))
        fetch(server, chance.choice(["", "status.json", "metrics"]))
        admin(server, chance.choice(["players", "rooms", "reload", "say hello"]))
        sizes.append(resident_kib(server))
        time.sleep(min(SOAK_SECONDS / 30, 2))  # The time between arrivals.
    for process in [resident, *visitors]:
        process.stop()

    quarters = [max(sizes[len(sizes) * part // 4:len(sizes) * (part + 1) // 4 + 1]) for part in range(4)]
    figures = metrics(server)
    print(f"{figures['hoprace_joins_total']:.0f} joins, {figures['hoprace_races_saved_total']:.0f} races, "
          f"{len(server.matches('level_uploaded'))} uploads; "
          f"peak KiB in each quarter: {quarters}")
    assert quarters[3] - quarters[2] < GROWTH_KIB and figures["hoprace_save_failures_total"] == 0
    eventually(lambda: open_files(server) <= files)
    assert server.stop() == 0, "LeakSanitizer's report is in the output:\n" + server.output[-4000:]
