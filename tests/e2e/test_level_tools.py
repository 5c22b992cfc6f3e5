"""level generate, level solve and level preview, as a level maker uses them."""

import xml.etree.ElementTree as ElementTree

import pytest

from harness import ROOT, cli, run, simulate

WALLED_IN = "hoprace-level 1\nmode run\nstart 0 1\ngrid\n###\n.#F\n###\n"
PLAYGROUND = ROOT / "client/assets/levels/playground.level"


def write(path, text):
    path.write_text(text)
    return path


def route_of(picture):
    return ElementTree.fromstring(picture).find(".//*[@id='route']")


@pytest.mark.parametrize("mode", ["climb", "run"])
def test_a_generated_level_is_solved_confirmed_and_drawn(tmp_path, mode):
    text = cli("level", "generate", "--mode", mode, "--seed", 42)
    assert text == cli("level", "generate", "--mode", mode, "--seed", 42, "--length", "normal")
    assert text != cli("level", "generate", "--mode", mode, "--seed", 43)
    level = write(tmp_path / "a.level", text)
    inputs = write(tmp_path / "a.inputs", cli("level", "solve", level))

    ticks = sum(int(line.split()[0]) for line in inputs.read_text().splitlines())
    assert simulate(level, inputs)["finish_tick"] == ticks
    assert "dead" not in cli("sim", level, inputs)
    assert route_of(cli("level", "preview", level)).get("d").count("L") > ticks // 3


def test_a_level_with_no_way_through_is_not_solved_but_still_drawn(tmp_path):
    for level, cause in [(write(tmp_path / "a.level", WALLED_IN), "found no way"), (PLAYGROUND, "no finish")]:
        solve, preview = (run("hoprace-cli", "level", tool, level) for tool in ("solve", "preview"))
        assert (solve.returncode, solve.stdout) == (1, "")
        assert preview.returncode == 0 and route_of(preview.stdout) is None
        for line in (solve.stderr, preview.stderr):
            assert str(level) in line and cause in line and line.count("\n") == 1


@pytest.mark.parametrize("tool", ["solve", "preview"])
def test_a_malformed_level_names_its_line(tmp_path, tool):
    level = write(tmp_path / "a.level", WALLED_IN.replace(".#F", ".#?"))
    done = run("hoprace-cli", "level", tool, level)
    assert (done.returncode, done.stdout) == (1, "")
    assert f"{level}:6: unknown cell" in done.stderr


@pytest.mark.parametrize("flags, cause", [
    ([], "--seed"), (["--seed", "-1"], "-1"), (["--seed", "1", "--mode", "swim"], "swim")])
def test_generate_refuses_wrong_usage(flags, cause):
    done = run("hoprace-cli", "level", "generate", *flags)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr and done.stderr.count("\n") == 1
