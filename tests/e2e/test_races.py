"""Real bots race a real server over ENet, on good links and bad."""

import json
import os
import random
import signal
import socket
import subprocess

import pytest

from harness import QUICK_CLIMB, ROOT, cli, corridor, run, simulate

# A short tower with a coin, a mover and a spring, on which steering matters.
TOWER = """hoprace-level 1
mode climb
platform 2 4 static
platform 7 8 moving
coin 7 10
platform 8 12 static crumbles 1
platform 3 16 static
spring 3 16.4
platform 6 25 static
castle 2 29
"""


def solved(lab, text):
    """The level's file, the solver's inputs, and what `sim` makes of them."""
    level = lab.file("race.level", text)
    inputs = lab.file("race.inputs", cli("level", "solve", level))
    expected = simulate(level, inputs)
    assert expected["finish_tick"]
    return level, inputs, expected | {"corrections": 0}


def assert_reports(bots, expected, count=1):
    results = bots.results()
    assert [{name: result[name] for name in expected} for result in results] == [expected] * count


@pytest.mark.parametrize("mode", ["climb", "run"])
def test_solved_inputs_finish_a_seeded_race_on_the_tick_that_sim_gives(lab, mode):
    flags = ("--mode", mode, "--seed", 7, "--length", "short")
    _, inputs, expected = solved(lab, cli("level", "generate", *flags))
    server = lab.server(*flags, "--bots", 1, "--bot-skill", "hard")
    assert_reports(lab.bots(server, "--inputs", inputs), expected)

    replay, = (server.data / "replays").iterdir()
    verified = [json.loads(line) for line in cli("replay", "verify", replay, "--json").splitlines()]
    assert [racer["finish_tick"] for racer in verified if racer["name"] == "Bot"] == [expected["finish_tick"]]
    replay.write_bytes(replay.read_bytes()[:-1])
    assert run("hoprace-cli", "replay", "verify", replay).returncode == 1


def test_300_ms_with_20_percent_loss_and_a_blackout_changes_nothing(lab):
    level, inputs, expected = solved(lab, TOWER)
    server = lab.server("--level", level, "--min-players", 5)
    relay = lab.relay(server, "--delay", 150, "--jitter", 20, "--loss", 20, "--blackout", 3000)
    far = lab.bots(relay, "--inputs", inputs, "--count", 4)
    near = lab.bots(server, "--inputs", inputs)
    far.wait_for("racing", count=4)
    relay.send_signal(signal.SIGUSR1)
    far.wait_for("rejoining", count=4)
    assert_reports(far, expected | {"place": 1}, count=4)
    assert_reports(near, expected | {"place": 1})


def test_a_changed_source_port_ends_in_a_rejoin(lab):
    level, inputs, expected = solved(lab, corridor(16))
    relay = lab.relay(lab.server("--level", level, "--min-players", 2), "--delay", 20)
    bots = lab.bots(relay, "--inputs", inputs, "--count", 2)
    bots.wait_for("racing", count=2)
    relay.send_signal(signal.SIGUSR2)
    bots.wait_for("rejoining", count=2)
    assert_reports(bots, expected, count=2)


def test_a_killed_client_comes_back_to_its_seat_and_name(lab):
    level, inputs, expected = solved(lab, corridor(16))
    server = lab.server("--level", level)
    flags = ("--inputs", inputs, "--key", lab.folder / "key", "--name", "Ada")
    first = lab.bots(server, *flags)
    first.wait_for("racing")
    first.stop(signal.SIGKILL)
    assert_reports(lab.bots(server, *flags), expected | {"name": "Ada"})
    assert len(server.matches("race_started")) == 1


def test_a_bot_races_on_a_restarted_server_where_others_have_raced_first(lab):
    first = lab.server("--level", lab.file("long.level", corridor(200)))
    bot = lab.bots(first)
    bot.wait_for("racing")
    bot.send_signal(signal.SIGSTOP)
    first.stop(signal.SIGKILL)
    second = lab.server("--level", lab.file("quick.level", QUICK_CLIMB), "--port", first.port,
                        "--min-players", 2)
    lab.bots(second, races=0)
    lab.bots(second).results()
    bot.send_signal(signal.SIGCONT)
    assert second.wait_for(r"race_started.*racers=(\d+)", count=2)[1] == "2"
    assert bot.results()[0]["finish_tick"]


