"""Lays out the browser game for a server: names that change with the contents, and compressed copies.

Usage: pack_web.py FOLDER FILE...
A text file may name those before it. The last is the page, which keeps its name.
"""

import gzip
import hashlib
import subprocess
import sys
from pathlib import Path

NAMING_OTHERS = {".css", ".html", ".js"}


def named_by_contents(sources: list[Path]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    replacements: dict[str, str] = {}
    for source in sources:
        contents = source.read_bytes()
        if source.suffix in NAMING_OTHERS:
            for old, new in replacements.items():
                contents = contents.replace(f'"{old}"'.encode(), f'"{new}"'.encode())
        if source.suffix == ".wasm":
            replacements["@WASM_BYTES@"] = str(len(contents))
        hashed = f"{source.stem}.{hashlib.sha256(contents).hexdigest()[:16]}{source.suffix}"
        replacements[source.name] = hashed
        files[source.name if source == sources[-1] else hashed] = contents
    return files


def main(folder: Path, sources: list[Path]) -> None:
    """A server may be reading the folder, so the page comes last, and old files go only after it."""
    folder.mkdir(exist_ok=True)
    stale = set(folder.iterdir())
    for name, contents in named_by_contents(sources).items():
        copies = {f"{name}.gz": gzip.compress(contents, mtime=0),
                  f"{name}.br": subprocess.check_output(["brotli", "--stdout"], input=contents),
                  name: contents}
        for copy, data in copies.items():
            (folder / "part").write_bytes(data)
            stale.discard((folder / "part").replace(folder / copy))
    for path in stale:
        path.unlink(missing_ok=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), [Path(name) for name in sys.argv[2:]])
