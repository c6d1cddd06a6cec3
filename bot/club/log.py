"""The club's log: what its admins have done, and what its members have reported."""

from collections.abc import Iterable

from bot.store import log
from bot.store.database import DatabaseClient
from bot.store.log import Entry, Kind
from bot.text.phrases import Refusal

__all__ = ["Entry", "Kind"]

PAGE = 8
LONGEST_REASON = 200
_MOST_REPORTS_A_DAY = 10


def read_reason(text: str) -> str:
    reason = " ".join(text.split())
    if not any(character.isalnum() for character in reason):
        raise Refusal("Give a reason, in a few words. Everyone will see it.")
    if len(reason) > LONGEST_REASON:
        lengths = {"most": LONGEST_REASON, "length": len(reason)}
        raise Refusal("A reason can have {most} characters, and that has {length:d}.", **lengths)
    return reason


def require_not_undone(number: int, later: Iterable[Entry]) -> None:
    for entry in later:
        if entry.kind == "undo" and entry.amount == number:
            raise Refusal(
                "Entry {n:d} was undone already, by entry {by:d}.", n=number, by=entry.number
            )


class Log(DatabaseClient):
    async def get(self, server: int, number: int) -> Entry | None:
        return await log.get(self._database.reader, server, number)

    async def as_it_stands(self, server: int, entry: Entry) -> Entry:
        return await self.get(server, entry.number) or entry

    async def page(self, server: int, page: int) -> tuple[list[Entry], bool]:
        """The newest first, and whether there are older ones."""
        rows = await log.newest(self._database.reader, server, page * PAGE, PAGE + 1)
        return rows[:PAGE], len(rows) > PAGE

    async def report(self, server: int, entry: Entry) -> Entry:
        """Its `detail` is the message's address."""
        async with self._database.transaction() as sql:
            earlier = await log.reports_by(sql, server, entry.admin)
            if any(other.detail == entry.detail for other in earlier):
                raise Refusal("You've already reported that message, and the admins have it.")
            if sum(other.at > entry.at - 86400 for other in earlier) >= _MOST_REPORTS_A_DAY:
                raise Refusal(
                    "You've made {most} reports in a day, which is the most. Please speak to an"
                    " admin.",
                    most=_MOST_REPORTS_A_DAY,
                )
            return await log.add(sql, server, entry)
