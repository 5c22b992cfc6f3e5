"""These tests need the browser game: `./run build web`."""

import contextlib
import sys
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).resolve().parents[1] / "e2e"))

from browsers import Chromium  # noqa: E402
from harness import Lab  # noqa: E402


@pytest.fixture
def lab(tmp_path):
    with contextlib.closing(Lab(tmp_path)) as lab:
        yield lab


@pytest.fixture
def chromium(lab):
    with contextlib.closing(Chromium(lab)) as browser:
        yield browser
