"""Files past the limits are refused by the limit's name, in bounded memory."""

import base64
import os
import subprocess
import zlib

import pytest

from harness import BIN
from tiled_maps import ENDS, Folder, layer, tmj, tmx

MIB = 1 << 20
MEMORY_MAX_KIB = 400 << 10  # With ASan, which also holds on to what is freed.


def packed_layer(size, more=""):
    data = base64.b64encode(zlib.compress(b"\1\0\0\0" * (size // 4))).decode()
    return f'<layer name="ground" {more}><data encoding="base64" compression="zlib">{data}</data></layer>'


def far_chunks():
    chunks = "".join(
        f'<chunk x="{at}" y="{at}" width="1" height="1">1</chunk>' for at in (-(2**31) + 1, 2**31 - 1)
    )
    return tmx(f'<layer><data encoding="csv">{chunks}</data></layer>', more='infinite="1"')


def entities():
    levels = "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 10}">' for i in range(12))
    return f'<!DOCTYPE map [<!ENTITY e0 "hop">{levels}]><map>&e12;</map>'


OVERSIZED = {
    "file": (lambda: tmx(" " * 16 * MIB), "limit of 16 MiB"),
    "declared size": (lambda: tmx(layer("a", "1"), 2**31 - 1, 2**31 - 1), "limit of 16 MiB"),
    "bomb": (lambda: tmx(packed_layer(32 * MIB)), "limit of 16 MiB"),
    "layers together": (lambda: tmx(packed_layer(4 * MIB) * 5, 4096, 256), "limit of 16 MiB"),
    "wide": (lambda: tmx(ENDS, 4097, 1), "limit of 4096 x 256"),
    "tall": (lambda: tmx(ENDS, 4, 257), "limit of 4096 x 256"),
    "far chunks": (far_chunks, "limit of 4096 x 256"),
    "coins": (
        lambda: tmx(
            "<objectgroup>" + "".join(f'<object name="coin" x="{10 * i + 25}" y="15"/>' for i in range(1025))
            + "</objectgroup>" + ENDS, 1030
        ),
        "limit of 1024 coins",
    ),
    "overlap": (
        lambda: tmx(
            '<objectgroup name="wall">' + '<object width="1e5" height="1e5"/>' * 5000 + "</objectgroup>",
            4096,
            256,
        ),
        "objects cover more than the limit",
    ),
    "XML nesting": (lambda: tmx("<group>" * 32 + "</group>" * 32), "limit of 32"),
    "JSON nesting": (lambda: '{"layers":' + "[" * MIB, "limit of 32"),
    "entities": (entities, "declares XML entities"),
    "XML elements": (lambda: tmx("<unknown/>" * MIB), "limit of 500000 values"),
    "XML attributes": (
        lambda: tmx("", more=" ".join(f'a{i}=""' for i in range(20000))),
        "limit of 10000 attributes",
    ),
    "JSON values": (lambda: '{"layers":[' + "{}," * 5 * MIB + "{}]}", "limit of 500000 values"),
    "templates": (
        lambda: tmx(
            "<objectgroup>" + "".join(f'<object template="{i}"/>' for i in range(1025)) + "</objectgroup>"
        ),
        "limit of 1024 tilesets and templates",
    ),
    "level row": (lambda: "hoprace-level 1\nmode run\nstart 0 0\ngrid\n" + "." * 15 * MIB, "limit of 4096"),
}


@pytest.mark.parametrize("name", OVERSIZED)
def test_refused_in_bounded_memory(tmp_path, name):
    make, expected = OVERSIZED[name]
    path = Folder(tmp_path).write("map", make())
    command = [BIN / "hoprace-cli", "level", "convert", path]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        message = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert os.waitstatus_to_exitcode(status) == 1
    assert expected in message and message.count("\n") == 1
    assert usage.ru_maxrss < MEMORY_MAX_KIB


def test_maps_at_the_limits_are_read(tmp_path):
    maps = Folder(tmp_path)
    assert maps.grid(tmx("<group>" * 29 + ENDS + "</group>" * 29)) == "...F .... ...."
    ends = {"type": "objectgroup", "offsety": 5, "objects": [{"name": "start"}, {"name": "end", "x": 40955}]}
    ground = {"type": "tilelayer", "name": "ground", "data": [0] * 4096 * 255 + [1] * 4096}
    level = maps.inspect(tmj([ground, ends], width=4096, height=256))["level"]
    assert (level["columns"], level["rows"], level["blocks"]) == (4096, 256, 4096)


def test_a_map_cannot_make_its_reader_wait_on_a_pipe(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "pipe: not an ordinary file" in Folder(tmp_path).refusal(tmx('<tileset source="pipe"/>' + ENDS))
