"""The simulation gives the same bits whatever builds it and whatever runs it."""

import subprocess

import pytest

from harness import ROOT

# Every field of every World, for each version of the rules and its generator. Neither may ever change.
PINNED = ("d3a6eb6acef4413d over 210407 ticks, with the events 0x1fff; "
          "23123c8038ca4121 over 120028 ticks, with the events 0x77bef")

FOLDER = ROOT / "tests/determinism"
SOURCES = [
    FOLDER / "long_runs.c",
    *(ROOT / "shared/base" / f"{name}.c" for name in ("buffer", "error", "lines", "memory", "text", "wire")),
    *(ROOT / "shared/level" / f"{name}.c" for name in ("height_index", "level", "winding")),
    ROOT / "shared/formats/level_write.c",
    *(ROOT / "shared/level/generate").glob("*.c"),
    *(ROOT / "shared/world").glob("*.c"),
]


@pytest.mark.parametrize("compiler, optimisation", [
    ("gcc", "-O0"), ("gcc", "-O2"), ("clang", "-O0"), ("clang", "-O2"), ("aarch64-linux-gnu-gcc", "-O2")])
def test_long_runs_have_the_pinned_hash(tmp_path, compiler, optimisation):
    program = tmp_path / "long_runs"
    subprocess.run([compiler, optimisation, "-static", "-I", ROOT, *SOURCES, "-o", program], check=True)
    emulator = ["qemu-aarch64"] if compiler.startswith("aarch64") else []
    command = [*emulator, program, FOLDER / "climb.inputs", FOLDER / "run.inputs"]
    assert subprocess.check_output(command, text=True).strip() == PINNED
