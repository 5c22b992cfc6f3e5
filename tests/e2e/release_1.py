"""Release 1's real programs, built from git history."""

import functools
import os
import subprocess
from pathlib import Path

import pytest

from harness import ROOT

NO_HISTORY = 3


@functools.cache
def release_1(program):
    """The path of one of its programs, which Lab and run() take in place of a name."""
    done = subprocess.run([ROOT / "scripts/build-release-1"], capture_output=True, text=True)
    if done.returncode == NO_HISTORY and not os.environ.get("HOPRACE_REQUIRE_HISTORY"):
        pytest.skip("NOT TESTED AGAINST RELEASE 1: this checkout lacks its commit; try git fetch --unshallow")
    assert done.returncode == 0, f"release 1 could not be built:\n{done.stderr}"
    return Path(done.stdout.strip()) / program
