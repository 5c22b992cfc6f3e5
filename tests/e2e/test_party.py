"""Party rules through the real programs, and with release 1's."""

import hashlib
import json

from harness import cli, corridor, run
from release_1 import release_1
from window import Window


def test_a_party_is_raced_with_items_and_its_replay_fails_once_the_mail_is_altered(lab):
    level = lab.file("party.level", corridor(24))  # It has one gate.
    server = lab.server("--rules", "party", "--level", level, "--min-players", 2)
    results = lab.bots(server, "--count", 2).results()
    assert [(bool(result["finish_tick"]), result["corrections"]) for result in results] == [(True, 0)] * 2
    replay, = server.data.rglob("*.hopreplay")
    verified = [json.loads(line) for line in cli("replay", "verify", replay, "--json").splitlines()]
    assert sorted(row["finish_tick"] for row in verified) == sorted(row["finish_tick"] for row in results)

    # The letters come last. The checksum is made right again, so that only they can give it away.
    body = bytearray(replay.read_bytes()[:-16])
    body[-40] ^= 0xFF
    forged = lab.folder / "forged.hopreplay"
    forged.write_bytes(body + hashlib.blake2b(body, digest_size=16).digest())
    refused = run("hoprace-cli", "replay", "verify", forged)
    assert refused.returncode == 1 and "checksum" not in refused.stderr

    old = run(release_1("hoprace-cli"), "replay", "verify", replay)
    assert old.returncode == 1 and "update Hoprace" in old.stderr


def test_release_1_is_told_why_it_cannot_join_a_party_and_where_it_can(lab):
    link = "https://race.example/"
    server = lab.server("--rules", "party", "--web", "127.0.0.1:0", "--public-url", link)
    refused = run(release_1("hoprace-cli"), "bot", server.address)
    assert refused.returncode == 1
    assert "party rules" in refused.stderr and link in refused.stderr


def test_a_hosted_game_starts_on_party(lab):
    window = Window(lab)
    window.press("Down", "Right", "Return", until="^screen name=host$")
    port = window.press("Return", until=r"^hosting port=(\d+)")[1]
    assert "party rules" in run(release_1("hoprace-cli"), "bot", f"127.0.0.1:{port}").stderr
