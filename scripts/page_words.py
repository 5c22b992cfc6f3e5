"""Writes, as a script, the translations of what the browser's page says outside the game.

Usage: page_words.py OUTPUT FILE...
Each file is a compiled catalogue, or a script that marks its text with page.words().
"""

import gettext
import json
import re
import sys
from pathlib import Path


def main(output: Path, files: list[Path]) -> None:
    marked = sorted({text for path in files if path.suffix == ".js"
                     for text in re.findall(r'page\.words\(\s*"([^"]+)"', path.read_text("utf-8"))})
    table: dict[str, dict[str, str]] = {"en": {}}
    for path in files:
        if path.suffix == ".mo":
            with path.open("rb") as compiled:
                catalogue = gettext.GNUTranslations(compiled)
            table[path.stem] = {text: catalogue.gettext(text) for text in marked}
    output.write_text(f"var TRANSLATIONS = {json.dumps(table)};\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]), [Path(name) for name in sys.argv[2:]])
