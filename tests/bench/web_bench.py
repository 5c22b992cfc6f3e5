"""The browser game's download, start and frames. They are measured with the browser tests' fixtures."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

if __name__ == "__main__":
    os.environ.setdefault("HOPRACE_TEST_BIN", str(ROOT / "build/bin"))
    sys.exit(subprocess.call(["/usr/bin/python3", "-m", "pytest", "-qs", ROOT / "tests/browser/figures.py"]))
