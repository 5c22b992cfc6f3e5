"""Imports run one way, and the game's logic stays clear of the outside world."""

import collections
import functools
import re

import pytest

from harness import ROOT

# A folder may include from those before it in its own list, and from the lists that it builds on. A folder
# that is not listed is part of its parent.
SHARED = [f"shared/{name}" for name in (
    "base", "language", "os", "level", "level/generate", "world", "pilot", "formats", "race")]
PROTOCOL = ["protocol", "protocol/link", "protocol/seal"]
SERVER = [*(f"server/{name}" for name in (
    "hub", "log", "config", "store", "listen", "services", "console", "web")), "server"]
CLIENT = [*(f"client/{name}" for name in (
    "draw", "editor", "session", "net", "cli", "platform", "controls", "sound", "profile", "play", "view",
    "ui", "screens")), "client"]
LAYERS = SHARED + PROTOCOL + SERVER + CLIENT
# The one door from the game to a hub of its own.
VENUE = re.compile(r"client/platform/(\w+/)?venue\.[ch]")

SOURCES = sorted(str(path.relative_to(ROOT)) for top in ("shared", "protocol", "server", "client")
                 for path in (ROOT / top).rglob("*.[ch]"))
LIBRARIES = r"SDL|enet/|uv\.h|sqlite3|microhttpd|sys/|unistd"


@functools.cache
def includes(source):
    return re.findall(r'^#include [<"](.*?)[>"]', (ROOT / source).read_text(), re.MULTILINE)


def all_includes(source):
    """Through the project's own headers."""
    found, waiting = set(), [source]
    while waiting:
        new = set(includes(waiting.pop())) - found
        found |= new
        waiting += new.intersection(SOURCES)
    return found


def layer_of(source):
    return max((layer for layer in LAYERS if source.startswith(layer + "/")), key=len)


def test_every_folder_has_a_place_in_the_order_and_in_the_docs():
    folders = {"/".join(source.split("/")[:-1][:2]) for source in SOURCES}
    assert folders <= set(LAYERS) and {layer_of(source) for source in SOURCES} == set(LAYERS)
    architecture = (ROOT / "docs/architecture.md").read_text()
    assert [layer for layer in LAYERS if f"`{layer}`" not in architecture] == []


@pytest.mark.parametrize("layer", LAYERS)
def test_a_folder_includes_only_from_those_before_it(layer):
    for source in (source for source in SOURCES if layer_of(source) == layer):
        allowed = set(LAYERS[:LAYERS.index(layer) + 1])
        if layer in CLIENT and not VENUE.fullmatch(source):
            allowed -= set(SERVER)
        own = [name for name in includes(source) if re.match(r"(shared|protocol|server|client|tests)/", name)]
        assert [name for name in own if name not in SOURCES or layer_of(name) not in allowed] == [], source


@pytest.mark.parametrize("folders, forbidden", [
    ("shared/base shared/level shared/pilot shared/race shared/world", LIBRARIES + "|shared/os/"),
    ("server/hub client/session client/editor", LIBRARIES + "|shared/os/"),
    ("client/play", LIBRARIES + "|client/(draw|sound)/"),
    ("client/editor", "protocol/|client/(?!editor/)"),
    ("client/draw", "protocol/|shared/(level|race|world)/"),
    ("shared", "SDL|enet/"),
    ("protocol server client/cli client/net", "SDL"),
])
def test_a_folder_does_not_reach_what_it_must_do_without(folders, forbidden):
    for folder in folders.split():
        sources = [source for source in SOURCES if source.startswith(folder + "/")]
        assert sources
        assert [(source, name) for source in sources for name in all_includes(source)
                if re.match(forbidden, name)] == []


def test_no_type_name_is_used_twice():
    homes = collections.defaultdict(set)
    for source in SOURCES:
        for name in re.findall(r"^(?:\}|typedef .*\}) (\w+);", (ROOT / source).read_text(), re.MULTILINE):
            homes[name].add(source)
    assert {name: sources for name, sources in homes.items() if len(sources) > 1} == {}
