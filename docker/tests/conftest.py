"""Run these tests through docker/test, which builds the images that they use."""
import pytest

from lab import Lab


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
