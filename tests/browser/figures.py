"""`./run bench web`. No test run collects this file, since its limits are times."""

import contextlib
import statistics

import pytest
from selenium.webdriver import Keys

from browsers import Chromium, game_server
from hosting import eventually

STARTS, FRAMES, RACERS = 3, 100, 16
NOTE_SCREENS = """{
    const log = console.log;
    window.shownAt = {};
    console.log = line => {
        log(line);
        shownAt[line] = performance.now();
    };
}"""
COUNT_FRAMES = """{
    const next = requestAnimationFrame;
    window.frameCount = 0;
    window.requestAnimationFrame = callback => (frameCount++, next(callback));
}"""


def first_visit(lab, server):
    """Seconds and bytes from a new profile's request to its lobby, with Enter pressed at the name."""
    with contextlib.closing(Chromium(lab)) as browser:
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


def work_so_far(browser):
    metrics = browser.devtools("Performance.getMetrics")["metrics"]
    seconds = next(metric["value"] for metric in metrics if metric["name"] == "ScriptDuration")
    return seconds, browser.script("frameCount")


@pytest.mark.parametrize("mode", ["climb", "run"])
def test_a_full_frame_is_quick(lab, chromium, mode):
    """In the thread's own time, which software graphics do not disturb. With the tests' few frames, each has
    several ticks to run, so a real one costs less."""
    server = game_server(lab, "--mode", mode, "--seed", 1, "--length", "long", "--min-players", RACERS)
    lab.bots(server, "--count", RACERS - 1, "--skill", "easy")
    chromium.before_each_page(COUNT_FRAMES)
    chromium.join(server.url)
    chromium.devtools("Performance.enable", timeDomain="threadTicks")
    chromium.press("r", until="go")
    chromium.hold(Keys.RIGHT)
    server.wait_for(f"race_started .*racers={RACERS}")
    before = work_so_far(chromium)
    eventually(lambda: chromium.script("frameCount") >= before[1] + FRAMES)
    seconds, frames = (now - then for now, then in zip(work_so_far(chromium), before))
    print(f"\n{mode}, {RACERS} players: {1000 * seconds / frames:.1f} ms of script a frame, "
          f"the mean of {frames}; the limit is 8")
    assert 0 < 1000 * seconds / frames < 8 and not chromium.events("own_result .*")
