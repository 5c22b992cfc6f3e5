"""Imports run one way, and the game's logic stays clear of the outside world."""

import re

import pytest

from harness import ROOT

OUTSIDE = r"<(SDL|enet/|uv\.h|sqlite3|sys/|unistd)|\"shared/os/"


def includes(folder):
    for path in (ROOT / folder).rglob("*.[ch]"):
        for name in re.findall(r'^#include ([<"].*)', path.read_text(), re.MULTILINE):
            yield str(path.relative_to(ROOT)), name


@pytest.mark.parametrize("folder, forbidden", [
    ("shared", r'"(protocol|server|client|tests)/|<(SDL|enet/)'),
    ("protocol", r'"(server|client|tests)/|<SDL'),
    ("server", r'"(client|tests)/|<SDL'),
    ("client", r'"tests/'),
    *((f"client/{name}", r'"server/') for name in (
        "cli", "controls", "draw", "net", "profile", "screens", "session", "sound", "ui", "view")),
    ("client/play", r'<(SDL|enet/|uv\.h|sqlite3)|"server/|"client/(draw|screens|sound|ui|view)/'),
    ("client/editor", OUTSIDE + r'|"(server/|protocol/|client/(?!editor/))'),
    ("client/draw", r'"(client/(?!draw/)|protocol/|shared/(level|race|world)/)'),
    *((f"client/{name}", r'"client/(?!cli|net|session)|<SDL') for name in ("cli", "net", "session")),
    *((f"shared/{name}", OUTSIDE) for name in ("base", "level", "pilot", "race", "world")),
    ("server/hub", OUTSIDE + r'|"server/(?!hub/)'),
    ("client/session", OUTSIDE + r'|"client/(net|cli)/'),
])
def test_a_folder_includes_only_what_it_may(folder, forbidden):
    found = list(includes(folder))
    assert found
    assert [(path, name) for path, name in found if re.match(forbidden, name)] == []
