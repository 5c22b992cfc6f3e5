"""The hoprace program: real windows, real key events and real servers."""

import fcntl
import json
import os
import re
import signal
import socket
import subprocess
from pathlib import Path

import pytest

from harness import BIN, PATIENCE, ROOT, cli, corridor, run
from window import Window, picture_of, windowless, windowless_game

FIRST_REPLAY = ROOT / "tests/unit/replay/version-1-climb.hopreplay"
RESULT = r"^result place=(\d+) finish_tick=(\w+) name=(.*)"


def results_of(game):
    return {line[3]: (int(line[1]), int(line[2])) for line in game.matches(RESULT)}


def only_line(done):
    assert len(done.stderr.splitlines()) == 1, done.stderr
    return done.stderr


def test_two_windows_and_two_bots_race_and_agree(lab):
    server = lab.server("--level", lab.file("corridor.level", corridor(14)), "--min-players", 4)
    ann, bo = (Window(lab, server.address, name=name) for name in ("Ann", "Бо 小"))
    bots = lab.bots(server, "--count", 2)
    for window in ann, bo:
        window.wait_for_screen("lobby")
    ann.press("Return")
    bo.press("r")

    ann.xdotool("keydown", "Right")
    bo.game.wait_for("^go$")
    pictures = [picture_of(window.screenshot()) for window in (bo, ann)]
    bo.xdotool("keydown", "d")
    assert pictures[0][0] == pictures[1][0] == (640, 480) and pictures[0][1] != pictures[1][1]

    replays = [window.game.wait_for("^replay_saved path=(.*)")[1] for window in (ann, bo)]
    results = results_of(ann.game)
    assert results == results_of(bo.game) and len(results) == 4
    assert results["Ann"][1] < results["Бо 小"][1]
    for bot in bots.results():
        assert results[bot["name"]] == (bot["place"], bot["finish_tick"])
    for window, replay in zip((ann, bo), replays):
        window.game.wait_for("^own_result .* corrections=0$")
        racers = map(json.loads, cli("replay", "verify", replay, "--json").splitlines())
        assert {racer["name"]: (racer["place"], racer["finish_tick"]) for racer in racers} == results


def test_two_share_a_keyboard_and_race_online_as_two_players(lab):
    server = lab.server("--level", lab.file("corridor.level", corridor(14)))
    window = Window(lab, server.address, name="Ann", guests=["Bo"])
    window.game.wait_for("^guest_joined player=2 room=main$")
    window.press("r", until="^screen name=race$")
    window.xdotool("keydown", "d")
    window.game.wait_for("^go$")
    window.screenshot()
    window.xdotool("keydown", "Right")
    window.game.wait_for("^guest_result player=2 place=1 .* corrections=0$")
    window.game.wait_for("^own_result place=2 .* corrections=0$")
    assert results_of(window.game)["Bo"][1] < results_of(window.game)["Ann"][1]
    assert len({key.read_text() for key in window.profile.rglob("player.key")}) == 2


def test_only_a_first_run_without_a_name_asks_for_one(lab):
    for screen in "name", "title":
        game = windowless_game(lab)
        assert game.wait_for("^screen name=(.*)")[1] == screen
        assert game.stop() == 0


def test_a_late_joiner_watches_and_one_key_reconnects(lab):
    server = lab.server("--level", lab.file("corridor.level", corridor(600)))
    bots = lab.bots(server, "--count", 2)
    bots.wait_for("racing")
    window = Window(lab, server.address)
    window.game.wait_for("^race_started .* role=spectator$")
    window.wait_for_screen("watching")
    first = window.game.wait_for("^watching name=(.*)")[1]
    assert {first, window.press("F2", "F3", "Right", until="^watching name=(.*)")[1]} == {"Bot 1", "Bot 2"}
    window.press("Return", "t", until="^screen name=race_chat$")
    window.xdotool("type", "hi")
    window.press("Return", until="^screen name=watching$")

    bots.stop()
    window.game.wait_for("^race_started .* role=racer$")

    server.send_signal(signal.SIGSTOP)
    window.game.wait_for("^reconnecting$")
    server.send_signal(signal.SIGCONT)
    window.game.wait_for("^rejoined$")

    assert server.stop() == 0
    window.wait_for_screen("disconnected")
    window.game.wait_for("^disconnected reason=.*shutting down")
    lab.server("--port", server.port)
    window.press("r", until="^screen name=lobby$")


def children_of(process):
    return Path(f"/proc/{process.popen.pid}/task/{process.popen.pid}/children").read_text().split()


def test_a_quick_race_runs_inside_the_game_and_keeps_its_records_in_the_profile(lab):
    window = Window(lab)
    port = int(window.press("Return", until=r"^hosting port=(\d+)")[1])
    window.wait_for_screen("lobby")
    assert children_of(window.game) == []
    assert json.loads(cli("status", f"127.0.0.1:{port}", "--json"))["players"] == 1
    window.press("Return", until="^go$")
    window.xdotool("keydown", "Right")
    window.screenshot()
    window.press("Escape", "Down", "Return", until="^replay_saved ")
    assert window.game.stop() == 0
    assert len(list((window.profile / "server").rglob("*.hopreplay"))) == 1


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_a_hosted_server_ends_with_the_game(lab, ending):
    window = Window(lab)
    window.press("Down", "Right", "Return", until="^screen name=host$")
    port = int(window.press("Return", until=r"^hosting port=(\d+)")[1])
    window.wait_for_screen("invite")
    server = lab.start("/usr/bin/tail", "--pid", *children_of(window.game), "-s", 0.05, "-f", "/dev/null")
    assert json.loads(cli("status", f"127.0.0.1:{port}", "--json"))["players"] == 1
    assert window.game.stop(ending) == (0 if ending == signal.SIGTERM else -ending)
    assert server.wait() == 0


