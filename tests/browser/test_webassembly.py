"""The libraries that the browser game is linked from give the same bits as every other build."""

import subprocess

from harness import ROOT, environment
from test_determinism import FOLDER, PINNED


def test_long_runs_have_the_pinned_hash(tmp_path):
    libraries = [path for path in (ROOT / "build/web/shared").rglob("*.a") if path.name != "libos.a"]
    program = tmp_path / "long_runs.js"
    subprocess.run(["emcc", "-I", ROOT, FOLDER / "long_runs.c", *libraries, "-sNODERAWFS", "-sSINGLE_FILE",
                    "-sEXIT_RUNTIME", "-o", program], check=True,
                   env=environment(NODE_PATH="/usr/share/nodejs"))
    command = ["node", program, FOLDER / "climb.inputs", FOLDER / "run.inputs"]
    assert subprocess.check_output(command, text=True).strip() == PINNED
