"""What --web serves over plain HTTP, and the link that it hands out."""

import contextlib
import gzip
import http.client
import os
import pty
import re
import shutil
import subprocess
import urllib.parse

import pytest

from harness import BIN, PATIENCE, environment, run
from hosting import INSTANT_CLIMB, Person, fetch
from web_link import linked_server

WASM = "hoprace.0123456789abcdef.wasm"


def get(server, path, **headers):
    address = urllib.parse.urlsplit(server.url).netloc
    with contextlib.closing(http.client.HTTPConnection(address, timeout=PATIENCE)) as connection:
        connection.request("GET", path, headers={name.replace("_", "-"): headers[name] for name in headers})
        response = connection.getresponse()
        response.body = response.read()
        return response


@pytest.fixture
def installed(lab):
    """A server in a prefix of its own, whose `game` folder is not there yet."""
    (lab.folder / "bin").mkdir()
    (lab.folder / "share/hoprace/levels").mkdir(parents=True)
    server = lab.listener(shutil.copy(BIN / "hoprace-server", lab.folder / "bin"), "--bind", "127.0.0.1",
                          "--port", 0, "--data", lab.folder / "data", "--web", "127.0.0.1:0")
    server.url = server.wait_for(r"web_ready url=(\S+)")[1]
    server.game = lab.folder / "share/hoprace/web"
    return server


def test_the_games_files_are_compressed_and_cached_by_content(installed):
    assert b"./run build web" in get(installed, "/").body
    installed.game.mkdir()
    for name in ("index.html", WASM):
        (installed.game / name).write_text(name)
        (installed.game / f"{name}.gz").write_bytes(gzip.compress(name.encode()))
        (installed.game / f"{name}.br").write_bytes(b"brotli")

    plain = get(installed, f"/{WASM}", Accept_Encoding="gzip;q=0, identity")
    assert (plain.body.decode(), plain.headers["Content-Type"]) == (WASM, "application/wasm")
    assert "immutable" in plain.headers["Cache-Control"] and plain.headers["Vary"] == "Accept-Encoding"
    assert gzip.decompress(get(installed, f"/{WASM}", Accept_Encoding="br;q=0.0, GZIP").body).decode() == WASM
    best = get(installed, "/?from=chat", Accept_Encoding="gzip, deflate, br;q=0.9")
    assert (best.body, best.headers["Content-Encoding"]) == (b"brotli", "br")

    page = get(installed, "/")
    assert (page.body, page.headers["Cache-Control"]) == (b"index.html", "no-cache")
    assert get(installed, "/", If_None_Match=page.headers["ETag"]).status == 304
    (installed.game / "index.html").write_text("a newer game")
    assert get(installed, "/", If_None_Match=page.headers["ETag"]).body == b"a newer game"

    os.mkfifo(installed.game / "pipe.0.js")
    for path in ("/../../../data/records.sqlite", "/..%2f..%2f..%2fdata%2frecords.sqlite", "/..",
                 "/pipe.0.js", "/absent.0.js", "/" + "a" * 5000, "/status/records.sqlite", "/statusx", "*"):
        assert get(installed, path).status == 404


def test_the_status_page_links_to_the_game_and_its_viewer(lab):
    server = linked_server(lab, "--level", lab.file("instant.level", INSTANT_CLIMB), "--http", "127.0.0.1:0")
    assert Person(lab, server, "Ann").race()["saved"]
    page = fetch(server, "status/").decode()
    assert "href=../>Play" in page and not re.search(r'(href|src)="?(/|http)', page)
    (stored,) = (server.data / "replays").iterdir()
    assert fetch(server, re.search(r'href="\.\./#replay=([^"]+)"', page)[1]) == stored.read_bytes()

    server.url = server.wait_for(r"http_ready url=(\S+)")[1]
    assert b"../" not in fetch(server, "") and get(server, "/ws").status == 404


def decode_qr(lab, text):
    """Scans the block characters in `text` as a terminal would show them."""
    if not shutil.which("zbarimg"):
        pytest.skip("zbarimg is not installed")
    lines = re.findall("█[█▀▄ ]+█", text)
    rows = [[255 * (block in lit) for block in line for _ in range(4)]
            for line in lines for lit in ("█▀", "█▄") for _ in range(4)]
    picture = lab.folder / "code.pgm"
    picture.write_bytes(f"P5 {len(rows[0])} {len(rows)} 255\n".encode() + b"".join(map(bytes, rows)))
    return run(shutil.which("zbarimg"), "--quiet", "--raw", "--nodbus", picture).stdout.strip()


def test_the_qr_code_holds_the_link(lab):
    assert "█" not in linked_server(lab, data="quiet").output
    server = linked_server(lab, "--qr", "--public-url", "HTTPS://race.example.net/hop")
    server.wait_for("web_ready .* link=https://race.example.net/hop/$")
    server.wait_for("^█+$", 4)
    assert decode_qr(lab, server.output) == "https://race.example.net/hop/"


def test_a_terminal_gets_the_code_and_the_log_does_not(lab):
    terminal, errors = pty.openpty()
    command = [BIN / "hoprace-server", "--bind", "127.0.0.1", "--port", "0", "--data", lab.folder / "data",
               "--web", "127.0.0.1:0", "--log-format", "json", "--stop-on-eof"]
    log = subprocess.run(command, input="", stdout=subprocess.PIPE, stderr=errors, text=True,
                         timeout=PATIENCE, env=environment()).stdout
    os.close(errors)
    shown = b""
    with contextlib.suppress(OSError), open(terminal, "rb", buffering=0) as screen:
        while True:
            shown += screen.read(4096)
    assert all(line.startswith("{") for line in log.splitlines())
    assert f'"url":"{decode_qr(lab, shown.decode())}"' in log


@pytest.mark.parametrize("flag, value, cause", [
    ("--web", "::1:7460", "[::1]:8080"),
    ("--web", "[example.net]:7460", "not an IPv6 address"),
    ("--public-url", "race.example.net", "not a link such as https://"),
    ("--public-url", "https://race.example.net/#room", "only a host, a port and a path"),
    ("--trusted-proxy", "127.0.0.1, caddy", "'caddy' is not an address or a range"),
])
def test_a_wrong_setting_is_named(flag, value, cause):
    done = run("hoprace-server", "--check", flag, value)
    assert done.returncode == 2 and flag in done.stderr and cause in done.stderr