def test_a_race_that_a_stopping_server_cuts_short_is_a_failure_with_its_cause(lab):
    server = lab.server("--level", lab.file("long.level", corridor(200)))
    bot = lab.bots(server)
    bot.wait_for("racing")
    server.stop()
    assert bot.wait() == 1 and bot.matches("the server is shutting down")


def test_bots_leave_when_nobody_reads_their_results(lab):
    server = lab.server("--level", lab.file("quick.level", QUICK_CLIMB))
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer) as closed:
        assert run("hoprace-cli", "bot", server.address, capture_output=False, stdout=closed).returncode == 1


def test_a_large_level_passes_a_link_that_drops_datagrams_over_1200_bytes(lab):
    scatter = random.Random(1)
    coins = "".join(f"coin {scatter.uniform(0, 10):.3f} {scatter.uniform(20, 4000):.3f}\n"
                    for _ in range(1024))
    server = lab.server("--level", lab.file("big.level", QUICK_CLIMB + coins), "--bots", 15)
    relay = lab.relay(server, "--max-size", 1200)
    result, = lab.bots(relay).results()
    assert result["finish_tick"]
    assert not relay.matches("oversized")


def test_a_replay_outlives_an_edit_of_its_level(lab):
    level = lab.file("mine.level", QUICK_CLIMB)
    server = lab.server("--level", level)
    result, = lab.bots(server).results()
    level.write_text(corridor(5))
    replay, = (server.data / "replays").iterdir()
    assert json.loads(cli("replay", "verify", replay, "--json"))["finish_tick"] == result["finish_tick"]


def test_status_counts_bots_and_their_rooms(lab):
    server = lab.server("--name", "Den", "--max-players", 40, "--min-players", 16)
    lab.bots(server, "--count", 5, "--room-size", 2).wait_for("joined", count=5)
    status = json.loads(cli("status", server.address, "--json"))
    assert {"name": "Den", "players": 5, "max_players": 40, "rooms": 3}.items() <= status.items()
    assert status["version"] in cli("--version") and 0 <= status["ping_ms"] < 3000


@pytest.mark.parametrize("command", ["bot", "status"])
def test_an_unreachable_server_is_one_line_and_a_failure(command):
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        done = run("hoprace-cli", command, address)
    line, = done.stderr.splitlines()
    assert done.returncode == 1 and done.stdout == ""
    assert address in line and "UDP" in line and "firewall" in line


@pytest.mark.parametrize("arguments, cause", [
    ([], "a command is needed"),
    (["level", "paint"], "unknown command 'level paint'"),
    (["bot"], "needs ADDRESS"),
    (["bot", "127.0.0.1:1", "--cuont", "2"], "did you mean --count?"),
    (["bot", "127.0.0.1:1", "--skill", "epic"], "easy|normal|hard"),
    (["bot", "127.0.0.1:1", "--name", "x" * 25], "limit of 24"),
    (["bot", "127.0.0.1:1", "--room", "x" * 23, "--count", "4", "--room-size", "2"], "limit of 24"),
    (["status", "[::1]:7460"], "IPv4"),
])
def test_wrong_usage_is_one_line_and_exit_2(arguments, cause):
    done = run("hoprace-cli", *arguments)
    line, = done.stderr.splitlines()
    assert done.returncode == 2 and cause in line


def test_installed_programs_run_a_race(lab):
    prefix = lab.folder / "prefix"
    subprocess.run(["cmake", "--install", ROOT / "build/check", "--prefix", prefix], check=True)
    assert list((prefix / "share/hoprace/levels").glob("*.level"))
    server = lab.listener(prefix / "bin/hoprace-server", "--bind", "127.0.0.1", "--port", 0, "--data", "data",
                          "--level", lab.file("quick.level", QUICK_CLIMB), cwd=lab.folder)
    bots = lab.start(prefix / "bin/hoprace-cli", "bot", server.address, "--races", 1, "--json")
    assert bots.results()[0]["place"] == 1
