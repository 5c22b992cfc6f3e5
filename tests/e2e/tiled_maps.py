"""Writes small Tiled maps, with tiles of 10 pixels, and reads them with hoprace-cli."""

import json

import harness

# A start in the top left cell of a map four cells wide, and a finish in the top right.
ENDS = (
    '<objectgroup><object id="90" name="start" x="5" y="5"/>'
    '<object id="91" name="finish" x="35" y="5"/></objectgroup>'
)


def run(*arguments):
    return harness.run("hoprace-cli", *arguments)


def tmx(body, width=4, height=3, more=""):
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<map orientation="orthogonal" width="{width}" '
        f'height="{height}" tilewidth="10" tileheight="10" {more}>\n{body}\n</map>\n'
    )


def tmj(layers, **more):
    return json.dumps(
        {"type": "map", "width": 4, "height": 3, "tilewidth": 10, "tileheight": 10, "layers": layers, **more},
        indent=1,
    )


def layer(name, rows, more=""):
    """`rows` has a digit for each tile, and spaces between rows."""
    tiles = ",".join(rows.replace(" ", ""))
    return f'<layer name="{name}" {more}><data encoding="csv">{tiles}</data></layer>'


def properties(**values):
    entries = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{entries}</properties>"


class Folder:
    def __init__(self, path):
        self.path = path

    def write(self, name, contents):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return path

    def convert(self, contents):
        """The lines of the level after its mode, and the warnings."""
        done = run("level", "convert", self.write("map.tmx", contents))
        assert done.returncode == 0, done.stderr
        return done.stdout.splitlines()[2:], done.stderr

    def grid(self, contents):
        return " ".join(self.convert(contents)[0][2:])

    def refusal(self, contents):
        done = run("level", "convert", self.write("map.tmx", contents))
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.stderr
        return done.stderr

    def inspect(self, contents):
        done = run("level", "inspect", "--json", self.write("map.tmx", contents))
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)
