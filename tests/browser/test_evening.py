"""A whole evening: a pair on a split screen, a browser, and a bot of release 1."""

import signal
from collections import Counter

from selenium.webdriver import Keys

from browsers import game_server
from harness import corridor
from release_1 import release_1
from window import Window

POINTS = [15, 12, 10, 8]
RESULT = r"result place=(\d+) finish_tick=(\w+) name=(.*)"
TALLY = r"tally races=2 place=\d+ points=(\d+) wins=(\d+) name=(.*)"


def start_now(pair, browser):
    browser.after(lambda: pair.press("g", until="^go$"), until="go")


def hold_then_race(lab, server, pair, browser):
    """Returns the old bot, who comes during the hold."""
    pair.press("h", "r", until="^room members=3 ready=2 .*held=yes")
    browser.press("r", until="room members=3 ready=3 .*")
    bot = lab.start(release_1("hoprace-cli"), "bot", server.address, "--json", "--races", 2,
                    "--skill", "hard")
    pair.game.wait_for("^room members=4 ready=4 .*held=yes race=1 races=2 host=Ann$")
    pair.press("t")
    pair.xdotool("type", "all here")
    pair.press("Return", "Escape")
    server.wait_for('chat .*text="all here"')
    assert not server.matches("race_started")

    start_now(pair, browser)
    pair.xdotool("keydown", "Right")
    browser.hold(Keys.RIGHT)
    pair.xdotool("keydown", "d")
    pair.game.wait_for("^guest_result player=2 ")
    pair.xdotool("keyup", "Right", "keyup", "d")
    browser.release(Keys.RIGHT)
    pair.wait_for_screen("results")
    browser.wait_for("screen name=results")
    return bot


def vote_then_abort(server, pair, browser):
    pair.press("Escape", until="^screen name=lobby$")
    pair.press("u", until="^screen name=setup$")
    browser.after(lambda: pair.press("Left", "Escape", until="^screen name=lobby$"),
                  until="room .* levels=vote .*")
    browser.press("v", until="screen name=vote")
    browser.press(Keys.RETURN, until="room .* votes=1 .*")
    pair.press("v", until="^screen name=vote$")
    pair.press("Down", "Return", until="^room .* votes=3 ")
    start_now(pair, browser)
    server.wait_for("vote_decided .*choice=2 votes=2")

    pair.press("Escape", until="^screen name=race_menu$")
    browser.after(lambda: pair.press("Down", "Down", "Down", "Return", until="^screen name=lobby$"),
                  until="screen name=lobby")
    server.wait_for("race_aborted .*name=Ann")


def drop_and_return(pair, browser, stand_in):
    browser.after(lambda: pair.game.stop(signal.SIGKILL),
                  until=f"room members=2 .*held=yes .*host={stand_in}")
    browser.after(pair.open, until="room members=4 .*race=2 races=2 host=Ann")
    pair.game.wait_for("^guest_joined player=2 ")


def give_way_to_the_bot(pair, browser):
    start_now(pair, browser)
    pair.press("Escape", until="^screen name=race_menu$")
    pair.press("Down", "Return", until="^screen name=watching$")
    if browser.events("screen name=(.*)")[-1][1] != "race":
        return  # On a starved machine it misses the start, and is watching already.
    browser.press(Keys.ESCAPE, until="screen name=race_menu")
    browser.press(Keys.DOWN, Keys.RETURN, until="screen name=watching")


def test_an_evening_ends_with_the_right_tally(lab, chromium):
    server = game_server(lab, "--level", lab.file("corridor.level", corridor(6)), "--length", "short",
                         "--cup", 2, "--grace", 20)
    pair = Window(lab, server.address, name="Ann", guests=["Bo"])
    pair.game.wait_for("^guest_joined player=2 ")
    chromium.join(server.link)
    stand_in = server.wait_for(r'player_joined .*name="?([^"=]*?)"? room=', 3)[1]

    bot = hold_then_race(lab, server, pair, chromium)
    vote_then_abort(server, pair, chromium)
    drop_and_return(pair, chromium, stand_in)
    give_way_to_the_bot(pair, chromium)

    assert [bool(result["finish_tick"]) for result in bot.results()] == [True, True]
    chromium.wait_for(TALLY, 4)
    pair.game.wait_for(TALLY, 4)
    finishes = [(line[3], int(line[1])) for line in chromium.events(RESULT) if line[2] != "none"]
    assert len(finishes) == 4 + 1 and len(server.matches("race_finished")) == 2
    points, wins = Counter(), Counter(name for name, place in finishes if place == 1)
    for name, place in finishes:
        points[name] += POINTS[place - 1]
    for tally in chromium.events(TALLY), pair.game.matches(TALLY):
        assert {line[3]: (int(line[1]), int(line[2])) for line in tally} == {
            name: (points[name], wins[name]) for name in points}
