"""From an upload to its ledgers' rows: one CSV file, or a zip of them."""

import csv
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import NamedTuple

from bot.text.phrases import Refusal, all_of, quoted

LARGEST = 8 * 2**20
"""Bytes, also once unpacked."""
MOST_GAMES = 1000

_SEPARATORS = ",;\t|"
_NEEDED = ("player_nickname", "session_start_at", "net")
_COLUMNS = (*_NEEDED, "player_id", "session_end_at", "buy_in")
_HEADER = re.compile(r"^.{0,500}player\W?_?nickname.{0,500}$", re.IGNORECASE | re.MULTILINE)
_HAND_LOG = re.compile(r"^\W*entry\W+at\W+order\W*$", re.IGNORECASE | re.MULTILINE)
_WORKBOOK_PARTS = {"xl/workbook.xml", "content.xml", "Index/Document.iwa"}
_SAFE_PACKINGS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""The others are unpacked without any limit, however little is asked for."""


class LedgerRow(NamedTuple):
    line: int
    nickname: str
    start: str
    net: str
    player_id: str
    end: str
    buy_in: str


class LedgerSheet(NamedTuple):
    """One game."""

    file: str
    rows: list[LedgerRow]


def require_small(size: int) -> None:
    if size > LARGEST:
        raise Refusal("An import can be 8 MB, also once unpacked. Send the ledgers in parts.")


def sheets(name: str, data: bytes) -> list[LedgerSheet]:
    require_small(len(data))
    found: list[LedgerSheet] = []
    for file, content in _unpacked(data) if data.startswith(b"PK") else [(name, data)]:
        for sheet in _sheets(quoted(file), content):
            found.append(sheet)
            _require_few(len(found))
    if not found:
        raise Refusal("{file} has no ledger with any players in it.", file=quoted(name))
    return found


def _require_few(games: int) -> None:
    if games > MOST_GAMES:
        raise Refusal("An import can have {most} games. Send them in parts.", most=MOST_GAMES)


def _unpacked(data: bytes) -> list[tuple[str, bytes]]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if _WORKBOOK_PARTS.intersection(archive.namelist()):
                raise Refusal("That is a spreadsheet's own file. Save it as CSV, and send that.")
            ledgers = [one for one in archive.infolist() if _is_ledger(PurePosixPath(one.filename))]
            _require_few(len(ledgers))
            # No more is ever unpacked than a file's stated size.
            require_small(sum(one.file_size for one in ledgers))
            return [(PurePosixPath(one.filename).name, _read(archive, one)) for one in ledgers]
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError):
        raise Refusal("That zip file is damaged. Make it again.") from None


def _is_ledger(path: PurePosixPath) -> bool:
    """A Mac adds hidden files of the same names."""
    hidden = path.name.startswith(".") or "__MACOSX" in path.parts
    return path.suffix.lower() in (".csv", ".tsv") and not hidden


def _read(archive: zipfile.ZipFile, file: zipfile.ZipInfo) -> bytes:
    if file.flag_bits & 1 or file.compress_type not in _SAFE_PACKINGS:
        raise Refusal("That zip file has a password or an unusual packing. Make an ordinary one.")
    with archive.open(file) as packed:
        return packed.read(file.file_size + 1)


def _sheets(file: str, data: bytes) -> Iterator[LedgerSheet]:
    """Ledgers that were pasted under one another each begin with their header."""
    try:
        text = io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)).read()
    except UnicodeError:
        raise Refusal(
            "{file} isn't UTF-8 text, so I could misread its names. If it is a ledger, save it as"
            " “CSV UTF-8”.",
            file=file,
        ) from None
    header = _HEADER.search(text)
    if header is None and _HAND_LOG.search(text):
        raise Refusal(
            "{file} is a log of hands, and I need the ledger. In Poker Now, open Log / Ledger,"
            " choose Ledger, and download it from there.",
            file=file,
        )
    if header is None:
        raise Refusal(
            "{file} is no ledger: it has no column named player_nickname. I take Poker Now's"
            " ledgers and Homegame's recaps, as CSV files or in a zip.",
            file=file,
        )
    above, rows, places = text.count("\n", 0, header.start()), list[LedgerRow](), list[int]()
    try:
        separator = csv.Sniffer().sniff(header[0], _SEPARATORS).delimiter
        reader = csv.reader(
            io.StringIO(text[header.start() :]), delimiter=separator, skipinitialspace=True
        )
        for cells in reader:
            if not places or _HEADER.match(separator.join(cells)):
                yield from [LedgerSheet(file, rows)] if rows else ()
                rows, places = [], _places(file, cells)
            elif row := _row(above + reader.line_num, cells, places):
                rows.append(row)
    except csv.Error:
        raise Refusal(
            "I can't tell the columns of {file} apart. Save it as CSV.", file=file
        ) from None
    yield from [LedgerSheet(file, rows)] if rows else ()


def _places(file: str, header: list[str]) -> list[int]:
    """Of `_COLUMNS`, with -1 for one that is absent."""
    names = [re.sub(r"[\W_]", "", cell).casefold() for cell in header]
    found = {c: names.index(key) for c in _COLUMNS if (key := c.replace("_", "")) in names}
    if missing := [column for column in _NEEDED if column not in found]:
        raise Refusal("{file} has no column for {names}.", file=file, names=all_of(missing))
    return [found.get(column, -1) for column in _COLUMNS]


def _row(line: int, cells: list[str], places: list[int]) -> LedgerRow | None:
    """None for an empty row, a note, or a row of totals."""
    row = LedgerRow(line, *(cells[at].strip() if 0 <= at < len(cells) else "" for at in places))
    nobody = row.nickname.casefold().rstrip("s:") in ("", "total", "sum")
    only_a_note = not (row.net or row.buy_in)
    return None if (nobody or only_a_note) and not (row.player_id or row.start or row.end) else row
