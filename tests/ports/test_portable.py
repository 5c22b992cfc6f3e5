"""The static server and CLI, on a system that has nothing else: in a chroot, or under qemu-user."""

import json
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from harness import PATIENCE, cli, corridor, simulate


class BareSystem:
    """A root folder with only the download and the files that name lookup reads, on a network of its own."""

    def __init__(self, lab, tarball, processor):
        self.root = lab.folder / "root"
        self.native = processor == platform.machine()
        self.processor = processor
        for folder in ("etc", "proc", "dev"):
            (self.root / folder).mkdir(parents=True)
        subprocess.run(["tar", "-xf", tarball, "--strip-components=1", "-C", self.root], check=True)
        (self.root / "etc/hosts").write_text("127.0.0.1 listed.test\n")
        (self.root / "etc/resolv.conf").write_text("nameserver 127.0.0.1\n")
        # As on a desktop: modules that a static program must not load, and a rule that stops at them.
        (self.root / "etc/nsswitch.conf").write_text("hosts: resolve [UNAVAIL=return] files dns\n")
        name_server = lab.start(
            shutil.which("unshare"), "--map-root-user", "--net", "--mount", "sh", "-ec",
            'ip link set lo up; mount --rbind /proc "$0/proc"; exec "$@"', self.root,
            sys.executable, Path(__file__).with_name("name_server.py"))
        name_server.wait_for("ready")
        self.enter = [shutil.which("nsenter"), "--target", name_server.popen.pid, "--user", "--net",
                      "--mount", "--preserve-credentials"]

    def path(self, name):
        return f"/{name}" if self.native else self.root / name

    def command(self, program, *arguments):
        inside = ["chroot", self.root] if self.native else [f"qemu-{self.processor}", "-L", self.root]
        return list(map(str, [*self.enter, *inside, self.path(f"bin/{program}"), *arguments]))

    def output(self, command):
        done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def cli(self, *arguments):
        return self.output(self.command("hoprace-cli", *arguments))

    def fetch(self, url):
        script = ("import sys, urllib.request as r;"
                  "print(r.build_opener(r.ProxyHandler({})).open(sys.argv[1]).read())")
        return self.output([*map(str, self.enter), sys.executable, "-c", script, url])


@pytest.mark.parametrize("processor", ["x86_64", "aarch64"])
def test_the_download_alone_runs_a_race(lab, package, processor):
    system = BareSystem(lab, package(f"-linux-{processor}.tar.gz"), processor)
    level = lab.file("root/short.level", corridor(8))
    inputs = lab.file("root/short.inputs", cli("level", "solve", level))
    server = lab.listener(*system.command(
        "hoprace-server", "--bind", "127.0.0.1", "--data", system.path("data"), "--level",
        system.path(level.name), "--http", "127.0.0.1:8080", "--web", "127.0.0.1:8081"))

    for name in ("listed.test", "races.example.test"):
        assert json.loads(system.cli("status", name, "--json"))["name"] == "Hoprace server"
    for address in ("races.example.test", "http://races.example.test:8081/"):
        flags = ["--races", 1, "--json", "--inputs", system.path(inputs.name)]
        result = json.loads(system.cli("bot", address, *flags))
        assert result["save"] == "saved"
        assert result["finish_tick"] == simulate(level, inputs)["finish_tick"] > 0
    assert "Hoprace server" in system.fetch("http://127.0.0.1:8080/")
    assert "<canvas" in system.fetch("http://127.0.0.1:8081/")
    reloaded = system.cli("admin", "--data", system.path("data"), "reload")
    assert int(re.search(r"levels \((\d+)\)", reloaded)[1]) > 1, "the shipped levels were not found"
    assert server.stop() == 0
