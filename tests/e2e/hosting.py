"""A running server as its host sees it, and people to play on it."""

import contextlib
import json
import re
import sqlite3
import subprocess
import time
import urllib.request
from pathlib import Path

from harness import PATIENCE, cli, environment

# Won within half a second by doing nothing.
INSTANT_CLIMB = "hoprace-level 1\nmode climb\ncastle 5 3\n"
# ASan holds on to freed memory, which would look like growth.
WATCHING_MEMORY = environment(ASAN_OPTIONS="quarantine_size_mb=1:thread_local_quarantine_size_kb=16")

_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def admin(server, *words):
    return cli("admin", "--data", server.data, *words)


def web_server(lab, *flags, **options):
    server = lab.server("--http", "127.0.0.1:0", *flags, **options)
    server.url = server.wait_for(r"http_ready.*?(http://[\d.:]+/)")[1]
    return server


def fetch(server, path, **request):
    with _DIRECT.open(urllib.request.Request(server.url + path, **request), timeout=PATIENCE) as response:
        return response.read()


def metrics(server):
    lines = fetch(server, "metrics").decode().splitlines()
    return {name: float(value) for name, value in (line.split() for line in lines if line[0] != "#")}


def query(data, statement, *values):
    with contextlib.closing(sqlite3.connect(data / "records.sqlite", timeout=PATIENCE)) as database:
        return database.execute(statement, values).fetchall()


def eventually(condition):
    """For state that no line of output announces. Returns the first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.05)
    return value


def resident_kib(process):
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{process.popen.pid}/status").read_text())[1])


def open_files(process):
    return len(list(Path(f"/proc/{process.popen.pid}/fd").iterdir()))


class Person:
    """A player who is not a bot. The same `key` is the same person."""

    def __init__(self, lab, server, name, key=None, program="hoprace-puppet"):
        self.process = lab.start(program, server.address, name, lab.folder / f"{key or name}.key",
                                 stdin=subprocess.PIPE)
        self.process.wait_for('"news":"(room|over)"')

    def order(self, *words):
        self.process.popen.stdin.write(json.dumps(words) + "\n")
        self.process.popen.stdin.flush()

    def news(self, kind, count=1):
        return json.loads(self.process.wait_for(f'^{{"news":"{kind}".*', count)[0])

    def ask(self, kind):
        answered = len(self.process.matches(f'"news":"{kind}"'))
        self.order(kind)
        return self.news(kind, answered + 1)

    def race(self):
        raced = len(self.process.matches('"news":"results"'))
        self.order("ready")
        return self.news("results", raced + 1)

    def open_private_room(self):
        self.order("private")
        return self.process.wait_for(r'"private":true,"name":"([^"]+)"')[1]
