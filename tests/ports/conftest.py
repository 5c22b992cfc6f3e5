import pytest

from harness import ROOT, Lab


@pytest.fixture
def lab(tmp_path):
    lab = Lab(tmp_path)
    yield lab
    lab.close()


@pytest.fixture(scope="session")
def package():
    """The newest download whose name ends so."""
    folder = ROOT / "build/packages"
    return lambda ending: max(folder.glob(f"*{ending}"), key=lambda path: path.stat().st_mtime)
