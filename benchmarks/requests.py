"""Requests that count against Discord's 50 a second, for six who play by the table's buttons."""

import asyncio
import re
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.report import report
from tests.room import buttons, open_room

_HANDS = 20
_PLAYERS = 6
_THINKING = 5


def run() -> None:
    with TemporaryDirectory() as folder:
        counted = asyncio.run(_play(Path(folder) / "club.db")) / _HANDS
    baseline = _PLAYERS + 1
    figures = f"{counted:.1f} a hand, beside {baseline} for one DM a player and one message"
    report(f"{_HANDS} hands", figures, "3 more", counted - baseline <= 3)


async def _play(database: Path) -> int:
    rng = Random(0)
    async with open_room(database) as room:
        members = {f"m{n}": room.member(f"m{n}") for n in range(_PLAYERS)}
        await room.start(*members.values())
        start = len(room.env.http_requests)
        while not room.table.content.startswith(f"**Hand {_HANDS + 1}**"):
            await room.wait(_THINKING)
            (name,) = re.findall(r"\*\*(\w+)\*\* to act", room.table.content)
            offered = [b for b in buttons(room.table) if re.match("Fold|Check|Call|Bet ", b)]
            offered = [label for label in offered if not label.endswith("(all-in)")]
            await room.click(members[name], rng.choice(offered))
        exempt = ("/interactions", "/webhooks")
        return sum(
            not request.path.startswith(exempt) for request in room.env.http_requests[start:]
        )
