"""Finding record files, and reading them as text however they were saved."""

import json
import os
from collections.abc import Iterator
from pathlib import Path

from bot.text.phrases import Refusal

MOST_BYTES = 64 * 2**20

_SUFFIXES = (".phh", ".phhs")


def record_files(path: str) -> list[str]:
    """The records below a folder, in order. Anything else stands for itself, as does a folder with
    none or one that cannot be listed, so that reading it names the fault."""
    return sorted(_below(path), key=Path) or [path]


def _below(path: str) -> Iterator[str]:
    unlisted: list[OSError] = []
    try:
        for folder, _, names in os.walk(path, onerror=unlisted.append):
            for name in names:
                # macOS leaves a `._` file of its own beside each one that it copies.
                if name.lower().endswith(_SUFFIXES) and not name.startswith("._"):
                    yield str(Path(folder, name))
    except RecursionError:
        yield path
    yield from (error.filename for error in unlisted)


def read_text(file: str) -> str:
    try:
        content = _content(Path(file))
    except FileNotFoundError:
        raise Refusal("There is no such file or folder.") from None
    except OSError as error:
        raise Refusal("It can't be read: {cause}.", cause=error.strerror or str(error)) from None
    # Like JSON, a record starts in ASCII. A stray byte can spoil only a name or its own hand.
    text = content.decode(json.detect_encoding(content), "replace")
    if text.count("\0", 0, 1024) > 2:
        raise Refusal("This is not a text file. Records are PHH, saved as plain text.")
    # Files that were joined keep their marks in the middle, and DOS ends one with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\x1a")
    # Text pasted from a web page has no-break spaces, which TOML does not take as spaces.
    return text.replace("\xa0", " ").replace("\r\n", "\n").replace("\r", "\n")


def _content(path: Path) -> bytes:
    if path.is_dir():
        next(path.iterdir(), None)  # Raises if it cannot be listed, which is the truer cause.
        raise Refusal("No .phh or .phhs files were found in this folder.")
    if path.stat().st_size <= MOST_BYTES:
        with path.open("rb") as stream:
            # A pipe has no size until it is read.
            content = stream.read(MOST_BYTES + 1)
        if len(content) <= MOST_BYTES:
            return content
    raise Refusal("The file is too large: the limit is {size} MB.", size=MOST_BYTES // 2**20)
