"""The night's sittings as a CSV, in the columns of Poker Now's ledger, which many tools read."""

import csv
import io
import re
import unicodedata
from datetime import UTC, datetime

from bot.club.nights import Night
from bot.text.names import printable
from cogs.core.message import File
from cogs.core.text import FORMER_MEMBER

_HEADER = "player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net"
_SEPARATORS = re.compile(r"(?<=[,;])")
"""A spreadsheet that is set to part cells at one of these may pay no heed to our quotes."""


def ledger_file(night: Night) -> File:
    text = io.StringIO()
    sheet = csv.writer(text, lineterminator="\n")
    sheet.writerow(_HEADER.split(","))
    for one in night.sittings:
        name, username = night.names.get(one.user, FORMER_MEMBER)
        nickname = "".join(map(_inert, _SEPARATORS.split(printable(name) or username)))
        player_id = one.user if one.user > 0 else f"former{one.user}"
        times = _iso(one.began_at), "" if one.ended_at is None else _iso(one.ended_at)
        sheet.writerow((nickname, player_id, *times, one.buy_in, one.buy_out, one.stack, one.net))
    # Excel reads UTF-8 only after a byte-order mark. Some scripts take one for part of the first
    # column's name, so a file that needs none has none.
    mark = "" if text.getvalue().isascii() else "\ufeff"
    return File(f"ledger-{night.day}.csv", mark + text.getvalue())


def _inert(cell: str) -> str:
    """Of a `printable` name. Some spreadsheets read the full-width signs as the plain ones."""
    formula = unicodedata.normalize("NFKC", cell).lstrip('" ').startswith(("=", "+", "-", "@"))
    return "'" * formula + cell


def _iso(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
