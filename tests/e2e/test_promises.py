"""The two promises, against release 1's real programs and the files that they write."""

import json
import re
import subprocess

import pytest

from harness import BIN, cli, run, simulate
from hosting import INSTANT_CLIMB, Person, admin, fetch, metrics, query, web_server
from release_1 import release_1
from window import Window, windowless


def old_cli(*arguments):
    done = run(release_1("hoprace-cli"), *arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("mode", ["climb", "run"])
@pytest.mark.parametrize("server_is_old", [False, True])
def test_bots_of_both_releases_race_each_other_on_either_server(lab, mode, server_is_old):
    flags = ("--mode", mode, "--seed", 7, "--length", "short")
    level = lab.file("race.level", old_cli("level", "generate", *flags))
    inputs = lab.file("race.inputs", old_cli("level", "solve", level))
    server = lab.server(*flags, "--min-players", 2, "--password", "sesame",
                        program=release_1("hoprace-server") if server_is_old else "hoprace-server")
    bots = [lab.bots(server, "--inputs", inputs, "--password", "sesame", program=program)
            for program in (release_1("hoprace-cli"), "hoprace-cli")]
    old, new = (bot.results()[0] for bot in bots)
    assert old.pop("name") != new["name"] and old.items() <= new.items()
    assert simulate(level, inputs).items() | {("corrections", 0)} <= old.items()

    replay, = (server.data / "replays").iterdir()
    assert old_cli("replay", "verify", replay) == cli("replay", "verify", replay)


def test_a_released_bot_is_told_when_encryption_is_required(lab):
    done = run(release_1("hoprace-cli"), "bot", lab.server("--require-encryption").address)
    assert done.returncode == 1 and "needs encryption" in done.stderr


def test_a_released_bot_is_told_when_the_generator_is_too_new_for_it(lab):
    done = run(release_1("hoprace-cli"), "bot", lab.server("--generator", 2).address)
    assert done.returncode == 1 and "a newer kind of level" in done.stderr


@pytest.mark.parametrize("old, flags, named", [
    (True, (), False), (False, (), True), (False, ("--seed", 7), False),
    (False, ("--seed", 7, "--generator", 2), True)])
def test_a_level_is_by_generator_2_if_it_is_named_or_is_random_and_everyone_has_it(lab, old, flags, named):
    server = lab.server("--length", "short", *flags)
    lab.bots(server, program=release_1("hoprace-cli") if old else "hoprace-cli")
    server.wait_for(r'level="Seed \d+ \(short' + (r', generator 2\)"' if named else r'\)"'))


def test_a_link_with_a_key_does_not_lead_to_a_released_server(lab):
    server = lab.server(program=release_1("hoprace-server"))
    done = run("hoprace-cli", "bot", f"hoprace://{server.address}/?key={'0' * 32}")
    assert done.returncode == 1 and "no longer encrypts" in done.stderr


@pytest.mark.parametrize("mode", ["climb", "run"])
@pytest.mark.parametrize("length", ["short", "normal", "long"])
def test_a_seed_gives_the_level_that_it_gave(mode, length):
    command = ("level", "generate", "--mode", mode, "--length", length, "--seed", 20261225)
    assert cli(*command) == old_cli(*command)


def test_every_released_level_is_still_shipped_under_its_hash():
    levels = list((release_1("hoprace").parents[1] / "share/hoprace/levels").glob("*.*"))
    assert levels
    for level in (level for level in levels if level.suffix in (".level", ".tmx")):
        shipped = BIN.parent / "share/hoprace/levels" / level.name
        today = json.loads(cli("level", "inspect", shipped, "--json"))["level"]
        assert json.loads(old_cli("level", "inspect", level, "--json"))["level"].items() <= today.items()


@pytest.mark.parametrize("command", [
    "hoprace", "hoprace-server", "hoprace-cli bot", "hoprace-cli sim", "hoprace-cli status",
    "hoprace-cli discover", "hoprace-cli admin", "hoprace-cli level generate", "hoprace-cli level inspect",
    "hoprace-cli replay verify"])
def test_every_released_flag_is_still_there(command):
    program, *words = command.split()
    old, new = (set(re.findall(r"--[a-z-]+", run(each, *words, "--help").stdout))
                for each in (release_1(program), program))
    assert old and old <= new


def fields_of(value, path=""):
    """The path and type of everything in a piece of JSON."""
    if isinstance(value, dict):
        return {field for name, item in value.items() for field in fields_of(item, f"{path}.{name}")}
    if isinstance(value, list):
        return {field for item in value for field in fields_of(item, path + "[]")}
    return {(path, type(value))}


def what_programs_can_read(lab, program, data):
    server = web_server(lab, "--log-format", "json", "--level", lab.folder / "instant.level",
                        program=program, data=data)
    Person(lab, server, "Ada", program=release_1("hoprace-puppet")).race()
    status = json.loads(old_cli("status", server.address, "--json"))
    assert "Ada" in old_cli("admin", "--data", server.data, "players")
    seen = fields_of({"status": status, "route": json.loads(fetch(server, "status.json"))})
    seen |= {re.sub(r'version=".*"', "version", name) for name in metrics(server)}
    seen.add(fetch(server, "healthz"))
    assert server.stop() == 0
    return seen | {field for line in server.json_lines() for field in fields_of(line, line["event"])}


def test_logs_routes_and_status_keep_every_field(lab):
    lab.file("instant.level", INSTANT_CLIMB)
    old = what_programs_can_read(lab, release_1("hoprace-server"), "old")
    assert len(old) > 80
    assert old - what_programs_can_read(lab, "hoprace-server", "new") == set()


def test_a_released_data_folder_opens_whole_and_can_be_shared(lab):
    flags = ("--level", lab.file("instant.level", INSTANT_CLIMB))
    old_server = lab.server(*flags, program=release_1("hoprace-server"))
    ada = Person(lab, old_server, "Ada", program=release_1("hoprace-puppet"))
    best = ada.race()["finish_tick"]
    old_cli("admin", "--data", old_server.data, "ban", "192.0.2.7", "spam")
    ada.process.stop()
    old_server.stop()
    races = query(old_server.data, "SELECT * FROM races")

    server = lab.server(*flags)
    assert re.search(r"192\.0\.2\.7.*spam", admin(server, "bans"))
    assert [row[:len(races[0])] for row in query(server.data, "SELECT * FROM races")] == races
    bo = Person(lab, server, "Bo")
    assert bo.race()["saved"]
    assert bo.ask("records")["best"] == [["Ada", best], ["Bo", best]]
    assert bo.ask("record_ghost") == {"news": "record_ghost", "name": "Ada", "finish_tick": best}

    ada = Person(lab, lab.server(*flags, program=release_1("hoprace-server")), "Ada")
    assert ada.race()["saved"]
    assert ada.ask("records") == {"news": "records", "best": [["Ada", best], ["Bo", best]], "own_rank": 1}


def test_a_released_profile_opens_whole(lab):
    server = lab.server("--level", lab.file("instant.level", INSTANT_CLIMB))
    window = Window(lab, server.address, name="Зоя ;)", settings="music-volume = 35\n",
                    program=release_1("hoprace"))
    window.wait_for_screen("lobby")
    replay = window.press("Return", until="^replay_saved path=(.*)")[1]
    assert window.game.stop() == 0
    stored = {path: path.read_bytes() for path in window.profile.rglob("*") if path.is_file()}
    settings = stored.pop(window.profile / "settings.ini").decode().splitlines()

    game = lab.start("hoprace", "--profile", window.profile, server.address, env=windowless())
    then, now = (server.wait_for(r"player_joined.* name=(.*) room=.* key=(\w+)", count) for count in (1, 2))
    assert now.groups() == then.groups()
    assert game.stop() == 0 and not game.matches("^hoprace: ")
    assert {path: path.read_bytes() for path in stored} == stored
    assert set(settings) <= set((window.profile / "settings.ini").read_text().splitlines())

    viewer = lab.start("hoprace", "--profile", window.profile, "--replay", replay, env=windowless())
    viewer.wait_for("^screen name=replay$")


def test_released_server_settings_mean_what_they_meant(lab):
    printed = subprocess.check_output(
        [release_1("hoprace-server"), "--check", "--name", "Zoë's ; den", "--password", ' a "b" #c',
         "--cup", "3",
         "--mode", "run", "--seed", "7", "--http", "8080", "--rules", "classic"], text=True)
    saved = lab.file("server.ini", printed.replace("check = yes", ""))
    old, new = (run(program, "--check", "--config", saved)
                for program in (release_1("hoprace-server"), "hoprace-server"))
    assert (old.returncode, new.returncode) == (0, 0), new.stderr
    assert set(old.stdout.splitlines()) <= set(new.stdout.splitlines())
