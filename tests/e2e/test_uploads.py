"""Levels that players bring, and a server's own beside the shipped ones."""

import html
import json
import re
import urllib.request

from harness import QUICK_CLIMB, corridor, run
from hosting import admin

TITLE = '<b>"x"&amp; a=%s'


def fetch(url):
    with urllib.request.urlopen(url, timeout=30) as response:
        return response.read().decode()


def test_an_upload_is_raced_listed_and_removed_and_its_title_stays_text(lab):
    server = lab.server("--http", "127.0.0.1:0", "--log-format", "text")
    page = server.wait_for(r"http://127\.0\.0\.1:\d+")[0]
    level = lab.file(TITLE + ".level", QUICK_CLIMB)
    bots = lab.bots(server, "--upload", level, "--count", 2, races=0)
    logged = server.wait_for(r'level_uploaded .* level=(".*") hash=(\w+)')
    assert json.loads(logged[1]) == TITLE
    result = json.loads(bots.wait_for(r"^\{.*")[0])
    assert result["finish_tick"] and result["level_hash"] == logged[2]

    assert re.search(rf"^\d+ +1 +climb +127.0.0.1 +\w{{64}}  Bot \d: {re.escape(TITLE)}$",
                     admin(server, "uploads"), re.M)
    assert TITLE[:4] not in fetch(page) and TITLE in html.unescape(fetch(page))
    assert "from rooms (1), and its title from leaderboards (1)" in admin(server, "remove", TITLE)
    assert admin(server, "uploads") == "no uploads\n"
    assert TITLE not in html.unescape(fetch(page))
    again = run("hoprace-cli", "bot", server.address, "--upload", level, "--room", "other")
    assert again.returncode == 1 and "has removed that level" in again.stderr


def test_a_false_proof_and_a_closed_server_are_refused_in_words(lab):
    level = lab.file("hall.level", corridor(9))
    server = lab.server()
    done = run("hoprace-cli", "bot", server.address, "--upload", level,
               "--inputs", lab.file("idle", "60 0 0\n"))
    assert done.returncode == 1 and "does not finish" in done.stderr
    server.wait_for("upload_refused")

    closed = lab.server("--config", lab.file("server.ini", "Uploads = No\n"), data="closed")
    done = run("hoprace-cli", "bot", closed.address, "--upload", level)
    assert done.returncode == 1 and "does not take players' levels" in done.stderr


def test_extra_levels_join_the_shipped_ones_and_bad_ones_only_warn(lab):
    def offered(server):
        return int(re.search(r"levels \((\d+)\)", admin(server, "reload"))[1])

    server = lab.server("--extra-levels", lab.folder / "ours")
    shipped = offered(server)
    (lab.folder / "ours").mkdir()
    lab.file("ours/hall.level", corridor(9))
    lab.file("ours/broken.level", "hoprace-level 1\nmode sideways\n")
    lab.file("ours/rooftops.level", corridor(10))
    assert shipped > 0 and offered(server) == shipped + 1
    server.wait_for("level_warning .*broken.level")
    server.wait_for("level_warning .*also called")
