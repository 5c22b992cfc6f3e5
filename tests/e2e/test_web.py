"""The status page and its routes, and players' text wherever the server shows it."""

import contextlib
import html.parser
import json
import re
import select
import shutil
import socket
import sqlite3
import subprocess
import time
import urllib.error

import pytest

from harness import PATIENCE, cli
from hosting import INSTANT_CLIMB, Person, admin, eventually, fetch, metrics, query, web_server

# What is typed, and the text that it must stay.
HOSTILE = {
    "<img src=x onerror=a()>": "<img src=x onerror=a()>",
    "</td><script>a</script>": "</td><script>a</script>",
    "');DROP TABLE bans;--": "');DROP TABLE bans;--",
    '%n%s "a\\" &lt; b=c': '%n%s "a\\" &lt; b=c',
    "one\nserver_stopped": "one server_stopped",
    "a\x1b[2Jb\u202ec\x9bd": "a[2Jbcd",
}
# A client cleans its name, but the puppet sends chat raw, and the server marks each control byte.
CHAT = [*list(HOSTILE)[:4], "one?server_stopped", "a?[2Jb???c??d"]
CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Page(html.parser.HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, text):
        self.texts.append(text)


def status_code(server, path, **request):
    with pytest.raises(urllib.error.HTTPError) as caught:
        fetch(server, path, **request)
    return caught.value.code


def as_chromium_shows_it(lab, server):
    if not shutil.which("chromium"):
        pytest.skip("all else held, but Chromium is not installed")
    command = ["chromium", "--headless", "--no-sandbox", "--disable-gpu", "--no-proxy-server",
               "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
               f"--user-data-dir={lab.folder / 'chromium'}", "--virtual-time-budget=3000", "--dump-dom",
               server.url]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=True).stdout


def test_routes_show_a_race_while_slow_clients_hang_on(lab):
    server = web_server(lab, "--level", lab.file("instant.level", INSTANT_CLIMB), "--name", "Friday")
    host, port = server.url.split("/")[2].split(":")
    slow = [socket.create_connection((host, int(port))) for _ in range(40)]
    for number, connection in enumerate(slow):
        connection.sendall(b"GET / HTTP/1.1\r\nHost: x\r\n" + b"\r\n" * (number % 2))

    ann, hidden = Person(lab, server, "Ann"), Person(lab, server, "Hidden")
    code = hidden.open_private_room()
    result = ann.race()
    eventually(lambda: metrics(server)["hoprace_races_saved_total"] == 1)

    status = json.loads(fetch(server, "status.json"))
    assert (status["name"], status["players"], status["rooms"], status["saving"]) == ("Friday", 2, 2, True)
    (room,) = status["listed_rooms"]
    assert (room["name"], room["level"], room["members"][0]["name"]) == ("main", "instant", "Ann")

    figures = metrics(server)
    assert figures["hoprace_world_steps_total"] == result["finish_tick"]
    assert figures['hoprace_tick_lateness_seconds_bucket{le="+Inf"}'] == figures["hoprace_ticks_total"] > 180
    assert figures["hoprace_sent_bytes_total"] > figures["hoprace_sent_packets_total"] > 0
    assert fetch(server, "healthz") == b"ok\n"

    page = fetch(server, "").decode()
    download = lab.folder / "download"
    download.write_bytes(fetch(server, re.search(r'href="(replays/[^"]+)"', page)[1]))
    assert json.loads(cli("replay", "verify", download, "--json"))["finish_tick"] == result["finish_tick"]
    for path in ("", "status.json", "metrics"):
        assert not re.search(f"{code}|Hidden".encode(), fetch(server, path))
    assert code not in server.output
    for connection in slow:
        connection.close()


def open_request(server, text):
    host, port = server.url.split("/")[2].split(":")
    connection = socket.create_connection((host, int(port)), timeout=PATIENCE)
    connection.sendall(text)
    return connection


