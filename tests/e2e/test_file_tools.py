"""level inspect, atlas inspect and sim's errors, on our own files and on other projects'."""

import json

import pytest

from harness import ROOT
from tiled_maps import Folder, run

SAMPLES = ROOT.parent / "shared/formats"
needs_samples = pytest.mark.skipif(not SAMPLES.is_dir(), reason=f"other projects' files are not at {SAMPLES}")
COURSE = "hoprace-level 1\nmode run\nstart 0 1\ngrid\n.ooC\n#=^#\n"


def expected(kind):
    return json.loads((SAMPLES / "expected.json").read_text())[kind].items()


@needs_samples
def test_other_projects_maps_read_as_expected():
    for path, facts in expected("maps"):
        done = run("level", "inspect", SAMPLES / path, "--json")
        assert done.returncode == ("refuse" in facts), done.stderr
        assert facts.items() <= json.loads(done.stdout).items(), path


@needs_samples
def test_other_projects_atlases_read_as_expected():
    for path, facts in expected("atlases"):
        found = json.loads(run("atlas", "inspect", SAMPLES / path, "--json").stdout)
        assert len(found["regions"]) == facts["region_count"]
        found["regions"] = [found["regions"][region["position"]] for region in facts["regions"]]
        assert found == facts, path


@needs_samples
def test_another_projects_level_converts_cell_for_cell():
    done = run("level", "convert", SAMPLES / "maps/flame_simple_platformer/Level1.tmx")
    assert done.stdout.splitlines()[2:] == [
        "start 1.000 2.000",
        "grid",
        *["." * 20] * 4,
        "...........o......FF",
        "..............o.o.FF",
        "..............######",
        "......o..o....######",
        "......####....######",
        "......####....######",
        "#" * 20,
        "#" * 20,
    ]


def test_inspect_counts_what_a_course_holds(tmp_path):
    path = Folder(tmp_path).write("a.level", COURSE)
    facts = json.loads(run("level", "inspect", path, "--json").stdout)
    assert len(facts["level"].pop("hash")) == 32 and "no finish" in facts.pop("problem")
    assert facts == {
        "format": "text",
        "mode": "run",
        "raceable": False,
        "level": {
            "start": [0, 1],
            "columns": 4,
            "rows": 2,
            "blocks": 2,
            "one_ways": 1,
            "spikes": 1,
            "coins": 2,
            "checkpoints": 1,
            "finishes": 0,
            "springs": 0,
            "boost_strips": 0,
            "version": 1,
            "theme": "meadow",
        },
    }


def test_inspect_describes_a_tower_to_people(tmp_path):
    text = "hoprace-level 1\nmode climb\nplatform 1 2 moving crumbles 3\nplatform 1 5 static\ncastle 4.25 9\n"
    lines = run("level", "inspect", Folder(tmp_path).write("a.level", text)).stdout.splitlines()
    assert lines[:2] + lines[3:] == ["format: text", "mode: climb", "raceable: yes", "problem: none",
                                     "solvable: yes", "route_problem: none"]
    assert lines[2].endswith(
        "castle 4.25 9, platforms 2, moving 1, crumbling 1, springs 0, squirrels 0, coins 0, "
        "blinking 0, version 1, theme meadow"
    )


def test_names_from_a_file_stay_text(tmp_path):
    path = Folder(tmp_path).write("a.atlas", b"caf\xe9.png\n\x1b[2J%n\nbounds:1,2,3,4\n")
    facts = json.loads(run("atlas", "inspect", path, "--json").stdout)
    assert (
        facts["pages"] == [{"image": "caf?.png", "size": None}] and facts["regions"][0]["name"] == "\x1b[2J%n"
    )
    assert "name ?[2J%n, index -1" in run("atlas", "inspect", path).stdout


def test_sim_names_the_cause_on_one_line(tmp_path):
    files = Folder(tmp_path)
    level, inputs = files.write("a.level", COURSE), files.write("a.inputs", "1 0 0\n")
    cases = [
        ([level], 2, "sim needs LEVEL INPUTS"),
        (["--rule", "race", level, inputs], 2, "unknown flag --rule; did you mean --rules?"),
        (["--rules", "easy", level, inputs], 2, "'easy' is not one of race|classic"),
        ([tmp_path / "gone", inputs], 1, "gone: no such file"),
        ([tmp_path, inputs], 1, "a folder, not a file"),
        ([inputs, level], 1, "a.inputs:1: not a Hoprace level"),
        ([files.write("b.level", COURSE + "#\n"), inputs], 1, "b.level:7: this row has 1 cells"),
        ([level, files.write("b.inputs", "1 0 0\r\n5 20 0\r\n")], 1, "b.inputs:2: ACCEL is '20'"),
        ([level, files.write("c.inputs", "1 0 0".encode("utf-16"))], 1, "c.inputs:1: the file is UTF-16"),
    ]
    for arguments, exit_code, cause in cases:
        done = run("sim", *arguments)
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (exit_code, "", 1)
        assert cause in done.stderr
