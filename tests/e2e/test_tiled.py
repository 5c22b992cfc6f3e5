"""What Tiled maps convert to."""

import base64
import gzip
import json
import struct
import zlib

import pytest

from harness import ROOT, simulate
from tiled_maps import ENDS, Folder, layer, properties, run, tmj, tmx

FLOOR = layer("Ground", "0000 0000 1111")
JSON_ENDS = {
    "type": "objectgroup",
    "objects": [{"type": "Player", "x": 5, "y": 5}, {"class": "Exit", "x": 35}],
}


@pytest.fixture
def maps(tmp_path):
    return Folder(tmp_path)


def objects(*attributes, name="Objects"):
    return f'<objectgroup name="{name}">{"".join(f"<object {text}/>" for text in attributes)}</objectgroup>'


def zstd_stored(data):
    """A frame of one uncompressed block, which does not state its size."""
    return b"\x28\xb5\x2f\xfd\x00\x00" + (len(data) << 3 | 1).to_bytes(3, "little") + data


def test_every_encoding_gives_the_same_level(maps):
    tiles = [0, 0, 0, 0, 0, 0x80000001, 0x10000000, 0, 1, 0x70000002, 0, 3]
    raw = struct.pack("<12I", *tiles)
    packed = {
        name: base64.b64encode(pack(raw)).decode()
        for name, pack in {
            "": bytes,
            "zlib": zlib.compress,
            "gzip": gzip.compress,
            "zstd": zstd_stored,
        }.items()
    }
    xml_data = [
        f'<data encoding="csv">\r\n{", ".join(map(str, tiles))}\r\n</data>',
        "<data>" + "".join(f'<tile gid="{tile}"/>\n' if tile else "<tile/>" for tile in tiles) + "</data>",
        *(
            f'<data encoding="base64" compression="{name}">\n {text[:9]}\n {text[9:]}\n</data>'
            for name, text in packed.items()
        ),
    ]
    json_data = [
        {"data": tiles},
        {"data": list(struct.unpack("<12i", raw))},
        {"data": list(map(float, tiles))},
        *({"encoding": "base64", "compression": name, "data": text} for name, text in packed.items()),
    ]
    texts = [tmx(f'<layer name="Walls">{data}</layer>{ENDS}') for data in xml_data]
    texts += [tmj([{"type": "tilelayer", "name": "Walls", **data}, JSON_ENDS]) for data in json_data]
    assert [maps.grid(text) for text in texts] == ["...F .#.. ##.#"] * len(texts)
    assert maps.inspect(texts[0])["tile_layers"] == [{"name": "Walls", "non_empty": 4, "flipped": 2}]


def test_a_map_reads_however_it_was_saved(maps):
    text = tmx(FLOOR + ENDS)
    saved = [
        "\ufeff" + text.replace("\n", "\r\n"),
        "\n\n" + text,
        text.replace("UTF-8", "UTF-16").encode("utf-16"),
        text.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd"><!-- old --><map'),
        "\ufeff" + tmj([{"type": "tilelayer", "name": "ground", "data": [0] * 8 + [1] * 4}, JSON_ENDS]),
    ]
    assert [maps.grid(contents) for contents in saved] == ["...F .... ####"] * len(saved)


def test_what_holds_no_tiles_is_passed_over(maps):
    extras = (
        '<layer name="a"/><layer name="b"><data/></layer>'
        '<imagelayer><image><data>x</data></image></imagelayer>'
        '<properties><property name="c" type="class">' + properties(mode="climb") + "</property></properties>"
    )
    assert maps.grid(tmx(extras + FLOOR + ENDS)) == "...F .... ####"


def test_words_ignore_case_separators_numbers_and_plurals(maps):
    names = ["COLLISIONS", "One-Way_Platforms 2", "spikes01", "Gems", "re spawn", "collides", "Grounded", "s"]
    layers = "".join(
        layer(name, "0" * (8 + i) + "1" + "0" * (7 - i), 'visible="0"') for i, name in enumerate(names)
    )
    assert maps.grid(tmx(layers + ENDS, 8, 2)) == "...F.... #=^oC#.."


