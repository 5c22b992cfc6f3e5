"""The traces recorded from the two original games."""

import subprocess
import sys

from harness import BIN, ROOT


def test_every_reference_case_passes():
    folder = ROOT / "tests/reference"
    done = subprocess.run(
        [sys.executable, folder / "check_trace.py", "--cases", folder / "cases", "--",
         BIN / "hoprace-cli", "sim", "--rules", "classic"], capture_output=True, text=True)
    assert done.returncode == 0 and "23 passed, 0 failed" in done.stdout, done.stdout
