"""Browsers race bots that come over ENet."""

import json

import pytest
from selenium.webdriver import Keys

from browsers import OWN_RESULT, Firefox, game_server
from harness import cli, corridor
from web_link import caddy


def race_a_bot(lab, browser, server, link):
    bot = lab.bots(server)
    browser.join(link)
    browser.press("r", until="race_started .* role=racer")
    browser.hold(Keys.RIGHT)
    place, finish_tick, corrections = map(int, browser.wait_for(OWN_RESULT).groups())
    (theirs,) = bot.results()
    assert corrections == theirs["corrections"] == 0
    browser.wait_for(f"result place={theirs['place']} finish_tick={theirs['finish_tick']} name=Bot.*")
    browser.wait_for("replay_saved .*")
    (replay,) = (server.data / "replays").iterdir()
    racers = map(json.loads, cli("replay", "verify", replay, "--json").splitlines())
    assert (place, finish_tick) in [(racer["place"], racer["finish_tick"]) for racer in racers]


@pytest.fixture
def server(lab):
    return game_server(lab, "--level", lab.file("corridor.level", corridor(6)), "--min-players", 2,
                       "--grace", 20, "--trusted-proxy", "127.0.0.1")


def test_chromium_races_over_plain_http_and_watches_the_replay_from_the_status_page(lab, chromium, server):
    race_a_bot(lab, chromium, server, server.link)
    assert chromium.script("isSecureContext") is False
    loaded = chromium.script("performance.getEntriesByType('resource').map(file => file.name)")
    assert loaded and all(name.startswith(server.link) for name in loaded)
    chromium.open(server.link + "status/")
    chromium.after(chromium.driver.find_element("link text", "watch").click, until="screen name=replay")


def test_chromium_races_through_caddy_with_tls_under_a_sub_path(lab, chromium, server):
    race_a_bot(lab, chromium, server, caddy(lab, server).url)


def test_firefox_races(lab, server):
    race_a_bot(lab, Firefox(lab), server, server.url)
