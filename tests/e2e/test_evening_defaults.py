"""A dedicated server's settings for an evening, with a bot of release 1 in the room."""

import pytest

from harness import QUICK_CLIMB, corridor, run
from release_1 import release_1

FLAGS = ["--bind", "127.0.0.1", "--port", 0]


@pytest.mark.parametrize("playlist", ["dash,hop", ' "Dash" ,  HOP, '])
def test_release_1_races_a_playlist_of_time_attacks_in_teams(lab, playlist):
    (lab.folder / "levels").mkdir()
    lab.file("levels/hop.level", QUICK_CLIMB)
    lab.file("levels/dash.level", corridor(4))
    server = lab.server("--levels", lab.folder / "levels", "--playlist", playlist, "--teams", 2,
                        "--time-attack", 5)
    races = 2 if playlist.islower() else 1
    bot = lab.start(release_1("hoprace-cli"), "bot", server.address, "--json", "--races", races)
    assert [result["place"] for result in bot.results() if result["finish_tick"]] == [1] * races
    assert [line[1] for line in server.matches(r"race_started .*level=(\w+)")] == ["dash", "hop"][:races]


@pytest.mark.parametrize("flags, cause", [
    (["--playlist", "climb, nowhere"], "nowhere"),
    (["--playlist", "run," * 9], "limit of 8"),
    (["--playlist", "run", "--vote"], "set only one"),
    (["--teams", 1], "one team"),
    (["--time-attack", 2, "--rules", "party"], "party rules"),
])
def test_an_evening_that_cannot_be_run_is_refused_with_the_cause(lab, flags, cause):
    done = run("hoprace-server", *FLAGS, "--data", lab.folder / "data", *flags)
    assert done.returncode == 2 and cause in done.stderr, done.stderr
