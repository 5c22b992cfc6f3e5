"""Run these tests through docker/test, which builds the images that they use."""
import json
import shutil
import uuid

import pytest

from harness import QUICK_CLIMB, ROOT, environment
from lab import LABEL, Lab, run


def pytest_collection_modifyitems(items):
    """The longest tests start first, so that the short ones run beside them."""
    items.sort(key=lambda item: item.path.name != "test_races.py")


@pytest.fixture
def lab(tmp_path):
    lab = Lab(tmp_path / "files")
    yield lab
    for container in lab.containers:  # pytest shows this only for a test that failed.
        print(f"--- {container.name}", *container.lines[-60:], sep="\n")
    lab.close()


@pytest.fixture
def compose(lab):
    """Runs Compose on the shipped file, as a project of its own that is published on loopback only."""
    level = lab.file("quick.level", QUICK_CLIMB)
    additions = lab.file("compose.json", json.dumps({
        "services": {"server": {"command": ["--level", str(level)], "labels": [LABEL],
                                "volumes": [f"{level}:{level}:ro"]}},
        "networks": {"default": {"labels": [LABEL]}},
        "volumes": {"hoprace-data": {"labels": [LABEL]}},
    }))
    has_plugin = run("docker", "compose", "version", check=False).returncode == 0
    program = ["docker", "compose"] if has_plugin else [shutil.which("docker-compose")]
    project = ["--project-name", f"hoprace-test-{uuid.uuid4().hex[:12]}"]

    def call(*arguments):
        files = [f"--file={file}" for file in call.files]
        return run(*program, *project, *files, *arguments, env=call.settings).stdout.strip()

    call.files = [ROOT / "docker/compose.yaml", additions]
    call.settings = environment(HOPRACE_PUBLISH="127.0.0.1:", HOPRACE_NAME="Composed")
    yield call
    call("down", "--volumes", "--rmi", "local")
