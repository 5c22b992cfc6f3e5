"""Records across restarts and kills.

HOPRACE_TEST_KILLS=100 makes the test of kills a thorough one.
"""

import concurrent.futures
import json
import os
import random
import signal
import subprocess
import sys
import time

from harness import QUICK_CLIMB, cli, corridor
from hosting import INSTANT_CLIMB, Person, admin, query

KILLS = int(os.environ.get("HOPRACE_TEST_KILLS", 4))
KILLERS = 4


def test_a_cups_records_and_ghost_outlive_the_server(lab):
    flags = ["--level", lab.file("dash.level", corridor(5)), "--cup", 3, "--bots", 1]
    server = lab.server(*flags, "--min-players", 3)
    ann, bo = Person(lab, server, "Ann"), Person(lab, server, "Bo")
    bots = lab.bots(server, races=3)
    best = {}
    for race in (1, 2, 3):
        ann.order("ready")
        results = {"Bo": bo.race(), "Ann": ann.news("results", race)}
        for name, result in results.items():
            assert result["saved"] and result["cup_races_run"] == race
            best[name] = min(result["finish_tick"], best.get(name, result["finish_tick"]))
    assert results["Ann"]["cup"] == results["Bo"]["cup"] and len(results["Ann"]["cup"]) == 4
    assert [result["save"] for result in bots.results()] == ["saved"] * 3
    assert server.stop() == 0
    assert query(server.data, "SELECT count(*), sum(bot) FROM results") == [(12, 6)]

    server = lab.server(*flags, "--min-players", 2)
    bo, namesake = Person(lab, server, "Bo renamed", key="Bo"), Person(lab, server, "Ann", key="another")
    for person in (bo, namesake):
        person.order("ready")
    for person in (bo, namesake):
        person.news("lineup")
    leaders = sorted(map(list, best.items()), key=lambda entry: entry[::-1])
    assert bo.ask("records") == {"news": "records", "best": leaders,
                                 "own_rank": leaders.index(["Bo", best["Bo"]]) + 1}
    record = bo.ask("record_ghost")
    assert [record["name"], record["finish_tick"]] == leaders[0]
    assert bo.ask("own_ghost") == {"news": "own_ghost", "name": "Bo", "finish_tick": best["Bo"]}
    assert namesake.ask("records")["own_rank"] == 0 and namesake.ask("own_ghost")["name"] is None


def kill_repeatedly(lab, level, killer):
    """Returns how many results were shown as saved, and how many kills came before all were."""
    chance = random.Random(killer)
    shown, cut_short = [], 0
    for life in range(killer, KILLS, KILLERS):
        server = lab.server("--level", level, "--min-players", 2, data=f"data{killer}")
        bots = lab.bots(server, "--count", 24, "--room-size", 2, "--name", f"Life{life}")
        # Kills are aimed at the moments that matter: while saving, and just after a result is shown as saved.
        if (life + life // KILLERS) % 2:
            server.wait_for("race_finished")
        else:
            bots.wait_for('"saved"', chance.randint(1, 24))
        time.sleep(chance.random() ** 3 * 0.25)
        server.stop(signal.SIGKILL)
        bots.stop()
        saved = [result for result in bots.json_lines() if result["save"] == "saved"]
        shown += saved
        cut_short += len(saved) < 24

    server = lab.server(data=f"data{killer}")
    assert query(server.data, "PRAGMA integrity_check") == [("ok",)]
    replayed = {path.name: list(map(json.loads, cli("replay", "verify", path, "--json").splitlines()))
                for path in server.data.glob("replays/*")}
    stored = {name: rest for name, *rest in query(
        server.data, "SELECT name, place, finish_tick, replay FROM results JOIN races ON id = race")}
    for name, (place, finish_tick, replay) in stored.items():
        racers = [(racer["name"], racer["place"], racer["finish_tick"]) for racer in replayed[replay]]
        assert (name, place, finish_tick) in racers
    for result in shown:
        assert stored[result["name"]][:2] == [result["place"], result["finish_tick"]]
    return len(shown), cut_short


def test_what_was_shown_as_saved_survives_sigkill(lab):
    level = lab.file("instant.level", INSTANT_CLIMB)
    with concurrent.futures.ThreadPoolExecutor(KILLERS) as pool:
        tallies = list(pool.map(lambda killer: kill_repeatedly(lab, level, killer), range(KILLERS)))
    shown, cut_short = map(sum, zip(*tallies))
    print(f"{KILLS} kills, {cut_short} amid saving; {shown} results shown as saved")
    assert shown > 0


def test_a_result_is_not_shown_as_saved_while_the_disk_holds_it_up(lab):
    server = lab.server("--level", lab.file("quick.level", QUICK_CLIMB))
    bots = lab.bots(server)
    script = ("import sqlite3, sys; database = sqlite3.connect(sys.argv[1]);"
              "database.execute('BEGIN EXCLUSIVE'); print('locked'); input()")
    lock = lab.start(sys.executable, "-uc", script, server.data / "records.sqlite", stdin=subprocess.PIPE)
    lock.wait_for("locked")
    server.wait_for("race_finished")
    assert "1 finished, 0 saved" in admin(server, "status")
    assert json.loads(cli("status", server.address, "--json"))["players"] == 1
    assert not bots.json_lines()
    lock.stop()
    assert bots.results()[0]["save"] == "saved"
