"""A level is drawn in the real window, finished, sent to a real server and raced there."""

import json
import signal

from harness import cli
from window import Window


def cell(column, row):
    """Where a new course's cell is in a window of 640 x 480."""
    return 32 * (column + 1), 383 - 32 * row


def hash_of(level):
    return json.loads(cli("level", "inspect", "--json", level))["level"]["hash"]


def draw_a_near_finish(window):
    window.press("Return", until="^screen name=editor$")
    window.xdotool("key", 9, "mousemove", *cell(4, 4), "mousedown", 1, "mousemove", *cell(4, 2), "mouseup", 1)
    return window.game.wait_for("^level_saved path=(.*)")[1]


def test_a_level_is_drawn_finished_sent_raced_and_kept(lab):
    server = lab.server("--min-players", 2)
    ann = Window(lab, server.address, name="Ann")
    ann.wait_for_screen("lobby")
    bo = Window(lab, server.address, name="Bo")
    ann.press("b", until="^screen name=levels$")
    ann.press("Tab", "Return", until="^screen name=new_level$")
    level = draw_a_near_finish(ann)
    ann.press("Escape", until="^screen name=editor_menu$")
    ann.press("Tab", "Tab", "Tab", "Return", until="^screen name=sending_proof$")
    ann.press("Return", until="^screen name=test_run$")
    ann.xdotool("keydown", "Right")
    ann.game.wait_for("^test_result finished=yes whole=yes$")
    ann.xdotool("keyup", "Right")
    ann.game.wait_for("^level_sent$")
    server.wait_for(f"level_uploaded.*My course.*{hash_of(level)}")

    ann.wait_for_screen("lobby", 2)
    bo.wait_for_screen("lobby")
    for window in ann, bo:
        window.press("r")
    for window in ann, bo:
        window.game.wait_for("^race_started .* role=racer$")
        window.xdotool("keydown", "Right")
    for window in ann, bo:
        window.game.wait_for(r"^own_result place=\d finish_tick=\d+ .* corrections=0$")
        window.xdotool("keyup", "Right")
    bo.wait_for_screen("results")
    bo.press("Escape", until="^screen name=lobby$")
    bo.press("b", until="^levels_listed ")
    bo.press("Return", until="^screen name=level$")
    kept = bo.press("Tab", "Tab", "Return", until="^level_kept path=(.*)")[1]
    with open(kept) as copy, open(level) as original:
        assert kept != level and copy.read() == original.read()


def test_work_survives_a_crash(lab):
    window = Window(lab)
    window.press("shift+Tab", "shift+Tab", "shift+Tab", "Return", until="^screen name=new_level$")
    level = draw_a_near_finish(window)
    window.game.stop(signal.SIGKILL)
    assert json.loads(cli("level", "inspect", "--json", level))["level"]["finishes"] == 6