def test_a_tile_goes_by_its_class_then_a_property_then_its_layer(maps):
    tiles = (
        f'<tile id="0" class="Lava">{properties(solid="true")}</tile><tile id="1" type="Coin"/>'
        f'<tile id="2" type="Grass">{properties(collides="true", oneway="true")}</tile>'
        f'<tile id="3">{properties(collides="false")}</tile><tile id="4" type="Grass"/>'
    )
    tilesets = (
        f'<tileset firstgid="1">{tiles}</tileset><tileset firstgid="7"><tile id="0" type="gem"/></tileset>'
    )
    ground = layer("Coins", "0000 1234 5678", 'class="wall"')
    assert maps.grid(tmx(tilesets + ground + ENDS)) == "...F ^o=. ##o#"


def test_an_object_goes_by_its_class_then_its_name_then_its_layer(maps):
    things = objects(
        'class="gem" name="lava" x="5" y="15"',
        'type="Thing" name="Spike" x="15" y="15"',
        'type="Enemy" x="25" y="15"',
        'name="anything" x="35" y="15"',
        name="Checkpoints",
    )
    assert maps.grid(tmx(FLOOR + things + ENDS)) == "...F o^.C ####"


def test_boxes_mark_the_centres_that_they_cover_or_else_what_they_touch(maps):
    boxes = objects(
        'x="4" y="9" width="17" height="12"',
        'x="29" y="10" width="2" height="3"',
        'x="-1e-9" y="20" width="19.99999"',
        name="Platforms",
    )
    assert maps.grid(tmx(boxes + ENDS)) == "...F #### ##.."


def test_tile_objects_hang_from_their_alignment(maps):
    tilesets = (
        '<tileset firstgid="1" tilewidth="10" tileheight="10"><tile id="0" type="coin"/></tileset>'
        '<tileset firstgid="2" objectalignment="topright"><tile id="0" type="lava"/></tileset>'
    )
    things = objects('gid="2147483649" x="0" y="20"', 'gid="2" x="40" y="10" width="20" height="10"')
    assert maps.grid(tmx(tilesets + things + ENDS)) == "...F o.^^ ...."


def test_offsets_add_up_through_groups(maps):
    coins = objects('x="0" y="5"', name="coins").replace("<objectgroup", '<objectgroup offsetx="5"')
    walls = layer("walls", "1000 0000 0000", 'offsetx="11" offsety="9"')
    body = f'<group offsety="10"><group offsetx="10">{coins}{walls}</group></group>{ENDS}'
    assert maps.grid(tmx(body)) == "...F .o.. ..#."


def test_an_infinite_map_is_cropped_to_what_it_holds(maps):
    chunks = (
        '<chunk x="-4" y="0" width="4" height="2">0,0,0,0,0,0,1,1</chunk>'
        '<chunk x="0" y="1" width="1" height="2">1,1</chunk>'
        '<chunk x="900" y="900" width="1" height="1">0</chunk>'
    )
    text = tmx(
        f'<layer name="ground"><data encoding="csv">{chunks}</data></layer>{ENDS}', 1, 1, 'infinite="1"'
    )
    assert maps.convert(text)[0] == ["start 2.000 2.000", "grid", ".....F", "###...", "..#..."]
    assert maps.inspect(text)["used_bounds"] == {"x": -2, "y": 1, "width": 3, "height": 2}


