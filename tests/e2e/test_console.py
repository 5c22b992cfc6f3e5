"""The console, through hoprace-cli admin and standard input."""

import json
import re
import signal
import stat
import subprocess

from harness import QUICK_CLIMB, cli, run
from hosting import INSTANT_CLIMB, Person, admin, query


def refused(server, *words):
    done = run("hoprace-cli", "admin", "--data", server.data, *words)
    assert done.returncode == 1 and done.stdout == "" and done.stderr.count("\n") == 1, done
    return done.stderr


def test_the_socket_is_the_owners_alone_even_deep_in_folders(lab):
    server = lab.server(data="deep/" * 40 + "data")
    (socket,) = server.data.glob("*.sock")
    assert stat.S_IMODE(socket.stat().st_mode) == 0o600
    assert server.address in admin(server, "status")
    assert "did you mean 'players'?" in refused(server, "playres")
    assert "usage: kick WHO [REASON]" in refused(server, "kick")
    assert "usage: stop" in refused(server, "stop", "the", "race")

    server.stop(signal.SIGKILL)
    assert "no server is running" in refused(server, "status")
    assert not socket.exists()


def test_listing_saying_and_kicking(lab):
    server = lab.server()
    ann = Person(lab, server, "Ann Lee")
    assert re.search(r"^1 +1 / 16 +lobby .* main: Random level$", admin(server, "rooms"), re.M)
    players = admin(server, "players")
    ann_id = re.search(r"^(\d+) .* person +127.0.0.1 +[0-9a-f]{64}  Ann Lee$", players, re.M)[1]
    admin(server, "say", *"back in -5 minutes".split())
    ann.process.wait_for('"name":"","text":"back in -5 minutes"')

    impostor = Person(lab, server, ann_id)
    assert admin(server, "kick", ann_id, "too", "fast") == "kicked Ann Lee\n"
    assert "too fast" in ann.news("over")["problem"]
    assert "no player is 'Ann'" in refused(server, "kick", "Ann")
    assert not impostor.process.matches('"news":"over"')
    Person(lab, server, "Ann Lee")
    assert admin(server, 'kick "ann lee"') == "kicked Ann Lee\n"


def test_a_name_is_taken_as_it_is_shown(lab):
    server = lab.server()
    red, _, _, _ = (Person(lab, server, name, key=f"key{number}")
                    for number, name in enumerate(["Red", "Red Fox", "Red", 'Red "Baron" 2']))
    assert "may mean 'Red' or 'Red Fox'" in refused(server, "ban", "Red", "Fox")
    admin(server, "ban", "Red Fox", "too fast")
    assert admin(server, "bans").endswith("  Red Fox: too fast\n")
    assert admin(server, "kick", "Red (2)") == "kicked Red (2)\n"
    assert "no player is 'Red (2)'" in refused(server, "kick Red (2)")
    assert admin(server, "kick", 'Red "Baron" 2') == 'kicked Red "Baron" 2\n'
    assert "no player is 'Red Fox'" in refused(server, "kick", "Red Fox")
    assert admin(server, "unban", "Red Fox").startswith("unbanned")
    assert admin(server, "say", "one argument") == "said: one argument\n"
    assert not red.process.matches('"news":"over"')


def test_bans_by_key_and_address_outlive_a_restart(lab):
    server = lab.server()
    mal = Person(lab, server, "Mal")
    key = admin(server, "ban", "Mal", "spam").split()[1]
    assert "spam" in mal.news("over")["problem"]
    server.stop(signal.SIGKILL)

    server = lab.server()
    assert f"{key}  Mal: spam" in admin(server, "bans")
    assert "banned" in Person(lab, server, "Not Mal", key="Mal").news("over")["problem"]
    namesake = Person(lab, server, "Mal", key="another")
    assert namesake.news("room")["name"] == "main"
    admin(server, "ban", "127.0.0.1")
    namesake.news("over")
    admin(server, "unban", key.upper())
    assert admin(server, "stop") == "stopping\n" and server.wait() == 0

    server = lab.server()
    assert "banned" in Person(lab, server, "Mal").news("over")["problem"]
    admin(server, "unban", "127.0.0.1")
    assert Person(lab, server, "Mal").news("room")["name"] == "main"
    assert admin(server, "bans") == "no bans\n"


def test_a_ban_takes_an_address_as_logged_or_a_range(lab):
    server = lab.server()
    ann = Person(lab, server, "Ann")
    logged = server.wait_for(r"player_joined.* from=(\S+)")[1]
    assert admin(server, "ban", logged) == "banned 127.0.0.1\n" and ann.news("over")
    assert admin(server, "unban", logged) == "unbanned 127.0.0.1\n"
    assert admin(server, "ban", "[2001:DB8::7]:51234") == "banned 2001:db8::7\n"
    assert admin(server, "ban", "127.0.1.0/24") == "banned 127.0.1.0/24\n"
    bob = Person(lab, server, "Bob")
    assert bob.news("room")["name"] == "main"
    assert admin(server, "ban", "127.0.0.9/24") == "banned 127.0.0.0/24\n" and bob.news("over")
    admin(server, "reload")
    assert "banned" in Person(lab, server, "Cy").news("over")["problem"]


def test_reload_applies_all_or_nothing(lab):
    levels = lab.folder / "levels"
    levels.mkdir()
    config = lab.file("server.ini", "name = Before\nlevels = levels\n")
    server = lab.server("--config", config)

    def name():
        return json.loads(cli("status", server.address, "--json"))["name"]

    config.write_text("name = After\nlevels = levels\nmax-players = 9\n")
    (levels / "new.level").write_text(QUICK_CLIMB)
    assert admin(server, "reload") == ("reloaded the settings, levels (1) and bans (0); "
                                       "a restart is needed for max-players\n")
    assert name() == "After"

    config.write_text("name = Never\nlevels = levels\n")
    (levels / "new.level").write_text("hoprace-level 1\nmode swim\n")
    assert "new.level:2:" in refused(server, "reload")
    assert name() == "After"

    (levels / "new.level").write_text("hoprace-level 1\nmode climb\ncastle 5 90\n")
    server.send_signal(signal.SIGHUP)
    server.wait_for("level_unsolved level=new")
    assert name() == "Never"


def test_drain_lets_the_race_end_and_a_backup_can_be_served(lab):
    level = lab.file("instant.level", INSTANT_CLIMB)
    server = lab.server("--level", level)
    ann = Person(lab, server, "Ann")
    ann.order("ready")
    ann.news("lineup")
    admin(server, "drain")
    assert "problem" in Person(lab, server, "Late").news("over")
    assert ann.news("results")["saved"]
    assert server.wait() == 0 and server.matches("server_stopping cause=drained")

    server = lab.server()
    backup = admin(server, "backup").removeprefix("backed up to ").strip()
    restored = lab.server(data=backup)
    assert query(restored.data, "SELECT name FROM bests JOIN results USING (race, seat)") == [("Ann",)]
    cli("replay", "verify", *restored.data.glob("replays/*"))


def test_json_logs_are_json_on_every_line(lab):
    server = lab.server("--log-format", "json", stdin=subprocess.PIPE)
    server.popen.stdin.write("status\nnonsense\nstop\n")
    server.popen.stdin.flush()
    assert server.wait() == 0
    assert [json.loads(line)["event"] for line in server.lines if "buffer_small" not in line] == [
        "server_ready", "console_reply", "console_error", "server_stopping", "console_reply",
        "server_stopped"]
