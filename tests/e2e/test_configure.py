"""CMake tells whoever builds from source which libraries will not do."""

import os
import subprocess

from harness import ROOT


def test_every_missing_or_old_library_is_named_with_the_version_needed(lab):
    lab.file("libuv.pc", "Name: libuv\nDescription: old\nVersion: 1.20.3\n")
    done = subprocess.run(["cmake", "-S", ROOT, "-B", lab.folder / "build", "-G", "Ninja"], text=True,
                          capture_output=True, env=os.environ | {"PKG_CONFIG_LIBDIR": str(lab.folder)})
    assert done.returncode != 0
    assert "libuv is 1.20.3: Hoprace needs 1.43.0 or later (libuv1-dev on Debian and Ubuntu)" in done.stderr
    assert "sdl2 is missing: Hoprace needs 2.26.0 or later" in done.stderr
    assert "-DHOPRACE_GAME=OFF" in done.stderr