def test_tilesets_and_templates_come_from_files_in_either_syntax(maps):
    maps.write("art/a.tsx", '<tileset tilewidth="10" tileheight="10"><tile id="1" type="spike"/></tileset>')
    maps.write(
        "art/b.json",
        json.dumps({"tiles": {"0": {"type": "oneway"}}, "tileproperties": {"1": {"wall": True}}}),
    )
    maps.write(
        "things/spike.tx",
        '<template><tileset firstgid="5" source="../art/a.tsx"/><object gid="6"/></template>',
    )
    maps.write(
        "things/coin.tj",
        json.dumps({"type": "template", "object": {"type": "coin", "width": 10, "height": 10}}),
    )
    things = objects(
        'template="things/spike.tx" x="0" y="20"',
        'template="things/coin.tj" x="10" y="10" width="20"',
        'template="things/coin.tj" type="respawn" x="30" y="10"',
    )
    text = tmx(
        r'<tileset firstgid="1" source="art\b.json"/>' + layer("Tiles", "0000 0000 1223") + things + ENDS
    )
    assert maps.grid(text) == "...F ^o.C =##."
    assert maps.inspect(text)["object_classes"] == {"respawn": 1}


def test_the_only_tile_layer_is_ground_if_nothing_else_is(maps):
    lines, warnings = maps.convert(tmx(layer("Art", "0001 0000 1111") + ENDS))
    assert lines[2:] == ["...F", "....", "####"] and "the only tile layer, 'Art'" in warnings
    lines, warnings = maps.convert(tmx(layer("Art", "0000 0000 1111") * 2 + ENDS))
    assert lines[2:] == ["...F", "....", "...."] and "nothing is solid" in warnings


def test_shapes_that_a_grid_cannot_hold_are_named(maps):
    shapes = (
        '<objectgroup name="walls"><object id="7"><polygon points="0,0 9,9 0,9"/></object>\n'
        '<object id="8" x="10" y="10" width="20" height="10" rotation="90"/></objectgroup>'
    )
    lines, warnings = maps.convert(tmx(shapes + ENDS))
    assert lines[2:] == ["...F", "#...", "#..."]
    assert (
        "map.tmx:3: object 7: a polygon is ignored" in warnings
        and "map.tmx:4: object 8: its rotation" in warnings
    )


def test_the_start_stands_on_the_ground(maps):
    finish = 'name="goal" x="35" y="5"'
    for start in ['x="15" y="20"', 'x="15" y="25"', 'x="10" y="0" width="10" height="20"']:
        assert (
            maps.convert(tmx(FLOOR + objects(f'name="spawn" {start}', finish)))[0][0] == "start 1.000 1.000"
        )
    buried = tmx(layer("solid", "0000 1111 1111") + objects('id="4" name="spawn" x="15" y="25"', finish))
    assert "object 4: the start, at tile 1, 2, is inside solid ground" in maps.refusal(buried)


def test_a_point_on_a_corner_takes_the_cell_below_unless_that_is_floor(maps):
    coins = objects('x="10" y="0"', 'x="20" y="10"', 'x="30" y="20"', name="coins")
    assert maps.grid(tmx(layer("Art", "0000 0000 1111") + coins + ENDS)) == ".o.F ..oo ####"


def test_a_named_start_beats_others_in_its_layer(maps):
    spawns = objects(
        'x="5" y="5"', 'class="Player" x="25" y="15"', 'class="Door" x="35" y="5"', name="SpawnPoints"
    )
    lines, warnings = maps.convert(tmx(FLOOR + spawns))
    assert lines[0] == "start 2.000 1.000" and "of 2 starts" in warnings


def test_a_climb_map_is_made_of_its_objects(maps):
    things = (
        '<object x="10" y="170" width="20" height="5"/>'
        f'<object x="50" y="140">{properties(Moving="true")}</object>'
        f'<object type="Moving Platform" x="50" y="110">{properties(crumbles=2)}</object>'
        '<object type="spring" x="20" y="168.5"/><object name="Squirrel 1" x="70" y="90"/>'
        '<object type="coin" x="33.333" y="80"/><object type="castle" x="40" y="10" width="20" height="20"/>'
    )
    body = f'{properties(Mode="Climb")}<objectgroup name="Platforms">{things}</objectgroup>'
    assert maps.convert(tmx(body, 10, 20)) == (
        [
            "platform 2.000 2.750 static",
            "platform 5.000 6.000 moving",
            "platform 5.000 9.000 moving crumbles 2",
            "spring 2.000 3.150",
            "squirrel 7.000 11.000",
            "coin 3.333 12.000",
            "castle 5.000 18.000",
        ],
        "",
    )
    assert maps.convert(tmx(body, 20, 20))[0][-1] == "castle 2.500 9.000"
    assert "limit of 15" in maps.refusal(tmx(body.replace('value="2"', 'value="256"'), 10, 20))
    assert "a second castle" in maps.refusal(tmx(body.replace('"coin"', '"goal"'), 10, 20))
    assert "no finish; add an object whose class is castle" in maps.refusal(
        tmx(body.replace("castle", "x"), 10, 20)
    )


