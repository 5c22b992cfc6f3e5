"""WebSocket players among containers, directly and through the Compose file's Caddy."""
import json
import re
import ssl
import urllib.request

from firewall import Firewall
from harness import BIN, QUICK_CLIMB, ROOT, environment
from hosting import eventually
from lab import LABEL, PLAYER_IMAGE, docker, inspect, run


def test_a_websocket_player_races_where_udp_is_blocked(lab):
    server = lab.server("--level", lab.file("quick.level", QUICK_CLIMB), "--min-players", 2,
                        "--web", "[::]:7460")
    server.wait_for(f"web_ready url=http://{server.ip}:7460/")
    player = lab.toolbox("player")
    Firewall(lab, server).drop(player, protocol="udp")
    inputs = "--inputs", lab.file("idle.inputs", "600 0 0\n")
    by_udp = lab.bot("udp", *inputs)
    by_link = json.loads(
        player.exec("hoprace-cli", "bot", "http://server:7460/", "--races", 1, "--json", *inputs))
    assert by_link["finish_tick"] == by_udp.results()[0]["finish_tick"] > 0
    assert by_link["corrections"] == 0 and by_link["save"] == "saved"
    server.wait_for(f"player_joined .*from={player.ip}")


def test_compose_serves_https_and_sees_past_its_proxy(lab, compose, tmp_path):
    """Caddy is Debian's, and for the name localhost it is its own authority."""
    additions = lab.file("caddy.json", json.dumps(
        {"services": {"caddy": {"labels": [LABEL], "environment": ["XDG_DATA_HOME=/data"]}},
         "volumes": {"caddy-data": {"labels": [LABEL]}}}))
    compose.files += [ROOT / "docker/compose.https.yaml", additions]
    compose.settings |= {"DOMAIN": "localhost", "CADDY_IMAGE": PLAYER_IMAGE,
                         "PUBLISH_HTTP": "127.0.0.1:", "PUBLISH_HTTPS": "127.0.0.1:"}
    compose("up", "--detach")
    caddy, server = (compose("ps", "--quiet", name) for name in ("caddy", "server"))
    eventually(lambda: "certificate obtained" in run("docker", "logs", caddy).stderr)
    eventually(lambda: "server_ready" in docker("logs", server))
    docker("cp", f"{caddy}:/data/caddy/pki/authorities/local/root.crt", tmp_path)
    port = inspect(caddy)["NetworkSettings"]["Ports"]["443/tcp"][0]["HostPort"]
    result = run(BIN / "hoprace-cli", "bot", f"https://localhost:{port}/", "--races", 1, "--json",
                 env=environment(SSL_CERT_FILE=str(tmp_path / "root.crt")))
    assert json.loads(result.stdout)["save"] == "saved"
    trusting = urllib.request.HTTPSHandler(context=ssl.create_default_context(cafile=tmp_path / "root.crt"))
    browser = urllib.request.build_opener(urllib.request.ProxyHandler({}), trusting)
    game = re.search(r'data-wasm="(.*?)"', browser.open(f"https://localhost:{port}/").read().decode())[1]
    assert browser.open(f"https://localhost:{port}/{game}").read().startswith(b"\0asm")
    log = docker("logs", server)
    assert "link=https://localhost/" in log and "player_joined" in log and "from=10.74.60.100" not in log
