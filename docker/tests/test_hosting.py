"""The server image and the Compose file, used as a host would use them."""
import json
import re
import tarfile
from pathlib import Path

import pytest

from firewall import Firewall
from harness import ROOT, cli, corridor
from hosting import eventually, query
from lab import SERVER_IMAGE, docker, inspect, run


def stored_races(container, copy):
    """The names in each saved race, oldest first. Every replay must verify."""
    docker("cp", f"{container}:/data", copy)
    races = query(copy, "SELECT replay, group_concat(name) FROM races JOIN results ON race = id"
                        " GROUP BY id ORDER BY id")
    for replay, _ in races:
        cli("replay", "verify", copy / "replays" / replay)
    return [set(names.split(",")) for _, names in races]


def test_compose_hosts_a_healthy_server_whose_records_outlive_its_container(compose, tmp_path):
    containers = []
    for name in ["before", "after"]:
        compose("up", "--detach")
        containers.append(compose("ps", "--quiet"))
        eventually(lambda: inspect(containers[-1])["State"]["Health"]["Status"] == "healthy")
        ports = inspect(containers[-1])["NetworkSettings"]["Ports"]
        assert [port for port in ports if ports[port]] == ["7460/udp"]
        address = "127.0.0.1:" + ports["7460/udp"][0]["HostPort"]

        assert json.loads(cli("status", address, "--json"))["name"] == "Composed"
        assert json.loads(cli("bot", address, "--name", name, "--races", 1, "--json"))["save"] == "saved"
        assert "Composed" in compose("exec", "-T", "server", "hoprace-cli", "admin", "status")
        compose("stop")
        races = stored_races(containers[-1], tmp_path / name)
        compose("down")
    assert containers[0] != containers[1]
    assert races == [{"before"}, {"after"}]


@pytest.mark.parametrize("signal", ["SIGTERM", "SIGINT"])
def test_a_stop_mid_race_tells_the_players_and_saves(lab, tmp_path, signal):
    server = lab.server("--level", lab.file("endless.level", corridor(1000)), "--min-players", 2,
                        options=["--stop-signal", signal])
    bots = [lab.bot(name, "--races", 0) for name in ["ann", "bob"]]
    for bot in bots:
        bot.wait_for("racing")
    game = lab.game("watcher")
    game.wait_for("^race_started")
    assert inspect(server.id)["Path"] == "hoprace-server"  # So it is process 1.

    docker("stop", "-t", 2, server.id)  # After two seconds the engine kills it, and the exit code is 137.
    assert server.wait() == 0
    server.wait_for("server_stopped")
    for client in [game, *bots]:
        client.wait_for("the server is shutting down")
    assert stored_races(server.id, tmp_path / "data") == [{"ann", "bob"}]


def test_the_image_is_small_unprivileged_and_free_of_sdl(lab, tmp_path):
    server = lab.server()
    assert re.search(r"^7460 .*hoprace-server", docker("top", server.id, "-o", "uid,pid,comm"), re.MULTILINE)
    assert inspect(SERVER_IMAGE)["Size"] < 30e6
    docker("export", "--output", tmp_path / "image.tar", server.id)
    with tarfile.open(tmp_path / "image.tar") as image:
        names = image.getnames()
    assert [name for name in names if name.endswith(".level")]
    assert not [name for name in names if re.search(r"SDL|libX|bin/sh$", name)]


def test_an_unwritable_data_folder_is_named_with_the_user(lab):
    server = lab.start("server", SERVER_IMAGE, options=["--mount", f"type=bind,src={lab.files},dst=/data"])
    assert server.wait() == 1
    assert len(server.lines) == 1 and "/data" in server.output and "7460" in server.output


def test_a_blocked_udp_port_is_explained_within_ten_seconds(lab):
    server = lab.server()
    player = lab.toolbox("player")
    Firewall(lab, server).drop(player)
    done = run("docker", "exec", player.id, "timeout", 10, "hoprace-cli", "bot", "server", check=False)
    assert done.returncode == 1
    assert all(word in done.stderr for word in ["server:7460", "UDP", "firewall"])


def test_every_example_publishes_the_game_port_as_udp():
    pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "docker/compose.yaml"]
    text = "".join(map(Path.read_text, pages))
    examples = [re.findall(r'(?:-p |--publish |- ")\S*:(7460[/a-z]*)', line) for line in text.splitlines()]
    published = {tuple(ports) for ports in examples if ports}
    assert published and published <= {("7460/udp",), ("7460/udp", "7460/tcp")}