def test_an_unplayable_map_is_refused_with_the_remedy_but_can_be_inspected(maps):
    cases = {
        FLOOR + objects('name="exit"'): "has no start; add an object whose class or name is start, spawn,",
        FLOOR + objects('name="start"'): "has no finish; add an object whose class or name is finish, goal,",
        '<tileset firstgid="1" source="gone.tsx"/>' + FLOOR + ENDS: "gone.tsx: no such file",
        FLOOR + objects('template="gone.tx"') + ENDS: "gone.tx: no such file",
        properties(mode="clmib") + FLOOR + ENDS: "'mode' is 'clmib'; make it climb or run",
    }
    for body, expected in cases.items():
        assert expected in maps.refusal(tmx(body))
        facts = maps.inspect(tmx(body))
        assert (
            not facts["raceable"]
            and expected in facts["problem"]
            and facts["tile_layers"][0]["non_empty"] == 4
        )


def test_a_damaged_map_names_its_line(maps):
    def with_data(attributes, text):
        return tmx(f'<layer name="a"><data {attributes}>{text}</data></layer>')

    cases = {
        tmx(FLOOR).replace(
            "orthogonal", "staggered"
        ): "map.tmx:2: the orientation is staggered, not orthogonal; set",
        tmx("<layer>"): "map.tmx:4: not valid XML: mismatched tag",
        tmx(objects('x="1,5"')): "map.tmx:3: 'x' must be a number",
        tmx(FLOOR).replace('tilewidth="10"', 'tilewidth="0"'): "map.tmx:2: 'tilewidth' is outside the limits",
        with_data(
            'encoding="csv"', "1,2"
        ): "map.tmx:3: the layer 'a' holds 2 tiles where its size calls for 12",
        with_data('encoding="csv"', "1,,2"): "has '' as tile 2",
        with_data('encoding="base64"', "#"): "is not valid base64",
        with_data('encoding="base64" compression="zlib"', "AAAA"): "is damaged",
        with_data('encoding="base64" compression="lzma"', ""): "unknown compression 'lzma'",
        "<tileset/>": "this is a 'tileset' file, where a Tiled map is needed",
        '{"layers": [{"data": [\n1,\n2]}],\n}': "map.tmx:4: not valid JSON",
        "{}": "the map has no 'width'",
    }
    for text, expected in cases.items():
        assert expected in maps.refusal(text)


def test_the_example_map_is_accepted_wherever_a_level_is(maps):
    example = ROOT / "client/assets/levels/tiled/meadow.tmx"
    converted = run("level", "convert", example)
    assert (converted.returncode, converted.stderr) == (0, "")
    level, inputs = maps.write("meadow.level", converted.stdout), maps.write(
        "route", run("level", "solve", example).stdout
    )
    trace = run("sim", example, inputs).stdout
    assert trace.endswith(",finished\n") and trace == run("sim", level, inputs).stdout


def test_a_server_races_on_a_map(maps, lab):
    path = maps.write("short.tmx", tmx(layer("Ground", "0000 1111 1111") + ENDS))
    inputs = maps.write("right", "300 10 0")
    (result,) = lab.bots(lab.server("--level", path), "--inputs", inputs).results()
    assert result["finish_tick"] and result["finish_tick"] == simulate(path, inputs)["finish_tick"]
