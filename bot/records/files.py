"""Finding record files, and reading them as text however they were saved."""

import codecs
import os
from collections.abc import Iterator
from pathlib import Path

from bot.text.refusal import Refusal

MOST_BYTES = 64 * 2**20

_SUFFIXES = (".phh", ".phhs")
# UTF-32's marks begin with UTF-16's, so they are tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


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
        raise Refusal(f"It can't be read: {error.strerror or error}.") from None
    text = _decoded(content)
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
    raise Refusal(f"The file is too large: the limit is {MOST_BYTES // 2**20} MB.")


def _decoded(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return content.decode(encoding, "replace")
    # A record is mostly ASCII, which UTF-16 pads with a zero on one side.
    start = content[:4096]
    before, after = start[::2].count(0), start[1::2].count(0)
    if abs(before - after) > len(start) // 8:
        return content.decode("utf-16-be" if before > after else "utf-16-le", "replace")
    try:
        return content.decode()
    except UnicodeDecodeError:
        return content.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
