"""The server's UDP socket, at the edges that ENet leaves open."""

import json
import socket
import subprocess
import threading
from pathlib import Path

import pytest

from harness import BIN, QUICK_CLIMB, run


def test_empty_datagrams_change_nothing(lab):
    server = lab.server("--level", lab.file("quick.level", QUICK_CLIMB))
    done = threading.Event()

    def pester():
        with socket.socket(type=socket.SOCK_DGRAM) as sender:
            while not done.wait(0.002):
                sender.sendto(b"", ("127.0.0.1", server.port))

    threading.Thread(target=pester, daemon=True).start()
    try:
        result, = lab.bots(server).results()
    finally:
        done.set()
    assert result["finish_tick"] and result["corrections"] == 0


def test_each_player_is_answered_from_the_address_that_they_called(lab):
    if subprocess.run(["unshare", "--net", "true"], capture_output=True).returncode != 0:
        pytest.skip("making a network namespace needs root")
    server = lab.listener(
        "/usr/bin/env", "unshare", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh",
        BIN / "hoprace-server", "--data", lab.folder / "data", "--min-players", 3,
        "--level", lab.file("quick.level", QUICK_CLIMB))

    def start(*arguments):
        return lab.start("/usr/bin/env", "nsenter", "--net", "--target", server.popen.pid,
                         BIN / "hoprace-cli", *arguments)

    bots = [start("bot", f"127.0.0.{last}", "--json", "--races", 1) for last in (1, 2, 3)]
    assert [bot.results()[0]["corrections"] for bot in bots] == [0, 0, 0]
    status = start("status", "127.0.0.2", "--json")
    assert status.wait() == 0 and json.loads(status.output)["max_players"]


def test_a_server_for_8000_spreads_them_over_sockets_on_one_port_and_keeps_it_to_itself(lab):
    server = lab.server("--max-players", 8000, "--min-players", 12,
                        "--level", lab.file("quick.level", QUICK_CLIMB))
    assert Path("/proc/net/udp").read_text().count(f": 0100007F:{server.port:04X} ") == 3
    second = run("hoprace-server", "--bind", "127.0.0.1", "--port", server.port, "--max-players", 8000,
                 "--data", lab.folder / "second")
    assert second.returncode == 1 and "already in use" in second.stderr
    bots = [lab.bots(server) for _ in range(12)]
    assert len({bot.results()[0]["race"] for bot in bots}) == 1
