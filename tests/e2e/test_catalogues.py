"""Every language has all that the source marks, with the same printf slots."""

import gettext
import io
import re
import shutil
import subprocess

import pytest

from harness import ROOT

CATALOGUES = sorted((ROOT / "shared/language").glob("*.po"))


def slots(text):
    return re.findall(r"%[^a-zA-Z%]*[hlz]*.", text)


def test_the_catalogues_are_complete(tmp_path):
    for catalogue in CATALOGUES:
        shutil.copy(catalogue, tmp_path)
    subprocess.run([ROOT / "scripts/update-catalogues", tmp_path], check=True)
    assert len(CATALOGUES) >= 2
    for catalogue in CATALOGUES:
        updated = tmp_path / catalogue.name
        for lack in ("--untranslated", "--only-fuzzy"):
            assert subprocess.check_output(["msgattrib", lack, updated], text=True) == "", (
                f"run scripts/update-catalogues, and fill in {catalogue.name}")
        assert updated.read_text() == catalogue.read_text(), "run scripts/update-catalogues"


@pytest.mark.parametrize("catalogue", CATALOGUES, ids=lambda path: path.stem)
def test_a_translation_keeps_its_slots_in_their_order(catalogue):
    """Stricter than msgfmt, which allows numbered slots, and passes over text that has none in English."""
    compiled = subprocess.check_output(["msgfmt", "--check-format", "--output-file=-", catalogue])
    messages = gettext.GNUTranslations(io.BytesIO(compiled))._catalog
    assert len(messages) > 100 and "Model-translated" in catalogue.read_text().splitlines()[0]
    for key, translation in messages.items():
        original = key if isinstance(key, str) else key[0]
        assert not original or slots(translation) == slots(original), translation
