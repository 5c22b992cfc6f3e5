"""Containers on a private network that reaches nothing else, and ways to wait for what they print."""
import json
import os
import subprocess
import uuid

from harness import PATIENCE, Process

SERVER_IMAGE = "hoprace-test-server"  # docker/Dockerfile.
HOST_IMAGE = "hoprace-test-host"  # A clean system with the server's package.
PLAYER_IMAGE = "hoprace-test-player"  # Both packages, a display and network tools.
LABEL = "hoprace-test=" + os.environ.get("DOCKER_TEST_RUN", "by-hand")


def run(*command, check=True, **options):
    done = subprocess.run([str(word) for word in command], capture_output=True, encoding="utf-8",
                          timeout=PATIENCE, **options)
    assert done.returncode == 0 or not check, f"{command} failed:\n{done.stdout}{done.stderr}"
    return done


def docker(*arguments, **options):
    return run("docker", *arguments, **options).stdout.strip()


def inspect(container):
    return json.loads(docker("inspect", container))[0]


class Container(Process):
    """A started container, followed through its log."""

    def __init__(self, name, identifier):
        self.name, self.id = name, identifier
        docker("start", self.id)
        super().__init__(["docker", "logs", "--follow", self.id])

    def wait(self, timeout=PATIENCE):
        super().wait(timeout)
        return int(docker("wait", self.id))

    def exec(self, *command):
        return docker("exec", self.id, *command)

    @property
    def ip(self):
        (network,) = inspect(self.id)["NetworkSettings"]["Networks"].values()
        return network["IPAddress"]


class Lab:
    """One test's network, containers and volumes. Containers see the folder `files` under its own path."""

    def __init__(self, files):
        self.files = files
        self.files.mkdir()
        self.files.chmod(0o755)
        self.network = f"hoprace-test-{uuid.uuid4().hex[:12]}"
        self.containers, self._created, self._volumes = [], [], []
        docker("network", "create", "--internal", "--label", LABEL, self.network)

    def file(self, name, text):
        (self.files / name).write_text(text)
        (self.files / name).chmod(0o644)
        return self.files / name

    def volume(self):
        self._volumes.append(docker("volume", "create", "--label", LABEL))
        return self._volumes[-1]

    def start(self, name, image, *command, options=(), beside=None):
        """The others reach it by `name`. With `beside`, it shares that container's address and faults."""
        network = [f"container:{beside.id}"] if beside else [self.network, "--network-alias", name]
        self._created.append(docker("create", "--pull", "never", "--label", LABEL, "--network", *network,
                                    "--volume", f"{self.files}:{self.files}:ro", *options, image, *command))
        self.containers.append(Container(name, self._created[-1]))
        return self.containers[-1]

    def server(self, *flags, name="server", options=()):
        server = self.start(name, SERVER_IMAGE, *flags, options=options)
        server.wait_for("listening on")
        return server

    def cli(self, name, *arguments, options=()):
        return self.start(name, HOST_IMAGE, "hoprace-cli", *arguments, options=options)

    def bot(self, name, *flags, address="server", options=()):
        """Plays one race, and prints its result as JSON."""
        return self.cli(name, "bot", address, "--name", name, "--races", 1, "--json", "--verbose", *flags,
                        options=options)

    def game(self, name):
        """The real game, joining the server on a display of its own."""
        script = 'Xvfb -displayfd 1 -screen 0 1280x720x24 2>/dev/null | { read -r _ && exec hoprace "$@"; }'
        settings = ["DISPLAY=:0", "SDL_AUDIODRIVER=dummy", "SDL_FRAMEBUFFER_ACCELERATION=0",
                    "SDL_RENDER_DRIVER=software"]
        return self.start(name, PLAYER_IMAGE, "sh", "-c", script, "sh", "server", "--name", name,
                          "--discover", "127.0.0.1", options=[f"--env={setting}" for setting in settings])

    def toolbox(self, name, beside=None):
        """An idle container in which to run commands, which may change its own network."""
        return self.start(name, PLAYER_IMAGE, "sleep", "infinity", options=["--cap-add", "NET_ADMIN"],
                          beside=beside)

    def close(self):
        if self._created:
            docker("rm", "--force", "--volumes", *self._created, check=False)
        docker("network", "rm", self.network)
        if self._volumes:
            docker("volume", "rm", *self._volumes)