def test_clients_that_trickle_keep_nobody_out_and_are_cut_off(lab):
    server = web_server(lab)
    with contextlib.ExitStack() as stack:
        slow = [stack.enter_context(open_request(server, b"GET / HTTP/1.1\r\nX: ")) for _ in range(400)]
        assert fetch(server, "healthz") == b"ok\n"
        deadline = time.monotonic() + PATIENCE
        while not select.select([slow[-1]], [], [], 1)[0]:
            assert time.monotonic() < deadline
            slow[-1].sendall(b"x")


def test_health_does_not_wait_for_the_database(lab):
    server = web_server(lab)
    with contextlib.closing(sqlite3.connect(server.data / "records.sqlite", timeout=PATIENCE)) as database:
        database.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        with open_request(server, b"GET / HTTP/1.0\r\n\r\n") as first, \
                open_request(server, b"GET / HTTP/1.0\r\n\r\n") as second:
            assert fetch(server, "healthz") == b"ok\n"
            assert len(select.select([first, second], [], [], 0)[0]) < 2
            assert b"cannot be read" in second.makefile("rb").read()


def test_other_sites_cookies_do_no_harm(lab):
    server = web_server(lab)
    for cookie in ("a=" + "x" * 8000, "; ".join(f"c{number}={'x' * 200}" for number in range(150))):
        assert b"Leaderboards" in fetch(server, "", headers={"Cookie": cookie})


def test_nothing_else_is_served_and_nothing_can_be_changed(lab):
    server = web_server(lab)
    for path in ("records.sqlite", "replays/", "replays/../records.sqlite", "replays/..%2frecords.sqlite",
                 "replays/absent.hopreplay", "replays/" + "a" * 5000):
        assert status_code(server, path) == 404
    assert status_code(server, "", data=b"stop") == 405
    assert fetch(server, "", method="HEAD") == b""


def test_hostile_text_stays_text(lab):
    level = lab.file("<b>bold.level", INSTANT_CLIMB)
    servers = [web_server(lab, "--level", level, "--name", "</title><i>", "--min-players", len(HOSTILE)),
               lab.server("--log-format", "json", data="json")]
    crowds = [[Person(lab, server, typed, key=f"key{number}") for number, typed in enumerate(HOSTILE)]
              for server in servers]
    for server, people in zip(servers, crowds):
        for count, (person, typed) in enumerate(zip(people, HOSTILE), 1):
            person.order("say", typed)
            server.wait_for(r'Z chat |"event":"chat"', count)
    server, json_server = servers
    for person in crowds[0]:
        person.order("ready")
    server.wait_for("race_saved")
    texts = list(HOSTILE.values())

    assert all(re.match(r"\S+Z [a-z_]+( |$)", line) for line in server.lines)
    logged = [json.loads(match[1]) if match[1][0] == '"' else match[1]
              for match in server.matches(r'Z chat room=1 name=(?:"(?:[^"\\]|\\.)*"|\S+) text=(.*)')]
    assert logged == CHAT
    events = map(json.loads, json_server.lines)
    chat = [(event["name"], event["text"]) for event in events if event["event"] == "chat"]
    assert chat == [*zip(texts, CHAT)]
    assert [line.split(None, 6)[6] for line in admin(server, "players").splitlines()[1:]] == texts
    assert [name for (name,) in query(server.data, "SELECT name FROM results ORDER BY seat")] == texts
    members = json.loads(fetch(server, "status.json"))["listed_rooms"][0]["members"]
    assert [member["name"] for member in members] == texts
    assert all(re.fullmatch(r'[a-z_]+(\{(le|version)="[\d.+Inf]+"\})?', name) for name in metrics(server))
    said = admin(server, "say", "".join(HOSTILE))
    assert not CONTROLS.search(server.output + json_server.output + said) and said.count("\n") == 1

    for render in (lambda: fetch(server, "").decode(), lambda: as_chromium_shows_it(lab, server)):
        page = Page(render())
        assert all(page.texts.count(text) >= 2 for text in texts + ["<b>bold"]), page.texts
        assert "</title><i>" in page.texts
        assert page.tags.count("script") == 1 and not {"img", "i"} & set(page.tags)
