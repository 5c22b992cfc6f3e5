"""`./run bench web`. No test run collects this file, since its limits are times."""

import contextlib
import statistics

import pytest
from selenium.webdriver import Keys

from browsers import Chromium, game_server
from hosting import eventually

STARTS, FRAMES, RACERS = 5, 300, 16
NOTE_SCREENS = """{
    const log = console.log;
    window.shownAt = {};
    console.log = line => {
        log(line);
        shownAt[line] = performance.now();
    };
}"""
TIME_FRAMES = """{
    const next = requestAnimationFrame;
    window.frameTimes = [];
    window.requestAnimationFrame = callback => next(now => {
        const started = performance.now();
        callback(now);
        frameTimes.push(performance.now() - started);
    });
}"""


def first_visit(lab, server):
    """Seconds and bytes from a new profile's request to its lobby, with Enter pressed at the name."""
    with contextlib.closing(Chromium(lab, every_frame=True)) as browser:
        browser.become_phone()
        browser.before_each_page(NOTE_SCREENS)
        browser.devtools("Network.enable")
        browser.devtools("Network.emulateNetworkConditions", offline=False, latency=20,
                         downloadThroughput=20e6 / 8, uploadThroughput=5e6 / 8)
        browser.join(server.link)
        sizes = browser.script("performance.getEntries().map(entry => entry.transferSize || 0)")
        return browser.script("shownAt['screen name=lobby']") / 1000, sum(sizes)


def test_the_lobby_is_small_and_soon(lab):
    server = game_server(lab)
    seconds, sizes = zip(*(first_visit(lab, server) for _ in range(STARTS)))
    print(f"\n{max(sizes) / 1e6:.2f} MB before the lobby, with gzip; the limit is 2.5\n"
          f"lobby after {statistics.median(seconds):.2f} s at 20 Mbit/s and 20 ms, the median of {STARTS} "
          f"({min(seconds):.2f} to {max(seconds):.2f}); the limit is 3")
    assert 0.2e6 < max(sizes) <= 2.5e6 and statistics.median(seconds) <= 3


@pytest.mark.parametrize("mode", ["climb", "run"])
def test_a_full_frame_is_quick(lab, mode):
    server = game_server(lab, "--mode", mode, "--seed", 1, "--length", "long", "--min-players", RACERS)
    lab.bots(server, "--count", RACERS - 1, "--skill", "easy")
    with contextlib.closing(Chromium(lab, size=(844, 480), every_frame=True)) as browser:
        browser.before_each_page(TIME_FRAMES)
        browser.join(server.url)
        browser.press("r", until="go")
        browser.hold(Keys.RIGHT)
        server.wait_for(f"race_started .*racers={RACERS}")
        browser.script("frameTimes.length = 0")
        eventually(lambda: browser.script("frameTimes.length") >= FRAMES)
        times = sorted(browser.script("frameTimes")[:FRAMES])
        assert not browser.events("own_result .*")
    print(f"\n{mode}, {RACERS} players: {statistics.mean(times):.1f} ms of script a frame on average, "
          f"{times[FRAMES // 2]:.1f} median, {times[FRAMES * 95 // 100]:.1f} p95; the limit is 8")
    assert statistics.mean(times) < 8