def test_the_hosts_qr_code_is_a_link_that_leads_to_their_room(lab):
    with socket.create_server(("127.0.0.1", 0)) as another_program:
        taken = another_program.getsockname()[1]
        window = Window(lab, "--port", taken, name="Host")
        window.press("Down", "Right", "Return", until="^screen name=host$")
        window.press("Return", until="^screen name=invite$")
    scanned = subprocess.run(["zbarimg", "--quiet", "--raw", "--nodbus", window.screenshot()], check=True,
                             capture_output=True, text=True).stdout.strip()
    link = window.game.wait_for("^invitation link=(.*)")[1]
    assert re.subn(r"\?key=[0-9a-f]{32}", "", scanned) == (link, 1)
    assert scanned.startswith("http://127.0.0.1:") and str(taken) not in scanned
    lab.start("hoprace-cli", "bot", scanned, "--races", 1, "--name", "Guest")
    window.press("Escape", until="^screen name=lobby$")
    window.press("r", until="^race_started .* role=racer$")


def test_the_game_joins_and_leaves_when_nobody_reads_its_output(lab):
    server = lab.server("--level", lab.file("corridor.level", corridor(14)))
    unread, full = os.pipe()
    os.write(full, bytes(fcntl.fcntl(full, fcntl.F_SETPIPE_SZ, 4096)))
    game = subprocess.Popen([BIN / "hoprace", server.address, "--profile", lab.folder / "profile"],
                            stdout=full, stderr=full, env=windowless())
    try:
        server.wait_for("player_joined")
        game.terminate()
        assert game.wait(PATIENCE) == 0
    finally:
        game.kill()
        os.close(unread)
        os.close(full)


def test_a_busy_port_is_explained_to_the_host(lab):
    port = lab.server().port
    window = Window(lab, "--port", port)
    window.press("Down", "Right", "Return", until="^screen name=host$")
    assert str(port) in window.press("Return", until="^disconnected reason=(.*)")[1]


def test_an_unreachable_server_is_one_line(lab):
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as silent:
        silent.bind(("127.0.0.1", 0))
        address = "127.0.0.1:%d" % silent.getsockname()[1]
        done = run("hoprace", address, "--profile", lab.folder, env=windowless())
    assert done.returncode == 1
    assert all(word in only_line(done) for word in (address, "UDP", "firewall"))


@pytest.mark.parametrize("arguments, code, words", [
    (["--nmae", "x"], 2, "did you mean --name"),
    (["--name", "x" * 25], 2, "24 characters"),
    (["--bind", "home"], 2, "IPv4"),
    (["--room", "den"], 2, "address"),
    (["localhost:70000"], 2, "70000"),
    (["one", "two"], 2, "two"),
    (["--replay", "missing.hopreplay"], 1, "missing.hopreplay: no such file"),
    (["--replay", __file__], 1, "not a Hoprace replay"),
    (["--skin", "missing.atlas"], 1, "missing.atlas"),
    (["--profile", __file__], 1, "test_game.py"),
])
def test_a_wrong_flag_is_one_line(lab, arguments, code, words):
    done = run("hoprace", "--profile", lab.folder, *arguments, env=windowless())
    assert done.returncode == code and words in only_line(done)


def test_no_display_is_one_line_and_needs_none_to_export_a_skin(lab):
    bare = {"PATH": "/usr/bin", "HOME": str(lab.folder), "XDG_RUNTIME_DIR": str(lab.folder),
            "SDL_SHUTDOWN_DBUS_ON_QUIT": "1"}
    done = run("hoprace", env=bare)
    assert done.returncode == 1 and "no display" in only_line(done)
    assert (lab.folder / ".local/share/hoprace/player.key").exists()
    assert run("hoprace", "--export-skin", lab.folder / "skin", env=bare).returncode == 0
    windowless_game(lab, "--skin", lab.folder / "skin/hoprace.atlas").wait_for("^shown$")


@pytest.mark.parametrize("language", [None, "xx_XX.UTF-8", "de_DE"])
def test_any_locale_plays_the_same_replay(lab, language):
    """A replay opens only if its level, which is text with decimals, gives the recorded results."""
    if language == "de_DE":
        subprocess.run(["localedef", "-i", language, "-f", "ISO-8859-1", lab.folder / language], check=True)
    game = windowless_game(lab, "--replay", FIRST_REPLAY, LANG=language, LC_ALL=language,
                           LOCPATH=str(lab.folder))
    game.wait_for("^screen name=replay$")
    assert game.stop() == 0


def test_events_and_errors_are_english_in_any_language(lab):
    server = lab.server("--max-players", 1, "--min-players", 1)
    windowless_game(lab, server.address).wait_for("^joined ")
    german = lab.start("hoprace", "--profile", lab.folder / "german", server.address,
                       env=windowless(LANG="de_DE.UTF-8"))
    german.wait_for("^disconnected reason=.*: the server is full")
    german.wait_for("^hoprace: .*: the server is full")


def test_damaged_settings_are_named_and_kept(lab):
    (lab.folder / "profile").mkdir()
    damaged = "name = Pip\nwindow-width = 1\nwindow-hei"
    lab.file("profile/settings.ini", damaged)
    game = windowless_game(lab)
    game.wait_for("^screen name=title$")
    assert game.stop() == 0 and game.matches(r"^hoprace: .*settings\.ini:3: ")
    assert (lab.folder / "profile/settings.ini.kept-1").read_text() == damaged
    saved = (lab.folder / "profile/settings.ini").read_text().splitlines()
    assert "name = Pip" in saved and "window-width = 640" in saved
