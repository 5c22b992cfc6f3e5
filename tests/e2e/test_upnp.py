"""--upnp against a mock router. Both ends are in network namespaces that lead nowhere else."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from harness import BIN
from hosting import eventually

ROUTER_IP, HOST_IP, PUBLIC_IP = "192.168.77.1", "192.168.77.2", "203.0.113.9"


class Home:
    def __init__(self, lab):
        self.lab = lab
        self.router_space, self.host_space = (f"hoprace-{role}-{os.getpid()}" for role in ("router", "host"))

    def ip(self, line):
        subprocess.run(["ip", *line.split()], check=True)

    def connect(self):
        self.ip(f"netns add {self.host_space}")
        self.ip(f"-n {self.router_space} link add lan type veth peer name lan netns {self.host_space}")
        for space, address in ((self.router_space, ROUTER_IP), (self.host_space, HOST_IP)):
            self.ip(f"-n {space} address add {address}/24 dev lan")
            self.ip(f"-n {space} link set lan up")
        self.ip(f"-n {self.host_space} route add default via {ROUTER_IP}")
        eventually(lambda: b"state UP" in subprocess.check_output(["ip", "-n", self.host_space, "link"]))

    def router(self, behaviour, outside=PUBLIC_IP):
        router = self.lab.start("/usr/bin/env", "ip", "netns", "exec", self.router_space, sys.executable,
                                Path(__file__).with_name("mock_router.py"), ROUTER_IP, outside, behaviour)
        router.wait_for("Ready")
        return router

    def server(self, *flags):
        return self.lab.listener("/usr/bin/env", "ip", "netns", "exec", self.host_space,
                                 BIN / "hoprace-server", "--upnp", "--data", self.lab.folder / "data",
                                 *flags)


@pytest.fixture
def home(lab):
    home = Home(lab)
    if subprocess.run(["env", "ip", "netns", "add", home.router_space], capture_output=True).returncode != 0:
        pytest.skip("making a network namespace needs root and iproute2")
    try:
        home.connect()
        yield home
    finally:
        for space in (home.router_space, home.host_space):
            subprocess.run(["ip", "netns", "delete", space])


@pytest.mark.parametrize("behaviour, lease", [("willing", "3600"), ("permanent_only", "0")])
def test_the_port_is_opened_and_closed_again(home, behaviour, lease):
    router = home.router(behaviour)
    server = home.server()
    server.wait_for(f"upnp_opened address={PUBLIC_IP}:7460")
    assert server.stop() == 0 and server.matches("upnp_closed")
    router.wait_for("DeletePortMapping")
    _, opened, closed = router.json_lines()
    port = {"NewExternalPort": "7460", "NewProtocol": "UDP"}
    assert opened.items() >= (port | {"NewInternalClient": HOST_IP, "NewLeaseDuration": lease}).items()
    assert closed.items() >= port.items()


def test_the_web_port_is_opened_too_and_the_link_has_the_lan_address(home):
    router = home.router("willing")
    server = home.server("--web", "[::]:8080")
    server.wait_for(f"web_ready url=http://{HOST_IP}:8080/")
    server.wait_for(f"upnp_web_opened url=http://{PUBLIC_IP}:8080/")
    server.wait_for(f"upnp_opened address={PUBLIC_IP}:7460")
    guest = home.lab.start("/usr/bin/env", "ip", "netns", "exec", home.router_space,
                           BIN / "hoprace-cli", "bot", f"http://{HOST_IP}:8080/")
    server.wait_for(f"player_joined .*from={ROUTER_IP}")
    guest.stop()
    assert server.stop() == 0
    router.wait_for("DeletePortMapping", 2)
    asked = {(it["action"], it["NewProtocol"], it["NewExternalPort"]) for it in router.json_lines()[1:]}
    assert asked == {(action, *port) for action in ("AddPortMapping", "DeletePortMapping")
                     for port in (("UDP", "7460"), ("TCP", "8080"))}


@pytest.mark.parametrize("behaviour, outside, advice", [
    (None, None, "no router answered; turn on UPnP.* forward UDP port 7460.* VPN"),
    ("forbidden", PUBLIC_IP, f"the router refused .* forward UDP port 7460 to {HOST_IP}"),
    ("taken", PUBLIC_IP, "already forwards UDP port 7460 elsewhere; host on another port"),
    ("willing", "100.64.3.2", "100.64.3.2, is behind another router or shared by your provider.* VPN"),
])
def test_a_failure_comes_with_advice(home, behaviour, outside, advice):
    if behaviour:
        home.router(behaviour, outside)
    server = home.server()
    server.wait_for(f"upnp_failed .*{advice}")
    assert server.stop() == 0 and not server.matches("upnp_opened")


def test_a_silent_router_does_not_hold_up_a_stop(home):
    router = home.router("silent")
    server = home.server()
    router.wait_for("Describe")
    began = time.monotonic()
    assert server.stop() == 0 and time.monotonic() - began < 2.5
