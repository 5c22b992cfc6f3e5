"""What moves a thing in Tiled, or changes its meaning, is honoured or gets a warning."""

import json

import pytest

from harness import ROOT
from test_tiled import FLOOR, objects
from tiled_maps import ENDS, Folder, layer, properties, run, tmj, tmx

SAMPLES = ROOT / "tests/e2e/maps"


@pytest.fixture
def maps(tmp_path):
    return Folder(tmp_path)


def tileset(attributes, inside=""):
    return f'<tileset firstgid="2" name="set" {attributes}>{inside}</tileset>'


def test_the_sample_maps_hold_what_tiled_shows():
    for name, expected in json.loads((SAMPLES / "expected.json").read_text()).items():
        level = json.loads(run("level", "inspect", "--json", SAMPLES / name).stdout)["level"]
        assert {key: level[key] for key in expected} == expected, name


def test_a_particular_property_refines_a_wall_but_a_layers_name_does_not(maps):
    deadly = f'<object type="wall" x="5" y="15">{properties(hazard="true")}</object>'
    lava = f'<objectgroup name="Lava">{deadly}<object type="wall" x="15" y="15"/></objectgroup>'
    safe = layer("Walls", "0000 0010 0000").replace("<data", properties(hazard="false") + "<data")
    group = f'<group>{properties(hazard="true")}{safe}{layer("Walls", "0000 0001 0000")}</group>'
    assert maps.grid(tmx(FLOOR + lava + group + ENDS)) == "...F ^##^ ####"


def test_a_large_coin_or_checkpoint_is_one(maps):
    things = objects('type="coin" width="30" height="30"', 'type="checkpoint" x="20" width="20" height="30"')
    assert maps.grid(tmx(things + ENDS)) == "...F .o.. ..C."


@pytest.mark.parametrize(
    "tiles, grid",
    [
        (tileset('tilewidth="30" tileheight="20"'), "...F ###. ###."),
        (tileset('tilewidth="30" tileheight="20" tilerendersize="grid"'), "...F .... #..."),
        (tileset('tilewidth="10" tileheight="10"', '<tileoffset x="20" y="-10"/>'), "...F ..#. ...."),
        (tileset('tilewidth="40" tileheight="40"', '<tile id="0"><image width="20" height="10"/></tile>'),
         "...F .... ##.."),
        (tileset('tilewidth="5" tileheight="5"'), "...F .... #..."),
    ],
)
def test_a_tile_marks_the_cells_that_it_is_drawn_on(maps, tiles, grid):
    assert maps.grid(tmx(tiles + layer("Walls", "0000 0000 2000") + ENDS)) == grid


def test_a_turned_tile_swaps_its_sides_in_json_too(maps):
    walls = {"type": "tilelayer", "name": "walls", "data": [0] * 9 + [0x20000001, 0, 0]}
    ends = {"type": "objectgroup", "objects": [{"name": "start"}, {"name": "exit", "x": 35}]}
    tiles = {"firstgid": 1, "tileoffset": {"x": 10},
             "tiles": [{"id": 0, "imagewidth": 20, "imageheight": 10}]}
    assert maps.grid(tmj([walls, ends], tilesets=[tiles])) == "...F ..#. ..#."


def test_a_tile_object_takes_its_tilesets_offset(maps):
    tiles = tileset('tilewidth="10" tileheight="10"', '<tileoffset x="10"/><tile id="0" type="lava"/>')
    assert maps.grid(tmx(tiles + FLOOR + objects('gid="2" y="20"') + ENDS)) == "...F .^.. ####"


def test_an_infinite_tower_is_scaled_by_what_it_holds(maps):
    things = objects('type="platform" x="-195" y="-15"', 'type="castle" x="-5" y="-95"')
    for size in [(30, 20), (3, 500)]:
        lines, _ = maps.convert(tmx(properties(mode="climb") + things, *size, 'infinite="1"'))
        assert lines == ["platform 0.250 0.250 static", "castle 9.750 4.250"]


@pytest.mark.parametrize(
    "body, warning",
    [
        (f'<group parallaxx="0.5">{FLOOR}</group>', "'Ground' has a parallax factor"),
        (tileset("", '<tile id="0"><objectgroup/></tile>') + layer("Walls", "0000 0002 0000"),
         "collision shapes"),
        (layer("Spikes", "0000 0000 0001").replace(",1<", f",{0x40000001}<"), "always face up"),
        ('<imagelayer name="Lava"/>', "'Lava' is an image layer"),
        (tileset("", properties(hazard="true")), "'set' is a tileset"),
        ('<objectgroup name="Lava"><object y="10" width="40" height="40"><ellipse/></object></objectgroup>',
         "round shape"),
    ],
)
def test_what_a_level_cannot_hold_gets_a_warning(maps, body, warning):
    assert warning in maps.convert(tmx(FLOOR + body + ENDS))[1]


def test_inspect_says_whether_there_is_a_route(maps):
    assert maps.inspect(tmx(layer("Ground", "0000 1111 1111") + ENDS))["solvable"]
    ends = objects('name="start" x="5" y="5"', 'name="exit" x="25" y="25"')
    walled_in = maps.inspect(tmx(layer("Ground", "0000 1111 1101 1111") + ends, 4, 4))
    assert walled_in["raceable"] and not walled_in["solvable"]
    assert "found no way" in walled_in["route_problem"]


def test_format_2_brings_its_pieces_only_to_a_map_that_asks(maps):
    boosts = layer("Boost", "0000 0011 0000").replace("1,1,", f"1,{0x80000001},")
    body = FLOOR + layer("Springs", "0000 0100 0000") + boosts + ENDS
    assert maps.grid(tmx(body)) == "...F .... ####"
    lines, warnings = maps.convert(tmx(properties(format=2, title="A // b", theme="Moon") + body))
    assert lines[0] == 'title "A // b"' and lines[-2] == ".S><" and "'Moon' is no theme" in warnings
    blinks = properties(blinks=3)
    tower = f'<objectgroup><object type="platform" x="20" y="20">{blinks}</object></objectgroup>'
    lines, _ = maps.convert(tmx(properties(mode="climb", format=2) + tower + objects('type="castle"')))
    assert lines[0] == "platform 5.000 2.500 static blinks 3"
