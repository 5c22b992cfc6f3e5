"""Races between containers, on good networks and bad."""
import pytest

from firewall import Firewall
from harness import cli, corridor, simulate
from lab import PLAYER_IMAGE, docker


@pytest.fixture
def hold_right(lab):
    return lab.file("right.inputs", "6000 10 0\n")


@pytest.fixture
def course(lab):
    """A generated level and its solution: one input lost or late, and the runner falls."""
    text = cli("level", "generate", "--mode", "run", "--seed", 7, "--length", "short")
    level = lab.file("course.level", text)
    return level, cli("level", "solve", level)


def late_start(lab, name, inputs, ticks):
    return lab.file(f"{name}.inputs", f"{ticks} 0 0\n{inputs}")


def assert_exact(result, level, inputs):
    expected = simulate(level, inputs)
    assert expected["finish_tick"]
    assert {key: result[key] for key in expected} == expected
    assert result["corrections"] == 0


def results_on_screen(game, count):
    pattern = r"^result place=(\d+) finish_tick=(\d+) name=(.*)"
    game.wait_for(pattern, count)
    return {found[3]: (int(found[1]), int(found[2])) for found in game.matches(pattern)}


def results_of_bots(*bots):
    return {each["name"]: (each["place"], each["finish_tick"]) for bot in bots for each in bot.results()}


def test_the_best_inputs_win_by_one_tick_on_the_worst_link(lab, course):
    level, solution = course
    server = lab.server("--level", level, "--min-players", 3, "--grace", 20)
    at_server = Firewall(lab, server)
    inputs, bots, firewalls = {}, {}, [at_server]
    for lateness, (name, delay_ms, loss) in enumerate([("far", 150, 20), ("near", 40, 5)], start=1):
        relay = lab.start(f"{name}-relay", PLAYER_IMAGE, "hoprace-relay", "--to", "server",
                          "--bind", "0.0.0.0", "--port", 7460, "--delay", delay_ms, "--jitter", delay_ms // 4)
        relay.wait_for("listening on")
        inputs[name] = late_start(lab, name, solution, lateness)
        bots[name] = lab.bot(name, "--inputs", inputs[name], address=relay.name)
        bots[name].wait_for("joined")
        (status,) = lab.cli(f"{name}-ping", "status", relay.name, "--json").results()
        assert status["ping_ms"] >= 2 * (delay_ms - 1)
        firewalls.append(Firewall(lab, relay))
        firewalls[-1].drop(server, loss)
        at_server.drop(relay, loss)
    inputs["local"] = late_start(lab, "local", solution, 3)
    bots["local"] = lab.bot("local", "--inputs", inputs["local"])

    results = [bot.results()[0] for bot in bots.values()]
    assert [(each["name"], each["place"]) for each in results] == [("far", 1), ("near", 2), ("local", 3)]
    assert results[1]["finish_tick"] == results[0]["finish_tick"] + 1
    for result in results:
        assert_exact(result, level, inputs[result["name"]])
    assert all(firewall.dropped() > 5 for firewall in firewalls)


def test_a_partition_and_then_a_new_address_cost_nothing(lab, course):
    level, solution = course
    inputs = lab.file("solution.inputs", solution)
    server = lab.server("--level", level, "--min-players", 2, "--grace", 20)
    roamer = lab.bot("roamer", "--inputs", inputs)
    at_server, at_roamer = Firewall(lab, server), Firewall(lab, roamer)
    rival = lab.bot("rival", "--inputs", late_start(lab, "rival", solution, 1))
    roamer.wait_for("racing")

    at_server.drop(roamer)
    at_roamer.drop(server)
    roamer.wait_for("rejoining")
    at_server.mend()
    at_roamer.mend()
    roamer.wait_for(r"\bjoined", 2)

    old_ip = roamer.ip
    docker("network", "disconnect", lab.network, roamer.id)
    lab.toolbox("takes-the-address")
    docker("network", "connect", lab.network, roamer.id)
    assert roamer.ip != old_ip
    server.wait_for(rf"player_rejoined .*name=roamer .*from={roamer.ip}:")

    (result,) = roamer.results()
    assert_exact(result, level, inputs)
    assert (result["place"], rival.results()[0]["place"]) == (1, 2)


def test_a_spectator_joins_mid_race_and_sees_the_results(lab, hold_right):
    lab.server("--level", lab.file("long.level", corridor(90)), "--grace", 20)
    racer = lab.bot("racer", "--inputs", hold_right)
    racer.wait_for("racing")
    game = lab.game("watcher")
    game.wait_for(r"^race_started .*role=spectator")
    assert results_on_screen(game, 1) == results_of_bots(racer)
    assert not game.matches("^own_result")


def test_four_players_race_and_agree(lab, hold_right):
    level = lab.file("short.level", corridor(20))
    lab.server("--level", level, "--min-players", 4, "--ready-wait", 120, "--grace", 20)
    game = lab.game("person")
    inputs = {name: late_start(lab, name, hold_right.read_text(), 60 * order)
              for order, name in enumerate(["ann", "bob", "cy"], start=1)}
    bots = [lab.bot(name, "--inputs", path) for name, path in inputs.items()]
    game.wait_for("^screen name=lobby")
    game.exec("xdotool", "search", "--sync", "--name", "Hoprace", "windowfocus", "--sync", "key", "Return")
    game.wait_for(r"^race_started .*role=racer")
    game.exec("xdotool", "keydown", "Right")

    on_screen = results_on_screen(game, 4)
    own = game.wait_for(r"^own_result place=(\d+) finish_tick=(\d+) .*corrections=0")
    assert on_screen == results_of_bots(*bots) | {"person": (int(own[1]), int(own[2]))}
    for bot in bots:
        assert_exact(bot.results()[0], level, inputs[bot.name])


def test_a_killed_player_comes_back_to_the_same_seat(lab, hold_right):
    level = lab.file("long.level", corridor(60))
    server = lab.server("--level", level, "--min-players", 2, "--grace", 20)
    home = ["--volume", f"{lab.volume()}:/home/player"]
    flags = ["--inputs", hold_right, "--key", "/home/player/key"]
    first_life = lab.bot("phoenix", *flags, options=home)
    rival = lab.bot("rival", "--inputs", hold_right)
    first_life.wait_for("racing")
    docker("kill", first_life.id)
    assert first_life.wait() == 137

    (result,) = lab.bot("phoenix", *flags, options=home).results()
    (rivals_result,) = rival.results()
    server.wait_for("player_rejoined .*name=phoenix ")
    server.wait_for(r"race_finished .*racers=2\b")
    assert result["race"] == rivals_result["race"]
    assert result["finish_tick"] >= rivals_result["finish_tick"]
    assert_exact(rivals_result, level, hold_right)
